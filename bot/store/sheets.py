"""A user's sheets, each under its name."""

from typing import Any

import msgspec
from msgspec import Struct

from bot.store.database import Change, Database
from bot.store.documents import Shelf
from rules.games import GAMES
from rules.names import fold
from rules.sheet import Sheet


class StoredSheet(Struct):
    ruleset: str
    sheet: Sheet
    # A monster of the bestiary, which is never taken for its owner's character.
    foe: bool = False
    # The sheet as its source last gave it. Whatever differs from this, the user added.
    imported: dict[str, Any] | None = None
    url: str | None = None


class _Document(StoredSheet):
    """As it is read, before its game says what a sheet is."""

    sheet: Any


_CHARACTERS, _BESTIARY = Shelf("sheet", _Document), Shelf("monster", _Document)


def _typed(document: _Document) -> StoredSheet:
    sheet = msgspec.convert(document.sheet, GAMES[document.ruleset].sheet)
    return StoredSheet(document.ruleset, sheet, document.foe, document.imported, document.url)


def _key(stored: StoredSheet) -> str:
    return f"{stored.ruleset}/{fold(stored.sheet.name)}"


async def latest_sheet(database: Database, owner: str, ruleset: str | None = None) -> StoredSheet | None:
    """The character that its owner last saved or joined with."""
    for key in await _CHARACTERS.keys(database, owner):
        if ruleset in (None, key.partition("/")[0]) and (document := await _CHARACTERS.get(database, owner, key)):
            return _typed(document)
    return None


def put_sheet(owner: str, stored: StoredSheet) -> Change:
    shelf = _BESTIARY if stored.foe else _CHARACTERS
    return shelf.put(owner, _key(stored), _Document(*msgspec.structs.astuple(stored)))
