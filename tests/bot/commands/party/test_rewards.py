"""Loot, shards and the end of an adventure (B48, O47-O49)."""

import pytest

from tests.support.driver import labels, public

WIN = "/combat start party:true file:{}.toml\n/combat begin\n/gm damage {} amount:99"


@pytest.fixture
async def won(party):
    """A wolf of level 2 with four fangs at 50 G, and a chief of level 4 with 1,000 G and two shards."""
    await party.play(f"{WIN.format('wolf', '灰色狼')}\n!dice 3 3 4\n/combat end")
    await party.play(f"{WIN.format('chief', '山賊の頭')}\n!dice 1 1\n@ann /check 探索\n/combat end")
    return party


@pytest.mark.parametrize(
    ("entry", "dice", "shown"),
    [
        ("牙（50G／赤B）×1d", "4", "牙（50G）×4"),
        ("牙×2d（1,200G）", "4 5", "牙（1,200G）×9"),
        ("Fang (30 G) x2", "", "Fang（30G）×2"),
        ("銀貨袋(30ガメル)×1D+1", "2", "銀貨袋（30G）×3"),
        ("Box 2", "", "Box 2×1"),
        ("剣のかけら×3", "", "剣のかけら：3個"),
    ],
)
async def test_loot_is_read_as_books_print_it(party, entry, dice, shown):
    foe = f'/gm add name:犬 hp:1 initiative:1 figures:loot=[{{item="{entry}"}}]'
    await party.play(
        f"/combat start party:true\n{foe}\n/combat begin\n/gm damage 犬 amount:1\n!dice {dice}\n/combat end"
    )
    answer = await party.play("/party status")
    assert shown in answer["text"] and answer["dice_left"] == 0


async def test_whoever_is_chosen_rolls_for_loot(party):
    await party.play(f"/gm feat カイ name:鋭い目\n{WIN.format('wolf', '灰色狼')}")
    assert not (await party.send("/combat end looter:灰色狼"))["ok"]
    assert (
        "牙" in (await party.play("!dice 4 5 1\n/combat end looter:ミア"))["notice" if party.reply.private else "text"]
    )
    assert "毛皮" in (await party.play("/gm undo\n!dice 4 5\n/combat end"))["text"]
    assert "牙" not in (await party.play("/party status"))["text"]


async def test_the_finish_totals_everything_and_throws_no_die_twice(won):
    text = (await won.play("!dice 3 4 2 5 6 6\n/パーティ 精算 報酬:501"))["text"]
    assert "**カイ**　経験点1,110、報酬850G、名誉点7\n成長：敏捷度か知力" in text
    assert "**ミア**　経験点1,060、報酬850G、名誉点7\n成長：精神力+1" in text and "余り1G" in text
    text = (await won.play("/party finish success:false sell_shards:1"))["text"]
    assert "**カイ**　経験点610、報酬950G、名誉点3\n成長：敏捷度か知力" in text
    assert not (await won.send("/party finish sell_shards:3"))["ok"]


async def test_a_player_picks_their_own_growth_and_the_gm_corrects_any_figure(won):
    finish = await won.type("!dice 3 4 2 5 6 6\n/party finish")
    assert not (await won.tap("bob", finish, "カイ: 知力")).ok
    assert "カイ: 知力" not in labels(await won.tap("ann", finish, "カイ: 敏捷度"))
    assert not (await won.send("@ann /party correct xp:9999"))["ok"]
    await won.play("/party correct target:カイ xp:2000 growth:筋力\n/party correct money:100 reputation:0")
    assert (await won.tap("ann", finish, "📋 自分の記録")).text.splitlines()[1:3] == [
        "経験点2,000、報酬100G",
        "成長：筋力+1",
    ]
    assert (await won.tap("bob", finish, "📋 自分の記録")).text.splitlines()[1] == "経験点1,060、報酬100G"


async def test_the_next_adventure_counts_afresh_and_has_its_own_log(won):
    await won.play("!dice 3 4 2 5 6 6\n/party finish\n/party start\n/gm damage カイ amount:1")
    assert (await won.play("!dice 1 1 1 1\n/party finish"))["text"].count("経験点1,000\n") == 2
    log = (await won.play("/party log"))["files"][0]["text"]
    assert "灰色狼" not in log and "1点" in log


async def test_each_part_counts_and_a_secret_foe_is_not_given_away(party):
    await party.play("""/combat start party:true
        /gm add name:双頭竜 initiative:1 alias:影 figures:level=4 parts=[{name="右",hp=1},{name="左",hp=1}]
        /gm set 双頭竜 figures:loot=[{item="竜鱗(90G)"}]
        /gm add name:暗殺者 hp:1 initiative:1 figures:level=9 hidden=true
        /gm add name:犬 hp:1 initiative:1 figures:level=1
        /combat begin
        /gm damage 双頭竜,暗殺者,犬 amount:5
        /gm remove 犬
        /combat end""")
    text = (await party.play("!dice 1 1 1 1\n/party finish"))["text"]
    assert "経験点1,090、報酬45G" in text
    text += (await party.play("@ann /party status"))["text"] + (await party.play("@ann /party log"))["files"][0]["text"]
    assert "竜鱗" in text and "双頭竜" not in text and "暗殺者" not in text


async def test_a_guests_combat_keeps_its_secrets_in_the_adventures_log(party):
    await party.play(
        "@eve /combat start\n@eve /gm add name:暗殺者 hp:1 initiative:1 figures:hidden=true\n@eve /combat end"
    )
    assert "暗殺者" not in "".join(file["text"] for file in (await party.play("/party log"))["files"])


@pytest.fixture
async def veiled(party):
    """A scale from a disguised foe, and another from a plain one."""
    loot = 'hp:1 initiative:1 figures:loot=[{item="鱗(90G)"}]'
    await party.play(f"""/combat start party:true
        /gm add name:竜 alias:影 {loot}
        /gm add name:蛇 {loot}
        /combat begin
        /gm damage 竜,蛇 amount:5
        /combat end""")
    return party


async def test_the_gm_reveals_a_disguised_foes_loot_with_one_tap(veiled):
    label, seen = "💰 ???の戦利品を公開", await veiled.type("@ann /party status")
    assert "???" in seen.text and label not in labels(seen)
    status = await veiled.type("/party status")
    assert not (await veiled.tap("ann", status, label)).ok
    assert "戦利品の正体：鱗" in public(await veiled.tap("gm", status, label))
    text = (await veiled.play("@ann /party status"))["text"]
    assert "鱗（90G）×2" in text and "???" not in text and "竜" not in text
    assert label not in labels(await veiled.type("/party status"))
    assert "???" in (await veiled.play("/gm undo\n@ann /party status"))["text"]


async def test_the_finish_names_all_loot(veiled):
    text = (await veiled.play("!dice 1 1 1 1\n/party finish"))["text"]
    assert "鱗（90G）×2" in text and "???" not in text and "竜" not in text


async def test_everyone_can_be_named_in_a_correction(party):
    answer = await party.play("/party finish\n/party correct target:全員 xp:777")
    assert answer["text"].count("経験点777") == 2
