"""What is read from the model-written monsters' text is what happens at the table."""

import json
import shutil
import tomllib

import pytest

from tests.scenarios.test_scenarios import run
from tests.support.paths import FIXTURES

TEXTS = [case["text"] for case in tomllib.loads((FIXTURES / "abilities/monsters.toml").read_text("utf-8"))["ability"]]
TEXTS += [
    "🗨魔力撃＝＋7ダメージ",
    "○通常武器無効\n銀の武器や魔法の武器でなければ、この魔物に物理ダメージを与えることはできません。",
    "〆2回攻撃\n左右の鎌で1回ずつ、同じ対象を攻撃する。",
    "▶双剣乱舞\n近接攻撃を2回行います。1回目の結果を見てから、2回目の対象を選んでかまいません。",
    "◯飛行\n近接攻撃の命中力・回避力判定に+1のボーナス修正を得ます。",
    "●翼\n○飛翔\nすべての部位は、近接攻撃における命中力・回避力判定に+1のボーナス修正を得ます。\n"
    "いずれかの［部位：翼］のHPが0以下になった場合、この能力は失われます。",
    "○蔓の巻きつき\n近接攻撃が命中すると、対象は移動できなくなります。"
    "主動作で目標値13の冒険者レベル＋筋力ボーナスの判定に成功すれば、振りほどけます。",
    "☆練技\n【猫の目】（命中力+1）と【甲虫の肌】（防護点+2）を使用します。どちらも消費MPは3点、効果時間は30秒です。",
]
# Mia has 5 for every check and adds 5 to damage. The beast's fixed accuracy is 12, and its fixed evasion 10.
TABLE = """
[[party]]
name = "ミア"
classes = {{ fighter = 3 }}
abilities = {{ dex = 12, agi = 12, str = 12, vit = 12, int = 12, mnd = 12 }}
hp = 60
mp = 20
weapons = [
    {{ name = "剣", category = "sword", power = 10 }},
    {{ name = "銀の剣", category = "sword", power = 10, magical = true }},
]
specials = ["【火】必中 炎 5点", "【氷】必中 水・氷 5点", "【雷】必中 雷 5点", "【毒】必中 毒 5点"]
magic_power = 0
at = [0, 0]
[[foes]]
name = "獣"
level = 6
hp = 50
mp = 20
initiative = 20
move = 20
accuracy = 5
damage = "2d+2"
evasion = 3
defence = 0
fortitude = 3
willpower = 3
at = [{metres}, 0]
specials = [{text}]
{parts}
"""
PARTS = 'parts = [{ name = "頭部", hp = 30, core = true }, { name = "胴体", hp = 20 }, { name = "翼", hp = 10 }]'
# Each step is `dice | command | expectation | ...`.
PLAYS = {
    "連続攻撃": ["1 2 1 1 1 2 2 2|/attack target:ミア|ミア.hp 50"],
    "酸の霧": [
        "3 3 2 2|/cast 酸の霧|ミア.hp 53|獣.hp 50",
        "|/gm undo",
        "3 4 2 2|/cast 酸の霧|ミア.hp 56",
        "|/手番終了",
        "|/cast 酸の霧|refused B17",
    ],
    "雷鳴の角": ["2 3 3 4|/cast 雷鳴の角 target:ミア|ミア.hp 47"],
    "破裂する種": ["|/cast 破裂する種 target:ミア|ミア.hp 55"],
    "魔力撃＝＋7": ["1 2 1 1|/attack target:ミア feat:魔力撃|ミア.hp 49", "1 4 1 2|/attack target:獣|獣.hp 44"],
    "魔力撃＝＋6": ["1 2 1 1|/attack target:ミア feat:魔力撃|ミア.hp 50"],
    "苔の癒やし": ["|/gm damage 獣 amount:10", "|/手番終了|獣.hp 44"],
    "足払いの爪": ["1 2 1 1 3 4|/attack target:ミア|ミア is prone|ミア.hp 56"],
    "毒無効、": ["|/手番終了", "3 4|/cast 毒 target:獣|獣.hp 50"],
    "腐れ牙": ["1 2 1 1 3 4|/attack target:ミア|ミア.hp 56", "|/手番終了|ミア.hp 52"],
    "傷なめ": ["|/gm damage 獣 amount:20", "2 2|/skill 傷なめ|獣.hp 37", "|/skill 傷なめ|refused B17"],
    "再生＝7点": ["|/gm damage 獣 amount:20", "|/手番終了|獣.hp 30", "|/手番終了|獣.hp 37"],
    "[常]雷無効": ["|/手番終了", "3 4|/cast 雷 target:獣|獣.hp 50"],
    "狙いすまし": ["4 4 3 3|/attack target:ミア feat:狙いすまし|ミア.hp 55"],
    "胞子嚢": ["|/手番終了", "2 4|/attack target:獣|獣.hp 50"],
    "痛恨撃": ["1 2 5 5|/attack target:ミア|ミア.hp 41"],
    "粘る糸": ['3 4|/cast 粘る糸 target:ミア|ミア.effects {"粘る糸": 2}', "|/move to:-5,0|refused B30"],
    "○炎に弱い": ["|/手番終了", "3 4|/cast 火 target:獣|獣.hp 42"],
    "魂削りの歌": ["2 3 2 2|/cast 魂削りの歌 target:ミア|ミア.mp 14|ミア.hp 60"],
    "▶2回攻撃": ["1 2 1 1 1 2 1 1|/attack target:ミア,ミア|ミア.hp 52"],
    "なぎ倒し": ["1 2 3 3|/attack target:ミア feat:なぎ倒し|ミア.hp 54"],
    "目つぶしの閃光": ["2 3|/cast 目つぶしの閃光 target:ミア|ミア is blind"],
    "捨て身の突き": ["1 2 1 1|/attack target:ミア feat:捨て身の突き|ミア.hp 46", "1 2 1 2|/attack target:獣|獣.hp 44"],
    "煮えた体液": ["|/手番終了", "4 4 1 2 2 3 3 3|/attack target:獣|獣.hp 44|ミア.hp 54"],
    "〇水・氷無効": ["|/手番終了", "3 4|/cast 氷 target:獣|獣.hp 50", "|/手番終了", "3 4|/cast 火 target:獣|獣.hp 43"],
    "号令": ["|/skill 号令 target:獣", "3 4 1 1|/attack target:ミア|ミア.hp 54"],
    "燃える樹脂": ["2 3 2 2|/cast 燃える樹脂 target:ミア|ミア.hp 54", "|/手番終了|ミア.hp 52"],
    "血すすり": ["|/gm damage 獣 amount:20", "1 2 3 3|/attack target:ミア|ミア.hp 52|獣.hp 38"],
    "猪突": ["2 3 2 2|/cast 猪突 target:ミア|ミア.hp 50|ミア is prone"],
    "水晶の身体": ["|/手番終了", "4 4 5 5|/attack target:獣|獣.hp 40"],
    "砂嵐の息": ["|/cast 砂嵐の息 actor:獣/頭部 target:ミア", "2 3 2 2|/手番終了|ミア.hp 45"],
    "攻撃障害": [
        "|/gm next",
        "4 4|/attack target:獣/頭部|獣/頭部.hp 30",
        "|/gm undo",
        "|/gm damage 獣/胴体 amount:20",
        "4 4 1 2|/attack target:獣/頭部|獣/頭部.hp 24",
    ],
    "○飛行": [
        "|/gm next",
        "2 4|/attack target:獣/頭部|獣/頭部.hp 30",
        "|/gm undo",
        "|/gm damage 獣/翼 amount:10",
        "2 4 1 2|/attack target:獣/頭部|獣/頭部.hp 24",
    ],
    "銀の武器や": [
        "|/手番終了",
        "4 4|/attack target:獣|獣.hp 50",
        "|/gm undo",
        "4 4 1 2|/attack target:獣 weapon:銀の剣|獣.hp 44",
    ],
    "〆2回攻撃": ["1 2 1 1 1 2 1 1|/attack target:ミア|ミア.hp 52"],
    "双剣乱舞": ["1 2 1 1 1 2 2 2|/attack target:ミア|ミア.hp 50"],
    # Flight makes its accuracy 13 and its evasion 11, and no more.
    "◯飛行": [
        "4 4|/attack target:ミア|ミア.hp 60",
        "|/gm undo",
        "3 4 1 1|/attack target:ミア|ミア.hp 56",
        "2 4|/attack target:獣|獣.hp 50",
        "|/gm undo",
        "3 4 1 2|/attack target:獣|獣.hp 44",
    ],
    "○飛翔": [
        "|/attack actor:獣/頭部 target:ミア",
        "|/attack actor:獣/胴体 target:ミア",
        "4 4 3 4 1 1|/手番終了|ミア.hp 56",
        "2 4|/attack target:獣/頭部|獣/頭部.hp 30",
        "|/gm undo",
        "3 4 1 2|/attack target:獣/頭部|獣/頭部.hp 24",
    ],
    "蔓の巻きつき": [
        "1 2 1 1|/attack target:ミア|ミア.hp 56",
        '3 4|/check 脱出|ミア.effects {"蔓の巻きつき": null}',
        "|/gm undo",
        "4 4|/check 脱出|ミア.effects {}",
    ],
    "甲虫の肌": [
        "|/skill 猫の目|獣.mp 17",
        "|/skill 甲虫の肌|獣.mp 14",
        "3 4 1 1|/attack target:ミア|ミア.hp 56",
        "4 4 1 2|/attack target:獣|獣.hp 46",
    ],
}


@pytest.mark.parametrize("name", PLAYS)
async def test_it_does_what_its_text_says(name, tmp_path, blank_database):
    (text,) = (text for text in TEXTS if name in text)
    # From close by, its own breath would catch it.
    metres = 20 if name == "砂嵐の息" else 2
    table = TABLE.format(metres=metres, text=json.dumps(text, ensure_ascii=False), parts=PARTS if "●" in text else "")
    (tmp_path / "table.toml").write_text(table, "utf-8")
    shutil.copy(blank_database, tmp_path / "ja.db")
    lines = ["/combat start file:table.toml", "/combat begin"]
    for step in PLAYS[name]:
        dice, command, *expected = step.split("|")
        lines += [*([f"!dice {dice}"] if dice else []), command, *(f"#= {one}" for one in expected)]
    await run(lines, tmp_path, "ja", reload=False)
