"""The party as text: its members, what it has found, and the GM's call for a check."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.calls import Button, Message
from bot.text.board import notes, supplies, vitals
from bot.text.catalogue import Catalogue
from bot.text.markup import Markup, escape, fits, lines, mention
from bot.text.narration import Narrator
from rules.common.events import Word
from rules.engine.common_events import check_word
from rules.engine.sight import VEILED, Sight
from rules.engine.state import CheckCall, Combatant, Party, Prospects, Treasure
from rules.engine.view import CombatantView, view
from rules.games import SharedFight
from rules.party.adventure import prospects_of
from rules.party.members import is_named, owner_of, seated


def party_board(say: Catalogue, members: Sequence[CombatantView], room: int | None = None) -> Markup:
    """The members with what they carry. If that takes more than `room`, as many as fit, without."""
    title = say("party-board") if members else say("party-board-empty")
    full = lines([title, *(line for who in members for line in (_vitals_row(say, who), *_small_rows(say, who)))])
    if room is None or fits(full, room):
        return full
    rows, footer = [_vitals_row(say, who) for who in members], say("party-board-abridged")
    while not fits(lines([title, *rows, footer]), room):
        rows.pop()
    return lines([title, *rows, footer])


def _vitals_row(say: Catalogue, who: CombatantView) -> str:
    mark = "💀" if "dead" in who.conditions else "🔵"
    mana = f" MP{who.details.mp}/{who.details.max_mp}" if who.details.max_mp else ""
    return f"{mark} **{escape(who.name)}** {vitals(say, who)}{mana}"


def _small_rows(say: Catalogue, who: CombatantView) -> list[str]:
    return [f"-# 　　{' · '.join(row)}" for row in (notes(say, who), supplies(say, who)) if row]


def treasure(say: Catalogue, found: Treasure, sight: Sight[Combatant]) -> Markup:
    name, card = (VEILED, None) if found.veiled and not sight.is_gm else (found.name, found.card)
    price = f"{found.price:,}" if found.price else None
    return say("treasure-with-card" if card else "treasure", name=name, count=found.count, price=price, card=card)


def next_levels(say: Catalogue, prospects: Prospects) -> list[Markup]:
    """The experience in hand, the next levels that it would buy, and those that it would not."""
    bought: list[Markup] = []
    beyond: list[Markup] = []
    for one in prospects.levels:
        entry = say("next-level", name=Word(one.class_), level=one.level, cost=f"{one.cost:,}", feat=one.brings_feat)
        (bought if one.cost <= prospects.experience else beyond).append(entry)
    told = [say("experience-in-hand", amount=f"{prospects.experience:,}")]
    groups = {"levels-bought": bought, "levels-beyond": beyond}
    return told + [say(message, levels=levels) for message, levels in groups.items() if levels]


def levelling(say: Catalogue, fight: SharedFight) -> Markup:
    """Each member's next levels, where the game knows their cost."""
    members = (who for who, *_ in seated(fight) if fight.sight.sees(who) and fight.sight.sees_abilities(who))
    return lines(
        f"-# 📈 **{escape(fight.sight.name(who))}** {' · '.join(next_levels(say, prospects))}"
        for who in members
        if (prospects := prospects_of(fight, who))
    )


def spoils(say: Catalogue, party: Party, sight: Sight[Combatant]) -> Markup:
    """What the adventure has yielded so far."""
    found = [treasure(say, one, sight) for one in party.treasure]
    return lines(
        [
            say("spoils-defeated", names=defeated(party)) if party.defeated else None,
            say("summary-loot", items=found) if found else None,
            say("spoils-shards", count=party.shards) if party.shards else None,
        ]
    )


def defeated(party: Party) -> list[str]:
    return [name if tally.count == 1 else f"{name}×{tally.count}" for name, tally in party.defeated.items()]


def call_title(say: Catalogue, call: CheckCall, *, open_: bool) -> Markup:
    against, bonus = (call.against, call.bonus) if open_ else (None, 0)
    return say("call-title", kind=check_word(call.kind), against=against, bonus=f"{bonus:+}" if bonus else None)


def call_message(say: Catalogue, fight: SharedFight, call: CheckCall) -> Message:
    """The call with its results so far, and the buttons for those who have still to roll."""
    waiting = [fight.get(who) for who in call.waiting if who in fight.by_id]
    users = list(dict.fromkeys(who.player or fight.state.gm for who in waiting))
    text = [call_title(say, call, open_=not call.secret)]
    text += [say("call-secret", count=len(call.results))] if call.secret else [*map(Markup, call.results)]
    buttons = []
    if waiting:
        names = Narrator(say, fight.sight_of(None)).names(waiting)
        text.append(Markup(f"{say('call-waiting', names=names)} {' '.join(map(mention, users))}"))
        buttons = [
            Button(say("button-roll"), "party roll", {"call": call.number, "here": True}, style="primary"),
            Button(say("button-roll-for-all"), "party roll", {"call": call.number, "here": True, "everyone": True}),
        ]
    if call.secret:
        buttons.append(Button(say("button-call-results"), "party results", {"call": call.number}))
    return Message(text=lines(text), buttons=buttons, pings=users)


def at_this_table(say: Catalogue, fight: SharedFight, user: str, name: str) -> Markup | None:
    """What that user's character of that name has left, if it is in the party."""
    own = [one for one in seated(fight) + fight.state.bench if owner_of(one) == user and is_named(one, name)]
    if not own:
        return None
    first = own[0][0]
    if not any(one is first for one in fight.sight_of(user).roster()):
        alone = [replace(first, player=user)]
        fight = fight.reopen(fight.game.state(gm=fight.state.gm, combatants=alone, between_fights=True))
    who = view(fight, user).combatants[first.id]
    mana = f"　MP {who.details.mp}/{who.details.max_mp}" if who.details.max_mp else ""
    return lines([say("sheet-at-table", vitals=f"{who.hp}/{who.max_hp}{mana}"), *_small_rows(say, who)])
