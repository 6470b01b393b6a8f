"""Hiding and disguising creatures, and bringing them to light, so that no letter, number or place gives one away."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from rules.engine.combatants import naming
from rules.engine.combatants.naming import Creature, creatures
from rules.engine.common_events import Revealed
from rules.engine.fight import AnyFight
from rules.engine.state import PRIVATE_NUMBERS, Combatant


def give_numbers(fight: AnyFight, parts: Creature) -> None:
    """Only those whom players have seen are counted."""
    numbers = (who.number for who in fight.everyone if who.body != parts[0].body)
    last = max((number for number in numbers if number < PRIVATE_NUMBERS), default=0)
    for number, part in enumerate(parts, last + 1):
        part.number = PRIVATE_NUMBERS + part.id if part.hidden else number


def hide(fight: AnyFight, named: Iterable[Combatant]) -> None:
    """Until someone has acted, the others close up as if it had joined hidden. Later they stay as players know them."""
    opening = _is_opening(fight)
    parts = [part for part in _parts_of(fight, named) if not part.hidden]
    for part in parts:
        part.hidden = True
    fight.game.vanish(fight, parts)
    fight.sides_in_play &= fight.sides_in_sight()
    if not (opening and parts):
        return
    _begin_as(parts, hidden=True)
    fight.game.close_ranks(fight, parts)
    naming.close_letters(fight, [part for part in parts if not part.alias])
    for alias in dict.fromkeys(part.sheet.alias for part in parts if part.alias and part.sheet.alias):
        naming.give_alias(
            fight, creatures(one for one in fight.everyone if one.alias and one.sheet.alias == alias), alias
        )
    count = 0
    for who in fight.everyone:
        count += not who.hidden
        who.number = PRIVATE_NUMBERS + who.id if who.hidden else count


def reveal(fight: AnyFight, who: Combatant) -> None:
    """Whoever strikes or casts from hiding is seen. One that players never saw takes its place as a newcomer does."""
    if not who.hidden:
        return
    parts, familiar = _parts_of(fight, [who]), who.number < PRIVATE_NUMBERS
    for part in parts:
        part.hidden = False
    if not familiar:
        fight.everyone[:] = [other for other in fight.everyone if other.body != who.body] + parts
        give_numbers(fight, parts)
    naming.publish(fight, parts, familiar=familiar)
    fight.game.emerge(fight, who)
    fight.sides_in_play |= fight.sides_in_sight()
    fight.tell(Revealed(who))


def show(fight: AnyFight, named: list[Combatant]) -> None:
    """The GM's own revealing, which before anyone has acted also changes how the creatures began."""
    if _is_opening(fight):
        _begin_as(_parts_of(fight, named), hidden=False)
    for who in named:
        reveal(fight, who)


def disguise(fight: AnyFight, named: Iterable[Combatant], alias: str | None) -> None:
    """Hides their names behind `alias`, or with none shows them again."""
    parts = _parts_of(fight, named)
    if _is_opening(fight):
        _begin_as(parts, alias=alias)
    if not alias:
        unmask(fight, parts)
        return
    were_named = [part for part in parts if not (part.hidden or part.alias)]
    naming.give_alias(fight, creatures(parts), alias)
    if not fight.state.round:
        naming.close_letters(fight, were_named)


def unmask(fight: AnyFight, named: Iterable[Combatant]) -> None:
    for parts in creatures(part for part in _parts_of(fight, named) if part.alias):
        for part in parts:
            part.alias = None
        if not parts[0].hidden:
            naming.publish(fight, parts)


def _parts_of(fight: AnyFight, named: Iterable[Combatant]) -> list[Any]:
    bodies = {who.body for who in named}
    return [part for part in fight.everyone if part.body in bodies]


def _is_opening(fight: AnyFight) -> bool:
    """Nobody in sight has acted yet."""
    return fight.state.round <= 1 and not any(who.deeds or who.acted for who in fight.everyone if not who.hidden)


def _begin_as(parts: list[Any], **secrets: bool | str | None) -> None:
    """A combatant's sheet keeps how it began, which is how an encounter is saved."""
    for part in parts:
        part.sheet = replace(part.sheet, **secrets)
