"""Points that one ability earns and another spends, such as 楽素 and 陣気."""

from rules.abilities.model import Earn
from rules.common.events import Event, Own, Word
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant

MOST_POINTS = 999


class CounterChanged(Event):
    who: Combatant
    counter: Word
    before: Own[int]
    after: Own[int]


def set_counter(fight: Fight, who: Combatant, counter: str, points: int) -> None:
    before, who.counters[counter] = who.counters.get(counter, 0), max(0, min(points, MOST_POINTS))
    fight.tell(CounterChanged(who, Word(counter), before, who.counters[counter]))


def earn(fight: Fight, who: Combatant, operation: Earn, result: int) -> None:
    if result >= operation.at_least:
        set_counter(fight, who, operation.counter, who.counters.get(operation.counter, 0) + operation.amount)
