"""A limit on the work of one command. Loops whose length users decide call `checkpoint`; the bot supplies the clock."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Self

from rules.common.events import Mistake

# Between two checkpoints a command may have been waiting while others worked, so a longer gap counts as this.
_LONGEST_GAP = 0.05


class Effort:
    """Within `with`, limits the work of the task, and of the threads that it starts with `asyncio.to_thread`."""

    def __init__(self, seconds: float, clock: Callable[[], float]) -> None:
        self.seconds = seconds
        self.spent = 0.0
        self.clock = clock
        self.last_checked = clock()

    def __enter__(self) -> Self:
        self._token = _current.set(self)
        return self

    def __exit__(self, *_: object) -> None:
        _current.reset(self._token)


_current: ContextVar[Effort | None] = ContextVar("effort", default=None)


def checkpoint() -> None:
    """Raises a Mistake at every call once the command's time is spent."""
    if effort := _current.get():
        gap = (now := effort.clock()) - effort.last_checked
        effort.last_checked = now
        if gap > 0:
            effort.spent += gap if gap < _LONGEST_GAP else _LONGEST_GAP
        if effort.spent > effort.seconds:
            raise Mistake("too-much-work", seconds=effort.seconds)


def is_running_low() -> bool:
    """Whether work that can be left for the next command should be."""
    effort = _current.get()
    return effort is not None and effort.spent > effort.seconds / 2
