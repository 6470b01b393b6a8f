"""What a use costs, and how often it is allowed."""

from typing import Literal

from rules.abilities.data import Data


class ChosenCost(Data, frozen=True):
    """X: the user says how many points to pay."""

    # "hp", "mp" or a counter.
    of: str
    least: int = 1
    most: int | None = None
    # What one point costs.
    each: int = 1


class Cost(Data, frozen=True):
    mp: int = 0
    # A number or dice.
    hp: str | None = None
    # By colour, and by counter.
    cards: tuple[tuple[str, int], ...] = ()
    counters: tuple[tuple[str, int], ...] = ()
    chosen: ChosenCost | None = None


class Limit(Data, frozen=True):
    """So many uses in each period. "Not on consecutive turns" is once in two rounds."""

    per: Literal["rounds", "fight", "day"]
    times: int = 1
    rounds: int = 1
