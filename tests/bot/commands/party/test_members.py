"""A character's state belongs to the character, before, during and after a fight."""

import zlib

import pytest

from tests.support.driver import labels

FIGHT = "/combat start party:true file:wolf.toml\n/combat begin"
POTION = "ヒーリングポーション"


async def member(table, script, name="カイ"):
    return (await table.play(script))["party"][name]


async def test_the_party_is_null_until_opened_and_then_holds_everyone_in_or_out_of_a_combat(table):
    assert (await table.send("/party status"))["party"] is None
    await table.play("@ann /sheet import file:members.toml name:カイ\n/combat start\n@ann /combat join")
    ended = await table.play("/gm damage カイ amount:4\n/combat end")
    assert (ended["combat"]["ended"], ended["party"]["カイ"]["hp"]) == (True, 26)
    between = await table.play("/party status")
    assert between["combat"] is None and "26/30" in between["text"] and f"{POTION}×3" in between["text"]
    without = await table.play("/combat start file:wolf.toml")
    assert (list(without["combat"]["combatants"]), without["party"]["カイ"]["hp"]) == (["灰色狼"], 26)
    await table.tap("gm", table.reply, "🧭 パーティ全員で参加（GM）")
    assert await table.hp("カイ") == 26
    assert (await table.send("@ann /combat join"))["ok"] is False


@pytest.mark.parametrize("back", ["@ann /party join", "/combat start\n@ann /combat join", "/combat start party:true"])
@pytest.mark.parametrize(("count", "left"), [(2, 2), (3, 2), (5, 5)])
async def test_bringing_a_sheet_up_to_date_never_charges_an_item_twice(party, back, count, left):
    await party.play(f"{FIGHT}\n!dice 3 3\n@ann /item {POTION}\n/gm damage カイ amount:4\n/combat end")
    figures = f'HP=35 items=[{{name="{POTION}",count={count},heal=20}}]'
    kai = await member(party, f"@ann /sheet edit figures:{figures}\n{back}")
    assert (kai["items"][POTION], kai["hp"], kai["max_hp"]) == (left, 31, 35)


@pytest.mark.parametrize("out", [f"{FIGHT}\n/gm remove カイ\n/combat end", "@ann /party leave", "/gm remove カイ"])
async def test_whoever_leaves_comes_back_as_wounded(party, out):
    await party.play(f"/gm damage カイ amount:9\n{out}")
    assert (await member(party, "/combat start\n@ann /combat join"))["hp"] == 21


async def test_one_who_has_left_is_not_seated_and_nobody_leaves_a_fight(party):
    answer = await party.play(f"@bob /party leave\n{FIGHT}")
    assert list(answer["party"]) == ["カイ"]
    assert not (await party.send("@ann /party leave"))["ok"]


async def test_another_players_namesake_is_someone_else(party):
    await party.play("/gm damage カイ amount:9\n@cal /sheet import file:members.toml name:カイ")
    answer = await party.play("/combat start\n@cal /combat join\n/gm damage カイ amount:1")
    assert sorted(who["hp"] for who in answer["party"].values()) == [21, 21, 29]
    assert (await member(party, "/combat end\n/combat start\n@ann /combat join"))["hp"] == 21


async def test_an_unrelated_ally_of_the_same_name_is_unhurt(table, tmp_path):
    guard = "/combat start\n/gm add name:衛兵 hp:20 initiative:5 side:party"
    assert (await member(table, f"{guard}\n/gm set 衛兵 hp:1\n/combat end\n{guard}", "衛兵"))["hp"] == 20
    (other := tmp_path / "f.toml").write_text('[[party]]\nname="衛兵"\nhp=12\ninitiative=5', "utf-8")
    assert (await member(table, f"/combat end\n/combat start file:{other}", "衛兵"))["hp"] == 12


async def test_a_files_character_keeps_its_state_and_its_player(table):
    await table.play(
        "/combat start file:members.toml\n@ann /combat join name:カイ\n/gm damage カイ amount:9\n/combat end"
    )
    answer = await table.play("/combat start file:members.toml\n!dice 3 3\n@ann /check 探索")
    assert (list(answer["party"]), answer["party"]["カイ"]["hp"]) == (["カイ", "ミア"], 21)


async def test_the_dead_stay_dead_until_the_gm_says_otherwise(party):
    await party.play(f"{FIGHT}\n!dice 1 2\n/gm damage カイ amount:50\n/combat end\n/gm rest hours:6")
    kai = await member(party, "/combat start\n@ann /combat join")
    assert (kai["hp"], kai["conditions"]) == (-20, ["dead"])
    kai = await member(party, "/gm effect カイ condition:dead remove:true\n/gm set カイ hp:5\n/combat end")
    assert (kai["hp"], kai["conditions"]) == (5, [])


async def test_a_bystanders_combat_gives_no_rights_over_the_party(party):
    await party.play("/gm damage カイ amount:9")
    for line in ("/gm rest", "/combat start party:true", "/party finish", "/party start", "/gm heal カイ amount:9"):
        assert not (await party.send(f"@eve {line}"))["ok"], line
    await party.play("@eve /combat start")
    for line in ("/gm rest", "/party seat"):
        assert not (await party.send(f"@eve {line}"))["ok"], line
    await party.play("@eve /gm transfer to:dan\n@dan /combat end")
    assert not (await party.send("@dan /gm rest"))["ok"]
    assert (await member(party, "/gm transfer to:eve"))["hp"] == 21
    assert (await member(party, "@eve /gm rest"))["hp"] == 30


async def test_an_erased_user_is_gone_from_the_party_and_a_player_takes_over_from_an_erased_gm(party):
    await party.play("/party finish\n@ann /sheet erase\n/sheet erase")
    saved = zlib.decompress((await party.session.referee.look(party.session.call("bob"))).table.head.snapshot)
    assert b'"ann"' not in saved and b':"gm"' not in saved
    assert (await party.play("@bob /gm transfer\n@bob /gm damage カイ amount:1"))["party"]["カイ"]["hp"] == 29


async def test_a_demo_neither_reads_nor_changes_the_party(party):
    before = (await party.play("/gm damage カイ amount:9"))["party"]
    first = await party.play("@eve /demo")
    name = next(iter(first["combat"]["combatants"]))
    await party.play(f"@eve /gm damage {name} amount:3\n@eve /combat end")
    second = await party.play("@eve /demo")
    assert (second["combat"], second["party"]) == (first["combat"], before)
    assert (await party.play("@eve /gm rest\n@eve /combat end\n/party status"))["party"] == before


async def test_each_game_keeps_its_own_members(party):
    await party.play(
        "/gm damage カイ amount:9\n/combat start ruleset:zones\n/gm add name:Bran hp:9 initiative:3 side:party"
    )
    assert list((await party.play("/combat end"))["party"]) == ["Bran"]
    assert (await member(party, "/party start ruleset:sw2a"))["hp"] == 21


async def test_a_sheet_shows_what_is_left_at_this_table(party):
    await party.play("!dice 3 3\n@bob /cast 守りの祈り")
    assert "MP 23/25" in (await party.play("@bob /sheet show"))["text"]
    assert "MP 23/25" in (await party.play("/combat start\n@bob /sheet show"))["text"]
    assert "23/25" not in (await party.play("!channel other\n@bob /sheet show"))["text"]


async def test_checks_and_rolls_between_fights_follow_both_the_sheet_and_the_party(party):
    assert (await party.play("/gm damage カイ amount:9\n@ann /roll c({HP})"))["roll"]["totals"] == [21]
    answer = await party.play("@ann /sheet edit figures:技能=スカウト5\n!dice 3 3\n@ann /check 探索")
    assert (answer["roll"]["totals"], answer["party"]["カイ"]["hp"]) == ([13], 27)


async def test_lasting_effects_outlast_a_fight_and_brief_ones_and_postures_do_not(party):
    kai = await member(
        party,
        f"""{FIGHT}
        /gm effect カイ name:呪い modifier:-1
        /gm effect カイ name:加護 modifier:防護点=1 rounds:2000
        /gm effect カイ name:高揚 modifier:命中=1 rounds:3
        /gm effect カイ condition:毒
        /gm effect カイ condition:転倒
        /gm set カイ hp:50
        /combat end""",
    )
    assert (kai["effects"], kai["conditions"], kai["max_hp"]) == ({"呪い": None, "加護": 2000}, ["poisoned"], 30)
    assert (await member(party, "/gm rest hours:3"))["effects"] == {"呪い": None, "加護": 920}
    assert (await member(party, "/gm rest hours:3"))["effects"] == {"呪い": None}
    kai = await member(party, "/gm rest")
    assert (kai["effects"], kai["conditions"]) == ({}, [])


async def test_undo_and_redo_cross_the_end_of_a_fight(party):
    await party.play(f"{FIGHT}\n/gm damage カイ amount:9\n/combat end\n!dice 1 3\n@bob /item 救命草 target:カイ")
    assert (await member(party, "/gm undo"))["hp"] == 21
    assert (await party.play("/gm undo"))["combat"]["round"] == 1
    answer = await party.play("/gm redo\n/gm redo")
    assert (answer["combat"], answer["party"]["カイ"]["hp"]) == (None, 25)
    assert "救命草" not in (await party.play("/combat log combat:1"))["files"][0]["text"]
    assert not (await party.send("/combat log combat:2"))["ok"]
    assert (await party.play("/party log"))["files"][0]["text"].count("救命草を使用") == 1


@pytest.mark.parametrize(
    "line",
    ["@ann /attack ミア", "@ann /move 0,0", "@ann /done", "/combat begin", "/combat end", "/gm next", "/gm auto"],
)
async def test_what_needs_a_fight_says_that_there_is_none(party, line):
    assert "戦闘が行われていません" in (await party.send(line))["text"]


async def test_the_panel_serves_between_fights(party):
    panel = await party.type("/gm damage カイ amount:9\n/panel")
    assert "21/30" in panel.text and "⚔️ 戦闘準備" in labels(panel)
    slept = await party.tap("gm", panel, "🏕️ 3時間睡眠")
    assert "24/30" in slept.text
    assert not (await party.tap("gm", panel, "🏕️ 3時間睡眠")).ok
