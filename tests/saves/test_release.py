"""What the first release wrote through Discord goes on as it did under that release. release.py recorded both."""

import json
import re
import tomllib

import pytest

from bot.store.database import Database
from bot.store.maintenance.moving import move
from tests.saves.release import EXPECTED, play_on, press_all, with_copies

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
