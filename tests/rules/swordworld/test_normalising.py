"""Sheets as people write them."""

import pytest

from rules.common.events import Mistake
from rules.encounter import read_sheet
from rules.games import GAMES
from rules.swordworld.editions.sw2a.classes import converted
from rules.swordworld.model.abilities import Shelf
from rules.swordworld.stats.granted import passives_of


def sheet(**keys):
    return read_sheet(GAMES["sw2a"], {"name": "Hero", "hp": 10, "initiative": 10} | keys)


@pytest.mark.parametrize(
    ("written", "key"),
    [
        ("Power Attack", "power_attack"),
        ("《全力攻撃Ⅰ》", "power_attack"),
        ("全力攻撃Ⅲ", "power_attack_3"),
        ("power attack II", "power_attack_2"),
        ("かばうⅡ", "cover_2"),
        ("魔法拡大：数", "expand_targets"),
        ("ﾌｧｽﾄｱｸｼｮﾝ", "fast_action"),
        ("Point-Blank Shot", "point_blank_shot"),
        ("武器習熟S／アックス", "weapon_mastery_2/axe"),
        ("武器習熟・ソード", "weapon_mastery/sword"),
        ("魔法拡大・数", "expand_targets"),
        ("魔法拡大／確実化", "expand_certainty"),
        ("ワードブレイクII", "word_break_2"),
    ],
)
def test_a_feat_is_found_however_it_is_written(written, key):
    assert list(passives_of(Shelf(GAMES["sw2a"]), sheet(feats=[written]))) == [key]


def test_a_feat_with_no_rule_stays_a_label_unless_it_is_a_slip():
    assert sheet(feats=["頑強"]).feats == ["頑強"]
    with pytest.raises(Mistake) as raised:
        sheet(feats=["power_atack"])
    assert raised.value.values["nearest"] == "power_attack"


def test_older_classes_count_as_their_successors():
    classes = {"フェンサー": 2, "ソーサラー": 3, "コンジャラー": 5, "マギテック": 4}
    in_2a = converted(sheet(classes=classes))
    assert in_2a.classes == {"light_fighter": 2, "high_sorcerer": 5, "gunner": 4, "mechanic": 4}


@pytest.mark.parametrize(
    ("weapon", "category", "hands"),
    [
        ({"category": "ボウ"}, "bow", 2),
        ({"category": "〈クロスボウ〉"}, "crossbow", 2),
        ({"category": "ｿｰﾄﾞ"}, "sword", 1),
        ({"category": "Bow", "hands": 1}, "bow", 1),
        ({"カテゴリ": "ウォーハンマー", "用法": "２Ｈ"}, "hammer", 2),
    ],
)
def test_a_weapons_category_gives_its_hands_unless_they_are_written(weapon, category, hands):
    (read,) = sheet(weapons=[{"name": "Arm", "power": 10} | weapon]).weapons
    assert (read.category, read.hands) == (category, hands)
