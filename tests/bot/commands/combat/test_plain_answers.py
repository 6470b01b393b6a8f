"""Refusals and buttons that say what a Japanese table needs to hear."""

import pytest

from tests.support.driver import Driver, labels

ENCOUNTER = """
ruleset = "sw25"

[[party]]
name = "ミオ"
player = "mio"
race = "人間"
classes = { priest = 3 }
abilities = { dex = 12, agi = 12, str = 12, vit = 12, int = 18, mnd = 18 }
specials = ["神聖魔法3【毒消し】MP3 1体 接触 必中 解除:毒"]

[[foes]]
name = "狼"
hp = 12
initiative = 11
"""


@pytest.fixture
async def table(database, tmp_path):
    (tmp_path / "wolf.toml").write_text(ENCOUNTER, encoding="utf-8")
    table = Driver(database, tmp_path, "ja")
    await table.play("/combat start file:wolf.toml")
    return table


async def test_fate_names_the_initiative_roll(table):
    assert "🔄 運命変転 ミオ：先制 3→11" in labels(await table.type("!dice 1 2\n/combat begin"))


async def test_a_typed_initiative_check_has_the_games_name(table):
    assert "の先制判定" in (await table.play("@mio /判定 先制"))["text"]


@pytest.mark.parametrize("line", ["/cast 毒消し", "/check 聞き耳"])
async def test_the_gms_question_is_not_blamed_on_a_player(table, line):
    await table.play("/combat begin first:party")
    text = (await table.send(f"@mio {line}"))["text"]
    assert "いま出ている質問" in text
    assert "ミオ の回答" not in text


@pytest.mark.parametrize("choice", ["この配置で開始", "味方は全員後方で開始", "はい"])
async def test_an_answer_can_be_typed_as_its_button_reads(table, choice):
    answer = await table.play(f"/combat begin first:party\n/回答 {choice}")
    assert answer["combat"]["acting"] == ["ミオ"]


async def test_an_item_that_is_not_carried_names_who_lacks_it(table):
    await table.play("/combat begin first:party\n/answer hold_back")
    assert "ミオ は「救命草」を持っていません" in (await table.send("@mio /item 救命草"))["text"]


async def test_a_cure_is_offered_again_only_while_there_is_something_to_cure(table):
    await table.play("/combat begin first:party\n/answer hold_back\n/gm effect ミオ condition:毒")
    cured = await table.type("!dice 3 4\n@mio /cast 毒消し target:ミオ\n/gm next")
    assert not any("毒消し" in label for label in labels(cured))
    assert "🔁 毒消し → ミオ" in labels(await table.type("/gm effect ミオ condition:毒"))
