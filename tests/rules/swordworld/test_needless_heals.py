"""A heal has buttons only for those who lack what it restores."""

import pytest

from tests.rules.swordworld.test_players_shapes import CASTER
from tests.support.driver import labels
from tests.support.stage import HERO, ORC, field, stage, zones_fighter

FRIEND = HERO | {"name": "Friend", "at": [0, 1], "initiative": 1}
BOLT = "真語魔法1【矢】MP1 30m 必中 3点"


async def begin(table, folder, *specials, **figures):
    await stage(table, folder, [CASTER | {"specials": specials} | figures, FRIEND], [ORC])
    return await table.play("/combat begin")


async def test_only_the_hurt_get_a_button_and_the_menu_says_why(table, tmp_path):
    await begin(table, tmp_path, BOLT, "神聖魔法1【癒】MP1 30m 回復 4点")
    menu = await table.type("/menu kind:cast")
    assert labels(menu) == ["矢 → Orc"]
    assert "Not now: 癒. Nobody needs healing." in menu.text
    await table.play("/gm damage target:Friend amount:1")
    assert labels(await table.type("/menu kind:cast")) == ["矢 → Orc", "癒 → Friend"]


async def test_the_turn_offers_none_but_it_can_be_typed(table, tmp_path):
    await begin(table, tmp_path, "神聖魔法1【癒】MP1 30m 回復 4点")
    assert not any("癒" in label for label in labels(await table.type("/combat status")))
    assert (await table.send("/menu kind:cast"))["text"].endswith("Nobody needs healing.")
    assert field(await table.play("!dice 3 3\n/cast spell:癒 target:Friend"), "Hero", "mp") == 29


@pytest.mark.parametrize(
    ("figures", "wound", "offered"),
    [
        ("30m 回復 4点 3ラウンド 防護点+1", "", True),
        ("30m MP回復 4点", "/gm damage target:Friend amount:1", False),
        ("30m MP回復 4点", "/gm set target:Friend figures:mp=1", True),
        ("術者 回復 4点", "/gm damage target:Friend amount:1", False),
        ("味方全員 回復 4点", "", False),
        ("味方全員 回復 4点", "/gm damage target:Friend amount:1", True),
    ],
)
async def test_it_goes_by_what_is_restored_and_to_whom(table, tmp_path, figures, wound, offered):
    await begin(table, tmp_path, BOLT, f"神聖魔法1【癒】MP1 {figures}")
    await table.play(wound or "/combat status")
    assert any("癒" in label for label in labels(await table.type("/menu kind:cast"))) == offered


async def test_a_potion_is_offered_for_its_bearer_and_for_hurt_friends(table, tmp_path):
    await begin(table, tmp_path, items=[{"name": "Potion", "heal": 20}])
    assert labels(await table.type("/menu kind:item")) == ["Potion"]
    await table.play("/gm damage target:Friend amount:1")
    assert labels(await table.type("/menu kind:item")) == ["Potion", "Potion → Friend"]


async def test_zones_offers_a_heal_only_for_the_hurt(table, tmp_path):
    healer = zones_fighter("Healer", spells=[{"name": "Mend", "check": 12, "heal": "1d6"}], abilities={"speed": 18})
    await stage(table, tmp_path, [healer, zones_fighter("Friend")], [zones_fighter("Orc")], "zones")
    await table.play("!dice 1 2 3\n/combat begin\n/gm damage target:Friend amount:1")
    assert labels(await table.type("/menu kind:cast actor:Healer")) == ["Mend → Friend"]
