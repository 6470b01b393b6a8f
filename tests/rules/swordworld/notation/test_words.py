"""The notation's words, against the model written out."""

import random

import pytest

from rules.abilities.costs import Cost, Limit
from rules.abilities.model import (
    Ability,
    Apply,
    Bonus,
    Choose,
    Damage,
    Heal,
    Passive,
    Quantity,
    Remove,
    Resist,
    Trait,
    Trigger,
    Use,
)
from rules.abilities.targets import Targets
from rules.swordworld.notation.reader import Reading, read_abilities
from rules.swordworld.notation.writer import write_ability


def gives(figure, amount, rounds=None, **more):
    return Apply(Passive((Bonus(figure, amount),)), rounds=rounds, **more)


def spell(name, class_, level, mp, targets, resisted, operation, element=None):
    use = Use(cost=Cost(mp), targets=targets, resisted=resisted, run=(operation,))
    return Ability(name, "spell", class_, level, element, use)


def card(name, colour, targets, resisted, operation):
    use = Use(("minor",), Cost(cards=((colour, 1),)), targets, resisted=resisted, run=(operation,))
    return Ability(name, "art", "alchemist", use=use)


def dart(name):
    return spell(name, "sorcerer", 1, 5, Targets(30, "shot"), "half", Damage(Quantity(power=10)), "energy")


_BLESSING = Choose(tuple((gives(score, 6, 18),) for score in ("dex", "agi", "str", "vit")))
_POISON = Apply(Passive(triggers=(Trigger("turn_end", (Damage(Quantity(3)),)),)), rounds=6)
LINES = {
    "真語魔法1【魔弾】MP5 1体 2(30m)/射撃 半減 純エネルギー 威力10": dart("魔弾"),
    "神聖魔法2【癒やしの手】MP3 1体 1(10m) 消滅 回復 威力10":
        spell("癒やしの手", "priest", 2, 3, Targets(10), "negate", Heal(Quantity(power=10))),
    "神聖魔法3【毒消し】MP3 1体 接触 必中 解除:毒":
        spell("毒消し", "priest", 3, 3, Targets(0), "sure", Remove(("poison",))),
    "神聖魔法6【祝福】MP5 1体 2(30m) 18ラウンド 器用+6|敏捷+6|筋力+6|生命+6":
        spell("祝福", "priest", 6, 5, Targets(30), None, _BLESSING),
    "練技 ≫△【猛禽の目】MP3 3ラウンド 命中+1": Ability(
        "猛禽の目", "art", "enhancer",
        use=Use(("minor", "preparation"), Cost(3), Targets(shape="self"), run=(gives("accuracy", 1, 3),)),
    ),
    "賦術 ≫【痺れ霧】緑1 1体 1(10m)/射撃 短縮 18ラウンド 回避-1/-1/-2/-4":
        card("痺れ霧", "green", Targets(10, "shot"), "shorten", gives("evasion", (-1, -1, -2, -4), 18)),
    "賦術 ≫【会心の光】金1 1体 1(10m) 1ラウンド 1回 出目+1/+2/+3/+6":
        card("会心の光", "gold", Targets(10), None, gives("first_roll", (1, 2, 3, 6), 1, once=True)),
    "アイテム【気付け薬】接触 解除:気絶":
        Ability("気付け薬", "item", use=Use(targets=Targets(0), run=(Remove(("unconscious",)),))),
    "🗨《渾身撃》近接 ダメージ+8 リスク:回避-3": Ability(
        "渾身撃", "feat",
        use=Use(("declared",), run=(gives("damage", 8),), risk=(Bonus("evasion", -3),), weapons=("melee",)),
    ),
    "○再生＝5点": Ability("再生", passive=Passive(triggers=(Trigger("round_end", (Heal(Quantity(5)),)),))),
    "○炎無効": Ability("炎無効", passive=Passive(traits=(Trait("immune", "fire"),))),
    "▶火の息／7（14）／生命抵抗力／半減　「射程／形状：2（20m）／射撃」で「対象：1体」に"
    "「2d+6」点の炎属性魔法ダメージ。連続した手番には使えない。": Ability(
        "火の息", element="fire",
        use=Use(
            targets=Targets(20, "shot"), check=7, against="fortitude", resisted="half",
            run=(Damage(Quantity(6, "2d")),), limit=Limit("rounds", 1, 2),
        ),
    ),
    "○毒の牙／6（13）／生命抵抗力／消滅　命中すると、6ラウンドの間、"
    "対象の手番の終了時に「3」点の毒属性魔法ダメージ。": Ability(
        "毒の牙", element="poison",
        passive=Passive(triggers=(Trigger("hit", (Resist((_POISON,), "fortitude", "negate", 6),)),)),
    ),
    "Sorcerer 1 [Dart] MP5 one 30m shot half energy power 10": dart("Dart"),
}  # fmt: skip


@pytest.mark.parametrize("line", LINES)
def test_a_line_is_read_and_printed_back(line):
    ability = LINES[line]
    assert read_abilities(line) == [Reading(ability)]
    for language in ("ja", "en"):
        assert read_abilities(write_ability(ability, language)) == [Reading(ability)]


@pytest.mark.parametrize("between", ["\n", "\r\n\r\n", " ", "　"])
def test_many_are_read_from_one_paste_with_or_without_line_breaks(between):
    assert read_abilities(between.join(LINES)) == [Reading(ability) for ability in LINES.values()]


@pytest.mark.parametrize("line", [line for line in LINES if "】" in line or "》" in line])
def test_words_come_in_any_order_and_either_width(line):
    end = max(line.find("】"), line.find("》")) + 1
    words, shuffler = line[end:].split(), random.Random(1)
    wide = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}
    for _ in range(10):
        shuffler.shuffle(words)
        assert read_abilities(line[:end] + " ".join(words)) == [Reading(LINES[line])], words
        assert read_abilities((line[:end] + "　".join(words)).translate(wide)) == [Reading(LINES[line])], words


@pytest.mark.parametrize(
    "text",
    [
        "真語魔法1【魔弾】\n消費：MP5\n対象：1体\n射程／形状：2（30m）／射撃\n時間：一瞬\n抵抗：半減\n属性：純エネルギー\n"
        "効果：対象に「威力10＋魔力」点の魔法ダメージを与えます。",
        "真語魔法\n1\n【魔弾】\n消費\nMP5\n対象\n1体\n射程/\n形状\n2(30m)/射撃\n時間\n一瞬\n抵抗\n半減\n属性\n純エネルギー\n効果\n威力10",
        "真語魔法1【魔弾】\n【消費】5\n【対象】1体\n【射程】30m\n【形状】射撃\n【抵抗】半減\n【属性】純エネルギー\n【効果】威力10",
        "真語魔法 Lv1 魔弾 消費 MP5 対象 1体 射程 30m 形状 射撃 抵抗 半減 属性 純ｴﾈﾙｷﾞｰ 威力 10",
        "真語魔法1【魔弾】mp=5 range=30 shape=shot resist=half element=energy power=10",
        "真語魔法1【魔弾】mp=5 30m/射撃 半減 属性=純エネルギー 威力=10",
        "Sorcerer 1 [魔弾]\nCost: 5 MP\nTarget: one\nRange/Shape: 2 (30m)/shot\n"
        "Resist: half\nElement: energy\nEffect: power 10",
    ],
)
def test_labels_and_keys_say_the_same_as_words(text):
    assert read_abilities(text) == [Reading(dart("魔弾"))]


def test_a_summary_is_kept_and_only_the_effect_is_applied():
    (reading,) = read_abilities("【加護】\n概要：命中+9\n効果：命中+1")
    assert (reading.ability.use.run, reading.ability.note) == ((gives("accuracy", 1),), "命中+9")


@pytest.mark.parametrize(
    ("words", "unread"),
    [
        ("MP5 威カ10 半減", ("威カ10",)),
        ("MP5 MP6", ("MP6",)),
        ("MP5 半減 消滅", ("消滅",)),
        ("MP5 炎 雷", ("雷",)),
        ("MP5 回復", ("回復",)),
        ("MP5 炎|雷", ("炎|雷",)),
        ("MP5 7(15)", ("7(15)",)),
        ("MP5 radius=広い", ("radius=広い",)),
        ("MP5 critical=9", ("critical=9",)),
    ],
)
def test_a_word_that_is_not_used_is_named_and_kept(words, unread):
    (reading,) = read_abilities(f"【術】{words}")
    assert (reading.unread, reading.ability.note, reading.ability.use.cost.mp) == (unread, unread[0], 5)


def test_bare_names_have_no_figures():
    names = ["キャッツアイ", "Cat's Eye", "魔法拡大／数", "終律：春の強風"]
    assert read_abilities("\n".join(names)) == [Reading(Ability(name)) for name in names]


def test_a_long_name_is_cut_and_kept_whole():
    (reading,) = read_abilities(f"【{'あ' * 70}】MP1")
    assert (reading.ability.name, reading.unread) == ("あ" * 60, ("あ" * 70,))


@pytest.mark.parametrize("unit", ["(", "命中時(", "【", '\\"', "命中+1|", "炎・", "（あ", "概要 ", "○", "A "])
def test_a_long_run_of_one_thing_is_read_without_recursion_or_backtracking(unit):
    assert read_abilities("○技 " + unit * 5000)[0].ability.name.startswith("技")
