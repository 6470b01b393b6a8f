"""X, amounts by 2d, effects by kind, granted weapons, auras, holds and optional riders: under H33 and H37-H39,
when amended, and in automatic play and the forecast."""

import pytest

from rules.ai.forecast import Simulation
from tests.rules.swordworld.test_players_shapes import CASTER, GHOUL, begin, effects
from tests.rules.swordworld.test_uses import opened
from tests.support.random_fights import SeededDice
from tests.support.stage import HERO, ORC, field

BOW = {"name": "Bow", "category": "bow", "power": 20, "range": 30}
FAR_ORC = ORC | {"at": [15, 0]}
CLAW = "○【爪】武器獲得(格闘 威力20)"
BLADE = "練技【刃】1ラウンド 武器獲得(ソード 威力20)"
VINES = "森羅魔法1【蔦】MP1 30m 消滅 2d:1/4/9"
LIGHT = "神聖魔法1【光】MP1 30m 消滅 対アンデッド(9点) それ以外(回復 4点)"


@pytest.mark.parametrize(("category", "rule"), [("ボウ", None), ("投擲", None), ("クロスボウ", "H33")])
async def test_h33_goes_by_a_granted_weapons_category(table, tmp_path, category, rule):
    hero = HERO | {"specials": [f"○【光弓】武器獲得({category} 威力20)"], "feats": ["全力攻撃"]}
    await begin(table, tmp_path, hero, FAR_ORC)
    await table.play("!dice 5 5 3 4")
    answer = await table.send("/attack target:Orc weapon:光弓 feat:全力攻撃")
    assert (answer.get("rule"), await table.hp("Orc")) == (rule, 20 if rule else 20 - (5 + 5 + 4 - 2))


async def test_h33_lets_a_tables_own_grade_of_a_feat_hold_with_a_bow(table, tmp_path):
    await begin(table, tmp_path, HERO | {"weapons": [BOW], "specials": ["🗨《牽制攻撃》近接 拘束 脱出"]}, FAR_ORC)
    assert "held" in field(await table.play("!dice 5 5 3 4\n/attack target:Orc feat:牽制攻撃"), "Orc", "conditions")


@pytest.mark.parametrize("rider", ["自動成功時(4点)", "自動成功時(2d:4/4/4)", "自動成功時(対アンデッド(4点))"])
@pytest.mark.parametrize(("accuracy", "lost"), [("6 6", 12), ("6 5", 8)])
async def test_h37_needs_a_6_6_with_a_granted_weapon_against_the_helpless(table, tmp_path, rider, accuracy, lost):
    await begin(table, tmp_path, HERO | {"specials": [CLAW, f"○【冴え】{rider}"]}, GHOUL | {"conditions": ["asleep"]})
    answer = await table.play(f"!dice {accuracy} 3 4 3 3\n/attack target:Ghoul weapon:爪")
    assert field(answer, "Ghoul") == 20 - lost


@pytest.mark.parametrize(("moment", "comes"), [("命中時", True), ("ダメージ時", False)])
async def test_h38_a_fumbled_power_roll_holds_and_asks_only_on_a_hit(table, tmp_path, moment, comes):
    specials = [CLAW, f"○【掴み】{moment}(拘束 脱出)", f"▼【牙】{moment}(4点)"]
    await begin(table, tmp_path, HERO | {"specials": specials})
    await table.play("!dice 5 5 1 1\n/attack target:Orc weapon:爪")
    assert (await table.send("/answer choice:yes"))["ok"] == comes
    answer = await table.play("/combat status")
    assert (field(answer, "Orc"), "held" in field(answer, "Orc", "conditions")) == (16 if comes else 20, comes)


@pytest.mark.parametrize(
    ("figures", "options"),
    [("HPX 術者 MP回復 X点", "choice:3"), ("3ラウンド 武器獲得(威力20)", ""), ("回復 2d:1/2/3", "")],
)
async def test_h39_counts_an_item_of_any_shape(table, tmp_path, figures, options):
    stone = {"name": "Stone", "mana": 5}
    hero = CASTER | {"specials": [f"アイテム ≫【薬】{figures}", VINES], "items": [{"name": "薬", "count": 2}, stone]}
    await begin(table, tmp_path, hero)
    answer = await table.play(f"/item name:薬 {options}")
    assert field(answer, "Hero", "items")["薬"] == 1
    for second in (f"/item name:薬 {options}", "/cast spell:蔦 target:Orc stone:Stone"):
        assert (await table.send(second))["rule"] == "H39"


async def test_a_mana_stone_pays_for_a_chosen_amount(table, tmp_path):
    hero = CASTER | {"specials": ["真語魔法1【渦】MPX 30m 必中 X点"], "items": [{"name": "Stone", "mana": 5}]}
    await begin(table, tmp_path, hero)
    answer = await table.play("!dice 3 3\n/cast spell:渦 target:Orc choice:7 stone:Stone")
    assert (field(answer, "Orc"), field(answer, "Hero", "mp")) == (13, 28)


@pytest.mark.parametrize(("special", "name", "lost"), [(VINES, "蔦", 9 + 5), (LIGHT, "光", 9)])
async def test_amending_turns_a_resisted_spell_into_its_effect(table, tmp_path, special, name, lost):
    await begin(table, tmp_path, CASTER | {"specials": [special]}, GHOUL)
    assert field(await table.play(f"!dice 1 2 5 5\n/cast spell:{name} target:Ghoul"), "Ghoul") == 20
    answer = await table.play("/gm amend bonus:3")
    assert (field(answer, "Ghoul"), field(answer, "Hero", "mp")) == (20 - lost, 29)


async def test_amending_a_hit_into_a_miss_takes_back_its_hold_and_its_optional_rider(table, tmp_path):
    await begin(table, tmp_path, HERO | {"specials": [CLAW, "○【掴み】命中時(拘束 脱出)", "▼【牙】命中時(4点)"]})
    assert field(await table.play("!dice 4 4 3 4\n/attack target:Orc weapon:爪\n/answer choice:yes"), "Orc") == 8
    answer = await table.play("/gm amend bonus:-3")
    assert (field(answer, "Orc"), effects(answer, "Orc")) == (20, [])


async def test_amending_leaves_an_aura_to_come_once(table, tmp_path):
    await begin(table, tmp_path, HERO | {"specials": ["○【熱】手番終了時(半径5m 3点)"]})
    assert field(await table.play("!dice 2 3 3 4\n/attack target:Orc"), "Orc") == 17
    assert field(await table.play("/gm amend bonus:3"), "Orc") == 17 - 8


def wins(hero):
    """Of 12 fights with an identified ghoul that a plain fighter seldom beats."""
    fight = opened([hero], [GHOUL | {"hp": 50}])
    fight.everyone[1].known = True
    tally = Simulation(fight.game, fight.state, fight.settings).tally(map(SeededDice, range(12)), lambda: True)
    return sum(count for (outcome, _), count in tally.endings.items() if outcome == "won")


@pytest.mark.parametrize(
    "special",
    [
        "真語魔法1【渦】MPX 30m 必中 X×2点",
        "森羅魔法1【蔦】MP1 30m 必中 2d:15/20/25",
        "神聖魔法1【光】MP1 30m 必中 対アンデッド(20点) それ以外(回復 4点)",
        "○【爪】武器獲得(格闘 威力50 命中+4)",
        "練技【爪】3ラウンド 武器獲得(格闘 威力50 命中+4)",
        "○【熱】手番終了時(半径5m 9点)",
        "○【掴み】命中時(主動作不可 脱出:腕力判定/30)",
        "▼【牙】命中時(40点)",
    ],
)
def test_the_forecast_plays_it(special):
    assert wins(CASTER | {"specials": [special]}) > wins(CASTER) + 4


async def test_an_attack_draws_a_weapon_once_the_granted_one_has_gone(table, tmp_path):
    await begin(table, tmp_path, CASTER | {"specials": [BLADE]})
    await table.play("/skill name:刃\n!dice 1 2\n/attack target:Orc weapon:刃\n/done")
    assert field(await table.play("!dice 5 5 3 4\n/attack target:Orc"), "Orc") == 12


async def test_a_monster_goes_back_to_its_own_attack_once_the_granted_weapon_has_gone(table, tmp_path):
    await begin(table, tmp_path, HERO, ORC | {"mp": 3, "specials": [BLADE]})
    await table.play("/done\n/skill name:刃\n!dice 6 6\n/attack target:Hero weapon:刃\n/done")
    assert field(await table.play("!dice 1 2 3 3\n/gm auto"), "Hero") == 12


async def test_a_granted_claw_counters_for_one_who_holds_a_bow(table, tmp_path):
    await begin(table, tmp_path, HERO | {"weapons": [BOW], "specials": [CLAW], "feats": ["カウンター"]})
    await table.play("/done\n/attack target:Hero")
    assert field(await table.play("!dice 5 5 3 4\n/answer choice:yes"), "Orc") == 12
