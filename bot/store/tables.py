"""A table's settings and its revisions."""

import time
from collections import OrderedDict
from typing import Any, NamedTuple

from sqlalchemy import bindparam, case, delete, func, insert, select

from bot.store import snapshots
from bot.store.archives import folded
from bot.store.database import Change, Database
from bot.store.libraries import Libraries
from bot.store.open_states import KEPT_BYTES, OpenStates
from bot.store.schema import ONLY_IN_COMBATS, revisions, tables
from bot.store.servers import Servers
from rules.games import SharedState

# Among a table's settings: the server that it is in.
SERVER = "server"


class Revision(NamedTuple):
    """One state of a combat. `undo` and `redo` are the revisions that those commands would bring back."""

    number: int
    combat: int
    undo: int | None
    redo: int | None
    ruleset: str
    format: int
    snapshot: bytes

    def open(self) -> SharedState:
        """A fresh copy of the combat."""
        return snapshots.unpack(self.ruleset, self.format, self.snapshot)


class Record(NamedTuple):
    """What made a revision, and what was said of it."""

    user_id: str
    interaction: str | None
    command: str
    dice: str
    players_text: str
    gm_text: str | None
    played: str | None = None


class Links(NamedTuple):
    number: int
    undo: int | None
    redo: int | None


class CombatEntry(NamedTuple):
    """One combat: its last revision, and when that was made."""

    last: int
    created: int


class Table(NamedTuple):
    id: str
    settings: dict[str, str]
    head: Revision | None
    # How many times the cache had been emptied when it was read.
    generation: int = 0

    @property
    def combat(self) -> int:
        """The first revision of the latest combat, or 0."""
        return self.head.combat if self.head else 0

    @property
    def revision(self) -> int:
        return self.head.number if self.head else 0


_OF_TABLE = revisions.c.table_id == bindparam("table")
_STATE = select(*(revisions.c[name] for name in Revision._fields)).where(_OF_TABLE)
_HEAD = _STATE.order_by(revisions.c.number.desc()).limit(1)
_NUMBERED = _STATE.where(revisions.c.number == bindparam("number"))
_SINCE = select().where(_OF_TABLE, revisions.c.number >= bindparam("first")).order_by(revisions.c.number)
# Read a page at a time, or a long fight would hold up the event loop.
_PAGE = 500
_HIGHEST_NUMBER = 2**31 - 1
_SPAN = _SINCE.where(revisions.c.number <= bindparam("last")).limit(_PAGE)
_HISTORY = _SPAN.add_columns(*(revisions.c[name] for name in (*Revision._fields, *Record._fields)))
# Folding leaves every combat its last revision.
_COMBATS = (
    select(func.max(revisions.c.number), func.max(revisions.c.created))
    .where(_OF_TABLE)
    .group_by(revisions.c.combat)
    .having(func.count(case((ONLY_IN_COMBATS, 1))) > 0)
    .order_by(revisions.c.combat)
)
_LINKS = _SINCE.add_columns(*(revisions.c[name] for name in Links._fields))
_BULKY = [func.coalesce(func.length(revisions.c[name]), 0) for name in ("players_text", "gm_text", "played", "dice")]
_SIZE = _SINCE.add_columns(func.sum(sum(_BULKY, func.length(revisions.c.snapshot)))).order_by(None)
_PLAYED = select(revisions.c.played).where(_OF_TABLE, revisions.c.number == bindparam("number"))
_TOLD = _NUMBERED.with_only_columns(revisions.c.gm_text, revisions.c.players_text)
_APPLIED = select(revisions.c.number).where(revisions.c.interaction == bindparam("interaction"))
_APPEND = insert(revisions)
_COLUMNS = ("table_id", "created", *Revision._fields, *Record._fields)
_SETTINGS = select(tables.c.settings).where(tables.c.id == bindparam("table"))
_CLEAR_SETTINGS = delete(tables).where(tables.c.id == bindparam("table"))
_PUT_SETTINGS = insert(tables)


class Tables:
    """Remembers the `capacity` latest tables. That is sound while a table is served by one process, as a shard's is."""

    def __init__(self, database: Database, capacity: int) -> None:
        self._database = database
        self._capacity = capacity
        self.servers = Servers(database, capacity)
        self.libraries = Libraries(database, shared=not capacity)
        self.open_states = OpenStates(KEPT_BYTES if capacity else 0)
        self._recent: OrderedDict[str, Table] = OrderedDict()
        self._generation = 0

    async def load(self, table_id: str) -> Table:
        if table := self._recent.get(table_id):
            return table
        generation = self._generation
        settings = await self._database.read(_SETTINGS, {"table": table_id})
        head = await self._database.read(_HEAD, {"table": table_id})
        return Table(table_id, settings[0][0] if settings else {}, Revision(*head[0]) if head else None, generation)

    def remember(self, table: Table) -> None:
        """Caches the table. Hold its lock, or an older state could replace a newer."""
        if table.generation != self._generation:
            self.forget(table.id)
            return
        self._recent[table.id] = table
        self._recent.move_to_end(table.id)
        if len(self._recent) > self._capacity:
            self._recent.popitem(last=False)

    def forget(self, table_id: str) -> None:
        self._recent.pop(table_id, None)

    def forget_all(self) -> None:
        """Empties the cache, and keeps out of it whatever commands under way have read."""
        self._generation += 1
        self._recent.clear()
        self.servers.forget_all()
        self.libraries.forget_all()
        self.open_states.forget_all()

    async def revision(self, table_id: str, number: int) -> Revision | None:
        rows = await self._database.read(_NUMBERED, {"table": table_id, "number": number})
        if rows:
            return Revision(*rows[0])
        return next((revision for revision, _ in await self._folded(table_id, number, number)), None)

    async def combats(self, table_id: str) -> list[CombatEntry]:
        """The table's combats, oldest first."""
        return [CombatEntry(*row) for row in await self._database.read(_COMBATS, {"table": table_id})]

    async def history(self, table_id: str, first: int, last: int = _HIGHEST_NUMBER) -> list[tuple[Revision, Record]]:
        split = len(Revision._fields)
        found: dict[int, tuple[Revision, Record]] = {}
        start = first
        while rows := await self._database.read(_HISTORY, {"table": table_id, "first": start, "last": last}):
            start = rows[-1][0] + 1
            found |= {row[0]: (Revision(*row[:split]), Record(*row[split:])) for row in rows}
        if found and len(found) <= (last := max(found)) - first:
            found |= {entry[0].number: entry for entry in await self._folded(table_id, first, last)}
        return [found[number] for number in sorted(found)]

    async def links(self, table_id: str, first: int) -> list[Links]:
        """The undo and redo links of the revisions from `first` on that have not been folded."""
        return [Links(*row) for row in await self._database.read(_LINKS, {"table": table_id, "first": first})]

    async def size(self, table_id: str, first: int) -> int:
        """The total size of the revisions from `first` on that have not been folded."""
        return int((await self._database.read(_SIZE, {"table": table_id, "first": first}))[0][0] or 0)

    async def played(self, table_id: str, number: int) -> str | None:
        rows = await self._database.read(_PLAYED, {"table": table_id, "number": number})
        found = [row[0] for row in rows] or [
            record.played for _, record in await self._folded(table_id, number, number)
        ]
        return found[0] if found else None

    async def told(self, table_id: str, number: int, *, to_gm: bool) -> str:
        """What was said of a revision, to the players or to the GM."""
        rows = await self._database.read(_TOLD, {"table": table_id, "number": number})
        found = [*map(tuple, rows)] or [
            (record.gm_text, record.players_text) for _, record in await self._folded(table_id, number, number)
        ]
        gm_text, players_text = found[0] if found else (None, "")
        return str((to_gm and gm_text) or players_text)

    async def applied(self, interaction: str) -> bool:
        return bool(await self._database.read(_APPLIED, {"interaction": interaction}))

    async def _folded(self, table_id: str, first: int, last: int) -> list[tuple[Revision, Record]]:
        rows: list[Any] = await folded(self._database, table_id, first, last)
        return [(Revision(*map(row.get, Revision._fields)), Record(*map(row.get, Record._fields))) for row in rows]


def append(table_id: str, revision: Revision, record: Record) -> Change:
    # A file can bring in a null character, which PostgreSQL's text cannot hold.
    values: dict[str, Any] = dict(zip(_COLUMNS, (table_id, int(time.time()), *revision, *record), strict=True))
    for name in ("user_id", "players_text", "gm_text"):
        values[name] = values[name] and values[name].replace("\0", "")
    return Change(_APPEND, values)


def put_settings(table_id: str, settings: dict[str, str]) -> list[Change]:
    return [Change(_CLEAR_SETTINGS, {"table": table_id}), Change(_PUT_SETTINGS, {"id": table_id, "settings": settings})]
