"""Where faces come from. The rules only ever ask for them."""

from typing import Protocol


class Dice(Protocol):
    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        """The next `count` faces, each from 1 to `sides`."""
