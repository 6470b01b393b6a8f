"""The power table (B8-B10), as combat and typed rolls both use it."""

import csv
from collections.abc import Callable
from importlib.resources import files

from msgspec import Struct

from rules.dice.source import Dice

NO_CRITICAL = 13
MIN_CRITICAL = 3

_ROWS = list(csv.reader(files(__package__).joinpath("power-table.csv").read_text("utf-8").splitlines()))[1:]
# Indexed by power, then by the roll.
TABLE = [(0, 0, 0, *map(int, row[1:])) for row in _ROWS]
MAX_POWER = len(TABLE) - 1


class PowerTurn(Struct, frozen=True, array_like=True):
    faces: tuple[int, ...]
    roll: int
    value: int


class PowerRoll(Struct, frozen=True, array_like=True):
    """The table's part of a roll: extra damage is the caller's to add, and a fumble voids it (B9)."""

    power: int
    critical: int
    turns: tuple[PowerTurn, ...]
    total: int
    fumble: bool


class Power(Struct, frozen=True):
    """A row of the table, and all that changes how it is rolled. Turns count from 0."""

    power: int
    critical: int = 10
    # `$9`, `$+1` and `$~+1` change the first roll, and `#1` every roll.
    first_set: int = 0
    first_shift: int = 0
    low_first_shift: int = 0
    shift: int = 0
    # `r5`: power gained with each critical.
    gain: int = 0
    # `sz4`: rolls up to this give 0.
    zero_up_to: int = 0
    # `gf`, `sf4` and `tf4` throw one die, not two.
    doubled: bool = False
    fixed: int = 0
    first_fixed: int = 0

    def dice_at(self, turn: int) -> int:
        return 1 if self.doubled or self.fixed or (self.first_fixed and not turn) else 2

    def power_at(self, turn: int) -> int:
        return min(max(self.power + turn * self.gain, 0), MAX_POWER)

    def read(self, turn: int, faces: tuple[int, ...]) -> PowerTurn:
        if len(faces) == 1:
            faces = (faces[0], self.fixed or self.first_fixed or faces[0])
        roll = faces[0] + faces[1]
        if not turn and self.first_set:
            roll = self.first_set
        # No bonus rescues a 2.
        if roll > 2 and not turn:
            roll += self.first_shift + (self.low_first_shift if roll <= 10 else 0)
            roll += self.shift if roll != 2 else 0
        elif roll > 2:
            roll += self.shift
        return self._look_up(turn, faces, 2 if roll < 2 else 12 if roll > 12 else roll)

    def roll(
        self, dice: Dice, first: int | None = None, read: Callable[[int, tuple[int, ...]], PowerTurn] | None = None
    ) -> PowerRoll:
        """`first` stands in for the first roll and draws no dice. `read` takes the place of the method."""
        read = read or self.read
        last = read(0, dice.roll(self.dice_at(0), 6)) if first is None else self._look_up(0, (), first)
        turns, total = [last], last.value
        while last.roll >= self.critical:
            last = read(len(turns), dice.roll(self.dice_at(len(turns)), 6))
            turns.append(last)
            total += last.value
        return PowerRoll(self.power, self.critical, tuple(turns), total, turns[0].roll == 2)

    @property
    def endless(self) -> bool:
        """Whether even the lowest roll is a critical."""
        return self.read(1, (1,) * self.dice_at(1)).roll >= self.critical

    def _look_up(self, turn: int, faces: tuple[int, ...], roll: int) -> PowerTurn:
        row = TABLE[self.power_at(turn) if self.gain else self.power]
        return PowerTurn(faces, roll, row[roll] if roll > self.zero_up_to else 0)
