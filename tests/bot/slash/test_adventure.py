"""One whole adventure through the real client, in Japanese, with a restart in the middle."""

from tests.support.discord.adventure import Adventure
from tests.support.discord.simulated import Server


async def test_an_adventure_takes_one_input_for_each_decision_and_nobody_does_a_sum(tmp_path):
    async with Server(tmp_path, locale="ja") as server:
        adventure = Adventure(server)
        said = {name: message.content async for name, _, message in adventure.scenes()}

    assert "カイ** の探索判定：**11**／目標値10 **成功**" in said["search"]
    assert "ミア** の探索判定：**7**／目標値10 **失敗**" in said["search"]
    # Kai resists and takes 14 / 2 - 4. Mia does not, and takes 14 - 2.
    assert "30 → **27**" in said["trap"] and "21 → **9**" in said["trap"]
    assert "牙 ×4" in said["summary"]
    assert "9 → **13**" in said["herb"] and "13 → **17**" in said["herb again"]
    assert "27 → **30**" in said["cure"]
    assert "17 → **20**" in said["rest"] and "22 → **25**" in said["rest"]
    assert "ミア** ▰▰▰▰▱ 20/21 MP25/25" in said["board"] and "救命草×2" in said["board"]
    assert "防護点+2" in said["buff"]
    # 1,000 + 10 × (2 + 4), and (500 + 4 × 50 + 1,000) / 2.
    assert said["finish"].count("経験点1,060、報酬850G、名誉点7") == 2
    assert said["record"].splitlines() == [
        "カイ：目的達成",
        "経験点1,060、報酬850G、名誉点7",
        "成長：知力+1",
        "倒した敵：灰色狼、山賊の頭",
        "同行者：ミア",
    ]
    opening, log = adventure.log.split("\n#", 1)
    assert "救命草×2" in opening
    steps = ["探索判定", "点** ダメージ", "第1ラウンド", "救命草", "3時間", "守りの祈り", "山賊の頭** を", "冒険の精算"]
    assert [log.index(step) for step in steps] == sorted(log.index(step) for step in steps)
    assert log.count("# 戦闘の合間") == 3

    assert adventure.inputs == [
        *("party start", "シートで参加", "シートで参加"),
        *("party check", "🎲 振る", "🎲 振る", "gm damage"),
        *("combat start", "戦闘開始", "⚔️ 灰色狼", "終了：戦利品はカイ"),
        *("🧪 ミア: 救命草 → ミア", "🔁 ミア: 救命草 → ミア", "cast", "gm rest"),
        *("combat start", "cast", "戦闘開始", "⚔️ 山賊の頭", "戦闘を終了"),
        *("party finish", "カイ: 知力", "📋 自分の記録", "📜 ログとリプレイ"),
    ]
