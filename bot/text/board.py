"""The state of a fight as text, in lines short enough for a phone."""

from collections.abc import Iterator
from itertools import groupby
from math import ceil

from bot.text.catalogue import Catalogue
from bot.text.markup import Markup, escape, fits, lines, utf16_length
from bot.text.names import ShownName, shared_name, short_list
from rules.common.events import Word
from rules.engine.combatants.naming import creatures
from rules.engine.view import CombatantView, View

BAR = 5
# A foe's bar says no more than its rough state does.
_ROUGH = {"unhurt": 5, "hurt": 4, "badly_hurt": 2, "near_death": 1, "spent": 0}
# Marks whose own term would say too little.
_SPELT_OUT = {"weak_point": Word("weak_point_found")}
# Rows that a phone shows at once.
SCREENFUL = 24
_BRIEF_NAME = 14
# /party status has the rest.
_FEW_SUPPLIES = 4


def board(say: Catalogue, seen: View) -> Markup:
    rows: list[str] = []
    for side, bodies in groupby(_bodies(seen), lambda body: body[0].side):
        if seen.sides:
            place = "first" if side == seen.sides[0] else "second"
            rows.append(say("board-side", side=side, place=place if seen.round else None))
        rows += (line for body in bodies for line in _rows(say, seen, body))
    return lines([_title(say, seen), *rows, *_places(say, seen)])


def fitted_board(say: Catalogue, seen: View, room: int) -> Markup:
    """The board within `room` UTF-16 units: in full, or else a line a slot, or else as much of that as fits."""
    if len(seen.combatants) <= SCREENFUL and fits(full := board(say, seen), room):
        return full
    footer = say("board-abridged")
    kept, room = [], room - utf16_length(footer)
    for line in (_title(say, seen), *_slot_lines(say, seen), *_places(say, seen)):
        if room > utf16_length(line):
            kept.append(line)
            room -= utf16_length(line) + 1
    return lines([*kept, footer])


def vitals(say: Catalogue, who: CombatantView) -> str:
    if who.hp is None or who.max_hp is None:
        filled, figure = _ROUGH[who.state], "" if _fallen(who) else say.term(who.state)
    else:
        filled = BAR if who.hp >= who.max_hp else min(BAR - 1, max(0, ceil(BAR * who.hp / who.max_hp)))
        figure = f"{who.hp}/{who.max_hp}"
    return f"{'▰' * filled}{'▱' * (BAR - filled)} {figure}".rstrip()


def notes(say: Catalogue, who: CombatantView) -> list[str]:
    details = who.details
    effects = [say("board-effect", name=name, rounds=rounds) for name, rounds in details.effects]
    timed = {name for name, _ in details.effects}
    states = [say.term(_SPELT_OUT.get(word, word)) for word in (*who.conditions, *details.marks) if word not in timed]
    moving = [say("board-moving", zone=Word(details.moving_to))] if details.moving_to else []
    points = [f"{say.term(name)} {count}" for name, count in details.counters.items() if count]
    return [*([say("board-hidden")] if who.hidden else []), *states, *effects, *moving, *points, *_cards(say, who)]


def supplies(say: Catalogue, who: CombatantView) -> list[str]:
    """Its daily uses left, and its items."""
    uses = [say("board-uses-left", name=Word(name), count=count) for name, count in who.details.daily_uses.items()]
    return [*uses, *(f"{escape(name)}×{count}" for name, count in who.details.items.items() if count)]


def _cards(say: Catalogue, who: CombatantView) -> Iterator[str]:
    """Such as `green B5 A2`."""
    for colour, ranks in who.details.cards.items():
        if held := [f"{escape(rank)}{count}" for rank, count in ranks.items() if count]:
            yield " ".join([say.term(colour), *held])


def _fallen(who: CombatantView) -> bool:
    return "unconscious" in who.conditions or "dead" in who.conditions


def _title(say: Catalogue, seen: View) -> Markup:
    if seen.ended:
        return say("board-ended", round=seen.round)
    return say("board-round", round=seen.round) if seen.round else say("board-set-up")


def _slot(seen: View, who: CombatantView) -> str:
    """With the space before it. Nothing where play goes by sides."""
    if seen.sides:
        return ""
    slot = who.details.initiative if who.details.slot is None else who.details.slot
    return f" `{'?' if slot is None else slot:>2}`"


def _in_order(seen: View) -> list[CombatantView]:
    return sorted(seen.combatants.values(), key=lambda who: who.rank)


def _bodies(seen: View) -> Iterator[list[CombatantView]]:
    return (list(parts) for _, parts in groupby(_in_order(seen), lambda who: who.body))


def _mark(seen: View, together: list[CombatantView]) -> str:
    if any(who.id in seen.acting for who in together):
        return "▶️"
    if all(map(_fallen, together)):
        return "💀"
    if any(who.details.to_act for who in together) or seen.ended or not seen.round:
        return "🔵" if together[0].side == "party" else "🔴"
    return "✔️"


def _rows(say: Catalogue, seen: View, body: list[CombatantView]) -> Iterator[str]:
    head = f"{_mark(seen, body)}{_slot(seen, body[0])}"
    creature, shared = shared_name(body), []
    if len(body) > 1:
        yield f"{head} **{escape(creature)}**"
        if shared := [note for note in notes(say, body[0]) if all(note in notes(say, part) for part in body)]:
            yield _small_print(shared)
    for who in body:
        part = escape(who.name.removeprefix(f"{creature}/"))
        name = f"　└ {part}" if len(body) > 1 else f"{head} **{part}**"
        mana = f" MP{who.details.mp}" if who.details.max_mp else ""
        yield f"{name} {vitals(say, who)}{mana}"
        if small := [note for note in notes(say, who) if note not in shared]:
            yield _small_print(small)
    if body[0].side == "party" and (held := supplies(say, body[0])):
        yield _small_print([*held[:_FEW_SUPPLIES], "…"] if len(held) > _FEW_SUPPLIES else held)


def _small_print(small: list[str]) -> str:
    return f"-# 　　{' · '.join(small)}"


def _slot_lines(say: Catalogue, seen: View) -> Iterator[str]:
    """A line for those of each slot who are in the same state."""
    brief = {who.id: _brief(who, parts) for parts in creatures(seen.combatants.values()) for who in parts}
    for (_, slot), members in groupby(_in_order(seen), lambda who: (who.rank, _slot(seen, who))):
        alike: dict[tuple[str, str], list[ShownName]] = {}
        for who in members:
            health = say.term(who.state) if who.hp is None else f"{who.hp}/{who.max_hp}"
            mark = _mark(seen, [who])
            state = "" if mark == "💀" else " ".join([health, *notes(say, who)[:2]])
            alike.setdefault((mark, state), []).append(brief[who.id])
        for (mark, state), names in alike.items():
            yield f"{mark}{slot} {short_list(say, names, brief.values())} {state}".rstrip()


def _brief(who: CombatantView, parts: list[CombatantView]) -> ShownName:
    """Its creature's name and its part's, each cut in the middle, since the end tells copies apart."""
    creature = shared_name(parts)
    names = [creature, who.name.removeprefix(f"{creature}/")] if len(parts) > 1 else [creature]
    cut = (one if len(one) <= _BRIEF_NAME else f"{one[: _BRIEF_NAME - 4]}…{one[-3:]}" for one in names)
    return ShownName("/".join(cut), who.body)


def _places(say: Catalogue, seen: View) -> Iterator[str]:
    field = seen.field
    for melee in field.melees:
        if not melee.zone:
            names = short_list(say, [seen.combatants[who] for who in melee.members], seen.combatants.values())
            yield say("board-melee", radius=melee.radius, names=names)
    for zone in field.zones:
        if there := [who for who in seen.combatants.values() if who.details.at == zone]:
            message = "board-zone-melee" if field.is_melee(zone) else "board-zone"
            yield say(message, zone=field.term_of(zone), names=short_list(say, there, seen.combatants.values()))
