"""A sheet on its way in from another tool, and the reading of that tool's free text."""

import html
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rules.common.events import Mistake, Word
from rules.common.names import MAX_NAME, fold, letters
from rules.common.signs import plain_signs
from rules.common.size_limits import MAX_TEXT
from rules.common.work_limit import checkpoint
from rules.dice.formulas import formula

# Longer text is cut, which bounds the time that any pattern can take.
MAX_CELL = 300
MAX_LINES = 1000
MAX_ROWS = 200
# Of a monster's abilities, a list of belongings, and the like.
MAX_PROSE = 30_000

_BREAK = re.compile(r"&lt;br\s?/?&gt;|<br\s?/?>")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f]")
# Each pattern stops at the next opening mark, so that a long line takes time in proportion.
_MARKUP = [
    (re.compile(r"[|｜]([^|｜《]++)《[^《》]*+》"), r"\1"),
    (re.compile(r"\{\{[^{}]*+}}"), ""),
    (re.compile(r"\[\[([^][>]*+)>[^][]*+]]"), r"\1"),
    (re.compile(r"《《([^《》]*+)》》"), r"\1"),
    (re.compile(r"(''|__|%%)(.+?)\1"), r"\2"),
]
_SIGNS = str.maketrans({"➆": "7", "➇": "8", "➈": "9", "➉": "10", "〜": "~", "\u200b": "", "\ufeff": ""})
_NOTHING = re.compile(r"[-×]*|なし")
_NUMBER = re.compile(r"([-+*/()\d]+?)(?:\(\d+\))?(?:m|点|lv|レベル)?", re.IGNORECASE)

# Two figures, as for two grips or for now and at most. No sheet means a division by it.
_TWO_FIGURES = re.compile(r"\d+(/\d+)+")

Row = dict[str, Any]
# Where a figure is: `("parts", "Head")`, `("classes",)`, or nothing for the sheet itself.
Place = tuple[str, ...]


class Note(NamedTuple):
    """Something that the user should know: `note-CODE`, with the sheet's name and these values."""

    code: str
    values: Mapping[str, object] = {}


def _raw_lines(value: object) -> list[str]:
    return _BREAK.sub("\n", str(value) if isinstance(value, str | int | float) else "").splitlines()


def _plain(raw: str, *, markup: bool = True) -> str:
    """Without entities and, with `markup`, without ruby or wiki marks."""
    checkpoint()
    line = _CONTROL.sub("", html.unescape(raw))
    if markup:
        for pattern, kept in _MARKUP:
            line = pattern.sub(kept, line)
    return line


def lines_of(value: object, longest: int = MAX_CELL) -> list[str]:
    """The plain lines of a cell, cut to its limits."""
    return [_plain(raw[:longest]) for raw in _raw_lines(value)[:MAX_LINES]]


def prose_of(value: object, *, markup: bool = True) -> list[str]:
    """The plain lines of a text that must not be cut. A longer one than the limit is refused."""
    lines = _raw_lines(value)
    if sum(map(len, lines)) + len(lines) > MAX_PROSE:
        raise Mistake("text-too-long", name=text_of(value)[:20], limit=MAX_PROSE)
    return [_plain(raw, markup=markup) for raw in lines]


def text_of(value: object) -> str:
    return " ".join(" ".join(lines_of(value)[:5]).split())[:MAX_CELL]


def narrow(text: str) -> str:
    return plain_signs(text.translate(_SIGNS))


def cell(value: object) -> str:
    """A figure's text, in ASCII and without spaces."""
    return narrow(text_of(value)).replace(" ", "")


def name_of(value: object) -> str:
    """Commas part lists of names, so a name cannot keep its own."""
    return " ".join(re.sub("[,、，､]", " ", text_of(value)).split())[:MAX_NAME].strip()


def is_blank(value: object) -> bool:
    return bool(_NOTHING.fullmatch(cell(value)))


def arithmetic(text: str) -> int | None:
    """`62+20`, and `10(17)` without its fixed value."""
    if re.fullmatch(r"[-+]?\d{1,4}(\.0+)?", text):
        return int(text.partition(".")[0])
    with suppress(Mistake):
        if number := _NUMBER.fullmatch(text):
            return formula(f"2d+(0+{number[1].lstrip('+')})").bonus
    return None


def present(row: Mapping[str, Any]) -> Row:
    return {key: value for key, value in row.items() if value not in (None, "", [], {})}


def row_numbers(data: Row, prefix: str) -> list[int]:
    """Of the rows whose keys begin so. A row past the stated count has been deleted."""
    found = {int(key[1]) for name in data if (key := re.match(rf"{prefix}(\d{{1,3}})(?!\d)", name))}
    count = cell(data.get(f"{prefix}Num"))
    return sorted(n for n in found if n <= (int(count[:4]) if count.isdecimal() else MAX_ROWS))[:MAX_ROWS]


def lettered(names: list[str]) -> list[str]:
    """翼 and 翼 as 翼A and 翼B."""
    folded = [*map(fold, names)]
    return [
        name + letters(folded[:index].count(key)) if folded.count(key) > 1 else name
        for index, (name, key) in enumerate(zip(names, folded, strict=True))
    ]


@dataclass
class Draft:
    """`data` has the keys of an encounter file. None stands for whatever the source does not say."""

    data: Row = field(default_factory=dict)
    foe: bool = False
    notes: list[Note] = field(default_factory=list)
    # The full sheet that a piece was made from.
    link: str | None = None
    # A bare chat palette, which belongs with some character.
    palette: bool = False
    mounts: list["Draft"] = field(default_factory=list)
    # Text for the sheet's `note`, by its heading.
    kept: dict[str, list[str]] = field(default_factory=dict)

    def note(self, code: str, **values: object) -> None:
        if Note(code, values) not in self.notes:
            self.notes.append(Note(code, values))

    def mention(self, code: str, name: str) -> None:
        """Adds to the `names` that the note of that code lists."""
        for at, note in enumerate(self.notes):
            if note.code == code and isinstance(names := note.values["names"], list):
                self.notes[at] = Note(code, {"names": list(dict.fromkeys([*names, name]))[:MAX_ROWS]})
                return
        self.note(code, names=[name])

    def keep(self, heading: str, text: object) -> None:
        """Keeps text that no rule applies, for the sheet's `note`."""
        if isinstance(text, str) and not is_blank(text):
            self.kept.setdefault(heading, []).append(text.strip())

    def keep_unread(self, text: str) -> None:
        self.keep("", text)
        self.mention("unread-text", text[:20])

    def sheet_data(self) -> Row:
        """`data` with the kept text as its `note`."""
        entries = (f"{heading}: {'、'.join(texts)}".removeprefix(": ") for heading, texts in self.kept.items())
        note = "\n".join(entries)
        if headings := [*filter(None, self.kept)]:
            self.note("kept-as-text", names=headings)
        if len(note) > MAX_TEXT:
            self.note("text-cut", limit=MAX_TEXT)
        return present(self.data | {"note": note[:MAX_TEXT]})

    def ask_for(self, key: str, of: Place = ()) -> None:
        """If it stays blank, the rules are not to put 0 or a figure of their own in its place."""
        if (path := ".".join((*of, key))) not in (unknown := self.data.setdefault("unknown", [])):
            unknown.append(path)

    def unreadable(self, value: object, key: str, of: Place = ()) -> None:
        self.note("unreadable", key=[*of[1:], Word(key)], text=text_of(value)[:40])
        self.ask_for(key, of)

    def number(self, value: object, key: str, of: Place = ()) -> int | None:
        if is_blank(value):
            return None
        text = cell(value)
        if (number := None if _TWO_FIGURES.fullmatch(text) else arithmetic(text)) is None:
            self.unreadable(value, key, of)
        return number

    def numbers(self, source: Mapping[str, Any], keys: Mapping[str, str], of: Place = ()) -> Row:
        """`keys` gives, for each of the sheet's, the source's."""
        return {key: self.number(source.get(theirs), key, of) for key, theirs in keys.items()}

    def hit_points(self, value: object, of: Place = ()) -> int | None:
        hp = self.number(value, "hp", of)
        if hp == 0:
            self.note("zero-hp", key=" ".join((*of[1:], "HP")))
            self.ask_for("hp", of)
        return hp or None

    def damage(self, value: object, of: Place = ()) -> str | None:
        """An editor's untouched `2d+` is no attack. `2d+2×2` is two attacks, not a product."""
        if is_blank(value) or (text := cell(value).lower()) == "2d+":
            return None
        with suppress(Mistake):
            if not re.search("[×x*/]", text) and formula(text):
                return text
        self.unreadable(value, "damage", of)
        return None
