"""How things read in Japanese."""

import pytest

from bot.text.markup import plain
from rules.games import GAMES
from tests.support.driver import Driver, labels, public
from tests.support.paths import FIXTURES

SWORD_WORLD = ("sw2a", "sw25", "sw20")
WOLF = "/gm 追加 名前:狼 hp:10 先制値:5 データ:命中=3 打撃点=2d 回避=2 防護点=1 生命抵抗=2 精神抵抗=2"
KAI = "/gm 追加 名前:カイ 陣営:味方 hp:20 先制値:9 データ:技能=ファイター3 能力値=12 12 12 12 12 12 武器=剣 威力10"
BOW = '武器=[{name="弓",category="bow",power=10,range=30}]'
ARCHER = f"hp:20 先制値:9 データ:シューター=2 能力値=12 12 12 12 12 12 {BOW}"
# Characters of small print that a phone 390 px wide shows on a line, where a Latin one counts for half.
PHONE_LINE = 23


@pytest.fixture
def table(database):
    return Driver(database, FIXTURES, "ja")


async def told(table, script):
    return plain((await table.type(script)).text)


async def begin(table, ruleset, *combatants):
    """With the party first, and everyone within reach."""
    first = "" if ruleset == "sw2a" else " 先攻:味方"
    opening = [f"/戦闘 準備 ルール:{ruleset}", "/gm 設定 名前:距離管理 値:オフ"]
    opening.append("/gm 設定 名前:敵のデータ表示 値:常に公開")
    await table.play("\n".join([*opening, *combatants, f"/戦闘 開始{first}"]))


def small_print(reply):
    return [plain(line) for line in reply.text.splitlines() if line.startswith("-# ")]


@pytest.mark.parametrize("ruleset", SWORD_WORLD)
async def test_an_attack_has_one_short_line_for_each_roll(table, ruleset):
    await begin(table, ruleset, KAI, WOLF)
    small = small_print(await table.type("!dice 4 4 3 4\n/攻撃 対象:狼"))
    assert small[-5:] == [
        "カイの命中：2D[4,4]+ファイター3+器用B2=13",
        "狼の回避：回避2+固定値7=9",
        "カイ→狼：威力10 C値10 [3,4]→3",
        "ダメージ：威力表3+ファイター3+筋力B2=8",
        "狼の軽減：8−防護点1=7",
    ]
    assert max(sum(0.5 if letter.isascii() else 1 for letter in line) for line in small) <= PHONE_LINE


async def test_in_zones_each_roll_and_each_fatigue_says_whose_it_is(table):
    await table.play("/デモ ルール:zones\n/戦闘 開始")
    attack = await table.type("!dice 3 3 4 6 6 5 2 3\n/攻撃 対象:山賊 A")
    assert [line.partition("：")[0] for line in small_print(attack)] == [
        "リンの命中判定",
        "山賊 Aの通常回避",
        "リンのダメージ",
    ]
    assert small_print(await table.type("/戦闘 終了"))[:2] == ["リンの疲労：荷重0+1=1", "ノアの疲労：荷重0+1=1"]


@pytest.mark.parametrize(("initiative", "keeps_turn"), [(9, True), (5, False)])
async def test_a_line_says_why_the_fallen_still_act(table, initiative, keeps_turn):
    await begin(table, "sw2a", KAI, WOLF, f"/gm 変更 対象:狼 先制値:{initiative} hp:1")
    blow = await told(table, "!dice 4 4 3 4\n/攻撃 対象:狼 行動者:カイ")
    assert "（HP0以下）気絶！" in public(table.reply).replace("*", "")
    assert ("狼 は同時に動いているため、この手番だけは行動する（H4）。" in blow) == keeps_turn


@pytest.mark.parametrize("ruleset", SWORD_WORLD)
async def test_damage_stops_at_nothing(table, ruleset):
    await begin(table, ruleset, KAI, WOLF, "/gm 変更 対象:狼 データ:防護点=999")
    assert "狼の軽減：8−防護点999→0" in await told(table, "!dice 4 4 3 4\n/攻撃 対象:狼")


@pytest.mark.parametrize("ruleset", SWORD_WORLD)
async def test_a_breath_is_not_cast(table, ruleset):
    await begin(table, ruleset, KAI, WOLF, "/gm 変更 対象:狼 データ:能力=▶【火の息】4(11)/生命抵抗力/半減 1体 30m 5点")
    await table.play("/gm 次へ")
    breath = await told(table, "!dice 1 2\n/魔法 魔法名:火の息 対象:カイ")
    assert ("狼の達成値：基準値4+固定値7=11" in breath, "行使" in breath) == (True, False)


@pytest.mark.parametrize("ruleset", SWORD_WORLD)
async def test_a_monster_is_named_for_what_befalls_it_and_a_part_for_its_own_loss(table, ruleset):
    await begin(table, ruleset, KAI, '/gm 追加 名前:竜 先制値:5 データ:部位=[{name="頭",hp=9},{name="翼",hp=9}]')
    assert "竜 は 転倒 状態になった。" in await told(table, "/gm 効果 対象:竜/翼 状態:転倒")
    assert "部位撃破！" in await told(table, "/gm ダメージ 対象:竜/翼 点数:9")
    assert "竜/翼 は再び動けるようになった。" in await told(table, "/gm 回復 対象:竜/翼 点数:3")
    assert "気絶！" in await told(table, "/gm ダメージ 対象:竜/翼 点数:3\n/gm ダメージ 対象:竜/頭 点数:9")


@pytest.mark.parametrize("ruleset", SWORD_WORLD)
async def test_checks_and_weak_points_go_by_the_games_terms(table, ruleset):
    await begin(table, ruleset, KAI, WOLF)
    assert "カイ の生死判定：" in await told(table, "/判定 種類:生死判定 行動者:カイ")
    await table.play("/gm 変更 対象:狼 データ:知名度=3 弱点値=3 弱点=炎3\n/gm 変更 対象:カイ データ:技能=セージ1")
    more = await table.tap("gm", await table.type("/戦闘 状況"), "その他")
    assert "探索判定" in labels(await table.tap("gm", more, "判定 …"))
    assert "弱点判明" in await told(table, "!dice 4 4\n/判定 種類:魔物知識 目標:狼 行動者:カイ\n/戦闘 状況")


@pytest.mark.parametrize("ruleset", GAMES)
async def test_healing_tells_what_was_regained(table, ruleset):
    await table.play(f"/デモ ルール:{ruleset}")
    assert "リン のHPは変わらない。" in await told(table, "/gm 回復 対象:リン 点数:7")
    assert "リン は 2点 回復" in await told(table, "/gm ダメージ 対象:リン 点数:2\n/gm 回復 対象:リン 点数:7")


@pytest.mark.parametrize("ruleset", GAMES)
async def test_a_combat_that_never_began_ends_in_no_round(table, ruleset):
    assert "戦闘終了（開始前）" in await told(table, f"/デモ ルール:{ruleset}\n/戦闘 終了")


@pytest.mark.parametrize("ruleset", GAMES)
async def test_undo_and_redo_quote_the_step(table, ruleset):
    await table.play(f"/デモ ルール:{ruleset}\n/gm ダメージ 対象:リン 点数:2\n/gm ダメージ 対象:ノア 点数:3")
    for line, quoted in (("戻す", "ノア に 3点"), ("戻す", "リン に 2点"), ("やり直す", "リン に 2点")):
        assert f"\n> GMが {quoted}" in plain(public(await table.type(f"/gm {line}")))


async def test_an_undo_tells_players_no_more_than_they_were_told(table):
    await table.play(f"/戦闘 準備\n{KAI}\n{WOLF}\n/gm 変更 対象:狼 データ:回避=17")
    assert "17" not in public(await table.type("/gm 戻す"))
    undone = await table.type("/gm 追加 名前:伏兵 hp:5 先制値:5 データ:隠す=はい\n/gm 戻す")
    assert ("伏兵" in undone.text, public(undone)) == (True, "")


@pytest.mark.parametrize("ruleset", GAMES)
@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("/gm 変更 対象:リン データ:再生=3", "使えるもの：名前"),
        ("/gm 変更 対象:リン データ:解除=3", "使えるもの：名前"),
        ("/gm 変更 対象:リン データ:能力値値=3", "能力値 のことですか？"),
        ("/gm ダメージ 対象:りんご飴 点数:1", "選べるもの："),
        ("/gm ダメージ 対象:リーン 点数:1", "リン のことですか？"),
        ("/gm 設定 名前:再生 値:オン", "選べるもの：言語、ルール"),
        ("/end", "/combat end のことですか？"),
        ("/終了", "/戦闘 終了 のことですか？"),
        ("/踊る", "一覧は /ヘルプ にあります。"),
    ],
)
async def test_a_word_is_suggested_only_if_it_is_close(table, ruleset, line, answer):
    await table.play(f"/デモ ルール:{ruleset}")
    assert answer in (await table.send(line))["text"]


async def test_a_sheet_shows_its_figures_as_the_books_print_them_and_takes_them_so(table):
    await table.play("/シート 作成 名前:カイ 武器:槍 用法=2H 威力=20 C値=11 アイテム:魔香草 MP回復=威力0 データ:防護=4")
    card = await told(table, "/シート 表示 名前:カイ")
    assert [one for one in ("用法 2H", "C値 11", "魔香草（MP回復 威力0）", "防護点 4") if one not in card] == []


async def test_a_feat_that_the_gm_gives_is_named_in_japanese(table):
    assert "戦闘特技に 双撃 を追加" in await told(table, f"/戦闘 準備\n{KAI}\n/gm 特技 対象:カイ 名前:dual_strike")


async def test_what_adds_to_a_list_is_not_told_as_a_change(table):
    assert "呪歌に モラル を追加" in await told(table, f"/戦闘 準備\n{KAI}\n/gm 変更 対象:カイ データ:呪歌=モラル")


async def test_defence_has_one_name_however_it_is_typed(table):
    assert "防護点を 4 に変更" in await told(table, f"/戦闘 準備\n{KAI}\n/gm 変更 対象:カイ データ:防護=4")
    assert "防護点+2" in await told(table, "/ライブラリ 登録 内容:○【鉄壁】防護+2")


@pytest.mark.parametrize("typed", ["ファイター=4 スカウト=2", "ファイター4 スカウト2", "戦士=4 Scout=2"])
async def test_a_class_is_a_key_of_a_sheet(table, typed):
    card = await told(table, f"/シート 作成 名前:カイ データ:{typed}")
    assert "技能：ファイター 4、スカウト 2\n" in card
    assert "技能：ファイター 5\n" in await told(table, "/シート 編集 名前:カイ データ:ファイター=5 スカウト=-")


async def test_the_gm_changes_one_class_in_a_fight(table):
    await table.play(f"/戦闘 準備\n{KAI}\n/gm 変更 対象:カイ データ:ファイター=5\n/戦闘 開始")
    assert "ファイター5" in await told(table, "/判定 種類:回避 行動者:カイ")


@pytest.mark.parametrize("ruleset", GAMES)
async def test_a_flat_amount_has_no_working_of_its_own(table, ruleset):
    await table.play(f"/デモ ルール:{ruleset}")
    for line in ("/gm ダメージ 対象:リン 点数:3 種類:魔法", "/gm 回復 対象:リン 点数:2"):
        assert [one for one in small_print(await table.type(line)) if "軽減" not in one and "判定" not in one] == []
    assert "1D[" in (await table.type("/gm ダメージ 対象:リン 点数:1d6 種類:魔法")).text


async def test_a_monsters_flat_damage_shows_only_its_reduction(table):
    await table.play(f"/戦闘 準備\n{KAI} 防護点=1\n{WOLF}\n/gm 変更 対象:狼 データ:命中=30 打撃点=4 先制値=20")
    blow = await told(table, "/gm 設定 名前:foe_figures 値:open\n/戦闘 開始\n!dice 2 3\n/攻撃 行動者:狼 対象:カイ")
    assert "4−防護点1=3" in blow and "ダメージ：" not in blow


async def test_a_lone_foe_takes_a_letter_as_copies_join_it(table):
    await table.play(f"/戦闘 準備\n{WOLF}\n/gm ダメージ 対象:狼 点数:1\n{WOLF} 数=2")
    foes = (await table.state())["combatants"]
    assert {name: who["hp"] for name, who in foes.items()} == {"狼 A": 9, "狼 B": 10, "狼 C": 10}


async def test_a_spell_with_no_figures_is_not_the_one_tap_spell(table):
    caster = "ソーサラー=2 能力値=12 12 12 12 12 12"
    await table.play("/戦闘 準備\n/gm 追加 名前:狼 hp:10 先制値:1")
    call = await table.type(f"/gm 追加 名前:ノア 陣営:味方 hp:9 先制値:20 データ:{caster} 魔法=謎の術\n/戦闘 開始")
    assert not any("✨" in label for label in labels(call))
    assert any("謎の術" in label for label in labels(await table.tap("gm", call, "魔法")))


@pytest.mark.parametrize(
    ("figures", "label"),
    [
        ("特技=全力攻撃,両手利き", "両手利き+全力攻撃（2回目） → 狼"),
        ("特技=全力攻撃,追加攻撃 グラップラー=3 武器.剣.カテゴリ=格闘", "全力攻撃（2回目） → 狼"),
    ],
)
async def test_a_feat_for_the_second_attack_has_a_button(table, figures, label):
    await table.play(f"/戦闘 準備 ルール:2.5\n{KAI} 位置=前線\n{WOLF} 位置=前線\n/gm 変更 対象:カイ データ:{figures}")
    menu = await table.tap("gm", await table.type("/gm 変更 対象:狼 hp:99\n/戦闘 開始 先攻:味方"), "攻撃")
    assert label in labels(menu)
    blows = (await table.tap("gm", menu, label, *[4] * 8)).text
    assert [("全力攻撃" in line) for line in blows.splitlines() if "ダメージ：" in line] == [False, True]


async def test_a_spell_shot_into_a_friends_melee_says_that_it_may_stray(table):
    noa = "名前:ノア 陣営:味方 データ:ソーサラー=2 能力値=12 12 12 12 12 12 位置=自軍後方 特技="
    await table.play("/ライブラリ 登録 内容:真語魔法1【魔弾】MP5 1体 30m/射撃 半減 威力10\n/戦闘 準備 ルール:2.5")
    call = await table.type(f"{KAI} 位置=前線\n{WOLF} 位置=前線\n/gm 追加 {noa}\n/戦闘 開始 先攻:味方")
    assert "ノア: ✨ 魔弾 → 狼 ⚠️誤射あり" in labels(call)
    assert "魔弾 → 狼 ⚠️誤射あり" in labels(await table.type("/menu kind:cast actor:ノア"))
    assert "ノア: ✨ 魔弾 → 狼" in labels(await table.type("/gm 特技 対象:ノア 名前:ターゲッティング"))


async def test_a_bow_shot_into_a_friends_melee_says_that_it_may_stray(table):
    await table.play(f"/戦闘 準備 ルール:2.5\n{KAI} 位置=前線\n{WOLF} 位置=前線\n/gm 変更 対象:狼 hp:99")
    call = await table.type(f"/gm 追加 名前:リン 陣営:味方 {ARCHER} 位置=自軍後方\n/戦闘 開始 先攻:味方")
    assert {"カイ: ⚔️ 狼", "リン: ⚔️ 狼 ⚠️誤射あり"} <= set(labels(call))
    assert "狼 ⚠️誤射あり" in labels(await table.type("/menu kind:attack actor:リン"))
    await table.tap("gm", call, "リン: ⚔️ 狼 ⚠️誤射あり", 1, 1, 2)
    assert "リン: 🔁 狼 ⚠️誤射あり" in labels(await table.type("/gm next\n/gm next"))
    assert "リン: 🔁 狼" in labels(await table.type("/gm 特技 対象:リン 名前:ターゲッティング"))


@pytest.mark.parametrize(("figures", "warning"), [("識別後に公開", ""), ("常に公開", " ⚠️誤射あり")])
async def test_only_a_foe_whose_figures_are_open_is_marked_as_shooting(table, figures, warning):
    await table.play(f"/戦闘 準備 ルール:2.5\n/gm setting name:foe_figures value:{figures}\n{KAI} 位置=前線")
    await table.play(f"{WOLF} 位置=前線\n/gm 追加 名前:射手 {ARCHER} 数=2 位置=敵軍後方\n/戦闘 開始 先攻:敵")
    call = await table.type("/done actor:狼")
    assert f"⚔️ カイ{warning}" in labels(call)
    assert "全員 → カイ ⚠️誤射あり" in labels(await table.type("/menu kind:attack actor:射手"))


async def test_a_fighter_who_also_casts_is_offered_the_next_foe_in_a_shared_turn(table):
    await table.play("/ライブラリ 登録 内容:真語魔法1【火花】MP1 1体 30m 半減 威力10\n/戦闘 準備 ルール:2.5")
    await table.play(f"{KAI} ソーサラー=1 位置=前線\n{KAI.replace('カイ', 'リン')} 位置=前線\n{WOLF} 数=2 位置=前線")
    await table.play("/戦闘 開始 先攻:味方\n!dice 5 5 4 4\n/攻撃 行動者:カイ 対象:狼 A\n/gm ダメージ 対象:狼 A 点数:20")
    assert "カイ: ⚔️ 狼 B" in labels(await table.type("/gm next\n/gm next"))


async def test_damage_is_not_added_to_the_line_that_tells_of_a_given_figure(table):
    await table.play(f"/戦闘 準備\n{KAI}\n/gm 追加 名前:蛙 hp:30 先制値:1 データ:回避=0\n/戦闘 開始")
    await table.play("/gm 変更 対象:カイ データ:能力=▶【礫】1体 30m 必中 物理 2d\n/gm 変更 対象:蛙 データ:不明=defence")
    await table.play("/cast spell:礫 target:蛙")
    first, second, *_ = (await told(table, "/answer choice:1")).splitlines()
    assert first == "蛙：防護点を 1 に変更。" and second.startswith("蛙 に")


async def test_the_rewards_name_a_foe_that_gave_no_experience_for_want_of_a_level(table):
    await table.play(f"/戦闘 準備\n{KAI}\n{WOLF}\n{WOLF.replace('狼', '熊')} レベル=3\n/戦闘 開始")
    rewards = await told(table, "/gm ダメージ 対象:狼、熊 点数:20\n/戦闘 終了\n/party finish")
    assert "\n狼 はレベルが未入力" in rewards and "1,030" in rewards


async def test_a_weapon_is_typed_in_english_as_an_ability_is(table):
    card = await told(table, "/sheet new name:Kai weapons:Long sword power 13 critical 9, Bow power 10")
    assert "Long sword（用法 1H、威力 13、C値 9）" in card and "Bow（用法 1H、威力 10）" in card
