"""The elements, kinds of damage and conditions that tokens name."""

import re

from rules.swordworld.notation import terms
from rules.swordworld.notation.prose.finding import Found
from rules.swordworld.notation.terms import keys_in

SORTS = "(ELEMENT|SORT|KIND|MAGIC)"
AFFLICTED = "(ELEMENT|SORT|KIND|MAGIC|CONDITION|MUNDANE)"
_CONDITIONS = {
    "prone": "転|倒", "asleep": "眠|睡|寝", "blind": "盲|失明|目|視", "paralysed": "麻痺|マヒ", "silenced": "沈黙",
    "held": "拘束|捕", "unconscious": "気絶", "poisoned": "毒", "entangled": "絡",
}  # fmt: skip


def condition_of(text: str) -> str:
    return next(key for key, spellings in _CONDITIONS.items() if re.search(spellings, text))


def element_of(text: str) -> str:
    known = keys_in(terms.TRUE_ELEMENTS, text)
    return known[0] if known else "disease" if text == "病" else text.removesuffix("属性")


def elements_in(found: Found) -> list[str]:
    return list(dict.fromkeys(map(element_of, found.texts("ELEMENT", "SORT"))))


def kinds_of_damage(found: Found) -> list[str]:
    named = found.texts("KIND", "MAGIC")
    return list(dict.fromkeys(terms.DAMAGE_KINDS.get(kind) or "fixed" for kind in named))


def afflictions_in(found: Found) -> list[str]:
    """An element narrows a kind of damage, so the kind counts only alone."""
    named = [
        *elements_in(found),
        *map(condition_of, found.texts("CONDITION")),
        *("mundane" for _ in found.texts("MUNDANE")),
    ]
    return named or kinds_of_damage(found)
