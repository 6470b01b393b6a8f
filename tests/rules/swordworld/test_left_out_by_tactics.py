"""The forecast names what automatic play leaves unused, and nothing that it uses."""

import pytest

from rules.ai.forecast import unused
from rules.swordworld.sheet.feats import feat_key
from tests.support.stage import HERO, ORC, stage

LEFT_OUT = [
    "挑発攻撃",
    "マルチアクション",
    "魔法収束",
    "魔法拡大/数",
    "魔法拡大/確実化",
    "双撃",
    "ワードブレイク",
]
USED = ["全力攻撃", "薙ぎ払い", "両手利き", "かばう", "魔法制御", "鷹の目"]
SPECIALS = ["魔法【解呪】MP3 30m 必中 解除:魔法", "魔法【火球】MP5 30m 半径3m 威力20", "魔法【解毒】MP2 接触 解除:毒"]


@pytest.mark.parametrize("ruleset", ["sw2a", "sw25", "sw20"])
async def test_taunts_dispels_multi_action_convergence_and_metamagic_are_named(table, tmp_path, ruleset):
    own = ["狙撃", "ディフェンススタンス", "囮攻撃"] if ruleset != "sw2a" else []
    left_out = [*LEFT_OUT, "手加減攻撃"] if ruleset == "sw2a" else LEFT_OUT
    hero = HERO | {"classes": {"fighter": 5, "sorcerer": 3}, "feats": left_out + USED + own, "specials": SPECIALS}
    await stage(table, tmp_path, [hero], [ORC], ruleset)
    fight = (await table.session.referee.look(table.session.call("gm"))).fight
    assert set(unused(fight)["Hero"]) == {*map(feat_key, left_out), "解呪"}
