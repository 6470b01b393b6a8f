"""/gm forecast, through real worker processes."""

import asyncio
import json
import re
from io import BytesIO
from types import SimpleNamespace

import pytest
from PIL import Image

from bot.commands import COMMANDS
from bot.commands.gm import assistant
from bot.forecasts import running
from tests.support import duels
from tests.support.paths import FIXTURES
from tests.support.program import ransen
from tests.support.stage import HERO, ORC, field, stage, zones_fighter


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr(assistant, "secrets", SimpleNamespace(randbits=lambda bits: 1))


@pytest.fixture
def forecast(table, tmp_path):
    async def forecast(party, foes, options="", ruleset="sw2a"):
        await stage(table, tmp_path, party, foes, ruleset)
        return await table.play(f"/gm forecast {options}")

    return forecast


def chance_and_margin(answer):
    return [float(number) / 100 for number in re.search(r"wins ([\d.]+)% ± ([\d.]+)%", answer["text"]).groups()]


@pytest.mark.parametrize("initiative", [8, 10, 12])
async def test_it_agrees_with_a_sword_world_duel_solved_exactly(forecast, initiative):
    chance, margin = chance_and_margin(await forecast([HERO], [ORC | {"initiative": initiative, "damage": "2d+5"}]))
    truth = duels.sword_world(lead=10 - initiative)
    assert 0.2 < truth < 0.9
    assert abs(chance - truth) <= margin <= 0.032


async def test_it_agrees_with_a_zones_duel_solved_exactly(table, forecast):
    hero, bandit = (6, 10, 8, 1), (9, 11, 6, 3)
    party, foes = [zones_fighter("Hero", *hero, initiative=20)], [zones_fighter("Bandit", *bandit, initiative=4)]
    chance, margin = chance_and_margin(await forecast(party, foes, ruleset="zones"))
    truth = duels.zones(hero, bandit)
    assert 0.2 < truth < 0.8
    assert abs(chance - truth) <= margin <= 0.032
    assert "other game" in (await table.send("/gm forecast risk:20"))["text"]


async def test_it_is_private_and_leaves_the_table_and_its_dice_alone(table):
    before = await table.play("/combat start file:ambush.toml\n/combat begin\n/done\n/done\n!dice 1 2 3")
    answer = await table.play("/gm forecast")
    assert (answer["private"], answer["notice"], answer["dice_left"]) == (True, None, 3)
    assert answer["combat"] == before["combat"]
    assert "of 1,000 fights" in answer["text"] and "simple tactics" in answer["text"]
    assert re.search(r"Mia\*\*: falls [\d.]+%, dies [\d.]+%; spends [\d.]+ × Healing potion", answer["text"])
    assert re.search(r"Sera.*spends [\d.]+ MP", answer["text"])
    assert Image.open(BytesIO(table.reply.files[0].data)).format == "PNG"
    assert (await table.play("/gm undo"))["combat"]["acting"] == ["Sera"]


async def test_it_starts_from_the_fight_as_it_stands_even_mid_question(table, tmp_path):
    guard = HERO | {"name": "Guard", "feats": ["cover"], "hp": 1}
    await stage(table, tmp_path, [HERO, guard], [ORC | {"initiative": 20, "hp": 500}])
    answer = await table.play("/combat begin\n/attack target:Hero\n/gm set target:Orc hp:1\n/gm forecast")
    assert answer["combat"]["question"] and chance_and_margin(answer)[0] > 0.95


async def test_a_fight_that_cannot_end_is_cut_off(forecast):
    answer = await forecast([HERO | {"weapons": []}], [ORC | {"move": 0, "at": [9, 0]}])
    assert "100% had no end after 50 rounds" in answer["text"]
    assert chance_and_margin(answer) == [0, 0.004]


async def test_the_armoured_character_and_the_untouchable_foe_are_named(forecast, monkeypatch):
    monkeypatch.setattr(assistant, "FORECAST_SECONDS", 0.5)
    answer = await forecast([HERO | {"defence": 40}], [ORC | {"evasion": 30, "hp": 9999}])
    assert "No foe can hurt **Hero**" in answer["text"] and "No character can hit **Orc**" in answer["text"]


async def test_the_untouchable_character_and_the_armoured_foe_are_named(forecast, monkeypatch):
    monkeypatch.setattr(assistant, "FORECAST_SECONDS", 0.5)
    text = (await forecast([HERO | {"evasion": 30, "hp": 1}], [ORC | {"defence": 60, "accuracy": 0}]))["text"]
    assert "No foe can hit **Hero**" in text and "No character can hurt **Orc**" in text


async def test_it_names_what_it_assumed_and_what_it_ignored(table, forecast):
    hero = HERO | {"feats": ["taunt", "Juggling"], "items": [{"name": "Smoke bomb"}]}
    answer = await forecast([hero], [{"name": "Rat", "hp": 9, "initiative": 20, "count": 2}])
    assert "them: Rat accuracy 4, Rat damage 2d+4, Rat defence 2, Rat evasion 4." in answer["text"]
    assert re.search(r"Ignored: Taunt.*, Juggling, Smoke bomb \(Hero\)", answer["text"])
    assert "⚠️" not in answer["text"]
    assert (await table.play("/combat begin\n/gm auto"))["combat"]["question"]["kind"] == "figure"


async def test_shards_are_proposed_for_a_risk_and_one_tap_applies_them_once(table, forecast):
    answer = await forecast([HERO | {"hp": 60}], [ORC], "risk:60")
    chance, _ = chance_and_margin(answer)
    assert 0.33 < chance < 0.47 and field(answer, "Orc") == 20
    (button,) = table.reply.buttons
    taps = [await table.session.send("gm", COMMANDS[button.command], button.options, button.stamp) for _ in range(2)]
    assert [tap.ok for tap in taps] == [True, False]
    again = await table.play("/gm forecast")
    assert field(again, "Orc") == 20 + 5 * button.options["hp"]
    assert chance_and_margin(again)[0] == chance


async def test_no_shards_are_proposed_for_a_fight_that_is_hard_enough(forecast):
    answer = await forecast([HERO], [ORC | {"hp": 80}], "risk:10")
    assert "No shards" in answer["text"] and not answer["buttons"]


async def test_what_cannot_be_forecast_is_refused(table, tmp_path):
    await stage(table, tmp_path, [HERO | {"player": "alice"}], [ORC | {"master": "Nobody"}])
    for line, why in [
        ("@alice /gm forecast", "Only this combat's GM"),
        ("/gm forecast risk:0", "from 1 to 99"),
        ("/gm forecast target:Orc", "needs risk"),
        ("/gm forecast risk:5 target:Hero", "Hero is not one"),
        ("/gm forecast", "Nobody"),
    ]:
        answer = await table.send(line)
        assert not answer["ok"] and why in answer["text"]
    assert "each side" in (await table.play("/gm remove target:Orc") and await table.send("/gm forecast"))["text"]


async def test_it_shows_progress_holds_no_lock_and_few_run_at_once(table, tmp_path, monkeypatch):
    monkeypatch.setattr(assistant, "FORECAST_SECONDS", 2)
    session, started = table.session, asyncio.Queue()

    def call_at(channel, server=None):
        session.channel = channel
        call = session.call(gms[channel])
        call.server, call.progress = server or channel, started.put
        return session.referee.handle(COMMANDS["gm forecast"], call, {})

    channels = [f"table {number}" for number in range(running.MOST_AT_ONCE + 1)]
    gms = {channel: f"gm{number}" for number, channel in enumerate(channels)} | {"second table": "gm0"}
    for session.channel, gm in gms.items():
        await stage(table, tmp_path, [HERO | {"hp": 9999, "count": 3}], [ORC | {"hp": 9999, "count": 3}])
        await table.play(f"/gm transfer to:{gm}")
    tasks = [asyncio.create_task(call_at(channel)) for channel in channels[:-1]]
    assert "Played" in await started.get()
    assert "one forecast at a time" in (await call_at("second table")).text
    assert "one forecast at a time" in (await call_at(channels[-1], server=channels[0])).text
    assert "Other forecasts are running" in (await call_at(channels[-1])).text
    session.channel = channels[0]
    await table.play("@gm0 /combat begin")
    assert not any(task.done() for task in tasks)
    assert all("Time ran out" in reply.text for reply in await asyncio.gather(*tasks))


async def test_a_worker_that_overruns_is_killed_and_frees_its_place(table, tmp_path, monkeypatch):
    await stage(table, tmp_path, [HERO], [ORC])
    with monkeypatch.context() as patch:
        patch.setattr(running, "GRACE_SECONDS", -assistant.FORECAST_SECONDS)
        assert "too large" in (await table.send("/gm forecast"))["text"]
    await table.play("/gm forecast")


def test_the_program_forecasts_beside_a_folder_named_rules_and_exits_cleanly(tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules" / "__init__.py").touch()
    script = f"/combat start file:{FIXTURES / 'bridge.toml'}\n/gm forecast\n"
    done = ransen(tmp_path, "play", "--json", "--lang", "ja", stdin=script)
    assert (done.returncode, done.stderr) == (0, "")
    assert re.search(r"勝率 [\d.]+% ± [\d.]+%", json.loads(done.stdout.splitlines()[1])["text"])
