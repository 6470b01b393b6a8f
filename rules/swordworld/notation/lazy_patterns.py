"""Patterns that are compiled on first use. Compiling them all takes longer than loading the rest of a game."""

import re
from typing import Any, cast


class _LazyPattern:
    """Stands in for a compiled pattern, and keeps each attribute that it has been asked for."""

    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern, self._flags = pattern, flags
        self._compiled: re.Pattern[str] | None = None

    def compiled(self) -> re.Pattern[str]:
        self._compiled = self._compiled or re.compile(self.pattern, self._flags)
        return self._compiled

    def __getattr__(self, name: str) -> Any:
        value = self.__dict__[name] = getattr(self.compiled(), name)
        return value


_ALL: list[_LazyPattern] = []


def lazily(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """Returns what serves as the compiled pattern by its methods, though not as an argument to `re`."""
    _ALL.append(_LazyPattern(pattern, flags))
    return cast("re.Pattern[str]", _ALL[-1])


def compile_all() -> None:
    for pattern in _ALL:
        pattern.compiled()
