"""Connections: any number that read, and one that writes what has queued up in a single commit."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self

from sqlalchemy import URL, Connection, Executable, event, inspect, make_url, text
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from bot.store.schema import MIGRATION
from rules.events import Mistake

_DRIVERS = {"sqlite": "sqlite+aiosqlite", "postgresql": "postgresql+asyncpg", "postgres": "postgresql+asyncpg"}


class Change(NamedTuple):
    """Build the statement once, at import: changes that share one are sent together."""

    statement: Executable
    values: dict[str, Any]


_Job = tuple[Sequence[Change], "asyncio.Future[None]"]


class Database:
    def __init__(self, url: str) -> None:
        plain = make_url(url)
        self.url: URL = plain.set(drivername=_DRIVERS.get(plain.drivername, plain.drivername))
        self.path = Path(self.url.database or "").expanduser() if self.url.get_backend_name() == "sqlite" else None
        if self.path:
            self.url = self.url.set(database=str(self.path))
        self._reader = create_async_engine(self.url, isolation_level="AUTOCOMMIT", hide_parameters=True)
        self._writer = create_async_engine(self.url, pool_size=1, max_overflow=0, hide_parameters=True)
        if self.path:
            _configure_sqlite(self._writer)
        self._queue: list[_Job] = []
        self._draining: asyncio.Task[None] | None = None

    @property
    def location(self) -> str:
        return str(self.path.resolve()) if self.path else self.url.render_as_string(hide_password=True)

    async def __aenter__(self) -> Self:
        if self.path:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        try:
            async with self._writer.begin() as connection:
                await connection.run_sync(_migrate)
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        if self._draining:
            await self._draining
        await self._reader.dispose()
        await self._writer.dispose()

    async def read(self, statement: Executable, values: dict[str, Any] | None = None) -> Sequence[Sequence[Any]]:
        async with self._reader.connect() as connection:
            return (await connection.execute(statement, values)).all()

    async def write(self, changes: Sequence[Change]) -> None:
        """Returns once all of `changes` are on disk, or raises with none of them there."""
        done = asyncio.get_running_loop().create_future()
        self._queue.append((changes, done))
        if self._draining is None:
            self._draining = asyncio.create_task(self._drain())
        await asyncio.shield(done)

    async def _drain(self) -> None:
        while self._queue:
            batch, self._queue = self._queue, []
            await self._commit(batch)
        self._draining = None

    async def _commit(self, batch: list[_Job]) -> None:
        try:
            async with self._writer.begin() as connection:
                for statement, rows in _in_waves(batch):
                    await connection.execute(statement, rows)
        except Exception as error:
            if len(batch) == 1:
                batch[0][1].set_exception(error)
            else:  # One conflict must not fail the rest.
                for job in batch:
                    await self._commit([job])
        else:
            for _, done in batch:
                done.set_result(None)


def _in_waves(batch: list[_Job]) -> list[tuple[Executable, list[dict[str, Any]]]]:
    """Every job's first change, then every second, so that each job keeps its own order."""
    waves: defaultdict[int, defaultdict[Executable, list[dict[str, Any]]]] = defaultdict(lambda: defaultdict(list))
    for changes, _ in batch:
        for index, (statement, values) in enumerate(changes):
            waves[index][statement].append(values)
    return [group for wave in waves.values() for group in wave.items()]


def _configure_sqlite(writer: AsyncEngine) -> None:
    @event.listens_for(writer.sync_engine, "connect")
    def durable(connection: Any, _: object) -> None:
        connection.isolation_level = None
        cursor = connection.cursor()
        cursor.execute("PRAGMA journal_mode=WAL")
        cursor.execute("PRAGMA synchronous=FULL")
        cursor.close()

    @event.listens_for(writer.sync_engine, "begin")
    def lock_at_once(connection: Connection) -> None:
        # A deferred BEGIN that later needs the write lock fails as "locked" instead of waiting.
        connection.exec_driver_sql("BEGIN IMMEDIATE")


def _migrate(connection: Connection) -> None:
    if inspect(connection).has_table("alembic_version"):
        reached = connection.scalar(text("SELECT version_num FROM alembic_version")) or ""
        if reached > MIGRATION:
            raise Mistake("newer-database")
        if reached == MIGRATION:
            return
    # Importing Alembic would be a quarter of every start.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "migrations:.")
    command.upgrade(config, "head")
