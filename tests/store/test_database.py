import asyncio
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import create_engine, event, insert, select
from sqlalchemy.exc import IntegrityError

from bot.store import schema
from bot.store.database import Change, Database
from bot.store.documents import Shelf
from rules.events import Mistake

ADD = insert(schema.tables)
NOTES = Shelf("notes", str)


def add(name):
    return Change(ADD, {"id": name, "settings": {}})


async def stored(database):
    return sorted(row[0] for row in await database.read(select(schema.tables.c.id)))


def test_the_schema_names_the_latest_migration():
    config = Config()
    config.set_main_option("script_location", "migrations:.")
    assert ScriptDirectory.from_config(config).get_heads() == [schema.MIGRATION]


async def test_migrations_arrive_at_the_schema(database):
    engine = create_engine(f"sqlite:///{database.path}")
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
    engine.dispose()


async def test_a_newer_database_is_refused_untouched(tmp_path):
    path = tmp_path / "ransen.db"
    async with Database(f"sqlite:///{path}"):
        pass
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    before = path.read_bytes()
    with pytest.raises(Mistake, match="newer-database"):
        await Database(f"sqlite:///{path}").__aenter__()
    assert path.read_bytes() == before


async def test_writes_wait_for_the_disk(database):
    async with database._writer.connect() as connection:
        found = [
            (await connection.exec_driver_sql(f"PRAGMA {one}")).scalar() for one in ("journal_mode", "synchronous")
        ]
    assert found == ["wal", 2]


async def test_simultaneous_writes_share_one_commit(database):
    commits = []
    event.listen(database._writer.sync_engine, "commit", commits.append)
    await asyncio.gather(*(database.write([add(f"{number:02}")]) for number in range(50)))
    assert (len(await stored(database)), len(commits)) == (50, 1)


async def test_one_conflict_fails_whole_and_spares_its_batch(database):
    await database.write([add("taken")])
    jobs = [[add("a")], [add("half"), add("taken")], [add("b")]]
    results = await asyncio.gather(*map(database.write, jobs), return_exceptions=True)
    assert [type(result) for result in results] == [type(None), IntegrityError, type(None)]
    assert await stored(database) == ["a", "b", "taken"]


async def test_each_write_in_a_batch_keeps_its_own_order(database):
    kept = [NOTES.delete("bot", "kept"), NOTES.put("bot", "kept", "yes")]
    dropped = [NOTES.put("bot", "dropped", "no"), NOTES.delete("bot", "dropped")]
    await asyncio.gather(database.write(kept), database.write(dropped))
    assert await NOTES.all(database, "bot") == {"kept": "yes"}


async def test_closing_finishes_a_write_whose_caller_gave_up(tmp_path):
    async with Database(f"sqlite:///{tmp_path}/ransen.db") as database:
        writing = asyncio.create_task(database.write([add("late")]))
        await asyncio.sleep(0)
        writing.cancel()
    async with Database(f"sqlite:///{tmp_path}/ransen.db") as database:
        assert await stored(database) == ["late"]
