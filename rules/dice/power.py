"""The power table (B8-B10)."""

import csv
from importlib.resources import files
from typing import NamedTuple

from rules.dice.source import Dice

NO_CRITICAL = 13

_ROWS = list(csv.reader(files(__package__).joinpath("power-table.csv").read_text("utf-8").splitlines()))[1:]
# Indexed by power, then by the roll.
TABLE = [(0, 0, 0, *map(int, row[1:])) for row in _ROWS]
MAX_POWER = len(TABLE) - 1


class PowerTurn(NamedTuple):
    faces: tuple[int, ...]
    roll: int
    value: int


class PowerRoll(NamedTuple):
    """The table's part of a roll: extra damage is the caller's to add, and a fumble voids it (B9)."""

    power: int
    critical: int
    turns: tuple[PowerTurn, ...]
    total: int
    fumble: bool


def roll_power(dice: Dice, power: int, critical: int = 10, first: int | None = None) -> PowerRoll:
    """`first` stands in for the first roll and draws no dice, as a lost counter's 12 does."""
    turns = []
    while True:
        faces = dice.roll(2, 6) if first is None else ()
        roll, first = first or sum(faces), None
        turns.append(PowerTurn(faces, roll, TABLE[power][roll]))
        if roll < max(critical, 3):
            return PowerRoll(power, critical, tuple(turns), sum(turn.value for turn in turns), turns[0].roll == 2)
