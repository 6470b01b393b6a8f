"""An ability that comes in separate fields, put together in the notation."""

import re
from collections import defaultdict
from collections.abc import Iterable

from rules.common.events import Mistake
from rules.importers.draft import narrow
from rules.swordworld.notation.quoting import quote

# What a bare number means in each field.
_NUMBERS = {
    "cost": "MP{}",
    "range": "{}m",
    "rounds": "{}ラウンド",
    "power": "威力{}",
    "critical": "C値{}",
}
# Their values could be taken for something else without a label.
_LABELS = {"element": "属性:", "resist": "抵抗:", "power": "威力:"}
# A line break in the middle of a Japanese sentence.
_WRAPPED = re.compile(r"(?<=[ぁ-ゖ、])\n")
_NAMED = re.compile(r".{0,12}[【《〈].*[】》〉]")


def is_empty(value: str) -> bool:
    return bool(re.fullmatch(r"[-―ー\s]*", narrow(value)))


def line_of(fields: Iterable[tuple[str, str]]) -> str:
    """Takes each field's meaning and its text."""
    apart: defaultdict[str, list[str]] = defaultdict(list)
    words = []
    for meaning, text in fields:
        value = " ".join(_WRAPPED.sub("", text).split())
        if is_empty(value) or (value in ("なし", "none") and meaning != "resist"):
            continue
        if meaning in ("name", "class", "level", "effect", "summary", "note"):
            apart[meaning].append(value)
        elif meaning == "risk":
            words.append(f"リスク({value})")
        elif meaning in _NUMBERS and narrow(value).isdecimal():
            words.append(_NUMBERS[meaning].format(narrow(value)))
        else:
            words.append(_LABELS.get(meaning, "") + value)
    # A summary only repeats the effect, whose figures must not count twice.
    effect, notes = (apart["effect"], apart["summary"]) if apart["effect"] else (apart["summary"], [])
    note = " ".join([*notes, *apart["note"]])
    if not apart["name"]:
        raise Mistake("ability-without-name", text=" ".join([*apart["class"], *words, *effect, note]).strip()[:100])
    if note:
        words.append(f"メモ:{quote(note)}")
    heading = _heading(apart["name"][0], apart["class"], apart["level"])
    return "\n".join([" ".join([heading, *words]), *(f"効果:{text}" for text in effect)])


def _heading(name: str, classes: list[str], levels: list[str]) -> str:
    bracketed = name if _NAMED.fullmatch(name) else f"【{name}】"
    level = narrow(levels[0]) if levels else ""
    number = re.fullmatch(r"(?i:lv\.?)? ?(\d\d?)(?:レベル)?", level)
    others = [*classes[1:], *([f"レベル:{level}"] if level and not number else [])]
    return " ".join(["".join(classes[:1]) + (number[1] if number else "") + bracketed, *others])
