"""The party serves every edition of Sword World."""

import pytest

from rules.games import editions_of


@pytest.mark.parametrize("ruleset", editions_of("sw2a"))
async def test_an_adventure_goes_alike_in_each_edition(party, ruleset):
    await party.play(f"""/party start ruleset:{ruleset}
        /gm damage カイ amount:20
        !dice 1 3 3 3 3 3 3 3
        @bob /item 救命草 target:カイ
        @bob /cast 癒やしの光 target:カイ
        @bob /cast 守りの祈り target:カイ
        /combat start party:true
        /gm add name:犬 hp:1 initiative:1 figures:level=3
        /gm shards 犬 hp:6
        /gm set 犬 hp:0""")
    answer = await party.play(f"/combat end\n/gm rest hours:3\n!dice {'2 ' * 10}\n/party finish")
    assert (answer["party"]["カイ"]["hp"], answer["party"]["ミア"]["mp"], answer["dice_left"]) == (26, 25, 0)
    assert "剣のかけら：6個" in answer["text"] and "経験点1,030、名誉点12" in answer["text"]


async def test_a_fumble_between_fights_earns_experience_where_the_edition_says_so(party):
    assert (await party.play("!dice 1 1\n@ann /check 探索"))["party"]["カイ"]["xp"] == 0
    assert (await party.play("/party start ruleset:sw25\n!dice 1 1\n@ann /check 探索"))["party"]["カイ"]["xp"] == 50


async def test_a_shard_that_bought_an_aptitude_drops_too(party):
    await party.play("/combat start party:true\n/gm add name:犬 hp:1 initiative:1")
    await party.play("/gm shards 犬 damage:1 aptitude:魔法制御")
    assert "**2個**" in (await party.play("/gm set 犬 hp:0\n/combat end"))["text"]


async def test_a_sheet_of_one_edition_is_shown_with_the_party_of_another(table):
    await table.play("@ann /sheet import file:members.toml name:カイ\n/party start ruleset:sw25")
    shown = await table.type("@ann /sheet show")
    (join,) = (button for button in shown.buttons if button.command == "party join")
    assert (await table.press("ann", join)).ok
    assert "25/30" in (await table.play("/gm damage カイ amount:5\n@ann /sheet show"))["text"]


async def test_an_adventures_log_goes_on_across_a_change_of_edition(party):
    await party.play("/gm damage カイ amount:5\n/party start ruleset:sw25\n/gm damage カイ amount:3")
    log = (await party.play("/party log"))["files"][0]["text"]
    assert "**5点**" in log and "**3点**" in log


async def test_a_file_that_replaces_a_sheet_brings_its_edition(table, tmp_path):
    (tmp_path / "kai.toml").write_text('ruleset = "sw25"\n[[party]]\nname = "カイ"\nhp = 31', "utf-8")
    await table.play(f"/sheet import file:members.toml name:カイ\n/sheet import file:{tmp_path}/kai.toml")
    assert 'ruleset = "sw25"' in (await table.play("/sheet export"))["files"][0]["text"]


@pytest.mark.parametrize(("written", "played"), [("", "sw25"), ('ruleset = "sw2a"', "sw2a")])
async def test_a_saved_file_that_names_no_game_is_played_in_the_servers(table, tmp_path, written, played):
    (tmp_path / "dog.toml").write_text(f'{written}\n[[foes]]\nname = "犬"\nhp = 3\ninitiative = 3', "utf-8")
    answer = await table.play(f"""@manager /server setting name:ruleset value:sw25
        /encounter save name:野犬 file:{tmp_path}/dog.toml
        /combat start encounter:野犬""")
    assert answer["combat"]["ruleset"] == played
