"""Every check is 3D6 at or under a number. 3 and 4 always succeed, and 17 and 18 always fail."""

from collections import Counter
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from rules.common.events import Event, Modifier, Own, Public, Word, Working, add_up
from rules.zones.state import Combatant, Fight

SURE_SUCCESSES = (3, 4)
SURE_FAILURES = (17, 18)
# How many of the 216 rolls make each total.
WAYS = Counter(map(sum, product(range(1, 7), repeat=3)))
ROLLS = WAYS.total()


class RolledUnder(Event):
    who: Combatant
    kind: Word
    roll: Own[Working]
    number: Own[Working]
    # "success" or "failure", where the roll decides by itself.
    automatic: Public[str | None]


class Result(NamedTuple):
    roll: int
    number: int

    @property
    def passed(self) -> bool:
        return passes(self.roll, self.number)

    @property
    def sure(self) -> bool:
        return self.roll in SURE_SUCCESSES


def passes(roll: int, number: int) -> bool:
    return roll in SURE_SUCCESSES or (roll <= number and roll not in SURE_FAILURES)


@lru_cache(maxsize=128)
def ways_to_pass(number: int) -> int:
    return sum(ways for roll, ways in WAYS.items() if passes(roll, number))


def check(fight: Fight, who: Combatant, kind: str, modifiers: list[Modifier]) -> Result:
    roll, number = add_up([], fight.dice_for("check", who).roll(3, 6)), add_up(modifiers)
    automatic = "success" if roll.total in SURE_SUCCESSES else "failure" if roll.total in SURE_FAILURES else None
    fight.tell(RolledUnder(who, Word(kind), roll, number, automatic))
    return Result(roll.total, number.total)
