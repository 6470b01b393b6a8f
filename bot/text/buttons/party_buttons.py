"""The buttons for when no round is running: one tap for each remedy that someone needs, and the menus."""

from collections.abc import Iterator
from functools import partial
from itertools import chain, islice

from msgspec.structs import replace

from bot.calls import Button, Message
from bot.text.buttons.action_buttons import Labels, in_rows, player_of, seen_by
from bot.text.buttons.offering import gm_may_read, is_for_reader, usable_menus
from bot.text.catalogue import Catalogue
from bot.text.markup import plain
from rules.common.names import fold
from rules.engine.actions import AnyAction, Cast, Check, targets_of
from rules.engine.common_events import Claimed, SeatLeft, check_word
from rules.engine.state import Combatant
from rules.games import SharedFight
from rules.party.adventure import sharers
from rules.party.between_fights import on_the_bench
from rules.party.seating import JoinedParty, LeftParty

# Two fit a line on a phone.
QUICK_REMEDIES = 4
# In a larger party, the rest use the menus.
LARGEST_JUDGED = 8


def party_prompt(
    fight: SharedFight, say: Catalogue, stamp: int, viewer: str | None = None, *, joining: bool = True
) -> Message:
    """What follows each message between fights, or what one viewer is offered."""
    with seen_by(fight, viewer):
        labels = Labels(fight, say, stamp)
        members = fight.sight.party()
        calls = [
            Button(say("button-answer-call", kind=check_word(call.kind)), "party roll", {"call": call.number})
            for call in fight.state.party.calls[-1:]
            if any(viewer in (None, player_of(fight, who)) for who in fight.everyone if who.id in call.waiting)
        ]
        seats = [
            Button(f"🙋 {fight.sight.name(who)}", "party claim", {"name": who.reference}, stamp)
            for who in members
            if not who.player and who.id == who.body and fight.game.party.is_adventurer(who)
        ][:QUICK_REMEDIES]
        join = Button(say("button-join"), "party join", style="secondary" if members else "primary")
        rows = [calls + remedy_buttons(labels), menu_buttons(labels), [party_button(say)]]
        # Once play is under way, the board and the status have these.
        if joining and all(isinstance(event, JoinedParty | LeftParty | Claimed | SeatLeft) for event in fight.events):
            places = [] if viewer and any(who.player == viewer for who in members) else [join]
            if any(isinstance(event, Claimed) for event in fight.events):
                places.append(leave_button(say, stamp))
            rows[-1][:0] = [*seats, *places]
        return Message(text="" if members else say("prompt-party"), buttons=in_rows(rows))


def leave_button(say: Catalogue, stamp: int) -> Button:
    return Button(say("button-leave-seat"), "combat leave", {}, stamp)


def party_button(say: Catalogue) -> Button:
    return Button(say("button-party"), "party status")


def menu_buttons(labels: Labels) -> list[Button]:
    """They name nobody, and serve whoever presses them, for as long as no round is running."""
    fight = labels.fight
    able = [who for who in fight.sight.party() if not who.down and is_for_reader(fight, who)]
    if not able:
        return []
    judged = [who for who in able if fight.sight.sees_abilities(who)][:LARGEST_JUDGED]
    menus = [*usable_menus(fight, judged, ("item", "skill", "cast"))]
    if len(judged) < len(able):
        menus.append("any")
    return [Button(labels.say(f"menu-{menu}"), "menu", {"kind": menu}) for menu in (*menus, "check", "more")]


def remedy_buttons(labels: Labels) -> list[Button]:
    """What was just done, if it would help again, and then each member's remedies in turn."""
    fight = labels.fight
    members = [who for who in fight.sight.party() if fight.sight.sees_abilities(who)][:LARGEST_JUDGED]
    patients = sorted(
        (who for who in members if "dead" not in who.conditions), key=lambda who: (not who.down, who.hp / who.max_hp)
    )
    carers = [who for who in members if not who.down and is_for_reader(fight, who)]
    offers = [list(islice(_remedies(fight, who, patients), QUICK_REMEDIES)) for who in carers]
    in_turn = (own[place] for place in range(QUICK_REMEDIES) for own in offers if place < len(own))
    again = _repeats(fight, members)
    buttons = []
    for action in islice(chain(again, (one for one in in_turn if one not in again)), QUICK_REMEDIES):
        mark = "✨" if isinstance(action, Cast) else "🩹" if isinstance(action, Check) else "🧪"
        label = (
            f"{'🔁' if action in again else mark} {fight.sight.name(fight.get(action.actor))}: {labels.whole(action)}"
        )
        buttons.append(replace(labels.button(label, action), style="success" if action in again else "primary"))
    return buttons


def _repeats(fight: SharedFight, members: list[Combatant]) -> list[AnyAction]:
    """The remedy that was just used, on the same patient, while it is of use and there is more."""
    if len(fight.performed) != 1 or not (name := fold(_name(done := fight.performed[0]))):
        return []
    who, patient = fight.get(done.actor), fight.get(next(iter(targets_of(done)), done.actor))
    if who not in members or patient not in members:
        return []
    same = (one for one in fight.game.party.remedies(fight, who, [patient]) if name in fold(_name(one)))
    return [one for one in same if fight.objection(one) is None][:1]


def _name(action: AnyAction) -> str:
    return str(getattr(action, "spell", None) or getattr(action, "name", action.command))


def _remedies(fight: SharedFight, who: Combatant, patients: list[Combatant]) -> Iterator[AnyAction]:
    """Each of its remedies once, for whoever needs it most."""
    offered = set()
    for action in fight.game.party.remedies(fight, who, patients):
        if (name := _name(action)) not in offered and fight.objection(action) is None:
            offered.add(name)
            yield action


def gm_buttons(fight: SharedFight, say: Catalogue, stamp: int) -> list[list[Button]]:
    rests = [Button(say("button-sleep", hours=hours), "gm rest", {"hours": hours}, stamp) for hours in (3, 6)]
    finish = [Button(say("button-finish"), "party finish", {}, stamp)]
    onward = [
        Button(say("button-next-combat"), "combat start", {"party": True}, stamp, "success"),
        *(finish if fight.state.party.rewards or sharers(fight) else []),
        Button(say("button-log"), "party log"),
    ]
    return [rests, onward]


def set_up_rows(labels: Labels) -> list[list[Button]]:
    """What a combat's set-up offers of the party: to seat it, and what it can do before the fight."""
    fight = labels.fight
    seat = [Button(labels.say("button-seat-party"), "party seat", {}, labels.stamp, "primary")]
    menus = [button for button in menu_buttons(labels) if button.options["kind"] != "check"]
    played = any(who.player for who in fight.sight.party())
    return [
        [*(seat if on_the_bench(fight) and gm_may_read(fight) else []), *remedy_buttons(labels)],
        menus if played else [],
    ]


def loot_buttons(labels: Labels) -> list[Button]:
    """To end the combat with a chosen adventurer rolling for loot, where there is a choice."""
    fight, rules = labels.fight, labels.fight.game.party
    able = [who for who in fight.sight.party() if rules.is_adventurer(who) and not who.down][:QUICK_REMEDIES]
    if len(able) < 2 or not rules.has_loot_to_roll(fight):
        return []
    label = partial(labels.say, "button-end-looted-by")
    return [
        Button(plain(label(who=fight.sight.name(who))), "combat end", {"looter": who.reference}, labels.stamp)
        for who in able
    ]
