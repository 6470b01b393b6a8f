"""Figures and lists as people type them into a sheet's form."""

import pytest

from rules.encounter import read_sheet
from rules.files import reading
from rules.games import GAMES
from rules.swordworld.sheet.schema import Sheet
from rules.swordworld.sheet.vocabulary import KEYS


def typed(line):
    return reading.read(reading.figures(line) | {"name": "ルチア"}, Sheet, KEYS)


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
