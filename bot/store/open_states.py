"""The states that the latest commands saved, kept as objects so that the next need not decode them."""

from collections import OrderedDict
from typing import Any, NamedTuple
from weakref import ref

from rules.engine.library import Library
from rules.games import SharedState

# Of them all, as JSON. As objects they take about seven times as much.
KEPT_BYTES = 2_000_000


class OpenState(NamedTuple):
    state: SharedState
    # Of its JSON.
    size: int


class OpenStates:
    """Each is found by its snapshot and the library that it was played with, so none can be out of date.

    Each is given out once, so its taker may change it."""

    def __init__(self, room: int) -> None:
        self._room = room
        self._kept: OrderedDict[tuple[bytes, ref[Library[Any]]], OpenState] = OrderedDict()

    def keep(self, snapshot: bytes, library: Library[Any], kept: OpenState) -> None:
        """The caller gives up the state, which must be just as opening the snapshot with that library gives it."""
        self.take(snapshot, library)
        self._kept[snapshot, ref(library)] = kept
        self._room -= kept.size
        while self._room < 0:
            self._drop_oldest()

    def take(self, snapshot: bytes, library: Library[Any]) -> OpenState | None:
        if kept := self._kept.pop((snapshot, ref(library)), None):
            self._room += kept.size
        return kept

    def forget_all(self) -> None:
        while self._kept:
            self._drop_oldest()

    def _drop_oldest(self) -> None:
        self._room += self._kept.popitem(last=False)[1].size
