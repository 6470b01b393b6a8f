"""The feats and races of 2.5 and 2.0 on buttons, in the odds and in automatic play. The scenarios type them."""

import pytest

from rules.ai.forecast import Simulation, unused
from tests.support.driver import labels, public
from tests.support.random_fights import SeededDice
from tests.support.stage import HERO, ORC, field, stage

FIGHTER = HERO | {"at": "front"}
FRIEND = FIGHTER | {"name": "Ann"}
FOE = ORC | {"at": "front", "hp": 99}
BOW = {"name": "Bow", "category": "bow", "power": 0, "critical": 13, "range": 30}
GREATSWORD = {"name": "Greatsword", "category": "sword", "power": 0, "critical": 13, "hands": 2}
BOLT = {"name": "Bolt", "mp": 5, "power": 30, "range": 30}


async def second_round(table, folder, party, foes=(FOE,), ruleset="sw25"):
    """Where placement no longer counts as a move."""
    await stage(table, folder, party, list(foes), ruleset)
    await table.play("/gm setting name:foe_figures value:open\n/combat begin first:party\n/gm next\n/gm next")


async def press(table, kind, label, *faces):
    reply = await table.tap("gm", await table.type(f"/menu kind:{kind} actor:Hero"), label, *faces)
    assert reply.ok, reply.text
    return await table.state()


async def test_a_guardian_names_every_ally_with_one_button(table, tmp_path):
    party = [FIGHTER | {"feats": ["かばうII", "ガーディアン"]}, FRIEND, FRIEND | {"name": "Bo"}]
    await second_round(table, tmp_path, party)
    state = await press(table, "skill", "Cover II → Ann, Bo")
    assert [state["combatants"][name]["effects"] for name in ("Hero", "Ann", "Bo")] == [{}, *[{"cover_2": 1}] * 2]


async def test_lower_grades_pairs_and_a_tail_have_buttons(table, tmp_path):
    hero = FIGHTER | {"race": "リルドラケン", "feats": ["全力攻撃II", "必殺攻撃", "バトルマスター"]}
    await second_round(table, tmp_path, [hero])
    offered = labels(await table.type("/menu kind:attack"))
    assert {"Power Attack → Orc", "Power Attack II → Orc", "尻尾 → Orc"} <= set(offered)
    state = await press(table, "attack", "Lethal Strike+Power Attack II → Orc", 4, 4, 3, 3)
    assert state["combatants"]["Orc"]["hp"] == 99 - (5 + 5 + 12 - 2)


async def test_a_sweeps_button_leaves_out_who_is_in_another_area(table, tmp_path):
    hero = FIGHTER | {"feats": ["薙ぎ払い"], "weapons": [GREATSWORD]}
    await second_round(table, tmp_path, [hero], [FOE, FOE | {"name": "Imp"}, FOE | {"name": "Far", "at": "foe_rear"}])
    assert "Sweep → Orc, Imp" in labels(await table.type("/menu kind:attack"))


@pytest.mark.parametrize("ruleset", ["sw25", "sw20"])
async def test_expand_power_has_a_button(table, tmp_path, ruleset):
    mage = FIGHTER | {"classes": {"sorcerer": 3}, "spells": [BOLT], "feats": ["魔法拡大／威力確実化"]}
    await second_round(table, tmp_path, [mage, FRIEND], ruleset=ruleset)
    menu = await table.tap("gm", await table.type("/menu adjust kind:cast actor:Hero ability:Bolt"), "Expand Power")
    reply = await table.tap(
        "gm", menu, next(one.label for one in menu.buttons if one.style == "primary"), 4, 4, 1, 2, 3, 4
    )
    assert "rolls the power again" in public(reply)
    assert (await table.state())["combatants"]["Hero"]["mp"] == 21 - 10


@pytest.mark.parametrize("ruleset", ["sw25", "sw20"])
async def test_the_odds_count_an_aimed_shot(table, tmp_path, ruleset):
    archer = FIGHTER | {"classes": {"shooter": 3}, "weapons": [BOW], "feats": ["狙撃"]}
    await second_round(table, tmp_path, [archer], ruleset=ruleset)
    before = (await table.play("/odds actor:Hero target:Orc"))["text"]
    await press(table, "skill", "Snipe")
    after = (await table.play("/odds actor:Hero target:Orc"))["text"]
    # 21 of 36 hit and 10 of those by 3. Power 0 is 60/36 on average, and all but a 1-1 add 5 and lose 2.
    assert "58" in before and "4.58 on a hit" in before
    assert "58" in after and "7.69 on a hit" in after


async def test_the_odds_count_the_return_stroke(table, tmp_path):
    await second_round(table, tmp_path, [FIGHTER | {"feats": ["斬り返し"], "weapons": [GREATSWORD]}])
    # 1 - (15/36)²
    assert "82.6" in (await table.play("/odds target:Orc feat:斬り返し"))["text"]


async def test_automatic_play_covers_the_badly_hurt_and_takes_a_stance_only_in_danger(table, tmp_path):
    await second_round(table, tmp_path, [FIGHTER | {"feats": ["かばう", "ディフェンススタンス"]}, FRIEND])
    answer = await table.play("/gm auto actor:Hero")
    assert field(answer, "Hero", "effects") == field(answer, "Ann", "effects") == {}
    answer = await table.play("/gm undo\n/gm set target:Ann hp:5\n/gm auto actor:Hero")
    assert field(answer, "Ann", "effects") == {"cover": 1}
    answer = await table.play("/gm undo\n/gm set target:Hero hp:5\n/gm auto actor:Hero")
    assert field(answer, "Hero", "effects") == {"defence_stance": 1}


async def test_automatic_play_turns_hp_into_mp_when_it_can_cast_nothing(table, tmp_path):
    mage = FIGHTER | {"race": "ルーンフォーク", "classes": {"sorcerer": 6}, "hp": 21, "weapons": [], "spells": [BOLT]}
    await second_round(table, tmp_path, [mage, FRIEND])
    answer = await table.play("/gm set target:Hero figures:mp=0\n/gm auto actor:Hero")
    assert (field(answer, "Hero"), field(answer, "Hero", "mp")) == (14, 2)


async def test_automatic_play_keeps_a_sorcerer_out_of_beast_form_and_declares_violent_cast(table, tmp_path):
    mage = FIGHTER | {"race": "リカント", "classes": {"sorcerer": 6}, "weapons": [], "spells": [BOLT]}
    await second_round(table, tmp_path, [mage | {"feats": ["バイオレントキャスト"]}, FRIEND])
    answer = await table.play("/gm auto actor:Hero")
    assert field(answer, "Hero", "effects") == {}
    assert "Violent Cast" in answer["text"]


async def test_automatic_play_declares_two_feats_and_answers_for_a_second_target(table, tmp_path):
    hero = FIGHTER | {"feats": ["全力攻撃", "魔力撃", "バトルマスター"], "classes": {"fighter": 5, "priest": 3}}
    twin = FRIEND | {"feats": ["両手利き", "二刀流", "双撃"]}
    await second_round(table, tmp_path, [hero, twin, FRIEND | {"name": "Bo"}], [FOE, FOE | {"name": "Imp"}])
    assert field(await table.play("/gm auto actor:Hero"), "Hero", "effects").keys() == {"power_attack", "mana_strike"}
    state = (await table.play("/gm auto actor:Ann"))["combat"]
    assert (state["question"], state["acting"]) == (None, ["Bo"])


@pytest.mark.parametrize(("defence", "effects"), [(0, {}), (8, {"snipe": 2})])
async def test_automatic_play_takes_aim_only_against_a_high_defence(table, tmp_path, defence, effects):
    archer = FIGHTER | {"classes": {"shooter": 3}, "weapons": [BOW], "feats": ["狙撃"]}
    await second_round(table, tmp_path, [archer, FRIEND], [FOE | {"defence": defence}])
    answer = await table.play("/gm set target:Orc known:true\n/gm auto actor:Hero")
    assert field(answer, "Hero", "effects") == effects


async def test_a_server_replaces_snipe_and_a_racial_ability_by_name(table, tmp_path):
    await table.play("/library add text:▶《狙撃》術者 3ラウンド 1回 射撃倍化=1")
    await table.play("/library add text:技芸 ≫【獣変貌】術者 2ラウンド 筋力+6")
    await second_round(table, tmp_path, [FIGHTER | {"race": "リカント", "feats": ["狙撃"]}, FRIEND])
    answer = await table.play("/skill actor:Hero name:獣変貌\n/skill actor:Hero name:狙撃")
    assert field(answer, "Hero", "effects") == {"獣変貌": 2, "snipe": 3}


async def test_a_forecast_plays_them_all(table, tmp_path):
    feats = ["かばうII", "ガーディアン", "ディフェンススタンス", "狙撃", "両手利き", "二刀流", "双撃"]
    party = [
        FIGHTER | {"name": f"Hero{number}", "race": race, "classes": {"fighter": 11}, "feats": feats}
        for number, race in enumerate(["ドワーフ", "エルフ", "リカント", "ルーンフォーク", "ナイトメア"])
    ]
    await second_round(table, tmp_path, party, [FOE | {"count": 2, "accuracy": 14, "damage": "2d+8"}])
    fight = (await table.session.referee.look(table.session.call("gm"))).fight
    assert Simulation(fight.game, fight.state, fight.settings).tally([SeededDice(1)] * 3, lambda: True).fights == 3
    assert {name for names in unused(fight).values() for name in names} <= {"dual_strike"}


async def test_2a_has_none_of_them(table, tmp_path):
    hero = HERO | {"race": "リルドラケン", "feats": ["狙撃", "ガーディアン", "全力攻撃II", "MP軽減／ソーサラー"]}
    await stage(table, tmp_path, [hero], [ORC])
    await table.play("/combat begin")
    assert labels(await table.type("/menu kind:attack")) == ["Orc", "Power Attack II → Orc", "Merciful Strike → Orc"]
    assert not (await table.send("/menu kind:skill"))["ok"]
