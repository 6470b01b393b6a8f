"""ー as a letter and as a minus, half-width kana, full-width digits and ideographic spaces, wherever they are typed."""

import pytest

from rules.engine.effects import read_modifiers
from rules.files.reading import read
from rules.files.typed_figures import figures
from rules.importers import pieces
from rules.importers.draft import arithmetic, cell
from rules.swordworld.sheet import vocabulary as sw2a
from rules.swordworld.sheet.schema import Sheet
from rules.zones.sheet import vocabulary as zones
from tests.support.driver import Driver
from tests.support.paths import FIXTURES


@pytest.fixture
def table(database):
    return Driver(database, FIXTURES, "ja")


@pytest.mark.parametrize("glossary", [sw2a.FIGURES, zones.FIGURES])
@pytest.mark.parametrize(
    ("typed", "amount"),
    [("{}=3", 3), ("{}＋３", 3), ("{}＝ー３", -3), ("{}ー3", -3), ("{}　−　３", -3), ("ｰ3 {}", -3), ("3{}", 3)],
)
def test_every_spelling_of_every_figure_takes_a_modifier(glossary, typed, amount):
    for spelling, key in glossary.spelt.items():
        assert read_modifiers(typed.format(spelling), glossary) == {key: amount}


def test_several_modifiers_in_half_width_kana():
    found = read_modifiers("ﾀﾞﾒｰｼﾞｰ2　魔法ダメージ＝３、命中ー１", sw2a.FIGURES)
    assert found == {"damage": -2, "magic_damage": 3, "accuracy": -1}


def test_a_name_keeps_its_last_letter_and_a_figure_takes_the_minus():
    typed = "名前=ルー　技能=ファイター３　ｼｭｰﾀｰ2　位置=「ー５、０」　reductions=純エネルギー3、炎−1"
    sheet = read(figures(f"{typed}　補助動作.構え.修正=ダメージー2　命中ー１"), Sheet, sw2a.KEYS)
    assert (sheet.name, sheet.classes, sheet.at) == ("ルー", {"ファイター": 3, "シューター": 2}, (-5, 0))
    assert sheet.reductions == {"純エネルギー": 3, "炎": -1}
    assert sheet.skills[0].modifiers == {"ダメージ": -2, "命中": -1}


def test_imported_figures_and_rolls():
    assert (arithmetic(cell("ー１")), arithmetic(cell("５ー２")), cell("ｿｰﾄﾞ")) == (-1, 3, "ソード")
    assert pieces.read_palette("2d＋5ー1 ダメージ").data["rolls"] == {"ダメージ": "2d+5-1"}


@pytest.mark.parametrize("ruleset", ["sw2a", "zones"])
async def test_an_effect_on_damage_and_an_alias_taken_away(table, ruleset):
    answer = await table.play(f"""/戦闘 準備 ルール:{ruleset}
        /gm 追加　名前:オーガー　hp:３０　先制値:９
        /gm 効果 対象:ｵｰｶﾞｰ 名前:パワー 修正:ダメージ＝ー２""")
    assert "ダメージ-2" in answer["text"].replace(" ", "") + answer["notice"].replace(" ", "")
    await table.play("/gm 変更 対象:オーガー 仮の名前:影\n/gm 変更 対象:オーガー 仮の名前:ー")
    assert list((await table.play("@alice /戦闘 状況"))["combat"]["combatants"]) == ["オーガー"]


async def test_an_amendment_of_damage_adds_that_much(table):
    struck = await table.play("""/戦闘 準備
        /gm 追加 名前:ルー 陣営:味方 hp:30 先制値:20 命中力:9 打撃点:2d+1 データ:位置=4,0
        /gm 追加 名前:オーク hp:40 先制値:9 回避力:0 防護点:0
        /gm 配置 オーク 移動先:「５、ー１」
        /戦闘 開始
        !dice 3 4 3 4 3 4
        /攻撃 オーク""")
    amended = await table.play("/gm 修正 修正:ダメージ=3")
    assert amended["combat"]["combatants"]["オーク"]["hp"] == struck["combat"]["combatants"]["オーク"]["hp"] - 3


async def test_rolls_and_random_tables(table):
    assert (await table.play("!dice 1\n/ロール choice[コーヒー,ティー]"))["roll"]["picks"] == ["コーヒー"]
    await table.play("/ランダム表 保存 名前:メニュー ダイス:1d4ー2 項目:ー1ー0:カレー、1〜2:シチュー")
    assert "カレー" in (await table.play("!dice 1\n/ロール ﾒﾆｭｰ"))["text"]
    await table.play('/シート 作成 名前:ルー hp:9 データ:先制値=9 変数.パワー=""')
    assert (await table.play("!dice 3 4\n/ロール 2dー{パワー}"))["roll"]["totals"] == [7]
