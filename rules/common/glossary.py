"""A game's terms as files and players spell them."""

from collections.abc import Iterator, Mapping

from rules.common.events import Mistake
from rules.common.names import fold_key, nearest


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
        raise Mistake("unknown-key", key=text, nearest=nearest(text, self.spelt))
