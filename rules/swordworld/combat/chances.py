"""The exact chances of checks, and the means of damage rolls."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from msgspec.structs import replace

from rules.common.events import Working
from rules.dice.odds import Budget, dice_sum, power_chances
from rules.dice.power import NO_CRITICAL, Power
from rules.dice.sums import formula
from rules.swordworld.combat.checks import Result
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


@lru_cache(maxsize=4096)
def mean_by_table(power: int, critical: int, net: int) -> float:
    """`net` is all that is added less all that is taken off. A fumble deals nothing."""
    chances, _ = power_chances(Power(power, min(critical, NO_CRITICAL)))
    return sum(max(0, value + net) * chance for value, chance in chances.items())


@lru_cache(maxsize=4096)
def mean_by_dice(text: str, net: int) -> float:
    damage = formula(text)
    chances = dice_sum(damage.number, damage.sides, Budget())
    return sum(max(0, value + damage.bonus + net) * chance for value, chance in chances.items())


def chance_of_roll(at_least: int) -> float:
    return sum(ways for roll, ways in _ROLLS.items() if roll >= at_least) / 36


def _first_rolls(roll: Power | str) -> Iterator[tuple[int, int, bool, float]]:
    """Each way for damage to be rolled: the first roll, the total, whether that was a critical, and the chance."""
    if isinstance(roll, str):
        damage = formula(roll)
        for value, chance in dice_sum(damage.number, damage.sides, Budget()).items():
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


@lru_cache(maxsize=4096)
def mean_of_a_hit(
    roll: Power | str, added: int, further: tuple[int, ...], reduced: tuple[int, int], *, halved: bool, times: int = 1
) -> float:
    """`further` is what else is added, by the first roll up to 12. `reduced` is without a critical, and with one."""
    mean = 0.0
    for first, value, is_critical, chance in _first_rolls(roll):
        dealt = times * max(0, value + added + (further[min(first, 12)] if further else 0))
        mean += chance * max(0, (-(-dealt // 2) if halved else dealt) + reduced[is_critical])
    return mean
