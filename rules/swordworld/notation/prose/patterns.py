"""Patterns that are compiled only when needed, since they take longer than all else that a forecast's worker loads."""

import re
from collections.abc import Callable
from functools import cache

LazyPattern = Callable[[], re.Pattern[str]]
_ALL: list[LazyPattern] = []


def lazily(pattern: str) -> LazyPattern:
    _ALL.append(cache(lambda: re.compile(pattern)))
    return _ALL[-1]


def compile_all() -> None:
    for pattern in _ALL:
        pattern()
