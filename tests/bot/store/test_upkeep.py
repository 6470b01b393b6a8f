import asyncio
import time

import pytest
from sqlalchemy import func, select, update

from bot.store import archives
from bot.store.database import Change
from bot.store.documents import DocumentKind
from bot.store.maintenance import upkeep
from bot.store.schema import archives as archive_rows
from bot.store.schema import documents, revisions
from tests.support.discord.fake_discord import output
from tests.support.shelves import shelves

BLOWS = "/gm damage target:Mia amount:1\n/gm heal target:Mia amount:1\n" * 10
FIGHT = f"/combat start file:ambush.toml\n/combat begin\n{BLOWS}/gm undo\n/gm damage target:Mia amount:3\n/combat end"


async def two_hours_pass(database):
    await database.write([Change(update(revisions).values(created=revisions.c.created - 7200), {})])


async def size(database, *columns):
    return sum([(await database.read(select(func.sum(func.length(one)))))[0][0] or 0 for one in columns])


async def live_numbers(database):
    return [number for (number,) in await database.read(select(revisions.c.number).order_by(revisions.c.number))]


async def log_files(table):
    await table.play("/combat log")
    return table.reply.files


async def test_a_finished_fight_shrinks_and_its_log_replay_and_undo_are_as_before(table, database):
    await table.play(FIGHT)
    files, before = await log_files(table), await size(database, revisions.c.snapshot)
    assert await upkeep.tidy(database) == 0
    await two_hours_pass(database)
    assert [await upkeep.tidy(database), await upkeep.tidy(database)] == [1, 0]
    assert await live_numbers(database) == [25]
    assert await size(database, revisions.c.snapshot, archive_rows.c.body) < before / 5
    assert await log_files(table) == files
    hp = [(await table.play(f"/gm {step}"))["combat"]["combatants"]["Mia"]["hp"] for step in ("undo", "undo", "redo")]
    assert hp == [hp[0], hp[0] + 3, hp[0]]


async def test_history_is_whole_across_archives_reopenings_and_later_fights(table, database, monkeypatch):
    monkeypatch.setattr(archives, "REVISIONS_EACH", 7)
    tables, whole = table.session.referee.tables, []
    for script in (FIGHT, f"/gm undo\n{BLOWS}/combat end", FIGHT, "/combat start file:ambush.toml\n/combat begin"):
        await table.play(script)
        whole += await tables.history("terminal:main", len(whole) + 1)
        await two_hours_pass(database)
        await asyncio.gather(upkeep.tidy(database), upkeep.tidy(database))
    assert await live_numbers(database) == [47, 72, 73, 74]
    for first in (1, 9, 47):
        found = await tables.history("terminal:main", first)
        assert [opened(*entry) for entry in found] == [opened(*entry) for entry in whole[first - 1 :]]


async def test_the_partys_time_between_fights_is_folded_with_the_next_fight(table, database):
    tables, wounds = table.session.referee.tables, "/gm damage target:Mia amount:1\n" * 3
    await table.play(f"{FIGHT}\n{wounds}/combat start\n/combat end\n{wounds}")
    history, combats = await tables.history("terminal:main", 1), await tables.combats("terminal:main")
    await two_hours_pass(database)
    assert await upkeep.tidy(database) == 2
    assert await live_numbers(database) == [25, 30, 31, 32, 33]
    assert [entry.last for entry in await tables.combats("terminal:main")] == [entry.last for entry in combats]
    assert [opened(*one) for one in await tables.history("terminal:main", 1)] == [opened(*one) for one in history]


def opened(revision, record):
    return revision._replace(snapshot=revision.open()), record


async def test_old_buttons_forms_and_secret_rolls_expire_and_nothing_else_does(database):
    kinds = set(shelves())
    await database.write([DocumentKind(kind, str).put("table:1", key, "") for kind in kinds for key in ("old", "new")])
    long_ago = time.time_ns() - 400 * upkeep.DAY * 10**9
    await database.write([Change(update(documents).where(documents.c.key == "old").values(updated=long_ago), {})])
    await upkeep.tidy(database)
    left = await database.read(select(documents.c.key, documents.c.kind))
    assert {kind for key, kind in left if key == "new"} == kinds
    assert kinds - {kind for key, kind in left if key == "old"} == {"buttons", "forms", "secret-roll"}


@pytest.mark.parametrize("url", ["sqlite"], indirect=True)
async def test_the_bot_tidies_as_it_starts(table, database, discord, tmp_path):
    await table.play(FIGHT)
    await two_hours_pass(database)
    async with discord.bot(tmp_path):
        await discord.until(lambda: "fights folded: 1" in output(tmp_path))
    assert await live_numbers(database) == [25]
