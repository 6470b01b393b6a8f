"""Effects by creature kind, granted weapons, shared slots, 1体X, 相域, and declarations that cost cards or points."""

import pytest

from rules.swordworld.ai.odds import use_odds
from rules.swordworld.model.abilities import abilities_named
from tests.rules.swordworld.test_published_feats import second_round
from tests.rules.swordworld.test_uses import opened
from tests.support.driver import labels
from tests.support.stage import HERO, ORC, field, stage

CASTER = HERO | {"mp": 30, "magic_power": 5}
GHOUL = ORC | {"name": "Ghoul", "kind": "undead", "at": [0, 2]}
PARTS = [{"name": name, "hp": 20, "accuracy": 5, "damage": "2d", "evasion": 4, "defence": 0} for name in "AB"]
BEAST = {"name": "Beast", "at": [2, 0], "initiative": 1, "fortitude": 3, "willpower": 3, "parts": PARTS}
LIGHT = "神聖魔法1【光】MP1 30m 必中 対アンデッド(9点) それ以外(回復 4点)"


async def begin(table, folder, hero, *foes):
    await stage(table, folder, [hero], list(foes or [ORC]))
    return await table.play("/combat begin")


def effects(answer, name):
    return list(field(answer, name, "effects"))


async def test_one_spell_harms_a_kind_and_heals_the_rest(table, tmp_path):
    await begin(table, tmp_path, CASTER | {"specials": [LIGHT]}, GHOUL)
    await table.play("/gm damage target:Hero amount:10")
    menu = await table.type("/menu kind:cast")
    assert field(await table.play("!dice 3 3\n/cast spell:光 target:Ghoul"), "Ghoul") == 11
    assert field(await table.play("/gm undo\n!dice 3 3\n/cast spell:光 target:Hero"), "Hero") == 14
    assert {"光 → Ghoul", "光 → Hero"} <= set(labels(menu))


def test_the_odds_go_by_the_targets_kind():
    fight = opened([CASTER | {"specials": [LIGHT]}], [GHOUL, ORC])
    hero, *foes = fight.everyone
    (light,) = abilities_named(fight, hero, "光")
    assert [use_odds(fight, hero, light, foe)[1] for foe in foes] == [9, 0]


async def test_a_granted_weapon_has_a_button_while_its_effect_lasts(table, tmp_path):
    await begin(
        table, tmp_path, CASTER | {"specials": ["練技【尾】1ラウンド 武器獲得(威力30 C値12 命中+2 ダメージ+1)"]}
    )
    assert not (await table.send("/attack target:Orc weapon:尾"))["ok"]
    await table.play("/skill name:尾")
    # 5 + 2 and a 5 beats the fixed 11, and power 30 on a 10 is 10 with no critical.
    await table.tap("gm", await table.type("/menu kind:attack"), "尾 → Orc", 2, 3, 5, 5)
    assert await table.hp("Orc") == 20 - (10 + 5 + 1 - 2)
    await table.play("/done")
    assert not (await table.send("/attack target:Orc weapon:尾"))["ok"]


async def test_an_effect_ends_another_of_its_slot_and_no_other(table, tmp_path):
    arts = ["練技【虎】命中+1 枠:構え", "練技【亀】防護点+1 枠:構え", "練技【鷲】回避+1"]
    await begin(table, tmp_path, CASTER | {"specials": arts})
    assert effects(await table.play("/skill name:虎\n/skill name:鷲\n/skill name:亀"), "Hero") == ["鷲", "亀"]


@pytest.mark.parametrize(("target", "mp"), [("1体X", 20), ("1体全", 25)])
async def test_every_part_is_paid_for_only_under_1体x(table, tmp_path, target, mp):
    spell = f"真語魔法1【鈍】MP5 {target} 30m 必中 3ラウンド 命中-1"
    await begin(table, tmp_path, CASTER | {"specials": [spell], "feats": ["魔法拡大/数"]}, BEAST)
    answer = await table.play("!dice 3 3\n/cast spell:鈍 target:Beast/A")
    assert (field(answer, "Hero", "mp"), effects(answer, "Beast/A"), effects(answer, "Beast/B")) == (mp, ["鈍"], ["鈍"])


GEOMANCER = CASTER | {"classes": {"geomancer": 3}, "specials": ["相域 ≫【雷】天の命脈点1~4 必中 X×3点"]}


async def test_a_geomancer_gathers_points_once_a_round_and_spends_them_on_a_drawn_target(table, tmp_path):
    await begin(table, tmp_path, GEOMANCER)
    await table.tap("gm", await table.type("/menu kind:skill"), "命脈点の獲得 heaven points")
    assert not (await table.send("/skill name:命脈点の獲得 choice:天"))["ok"]
    assert not (await table.send("/skill name:雷 choice:2"))["ok"]
    await table.play("/gm set target:Hero figures:heaven=2")
    for face, struck in ((1, "Hero"), (2, "Orc")):
        assert field(await table.play(f"!dice {face}\n/skill name:雷 choice:2"), struck) == 14
        await table.play("/gm undo")
    assert field(await table.play("/skill name:雷 choice:2 target:Orc"), "Orc") == 14


async def test_a_declared_feat_spends_the_lowest_card_and_goes_by_its_rank(table, tmp_path):
    feats = ["🗨《紅》赤1 近接 ダメージ+1/+5/+7/+9", "🗨《陣》陣気2 近接 ダメージ+3"]
    await begin(table, tmp_path, HERO | {"specials": feats, "cards": {"red": {"A": 1}}})
    assert (await table.send("/attack target:Orc feat:陣"))["rule"] == "B17"
    assert field(await table.play("!dice 5 5 3 4\n/attack target:Orc feat:紅"), "Orc") == 20 - (5 + 5 + 5 - 2)
    await table.play("/done\n/gm set target:Hero figures:edge=2")
    assert (await table.send("/attack target:Orc feat:紅"))["rule"] == "B17"
    await table.play("!dice 1 2\n/attack target:Orc feat:陣\n/done")
    assert (await table.send("/attack target:Orc feat:陣"))["rule"] == "B17"


CRIMSON = HERO | {"specials": ["🗨《紅》赤1 近接 ダメージ+1/+5/+7/+9"], "cards": {"red": {"B": 1, "S": 1}}}


@pytest.mark.parametrize("ruleset", ["sw2a", "sw25", "sw20"])
async def test_a_declared_feats_rank_is_typed_or_pressed(table, tmp_path, ruleset):
    if ruleset == "sw2a":
        await begin(table, tmp_path, CRIMSON)
    else:
        await second_round(table, tmp_path, [CRIMSON | {"at": "front"}], [ORC | {"at": "front"}], ruleset)
    assert (await table.send("/attack target:Orc feat:紅 rank:A"))["rule"] == "B17"
    await table.tap("gm", await table.type("/menu kind:attack"), "紅 S → Orc", 5, 5, 3, 4)
    assert await table.hp("Orc") == 20 - (5 + 5 + 7 - 2)
    answer = await table.play("/gm undo\n!dice 5 5 3 4\n/攻撃 対象:Orc 特技:紅 ランク:ｓ")
    assert (field(answer, "Orc"), field(answer, "Hero", "cards")) == (5, {"red": {"B": 1, "S": 0}})


async def test_odds_go_by_the_rank_that_is_given_and_spend_nothing(table, tmp_path):
    plain = ["🗨《小》近接 ダメージ+1", "🗨《大》近接 ダメージ+7"]
    await begin(table, tmp_path, CRIMSON | {"specials": [*CRIMSON["specials"], *plain]})
    high, low, small, large = [
        (await table.type(f"/odds target:Orc feat:{feat}")).text for feat in ("紅 rank:S", "紅", "小", "大")
    ]
    assert low == small != large == high
    assert (await table.send("/odds target:Orc feat:紅 rank:A"))["rule"] == "B17"


async def test_a_casting_feat_takes_the_spells_rank(table, tmp_path):
    specials = ["🗨《紅》赤1 魔法ダメージ+1/+5/+7/+9", "真語魔法1【矢】MP1 30m 必中 3点"]
    await begin(table, tmp_path, CASTER | CRIMSON | {"specials": specials})
    assert field(await table.play("!dice 3 3\n/cast spell:矢 target:Orc feat:紅 rank:S"), "Orc") == 20 - (3 + 7)


async def test_a_declared_feat_pays_hp_as_a_spell_does(table, tmp_path):
    await begin(table, tmp_path, HERO | {"specials": ["🗨《捨身》HP12 近接 ダメージ+3"]})
    assert "Hero pays HP: 12" in (await table.play("!dice 1 2\n/attack target:Orc feat:捨身"))["text"]
    await table.play("/done")
    assert (await table.send("/attack target:Orc feat:捨身"))["rule"] == "B17"


async def test_automatic_play_gathers_points_and_spends_them_on_enemies(table, tmp_path):
    await begin(table, tmp_path, GEOMANCER | {"weapons": []})
    answer = await table.play("/gm auto")
    assert (field(answer, "Hero"), field(answer, "Orc")) == (20, 17)


async def test_h20_halves_a_chosen_amount_with_all_that_is_added_and_amending_keeps_the_amount(table, tmp_path):
    await begin(table, tmp_path, CASTER | {"specials": ["真語魔法1【渦】MPX 30m 半減 X×2+魔力点"]})
    assert field(await table.play("!dice 1 2\n/cast spell:渦 target:Orc choice:3"), "Orc") == 20 - 6
    answer = await table.play("/gm amend bonus:3")
    assert (field(answer, "Orc"), field(answer, "Hero", "mp")) == (20 - 11, 27)


async def test_h23_counts_gathering_points_as_a_geomancers_minor_action(table, tmp_path):
    await begin(table, tmp_path, GEOMANCER | {"specials": ["練技【鷲】命中+1"]})
    await table.play("/skill name:命脈点の獲得 choice:地")
    assert (await table.send("/skill name:鷲"))["rule"] == "H23"


async def test_h24_counts_the_hp_that_an_earlier_declaration_will_pay(table, tmp_path):
    await begin(table, tmp_path, CASTER | {"specials": ["○2回行動", "▶【血】HPX 30m 必中 X点"]})
    await table.play("/cast spell:血 target:Orc choice:12")
    assert (await table.send("/cast spell:血 target:Orc choice:8"))["rule"] == "B17"


async def test_h27_binds_an_effect_to_a_granted_weapon_alone(table, tmp_path):
    specials = [
        "練技【尾】3ラウンド 武器獲得(威力20)",
        "操霊魔法1 ≫【シャープ・ウェポン】MPX 必中 3ラウンド ダメージ+X",
    ]
    await begin(table, tmp_path, CASTER | {"specials": specials})
    await table.play("/skill name:尾\n/done\n/done\n/cast spell:シャープ・ウェポン weapon:尾 choice:4")
    for weapon, added in (("尾", 4), ("Sword", 0)):
        answer = await table.play(f"!dice 5 5 3 4\n/attack target:Orc weapon:{weapon}")
        assert field(answer, "Orc") == 20 - (5 + 5 + added - 2)
        await table.play("/gm undo")
