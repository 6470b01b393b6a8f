"""Telling a file's format by what is in it, and making checked sheets of it."""

import json
import re
import unicodedata
import zipfile
import zlib
from io import BytesIO
from pathlib import PurePosixPath
from typing import Any, NamedTuple

import tomli_w

from rules.common.events import Mistake
from rules.encounter import Encounter, encounter_data, read_encounter, read_sheet, require_game
from rules.engine.sheet import MAX_COMBATANTS
from rules.engine.state import Side
from rules.files.encodings import decode_text
from rules.files.toml import as_strict_toml, read_toml
from rules.games import DEFAULT_GAME, GAMES
from rules.importers import hokanjo, pieces
from rules.importers.draft import MAX_CELL, Draft, Note, lettered, name_of
from rules.importers.palette import Palette, set_rolls
from rules.importers.stat_blocks import reading as stat_blocks
from rules.importers.ytsheet import data as ytsheet
from rules.importers.ytsheet import text as ytsheet_text

MAX_TEXT_BYTES = 1_000_000
# A room's zip holds its pictures too, which are never unpacked.
MAX_ZIP_BYTES = 10_000_000
MAX_UNPACKED_BYTES = 2_000_000
MAX_ZIP_FILES = 5000

# Accents, among other signs. Normalising a run of them takes time that grows with its square.
_MARKS = re.compile(r"(?:[^\w\s\x00-\x7f]|[ﾞﾟ])++")
# The end of a file's name in ゆとシート's zip.
_PALETTE = "チャットパレット.txt"
# A room's chat log, of any length, and what macOS adds to a zip.
_NO_PIECES = re.compile(r"(?:fly_)?chat\.xml|\._", re.IGNORECASE)
_LIKE_TOML = re.compile(r'^[ \t]*(\[\[|"?(ruleset|name|名前|ルール)"?[ \t]*=)', re.MULTILINE)


class Source(NamedTuple):
    """What a file held."""

    encounter: Encounter
    # For a file of another tool, one for each sheet.
    drafts: list[Draft]
    url: str | None = None

    def notes(self) -> list[tuple[str, Note]]:
        named = zip(self.encounter.sheets, self.drafts, strict=False)
        return [(sheet.name, note) for (_, sheet), draft in named for note in draft.notes if self._applies(note)]

    def _applies(self, note: Note) -> bool:
        return note.values.get("written_for") != self.encounter.game.name


def read_source(name: str, content: bytes, ruleset: str | None = None, url: str | None = None) -> Source:
    """`ruleset` is the game that is wanted. `url` is where it was fetched from, if it was."""
    if content.startswith(b"PK\x03\x04"):
        found: list[Draft] | dict[str, Any] = _read_zip(name, content)
    elif len(content) > MAX_TEXT_BYTES:
        raise Mistake("file-too-large", name=name, limit=MAX_TEXT_BYTES // 1000)
    else:
        found = _read_text(name, decoded(name, content), fetched=bool(url))
    if isinstance(found, dict):
        return Source(read_encounter(found, ruleset), [], url)
    require_game(DEFAULT_GAME, ruleset)
    return source_of(name, found, url)


def source_of(name: str, found: list[Draft], url: str | None = None) -> Source:
    if not found:
        raise Mistake("no-sheets-in-file", name=name)
    if len(found) > MAX_COMBATANTS:
        raise Mistake("too-many-combatants", limit=MAX_COMBATANTS)
    names = lettered([draft.data.get("name") or name_of(PurePosixPath(name).stem) or "?" for draft in found])
    sides: list[Side] = ["foes" if draft.foe else "party" for draft in found]
    for draft in found:
        # Typed sheets leave out a defence of 0, but these tools write it.
        if not draft.data.get("parts"):
            draft.ask_for("defence")
    sheets = [
        read_sheet(GAMES[DEFAULT_GAME], draft.sheet_data() | {"name": own})
        for draft, own in zip(found, names, strict=True)
    ]
    return Source(
        Encounter(GAMES[DEFAULT_GAME], GAMES[DEFAULT_GAME].scene(), list(zip(sides, sheets, strict=True))), found, url
    )


def as_toml(encounter: Encounter) -> bytes:
    return tomli_w.dumps(encounter_data(encounter)).encode()


def decoded(name: str, content: bytes) -> str:
    """The text of a file or a paste, tidied."""
    text = decode_text(name, content)
    if any(len(run[0]) > MAX_CELL for run in _MARKS.finditer(text)):
        raise Mistake("too-many-marks", name=name, limit=MAX_CELL)
    # Pasted text may come in a code block, and macOS parts voiced kana from their marks.
    text = "\n".join(unicodedata.normalize("NFC", text).splitlines()).rstrip()
    return (
        re.sub(r"\A\s*```(?:[a-z]+$)?|```\Z", "", text, flags=re.MULTILINE) if text.lstrip().startswith("```") else text
    )


def _read_text(name: str, whole: str, *, fetched: bool) -> list[Draft] | dict[str, Any]:
    """Drafts, or the tables of one of Ransen's own files. `whole` keeps the lines' numbers."""
    text = whole.strip()
    if re.match(r"<!doctype html|<html", text, re.IGNORECASE) or (fetched and text in ("", "[]", "{}", "null")):
        raise Mistake("sheet-not-found") if fetched else Mistake("web-page", name=name)
    if not text:
        raise Mistake("no-sheets-in-file", name=name)
    if re.match(r'\{\s*["“}]', text):
        return _read_json(name, text, fetched=fetched)
    if fetched:
        raise Mistake("sheet-not-found")
    if text.startswith("<"):
        return pieces.read_udonarium(name, text)
    if tables := _read_toml(name, whole):
        return tables
    if ytsheet_text.is_ytsheet_text(text):
        return [ytsheet_text.read(text)]
    if "■能力値■" in text:
        raise Mistake("hokanjo-text")
    if stat_blocks.is_stat_block(text):
        return stat_blocks.read(text)
    if draft := pieces.read_palette(text):
        return [draft]
    raise Mistake("unknown-format", name=name)


def json_table(name: str, text: str) -> dict[str, Any]:
    try:
        data = json.loads(text, strict=False)
        # Half an emoji, as a tool that cuts text short can leave, could be neither kept nor shown.
        data = json.loads(json.dumps(data, ensure_ascii=False).encode(errors="ignore")) if "\\u" in text else data
    except json.JSONDecodeError as error:
        raise Mistake("bad-json", name=name, line=error.lineno, column=error.colno) from None
    except (ValueError, RecursionError):
        raise Mistake("unknown-format", name=name) from None
    return data if isinstance(data, dict) else {}


def _read_json(name: str, text: str, *, fetched: bool) -> list[Draft]:
    data = json_table(name, text)
    if pieces.is_ccfolia(data):
        return [pieces.read_ccfolia(data)]
    if hokanjo.is_hokanjo(data):
        return [hokanjo.read(data)]
    if ytsheet.is_ytsheet(data):
        return [ytsheet.read(data, fetched=fetched)]
    raise Mistake("unknown-format", name=name)


def _read_toml(name: str, text: str) -> dict[str, Any] | None:
    strict = as_strict_toml(text)
    try:
        return read_toml(name, strict + "\n")
    except ValueError as error:
        if _LIKE_TOML.search(strict):
            lines = text.split("\n")
            place = re.search(r"at line (\d+)", str(error))
            number = min(int(place[1]), len(lines)) if place else len(lines)
            problem = str(error).partition(" (at ")[0][:100]
            raise Mistake("bad-toml", name=name, line=number, text=lines[number - 1][:100], problem=problem) from None
    return None


def _read_zip(name: str, content: bytes) -> list[Draft]:
    """ゆとシート's own zip has its JSON, which says more than a piece does, and its palette."""
    drafts: list[Draft] = []
    entries = _unpacked(name, content)
    for entry, data in entries:
        if entry.lower().endswith(".json") and re.search('"(result|kind|game)"', text := decoded(entry, data)):
            drafts += _read_json(entry, text, fetched=False)
    palettes = [decoded(entry, data) for entry, data in entries if entry.lower().endswith(_PALETTE)]
    if len(drafts) == len(palettes) == 1:
        set_rolls(drafts[0], Palette(palettes[0], {}))
    if drafts:
        return drafts
    for entry, data in entries:
        if entry.lower().endswith(".xml"):
            drafts += pieces.read_udonarium(entry, decoded(entry, data).strip())
    return drafts


def _unpacked(name: str, content: bytes) -> list[tuple[str, bytes]]:
    if content.count(b"PK\x01\x02") > MAX_ZIP_FILES:
        raise Mistake("too-many-files", name=name, limit=MAX_ZIP_FILES)
    try:
        with zipfile.ZipFile(BytesIO(content)) as archive:
            wanted = [one for one in archive.infolist() if one.filename.lower().endswith((".xml", ".json", _PALETTE))]
            wanted = [one for one in wanted if not _NO_PIECES.match(PurePosixPath(one.filename).name)]
            size = sum(max(one.file_size, one.compress_size) for one in wanted)
            if size > MAX_UNPACKED_BYTES or len(wanted) > MAX_COMBATANTS:
                raise Mistake("file-too-large", name=name, limit=MAX_UNPACKED_BYTES // 1000)
            # Only deflate is unpacked a piece at a time, so that an entry that lies about its size does no harm.
            if any(one.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for one in wanted):
                raise Mistake("bad-zip", name=name)
            return [(one.filename, archive.open(one).read(one.file_size)) for one in wanted]
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise Mistake("bad-zip", name=name) from None
