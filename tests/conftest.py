import asyncio
import logging
import shutil

import msgspec
import pytest
from hypothesis import settings

from bot.commands.gm import assistant
from bot.referee.context import Context
from bot.store import snapshots
from bot.store.database import Database
from bot.store.open_states import OpenStates
from tests.support.aliases import aliases
from tests.support.discord.fake_discord import FakeDiscord
from tests.support.discord.simulated import Server
from tests.support.driver import Driver
from tests.support.paths import FIXTURES
from tests.support.postgres import new_database
from tests.support.stage import stage

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_logged_errors(request, caplog):
    """The referee and Fluent log their failures and carry on, so a logged error fails the test."""
    yield
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    if not request.node.get_closest_marker("logs_errors"):
        assert not errors, caplog.handler.format(errors[0])


@pytest.fixture(autouse=True)
def patient_forecasts(monkeypatch):
    """A forecast plays all its fights, however busy the machine is."""
    monkeypatch.setattr(assistant, "FORECAST_SECONDS", 600)


@pytest.fixture(autouse=True)
def kept_states_are_as_saved(monkeypatch):
    """A state that is kept for the next command must be just what reloading it would give."""
    keep, keep_played = OpenStates.keep, Context.keep_played

    def reloaded(snapshot, like):
        return msgspec.json.decode(snapshots.decompress(snapshot), type=type(like))

    def checked(self, snapshot, library, kept):
        state = kept.state
        assert state == reloaded(snapshot, state)
        assert not aliases(state), "copy it, or if nothing changes it in place, list it in tests/support/aliases.py"
        keep(self, snapshot, library, kept)

    def caught_up(ctx):
        if fight := ctx.running:
            assert fight.reopen(reloaded(ctx.table.head.snapshot, fight.state)).state == fight.state
        keep_played(ctx)

    monkeypatch.setattr(OpenStates, "keep", checked)
    monkeypatch.setattr(Context, "keep_played", caught_up)


@pytest.fixture(scope="session")
def blank_database(tmp_path_factory):
    """A migrated SQLite file, to copy. That is far quicker than migrating one for each test."""
    path = tmp_path_factory.mktemp("blank") / "ransen.db"

    async def migrate():
        async with Database(f"sqlite:///{path}"):
            pass

    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        runner.run(migrate())
    return path


@pytest.fixture
async def database(tmp_path, blank_database):
    async with Database(f"sqlite:///{shutil.copy(blank_database, tmp_path)}") as opened:
        yield opened


@pytest.fixture
async def postgres():
    """The URL of an empty PostgreSQL database."""
    async with new_database() as url:
        yield url


@pytest.fixture
async def discord():
    async with FakeDiscord() as fake:
        yield fake


@pytest.fixture
def table(database):
    return Driver(database, FIXTURES)


@pytest.fixture
async def opening(table):
    """The ambush, at Mia's first turn."""
    return await table.type("/combat start file:ambush.toml\n/combat begin")


@pytest.fixture
async def shared_slot(table, opening):
    """Aldo, Dorn and the goblins, all at 11."""
    return await table.type("@alice /done\n@bob /done\n/done actor:Ogre King")


@pytest.fixture
def begin(table, tmp_path):
    """Begins a combat and plays the script. Every die shows 4 until the script says otherwise."""

    async def begin(party, foes, script=""):
        await stage(table, tmp_path, party, foes)
        return await table.play(f"!dice {'4 ' * 90}\n/combat begin\n{script}")

    return begin


@pytest.fixture
async def server(tmp_path):
    async with Server(tmp_path) as running:
        yield running
