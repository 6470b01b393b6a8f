"""A sentence that gives some kinds of creature another effect: `対象がアンデッドの場合、代わりに…`."""

import re
from dataclasses import replace

from rules.swordworld.notation.entries import Entry
from rules.swordworld.notation.lazy_patterns import lazily
from rules.swordworld.notation.nesting import AMOUNT, BLOW, EFFECT
from rules.swordworld.notation.prose.reading import Text, read_text
from rules.swordworld.notation.scanning import Word, word_of
from rules.swordworld.notation.terms import key_of, list_of
from rules.swordworld.notation.words.patterns import KIND
from rules.swordworld.sheet.vocabulary import KINDS

_BRANCH = lazily(
    rf"(?<![^。\s])(?:ただし|また)?、?(?:(?:対象が)?(?:「?分類[:：])?({list_of(KIND)})」?(?:の場合|である場合"
    r"|なら)(?:には?|は|ば)?"
    rf"|({list_of(KIND)})に(?:対して)?は)、?([代か]わりに|逆に|さらに|追加で)?、?([^。\n]{{1,200}}。)"
)
_NAMES_A_KIND = lazily(KIND)
_OF_ITS_USER = frozenset({"standing", "risks", "when"})


def read_with_branches(entry: Entry) -> Text:
    """Reads such a sentence by itself. Unless it is understood whole, it is read with the rest as usual."""
    whole = "\n".join(entry.lines)
    found = _BRANCH.search(whole) if _NAMES_A_KIND.search(whole) else None
    if not found or any(word.get("timing") in ("passive", "declared") for word in entry.words):
        return read_text(entry)
    rest = read_text(replace(entry, lines=(whole[: found.start()] + whole[found.end() :]).split("\n")))
    own = read_text(replace(entry, lines=[f"対象に{found[4].removeprefix('対象に')}"]))
    effects, usual = [word for word in own.words if _is_an_effect(word)], [*filter(_is_an_effect, rest.words)]
    if (
        own.unread
        or rest.unread
        or not (effects and usual)
        or any(word.get("when") for word in (*own.words, *rest.words))
    ):
        return read_text(entry)
    is_instead = found[3] not in ("さらに", "追加で") if found[3] else _takes_the_place(effects, usual, found[4])
    if is_instead is None:
        return read_text(entry)
    kinds = tuple(key_of(KINDS, kind) for kind in re.findall(KIND, found[1] or found[2]))
    words = [*rest.words, word_of(found[0], branch=(kinds, False, effects))]
    if is_instead:
        words = [*(word for word in words if word not in usual), word_of("", branch=(kinds, True, usual))]
    return rest._replace(words=words)


def _takes_the_place(effects: list[Word], usual: list[Word], text: str) -> bool | None:
    """Where no word says so, one amount replaces another, and a condition is added to it. None for anything else."""
    if not all(word.says(BLOW) for word in usual):
        return None
    if all(one.get("condition") for word in effects for one in word.get("group") or [word]):
        return False
    is_one_amount = all(word.says(BLOW) for word in effects) and sum(word.says(AMOUNT) for word in effects) == 1
    return True if is_one_amount and not re.search("さらに|更に|追加|加え|余[分計]|ダメージも", text) else None


def _is_an_effect(word: Word) -> bool:
    return word.says((EFFECT | BLOW) - _OF_ITS_USER)
