"""What a name says by itself: `炎無効`, `再生＝5点`, `真語魔法5レベル／魔力7（14）`."""

import re
from functools import lru_cache
from typing import Any

from rules.abilities import model
from rules.abilities.model import Bonus, Scope, Trait
from rules.swordworld.notation import terms
from rules.swordworld.notation.lazy_patterns import lazily
from rules.swordworld.notation.nesting import Triggered
from rules.swordworld.notation.scanning import Lexicon, Said, Word, word_of
from rules.swordworld.notation.terms import keys_in, list_of, lower, narrow, term
from rules.swordworld.notation.words.effects import dice, immune
from rules.swordworld.notation.words.lexicon import WORDS
from rules.swordworld.notation.words.patterns import ADDED, AFFLICTION, DICE, ELEMENT, N

_TITLES = Lexicon(ending="$")
title = _TITLES.rule
_USUAL = Lexicon(ending="$")
_NUMERAL = lazily("[二三四](?=回(?:攻撃|行動)|回$)")
_FIGURE_APART = lazily(r"(?<=[^\x00-~])(?:\(([^()=]{0,12}\d[^()=]{0,12})\)|/([+-]?\d{1,3}[点回]))$")
_SCHOOL = term(terms.SCHOOLS)
_GRADE = r"(?:[i]{1,3}|\d)?"
_OBSTACLE = r"(不可|なし|none|\+?\d\d?)"
# The least roll for 痛恨撃 where the text gives none.
_HIGH_ROLL = 10
# Names under which other abilities are listed.
LISTS = lazily(rf"{_SCHOOL}|魔法適性|戦闘特技|特技|特技習得|.{{1,6}}適性|feats|techniques", re.IGNORECASE)

# A name that goes on to say what it is about.
ABOUT_ELEMENTS = lazily(rf"(?:弱点|耐性|無効)[:= ]{list_of(ELEMENT)}(?:属性)?(?=$|[\s。])")


@lru_cache(maxsize=4096)
def meaning(name: str) -> tuple[Word, ...]:
    """Returns the words that a name amounts to: none, for most."""
    text = _NUMERAL.sub(lambda found: str("二三四".index(found[0]) + 2), re.sub("[「」]", "", narrow(name)).strip())
    if not _SPELL_LIST.fullmatch(lower(text)):
        # A figure in brackets or after a stroke is one after an equals sign.
        text = _FIGURE_APART.sub(lambda found: "=" + (found[1] or found[2]), text)
    if found := _TITLES.match(text, lower(text)):
        return (found,) if found.facts else ()
    found = WORDS.match(text, lower(text))
    if found and found.text == text and (trait := found.get("trait")) and (trait.subject or trait.amount):
        return (found,)
    return ()


def usual_meaning(name: str) -> tuple[Word, ...]:
    """Returns what a well-known name means where no text says more. One that needs a figure is `doubtful`."""
    text = narrow(name).strip()
    found = _USUAL.match(text, lower(text))
    return (found,) if found else ()


def _on(moment: str, *words: Word, at_least: int = 0) -> Said:
    return {"trigger": Triggered(moment, at_least, list(words), bracketed=True)}


@title(rf"(?:高速|超)?(?:再生|regeneration|regenerate)[=: ]*(?:({DICE})({ADDED})|({N}))点?(?:/1?(?:ラウンド|r))?")
def _regeneration(rolled: str | None, more: str, flat: str) -> Said:
    amount = dice(rolled, more) if rolled else [("flat", int(flat))]
    return _on("round_end", Word("", [*amount, ("heal", True)]))


@title(rf"(?:痛恨撃|痛撃){_GRADE}[=:] ?(?:(?:出目)?(\d\d?)以上[/・、,で])?(?:打撃点)?\+?({N})(?:点|ダメージ)?")
def _heavy_blow(least: str | None, amount: str) -> Said:
    return _on("high_damage_roll", word_of("", bonus=Bonus("damage", int(amount))), at_least=int(least or _HIGH_ROLL))


title(r"連続攻撃(?:i|1)?")(lambda: _on("hit", word_of("", operation=model.AttackAgain())))
title(rf"魔力撃{_GRADE}[=:] ?\+({N})点?")(lambda amount: {"bonus": Bonus("damage", int(amount))})
title("機械の(?:身体|体)")(lambda: {"trait": Trait("no_criticals", "edged")})
title(rf"飛[行翔]{_GRADE}|flight|flying")(lambda: {"trait": Trait("flight")})
title(rf"({list_of(f'{AFFLICTION}(?:属性)?(?:無効)?')})の?(?:ダメージ|効果)?(?:完全)?(?:無効化?|に?完全耐性)")(immune)
title(rf"無効[:=]({list_of(f'{AFFLICTION}(?:属性)?')})")(immune)


@title(rf"[^=:]{{1,20}}[=:] ?(?:\+({N})命中[・/、,])?\+({N})点?ダメージ")
def _stronger_blow(accuracy: str | None, damage: str) -> Said:
    return [("bonus", accuracy and Bonus("accuracy", int(accuracy))), ("bonus", Bonus("damage", int(damage)))]


@title(rf"(?:攻撃障害|attack obstacle) ?[=:] ?(?:近接)?{_OBSTACLE}[・/、,](?:遠隔)?{_OBSTACLE}")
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


_OF_A_LIST = (
    rf"{_SCHOOL}|{ELEMENT}|[光闇]|限定|属性|レベル|level|lv\.?|ランク|魔力|magic power|まで|のみ|各"
    r"|\([^()\d]{1,20}+\)|\d{1,2}+|[ :=/()、,・&と]"
)
_SPELL_LIST = lazily(rf"(?=(?:限定)?{_SCHOOL}|属性:)(?>{_OF_A_LIST}){{1,40}}")
_POWER = lazily(r"(?:魔力|magic power)[:= ]?(\d\d?)(?: ?[(/]\d\d?)?|(?<=/)(\d\d?) ?\(\d\d?\)")


@title(f"({_SPELL_LIST.pattern})")
def _spell_list(written: str) -> Said:
    """Each school takes the next level after it, and all share the magic power."""
    power = _POWER.search(lower(written))
    text = _POWER.sub("", lower(written))
    if not (power or re.search(r"\d", text)):
        return {}
    named = [(terms.SCHOOLS.get(found[0]), found.end()) for found in re.finditer(_SCHOOL, text)]
    rest = re.sub(_SCHOOL, "", text)
    elements = [*keys_in(terms.TRUE_ELEMENTS, rest), *dict.fromkeys(re.findall("[光闇]", rest))]
    said: list[tuple[str, Any]] = []
    for school, end in named or [("fairy_tamer", 0)]:
        level = re.search(r"\d+", text[end:])
        said.append(("trait", Trait("spells", school, int(level[0]) if level else 0)))
        if school == "fairy_tamer":
            said += [("trait", Trait("fairy_contract", element)) for element in elements]
        if power:
            said.append(("trait", Trait("magic_power", school, int(power[1] or power[2]))))
    return said


_USUAL.fixed("(?:骨|鉄|鋼|鋼鉄|岩|石|人造)の(?:身体|体)", trait=Trait("no_criticals", "edged"))
_USUAL.fixed("クリティカル無効", trait=Trait("no_criticals"))
_USUAL.fixed("マナ不干渉", trait=Trait("negates_resisted"))
_USUAL.fixed("吸血", trait=Trait("life_steal"))
_USUAL.fixed("転倒しない|姿勢制御", trait=Trait("immune", "prone"))
_USUAL.fixed(ABOUT_ELEMENTS.pattern, doubtful=True)
_USUAL.fixed(
    rf".{{0,20}}(?:再生|痛恨撃{_GRADE}|に弱い|に強い|耐性|攻撃障害|複数宣言|無効.{{0,4}}|\d.{{0,20}})", doubtful=True
)
