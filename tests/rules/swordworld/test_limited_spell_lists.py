"""A monster's list of spells, narrowed to some elements or to spells by name."""

import pytest

from tests.support.driver import labels
from tests.support.stage import HERO, ORC, stage

SPELLS = {
    "火矢": "妖精魔法1【火矢】炎属性",
    "風矢": "妖精魔法1【風矢】風属性",
    "石矢": "妖精魔法1【石矢】土属性",
    "光矢": "妖精魔法1【光矢】光属性",
    "素矢": "妖精魔法1【素矢】",
    "聖槌": "神聖魔法1【聖槌】",
    "聖槍": "神聖魔法1【聖槍】",
}


@pytest.mark.parametrize(
    ("text", "has", "lacks"),
    [
        ("▶妖精魔法（炎・風）3レベル／魔力5（12）", {"火矢", "風矢", "素矢"}, "石矢"),
        ("▶妖精魔法3レベル／魔力5（12）\n使用する属性は「土」「光」です。", {"石矢", "光矢", "素矢"}, "火矢"),
        ("▶妖精魔法3レベル／魔力5（12）", {"火矢", "風矢", "石矢", "光矢", "素矢"}, "聖槌"),
        ("▶限定神聖魔法2レベル／魔力4（11）\n【聖槌】のみ使用します。", {"聖槌"}, "聖槍"),
    ],
)
async def test_it_is_offered_those_spells_and_refused_the_others(table, tmp_path, text, has, lacks):
    await stage(table, tmp_path, [HERO], [ORC | {"mp": 20, "initiative": 30, "specials": [text]}])
    await table.play("/library add text:" + " ".join(f"{one} MP1 1体 30m 必中 3点" for one in SPELLS.values()))
    await table.play("/combat begin")
    offered = " ".join(labels(await table.type("/menu kind:cast")))
    assert {name for name in SPELLS if name in offered} == has
    assert (await table.send(f"/cast spell:{lacks} target:Hero"))["rule"] == "B17"
    before = await table.hp("Hero")
    await table.play(f"!dice 3 3\n/cast spell:{min(has)} target:Hero")
    assert await table.hp("Hero") == before - 3
