"""Cards, and points that one ability earns and another spends, such as 楽素 and 陣気."""

from collections import Counter
from collections.abc import Iterable, Sequence

from rules.abilities.costs import Cost
from rules.abilities.model import Ability, Earn
from rules.common.events import Event, Own, Refusal, Word
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Casting, Combatant
from rules.swordworld.sheet.resources import RANKS

MOST_POINTS = 999


class TooFewCards(Refusal):
    rule = "B17"
    who: Combatant
    colour: Word
    rank: str
    cost: int
    has: int


class TooFewPoints(Refusal):
    rule = "B17"
    who: Combatant
    counter: Word
    cost: int
    has: int


class CardsSpent(Event):
    who: Combatant
    colour: Word
    rank: Own[str]
    count: Own[int]
    left: Own[int]


class CounterChanged(Event):
    who: Combatant
    counter: Word
    before: Own[int]
    after: Own[int]


def _pays_cards(who: Combatant) -> bool:
    """A monster has cards enough, unless its sheet counts them."""
    return bool(who.sheet.cards) or not who.monster


def _cards(who: Combatant, colour: str, rank: str) -> int:
    return who.sheet.cards.get(colour, {}).get(rank, 0)


def _summed(costs: Iterable[tuple[str, int]]) -> Counter[str]:
    total: Counter[str] = Counter()
    for name, count in costs:
        total[name] += count
    return total


def ranks_held(who: Combatant, ability: Ability) -> list[str]:
    """The ranks of which it has the cards for one use. None, for an ability that takes no cards."""
    cards = _summed(ability.use.cost.cards if ability.use else ())
    if not cards:
        return []
    held = (rank for rank in RANKS if all(_cards(who, colour, rank) >= count for colour, count in cards.items()))
    return list(held if _pays_cards(who) else RANKS)


def require(
    fight: Fight, who: Combatant, cost: Cost, rank: str, needs: Sequence[tuple[str, int]], earlier: Sequence[Casting]
) -> None:
    """Refuses too few cards or points, counting what the `earlier` uses have yet to pay."""
    if cost.cards and _pays_cards(who):
        promised = _summed(card for one in earlier if one.rank == rank for card in one.use.cost.cards)
        for colour, count in _summed(cost.cards).items():
            if count > (has := _cards(who, colour, rank) - promised[colour]):
                fight.refuse(TooFewCards(who, Word(colour), rank, count, has))
    if cost.counters or needs:
        promised = _summed(counter for one in earlier for counter in one.use.cost.counters)
        for counter, count in (_summed(cost.counters) | _summed(needs)).items():
            if count > (has := who.counters.get(counter, 0) - promised[counter]):
                fight.refuse(TooFewPoints(who, Word(counter), count, has))


def pay(fight: Fight, who: Combatant, cost: Cost, rank: str) -> None:
    if _pays_cards(who):
        for colour, count in _summed(cost.cards).items():
            left = max(0, _cards(who, colour, rank) - count)
            who.sheet.cards.setdefault(colour, {})[rank] = left
            fight.tell(CardsSpent(who, Word(colour), rank, count, left))
    for counter, count in cost.counters:
        set_counter(fight, who, counter, who.counters.get(counter, 0) - count)


def lowest_rank(who: Combatant, ability: Ability) -> str:
    return next(iter(ranks_held(who, ability)), RANKS[0])


def set_counter(fight: Fight, who: Combatant, counter: str, points: int) -> None:
    before, who.counters[counter] = who.counters.get(counter, 0), max(0, min(points, MOST_POINTS))
    fight.tell(CounterChanged(who, Word(counter), before, who.counters[counter]))


def earn(fight: Fight, who: Combatant, operation: Earn, result: int) -> None:
    if result >= operation.at_least:
        set_counter(fight, who, operation.counter, who.counters.get(operation.counter, 0) + operation.amount)
