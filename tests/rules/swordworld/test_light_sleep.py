"""A sleep that leaves its bearer standing, written in the notation and ended by button."""

import pytest

from tests.support.driver import Driver
from tests.support.paths import FIXTURES

DOZE = "【まどろみ】MP1 30m 必中 18ラウンド 受動判定-4 行動不能 移動不可 補助動作不可 接触で解除 補助動作で起こせる"


@pytest.fixture
async def table(database):
    """The imp has put Lin to sleep, and it is the party's half."""
    table = Driver(database, FIXTURES, "ja")
    added = await table.play(f"/library add text:魔法{DOZE}")
    assert "読み取れない" not in added["text"]
    await table.play("""/combat start file:ford.toml ruleset:sw25
        /gm setting name:screen_spells value:off
        /gm set target:Imp figures:specials=まどろみ
        /combat begin first:foes
        /answer choice:yes
        !dice 3 4
        /cast actor:Imp spell:まどろみ target:Lin
        /gm next""")
    return table


async def lin(table):
    return (await table.state())["combatants"]["Lin"]


async def test_the_sleeper_stays_standing_and_rolls_reactive_checks_at_minus_four(table):
    assert not (await lin(table))["conditions"]
    for kind, base in (("evasion", 0), ("fortitude", 5), ("willpower", 5)):
        assert (await table.play(f"!dice 3 4\n/check actor:Lin kind:{kind}"))["roll"]["totals"] == [7 + base - 4]
    assert not (await table.send("/attack actor:Lin target:Goblin A"))["ok"]


async def test_a_friends_button_wakes_it_as_a_minor_action(table):
    await table.tap("gm", await table.type("/menu kind:more actor:Mia"), "起こす → Lin")
    assert (await lin(table))["effects"] == {}
    assert {"Lin", "Mia"} <= set((await table.state())["acting"])
