"""The patterns that words and prose share, such as dice and spans of time, and what their text amounts to."""

import re
from typing import Any, cast

from rules.abilities.costs import Limit
from rules.abilities.data import Ranked
from rules.swordworld.notation import terms
from rules.swordworld.notation.quoting import SEALED, literal
from rules.swordworld.notation.terms import any_of, any_word, keys_in, lower, term
from rules.swordworld.sheet.vocabulary import CHECKS, FIGURES, KINDS

# A monster's fixed value is its base and this.
FIXED = 7
# A critical value that no roll reaches.
NO_CRITICAL = 13
ALTERNATE_TURNS = Limit("rounds", rounds=2)

LABEL = any_word(
    "消費 コスト 対象 射程 形状 射程/形状 範囲 時間 効果時間 持続 持続時間 抵抗 属性 効果 概要 判定 制限 適用 "
    "使用 タイプ 動作 cost target targets range shape range/shape area "
    "duration time resist resistance element effect effects summary "
    "check limit timing "
)
# The label of a line that says when an ability takes effect.
WHEN_LABEL = "(?:(?:発動|発生|適用|効果発生)?(?:条件|タイミング|契機)|トリガー|発動)"
N = r"\d{1,4}"
SIGNED = rf"[+-] ?{N}"
DICE = r"[1-9]\d?d(?:[1-9]\d{0,2})?"
ELEMENT = term(terms.TRUE_ELEMENTS)
FIGURE = term(FIGURES)
ADDEND = term(terms.ADDENDS)
WEAPON = term(terms.WEAPONS)
KIND = rf"(?:{term(KINDS)}|{any_of(terms.OTHER_KINDS)})"
OUTCOME = term(terms.OUTCOMES)
SHAPE = term(terms.SHAPES)
AFFLICTION = term(terms.AFFLICTIONS)
DAMAGE_KIND = term(terms.DAMAGE_KINDS)
AGAINST = rf"(?:生命力?抵抗力?|精神力?抵抗力?|{term(CHECKS)})(?:判定)?"
# The amount that the user chose to pay, or a multiple of it.
TIMES_X = rf"(?:x(?:[×*]{N})?|{N}[×*]?x)(?![a-z])"
# What follows a power or dice: numbers, X and the user's figures.
ADDED = rf"(?: ?(?:[+-] ?{TIMES_X}|[+-] ?{N}(?:(?:/[+-]?{N}){{3}})?|\+ ?{ADDEND})){{0,3}}"
CRITICAL = r"(?:c値?|クリティカル値?|crit(?:ical)?|@)[: ]?(?:(\d{1,2})|(なし|none))"
POWER = rf"(?:威力|power|k)[: ]?(100|\d\d?)({ADDED})(?:[/、,]{CRITICAL}({ADDED}))?"
SPAN = rf"(?:一瞬/)?({N}(?:(?:/{N}){{3}})?) ?(ラウンド|rounds?|r(?![a-z])|秒|分|時間|minutes?|hours?)"
SPAN_TWICE = rf"(?:一瞬/)?{N}(?:秒|分|時間)間? ?\(({N}) ?(ラウンド|r)\)"
COLON = "(?: ?[:=] ?| )"
FREE = rf"(?:{SEALED}|【[^【】]{{1,60}}】|《[^《》]{{1,60}}》|水・氷|[^\s、,()|=:【《「」。をが]{{1,60}})"
FREE_LIST = rf"{FREE}(?:(?:[、,]|(?=[【《])){FREE}){{0,40}}"
_ROUNDS_IN = {"秒": 0.1, "分": 6, "minute": 6, "時間": 360, "hour": 360, "日": 8640}
_TIMING_OF = {mark: timing for timing, marks in terms.MARKS.items() for mark in marks}
MARK = any_of(_TIMING_OF)

# What follows every word.
ENDING = r"(?=$|[\s/、,|();:「」]|\.(?!\S))"


def ranked(text: str) -> Ranked:
    """Reads one number, or four. In `-1/1/2/4` the first sign is for all."""
    first, *rest = text.replace(" ", "").split("/")
    sign = "-" if first[0] == "-" else ""
    numbers = (int(first), *(int(one if one[0] in "+-" else sign + one) for one in rest))
    return cast("Ranked", numbers if rest else numbers[0])


def added(text: str | None) -> list[tuple[str, Any]]:
    said: list[tuple[str, Any]] = [("plus", key) for key in keys_in(terms.ADDENDS, text or "")]
    for scaled, flat in re.findall(rf"([+-] ?{TIMES_X})|([+-] ?{N}(?:/[+-]?{N})*)", lower(text or "")):
        said.append(("per_point", times_x(scaled)) if scaled else ("flat", ranked(flat)))
    return said


def times_x(scaled: str) -> int:
    """What `X×3`, `3X` or `-X` multiplies X by."""
    return int(re.sub(r"\D", "", scaled) or 1) * (-1 if scaled[0] == "-" else 1)


def against_of(text: str) -> str:
    name = text.removesuffix("判定")
    return CHECKS.get(name) or {"生命": "fortitude", "精神": "willpower"}.get(name[:2], name)


def timings(marks: str) -> list[tuple[str, Any]]:
    found = re.findall(MARK, marks)
    said: list[tuple[str, Any]] = [("timing", _TIMING_OF[mark] or "passive") for mark in found]
    return said + [("marked_optional", True) for mark in found if mark in terms.OPTIONAL_MARKS]


def free_names(text: str) -> list[str]:
    return [one.strip("【】《》") for one in re.findall(FREE, text)]


def itself(text: str) -> str:
    inside = literal(text)
    return text if inside is None else inside


def in_rounds(count: int, unit: str) -> int:
    return max(1, int(count * _ROUNDS_IN.get(lower(unit).removesuffix("s"), 1)))
