"""What a caster's many spells cost the set-up of Sword World 2.5, which offers only those for the preparation."""

from rules.engine.actions import Cast
from rules.engine.fight import Fight
from tests.support.paths import FIXTURES


async def test_only_spells_for_the_preparation_are_judged(table, monkeypatch):
    for n in range(3):
        await table.play(f"/library add text:真語魔法1 【Ward{n}】MP1 30m 必中 3ラウンド 回避+1")
    await table.play(f"/combat start file:{FIXTURES}/watchtower.toml\n/combat join name:Mei")
    judged, objection = set(), Fight.objection

    def noting(fight, action):
        if isinstance(action, Cast):
            judged.add(action.spell)
        return objection(fight, action)

    monkeypatch.setattr(Fight, "objection", noting)
    await table.play("/library add text:真語魔法2 ≫△【Haste】MP1 30m 必中 3ラウンド 回避+1\n/combat status")
    assert judged == {"Haste"}
    assert {"kind": "cast"} in [button.options for button in table.reply.buttons]
