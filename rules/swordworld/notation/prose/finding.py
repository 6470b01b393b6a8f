"""Finding facts by their anchor words, with patterns over tokens and not over letters.

A pattern such as `POOL AMOUNT SPEND` looks past flavour and past `GLUE`. The tokens that a finder names are used up, so
the rest close ranks: once the duration is found, `防護点を3ラウンドの間2点下げる` is `FIGURE AMOUNT DOWN`.
"""

import re
from collections.abc import Callable
from itertools import pairwise
from typing import Any, NamedTuple

from rules.swordworld.notation.lazy_patterns import lazily
from rules.swordworld.notation.prose.tokens import GLUE, NAMES, Token
from rules.swordworld.notation.scanning import Said, Word
from rules.swordworld.notation.terms import lower

_SYMBOL = {name: chr(0x100 + at) for at, name in enumerate(NAMES)}
_CHOICE = lazily(r"\([A-Z_|]+\)|[A-Z_]+")
# No fact is made of these alone, and most sentences have them.
_BINDING = frozenset({"BREAK", "IF", "WHO", "NOT"})
WRITTEN_WORD = lazily("[一-鿿ァ-ヺ]")


class Found(NamedTuple):
    """The tokens that a pattern matched, glue and all, and the sentence around them."""

    tokens: list[Token]
    # Those that the pattern names, without the breaks.
    named: list[Token]
    rest: list[Token]
    # In lower case, and as it is written.
    sentence: str
    written: str

    def has(self, *names: str) -> bool:
        return any(token.name in names for token in self.tokens)

    def texts(self, *names: str) -> list[str]:
        return [token.text for token in self.tokens if token.name in names]

    def text(self, *names: str) -> str:
        """Returns the first such token's text, or an empty one."""
        return next((token.text for token in self.tokens if token.name in names), "")

    def number(self, *names: str) -> int:
        digits = re.search(r"\d+", self.text(*names))
        return int(digits[0]) if digits else 0

    def before(self) -> str:
        return self.sentence[: self.tokens[0].start]

    def after(self, *names: str) -> str:
        """Returns the text after the last such token, or an empty one."""
        ends = [token.end for token in self.tokens if token.name in names]
        return self.sentence[ends[-1] :] if ends else ""

    def is_followed_by(self, *names: str) -> bool:
        return next((token.name for token in self.rest if token.name not in GLUE), "BREAK") in names

    def is_tight(self) -> bool:
        """Whether nothing but kana stands between its tokens."""
        pairs = pairwise(token for token in self.tokens if token.start <= self.named[-1].start)
        return not any(WRITTEN_WORD.search(self.sentence, one.end, other.start) for one, other in pairs)


# What a match says, or None if it is not that fact after all.
Meaning = Callable[[Found], Said | None]


class Finder(NamedTuple):
    pattern: re.Pattern[str]
    uses: frozenset[str]
    meaning: Meaning


def _spelt(names: str) -> str:
    return "".join(_SYMBOL[name] for name in re.findall("[A-Z_]+", names))


def anything_but(*names: str) -> str:
    """Returns a pattern for one token of any other name."""
    return f"({'|'.join(name for name in NAMES if name not in GLUE and name not in names)})"


class Finders(list[Finder]):
    """Finders in the order in which they run."""

    def rule(self, pattern: str) -> Callable[[Meaning], Meaning]:
        names = frozenset(re.findall("[A-Z_]+", pattern))
        glue = "".join(sorted(_SYMBOL[name] for name in GLUE - names))
        spelt = _CHOICE.sub(lambda one: f"(?:[{_spelt(one[0])}][{glue}]*+)", pattern).replace(" ", "")

        def add(meaning: Meaning) -> Meaning:
            self.append(Finder(lazily(spelt), names, meaning))
            return meaning

        return add

    def fixed(self, pattern: str, **said: Any) -> None:
        """Adds a pattern that always says the same. With nothing to say, it is what the rules say in any case."""
        self.rule(pattern)(lambda _: said)


class Fact(NamedTuple):
    start: int
    end: int
    word: Word


def by_token(finders: list[Finder]) -> dict[str, list[int]]:
    """Returns the places of the finders that each token gives a reason to try."""
    return {name: [at for at, one in enumerate(finders) if name in one.uses - _BINDING] for name in NAMES}


def find_facts(
    text: str, tokens: list[Token], finders: list[Finder], places: dict[str, list[int]]
) -> tuple[list[Fact], list[Token]]:
    """Returns the facts of a plain sentence in order, and the tokens that none of them used."""
    facts: list[Fact] = []
    lowered, symbols = lower(text), _symbols(tokens)
    for place in sorted(set().union(*[places[token.name] for token in tokens])):
        pattern, uses, meaning = finders[place]
        at = 0
        while match := pattern.search(symbols, at):
            first, last = match.span()
            named = [token for token in tokens[first:last] if token.name in uses and token.name != "BREAK"]
            said = meaning(Found(tokens[first:last], named, tokens[last:], lowered, text))
            at = first + 1
            if said is None:
                continue
            start, end = named[0].start, named[-1].end
            pairs = said.items() if isinstance(said, dict) else said
            facts.append(Fact(start, end, Word(text[start:end], [pair for pair in pairs if pair[1] is not None])))
            kept = [token for token in tokens[first:last] if token.name not in uses or not start <= token.start < end]
            tokens = [*tokens[:first], *kept, *tokens[last:]]
            at, symbols = first, _symbols(tokens)
    return sorted(facts, key=lambda fact: fact.end), tokens


def _symbols(tokens: list[Token]) -> str:
    return "".join([_SYMBOL[token.name] for token in tokens])
