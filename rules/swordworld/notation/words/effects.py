"""Words for what an ability does, and for how long."""

import re
from typing import Any

from rules.abilities import model
from rules.abilities.model import Bonus, Scope, Trait
from rules.swordworld.notation import terms
from rules.swordworld.notation.quoting import SEALED, literal
from rules.swordworld.notation.scanning import Facts, Lexicon, Said
from rules.swordworld.notation.terms import key_of, keys_in, list_of, lower, term
from rules.swordworld.notation.words.patterns import (
    ADDED,
    ADDEND,
    AFFLICTION,
    AGAINST,
    COLON,
    CRITICAL,
    DAMAGE_KIND,
    DICE,
    FIGURE,
    FREE_LIST,
    KIND,
    LABEL,
    NO_CRITICAL,
    OUTCOME,
    POWER,
    SIGNED,
    SPAN,
    SPAN_TWICE,
    TIMES_X,
    WEAPON,
    N,
    added,
    against_of,
    free_names,
    in_rounds,
    ranked,
    times_x,
)
from rules.swordworld.sheet.vocabulary import CATEGORIES, CONDITIONS, FIGURES, KINDS, TRAITS

WORDS = Lexicon()
word = WORDS.rule

_RANKED = rf"{N}(?:(?:/{N}){{3}})?"
_CONTEST = r"( ?\((?:達成値の?比べ(?:合い|あい)?|contested)\))?"
_SCOPE_ITEM = rf"(?:{WEAPON}|(?:対|vs )(?:{KIND}|{SEALED})|{term(terms.DAMAGE_SORTS)}|{SEALED})"

# How long its effect lasts.


@word(rf"{SPAN}(?: ?\({N}(?:秒|分)\))?(?:持続|間)?")
@word(rf"{SPAN_TWICE}(?:持続)?")
def span(count: str, unit: str) -> Said:
    counts = ranked(count)
    if isinstance(counts, int):
        return {"rounds": in_rounds(counts, unit)}
    return {"rounds": tuple(in_rounds(one, unit) for one in counts)}


word(r"(?:一瞬/)?(\d)(日)")(span)
word(rf"(?:時間|duration){COLON}({N})(?! ?[a-z(/])")(lambda count: {"rounds": int(count)})
WORDS.fixed("一瞬|瞬間|instant")
WORDS.fixed("永続|permanent", lasting=True)
WORDS.fixed("1回(?:限り|のみ)?|once", once=True)
WORDS.fixed("被ダメージで解除|until (?:hurt|damaged)", until_hurt=True)
WORDS.fixed("接触で解除|until touched", until_touched=True)
word(rf"(?:脱出|引き[は剥]がし|escape)(?:: ?({AGAINST})?/?(\d\d?)?)?")(
    lambda by, target: {"escape": model.Escape(against_of(by) if by else "muscle", int(target) if target else None)}
)
WORDS.fixed("武器(?![(:])|武器に|on (?:a )?weapon", on_weapon=True)
word(rf"累積({N})回?|stacks ({N})")(lambda a, b: {"stacks": int(a or b)})

# What it does.


@word(rf"({list_of(FIGURE)})(?:判定)?[: ]?(?=[+-])({ADDED})点?(?:\(({_SCOPE_ITEM}(?:(?:[、・]|, ?){_SCOPE_ITEM})*)\))?")
def _bonus(figures: str, amount: str, within: str | None) -> Said:
    parts = added(amount)
    if len(values := dict(parts)) != len(parts) or not parts:
        return {"doubtful": True}
    scope = _scope(within) if within else None
    flat, per_point = values.get("flat", 0), values.get("per_point", 0)
    return [("bonus", Bonus(one, flat, values.get("plus"), scope, per_point=per_point)) for one in figures_in(figures)]


@word(rf"(器用度?|敏捷度?|筋力|生命力?|知力|精神力?)(?:ボーナス|b) ?({SIGNED})")
def _score_bonus(score: str, amount: str) -> Said:
    """An ability score's bonus rises by one for each six of the score."""
    return [("bonus", Bonus(one, 6 * int(amount.replace(" ", "")))) for one in figures_in(score)]


def figures_in(text: str) -> list[str]:
    text = re.sub("(?<=[^行動為・、,/と])判定", "", text).replace("魔法行使", "行使")
    return keys_in(FIGURES, re.sub("生命(?=[・/と、,]精神力?抵抗)", "生命抵抗", text).replace("力抵抗", "抵抗"))


def _scope(text: str) -> Scope:
    weapons, elements, kinds = [], [], []
    for item in re.findall(_SCOPE_ITEM, lower(text)):
        if weapon := terms.WEAPONS.get(item):
            weapons.append(weapon)
        elif item.startswith(("対", "vs ")):
            kinds.append(key_of(KINDS, item.removeprefix("対").removeprefix("vs ")))
        else:
            elements.append(key_of(terms.DAMAGE_SORTS, item))
    return Scope(tuple(weapons), tuple(elements), tuple(kinds))


@word(rf"(?:威力|power)[: ]?(?:\((?:(100|\d\d?)\+)?({TIMES_X})\)|({TIMES_X}))({ADDED})(?:[/、,]{CRITICAL})?点?")
def _scaled_power(base: str | None, inner: str | None, bare: str, more: str, *critical_value: str | None) -> Facts:
    return [
        *power(base or "0", more, critical_value[0], critical_value[1], None),
        ("power_per_point", times_x(inner or bare)),
    ]


@word(rf"(?:2d6?[:→]|dru\[)({N})[/,]({N})[/,]({N})\]?({ADDED})点?")
@word(
    rf"(?:2d6?[: ]?)?(?:出目)?2[~-]6[:=→]({N})点?[ /、,]{{1,2}}7[~-]9[:=→]({N})点?"
    rf"[ /、,]{{1,2}}10[~-]12[:=→]({N})({ADDED})点?"
)
def _by_roll(low: str, middle: str, high: str, more: str) -> Facts:
    return [("by_roll", (int(low), int(middle), int(high))), *added(more)]


@word(rf"({TIMES_X})({ADDED})(?:点| points?)|(回復)({TIMES_X})点?")
def _scaled_points(scaled: str | None, more: str | None, heals: str | None, healed: str) -> Facts:
    return [("per_point", times_x(scaled or healed)), *added(more), ("heal", heals and True)]


@word(POWER + "点?")
def power(power: str, before: str, value: str | None, never: str | None, after: str | None) -> Facts:
    return [("power", int(power)), *critical(value, never), *added(before), *added(after)]


@word(CRITICAL)
def critical(value: str | None, never: str | None) -> list[tuple[str, Any]]:
    return [("critical", NO_CRITICAL if never else value and int(value))]


@word(rf"(?:(?:威力|ダメージ|damage){COLON})?({DICE})({ADDED})点?")
def dice(dice: str, more: str) -> Facts:
    return [("dice", re.sub("d6$", "d", lower(dice))), *added(more)]


@word(rf"(?:(-?{_RANKED})((?:\+{ADDEND})?)|({ADDEND}))(?:点| points?|(?= (?:[a-z]{{3,9}} ){{0,2}}damage))")
def points(flat: str | None, plus: str | None, alone: str | None) -> Said:
    return [("flat", ranked(flat or "0")), *added(plus or alone)]


word(rf"({N}(?:/{N}){{3}})")(lambda flat: {"flat": ranked(flat)})
word(
    rf"(?:(回復|heal)|ダメージ|damage)[: ]?({_RANKED})点?"
    rf"(?! ?(?:points|rounds?|m|targets|mp|hp|attacks|actions)\b|[/(])"
)(lambda heals, flat: {"flat": ranked(flat), "heal": heals and True})
word(r"(?:回復)?(?:威力|k)(100|\d\d?)回復|回復威力(100|\d\d?)")(lambda a, b: {"power": int(a or b), "heal": True})
word(rf"(?!magic[ _]power)({DAMAGE_KIND})(?:ダメージ| damage)?")(lambda kind: {"harm": terms.DAMAGE_KINDS.get(kind)})
WORDS.fixed("mp(?:ダメージ| damage)", pool="mp")
WORDS.fixed("mp回復|heals? mp|restores? mp", pool="mp", heal=True)
WORDS.fixed("(?:hp)?回復|heal(?:s|ing)?", heal=True)
WORDS.fixed("吸収|drains?", drains=True)
word(rf"(?:弾丸|bullet){COLON}?(?:威力|power )?(\d{{1,3}})(?:[/ ](?:c値|critical)({SIGNED}))?")(
    lambda power, critical: {"operation": model.Load(int(power), int((critical or "0").replace(" ", "")))}
)
_WEAPON_FIGURE = (
    rf"(?:{term(CATEGORIES)}|(?:威力|power ?)(?:100|\d\d?)|(?:c値|クリティカル値|critical ?)\d\d?"
    rf"|(?:命中力?|accuracy|(?:追加)?ダメージ|damage)[+-]\d\d?)"
)
_WEAPON_FIGURES = rf"{_WEAPON_FIGURE}(?:[ /、,]{{1,2}}{_WEAPON_FIGURE}){{0,4}}"


@word(rf"(?:武器(?:獲得)?|weapon)(?:\(({_WEAPON_FIGURES})\)|:({_WEAPON_FIGURES}))")
def _weapon(bracketed: str | None, listed: str) -> Said:
    text = lower(bracketed or listed)
    labels = {"power": "威力|power", "critical": "c値|クリティカル値|critical", "accuracy": "命中力?|accuracy"}
    found = {
        figure: re.search(rf"(?:{label}) ?([+-]?\d+)", text)
        for figure, label in (labels | {"damage": "ダメージ|damage"}).items()
    }
    figures: dict[str, Any] = {figure: int(match[1]) for figure, match in found.items() if match}
    if "power" not in figures:
        return {"doubtful": True}
    category = next((key for key in keys_in(CATEGORIES, text) if key != "melee"), "grapple")
    return {"trait": Trait("weapon", weapon=model.GrantedWeapon(category=category, **figures))}


WORDS.fixed("薬草|herb", herb=True)
WORDS.fixed("再攻撃|attack again", operation=model.AttackAgain())
WORDS.fixed("支配|take over", operation=model.TakeOver())


@word(rf"(?:(?:解除|removes?|cures?){COLON}({FREE_LIST})|({list_of(AFFLICTION)})解除){_CONTEST}")
def _remove(labelled: str | None, listed: str, contested: str | None) -> Said:
    names = [key for one in free_names(labelled or listed) for key in _afflictions(one)]
    return {"operation": model.Remove(tuple(names), bool(contested))}


def _afflictions(text: str) -> list[str]:
    if re.fullmatch(list_of(AFFLICTION), lower(text)):
        return keys_in(terms.AFFLICTIONS, text)
    return [key_of(terms.AFFLICTIONS, text)]


word(rf"(?:on )?({term(terms.MOMENTS)})")(lambda name: {"when": (terms.MOMENTS.get(name), 0)})
word(r"(?:打撃点)?出目(\d\d?)以上時?|on damage roll (\d\d?)\+")(
    lambda a, b: {"when": ("high_damage_roll", int(a or b))}
)


@word(rf"({list_of(f'{AFFLICTION}(?:属性)?')})(?:ダメージ)?無効|immune to ({list_of(AFFLICTION)})")
def immune(names: str | None, english: str = "") -> Said:
    return [("trait", Trait("immune", one)) for one in keys_in(terms.AFFLICTIONS, names or english)]


@word(r"(\d)回(?:(攻撃)|(行動))|(\d) (?:(attacks)|actions)|複数宣言[=:]?(\d)回?")
def _several(
    count: str | None, attacks: str | None, _: str | None, english: str, of: str | None, declared: str
) -> Said:
    name = "declarations" if declared else "attacks" if attacks or of else "actions"
    return {"trait": Trait(name, amount=int(count or english or declared))}


@word(rf"({term(TRAITS)})(?:: ?({FREE_LIST}))?(?: ?= ?([+-]?{N})[回点]?)?")
def _trait(name: str, subjects: str | None, amount: str | None) -> Said:
    key = TRAITS.or_itself(name)
    glossary = terms.subjects_of(key)
    if not subjects and key in terms.NEED_A_SUBJECT:
        return {"doubtful": True}
    found = [key_of(glossary, one) for one in free_names(subjects)] if subjects else [None]
    return [("trait", Trait(key, subject, int(amount or 0))) for subject in found]


word(rf"(?:(?:状態|condition){COLON})?({term(CONDITIONS)})(?:状態)?")(lambda name: {"condition": CONDITIONS.get(name)})
word(rf"(?:状態|condition):({SEALED})")(lambda name: {"condition": literal(name)})
word(rf"(?:抵抗|resist){COLON}({AGAINST}|生命|精神)")(lambda name: {"against": against_of(name)})
word(rf"({AGAINST}|(?:生命|精神)(?=/{OUTCOME}))")(lambda name: {"against": against_of(name)})
WORDS.fixed(rf"{LABEL}|ダメージ|damage|deals?|takes?|gains?|gives?|to|the|an?|and|for|of|with|its?|hp")
