"""A game's terms as files and players spell them."""

import re
from collections.abc import Iterable, Iterator, Mapping

from rules.common.events import Mistake, Spelling
from rules.common.names import fold_key, nearest

_PLACE = re.compile(r"\[(\d+)]")
# Steps of a path that no game's vocabulary spells.
_STEPS = {
    "party": "味方",
    "foes": "敵",
    "ruleset": "ルール",
    "sheet": "シート",
    "scene": "場面",
    "hp": "HP",
    "mp": "MP",
}


def japanese_spellings(spellings: Mapping[str, str]) -> dict[str, str]:
    """Each key's first Japanese spelling, with its letters in capitals, as in C値."""
    return {key: one.upper() for one, key in reversed([*spellings.items()]) if not one.isascii()}


def spelt(path: str, spellings: Mapping[str, str]) -> Spelling:
    """A key, or a path such as `weapons[0].power`, with each key's first Japanese spelling: `武器①.威力`."""
    japanese = _STEPS | japanese_spellings(spellings)
    worded = re.sub(r"[^.[\]]+", lambda step: japanese.get(step[0], step[0]), path)
    worded = _PLACE.sub(lambda place: _counted(int(place[1])), worded)
    return Spelling(path, None if worded == path else worded)


def _counted(index: int) -> str:
    return chr(ord("①") + index) if index < 20 else f"({index + 1})"


def unknown_key(path: str, typed: str, known: Iterable[str], spellings: Mapping[str, str]) -> Mistake:
    """Suggests the known key that is nearly what was typed, or else lists them all."""
    keys = list(known)
    own = {key: key for key in keys} | {one: key for one, key in spellings.items() if key in keys}
    if near := nearest(typed, own):
        return Mistake("unknown-key", key=path, nearest=Spelling(near, spelt(near, spellings).japanese))
    return Mistake("unknown-key-among", key=path, allowed=[spelt(key, spellings) for key in keys])


class Glossary:
    """Keys and their other spellings, given as `key: "one another"`."""

    def __init__(self, spellings: Mapping[str, str]) -> None:
        self.keys = tuple(spellings)
        self.spelt = {name: key for key, others in spellings.items() for name in (key, *others.split())}
        self._folded = {fold_key(name): key for name, key in self.spelt.items()}

    def __iter__(self) -> Iterator[str]:
        return iter(self.keys)

    def with_more(self, spellings: Mapping[str, str]) -> "Glossary":
        own = {key: " ".join(name for name, meant in self.spelt.items() if meant == key) for key in self.keys}
        return Glossary({**own, **spellings})

    def get(self, text: str) -> str | None:
        return self._folded.get(fold_key(text))

    def or_itself(self, text: str) -> str:
        return self.get(text) or text

    def require(self, text: str) -> str:
        if key := self.get(text):
            return key
        raise unknown_key(Spelling(text, text), text, self.keys, self.spelt)
