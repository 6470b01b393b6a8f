"""Spells and arts as books and ゆとシート print them: how each reads, and that each can then be used by a button."""

import json
import tomllib

import pytest
from msgspec.structs import replace

from rules.importers.abilities.formats import read_list
from rules.swordworld.notation.reader import read_abilities
from rules.swordworld.notation.writer import write_ability
from tests.support.driver import buttons
from tests.support.paths import FIXTURES
from tests.support.stage import HERO, ORC, stage

ENTRIES = tomllib.loads((FIXTURES / "abilities/spells_and_arts.toml").read_text("utf-8"))["ability"]


def line_of(reading):
    return write_ability(replace(reading.ability, note=""), "ja")


@pytest.mark.parametrize("entry", ENTRIES, ids=range(len(ENTRIES)))
def test_an_entry_reads_as_its_book_means_it(entry):
    (reading,) = read_abilities(entry["text"])
    assert (line_of(reading), reading.unread) == (entry["reads"], ())


def test_they_read_the_same_in_one_paste():
    readings = read_abilities("\n\n".join(entry["text"] for entry in ENTRIES))
    assert [*map(line_of, readings)] == [entry["reads"] for entry in ENTRIES]


@pytest.mark.parametrize(
    ("fields", "reads"),
    [
        (
            {
                "Class": "相域",
                "Cost": "地の命脈点",
                "Duration": "一瞬",
                "Effect": "対象のHPを「消費した命脈点×2」点回復します。",
            },
            "相域1 ≫【試し】地の命脈点:X 1体 回復 X×2点",
        ),
        (
            {"Class": "賦術", "Cost": "緑・黒", "Target": "1体", "Range": "1(10m)", "Duration": "30秒(3ラウンド)"}
            | {"Effect": "対象の防護点を低下させます。&lt;br&gt;B：1　A：2　S：3　SS：5"},
            "賦術1 ≫【試し】緑1 黒1 1体 10m 3ラウンド 防護点-1/-2/-3/-5",
        ),
        (
            {
                "Class": "真語魔法",
                "Cost": "MP4＆1dHP",
                "Target": "1体X",
                "Resist": "消滅",
                "Effect": "対象を眠らせます。",
            },
            "真語魔法1 ≫【試し】MP4 HP1d 1体X 消滅 状態:睡眠",
        ),
    ],
)
def test_an_arts_sheet_reads_likewise(fields, reads):
    fields = fields | {"Name": "試し", "Level": "1", "ActionTypeMinor": "1"}
    sheet = {"type": "a", "category": "magic"} | {f"magic{key}": value for key, value in fields.items()}
    (reading,) = read_list("arts.json", json.dumps(sheet).encode())
    assert (line_of(reading), reading.unread) == (reads, ())


async def first_change(table, reply):
    """Presses the first of each menu's buttons until the fight changes."""
    for _ in range(3):
        reply = await table.press("gm", buttons(reply)[0])
        if reply.changed or not reply.ok:
            break
    return reply


async def test_each_one_that_is_used_by_itself_is_used_by_button(table, tmp_path):
    (tmp_path / "book.txt").write_text("\n\n".join(entry["text"] for entry in ENTRIES), "utf-8")
    usable = [one.ability for entry in ENTRIES for one in read_abilities(entry["text"])]
    usable = [one for one in usable if one.use and "declared" not in one.use.timing]
    cards = {colour: {"B": 9} for colour in ("red", "green", "black", "gold")}
    hero = HERO | {"mp": 99, "magic_power": 5, "cards": cards, "specials": [one.name for one in usable]}
    await table.play(f"/library add file:{tmp_path / 'book.txt'}")
    await stage(table, tmp_path, [hero, HERO | {"name": "Ally", "at": [0, 1], "initiative": 1}], [ORC])
    await table.play(
        "/combat begin\n/gm set target:Hero figures:heaven=2 land=2 edge=2 uplifting=2 mp=90\n"
        "/gm damage target:Ally amount:5\n"
        "/gm effect target:Ally condition:poisoned\n/gm effect target:Ally condition:asleep"
    )
    for ability in usable:
        kind = {"spell": "cast", "item": "item"}.get(ability.kind, "skill") if "弾" not in ability.name else "skill"
        reply = await first_change(table, await table.type(f"/menu kind:{kind} ability:{ability.name}"))
        assert reply.changed and ability.name in reply.text, (ability.name, reply.text)
        await table.play("/gm undo")
