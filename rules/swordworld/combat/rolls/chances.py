"""The exact chances of checks, and the means of damage rolls."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from rules.common.events import Modifier, Word, Working, add_up
from rules.dice.formulas import formula
from rules.dice.odds import Budget, dice_sum, power_chances
from rules.dice.power import NO_CRITICAL, Power
from rules.swordworld.combat.rolls.checks import Result
from rules.swordworld.combat.rolls.power_roll import increased
from rules.swordworld.stats.figures import FIXED

_ROLLS = Counter(map(sum, product(range(1, 7), repeat=2)))


def _results(base: int, fixed: bool) -> list[tuple[Result, float]]:
    if fixed:
        return [(Result(Working(base + FIXED)), 1)]
    return [(Result(Working(base + roll), roll == 12, roll == 2), ways / 36) for roll, ways in _ROLLS.items()]


@lru_cache(maxsize=1024)
def chance_to_beat(lead: int, active_fixed: bool, passive_fixed: bool) -> float:
    """In an opposed check where the active side's base is `lead` above the passive side's."""
    pairs = product(_results(lead, active_fixed), _results(0, passive_fixed))
    return sum(chance * other for (active, chance), (passive, other) in pairs if active.beats(passive))


def totals_by_table(power: int, critical: int) -> Mapping[int, float]:
    """The chance of each total. A fumble, which deals nothing, is left out."""
    return power_chances(Power(power, min(critical, NO_CRITICAL)))[0]


def totals_by_dice(text: str) -> Mapping[int, float]:
    dice = formula(text)
    return {value + dice.bonus: chance for value, chance in dice_sum(dice.number, dice.sides, Budget()).items()}


def _first_rolls(roll: Power | str, fixed: int | None) -> Iterator[tuple[int, int, bool, float]]:
    """Each way for damage to be rolled: the first roll, the total, whether that was a critical, and the chance."""
    if isinstance(roll, str):
        damage = formula(roll)
        values = dice_sum(damage.number, damage.sides, Budget()) if fixed is None else {fixed: 1.0}
        for value, chance in values.items():
            yield value, value + damage.bonus, False, chance
        return
    later, fumble = power_chances(replace(roll, first_shift=0)) if roll.critical < NO_CRITICAL else ({}, 0.0)
    for faces, ways in _ROLLS.items():
        first = roll.read(0, (faces // 2, faces - faces // 2))
        if first.roll >= roll.critical:
            # A 1-1 on a later roll only adds nothing.
            for value, chance in (*later.items(), (0, fumble)):
                yield first.roll, first.value + value, True, chance * ways / 36
        elif first.roll > 2:
            yield first.roll, first.value, False, ways / 36


class HitRoll(NamedTuple):
    """All that decides the damage of a hit."""

    roll: Power | str
    added: tuple[Modifier, ...]
    # What else is added, by the first roll up to 12.
    further: tuple[tuple[Modifier, ...], ...]
    # Without a critical, and with one.
    reduced: tuple[int, int]
    # The edition's way to halve, if it is halved.
    halve: Callable[[Working], int] | None
    doubled_by: Word | None = None
    # What stands in for plain dice that are not thrown.
    fixed: int | None = None


def _applied(hit: HitRoll) -> Iterator[tuple[int, int, float]]:
    """Each way for it to come out: the first roll, the damage applied, and the chance."""
    for first, value, is_critical, chance in _first_rolls(hit.roll, hit.fixed):
        further = hit.further[min(first, 12)] if hit.further else ()
        dealt = increased(add_up([("", value), *hit.added]), further, hit.doubled_by)
        total = hit.halve(dealt) if hit.halve else max(0, dealt.total)
        yield first, max(0, total + hit.reduced[is_critical]), chance


@lru_cache(maxsize=4096)
def mean_of_a_hit(hit: HitRoll) -> float:
    return sum(applied * chance for _, applied, chance in _applied(hit))


@lru_cache(maxsize=4096)
def chance_on_a_hit(hit: HitRoll, least_roll: int, least_damage: int) -> float:
    """The chance that its first roll and its applied damage are at least those."""
    if not (least_roll or least_damage):
        return 1
    return sum(chance for first, applied, chance in _applied(hit) if first >= least_roll and applied >= least_damage)
