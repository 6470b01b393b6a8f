"""The form that an ability takes once its user has chosen a card's rank, one of its options, and how much to pay."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from msgspec.structs import asdict, replace

from rules.abilities.costs import Cost
from rules.abilities.data import Data, Ranked
from rules.abilities.model import Ability, AnyOperation, Apply, Bonus, Choose, Damage, Earn, Heal, Quantity, Remove
from rules.swordworld.sheet.resources import RANKS


def at_rank(value: Ranked, rank: str = "B") -> int:
    return value if isinstance(value, int) else value[RANKS.index(rank)]


@lru_cache(maxsize=1024)
def variant(ability: Ability, rank: str = "B", choice: int = 0, points: int = 0) -> Ability:
    """The ability with one value wherever it had four, that option in place of each choice, and `points` for X.

    With no cards to go by, four values are for an X of 1, 2, 3, and 4 or more."""
    if points and ability.use and not ability.use.cost.cards:
        rank = RANKS[min(points, len(RANKS)) - 1]

    def settled(value: Any) -> Any:
        if isinstance(value, Data):
            value = replace(value, **{key: settled(inner) for key, inner in asdict(value).items()})
            return _scaled(value, points) if points else value
        if not isinstance(value, tuple):
            return value
        if len(value) == len(RANKS) and all(isinstance(one, int) for one in value):
            return value[RANKS.index(rank)]
        chosen = (one.options[choice % len(one.options)] if isinstance(one, Choose) else (one,) for one in value)
        return tuple(settled(one) for option in chosen for one in option)

    found: Ability = settled(ability)
    return found


def _scaled(value: Data, points: int) -> Data:
    match value:
        case Bonus():
            return replace(value, amount=at_rank(value.amount) + value.per_point * points, per_point=0)
        case Quantity():
            power = None if value.power is None else min(100, value.power + value.power_per_point * points)
            flat = at_rank(value.flat) + value.per_point * points
            return replace(value, flat=flat, power=power, per_point=0, power_per_point=0)
        case Cost(chosen=chosen) if chosen:
            due = chosen.each * points
            if chosen.of == "mp":
                return replace(value, mp=value.mp + due, chosen=None)
            if chosen.of == "hp":
                return replace(value, hp=str(due), chosen=None)
            return replace(value, counters=(*value.counters, (chosen.of, due)), chosen=None)
    return value


def option_words(option: tuple[AnyOperation, ...]) -> Iterator[str]:
    """The figures, conditions and the like that tell an option from the others."""
    for operation in option:
        match operation:
            case Apply(passive, condition):
                yield from (bonus.figure for bonus in passive.bonuses)
                yield from (trait.subject or trait.name for trait in passive.traits)
                if condition:
                    yield condition
            case Damage():
                yield "damage"
            case Heal(_, pool):
                yield pool
            case Earn(counter):
                yield counter
            case Remove(what):
                yield from what


def option_names(choose: Choose) -> list[str]:
    """A word for each option, or its number where no word is its own."""
    words = [next(option_words(option), "") for option in choose.options]
    return [word if word and words.count(word) == 1 else str(number) for number, word in enumerate(words, 1)]
