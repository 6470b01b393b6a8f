"""Figures and lists as people type them into a sheet's form."""

import pytest

from rules.common.events import Mistake
from rules.encounter import read_sheet
from rules.files import reading, typed_figures
from rules.games import GAMES
from rules.swordworld.sheet.schema import Sheet
from rules.swordworld.sheet.vocabulary import KEYS


def typed(line):
    return reading.read(typed_figures.figures(line) | {"name": "ルチア"}, Sheet, KEYS)


@pytest.mark.parametrize(
    "weapon", ['{名前="弓",カテゴリ="ボウ",威力=10}', "{名前＝「弓」、カテゴリ＝ボウ、威力＝１０}"]
)
def test_a_typed_table_is_forgiven_what_a_files_is(weapon):
    assert typed(f"武器=[{weapon}]") == typed('weapons=[{name="弓",category="ボウ",power=10}]')


@pytest.mark.parametrize(
    "line",
    [
        "防護点5 種族=ドワーフ 特技=全力攻撃、かばう",
        "防護点：５　種族：ドワーフ　特技：全力攻撃、かばう",
        "種族：ドワーフ、特技：全力攻撃、かばう、防護点5",
    ],
)
def test_a_figure_needs_no_equals_sign(line):
    assert typed(line) == typed("防護点=5 種族=ドワーフ 特技=全力攻撃、かばう")


@pytest.mark.parametrize(
    "line",
    [
        "アイテム=救命草×3、魔香草×2",
        "アイテム：救命草　×３，魔香草ｘ２",
        "アイテム=救命草3個；魔香草 2本",
        "items=救命草 x3, 魔香草*2",
    ],
)
def test_items_are_counted(line):
    assert [(item.name, item.count) for item in typed(line).items] == [("救命草", 3), ("魔香草", 2)]


@pytest.mark.parametrize(
    ("text", "weapons"),
    [
        ("長剣、短剣", [("長剣", None), ("短剣", None)]),
        ("長剣 威力20、短剣 威力5", [("長剣", 20), ("短剣", 5)]),
        ("Long sword power=20, Dagger power=5", [("Long sword", 20), ("Dagger", 5)]),
        ("長剣、威力20、C値9、短剣（威力5、C値8）", [("長剣", 20), ("短剣", 5)]),
        ("長剣（銀、片手） 威力20", [("長剣（銀、片手）", 20)]),
        ('name="Sword, long" power=20', [("Sword, long", 20)]),
    ],
)
def test_a_comma_parts_entries_but_not_their_figures(text, weapons):
    sheet = reading.read({"name": "ガルド", "weapons": text}, Sheet, KEYS)
    assert [(weapon.name, weapon.power) for weapon in sheet.weapons] == weapons


def test_a_comma_still_carries_a_list_on():
    sheet = reading.read({"name": "ルチア", "spells": "加護 修正=命中+1、回避+1 時間=3"}, Sheet, KEYS)
    (spell,) = sheet.spells
    assert (list(spell.modifiers.values()), spell.rounds) == ([1, 1], 3)


@pytest.mark.parametrize(
    "stones",
    [
        "魔晶石（5点）×2",
        "魔晶石５点×２",
        "5点魔晶石×2",
        "Mana stone (5) x2",
        "石 魔晶石=5 数=2",
    ],
)
def test_a_mana_stone_has_the_points_in_its_name(stones):
    sheet = read_sheet(GAMES["sw25"], {"name": "ルチア", "hp": 9, "items": f"救命草×3、{stones}"})
    assert [(item.count, item.mana) for item in sheet.items] == [(3, None), (2, 5)]


@pytest.mark.parametrize(
    "line",
    [
        "練技=猛禽の目、岩の肌 賦術=痺れ霧 神聖魔法=祝福",
        "練技：猛禽の目、岩の肌　呪歌：痺れ霧　特殊能力：祝福",
        "賦術=痺れ霧、祝福 能力=猛禽の目、岩の肌",
        "techniques=猛禽の目, 岩の肌 evocations=痺れ霧, 岩の肌, 祝福",
    ],
)
def test_each_kind_of_ability_is_a_key(line):
    assert typed(line).specials == ["猛禽の目", "岩の肌", "痺れ霧", "祝福"]


def test_one_kind_of_ability_leaves_the_others():
    sheet = reading.amend(typed("練技=猛禽の目、岩の肌"), typed_figures.figures("賦術=痺れ霧 練技.岩の肌=-"), KEYS)
    assert sheet.specials == ["猛禽の目", "痺れ霧"]
    with pytest.raises(Mistake, match="bad-value"):
        reading.amend(sheet, typed_figures.figures("練技=-"), KEYS)


def test_one_score_is_a_key():
    sheet = reading.amend(typed("能力値=12 18 18 15 9 10"), typed_figures.figures("器用度=13 筋力=20"), KEYS)
    assert sheet.abilities == typed("能力値=13 18 20 15 9 10").abilities
    assert read_sheet(GAMES["zones"], typed_figures.figures("名前=リン hp=20 素早さ=2 筋力=3")).abilities.str == 3


@pytest.mark.parametrize(
    "cards", ["緑B5 SS2 金A1", "緑 B5 SS2 · 金 A1", "緑Ｂ×５、金Ａ１枚、緑ＳＳ２", "green B5 SS2, gold A1"]
)
def test_cards_are_read_as_the_board_prints_them(cards):
    sheet = read_sheet(GAMES["sw25"], typed_figures.figures(f"名前=ルチア hp=20 カード={cards}"))
    assert sheet.cards == {"green": {"B": 5, "SS": 2}, "gold": {"A": 1}}


def test_cards_with_no_rank_are_refused():
    with pytest.raises(Mistake, match="bad-groups"):
        typed("カード=緑5")
