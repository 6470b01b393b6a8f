"""Connections: any number that read, and one that writes what has queued up in a single commit."""

import asyncio
import sqlite3
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager, closing
from itertools import groupby
from operator import length_hint
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeVar

from sqlalchemy import Connection, Executable, event, text
from sqlalchemy.exc import DisconnectionError, IntegrityError, SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.store.addresses import SECONDS_FOR_A_LOCK, for_driver
from bot.store.migrating import migrate, refuse_newer_file
from rules.common.events import Mistake

T = TypeVar("T")
SECONDS_TO_RECONNECT = 5.0
# After rebuilding the file, which holds up every write, the next rebuild waits this many times as long.
_REST_AFTER_WIPING = 10

_TRANSACTION = text("SELECT pg_current_xact_id()::text")
_OUTCOME = text("SELECT pg_xact_status(CAST(CAST(:id AS text) AS xid8))")


class Change(NamedTuple):
    """Build the statement once, at import: changes that share one are sent together."""

    statement: Executable
    values: dict[str, Any]

    @property
    def size(self) -> int:
        """The length of its texts and bytes."""
        return sum(map(length_hint, self.values.values()))


class Unconfirmed(Exception):
    """The server went away during a commit, and has not come back to say whether it was made."""


_Job = tuple[Sequence[Change], "asyncio.Future[None]"]


class Database:
    def __init__(self, url: str) -> None:
        self.url, arguments = for_driver(url)
        self.path = Path(self.url.database or "") if self.url.get_backend_name() == "sqlite" else None
        shared: dict[str, Any] = {"hide_parameters": True, "connect_args": arguments}
        self._reader = create_async_engine(self.url, isolation_level="AUTOCOMMIT", **shared)
        self._writer = create_async_engine(self.url, pool_size=1, max_overflow=0, **shared)
        if self.path:
            _configure_sqlite(self._reader, self._writer)
        # The latest write failed, and not by a conflict.
        self.failing = False
        # Each erasure reads the whole database, so they take turns.
        self.erasing = asyncio.Lock()
        self._next_wipe = 0.0
        self._queue: list[_Job] = []
        self._draining: asyncio.Task[None] | None = None

    @property
    def location(self) -> str:
        if self.path:
            return str(self.path.resolve())
        return self.url.difference_update_query(["password"]).render_as_string(hide_password=True)

    async def __aenter__(self) -> Self:
        if self.path:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            refuse_newer_file(self.path)
        try:
            async with self.transaction() as connection:
                await connection.run_sync(migrate)
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        if self._draining:
            await self._draining
        await self._reader.dispose()
        await self._writer.dispose()

    def transaction(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """Opens a transaction on the whole database. Every `write` waits for it."""
        return self._writer.begin()

    async def read(self, statement: Executable, values: dict[str, Any] | None = None) -> Sequence[Sequence[Any]]:
        async def attempt() -> Sequence[Sequence[Any]]:
            async with self._reader.connect() as connection:
                return (await connection.execute(statement, values)).all()

        return await _reconnecting(attempt)

    async def write(self, changes: Sequence[Change]) -> None:
        """Returns once all of `changes` are on disk. Unless it raises Unconfirmed, it raises with none there."""
        done = asyncio.get_running_loop().create_future()
        self._queue.append((changes, done))
        if self._draining is None:
            self._draining = asyncio.create_task(self._drain())
        await done

    async def wipe_free_space(self) -> None:
        """Rebuilds a SQLite file and empties its write-ahead log, where deleted rows would otherwise linger."""
        if not self.path:
            return
        await asyncio.sleep(max(0, self._next_wipe - time.monotonic()))
        async with self._writer.connect():  # This process's writes wait for it, rather than fail as "locked".
            started = time.monotonic()
            try:
                await asyncio.to_thread(_rebuild, self.path)
            finally:
                self._next_wipe = time.monotonic() + (time.monotonic() - started) * _REST_AFTER_WIPING

    async def _drain(self) -> None:
        while self._queue:
            batch, self._queue = self._queue, []
            await self._commit(batch)
        self._draining = None

    async def _commit(self, batch: list[_Job]) -> None:
        try:
            await _reconnecting(lambda: self._send(batch))
        except Exception as error:
            if len(batch) > 1 and not isinstance(error, DisconnectionError | Unconfirmed):
                for job in batch:  # One conflict must not fail the rest.
                    await self._commit([job])
                return
            self.failing = not isinstance(error, IntegrityError)
            for done in _awaited(batch):
                done.set_exception(error)
        else:
            self.failing = False
            for done in _awaited(batch):
                done.set_result(None)

    async def _send(self, batch: list[_Job]) -> None:
        committing = None
        try:
            async with self.transaction() as connection:
                for statement, rows in _in_waves(batch):
                    await connection.execute(statement, rows)
                committing = None if self.path else await connection.scalar(_TRANSACTION)
        except Exception as error:
            if not (committing and _is_lost(error) and await self._was_committed(committing)):
                raise

    async def _was_committed(self, transaction: str) -> bool:
        """Asks whether a write whose connection was lost went through, so that none is applied twice."""
        try:
            async with asyncio.timeout(SECONDS_TO_RECONNECT):
                while (outcome := (await self.read(_OUTCOME, {"id": transaction}))[0][0]) == "in progress":  # noqa: ASYNC110
                    await asyncio.sleep(0.05)
        except (SQLAlchemyError, TimeoutError) as error:
            raise Unconfirmed from error
        return bool(outcome == "committed")


def _awaited(batch: list[_Job]) -> list["asyncio.Future[None]"]:
    """A job is written even if its caller has been cancelled."""
    return [done for _, done in batch if not done.cancelled()]


async def _reconnecting(attempt: Callable[[], Awaitable[T]]) -> T:
    """Retries through a dropped connection, or a quick restart of the server."""
    deadline, pause = None, 0.0
    while True:
        try:
            return await attempt()
        except Exception as error:
            deadline = deadline or time.monotonic() + SECONDS_TO_RECONNECT
            if not _is_lost(error):
                raise
            if time.monotonic() >= deadline:
                raise DisconnectionError from error
        await asyncio.sleep(pause)
        pause = 0.2


def _is_lost(error: Exception) -> bool:
    """Whether the connection failed (PostgreSQL's class 08), or the server is stopping or starting (57P)."""
    state = getattr(getattr(error, "orig", error), "sqlstate", None) or ""
    return (
        isinstance(error, OSError) or getattr(error, "connection_invalidated", False) or state.startswith(("08", "57P"))
    )


def _in_waves(batch: list[_Job]) -> list[tuple[Executable, list[dict[str, Any]]]]:
    """Every job's first run of one statement, then every second, so that each job keeps its own order."""
    waves: defaultdict[int, defaultdict[Executable, list[dict[str, Any]]]] = defaultdict(lambda: defaultdict(list))
    for changes, _ in batch:
        for index, (statement, run) in enumerate(groupby(changes, lambda change: change.statement)):
            waves[index][statement] += [change.values for change in run]
    return [group for wave in waves.values() for group in wave.items()]


def _rebuild(path: Path) -> None:
    try:
        with closing(sqlite3.connect(path, timeout=SECONDS_FOR_A_LOCK, isolation_level=None)) as connection:
            connection.execute("VACUUM")
            blocked, *_ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    except sqlite3.Error as error:
        raise Mistake("not-wiped") from error
    if blocked:
        raise Mistake("not-wiped")


def _configure_sqlite(reader: AsyncEngine, writer: AsyncEngine) -> None:
    @event.listens_for(reader.sync_engine, "connect")
    def frugal(connection: Any, _: object) -> None:
        # Each commit empties every reader's cache, so the default of 2 MB each would be wasted.
        with closing(connection.cursor()) as cursor:
            cursor.execute("PRAGMA cache_size=-200")

    @event.listens_for(writer.sync_engine, "connect")
    def durable(connection: Any, _: object) -> None:
        connection.isolation_level = None
        cursor = connection.cursor()
        _switch_to_wal(cursor)
        cursor.execute("PRAGMA synchronous=FULL")
        cursor.close()

    @event.listens_for(writer.sync_engine, "begin")
    def lock_at_once(connection: Connection) -> None:
        # A deferred BEGIN that later needs the write lock fails as "locked" instead of waiting.
        connection.exec_driver_sql("BEGIN IMMEDIATE")


def _switch_to_wal(cursor: Any) -> None:
    """Switches the file to WAL, retrying: SQLite fails one of two processes that do so together."""
    for tries_left in reversed(range(20)):
        try:
            cursor.execute("PRAGMA journal_mode=WAL")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or not tries_left:
                raise
            time.sleep(0.01)
        else:
            return
