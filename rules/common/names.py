"""Matching what people type against names: case, width and spaces are ignored, and an exact name wins."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Protocol, TypeVar

from rapidfuzz import fuzz, process

from rules.common.events import Mistake

MAX_NAME = 60
# Out of 100: about one wrong letter in three.
_ALIKE = 65
_MOST_LISTED = 15
_COMMA = re.compile("[,、，､]")
T = TypeVar("T")


class Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=Named)


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text).casefold().split())


@lru_cache(maxsize=4096)
def fold_key(text: str) -> str:
    """Folds a game's term, which may also be written `Power Attack`, `《全力攻撃》` or `ハイ・ソーサラー`."""
    return re.sub(r"[-_・《》【】〈〉]", "", fold(text))


def split_list(text: str) -> list[str]:
    return [part for piece in _COMMA.split(text) if (part := piece.strip())]


def nearest(text: str, names: Iterable[str]) -> str | None:
    """Returns the name most like `text`, if `text` could be a slip for it."""
    best = process.extractOne(text, list(names), scorer=fuzz.ratio, processor=fold, score_cutoff=_ALIKE)
    return best[0] if best else None


def unknown_name(text: str, named: Mapping[str, object]) -> Mistake:
    """Suggests the name that is nearly what was typed, or else lists the entries, each by its first name."""
    if near := nearest(text, named):
        return Mistake("unknown-name", text=text, nearest=near)
    firsts: dict[int, str] = {}
    for name, entry in named.items():
        firsts.setdefault(id(entry), name)
    if not (names := [*firsts.values()]):
        return Mistake("nothing-to-choose", text=text)
    more = max(0, len(names) - _MOST_LISTED)
    return Mistake("unknown-name-among", text=text, names=names[:_MOST_LISTED], more=more)


def choose(text: str, named: Mapping[str, T]) -> T:
    """The one entry that `text` names, wholly or in part."""
    if text in named:
        return named[text]
    wanted = fold(text)
    for matches in (str.__eq__, str.startswith, str.__contains__):
        found = [name for name in named if wanted and matches(fold(name), wanted)]
        # Two spellings of one entry are no ambiguity.
        if found and all(named[name] is named[found[0]] for name in found):
            return named[found[0]]
        if found:
            raise Mistake("ambiguous-name", text=text, names=found[:20])
    raise unknown_name(text, named)


def find_named(things: Iterable[N], name: str | None) -> N | None:
    """The first of exactly that name."""
    for thing in things:
        if thing.name == name:
            return thing
    return None


def pick(text: str, things: Iterable[N]) -> N:
    return choose(text, {thing.name: thing for thing in things})


def clean_name(text: str) -> str:
    """Returns a name with its spaces tidied. Refuses one with a comma or like `#7`, which could not be typed back."""
    name = " ".join(text.replace("\0", "").split())
    if not name or len(name) > MAX_NAME or split_list(name) != [name] or re.fullmatch(r"#\d+", fold(name)):
        raise Mistake("bad-name", name=name[:MAX_NAME], limit=MAX_NAME)
    return name


def letters(index: int) -> str:
    """Returns the letters for an index: A to Z, then AA."""
    return (letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
