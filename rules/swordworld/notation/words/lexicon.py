"""All the words in the order in which they are tried, and finding them in a text."""

import re
from collections.abc import Iterator
from typing import cast

from rules.swordworld.notation.lazy_patterns import lazily
from rules.swordworld.notation.scanning import Lexicon, Word, word_of
from rules.swordworld.notation.terms import lower
from rules.swordworld.notation.words import effects, uses
from rules.swordworld.notation.words.patterns import ENDING

WORDS = Lexicon(uses.WORDS, effects.WORDS, ending=ENDING)
_BETWEEN = lazily(r"(?:[\s/、,;:・「」]|\.(?!\S))*")
_UNKNOWN = lazily(r"(?:[^\s()|]|\([^\s()]{0,40}\))+")


def scan(text: str) -> Iterator[Word]:
    """Yields the words of a narrowed text. One that is not the notation's is `unknown`."""
    lowered, at = lower(text), 0
    while (at := cast("re.Match[str]", _BETWEEN.match(text, at)).end()) < len(text):
        if text[at] in "()|":
            found = word_of(text[at], sign=text[at])
        else:
            found = WORDS.match(text, lowered, at) or _unknown(text, at)
        at += len(found.text)
        yield found


def _unknown(text: str, at: int) -> Word:
    return word_of(cast("re.Match[str]", _UNKNOWN.match(text, at))[0], unknown=True)
