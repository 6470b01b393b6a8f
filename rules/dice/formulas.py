"""Damage and healing as sheets write them, such as `2d+4`."""

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from rules.common.events import Mistake, Working
from rules.dice.arithmetic import WITH_DICE, read_sum
from rules.dice.scanner import Scanner
from rules.dice.source import Dice
from rules.dice.sums import dice_and_bonus


class Formula(NamedTuple):
    number: int
    sides: int
    bonus: int

    @property
    def mean(self) -> float:
        return self.number * (self.sides + 1) / 2 + self.bonus

    def roll(self, dice: Dice) -> Working:
        faces = dice.roll(self.number, self.sides)
        return Working(sum(faces) + self.bonus, faces, (("", self.bonus),) if self.bonus else (), self.sides)


@lru_cache(maxsize=1024)
def formula(text: str) -> Formula:
    """Any sum that comes to one pool of dice plus a number, of a size that a sheet could hold."""
    with suppress(Mistake):
        scanner = Scanner("".join(text.split()))
        parts = dice_and_bonus(read_sum(scanner, WITH_DICE))
        if parts and scanner.at == len(scanner.text):
            pool, bonus = parts
            if pool.count <= 99 and pool.sides <= 999 and abs(bonus) <= 9999:
                return Formula(pool.count, pool.sides, bonus)
    raise Mistake("bad-formula", text=text)
