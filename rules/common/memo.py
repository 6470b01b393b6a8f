"""Keeping what has been worked out from data that can change, under a key made of that data's content."""

from collections.abc import Callable, Hashable
from hashlib import sha256
from typing import Generic, TypeVar, TypeVarTuple

from msgspec import msgpack

T = TypeVar("T")
Given = TypeVarTuple("Given")


def digest(*data: object) -> bytes:
    """A short key that differs whenever the data does."""
    return sha256(msgpack.encode(data, enc_hook=str)).digest()


class Memo(Generic[T]):
    """Nothing in it is ever out of date, so long as each key holds all that its result depends on.

    Results are shared, and must not be changed. It starts afresh when it is full."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._found: dict[Hashable, T] = {}

    def get(self, key: Hashable, work_out: Callable[[*Given], T], *given: *Given) -> T:
        if (found := self._found.get(key)) is None:
            if len(self._found) >= self._most:
                self._found.clear()
            found = self._found[key] = work_out(*given)
        return found
