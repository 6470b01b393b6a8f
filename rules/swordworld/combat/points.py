"""What a use or a declared feat pays besides MP: HP, cards, and earned points such as 楽素 and 陣気."""

from collections import Counter
from collections.abc import Iterable, Sequence

from rules.abilities.costs import Cost
from rules.abilities.model import Ability, Earn
from rules.common.events import Event, Own, Refusal, Vital, Word, Working, add_up
from rules.dice.formulas import formula
from rules.swordworld.combat.damage import hurt
from rules.swordworld.combat.rolls.power_roll import dice_total
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import Casting
from rules.swordworld.sheet.resources import RANKS, read_rank

MOST_POINTS = 999


class TooLittleHp(Refusal):
    rule = "B17"
    who: Combatant
    cost: int


class HpPaid(Event):
    who: Combatant
    amount: Vital[Own[Working]]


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
    if not (ability.use and ability.use.cost.cards):
        return []
    cards = _summed(ability.use.cost.cards)
    held = (rank for rank in RANKS if all(_cards(who, colour, rank) >= count for colour, count in cards.items()))
    return list(held if _pays_cards(who) else RANKS)


def _least(hp: str) -> int:
    return int(hp) if hp.isdecimal() else formula(hp).number + formula(hp).bonus


def require(
    fight: Fight, who: Combatant, cost: Cost, rank: str, needs: Sequence[tuple[str, int]], earlier: Sequence[Casting]
) -> None:
    """Refuses too little of any of them, counting what the `earlier` uses have yet to pay."""
    if cost.hp:
        owed = sum(_least(one.use.cost.hp) for one in earlier if one.use.cost.hp)
        if (least := _least(cost.hp)) >= who.hp - owed:
            fight.refuse(TooLittleHp(who, least))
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
    if cost.cards and _pays_cards(who):
        for colour, count in _summed(cost.cards).items():
            left = max(0, _cards(who, colour, rank) - count)
            who.sheet.cards.setdefault(colour, {})[rank] = left
            fight.tell(CardsSpent(who, Word(colour), rank, count, left))
    for counter, count in cost.counters:
        set_counter(fight, who, counter, who.counters.get(counter, 0) - count)
    if cost.hp:
        paid = add_up([("", int(cost.hp))]) if cost.hp.isdecimal() else dice_total(fight, who, cost.hp, [])
        fight.tell(HpPaid(who, paid))
        hurt(fight, who, max(0, paid.total))


def rank_of(who: Combatant, ability: Ability, typed: str | None = None) -> str:
    """Unless one is named, the lowest that it has the cards for."""
    return next(iter(ranks_held(who, ability)), RANKS[0]) if typed is None else read_rank(typed)


def set_counter(fight: Fight, who: Combatant, counter: str, points: int) -> None:
    before, who.counters[counter] = who.counters.get(counter, 0), max(0, min(points, MOST_POINTS))
    fight.tell(CounterChanged(who, Word(counter), before, who.counters[counter]))


def earn(fight: Fight, who: Combatant, operation: Earn, result: int) -> None:
    if result >= operation.at_least:
        set_counter(fight, who, operation.counter, who.counters.get(operation.counter, 0) + operation.amount)
