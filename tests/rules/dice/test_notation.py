import pytest

from bot.referee.dice_sources import ScriptedDice
from bot.text.catalogue import catalogue
from bot.text.narration import Narrator
from rules.common.events import Mistake
from rules.dice.formulas import formula
from rules.dice.notation import parse
from rules.dice.power import Power
from rules.dice.variables import expand
from tests.support.dice import scripted


def rolled(text, faces):
    dice = scripted(faces)
    (result,) = parse(text).roll(dice)
    assert not dice.faces
    return result


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("2d+7+-1", [2, 5], 13),
        ("d8-(1+1)d4*3", [8, 1, 2], -1),
        ("-1d8/3", [7], -3),
        ("1-1d8/3", [7], -1),
        ("1d8/3u+1d8/2r", [7, 5], 6),
        ("1d8/-2r", [5], -3),
        ("20/1df", [3], 6),
        ("0d6+4", [], 4),
        ("4d6kh3", [1, 6, 2, 6], 14),
        ("4d6kl3", [1, 6, 2, 6], 9),
        ("4ddh", [1, 6, 2, 6], 9),
        ("3d8dl2+2d8min", [4, 8, 1, 7, 3], 11),
        ("2d6dh5", [3, 4], 0),
        ("3d6kh-1", [2, 4, 3], 3),
        ("d66", [4, 1], 41),
        ("d66a+100", [4, 1], 114),
        ("2d66kl", [3, 2, 2, 6], 26),
        ("c(9*3/2)", [], 13),
        ("3b6+1b10>=5", [5, 1, 6, 9], 3),
        ("0b6>=5", [], 0),
        ("2r6+1r4>=4", [4, 6, 4, 5, 1, 2, 3], 4),
        ("3r6[6]>=4", [6, 4, 1, 5], 3),
        ("2r6>=5@=1", [1, 5, 6], 2),
        ("2u6[5]-1+3", [5, 6, 2, 4], 15),
        ("2u6+1>=5@6", [6, 1, 3], 1),
        ("2d6@9+4", [4, 5, 6, 6, 1, 1], 27),
        ("dru[1,4,8]+6", [3, 4], 10),
        ("k20+4", [4, 6, 3, 3], 16),
        ("k20[(10+-1)]+4$+0#0", [4, 5, 3, 3], 15),
        ("k20+1@13+2", [6, 6], 13),
        ("k(10+10)+7/2+(7/2)", [3, 3], 11),
        ("k20+5h+(+2)", [6, 6], 10),
        ("k20h+2+4", [6, 6], 9),
        ("ohk20+1", [6, 6], 17),
        ("k20db-1", [6, 6, 3, 4], 29),
        ("k20$11", [1, 1, 1, 2], 10),
        ("k20$~+2", [5, 6, 1, 2], 10),
        ("k20#2ad3", [4, 4, 1, 1], 11),
        ("k0r-5@10", [6, 6, 3, 4], 6),
        ("k95r10", [6, 6, 6, 6, 1, 2], 66),
        ("k20gf", [5, 3], 12),
        ("k20sf5", [5, 1], 12),
        ("k20tf5", [5, 1, 2], 9),
        ("k20+3sz6", [3, 3], 3),
    ],
)
def test_totals(text, faces, total):
    assert rolled(text, faces).total == total


@pytest.mark.parametrize(
    ("text", "faces"), [("k10$+1", [1, 1]), ("k10+9#3", [1, 1]), ("k10+9$-2", [1, 3]), ("k10+9$2", [6, 6])]
)
def test_no_bonus_hides_a_fumble(text, faces):
    result = rolled(text, faces)
    assert (result.total, result.fumble, result.critical) == (0, True, False)


@pytest.mark.parametrize(
    ("signs", "outcomes"),
    [(">= => ≧ ＞＝", "-++"), ("<= =< ≤", "++-"), (">", "--+"), ("<", "+--"), ("= ==", "-+-"), ("<> != ≠", "+-+")],
)
def test_comparisons(signs, outcomes):
    for sign in signs.split():
        assert [rolled(f"1d6{sign}3", [face]).success for face in (2, 3, 4)] == [one == "+" for one in outcomes]


def test_an_open_check_is_settled_by_its_first_pair_and_has_a_super_success():
    assert rolled("2d6@10+30>=9", [1, 1]).success is False
    assert rolled("2d6@10>=99", [6, 6, 1, 2]).success is True
    assert rolled("2d6@10+28>=9", [5, 5, 1, 2]).super_success
    assert not rolled("2d6@10+27>=9", [5, 5, 1, 2]).super_success
    assert not rolled("2d6@10+40>=9", [4, 5]).super_success


@pytest.mark.parametrize(
    ("text", "faces", "picks"),
    [
        ("choice[Left Door, right[2]] a [b, c]", [2], ("right[2]",)),
        ("ｃｈｏｉｃｅ「はい、いいえ」", [2], ("いいえ",)),
        ("choice(:), :()", [1], (":)",)),
        ("choice2 Ｘ y z", [1, 2], ("Ｘ", "z")),
        ("choice2[8-11]", [4, 3], ("11", "10")),
        ("choice[P〜S]", [2], ("Q",)),
        ("gr2", [1, 6, 3, 3], ("dexterity", "spirit", "strength", "strength")),
    ],
)
def test_picks(text, faces, picks):
    assert rolled(text, faces).picks == picks


def test_tallies():
    assert rolled("3ty4", [4, 1, 4]).counts == {1: 1, 4: 2}
    assert rolled("3tz4", [4, 1, 4]).counts == {1: 1, 2: 0, 3: 0, 4: 2}


@pytest.mark.parametrize(
    ("typed", "clean", "label"),
    [
        ("2d6 + 3", "2d6+3", ""),
        ("k20 +5 @ 9", "k20+5@9", ""),
        ("1d10 < 5", "1d10<5", ""),
        ("( 1 + 2 )d6 * 2 > = 7", "(1+2)d6*2>=7", ""),
        ("2d6+3 2回目", "2d6+3", "2回目"),
        ("２ｄ６＋３　命中ロール", "2d6+3", "命中ロール"),
        ("2d6ー1", "2d6-1", ""),
        ("2d6 − 1", "2d6-1", ""),
        ("2d6➕\ufe0f1", "2d6+1", ""),
        ("2d6×2÷3", "2d6*2/3", ""),
        ("\u200b2d6\u200b+\xa03", "2d6+3", ""),
        ("ｋ２０「９」＋５", "k20[9]+5", ""),
        ("2d6+3命中", "2d6+3", "命中"),
        ("2d6+3damage", "2d6+3", "damage"),
        ("2d（命中）", "2d", "（命中）"),
        ("k20h「炎」", "k20h", "「炎」"),
        ("`2d6+3`", "2d6+3", ""),
        ("```2d6+3``` 命中", "2d6+3", "命中"),
        ("2d6+3` 命中", "2d6+3", "命中"),
        ("2d6 `code`", "2d6", "`code`"),
        ("2d6 **@everyone**", "2d6", "**@everyone**"),
        ("k20 @everyone", "k20", "@everyone"),
        ("2d6 <@1>", "2d6", "<@1>"),
        ("k10[13] ＜救命草＞", "k10[13]", "＜救命草＞"),
        ("2d6>=? 探索", "2d6>=?", "探索"),
    ],
)
def test_typing_is_forgiven(typed, clean, label):
    roll = parse(typed)
    assert (roll.form, roll.expression, roll.label) == (parse(clean).form, clean.upper(), label)


@pytest.mark.parametrize(
    ("text", "secret", "repeats"),
    [
        ("S3+2d6", True, 1),
        ("x3 k20", False, 3),
        ("srep2 2d", True, 2),
        ("repeat100 s2d", True, 100),
        ("×4k20", False, 4),
    ],
)
def test_prefixes(text, secret, repeats):
    assert (parse(text).secret, parse(text).repeats) == (secret, repeats)


def test_a_label_that_looks_like_more_notation_is_doubted():
    doubts = [parse(text).doubt for text in ("4d6 kh3", "k20 r5 x", "2d6 1d6", "2d6 3", "2d6 2回目", "k20 hit")]
    assert doubts == ["kh3", "r5", "1d6", "3", "", ""]


REFUSED = [
    ("1d0", "bad-sides", "👉1d0"),
    ("2d6/0", "zero-divisor", "2d6👉/0"),
    ("2d6+", "needs-number", "2d6+👉"),
    ("2d6 + STR", "needs-number", "2d6 + 👉STR"),
    ("2d6 >=", "needs-number", "2d6 >=👉"),
    ("k101", "bad-power", "k👉101"),
    ("(2d6+1", "unclosed", "(2d6+1👉"),
    ("2d6+1)", "unexpected", "2d6+1👉)"),
    ("2d6*1.5", "unexpected", "2d6*1👉.5"),
    ("4d6kj3", "unexpected", "4d6👉kj3"),
    ("2d6x2", "unexpected", "2d6👉x2"),
    ("2d6!", "unexpected", "2d6👉!"),
    ("2d6²", "unexpected", "2d6👉²"),
    ("2d6・2", "unexpected", "2d6👉・2"),
    ("2d6 ±2", "unexpected", "2d6 👉±2"),
    ("k20 * 2", "unexpected", "k20 👉* 2"),
    ("2d6+3 @9", "unexpected", "2d6+3 👉@9"),
    ("2b6 + 1", "unexpected", "2b6 👉+ 1"),
    ("k20+1d6", "cannot-mix", "k20+1👉d6"),
    ("10 d6", "no-dice", "10 👉d6"),
    ("(1d4)d6", "bad-count", "👉(1d4)d6"),
    ("k20@9[8]", "repeated-option", "k20@9👉[8]"),
    ("hk20db", "repeated-option", "hk20👉db"),
    ("k20+1h+1+1", "before-or-after", "k20+1h+1👉+1"),
    ("k20sf6#2@9", "endless-critical", "k20sf6#2👉@9"),
    ("2d6@1", "endless-critical", "2d6@👉1"),
    ("3r6>=1", "endless", "3r6👉>=1"),
    ("1r1=1", "endless", "1r1👉=1"),
    ("3u6[1]", "endless", "3u6👉[1]"),
    ("3u6", "needs-threshold", "3u6👉"),
    ("choice[a]", "too-few-items", "choice[👉a]"),
    ("choice[1-101]", "bad-range", "choice[👉1-101]"),
    ("choice4 a b", "bad-takes", "choice👉4 a b"),
    ("x101 2d6", "bad-repeats", "x👉101 2d6"),
    ("x32d6", "needs-number", "👉x32d6"),
    ("9999999d6", "too-many", "👉9999999d6"),
    ("x100 101d6", "too-many", "x100 👉101d6"),
    ("1d6+1234567890123", "huge-number", "1d6+👉1234567890123"),
    ("(" * 51 + "1d6" + ")" * 51, "too-deep", f"…{'(' * 30}👉(1d6{')' * 26}…"),
    ("(" * 3000, "too-long", None),
    ("2d6+{dex}", "unknown-value", None),
    ("1d6/(1d1-1)", "rolled-zero", None),
    ("1000r1000>=2", "too-many-rerolls", None),
]


@pytest.mark.parametrize(("text", "code", "place"), REFUSED, ids=[text[:20] for text, *_ in REFUSED])
def test_a_mistake_is_named_and_pointed_at(text, code, place):
    with pytest.raises(Mistake) as caught:
        parse(text).roll(ScriptedDice())
    assert (caught.value.code, caught.value.values.get("place")) == (f"dice-{code}", place)
    for language in ("ja", "en"):
        assert "mistake-" not in Narrator(catalogue(language), None).mistake(caught.value)


def test_values_are_text_that_may_name_other_values():
    values = {"C修正": -1, "出目": "$+{ray}#0", "Ray": "1", "空": "", "B": "(({器用}+1)/6)", "器用": 17}
    assert expand("k17[(10+{ｃ修正})]+{B}+{空}{出目}{空} {x}", values) == "k17[(10+-1)]+((17+1)/6)+0$+1#0 {x}"


@pytest.mark.parametrize(
    ("values", "code"), [({"a": "{b}", "b": "{a}"}, "dice-circular-value"), ({"a": "{a}" * 500}, "dice-too-long")]
)
def test_values_that_never_end_are_refused(values, code):
    with pytest.raises(Mistake, match=code):
        expand("2d6+{a}", values)


def test_combat_rolls_as_typed_rolls_do():
    assert Power(20, 9).roll(scripted([4, 5, 2, 2])) == rolled("k20@9", [4, 5, 2, 2]).table
    assert Power(20, 9).roll(scripted([2, 2]), first=12).total == 12
    assert [formula(text) for text in ("2d+4", "１ｄ８ ー 1", "3", "2d6+1+2")] == [
        (2, 6, 4),
        (1, 8, -1),
        (0, 6, 3),
        (2, 6, 3),
    ]
    for text in ("", "2d6*2", "2d6+1d4", "2d6 fire", "4d6kh3", "d66", "100d6"):
        with pytest.raises(Mistake, match="bad-formula"):
            formula(text)
