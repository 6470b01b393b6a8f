"""A finished fight's revisions and the party's before it, folded together.

One snapshot is much like the next, so the whole packs very small.
Only interaction ids are dropped, so the log, the replay and undo read a folded fight as they read any other.
"""

import asyncio
import lzma
from contextlib import suppress
from typing import Any

import msgspec
from sqlalchemy import bindparam, delete, exists, func, insert, select, text
from sqlalchemy.exc import IntegrityError

from bot.store.database import Database
from bot.store.schema import ENDING, ONLY_IN_COMBATS, archives, revisions
from bot.store.snapshots import Damaged, compress, decompress

Row = dict[str, Any]
# These bound the memory and time that one archive takes to make and to open.
REVISIONS_EACH = 200
BYTES_EACH = 16_000_000

_before = revisions.alias()
_ENDS = select(revisions.c.table_id, revisions.c.combat, revisions.c.number).where(
    text(f"revisions.{ENDING}"),
    revisions.c.created < bindparam("until"),
    exists().where(_before.c.table_id == revisions.c.table_id, _before.c.number == revisions.c.number - 1),
)
_EARLIER = (revisions.c.table_id == bindparam("table")) & (revisions.c.number < bindparam("combat"))
_COMBATS = select(revisions.c.combat).where(revisions.c.table_id == bindparam("table"), ONLY_IN_COMBATS).correlate(None)
_LAST_IN_A_COMBAT = select(func.max(revisions.c.number)).where(_EARLIER, revisions.c.combat.in_(_COMBATS))
_SPAN = (revisions.c.table_id == bindparam("table")) & revisions.c.number.between(bindparam("first"), bindparam("last"))
_KEPT = [column for column in revisions.c if column.name not in ("table_id", "interaction")]
_ROWS = select(*_KEPT).where(_SPAN).order_by(revisions.c.number).limit(REVISIONS_EACH)
_DROP = delete(revisions).where(_SPAN)
_ADD = insert(archives)
_BODIES = select(archives.c.body).where(
    archives.c.table_id == bindparam("table"),
    archives.c.last >= bindparam("since"),
    archives.c.first <= bindparam("until"),
)


async def fold_finished(database: Database, until: float) -> int:
    """Folds the fights that ended before then, and says how many. Each keeps its last revision, as a table needs."""
    ends = await database.read(_ENDS, {"until": int(until)})
    for table, combat, end in ends:
        first = ((await database.read(_LAST_IN_A_COMBAT, {"table": table, "combat": combat}))[0][0] or 0) + 1
        with suppress(IntegrityError):  # Another process is folding it.
            while found := await database.read(_ROWS, {"table": table, "first": first, "last": end - 1}):
                rows = [{str(column.name): value for column, value in zip(_KEPT, row, strict=True)} for row in found]
                body, last = await asyncio.to_thread(_fold, rows)
                archive, span = {"table_id": table, "body": body}, {"first": rows[0]["number"], "last": last}
                async with database.transaction() as connection:
                    # An erasure may have rewritten them meanwhile, and must not be undone.
                    now = (await connection.execute(_ROWS.with_for_update(), {"table": table} | span)).all()
                    if now == [row for row, named in zip(found, rows, strict=True) if named["number"] <= last]:
                        await connection.execute(_ADD, archive | span)
                        await connection.execute(_DROP, {"table": table} | span)
    return len(ends)


async def folded(database: Database, table: str, first: int, last: int) -> list[Row]:
    """Those of the revisions from `first` to `last` that have been folded, each by its columns."""
    bodies = await database.read(_BODIES, {"table": table, "since": first, "until": last})
    return [row for (body,) in bodies for row in await asyncio.to_thread(_unfold, body, first, last)]


def _fold(rows: list[Row]) -> tuple[bytes, int]:
    """An archive of as many of the first rows as fit, and the number of its last."""
    taken: list[Row] = []
    size = 0
    for row in rows:
        taken.append(row | {"snapshot": _inflated(row)})
        if (size := size + len(taken[-1]["snapshot"])) > BYTES_EACH:
            break
    return pack_archive(taken), taken[-1]["number"]


def _inflated(row: Row) -> bytes:
    try:
        return decompress(row["snapshot"])
    except Damaged:
        return b""  # It reads as damaged still.


def pack_archive(rows: list[Row]) -> bytes:
    return lzma.compress(msgspec.msgpack.encode(rows), preset=2)


def unpack_archive(body: bytes) -> list[Row]:
    """Its revisions, each with its snapshot as plain JSON."""
    try:
        return msgspec.msgpack.decode(lzma.decompress(body), type=list[Row])
    except lzma.LZMAError:
        raise Damaged from None


def _unfold(body: bytes, first: int, last: int) -> list[Row]:
    rows = unpack_archive(body)
    return [row | {"snapshot": compress(row["snapshot"])} for row in rows if first <= row["number"] <= last]
