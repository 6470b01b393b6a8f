"""A monster's ability text, as GMs write it. The wordings are model-written."""

import tomllib

import pytest
from msgspec.structs import replace

from rules.abilities.model import Passive
from rules.swordworld.notation.reader import read_abilities
from rules.swordworld.notation.writer import write_ability
from tests.support.paths import FIXTURES

CASES = [
    case
    for name in ("monsters", "wordings", "compound_sentences", "voices", "labels_and_limits")
    for case in tomllib.loads((FIXTURES / f"abilities/{name}.toml").read_text("utf-8"))["ability"]
]


def line_of(reading):
    return (f"●{reading.part} " if reading.part else "") + write_ability(replace(reading.ability, note=""), "ja")


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["reads"][0][:24])
def test_it_is_read_as_it_is_meant_and_the_rest_is_named_and_kept(case):
    readings = read_abilities(case["text"])
    assert list(map(line_of, readings)) == case["reads"]
    assert [unread for one in readings for unread in one.unread] == case.get("unread", [])
    assert all(unread in one.ability.note for one in readings if one.ability.has_figures for unread in one.unread)


def test_abilities_under_one_another_read_as_they_do_alone():
    cases = [case for case in CASES[:40] if "●" not in case["text"]]
    together = read_abilities("\n".join(case["text"] for case in cases))
    assert list(map(line_of, together)) == [line for case in cases for line in case["reads"]]


def test_a_section_holds_until_the_next():
    readings = read_abilities("○毒無効\n●頭部（コア）\n○炎無効\n○雷無効\n●全身\n○再生＝3点")
    assert [one.part for one in readings] == [None, "頭部", "頭部", None]


@pytest.mark.parametrize(
    "sentence",
    [
        "回避力判定に-2のペナルティ修正を受けません。",
        "命中力判定への-2のペナルティ修正を無視します。",
        "夜間は命中力判定に+2のボーナス修正を得ます。",
        "水中では、回避力判定に+2のボーナス修正を得ます。",
        "命中力判定に+2のボーナス修正を得ます（夜の間のみ）。",
        "打撃点+4、仲間が倒れている場合。",
        "仲間が倒れるたび、打撃点が+2点されます。",
        "仲間が2体倒れると怒り狂います。打撃点が+4点されます。",
        "周囲の敵は命中力判定に-1のペナルティ修正を受けます。",
        "味方の打撃点を+2点します。",
        "炎属性以外のダメージを3点軽減します。",
        "魔法の武器以外からはクリティカルを受けません。",
        "飛行している相手に対しては、打撃点が+3点されます。",
        "遠隔攻撃の炎属性ダメージを半減します。",
        "この魔物への攻撃の打撃点は-2点されます。",
        "1日に1回だけ、攻撃が命中したとき2d点の魔法ダメージを与えます。",
        "攻撃が命中すると、自身のHPが5点回復します。",
        "手番の終了時、隣の者に3点の魔法ダメージを与えます。",
        "攻撃が命中しなかった場合、対象は転倒します。",
        "日光の下にいない限り、ラウンドの終了時にHPが5点回復します。",
        "眠っている相手に攻撃が命中すると、2d点の魔法ダメージを与えます。",
        "遠隔攻撃が命中すると、対象は転倒します。",
        "この魔物に魔法でダメージを与えた者は、2d点の魔法ダメージを受けます。",
        "この魔物に炎属性のダメージを与えた者は、2d点の魔法ダメージを受けます。",
        "水中では速く泳げるので、回避力判定に+2のボーナス修正を得ます。",
        "夜だけ力が増すため、打撃点が+2点されます。",
        "命中力判定に+2のボーナス修正を得ます（水中）。",
        "命中力判定に+2のボーナス修正を得ます（森にいる間です）。",
        "吠えると、打撃点が+2点されます。",
        "攻撃でダメージを与えると、その分だけ自身のMPを回復します。",
        "武器によるダメージを3点軽減します。",
        "夜間のみ 命中+2",
        "accuracy+2 only at night",
    ],
)
def test_a_passive_that_is_half_understood_is_not_applied(sentence):
    (reading,) = read_abilities(f"○特性\n{sentence}")
    assert (reading.ability.use, reading.ability.passive) == (None, Passive())
    assert reading.unread


@pytest.mark.parametrize(
    "sentence",
    [
        "転倒している対象に2d+6点の物理ダメージを与えます。",
        "1dを振り、出目の回数だけ2d点の魔法ダメージを与えます。",
        "2ラウンド後に、1体に2d+6点の魔法ダメージを与えます。",
        "3ラウンドの間、5点の魔法ダメージを与えます。",
        "2d+6点の炎属性魔法ダメージか、2d+6点の雷属性魔法ダメージのどちらかを与えます。",
        "1体に2d+6点の魔法ダメージを与えますが、空を飛ぶ者には効きません。",
        "抵抗に成功した対象は、2d点の魔法ダメージを受けます。",
        "周囲の者すべてに2d+6点の魔法ダメージを与えます。",
        "1体に2d+6点の魔法ダメージを与えます（空を飛ぶ者を除く）。",
        "1体に2d+6点の魔法ダメージを与えます（飛行している相手には当たりません）。",
        "1体への2d+6点の魔法ダメージを防ぎます。",
        "対象が魔法を唱えると、2d点の魔法ダメージを与えます。",
        "自身は2d点の魔法ダメージを受けます。",
        "対象は転倒しません。ただし自身は転倒します。",
    ],
)
def test_an_action_that_is_half_understood_keeps_its_check_and_does_no_harm(sentence):
    (reading,) = read_abilities(f"▶技／7（14）／生命抵抗力／消滅\n{sentence}")
    use = reading.ability.use
    assert (use.check, use.against, use.attacks) == (7, "fortitude", False)
    assert not any(getattr(one, "condition", None) for one in use.run)
    assert reading.unread


@pytest.mark.parametrize(
    "text",
    [
        "1体に2d+4点の物理ダメージを与え、3ラウンドの間、手番の終了時に3点の毒属性魔法ダメージを与えます。",
        "1体に2d点の毒属性魔法ダメージを与え、さらに2d+4点の物理ダメージを与えます。",
        "1体に2d+4点の物理ダメージ。対象は3ラウンドの間、命中力判定に-1。この効果は毒属性です。",
        "1体 2d+4 物理ダメージ 3ラウンド 手番終了時(毒属性 3点)",
    ],
)
def test_the_element_of_one_effect_does_not_spread_to_physical_damage(text):
    (reading,) = read_abilities(f"▶技／7（14）／回避力／消滅\n{text}")
    assert reading.ability.element is None
    assert "2d+4 物理ダメージ" in line_of(reading)
    assert "(毒属性 " in line_of(reading)
    assert "毒属性 2d+4" not in line_of(reading)
    assert not reading.unread


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("「針通し」は命中力+2。「大振り」は打撃点+5で、リスクは回避力-1です。", "命中+2", "ダメージ+5 リスク:回避-1"),
        ("どちらも打撃点+3です。", "ダメージ+3", "ダメージ+3"),
        ("大振りは打撃点+5、針通しは命中力+2。", "命中+2", "ダメージ+5"),
        ("「針通し」と「大振り」は命中力+1。「針通し」は打撃点-2。", "命中+1 ダメージ-2", "命中+1"),
    ],
)
def test_each_sentence_goes_to_the_name_that_it_quotes(text, first, last):
    readings = read_abilities(f"□針通し、□大振り\n{text}")
    assert list(map(line_of, readings)) == [f"🗨【針通し】{first}", f"🗨【大振り】{last}"]


def test_flavour_is_kept_as_a_note_and_not_named():
    (reading,) = read_abilities("▶息／7（14）／生命抵抗力／半減\n喉を鳴らします。煤を吹きつけ、1体に2d点のダメージ。")
    assert reading.ability.note == "喉を鳴らします。 煤を吹きつけ"
    assert not reading.unread


def test_words_that_can_mean_either_party_are_named():
    (reading,) = read_abilities("○帯電\n命中させた相手に3点の雷属性魔法ダメージ。")
    assert line_of(reading) == "○【帯電】雷属性 命中時(3点 魔法ダメージ)"
    assert reading.unread == ("命中させた",)


@pytest.mark.parametrize(
    "text",
    [
        "○再生＝5点\nただし、日光の下では回復しません。",
        "○牙\n命中すると対象は転倒します。四つ足の相手には効果がありません。",
        "○夜目\n命中力判定に+2。この効果は夜の場合のみ発揮されます。",
    ],
)
def test_an_exception_that_cannot_be_applied_stops_what_went_before(text):
    (reading,) = read_abilities(text)
    assert reading.ability.passive == Passive()
    assert text.split("。")[-2].split("\n")[-1] in "".join(reading.unread)
