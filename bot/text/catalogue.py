"""The Fluent catalogues in `locales/`, and how values are written into their messages."""

import logging
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from fluent.runtime import FluentBundle, FluentResource

from bot.calls import LANGUAGES, Language
from bot.text.markup import Markup, escape
from rules.events import Word, Working
from rules.names import choose, fold_key

log = logging.getLogger(__name__)


class Catalogue:
    def __init__(self, language: Language) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        for file in sorted((files(__package__) / "locales" / language).iterdir(), key=str):
            self._bundle.add_resource(FluentResource(file.read_text("utf-8")))
        self._terms: dict[str, Markup] = {}
        # Fluent is slow, and a story is told twice over, to the players and to the GM, mostly in the same words.
        self._filled = lru_cache(maxsize=2048)(self._fill)

    def __call__(self, message: str, /, **values: object) -> Markup:
        """A message, or with `id.attribute` one of its attributes. Plain strings among `values` are escaped."""
        text = self.format(message, {name: self.show(value) for name, value in values.items()})
        if text is None:
            log.error("No message %s in %s", message, self.language)
            return escape(message)
        return text

    def format(self, message: str, shown: Mapping[str, str]) -> Markup | None:
        """As calling it, for values that are written out already. None where there is no such message."""
        return self._filled(message, *shown.items())

    def _fill(self, message: str, *shown: tuple[str, str]) -> Markup | None:
        name, _, attribute = message.partition(".")
        if not self._bundle.has_message(name):
            return None
        entry = self._bundle.get_message(name)
        pattern = entry.attributes.get(attribute) if attribute else entry.value
        if pattern is None:
            return None
        text, errors = self._bundle.format_pattern(pattern, dict(shown))
        if errors:
            log.error("Message %s in %s: %s", message, self.language, errors)
        return Markup(text)

    def term(self, word: str) -> Markup:
        if term := self._terms.get(word):
            return term
        if term := self.format(f"term-{word}", {}) if "." not in word else None:
            self._terms[word] = term
        return term or escape(word)

    def show(self, value: object) -> str:
        """Booleans become `yes` and `no`, and None `none`, for a message to select on."""
        match value:
            case Word():
                return self.term(value)
            case str():
                return escape(value)
            case bool():
                return "yes" if value else "no"
            case int():
                return str(value)
            case float():
                return f"{round(value, 1) + 0:g}"
            case Working():
                return self.working(value)
            case None:
                return "none"
            case (int() | float() as x, int() | float() as y) if isinstance(value, tuple):
                return f"{self.show(x)},{self.show(y)}"
            case list() | tuple():
                return self.join(map(self.show, value))
        raise TypeError(f"Cannot show {type(value).__name__}")

    def join(self, parts: Iterable[str]) -> Markup:
        return Markup(("、" if self.language == "ja" else ", ").join(parts))

    def working(self, working: Working) -> Markup:
        """`2D[3,4] + 5 Fighter + 3 Dexterity = 15`."""
        faces, terms = working.faces, []
        if faces:
            terms.append(f"{len(faces)}D{working.sides if working.sides != 6 else ''}[{','.join(map(str, faces))}]")
        for name, value in working.modifiers:
            if value or not terms:
                sign = "−" if value < 0 else "+" if terms else ""
                gap = " " if terms else ""
                terms.append(f"{sign}{gap}{self._labelled(name, abs(value))}")
        if len(terms) == 1 and not faces:
            return Markup(terms[0])
        return Markup(f"{' '.join(terms)} = {working.total}" if terms else str(working.total))

    def _labelled(self, name: str, value: int) -> str:
        if not name:
            return str(value)
        return f"{self.term(name)}{value}" if self.language == "ja" else f"{self.term(name)} {value}"


@cache
def catalogue(language: Language) -> Catalogue:
    return Catalogue(language)


def canonical(text: str, keys: Iterable[Any]) -> Any:
    """The key that `text` names, in English or Japanese."""
    spelt = {str(key): key for key in keys}
    if text in spelt:
        return spelt[text]
    spelt |= {catalogue(language).term(key): key for language in LANGUAGES for key in list(spelt.values())}
    wanted = fold_key(text)
    return next((key for name, key in spelt.items() if fold_key(name) == wanted), None) or choose(text, spelt)
