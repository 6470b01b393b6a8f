"""Damage as sheets write it, such as `2d+4` or `1d6+2`."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from rules.dice.source import Dice
from rules.events import Mistake, Working

_FORM = re.compile(r"(?:(\d{1,2})d([1-9]\d{0,2})?)?([+-]?\d{1,4})?")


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
    match = _FORM.fullmatch("".join(unicodedata.normalize("NFKC", text).lower().split()))
    if not match or not match[0]:
        raise Mistake("bad-formula", text=text)
    return Formula(int(match[1] or 0), int(match[2] or 6), int(match[3] or 0))
