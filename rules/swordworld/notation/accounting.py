"""The last check on a reading: each number and element of a text is in the ability, or else its words are named.

It compares the text with the result, so it holds whichever pattern took the words.
"""

import re
from collections.abc import Callable

import msgspec
from msgspec.structs import replace

from rules.abilities.model import Ability
from rules.swordworld.notation import terms
from rules.swordworld.notation.lazy_patterns import lazily
from rules.swordworld.notation.prose.sentences import SUMMARY
from rules.swordworld.notation.prose.tokens import in_arabic_numerals
from rules.swordworld.notation.quoting import SEALED
from rules.swordworld.notation.terms import lower, narrow
from rules.swordworld.notation.words.patterns import ELEMENT, FIXED, in_rounds

# Numbers that an ability has no figure for, since they are what holds in any case.
_IMPLIED = lazily(
    r"(?<!\d)(?:0(?!\d)|1 ?(?=[回度体人名匹つ個本枚発射撃日r/~]|手番|ターン|ラウンド|戦闘|点?(?:でも|以上)|target)"
    r"|[23](?=[回度発撃]目)|2(?=(?:[回度]|手番|ラウンド|ターン)(?:連続|続け|は))|2h|(?<=1/)2(?!\d)|6ゾロ"
    r"|(?<=d)6(?!\d)|(?<=[値@l])[: はが]?10(?!\d)|10秒"
    # A reach in areas, beside the same in metres.
    r"|\d(?:[~-]\d)? ?(?=\(\d+m\)|エリア)"
    # The dice of a table or a damage roll, and their range.
    r"|2d6?(?![+\-点\d])|(?:2[~-]6|7[~-]9|10[~-]12|~12)(?!\d))"
)
_FIGURE = lazily(rf"(\d{{1,9}})( ?秒| ?分|時間(?!:)|日| ?minute| ?hour)?|({ELEMENT})属性")
_TIME_TWICE = lazily(r"(\d{1,9})(秒|分|時間)間? ?[(（](\d{1,9}) ?(?:ラウンド|[RrＲ])[)）]")
_DIGITS = lazily(r"\d{1,9}")
_KEPT_AS_WRITTEN = lazily(f"{SEALED}|[【《][^【】《》]{{1,60}}[】》]")
_STRETCH = lazily(r"[^、。\s]+")
# How a text may give a figure: what to look for in the saved ability, and the number that the text has for it.
_RESTATED: tuple[tuple[re.Pattern[str], Callable[[int], int]], ...] = (
    (re.compile(r'"check":(-?\d+)|"magic_power","subject":"\w+","amount":(\d+)'), lambda base: base + FIXED),
    # Rounds of rest, and the use that is one too many.
    (re.compile(r'"per":"rounds"[^}]*"rounds":(\d+)'), lambda rounds: rounds - 1),
    (re.compile(r'"times":(\d+)'), lambda times: times + 1),
    # An ability score's bonus.
    (re.compile(r'"figure":"(?:dex|agi|str|vit|int|mnd)","amount":\[?([-\d,]+)'), lambda score: score // 6),
)


def unaccounted(text: str, ability: Ability, named: list[str]) -> list[str]:
    """Returns each stretch of the text with a number or an element that neither the ability nor `named` has."""
    text = _KEPT_AS_WRITTEN.sub(" ", SUMMARY.sub("", text))
    if not (missing := _figures(_IMPLIED.sub(" ", _plain(text)))):
        return []
    saved = msgspec.json.encode(replace(ability, name="", note="")).decode()
    missing -= {*map(int, _DIGITS.findall(saved))}
    missing = {one for one in missing if isinstance(one, int) or f'"{one}"' not in saved}
    if missing:
        told = _plain("。".join(named))
        missing -= _restated(saved) | _figures(told) | {*terms.keys_in(terms.TRUE_ELEMENTS, told)}
    if not missing:
        return []
    stretches = [one for one in _STRETCH.findall(text) if missing & _figures(_plain(one))]
    return stretches or [text.strip()]


def contradictory_times(text: str) -> list[str]:
    """Returns each time, such as `1分(3ラウンド)`, whose rounds are not the same time."""
    return [one[0] for one in _TIME_TWICE.finditer(text) if in_rounds(int(one[1]), one[2]) != int(one[3])]


def _plain(text: str) -> str:
    return lower(in_arabic_numerals(narrow(text).replace("」「", " ").replace("「", "").replace("」", "")))


def _figures(text: str) -> set[int | str]:
    """Returns its numbers, with any time in rounds, and its elements."""
    return {
        terms.TRUE_ELEMENTS.or_itself(element)
        if element
        else in_rounds(int(number), unit.strip())
        if unit
        else int(number)
        for number, unit, element in _FIGURE.findall(text)
    }


def _restated(saved: str) -> set[int]:
    return {saved.count('"knows"')} | {
        abs(as_written(int(number)))
        for pattern, as_written in _RESTATED
        for found in pattern.finditer(saved)
        for number in re.findall(r"-?\d+", found[found.lastindex or 0])
    }
