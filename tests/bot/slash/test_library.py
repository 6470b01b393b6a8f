import json
import re

import pytest

from tests.bot.commands.sheets.test_fetch import page, serving
from tests.support.discord.boss_fight import HEAD, PASTE, BossFight
from tests.support.discord.simulated import Server


@pytest.fixture
async def server(tmp_path):
    async with Server(tmp_path, locale="ja") as running:
        yield running


def default_of(opening):
    return opening.modal["components"][0]["component"]["value"]


async def test_the_form_keeps_line_breaks_and_comes_back_with_what_was_typed(server):
    ann = server.member("ann")
    refused = await ann.submit_modal(await ann.slash(server.channel, "library add"), {"text": "【魔弾】\n【火球】"})
    assert "魔弾、火球 のデータがありません" in refused.response.content
    await server.restart()
    again = await ann.click(refused.response, label="入力する")
    assert default_of(again) == "【魔弾】\n【火球】"
    kept = await ann.submit_modal(again, {"text": "【魔弾】\n消費：MP5\n効果：威力10\n【火球】MP8 威力20"})
    assert (kept.response.ephemeral, "2件を登録しました" in kept.response.content) == (True, True)


async def test_a_name_with_no_figures_opens_a_form_and_the_action_goes_on_in_public(server):
    gm = server.member("gm")
    await server.give(gm, "combat start")
    await server.give(gm, "gm add", name="ミレイ", hp=20, initiative=9, side="party", figures="mp=9 magic_power=5")
    await server.give(gm, "gm add", name="狼", hp=30, initiative=1, figures="willpower=1")
    await server.give(gm, "combat begin")
    form = await gm.slash(server.channel, "cast", spell="光の矢", target="狼")
    server.dice.faces.extend([3, 4, 3, 4])
    cast = (await gm.submit_modal(form, {"text": f"{default_of(form)}MP4 半減 威力10"})).response
    assert (cast.ephemeral, "**8点**" in cast.content, "MP 9 → 5" in cast.content) == (False, True, True)


async def test_an_arts_sheet_comes_by_its_address(server, monkeypatch):
    sheet = {"result": "OK", "type": "a", "category": "magic", "magicName": "魔弾", "magicEffect": "威力10"}
    async with serving() as site:
        monkeypatch.setenv("SHEET_HOSTS", site.origin)
        site.pages = {"abc": page(json.dumps(sheet))}
        reply = await server.give(server.member("ann"), "library add", url=f"{site.origin}/?id=abc")
    assert "【魔弾】" in reply.content


# By round. Every 2D shows 7, which is 3 on power 10 and 5 on power 20.
HAPPENINGS = {
    1: [
        r"命中8\+猛禽の目1=16",
        "ガルド：祝福（筋力\\+6） 18ラウンド",
        "【火の矢】\n頭部 には効かない",
        "頭部：痺れ霧 1ラウンド.*緑Sのカード1枚（残り0）",
        "楽素⤴：0 → 1",
        "【火の息】\nソラ に 11点 ダメージ HP 36 → 25",
        "【再生】\n💚 頭部 のHPを回復",
    ],
    2: [
        r"猛禽の目1\+勇気の歌1=17.*祝福1\+渾身撃8=22",
        "胴体：鈍り 18ラウンド",
        # 2d+5, less 6 of armour and 2 of 岩の肌.
        "ガルド に命中！4点 HP 52 → 48.*ガルド：毒の牙 6ラウンド.*回避8−渾身撃3=12",
    ],
    3: [
        r"\[3,4\]\+2→7",
        "ガルド、ミレイ、ソラ、リュカ の「勇気の歌」が切れた",
        "【毒の牙】\nガルド に 3点 ダメージ HP 46 → 43",
        "【毒消し】\nガルド の「毒の牙」が切れた",
        "【魔弾】\n頭部 に軽減前 12点",
        "楽素⤴：2 → 0\n頭部 に軽減前 11点",
        "【火の息】\nミレイ に 11点",
    ],
    4: ["【癒やしの手】.*HP 43 → 52", "頭部 が リュカ に【魔弾】\nリュカ は抵抗に成功（半減）。5点"],
}


async def test_a_party_gets_thirteen_abilities_from_one_paste_and_beats_a_pasted_boss_by_buttons(server):
    fight = BossFight(server)
    said_back = await fight.set_up()
    assert (len(PASTE) < 600, "=" in PASTE) == (True, False)
    assert ("13件を登録しました" in said_back.content, "⚠️" in said_back.content) == (True, False)
    await fight.play()

    rounds = re.split("── 第.ラウンド ──", fight.story.replace("**", "").replace("沼の双頭竜/", ""))
    for number, happenings in HAPPENINGS.items():
        assert [one for one in happenings if not re.search(one, rounds[number], re.DOTALL)] == [], rounds[number]
    assert "毒の牙" not in rounds[4], "The poison has been cured"
    # Two blows of 13 and 22 against a defence of 3, and 3 regained at the end of each round.
    heads = [who for revision, _ in await fight.history() for who in revision.open().combatants if who.name == HEAD]
    assert list(dict.fromkeys(who.hp for who in heads))[:5] == [120, 110, 113, 94, 97]
    for next_breath in (3, 5):
        (offered,) = [
            labels for text, labels in fight.menus if f"【火の息】を次に使えるのは第{next_breath}ラウンド" in text
        ]
        assert [label for label in offered if "火の息" in label or label == "技"] == []
    assert re.search("敵はすべて倒れました.*戦闘終了.*竜の鱗", rounds[-1], re.DOTALL)
    commands = [record.command for _, record in await fight.history()]
    assert [one for one in commands[commands.index("combat begin") :] if one.startswith("gm ")] == []
