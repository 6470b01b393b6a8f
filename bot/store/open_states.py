"""The states that the latest commands saved, kept as objects so that the next need not decode them."""

from collections import OrderedDict

from rules.games import SharedState

# Of them all, as JSON. As objects they take about seven times as much.
KEPT_BYTES = 2_000_000


class OpenStates:
    """Each is found by its snapshot, so none can be out of date, and is given out once, so its taker may change it."""

    def __init__(self, room: int) -> None:
        self._room = room
        self._kept: OrderedDict[bytes, tuple[SharedState, int]] = OrderedDict()

    def keep(self, snapshot: bytes, state: SharedState, size: int) -> None:
        """The caller gives up the state, which must be just as the snapshot has it. `size` is its JSON's."""
        self.take(snapshot)
        self._kept[snapshot] = state, size
        self._room -= size
        while self._room < 0:
            self.take(next(iter(self._kept)))

    def take(self, snapshot: bytes) -> SharedState | None:
        state, size = self._kept.pop(snapshot, (None, 0))
        self._room += size
        return state

    def forget_all(self) -> None:
        for snapshot in list(self._kept):
            self.take(snapshot)
