"""What a name says by itself: `炎無効`, `再生＝5点`, `真語魔法5レベル／魔力7（14）`."""

import re
from functools import lru_cache
from typing import Any

from rules.abilities import model
from rules.abilities.model import Bonus, Scope, Trait
from rules.swordworld.notation import terms
from rules.swordworld.notation.nesting import Triggered
from rules.swordworld.notation.scanning import Lexicon, Said, Word, word_of
from rules.swordworld.notation.terms import keys_in, list_of, lower, narrow, term
from rules.swordworld.notation.words import ADDED, AFFLICTION, DICE, ELEMENT, WORDS, N, dice, immune

_TITLES = Lexicon(ending="$")
title = _TITLES.rule
_SCHOOL = term(terms.SCHOOLS)
_GRADE = r"(?:[i]{1,3}|\d)?"
_OBSTACLE = r"(不可|なし|none|\+?\d\d?)"
# The least roll for 痛恨撃 where the text gives none.
_HIGH_ROLL = 10
# Names under which other abilities are listed.
LISTS = re.compile(rf"{_SCHOOL}|魔法適性|戦闘特技|特技|特技習得|.{{1,6}}適性|feats|techniques", re.IGNORECASE)


@lru_cache(maxsize=4096)
def meaning(name: str) -> tuple[Word, ...]:
    """Returns the words that a name amounts to: none, for most."""
    text = re.sub("[「」]", "", narrow(name)).strip()
    if found := _TITLES.match(text, lower(text)):
        return (found,) if found.facts else ()
    if schools := _several_lists(text):
        return (schools,)
    found = WORDS.match(text, lower(text))
    if found and found.text == text and (trait := found.get("trait")) and (trait.subject or trait.amount):
        return (found,)
    return ()


def _several_lists(text: str) -> Word | None:
    """Reads `真語魔法5レベル、操霊魔法3レベル/魔力7(14)`, whose schools share the magic power."""
    names, slash, power = text.partition("/")
    pieces = [piece + slash + power for piece in re.split("(?<=[ルvV\\d])[、,・&] ?", names)]
    found = [_TITLES.match(piece, lower(piece)) for piece in pieces] if len(pieces) > 1 else [None]
    lists = [word for word in found if word and word.get("trait") and word.get("trait").name == "spells"]
    facts = [fact for word in lists for fact in word.facts if fact[0] == "trait"]
    return Word(text, facts) if len(lists) == len(found) else None


def _on(moment: str, *words: Word, at_least: int = 0) -> Said:
    return {"trigger": Triggered(moment, at_least, list(words), bracketed=True)}


@title(rf"(?:高速|超)?(?:再生|regeneration|regenerate)[=: ]*(?:({DICE})({ADDED})|({N}))点?")
def _regeneration(rolled: str | None, more: str, flat: str) -> Said:
    amount = dice(rolled, more) if rolled else [("flat", int(flat))]
    return _on("round_end", Word("", [*amount, ("heal", True)]))


@title(rf"(?:痛恨撃|痛撃){_GRADE}[=:] ?\+?({N})(?:点|ダメージ)?")
def _heavy_blow(amount: str) -> Said:
    return _on("high_damage_roll", word_of("", bonus=Bonus("damage", int(amount))), at_least=_HIGH_ROLL)


title(r"連続攻撃(?:i|1)?")(lambda: _on("hit", word_of("", operation=model.AttackAgain())))
title(rf"[^=:]{{1,20}}[=:] ?\+({N})点?ダメージ")(lambda amount: {"bonus": Bonus("damage", int(amount))})
title("機械の(?:身体|体)")(lambda: {"trait": Trait("no_criticals", "edged")})
title(rf"飛[行翔]{_GRADE}|flight|flying")(lambda: {"trait": Trait("flight")})
title(rf"({list_of(f'{AFFLICTION}(?:属性)?(?:無効)?')})(?:ダメージ|効果)?(?:完全)?(?:無効化?|に?完全耐性)")(immune)


@title(rf"(?:攻撃障害|attack obstacle) ?[=:] ?{_OBSTACLE}[・/、,]{_OBSTACLE}")
def _obstacle(melee: str, ranged: str) -> Said:
    return [
        ("trait", Trait("untargetable", subject) if size == "不可" else Trait("obstacle", subject, int(size)))
        for subject, size in (("melee", melee), ("ranged", ranged))
        if lower(size) not in ("なし", "none")
    ]


@title(rf"弱点[:=]({list_of(ELEMENT)})(?:属性)?(?:ダメージ)?\+({N})点?")
def _weak_point(elements: str, amount: str) -> Said:
    return _weak_or_hardy(elements, "弱点", amount)


@title(rf"({list_of(ELEMENT)})(?:属性)?(?:(に弱い|弱点|脆弱)|耐性|軽減|に強い)[=:( ]*[+-]?({N})点?\)?")
def _weak_or_hardy(elements: str, weak: str | None, amount: str) -> Said:
    scope = Scope(elements=tuple(keys_in(terms.TRUE_ELEMENTS, elements)))
    return {"bonus": Bonus("damage_taken", int(amount) if weak else -int(amount), scope=scope)}


_LEVEL = r"(?:(\d\d?) ?(?:レベル|lv|ランク)?|(?:レベル|lv\.?|level|ランク) ?(\d\d?))"


@title(
    rf"(?:限定)?(?:({list_of(_SCHOOL)})(?:限定)?(?: ?\(?({list_of(f'(?:{ELEMENT}|光|闇)')})\)?|\([^()\d]{{1,20}}\))?"
    rf"|属性:({list_of(ELEMENT)}))"
    rf"(?:限定)? ?各?{_LEVEL}?(?:限定)?(?: ?[/ ] ?(?:魔力|magic power )[: ]?(\d\d?)(?: ?\(\d\d?\))?)?"
)
def _spell_list(
    schools: str | None, element: str | None, fairy: str | None, level: str | None, after: str | None, power: str | None
) -> Said:
    if not (level or after or power):
        return {}
    said: list[tuple[str, Any]] = []
    for school in keys_in(terms.SCHOOLS, schools) if schools else ["fairy_tamer"]:
        said.append(("trait", Trait("spells", school, int(level or after or 0))))
        if power:
            said.append(("trait", Trait("magic_power", school, int(power))))
    elements = keys_in(terms.TRUE_ELEMENTS, element or fairy or "")
    return [*said, ("element", elements[0] if len(elements) == 1 else None)]
