"""The Fluent catalogues in `locales/`, and how values are written into their messages."""

import logging
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from importlib.resources import files
from types import NoneType
from typing import Any

from bot.calls import LANGUAGES, Language
from bot.text.locales.messages import Messages
from bot.text.markup import Markup, escape
from rules.common.events import AbilityName, Spelling, Word, Working, total_of
from rules.common.names import choose, fold_key

log = logging.getLogger(__name__)
_CONSTANTS = {None: "none", True: "yes", False: "no"}


class Catalogue:
    def __init__(self, language: Language) -> None:
        self.language = language
        folder = files(__package__) / "locales" / language
        self._messages = Messages(language, (file.read_text("utf-8") for file in folder.iterdir()))
        self.term = lru_cache(maxsize=4096, typed=True)(self._term)
        self.pattern = lru_cache(maxsize=8192)(self._messages.find)
        self.working = lru_cache(maxsize=1024)(self._working)
        # What `show` does with the commonest types, each a call that runs no Python.
        self.writers: dict[type, Callable[[Any], str]] = {int: str, str: escape, Markup: escape}
        self.writers |= {Word: self.term, AbilityName: self.term}
        self.writers |= dict.fromkeys((bool, NoneType), _CONSTANTS.__getitem__)

    def __call__(self, message: str, /, **values: object) -> Markup:
        """A message, or with `id.attribute` one of its attributes. Plain strings among `values` are escaped."""
        if not (pattern := self.pattern(message)):
            log.error("No message %s in %s", message, self.language)
            return escape(message)
        return pattern.constant or pattern.fill(dict(zip(values, map(self.show, values.values()), strict=True)))

    def format(self, message: str, shown: Mapping[str, str]) -> Markup | None:
        """Returns a message filled with values that are text already, or None if there is no such message."""
        pattern = self.pattern(message)
        return pattern.fill(shown) if pattern else None

    def is_term(self, word: str) -> bool:
        return f"term-{word}" in self._messages

    def _term(self, word: str) -> Markup:
        return (self.is_term(word) and self.format(f"term-{word}", {})) or escape(word)

    def show(self, value: object) -> str:
        """Returns a value as text. Booleans become `yes` and `no`, and None `none`, for a message to select on."""
        if write := self.writers.get(type(value)):
            return write(value)
        match value:
            case Spelling() if self.language != "ja" or value.japanese:
                return escape(value.japanese if self.language == "ja" else str(value))
            case Word():
                return self.term(value)
            case str():
                return escape(value)
            case float():
                return f"{round(value, 1) + 0:g}"
            case Working():
                return self.working(value)
            case (int() | float() as x, int() | float() as y) if isinstance(value, tuple):
                return f"{self.show(x)},{self.show(y)}"
            case list() | tuple():
                return self.join(map(self.show, value))
        raise TypeError(f"Cannot show {type(value).__name__}")

    def join(self, parts: Iterable[str]) -> Markup:
        return Markup(("、" if self.language == "ja" else ", ").join(parts))

    def _working(self, working: Working) -> Markup:
        """Writes a working as `2D[3,4] + Fighter 5 + Dexterity 3 = 15`, and in Japanese without the spaces.

        A total that is not the sum, such as damage that stops at 0, follows an arrow."""
        faces, terms = working.faces, []
        gap = "" if self.language == "ja" else " "
        if faces:
            terms.append(f"{len(faces)}D{working.sides if working.sides != 6 else ''}[{','.join(map(str, faces))}]")
        for name, value in working.modifiers:
            if value or not terms:
                sign = "−" if value < 0 else "+" if terms else ""
                terms.append(f"{sign}{gap if terms else ''}{self._labelled(name, abs(value))}")
        if len(terms) == 1 and not faces:
            return Markup(terms[0])
        is_sum = working.total == sum(faces) + total_of(working.modifiers)
        return Markup(gap.join([*terms, "=" if is_sum else "→", str(working.total)]) if terms else str(working.total))

    def _labelled(self, name: str, value: int) -> str:
        if not name:
            return str(value)
        term = self.term(name)
        return f"{term}{value}" if self.language == "ja" and not term[-1].isdecimal() else f"{term} {value}"


@cache
def catalogue(language: Language) -> Catalogue:
    return Catalogue(language)


def canonical(text: str, keys: Iterable[Any]) -> Any:
    """The key that `text` names, in English or Japanese."""
    spelt: dict[str, Any] = {Word(key): key for key in keys}
    if text in spelt:
        return spelt[text]
    spelt |= {catalogue(language).term(key): key for language in LANGUAGES for key in list(spelt.values())}
    wanted = fold_key(text)
    return next((key for name, key in spelt.items() if fold_key(name) == wanted), None) or choose(text, spelt)
