"""Where a Zones spell's figures come from: the one-line form, and a save of format 1."""

import zlib

import pytest
from sqlalchemy import update

from bot.store.database import Change
from bot.store.schema import revisions
from tests.support.driver import Driver
from tests.support.paths import FIXTURES
from tests.support.stage import stage, zones_fighter


@pytest.fixture
def table(database, tmp_path):
    return Driver(database, tmp_path, "ja", cached_tables=0)


async def open_form(table, folder, caster):
    mia, wolf = (zones_fighter(name, 20, initiative=9 if name == caster else 1) for name in ("ミア", "狼"))
    await stage(table, folder, [mia], [wolf], "zones")
    table.session.takes_forms = True
    await table.play("/combat begin")
    return (await table.type(f"/cast spell:火花 target:{'狼' if caster == 'ミア' else 'ミア'}")).form


async def submit(table, form, text, *faces):
    table.session.dice.faces.extend(faces)
    return await table.session.submit("gm", form, {"text": text})


async def test_a_name_with_no_figures_opens_the_form_which_keeps_them_and_casts(table, tmp_path):
    form = await open_form(table, tmp_path, "ミア")
    again = await submit(table, form, "1d+2")
    assert again.form and "発動値12" in again.text
    assert (await submit(table, again.form, "発動値12 1d+2", 3, 3, 3, 4)).ok
    assert await table.hp("狼") == 14
    assert "発動値12" in (await table.play("/library show name:火花"))["text"]


async def test_the_form_names_the_parts_that_zones_cannot_use(table, tmp_path):
    form = await open_form(table, tmp_path, "ミア")
    reply = await submit(table, form, "発動値12 MP3 1d+2", 3, 3, 3, 4)
    assert "簡易戦闘ルールにない「MP3」" in reply.text
    await table.tap("gm", reply, reply.buttons[0].label)
    assert await table.hp("狼") == 14


async def test_a_foes_figures_stay_on_the_foe(table, tmp_path):
    form = await open_form(table, tmp_path, "狼")
    kept = await submit(table, form, "発動値12 1d+2 3ラウンド 敏捷度-2")
    await table.press("gm", kept.buttons[0], 3, 3, 3, 4)
    mia = (await table.state())["combatants"]["ミア"]
    assert (mia["hp"], mia["effects"]) == (14, {"火花": 3})
    assert not (await table.send("/library show name:火花"))["ok"]


async def test_a_format_1_table_that_was_paused_on_a_spell_plays_on(table, tmp_path, database):
    """The release saved this as Mia was asked how to defend against Sleet: 1d6+2, and evasion -1 for 3 rounds."""
    await stage(table, tmp_path, [zones_fighter("Mia")], [zones_fighter("Hag")], "zones")
    saved = zlib.compress((FIXTURES / "format-1-zones-spell.json").read_bytes())
    await database.write([Change(update(revisions).values(format=1, snapshot=saved), {})])
    mia = (await table.play("!dice 5 5 5 4\n@ann /answer choice:dodge"))["combat"]["combatants"]["Mia"]
    assert (mia["hp"], mia["effects"]) == (14, {"Sleet": 3})
    assert (await table.play("/gm next"))["combat"]["round"] == 2
