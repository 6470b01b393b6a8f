"""The end of each message in a fight: who is next, and their buttons.

Every action pays for this, so it judges only as many choices as it shows. The rest wait for a menu to be opened.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice, takewhile

from msgspec.structs import replace

from bot.calls import ERASED, Button, Message, Style
from bot.text.buttons.action_buttons import CLOSERS, Labels, in_rows, player_of, references, seen_by, squads
from bot.text.buttons.offering import (
    OPENERS,
    ByMenu,
    gm_may_read,
    is_for_reader,
    is_for_the_gm,
    is_open,
    usable_menus,
)
from bot.text.buttons.one_tap import closing_in, friends_caught, last_struck, repeat, useful_casts, way_into_the_fight
from bot.text.buttons.party_buttons import leave_button, loot_buttons, party_prompt, set_up_rows
from bot.text.catalogue import Catalogue
from bot.text.markup import Markup, lines, mention, plain
from bot.text.names import creature_name
from bot.text.narration import Narrator
from bot.text.summary import summary
from rules.engine.actions import AnyAction, Attack, Posture
from rules.engine.common_events import Claimed, SideBeaten, SideGone
from rules.engine.state import Ask, Combatant
from rules.engine.view import choices_in_sight, slot_in_sight
from rules.games import GAMES, SharedFight, editions_of
from rules.party.between_fights import party_after

# Three fill a line on a phone.
QUICK_BUTTONS = 3
# A larger crowd is ordered from the menus.
LARGEST_QUICK_SQUAD = 8
# In a slot that more than these share, the rest have one button for all their menus.
JUDGED_SQUADS = 6
OPEN_SEATS = 15


def prompt(fight: SharedFight, say: Catalogue, stamp: int, viewer: str | None = None) -> Message:
    combat = fight.state
    with seen_by(fight, viewer):
        labels, narrator = Labels(fight, say, stamp), Narrator(say, fight.sight)
        if combat.ended:
            return _ending(fight, say, stamp)
        if ask := fight.question:
            message = _question(labels, narrator, ask)
        elif combat.between_fights:
            message = party_prompt(fight, say, stamp, viewer)
        else:
            message = _turn(labels, narrator) if combat.round else _set_up(labels)
    if combat.gm == ERASED:
        message.text = lines([message.text, say("prompt-no-gm")])
    return message


def _ending(fight: SharedFight, say: Catalogue, stamp: int) -> Message:
    message = summary(fight, say)
    if not fight.state.apart and (party := party_after(fight)) and party.everyone:
        message.buttons = party_prompt(party, say, stamp, joining=False).buttons + message.buttons
    return message


def panel_button(say: Catalogue) -> Button:
    return Button(say("button-panel"), "panel")


def status_button(say: Catalogue) -> Button:
    return Button(say("button-status"), "combat status")


def free_seats(fight: SharedFight) -> list[Combatant]:
    """The members of the party whom nobody plays."""
    return [who for who in fight.sight.roster() if who.side == "party" and not who.player and who.id == who.body]


def _set_up(labels: Labels) -> Message:
    fight, say, stamp = labels.fight, labels.say, labels.stamp
    seats = [
        Button(f"🙋 {creature_name(fight.sight, who)}", "combat join", {"name": who.reference}, stamp, "primary")
        for who in free_seats(fight)[:OPEN_SEATS]
    ]
    join = Button(say("button-join"), "combat join", {}, stamp, "secondary" if seats else "primary")
    seated = {who.player for who in fight.sight.party() if who.player and is_for_reader(fight, who)}
    places = [] if fight.sight.viewer in seated else [join]
    if fight.sight.viewer in seated or (seated and not fight.sight.viewer):
        places.append(leave_button(say, stamp))
    rows = [seats, *set_up_rows(labels), places]
    if gm_may_read(fight):
        # Games with other sheets are on offer until someone has come in.
        games = editions_of(fight.game.name) if fight.sight.roster() else GAMES
        others = [name for name in games if name != fight.game.name]
        rows += [
            [Button(say("button-begin"), "combat begin", {}, stamp, "success"), panel_button(say)],
            [Button(say(f"button-switch-to-{name}"), "switch_game", {"ruleset": name}, stamp) for name in others],
        ]
    text = lines([say("prompt-set-up"), say.format(f"prompt-set-up-{fight.game.name}", {})])
    return Message(text=text, buttons=in_rows(rows))


def _is_decided(fight: SharedFight) -> bool:
    """Whether a side has fallen or gone, as far as the reader can tell. One that has yet to appear has not."""
    roster = fight.sight.roster()
    if len({who.side for who in roster if not (who.conditions and who.fallen)}) > 1:
        return False
    return len({who.side for who in roster}) > 1 or any(isinstance(one, SideBeaten | SideGone) for one in fight.events)


def _turn(labels: Labels, narrator: Narrator) -> Message:
    fight, say = labels.fight, labels.say
    acting = [who for who in map(fight.get, fight.state.acting) if fight.sight.sees(who)]
    decided = _is_decided(fight)
    if not (acting or decided):
        return _over_to_the_gm(fight, say)
    if decided:
        message = _calling(fight, [], say("prompt-decided"))
        message.text = lines([say("prompt-may-go-on", names=narrator.names(acting)) if acting else None, message.text])
    elif fight.game.order.sides(fight):
        message = _calling(fight, acting, say("prompt-side", side=acting[0].side, names=narrator.names(acting)))
    else:
        slot = slot_in_sight(fight, fight.sight)
        message = _calling(fight, acting, say("prompt-turn", slot=slot, names=narrator.names(acting)))
    ending = []
    if decided and gm_may_read(fight):
        ending = [Button(say("button-end"), "combat end", stamp=labels.stamp, style="danger"), *loot_buttons(labels)]
    own = [who for who in acting if is_for_reader(fight, who)]
    rows = _turn_rows(labels, narrator, own, with_quick=not decided) if own else [[status_button(say)]]
    second_thoughts = [leave_button(say, labels.stamp)] if any(isinstance(one, Claimed) for one in fight.events) else []
    message.buttons = in_rows([ending, *rows, [*_follow_ups(labels), *second_thoughts]])
    return message


def _turn_rows(labels: Labels, narrator: Narrator, acting: list[Combatant], *, with_quick: bool) -> list[list[Button]]:
    """The one-tap actions, the menus that have something in them, and the ways to end the turn."""
    fight, say, teams = labels.fight, labels.say, squads(labels.fight, acting)
    judged = [team for team in teams[:JUDGED_SQUADS] if all(is_open(fight, who) for who in team)]
    offered = [ByMenu(fight, team[0]) if len(team) == 1 and team in judged else None for team in teams]
    quick: list[Button] = []
    if with_quick and (len(teams) > 1 or not (quick := _quick(labels, teams[0], offered[0], QUICK_BUTTONS))):
        most = JUDGED_SQUADS if fight.game.order.sides(fight) else QUICK_BUTTONS + 1
        first = islice(zip(teams, offered, strict=True), most)
        quick = list(islice((one for pair in first for one in _one_each(labels, narrator, *pair)), most))
    # In a shared slot the buttons name nobody, and serve whoever presses them.
    named = acting if len(teams) == 1 and len(acting) <= LARGEST_QUICK_SQUAD else []
    # A one-tap attack has been judged already.
    usable = {"attack"} if len(judged) == len(teams) and any(one.command == "attack" for one in quick) else set()
    for team, known in zip(teams, offered, strict=True):
        if team in judged:
            usable.update(usable_menus(fight, team, OPENERS.keys() - usable, known))
    menus = [*filter(usable.__contains__, OPENERS), *(["any"] if len(judged) < len(teams) else [])]
    closers = labels.openers([*_closers(fight, acting), "more"], named)
    return [quick, labels.openers(menus, named), [*closers, status_button(say)]]


def _closers(fight: SharedFight, acting: list[Combatant]) -> Iterator[str]:
    """The ways to end a turn that are open to any of them."""
    for menu, kind in CLOSERS.items():
        for who in acting if kind in fight.game.actions else ():
            if fight.objection(kind(who.id)) is None:
                yield menu
                break


def _follow_ups(labels: Labels) -> Iterator[Button]:
    """The menus of whoever has just ended a turn, and can still add a minor action from them."""
    fight = labels.fight
    for who in map(fight.get, fight.game.order.following_up(fight)):
        if fight.sight.sees(who) and is_open(fight, who) and is_for_reader(fight, who):
            for menu in usable_menus(fight, [who], ("skill", "cast")):
                label = labels.say("button-follow-up", who=fight.sight.name(who), menu=labels.say(f"menu-{menu}"))
                yield labels.opener(plain(label), menu, [who])


def _one_each(labels: Labels, narrator: Narrator, team: list[Combatant], offered: ByMenu | None) -> Iterator[Button]:
    """A button for the squad or, where its members have no action in common, one for each."""
    if buttons := _quick(labels, team, offered, 1):
        yield replace(buttons[0], label=f"{plain(narrator.names(team))}: {buttons[0].label}")
    elif 1 < len(team) <= LARGEST_QUICK_SQUAD:
        for who in team:
            yield from _one_each(labels, narrator, [who], None)


def _quick(labels: Labels, team: list[Combatant], offered: ByMenu | None, most: int) -> list[Button]:
    """One tap each: breaking a hold, and then its likeliest attacks."""
    fight = labels.fight
    escape = fight.game.way_to_escape(fight, team[0]) if len(team) == 1 else None
    if not escape or fight.objection(escape):
        return _quick_attacks(labels, team, offered, most)
    others = _quick_attacks(labels, team, offered, most - 1) if most > 1 else []
    return [replace(labels.button(labels.say("button-escape"), escape), style="primary"), *others]


def _quick_attacks(labels: Labels, team: list[Combatant], offered: ByMenu | None, most: int) -> list[Button]:
    """The last action again or else the first safe spell or special, and plain attacks on the nearest."""
    fight, buttons = labels.fight, []
    if len(team) > LARGEST_QUICK_SQUAD:
        return []
    may_try = partial(_may_try, fight)
    last = [one for who in team if (one := repeat(fight, who)) and (offered or isinstance(one, Attack))]
    if len(last) == len(team) and all(map(may_try, last)):
        deeds = list(dict.fromkeys(map(labels.whole, last)))
        named = len(deeds) == 1 and all(map(fight.sight.sees_abilities, team))
        label = f"🔁 {deeds[0]}" if named else labels.say("button-again")
        label = labels.with_risk(label, last[0], team) if named else label
        buttons.append(Button(label, "again", {"actor": references(team)}, labels.stamp, "success"))

    def choices(candidates: Iterable[AnyAction]) -> Iterator[AnyAction]:
        for one in candidates:
            each = [one if one.actor == who.id else replace(one, actor=who.id) for who in team]
            if not (buttons and each == last) and all(map(may_try, each)):
                yield one

    # A caster's labels are long, so it gets one spell and one attack.
    aimed = fight.game.uses(fight, team[0], "cast", typed=True) if offered else None
    fresh = []
    # With room for one button, whoever last struck with a weapon is offered that again.
    if aimed and not buttons and not (most == 1 and last_struck(team[0])):
        safe = (one for one in choices(useful_casts(fight, aimed)) if not friends_caught(fight, one))
        fresh = [labels.button(labels.with_risk(f"✨ {labels.whole(one)}", one), one) for one in islice(safe, 1)]
    room = min(1, most - len(buttons) - len(fresh)) if aimed else most - len(buttons)
    shows_reach = all(map(fight.sight.sees_figures, team))
    for attack in islice(choices(_plainest((offered or ByMenu(fight, team[0])).attacks())), room):
        button = labels.button(labels.with_risk(f"⚔️ {labels.where(attack)}", attack, team), attack, team)
        fresh.append(button if shows_reach else replace(button, command="engage"))
    if not (buttons or fresh) and all(ways := [way_into_the_fight(fight, who) for who in team]):
        for way in choices(filter(None, ways[:1])):
            label = labels.say("button-get-up") if isinstance(way, Posture) else labels.whole(way)
            fresh.append(labels.button(label, way, team))
    for button in fresh:
        button.style = "primary"
    return buttons + fresh


def _may_try(fight: SharedFight, action: AnyAction) -> bool:
    """Whether to offer it. An unidentified foe's attack is offered at any distance, to hide its reach."""
    if (objection := fight.objection(action)) is None:
        return True
    return not fight.sight.sees_figures(fight.get(action.actor)) and closing_in(fight, action, objection) is not None


def _plainest(candidates: Iterable[AnyAction]) -> Iterable[AnyAction]:
    """The attacks with no weapon, feat or mode, which a game lists first."""
    return takewhile(lambda one: isinstance(one, Attack) and not (one.weapon or one.feat or one.mode), candidates)


def _question(labels: Labels, narrator: Narrator, ask: Ask) -> Message:
    fight, say = labels.fight, labels.say
    question, who = fight.game.questions[type(ask)], fight.get(ask.who)
    for_gm = is_for_the_gm(fight, ask)
    if not (fight.sight.sees(who) and (choices := choices_in_sight(fight, fight.sight, ask))):
        return _over_to_the_gm(fight, say)
    message = _calling(fight, [] if for_gm else [who], narrator.sentence(question.wording(fight, ask)))
    if not (gm_may_read(fight) if for_gm else is_for_reader(fight, who)):
        choices = []
    for choice in choices:
        event = question.label(fight, ask, choice)
        label = plain(narrator.sentence(event) if event else say.term(choice))
        style: Style = "secondary" if choice == "no" or question.open_ended else "primary"
        message.buttons.append(Button(label, "answer", {"choice": choice}, labels.stamp, style))
    if choices and question.open_ended:
        message.buttons.append(Button(say("button-other-answer"), "answer form", {}, labels.stamp, "primary"))
    changes = [
        labels.button(f"{creature_name(fight.sight, fight.get(one.actor))} → {labels.where(one)}", one)
        for one in question.changes(fight, ask)
        if is_for_reader(fight, fight.get(one.actor)) and fight.objection(one) is None
    ]
    message.buttons += in_rows([changes])
    return message


def _over_to_the_gm(fight: SharedFight, say: Catalogue) -> Message:
    message = _calling(fight, [], say("prompt-gm"))
    message.buttons = [panel_button(say)] if gm_may_read(fight) else []
    return message


def _calling(fight: SharedFight, called: Sequence[Combatant], text: Markup) -> Message:
    users = list(dict.fromkeys(player_of(fight, who) for who in called)) or [fight.state.gm]
    return Message(text=lines([f"{text} {' '.join(map(mention, users))}"]), pings=users)
