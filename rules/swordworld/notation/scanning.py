"""Finding the next word or phrase in a text, by a table of patterns."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar

_MOST_KNOWN = 4096
Facts = list[tuple[str, Any]]


class Word:
    """A word or phrase as it was written, and each thing that it says, such as `("range", 30)`."""

    __slots__ = ("_said", "facts", "get", "text")

    def __init__(self, text: str, facts: Facts) -> None:
        self.text, self.facts = text, facts
        self._said = dict(reversed(facts))
        # The first thing that it says about something, or None.
        self.get: Callable[[str], Any] = self._said.get

    def says(self, among: frozenset[str]) -> bool:
        return not among.isdisjoint(self._said)

    def without(self, among: frozenset[str]) -> "Word":
        return Word(self.text, [fact for fact in self.facts if fact[0] not in among]) if self.says(among) else self


def word_of(text: str, **facts: Any) -> Word:
    return Word(text, list(facts.items()))


Said = Facts | dict[str, Any]
Meaning = TypeVar("Meaning", bound=Callable[..., Said])


def without_groups(pattern: str) -> str:
    """Returns the pattern with no group that captures."""
    return re.sub(r"\\.|\[(?:\\.|[^\]])*\]|(\((?!\?))", lambda found: "(?:" if found[1] else found[0], pattern)


class Lexicon:
    """Patterns for lowered text, each with a function from its groups to what it says. The first that fits wins."""

    def __init__(self, *others: "Lexicon", ending: str = "") -> None:
        """It starts with the others' patterns. `ending` is what must follow any match."""
        self._ending = ending
        # Most words of a list come again and again.
        self._known: dict[tuple[int | None, str], Word] = {}
        self._rules: list[tuple[str, Callable[..., Said]]] = [rule for other in others for rule in other._rules]

    def rule(self, pattern: str) -> Callable[[Meaning], Meaning]:
        def add(meaning: Meaning) -> Meaning:
            self._rules.append((pattern, meaning))
            return meaning

        return add

    def fixed(self, pattern: str, **said: Any) -> None:
        """Adds a pattern that always says the same."""
        self.rule(without_groups(pattern))(lambda: said)

    @cached_property
    def _any(self) -> re.Pattern[str]:
        """All the patterns as one, where a rule's groups are followed by an empty one that names it."""
        rules = "|".join(f"(?:{pattern})(?P<r{place}>)" for place, (pattern, _) in enumerate(self._rules))
        return re.compile(f"(?:{rules}){self._ending}")

    def match(self, text: str, lowered: str, at: int = 0) -> Word | None:
        """Returns the word that starts there."""
        found = self._any.match(lowered, at)
        if not found:
            return None
        key = (found.lastindex, text[at : found.end()])
        if not (word := self._known.get(key)):
            if len(self._known) >= _MOST_KNOWN:
                self._known.clear()
            word = self._known[key] = self._word(text, found)
        return word

    def _word(self, text: str, found: re.Match[str]) -> Word:
        place = int((found.lastgroup or "")[1:])
        own = range(self._any.groupindex.get(f"r{place - 1}", 0) + 1, found.lastindex or 0)
        said = self._rules[place][1](*(None if start < 0 else text[start:end] for start, end in map(found.span, own)))
        pairs = said.items() if isinstance(said, dict) else said
        return Word(text[found.start() : found.end()], [pair for pair in pairs if pair[1] is not None])
