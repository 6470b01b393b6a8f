"""What a game provides to say who acts when."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from rules.engine.state import C, Side

# A game's own kind of `Fight`.
F = TypeVar("F")


class TurnOrder(ABC, Generic[F, C]):
    """Who acts when. It keeps `state.acting`, and counts effects down."""

    @abstractmethod
    def start_round(self, fight: F) -> None: ...

    @abstractmethod
    def advance(self, fight: F) -> bool:
        """Moves on if nobody is left to act, and says whether it did."""

    @abstractmethod
    def pass_turn(self, fight: F, who: C) -> None:
        """Ends the turn of someone who may act, asking nobody anything."""

    @abstractmethod
    def call_if_due(self, fight: F, who: C) -> None:
        """Gives a combatant its turn, if that is now and it has not had it."""

    @abstractmethod
    def join_late(self, fight: F, who: C) -> None: ...

    @abstractmethod
    def remove(self, fight: F, who: C) -> None:
        """Keeps its effects on others counting down after it has left."""

    @abstractmethod
    def is_still_to_act(self, fight: F, who: C) -> bool: ...

    def cancel_call(self, who: C) -> None:
        """Lets someone who has been taken out of `acting` be called again."""
        return

    def slot_shown(self, who: C, initiative: int) -> int | None:
        """The slot that it holds this round; in set-up, the one that it will."""
        return None

    def sides(self, fight: F) -> tuple[Side, ...]:
        """Their order, where play goes by sides rather than by initiative."""
        return ()

    def following_up(self, fight: F) -> Sequence[int]:
        """The ids of those whose turn is over, but who can still add a minor action."""
        return ()
