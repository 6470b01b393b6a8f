"""Telling how a list of abilities is written, and reading it."""

import re
from itertools import islice

from rules.common.events import Mistake
from rules.importers.abilities import spreadsheets, ytsheet_arts
from rules.importers.formats import decoded, json_table
from rules.swordworld.notation.entries import entries
from rules.swordworld.notation.reader import Reading, read_entry

__all__ = ["MAX_ABILITIES", "Reading", "read_list"]

MAX_ABILITIES = 2000


def read_list(name: str, content: bytes, *, fetched: bool = False) -> list[Reading]:
    """Every ability in a file or a paste. `fetched` says that it came from a sheet's address."""
    texts = _in_the_notation(name, decoded(name, content), fetched=fetched)
    # Counting them is far quicker than reading them.
    found = list(islice((entry for text in texts for entry in entries(text)), MAX_ABILITIES + 1))
    _require_few(len(found))
    return [read_entry(entry) for entry in found]


def _in_the_notation(name: str, text: str, *, fetched: bool) -> list[str]:
    if re.match(r'\s*\{\s*["“}]', text):
        return ytsheet_arts.read(json_table(name, text), name, fetched=fetched)
    if fetched:
        raise Mistake("sheet-not-found")
    if re.match(r"\s*(<!doctype html|<html)", text, re.IGNORECASE):
        raise Mistake("web-page", name=name)
    rows = spreadsheets.read(name, text)
    _require_few(len(rows or ()))
    return [text] if rows is None else rows


def _require_few(count: int) -> None:
    if count > MAX_ABILITIES:
        raise Mistake("library-too-many", limit=f"{MAX_ABILITIES:,}")
