"""Faults against the real process: the caller is told the truth, other tables go on, and the table recovers."""

import asyncio
import sqlite3
import sys
from contextlib import closing

import pytest

from tests.support.discord.fake_discord import CHANNEL, TOKEN, output
from tests.support.discord.goblin import blow, goblin_has, hit, open_combat
from tests.support.discord.kills import survive

OTHER = {"channel": 600, "user": 2}


async def test_kill_9_under_load_loses_nothing_and_applies_nothing_by_half_or_twice(tmp_path):
    tally = await survive(tmp_path, f"sqlite:///{tmp_path}/ransen.db", kills=3, tables=4, seed=9)
    assert tally["answered /library add"] and tally["kills_with_commands_in_flight"]
    assert tally["answered /party give"] + tally["answered /party check"]


async def test_server_errors_and_rate_limits_are_ridden_out_while_other_tables_go_on(discord, tmp_path):
    async with discord.bot(tmp_path):
        await open_combat(discord)
        await open_combat(discord, **OTHER)
        delayed = blow(discord, 7)
        discord.fail("POST", delayed["id"], 502)
        discord.fail("POST", f"/channels/{CHANNEL}/messages", 429, times=2)
        answering = asyncio.create_task(discord.send(delayed))
        assert "499" in (await hit(discord, 1, **OTHER)).text
        assert not answering.done()
        assert "493" in (await answering).text
        assert await goblin_has(discord, 493)
    assert "token" not in output(tmp_path) and "Traceback" not in output(tmp_path)


async def test_a_redelivered_secret_roll_is_neither_rolled_nor_announced_again(discord, tmp_path):
    async with discord.bot(tmp_path) as process:
        roll = discord.command("roll", {"dice": "2d6", "secret": True})
        await discord.send(roll)
        again = asyncio.create_task(discord.send(roll))
        offered = await discord.slash("secret view", {"roll": ""}, focused="roll")
        process.terminate()
        await process.wait()
        again.cancel()
    assert len(offered.data["choices"]) == len(discord.said("POST", "/channels/")) == 1


@pytest.mark.parametrize(("status", "code"), [(404, 10003), (403, 50013)], ids=["deleted", "forbidden"])
async def test_a_channel_that_takes_no_messages_keeps_its_combat_and_spares_the_rest(discord, tmp_path, status, code):
    async with discord.bot(tmp_path):
        discord.fail("POST", f"/channels/{CHANNEL}/", status, code, times=50)
        await open_combat(discord)
        await discord.until(lambda: len(discord.said("POST", "/webhooks/")) == 3)
        ending = discord.command("combat begin")
        discord.fail("POST", ending["id"], 404, 10062, times=50)
        lost = asyncio.create_task(discord.send(ending))
        await discord.until(lambda: output(tmp_path).count(f"interaction {ending['id']}") >= 2)
        lost.cancel()
        await open_combat(discord, **OTHER)
        discord.heal()
        assert "Round 1" in (await discord.slash("combat status")).text
    assert f"HTTP {status}, code {code}" in output(tmp_path)
    assert "token" not in output(tmp_path) and "Traceback" not in output(tmp_path)


@pytest.mark.skipif(sys.platform != "linux", reason="Limits the size of another process's files")
async def test_on_a_full_disk_nothing_is_claimed_or_leaked_and_play_resumes_with_room(discord, tmp_path):
    import resource

    async with discord.bot(tmp_path) as process:
        await open_combat(discord)
        roomy = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, ((tmp_path / "ransen.db-wal").stat().st_size, roomy[1]))
        refusals = [await hit(discord, 7), await discord.slash("roll", {"dice": "S2d6+7654321 ambush"})]
        assert all(one.private and "cannot use its database" in one.text for one in refusals)
        assert await goblin_has(discord, 500)
        assert "2d6" in (await discord.slash("roll", {"dice": "2d6"})).text.lower()
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, roomy)
        assert "497" in (await hit(discord, 3)).text
    async with discord.bot(tmp_path):
        assert await goblin_has(discord, 497)
    assert "sqlite_errorname=SQLITE_" in output(tmp_path)
    assert not any(secret in output(tmp_path) for secret in ("76543", "ambush", TOKEN, "interaction-token"))


async def test_a_damaged_snapshot_stops_one_table_until_status_steps_back(discord, tmp_path):
    async with discord.bot(tmp_path):
        for where in ({}, OTHER):
            await open_combat(discord, **where)
            await hit(discord, 7, **where)
    with closing(sqlite3.connect(tmp_path / "ransen.db")) as saved, saved:
        saved.execute(f"UPDATE revisions SET snapshot = x'789c00' WHERE table_id = '{CHANNEL}' AND number = 3")
    async with discord.bot(tmp_path):
        assert "damaged, so the command was not carried out" in (await hit(discord, 1)).text
        assert "492" in (await hit(discord, 1, **OTHER)).text
        recovery = await discord.slash("combat status", user=3)
        assert not recovery.private and "Steps undone: 1" in recovery.text
        assert "498" in (await hit(discord, 2)).text


async def test_one_users_flood_is_refused_at_once_and_spares_others(discord, tmp_path):
    async with discord.bot(tmp_path, COMMANDS_A_MINUTE="3"):
        await open_combat(discord)
        assert "499" in (await hit(discord, 1)).text
        refusal = await hit(discord, 1)
        assert refusal.private and "more than 3 commands a minute" in refusal.text
        await open_combat(discord, **OTHER)
    async with discord.bot(tmp_path, COMMANDS_A_MINUTE="0"):
        assert await goblin_has(discord, 499)
