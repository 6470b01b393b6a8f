"""An amount that the user chooses, and three amounts that 2d picks from."""

from tests.support.driver import labels
from tests.support.stage import HERO, ORC, field, stage

CONVERT = "▶【血の変換】HPX 術者 MP回復 X点"


async def test_hp_becomes_as_much_mp_as_is_named(table, tmp_path):
    await stage(table, tmp_path, [HERO | {"mp": 20, "specials": [CONVERT]}], [ORC])
    await table.play("/combat begin\n/gm set target:Hero figures:mp=6")
    for choice in ("", " choice:0", " choice:many", " choice:20"):
        assert not (await table.send(f"/cast spell:血の変換{choice}"))["ok"]
    menu = await table.type("/menu kind:skill ability:血の変換")
    assert [label for label in labels(menu) if "X" in label] == ["X=1", "X=5", "X=10", "X=14"]
    answer = await table.play("!dice 3 3\n/cast spell:血の変換 choice:７")
    assert (field(answer, "Hero"), field(answer, "Hero", "mp")) == (13, 13)


async def test_a_2d_picks_the_amount_and_magic_power_is_added(table, tmp_path):
    druid = HERO | {"magic_power": 4, "mp": 9, "specials": ["森羅魔法1【牙】MP1 必中 2d:1/5/9 物理"]}
    await stage(table, tmp_path, [druid], [ORC])
    await table.play("/combat begin")
    for faces, amount in (("3 3", 1), ("3 4", 5), ("4 5", 5), ("5 5", 9)):
        answer = await table.play(f"!dice 3 3 {faces}\n/cast spell:牙 target:Orc")
        assert field(answer, "Orc") == 20 - (amount + 4 - 2)
        await table.play("/gm undo")
