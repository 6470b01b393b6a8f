"""A rider that is laid out under labels, as `条件：近接攻撃の命中` and `効果：…`, put as a trigger and its effect."""

import re

from rules.swordworld.notation.lazy_patterns import lazily
from rules.swordworld.notation.prose.clauses import DOES, Setting, clauses
from rules.swordworld.notation.terms import narrow
from rules.swordworld.notation.words.lexicon import scan
from rules.swordworld.notation.words.patterns import LABEL, WHEN_LABEL

_START = r"[■◆◇※*・]?"
_ANY_LABEL = rf"{_START}(?:(?:{WHEN_LABEL}|{LABEL})[:：]|【(?:{WHEN_LABEL}|{LABEL})】[:：]?)"
_HAS_ONE = lazily(rf"{WHEN_LABEL}[:：】]")
_NEXT_FIELD = lazily(rf"(?:\s|(?<!射程)[/／]|(?<=。))(?={_ANY_LABEL})")
_CONDITION = lazily(rf"{_START}(?:{WHEN_LABEL}[:：]|【{WHEN_LABEL}】[:：]?)\s*(.{{1,200}}?)[。、\s]*")
_EFFECT = lazily(rf"{_START}(?:効果[:：]|【効果】[:：]?)\s*(?=\S)")
_IS_LABELLED = lazily(_ANY_LABEL)


def with_trigger_first(lines: list[str]) -> list[str] | None:
    """Returns the lines with a labelled trigger and its effect as one sentence, ahead of the other fields.

    Returns None if a labelled condition is neither an effect's one trigger nor among the notation's words.
    """
    if not any(map(_HAS_ONE.search, lines)):
        return lines
    fields = [field.strip() for line in lines for field in _NEXT_FIELD.split(line)]
    if all(map(_is_in_words, filter(_CONDITION.fullmatch, fields))):
        return lines
    triggers, others = [], []
    for field in fields:
        condition = _CONDITION.fullmatch(field)
        if not condition or _is_in_words(field):
            others.append(field)
        elif trigger := _as_a_trigger(condition[1]):
            triggers.append(trigger)
        elif _is_in_words(word := f"条件:{condition[1]}"):
            others.append(word)
        elif condition[1] not in ("なし", "常時", "自動"):
            return None
    if len(triggers) != 1:
        return None if triggers else others
    effect = next((field for field in others if _EFFECT.match(field)), None)
    if effect is None:
        return None
    at = next(at for at, field in enumerate(others) if _IS_LABELLED.match(field))
    others.remove(effect)
    return [*others[:at], triggers[0] + _EFFECT.sub("", effect, count=1), *others[at:]]


def _is_in_words(field: str) -> bool:
    """Whether the notation has a word for the condition that it starts with, as for `条件:HP半分以下`."""
    return not next(scan(narrow(field))).get("unknown")


def _as_a_trigger(condition: str) -> str | None:
    """Returns it as a clause that prose reads as a trigger, with nothing left over."""
    stem = re.sub("(?:時|とき|場合|際)に?$", "", condition)
    for wording in (f"{stem}時に、", f"{condition}、", f"{stem}とき、"):
        found = clauses(wording)
        sets_off = any(word.get("when") or word.get("every") for clause in found for word in clause.words)
        if sets_off and not any(one.says(DOES) or one.doubt(Setting.NATURE) or one.flavour for one in found):
            return wording
    return None
