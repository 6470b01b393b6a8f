"""A sheet in words, with the keys that its reader would type to change it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import msgspec

from bot.text.catalogue import Catalogue
from bot.text.markup import Markup, escape, lines, plain
from rules.common.events import Word
from rules.common.glossary import japanese_spellings
from rules.common.names import fold
from rules.engine.game import Gap
from rules.engine.sheet import Sheet
from rules.games import SharedGame

# Their values are the user's own words, never the game's.
_OWN_WORDS = (
    "name", "damage", "item", "alias", "master", "player", "shielded_by", "rolls", "variables", "unknown", "specials",
    "race", "note",
)  # fmt: skip
# Numbers that say nothing by themselves, as the Japanese books print them.
_AS_PRINTED = {"hands": "{}H", "heal": "威力{}", "heal_mp": "威力{}"}
_NOT_AMONG_FIGURES = ("name", "feats", "defence_is_total", "unknown", "specials", "note")


class Wording:
    """In Japanese, the spellings that the game accepts. In English, its keys as they are."""

    def __init__(self, say: Catalogue, game: SharedGame) -> None:
        self._say = say
        self._spelt: dict[str, str] = {}
        if say.language == "ja":
            for key, spelling in japanese_spellings(game.keys).items():
                # Narration's 器用度 in place of the shorter 器用.
                term = plain(say.term(key))
                self._spelt[key] = term if term.startswith(spelling) and game.keys.get(term) == key else spelling

    def word(self, word: str) -> str:
        if self._say.language != "ja":
            return word
        return "/".join(self._spelt.get(part) or plain(self._say.term(part)) for part in word.split("/"))

    def data(self, value: Any) -> Any:
        match value:
            case dict():
                return {key if key == "name" else self.word(key): self._value(key, one) for key, one in value.items()}
            case list() | tuple():
                return [*map(self.data, value)]
            case bool() if self._say.language == "ja":
                return "はい" if value else "いいえ"
        return self.word(value) if isinstance(value, str) else value

    def _value(self, key: str, value: Any) -> Any:
        if self._say.language == "ja" and key in _AS_PRINTED and isinstance(value, int):
            return _AS_PRINTED[key].format(value)
        return value if key in _OWN_WORDS else self.data(value)

    def gap(self, gap: Gap) -> str:
        return " ".join([*gap.path[1:-1], self.word(gap.path[-1])])

    def path(self, gap: Gap) -> str:
        """A figure's path, as `figures` takes it."""
        words = [self._spelt.get(key, key) for key in gap.path]
        return ".".join([words[0], fold(gap.path[1]), words[2]] if len(words) == 3 else words)


def _figures(say: Catalogue, value: Any) -> str:
    match value:
        case dict():
            named = ((key, inner) for key, inner in value.items() if key != "name")
            rest = say.join(
                key if one is True or one == "はい" else f"{key} {_figures(say, one)}" for key, one in named
            )
            if "name" in value and rest:
                return plain(say("sheet-entry", name=str(value["name"]), figures=str(rest)))
            return str(value.get("name", rest))
        case list() if any(isinstance(one, dict) for one in value):
            return " · ".join(_figures(say, one) for one in value)
        case list():
            return str(say.join(_figures(say, one) for one in value))
    return f"{value:g}" if isinstance(value, float) else str(value)


def _feats(say: Catalogue, wording: Wording, names: Iterable[str]) -> list[str]:
    return [
        plain(say.term(name)) + bar + wording.word(kind) for name, bar, kind in (one.partition("/") for one in names)
    ]


def _listed(say: Catalogue, heading: str, entries: Sequence[str]) -> list[Markup]:
    if not entries:
        return []
    return [say("sheet-line", key=heading, value=""), *(Markup(f"- {escape(one)}") for one in entries)]


def card(say: Catalogue, game: SharedGame, sheet: Sheet) -> Markup:
    review, wording = game.review(sheet), Wording(say, game)
    given: Mapping[str, Any] = {**review.derived, **msgspec.to_builtins(sheet)}
    data = {key: value for key, value in given.items() if key not in _NOT_AMONG_FIGURES}
    if parts := given.get("parts", []):
        data["parts"] = [{key: value for key, value in part.items() if key != "specials"} for part in parts]
    data |= {key: len(data[key]) for key in ("rolls", "variables") if key in data}
    shown = wording.data(data)
    nested = {key: value for key, value in shown.items() if isinstance(value, dict | list | tuple)}
    told = [say("sheet-heading", name=sheet.name, game=Word(game.name))]
    told.append(escape(_figures(say, {key: value for key, value in shown.items() if key not in nested})))
    for key, value in nested.items():
        if isinstance(value, list) and any(len(entry) > 3 for entry in value if isinstance(entry, dict)):
            told += [
                say("sheet-line", key=key, value=""),
                *(Markup(f"- {escape(_figures(say, one))}") for one in value),
            ]
        else:
            told.append(say("sheet-line", key=key, value=_figures(say, value)))
    for owner, listed in (("", given), *((f"{part['name']}: ", part) for part in parts)):
        told += _listed(say, owner + wording.word("specials"), listed.get("specials", ()))
    told += _listed(say, wording.word("note"), given.get("note", "").splitlines())
    vital, other = ([wording.gap(gap) for gap in review.gaps if gap.vital == wanted] for wanted in (True, False))
    return lines([
        *told,
        say("sheet-feats-applied", feats=_feats(say, wording, review.applied)) if review.applied else None,
        say("sheet-feats-labels", feats=_feats(say, wording, review.labels)) if review.labels else None,
        say("sheet-gaps-vital", gaps=vital) if vital else None,
        say("sheet-gaps", gaps=other) if other else None,
    ])  # fmt: skip
