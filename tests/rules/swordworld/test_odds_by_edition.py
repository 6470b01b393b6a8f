"""/odds goes by the edition's own rules, as the referee does."""

import re
from math import ceil

import pytest

from tests.support.stage import HERO, ORC, SWORD, stage
from tests.support.swordworld_odds import ROLLS, ROWS

SAGE = HERO | {"classes": {"fighter": 3, "sage": 3}, "weapons": [SWORD | {"critical": 13}]}
SLIME = ORC | {"hp": 99, "reputation": 5, "weak_point_value": 5, "weak_point": {"physical": 4}}
SLIME |= {"specials": ["○【軟体】被ダメージ半減:物理"]}
BRITTLE = SLIME | {"weak_point": {}, "specials": ["○【軟体】被ダメージ半減:物理 被ダメージ+4(物理)"]}


async def mean_on_a_hit(table, line):
    return float(re.search(r"\(([\d.]+) on a hit", (await table.play(line))["text"])[1])


async def open_fight(table, folder, ruleset, hero, foe):
    await stage(table, folder, [hero], [foe], ruleset)
    await table.play("/gm setting name:distances value:off\n!dice 3 4\n/check kind:monster_knowledge against:Orc")
    await table.play("/combat begin" if ruleset == "sw2a" else "/combat begin first:party")


# Extra damage 5, an increase of 4 and defence 2.
@pytest.mark.parametrize(
    ("ruleset", "applied"),
    [
        ("sw2a", lambda table: ceil((table + 5 + 4) / 2) - 2),
        ("sw25", lambda table: ceil((table + 5) / 2) + 4 - 2),
        ("sw20", lambda table: ceil((table + 5) / 2) + 4 - 2),
    ],
)
@pytest.mark.parametrize("foe", [SLIME, BRITTLE], ids=["weak point", "weakness"])
async def test_a_halved_blow_with_an_increase(table, tmp_path, ruleset, applied, foe):
    await open_fight(table, tmp_path, ruleset, SAGE, foe)
    mean = sum(applied(ROWS[20][roll - 3]) for roll in ROLLS if roll > 2) / 36
    assert await mean_on_a_hit(table, "/odds target:Orc") == pytest.approx(mean, abs=0.051)
    assert "weak point 0" not in (await table.play("!dice 5 5 4 4\n/attack target:Orc"))["text"]
    assert await table.hp("Orc") == 99 - applied(ROWS[20][8 - 3])
