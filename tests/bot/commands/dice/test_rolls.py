"""/roll, /odds, /secret, /macro and /table, through the terminal."""

import pytest

from bot.commands import COMMANDS
from bot.commands.dice import rolls
from bot.text.markup import plain
from tests.support.driver import Driver
from tests.support.paths import FIXTURES

FIGHT = "/combat start file:ambush.toml\n/combat begin"
SHEET = """
ruleset = "sw2a"
[[party]]
name = "Lune"
classes = { fighter = 3 }
abilities = { dex = 18, agi = 12, str = 14, vit = 12, int = 8, mnd = 10 }
variables = { "C修正" = "-1", "出目修正" = "$+{ray}#0", ray = "0" }
rolls = { "ダメージ" = "k17[(10+{C修正})]+12{出目修正}" }
"""


@pytest.fixture
async def lune(table, tmp_path):
    (tmp_path / "lune.toml").write_text(SHEET, "utf-8")
    await table.play(f"@erin /sheet import file:{tmp_path}/lune.toml")
    return table


async def text_of(table, script):
    return plain((await table.play(script))["text"])


async def refusal(table, line):
    answer = await table.send(line)
    assert not answer["ok"] and answer["private"]
    return plain(answer["text"])


async def suggested(table, user, typed, command="roll", option="dice"):
    session = table.session
    found = await session.referee.suggest(COMMANDS[command].options[option], session.call(user), {option: typed}, typed)
    return [one.value for one in found]


@pytest.mark.parametrize(
    ("dice", "faces", "told"),
    [
        ("2d6+3>=10 命中", "3 4", "命中 2D6+3>=10 → 10 成功\n7[3,4]+3"),
        ("k20+5@9", "4 5 1 2", "K20+5@9 → 13 クリティカル（1回転）\n威力20 C値9 [4,5]=9→7 [1,2]=3→1 ｜ 7+1+5"),
        ("k10$+1", "1 1", "K10$+1 → 0 自動的失敗\n威力10 C値10 [1,1]=2→0"),
        ("2d6@10+30>=9", "5 5 1 2", "2D6@10+30>=9 → 43 超成功\n10[5,5]+3[1,2]+30"),
        ("x2 3d6kh2", "1 2 3 6 5 4", "x2 3D6KH2\n#1 5 ← 5[(1),2,3]\n#2 11 ← 11[6,5,(4)]"),
        ("gr2", "1 6 3 3", "GR2 → 器用度 or 精神力、筋力\n[1,6] [3,3]"),
        ("2r6>=5", "5 1 2", "2R6>=5 → 成功数 1\n[5,1] + [2]"),
        ("2u6[6]+1", "6 2 3", "2U6[6]+1 → 最大 9／合計 12\n(8[6,2], 3)+1"),
        ("2tz3", "3 3", "2TZ3 → [1]×0, [2]×0, [3]×2\n[3,3]"),
    ],
)
async def test_results_read_as_players_expect(database, dice, faces, told):
    assert await text_of(Driver(database, FIXTURES, "ja"), f"!dice {faces}\n/roll {dice}") == f"🎲 @gm {told}"


async def test_roll_again_repeats_the_roll(table):
    (button,) = (await table.play("/roll dice:2d6 + 3 hit"))["buttons"]
    assert (await table.play(f"!dice 1 2\n{button['line']}"))["roll"]["totals"] == [6]


async def test_a_long_roll_fits_one_message_and_attaches_all_its_dice(table):
    answer = await table.play("/roll x100 k20+5@7>=20")
    assert len(answer["text"]) <= 2000 and len(answer["roll"]["totals"]) == 100
    assert answer["files"][0]["text"].count("Power 20") == 100


async def test_labels_and_picks_stay_text(table):
    answer = await table.play("!dice 1\n/roll choice[<@1>,b] **@everyone**")
    assert r"\*\*\@everyone\*\*" in answer["text"] and r"\<\@1\>" in answer["text"] and not table.reply.pings


async def test_automatic_results_count_only_in_combat_and_only_for_checks(table):
    async def judged(dice, faces):
        roll = (await table.play(f"!dice {faces}\n/roll {dice}"))["roll"]
        return roll["success"], roll["critical"], roll["fumble"]

    assert await judged("2d6>=20", "6 6") == (False, False, False)
    await table.play(FIGHT)
    assert await judged("2d6+1>=20", "6 6") == (True, True, False)
    assert "Automatic success" in table.reply.text
    assert await judged("9+2d>=5", "1 1") == (False, False, True)
    assert await judged("2d+9", "1 1") == (None, False, True)
    assert await judged("2d6*2>=30", "6 6") == (False, False, False)
    assert "Chance of success: 2.78%" in await text_of(table, "/odds 2d6>=20")
    await table.play("/combat end")
    assert await judged("2d6>=20", "6 6") == (False, False, False)


@pytest.mark.parametrize("typed", ["S370+2d6 trap", "370+2d6 trap secret:true", "x2 s370+2d6 trap"])
async def test_a_secret_roll_shows_nothing_but_that_it_was_made(table, typed):
    answer = await table.play(f"!dice 3 4\n@alice /roll {typed}")
    assert answer["private"] and "377" in answer["text"]
    assert answer["notice"] == "🔒 @alice made a secret roll."
    again = next(button["line"] for button in answer["buttons"] if "again" in button["label"])
    assert (await table.play(f"@alice {again}"))["private"]


async def test_a_secret_is_for_its_roller_and_the_gm_of_its_combat_until_revealed(table, database):
    earlier = (await table.play("@alice /roll s1d6+500"))["buttons"][-1]["line"]
    await table.play(FIGHT)
    reveal, _, view = (one["line"] for one in (await table.play("!dice 3\n@alice /roll s1d6+700"))["buttons"])
    table = Driver(database, FIXTURES)
    for line in (f"@bob {view}", "@bob /secret view", f"@bob {reveal}", reveal, earlier):
        assert "703" not in await refusal(table, line)
    assert [len(await suggested(table, who, "", "secret view", "roll")) for who in ("alice", "gm", "bob")] == [2, 1, 0]
    for line in (view, "/secret view", f"@alice {view}"):
        assert "703" in await text_of(table, line) and table.reply.private and not table.reply.notice
    assert "703" not in str(await table.play("/combat log"))
    await table.play("/combat end")
    await refusal(table, view)
    assert "703" in await text_of(table, "@alice /secret reveal") and not table.reply.private


async def test_old_secrets_make_way_only_for_their_rollers_new_ones(table, monkeypatch):
    monkeypatch.setattr(rolls, "KEPT_SECRETS", 2)
    await table.play("@bob /roll s1d6\n" + "@alice /roll s1d6\n" * 3)
    assert [len(await suggested(table, who, "", "secret view", "roll")) for who in ("alice", "bob")] == [2, 1]


async def test_values_come_from_the_combatant_or_else_the_latest_sheet(lune):
    assert (await lune.play("!dice 1 2\n@erin /roll 2d+{器用B}+{C修正}"))["roll"]["totals"] == [5]
    assert "“器用B” is not a value" in await refusal(lune, "@alice /roll 2d+{器用B}")
    assert (await lune.play(f"{FIGHT}\n!dice 1 2\n@alice /roll 2d+{{敏捷度}}"))["roll"]["totals"] == [23]


async def test_saved_rolls_are_suggested_rolled_and_deleted(lune):
    await lune.play("@erin /macro save name:Spot dice:2d+{器用B}\n@erin /macro save name:Own dice:1d4 sheet:true")
    assert await suggested(lune, "erin", "") == ["ダメージ", "Own", "Spot"]
    assert await suggested(lune, "erin", "1d4") == await suggested(lune, "bob", "") == []
    assert await text_of(lune, "!dice 1 2\n@erin /roll ｓｐｏｔ") == "🎲 @erin Spot 2D+3 → 6\n3[1,2]+3"
    assert (await lune.play("!dice 4 5 1 2\n@erin /roll ダメージ"))["roll"]["totals"] == [19]
    answer = await lune.play("!dice 1 2\n@erin /roll sx2 own")
    assert answer["private"] and answer["roll"]["totals"] == [1, 2]
    assert "Spot" in await refusal(lune, "@erin /roll spoot")
    assert "It was: 2d+{器用B}" in await text_of(lune, "@erin /macro save name:SPOT dice:2d")
    await lune.play("@erin /macro delete name:Own\n@erin /macro delete name:spot")
    assert (await text_of(lune, "@erin /macro list")).splitlines()[1:] == ["ダメージ: k17[(10+{C修正})]+12{出目修正}"]


async def test_a_roll_saved_on_a_sheet_during_its_combat_can_be_rolled(lune):
    await lune.play("/combat start\n@erin /combat join\n@erin /macro save name:Own dice:1d1+4 sheet:true")
    assert (await lune.play("@erin /roll Own"))["roll"]["totals"] == [5]


async def test_a_roll_that_could_not_be_rolled_is_not_saved(table):
    assert "read as dice" in await refusal(table, "/macro save name:k20 dice:2d6")
    assert "2d6+👉" in await refusal(table, "/macro save name:Hit dice:2d6+")
    assert "no sheet" in await refusal(table, "/macro save name:Hit dice:2d6 sheet:true")


@pytest.mark.parametrize(
    ("options", "faces", "pick"),
    [
        ("entries:晴れ、曇り、雨", "3", "雨"),
        ("entries:Sun, at last; Rain", "1", "Sun, at last"),
        ("entries:１〜４：Sun; 5-6:Rain", "5", "Rain"),
        ("entries:2-6:Sun; 7-12:Rain dice:2d6", "3 3", "Sun"),
        ("entries:low;middle;high dice:2d2", "1 2", "middle"),
        ("entries:11-26:Sun;33-66:Rain dice:d66a", "6 2", "Sun"),
    ],
)
async def test_a_servers_table_is_rolled_by_anyone(table, options, faces, pick):
    answer = await table.play(f"@alice /table save name:天気 {options}\n!channel other\n!dice {faces}\n@bob /roll 天気")
    assert answer["roll"]["picks"] == [pick] and pick in answer["text"]
    assert await suggested(table, "bob", "天") == ["天気"]


async def test_a_table_file_as_bcdice_and_windows_write_it(table, tmp_path):
    (tmp_path / "t.txt").write_bytes("\ufeff天気表\r\n2D2\r\n2:晴れ\r\n\r\n3:曇り\r\n4:雨\r\n".encode())
    answer = await table.play(f"/table save name:Weather file:{tmp_path}/t.txt\n!dice 2 2 1 1\n/roll x2 weather")
    assert answer["roll"]["picks"] == ["雨", "晴れ"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("entries:1:a;3:b", "can give 2"),
        ("entries:1-2:a;2-3:b", "can give 2"),
        ("entries:1-6:a;7:b dice:1d6", "never give “7:b”"),
        ("entries:1:a;b", "“b” needs a number"),
        ("entries:a;b dice:2d6", "11 totals"),
        ("entries:a;b dice:k20", "plain sum"),
    ],
)
async def test_a_table_with_a_hole_in_it_is_refused(table, options, cause):
    assert cause in await refusal(table, f"/table save name:T {options}")


async def test_only_its_author_or_a_manager_changes_a_table(table):
    await table.play("@alice /table save name:Loot entries:gold;gem")
    await refusal(table, "@bob /table save name:loot entries:a;b")
    await refusal(table, "@bob /table delete name:Loot")
    assert await text_of(table, "@bob /table show name:Loot") == "Loot\n1D2\n1:gold\n2:gem"
    assert "Loot" in await text_of(table, "/table list")
    assert "2:gem" in await text_of(table, "@manager /table delete name:Loot")
    await refusal(table, "/roll Loot")


async def test_odds_come_with_a_chart(table):
    assert (await text_of(table, "/odds 2d6+5>=12 hit")).splitlines() == [
        "📊 2D6+5>=12 hit",
        "Chance of success: 58.33%",
        "Mean 12 (from 7 to 17)",
        "Percentiles: 5%: 8 / 25%: 10 / 50%: 12 / 75%: 14 / 95%: 16",
    ]
    assert table.reply.files[0].data.startswith(b"\x89PNG")
    assert "Critical 41.67%, automatic failure 2.78%" in await text_of(table, "/odds k30@8")
    assert "<0.01%" in await text_of(table, "/odds 10d6>=60")
    assert "Mean 3 (from 3 to 3)" in await text_of(table, "/odds c(1+2)")
    assert "no total" in await refusal(table, "/odds choice[a,b]")
    assert "either dice" in await refusal(table, "/odds")


async def test_odds_of_an_attack_need_figures_that_the_caller_may_see(table):
    await table.play(f"{FIGHT}\n/gm add name:Lurker hp:9 initiative:1 evasion:3 defence:1\n/gm set Lurker hidden:true")
    for line in ("target:Goblin A", "", "target:Mia actor:Goblin A"):
        assert "may not see" in await refusal(table, f"@carol /odds {line}")
    assert "Lurker" not in await refusal(table, "@carol /odds target:Lurk")
    await table.play("/gm set target:Goblin A known:true\n/gm set target:Lurker known:true")
    # Aldo's 7 + 2D has to beat the goblin's fixed 11.
    told = await text_of(table, "@carol /odds")
    assert "Goblin A: hits 83.33%" in told and "Goblin B" not in told and "Lurker" not in told and table.reply.private
    assert "hits 58.33%" in await text_of(table, "@carol /odds target:Goblin A bonus:-2")
    assert "Lurker: hits" in await text_of(table, "/odds actor:Aldo")


async def test_a_zones_combat_has_its_own_automatic_results_and_odds(table):
    await table.play("/combat start ruleset:zones file:bridge.toml\n/combat begin")
    cases = [
        ("3d6<=2", "1 1 2", True),
        ("3d6<=4", "1 2 2", False),
        ("3d6<=20", "6 6 5", False),
        ("2d6>=20", "6 6", False),
    ]
    for dice, faces, success in cases:
        assert (await table.play(f"!dice {faces}\n/roll {dice}"))["roll"]["success"] is success
    assert "Chance of success: 98.15%" in await text_of(table, "/odds 3d6<=20")
    assert "may not see" in await refusal(table, "@alice /odds target:Bandit A")
    assert "Bandit A: hits" in await text_of(table, "/odds actor:Bran")
    assert (await table.play("!dice 1\n@alice /roll 1d6+{str}"))["roll"]["totals"] == [13]


async def test_an_entry_may_break_its_line(table):
    answer = await table.play("/table save name:天気 entries:晴れ\\n# 移動は普段どおり;雨\n!dice 1\n/roll 天気")
    assert "**晴れ**\n**\\# 移動は普段どおり**" in answer["text"]


async def test_a_table_that_is_saved_over_comes_back_as_a_file(table):
    assert not (await table.play("/table save name:天気 entries:晴れ、雨"))["files"]
    assert not (await table.play("/table save name:天気 entries:晴れ、雨"))["files"]
    answer = await table.play("/table save name:天気 entries:雪、曇り")
    assert [file["text"] for file in answer["files"]] == ["1D2\n1:晴れ\n2:雨"]


async def test_scripted_faces_may_be_typed_in_any_width(table):
    assert (await table.play("！dice ③ ４\n/roll 2d6"))["roll"]["totals"] == [7]
