"""Erasing a user or a server from the whole database, while any number of processes go on using it."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from sqlalchemy import ColumnElement, Table, delete, func, literal, select, tuple_, update
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from bot.calls import ERASED
from bot.runtime import give_way
from bot.store import schema
from bot.store.archives import Row
from bot.store.database import Change, Database
from bot.store.documents import DocumentKind, delete_owned, server_owner, table_owner
from bot.store.maintenance.redaction import Redaction
from bot.store.schema import archives, documents, revisions
from bot.store.tables import SERVER, Record, Tables, append

SECONDS_BETWEEN_LOOKS = 1.0
_ROWS_AT_ONCE = 100
# Changes with each erasure, which is how running processes learn that their caches are out of date.
LATEST_ERASURE = DocumentKind("erasure", str)
_SERVER = schema.tables.c.settings[SERVER].as_string()

# Gives the row as it is to be, or None to delete it.
Rewrite = Callable[[Row], Row | None]


class KnownServer(NamedTuple):
    tables: int
    # When a combat there last changed, in seconds since 1970.
    last_played: int | None


async def erase_user(database: Database, redaction: Redaction, rewrite_document: Rewrite) -> bool:
    """Erases a user, and says whether anything named them. Running it again finishes one cut short."""
    async with database.erasing:
        found = await _rewrite_combats(database, redaction)
        for table in found:
            await _finish_table(database, redaction, table)
        # Last, since a combat that ends meanwhile writes its players' wounds and spells.
        while owners := await _rewrite(database, documents, rewrite_document):
            found |= owners
        await _announce(database)
        await database.wipe_free_space()
    return bool(found)


async def erase_server(database: Database, server: str) -> bool:
    """Deletes its settings and random tables, and all that its tables hold. Says whether there was any."""
    tables = [row[0] for row in await database.read(select(schema.tables.c.id).where(server == _SERVER))]
    owner = server_owner(server)
    found = bool(tables or await database.read(select(documents.c.key).where(documents.c.owner == owner).limit(1)))
    # Twice, since a running bot can save a table from its cache until it hears of the first time.
    for _ in range(2):
        for table in tables:
            await database.write(_deletion(table))
        await database.write([delete_owned(owner)])
        await _announce(database)
        await until_caches_follow()
    await database.wipe_free_space()
    return found


async def known_servers(database: Database) -> dict[str, KnownServer]:
    """Every server of which something is stored."""
    owners = select(documents.c.owner).where(documents.c.owner.startswith(server_owner(""))).distinct()
    known = {owner.partition(":")[2]: KnownServer(0, None) for (owner,) in await database.read(owners)}
    latest = select(func.max(revisions.c.created)).where(revisions.c.table_id == schema.tables.c.id).scalar_subquery()
    for server, played in await database.read(select(_SERVER, latest).where(_SERVER.is_not(None))):
        count, last = known.get(server, (0, None))
        known[server] = KnownServer(count + 1, max(last or 0, played or 0) or None)
    return known


async def unattributed_tables(database: Database) -> list[str]:
    """Discord's channels that have not been used since Ransen began to record each table's server."""
    found = await database.read(select(schema.tables.c.id).where(_SERVER.is_(None)))
    return [table for (table,) in found if table.isdecimal()]


async def follow_erasures(database: Database, tables: Tables) -> None:
    """Empties this process's caches whenever any process has erased something."""
    seen = None
    while True:
        with suppress(SQLAlchemyError):  # Commands and the health check report a database that is down.
            if (latest := await LATEST_ERASURE.get(database, "bot", "")) != seen:
                tables.forget_all()
                seen = latest
        await asyncio.sleep(SECONDS_BETWEEN_LOOKS)


async def until_caches_follow() -> None:
    await asyncio.sleep(2 * SECONDS_BETWEEN_LOOKS)


async def _announce(database: Database) -> None:
    await database.write([LATEST_ERASURE.put("bot", "", secrets.token_hex(8))])


def _deletion(table: str) -> list[Change]:
    columns = (revisions.c.table_id, archives.c.table_id, schema.tables.c.id)
    return [*(Change(delete(one.table).where(one == table), {}) for one in columns), delete_owned(table_owner(table))]


async def _finish_table(database: Database, redaction: Redaction, table: str) -> None:
    """Erases the user from a table, with a silent revision so that any command under way starts again."""
    tables, first = Tables(database, 0), 0
    while head := (await tables.load(table)).head:
        if await _rewrite_combats(database, redaction, table, first):
            first = head.number
            continue
        record = Record(ERASED, None, "erase", "", "", None, await tables.played(table, head.number))
        with suppress(IntegrityError):
            await database.write([append(table, head._replace(number=head.number + 1), record)])
            return


async def _rewrite_combats(
    database: Database, redaction: Redaction, table: str | None = None, first: int = 0
) -> set[str]:
    """Rewrites every table's revisions, or one table's from `first` on."""
    changed: set[str] = set()
    # In this order, a revision that is folded meanwhile is met in one or the other.
    for rows, number, redact in ((revisions, "number", redaction.revision), (archives, "last", redaction.archive)):
        within = [rows.c.table_id == table, rows.c[number] >= first] if table else []
        changed |= await _rewrite(database, rows, partial(redact, blank_damaged=bool(table)), *within)
    return changed


async def _rewrite(database: Database, rows: Table, rewrite: Rewrite, *within: ColumnElement[bool]) -> set[str]:
    """Rewrites the rows that have not changed meanwhile. Returns the tables or owners of all that needed it."""
    key = rows.primary_key.columns
    query = select(rows).where(*within).order_by(*key).limit(_ROWS_AT_ONCE)
    changed: set[str] = set()
    next_page = query
    while found := await database.read(next_page):
        page = [dict(zip(rows.c.keys(), row, strict=True)) for row in found]
        if differing := await asyncio.to_thread(_differing, rows, page, rewrite):
            await database.write([change for _, change in differing])
            changed.update(old[key[0].name] for old, _ in differing)
        next_page = query.where(tuple_(*key) > tuple_(*(literal(page[-1][column.name]) for column in key)))
    return changed


def _differing(rows: Table, page: list[Row], rewrite: Rewrite) -> list[tuple[Row, Change]]:
    """The page's rows that need rewriting, each with the change that does so unless it has changed meanwhile."""
    differing = []
    for row in page:
        give_way()
        if (new := rewrite(row)) != row:
            statement = delete(rows) if new is None else update(rows).values(new)
            unchanged = (rows.c[name] == value for name, value in row.items())
            differing.append((row, Change(statement.where(*unchanged), {})))
    return differing
