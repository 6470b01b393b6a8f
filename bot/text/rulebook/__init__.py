"""The rules as `/rule` shows them and as the manual prints them, from one Markdown file a game and language.

`en/GAME.md` is the page docs/GAME.md and `ja/GAME.md` is docs/ja/GAME.md; `python docs/copy_rules.py` copies them.
An entry runs from a heading such as `### H39 One consumable a round` to the next heading of any level. The number may
be left out. Discord shows an entry as it stands, so it holds no tables or links, and each paragraph is on one line.
Everything outside the entries is for the manual alone.
"""

import re
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from bot.calls import LANGUAGES, Language
from bot.text.markup import Markup, plain
from rules.names import fold_key

_ENTRY = re.compile(r"^### (?:([A-Z]\d+) )?(.+)\n((?:(?!#).*\n)*)", re.MULTILINE)
_NUMBER = re.compile(r"([a-z])0*(\d+)")


class Entry(NamedTuple):
    game: str
    number: str
    title: str
    text: Markup

    @property
    def heading(self) -> str:
        return f"{self.number} {self.title}".strip()


@cache
def pages(language: Language) -> dict[str, str]:
    """By game."""
    sources = sorted((files(__package__) / language).iterdir(), key=str)
    return {source.name.removesuffix(".md"): source.read_text("utf-8") for source in sources}


@cache
def entries(language: Language) -> list[Entry]:
    """In the same order in every language."""
    found = ((game, *entry) for game, page in pages(language).items() for entry in _ENTRY.findall(page))
    return [Entry(game, number, title, Markup(text.strip())) for game, number, title, text in found]


@cache
def _index() -> list[tuple[str, str]]:
    """Each entry's headings and texts, in all languages at once: tables mix them."""
    return [
        (" ".join(fold_key(one.heading) for one in same), " ".join(fold_key(plain(one.text)) for one in same))
        for same in zip(*map(entries, LANGUAGES), strict=True)
    ]


def look_up(topic: str, language: Language) -> Entry | None:
    """The entry that `topic` names exactly, by its number, title or both."""
    wanted = fold_key(topic)
    if number := _NUMBER.fullmatch(wanted):
        wanted = "".join(number.groups())
    for same in zip(entries(language), *map(entries, LANGUAGES), strict=True):
        if wanted and any(wanted == fold_key(name) for one in same for name in (one.number, one.title, one.heading)):
            return same[0]
    return None


def search(topic: str, language: Language, game: str | None = None) -> list[Entry]:
    """The entries that hold every word of `topic`: those that have them in the heading first, then those of `game`."""
    exact, words = look_up(topic, language), [fold_key(word) for word in topic.split()]
    ranked = []
    for entry, (heading, text) in zip(entries(language), _index(), strict=True):
        if entry is exact or all(word in heading or word in text for word in words):
            in_heading = all(word in heading for word in words)
            mentions = 0 if in_heading else sum(map(text.count, words))
            ranked.append(((entry is not exact, not in_heading, game not in (None, entry.game), -mentions), entry))
    return [entry for _, entry in sorted(ranked, key=lambda pair: pair[0])]
