"""Rolls that their roller may turn over, or raise with an item, once they have been seen."""

from typing import NamedTuple

# Whose it is, what it is for, whom it concerns, and how many such came before it in the same action.
RollId = tuple[int, str, int, int]


class OwnRoll(NamedTuple):
    id: RollId
    total: int
    # What it would come to.
    turned: int

    @property
    def who(self) -> int:
        return self.id[0]

    @property
    def kind(self) -> str:
        return self.id[1]


class LateBoost(NamedTuple):
    """An item that could be spent on a check after its dice."""

    roll: RollId
    item: str
    total: int
    # What it would come to.
    raised: int

    @property
    def who(self) -> int:
        return self.roll[0]

    @property
    def kind(self) -> str:
        return self.roll[1]
