"""What the first release wrote through Discord goes on as it did under that release. release.py recorded both."""

import json
import re
import tomllib

import pytest

from bot.store.carried_over import CARRIED_OVER, CarriedOver
from bot.store.database import Database
from bot.store.maintenance.moving import move
from rules.engine.state import Losses
from tests.saves.release import EXPECTED, play_on, press_all, with_copies
from tests.support.driver import Driver

THEN = json.loads(EXPECTED.read_text("utf-8"))


@pytest.fixture(params=["sqlite", "postgres"])
def url(request, tmp_path):
    return request.getfixturevalue("postgres") if request.param == "postgres" else f"sqlite:///{tmp_path}/ransen.db"


@pytest.fixture
async def settings(url, tmp_path):
    path = with_copies(tmp_path, THEN["buttons"])
    if not url.startswith("sqlite"):
        async with Database(url) as target:
            await move(path, target)
    return {"DATABASE_URL": url}


def _story(log):
    """Its lines, but for the wording that is chosen as it is exported: of the GM's name, and of the undo note."""
    lines = (re.sub(r"\S+( player)? (is setting up)", r"\2", line) for line in log.splitlines() if line)
    return [line.replace(" by the GM here", " here") for line in lines]


async def test_every_old_button_does_what_it_did(settings, tmp_path):
    now = await press_all(tmp_path, THEN["buttons"], **settings)
    assert [one[:3] + result for one, result in zip(THEN["buttons"], now, strict=True)] == THEN["buttons"]


def test_paused_fights_undo_history_logs_sheets_and_carried_wounds_are_whole(settings, tmp_path):
    now = play_on(tmp_path, **settings)
    for (line, table, files), (_, table_now, files_now) in zip(THEN["played"], now, strict=True):
        assert table_now == table, line
        for text, text_now in zip(files, files_now, strict=True):
            if "export" in line:
                assert tomllib.loads(text_now) == tomllib.loads(text), line
            else:
                kept = _story(text)
                assert [one for one in _story(text_now) if one in kept] == kept, line


@pytest.mark.parametrize("cached_tables", [0, 8])
async def test_a_tables_first_command_keeps_the_wounds_of_someone_who_missed_its_last_combat(tmp_path, cached_tables):
    (tmp_path / "next.toml").write_text('party = [{ name = "Kai", hp = 20, initiative = 9 }]')
    async with Database(f"sqlite:///{with_copies(tmp_path, [])}") as database:
        wounds = CarriedOver(after={"kai": Losses(hp=7)})
        await database.write([CARRIED_OVER.put("table:terminal:sw2a wounded", "sw2a", wounds)])
        table = Driver(database, tmp_path, cached_tables=cached_tables)
        started = await table.play("!channel sw2a wounded\n@1 /combat start file:next.toml")
        assert started["combat"]["combatants"]["Kai"]["hp"] == 13
