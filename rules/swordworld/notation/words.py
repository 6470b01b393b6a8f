"""The words of the notation, each of which says what it is: `MP5`, `2(30m)/射撃`, `半減`, `命中+1`."""

import re
from collections.abc import Iterator
from typing import Any, cast

from rules.abilities import model
from rules.abilities.costs import ChosenCost, Limit
from rules.abilities.data import Ranked
from rules.abilities.model import Bonus, Scope, Trait
from rules.swordworld.notation import terms
from rules.swordworld.notation.keys import FLAT_KEYS
from rules.swordworld.notation.quoting import SEALED, literal
from rules.swordworld.notation.scanning import Facts, Lexicon, Said, Word, word_of
from rules.swordworld.notation.terms import any_of, any_word, key_of, keys_in, list_of, lower, term
from rules.swordworld.sheet.resources import COLOURS, COUNTERS
from rules.swordworld.sheet.vocabulary import CATEGORIES, CHECKS, CONDITIONS, FIGURES, KINDS, TRAITS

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
_RANKED = rf"{N}(?:(?:/{N}){{3}})?"
_CONTEST = r"( ?\((?:達成値の?比べ(?:合い|あい)?|contested)\))?"
_COLON = "(?: ?[:=] ?| )"
_FREE = rf"(?:{SEALED}|【[^【】]{{1,60}}】|《[^《》]{{1,60}}》|水・氷|[^\s、,()|=:【《「」。をが]{{1,60}})"
_FREE_LIST = rf"{_FREE}(?:(?:[、,]|(?=[【《])){_FREE}){{0,40}}"
_COUNTED = rf"(?:{term(COUNTERS)}|{SEALED})"
_SCOPE_ITEM = rf"(?:{WEAPON}|(?:対|vs )(?:{KIND}|{SEALED})|{term(terms.DAMAGE_SORTS)}|{SEALED})"
_ROUNDS_IN = {"秒": 0.1, "分": 6, "minute": 6, "時間": 360, "hour": 360, "日": 8640}
_TIMING_OF = {mark: timing for timing, marks in terms.MARKS.items() for mark in marks}
MARK = any_of(_TIMING_OF)

WORDS = Lexicon(ending=r"(?=$|[\s/、,|();:「」]|\.(?!\S))")
word = WORDS.rule
_BETWEEN = re.compile(r"(?:[\s/、,;:・「」]|\.(?!\S))*")
_UNKNOWN = re.compile(r"(?:[^\s()|]|\([^\s()]{0,40}\))+")


def scan(text: str) -> Iterator[Word]:
    """Yields the words of a narrowed text. One that is not the notation's is `unknown`."""
    lowered, at = lower(text), 0
    while (at := cast("re.Match[str]", _BETWEEN.match(text, at)).end()) < len(text):
        if text[at] in "()|":
            found = word_of(text[at], sign=text[at])
        else:
            found = WORDS.match(text, lowered, at) or _unknown(text, at)
        at += len(found.text)
        yield found


def _unknown(text: str, at: int) -> Word:
    return word_of(cast("re.Match[str]", _UNKNOWN.match(text, at))[0], unknown=True)


def ranked(text: str) -> Ranked:
    """Reads one number, or four. In `-1/1/2/4` the first sign is for all."""
    first, *rest = text.replace(" ", "").split("/")
    sign = "-" if first[0] == "-" else ""
    numbers = (int(first), *(int(one if one[0] in "+-" else sign + one) for one in rest))
    return cast("Ranked", numbers if rest else numbers[0])


def added(text: str | None) -> list[tuple[str, Any]]:
    said: list[tuple[str, Any]] = [("plus", key) for key in keys_in(terms.ADDENDS, text or "")]
    for scaled, flat in re.findall(rf"([+-] ?{TIMES_X})|([+-] ?{N}(?:/[+-]?{N})*)", lower(text or "")):
        said.append(("per_point", _times(scaled)) if scaled else ("flat", ranked(flat)))
    return said


def _times(scaled: str) -> int:
    """What `X×3`, `3X` or `-X` multiplies X by."""
    return int(re.sub(r"\D", "", scaled) or 1) * (-1 if scaled[0] == "-" else 1)


def against_of(text: str) -> str:
    name = text.removesuffix("判定")
    return CHECKS.get(name) or {"生命": "fortitude", "精神": "willpower"}.get(name[:2], name)


def timings(marks: str) -> list[tuple[str, Any]]:
    found = re.findall(MARK, marks)
    said: list[tuple[str, Any]] = [("timing", _TIMING_OF[mark] or "passive") for mark in found]
    return said + [("marked_optional", True) for mark in found if mark in terms.OPTIONAL_MARKS]


def _free(text: str) -> list[str]:
    return [one.strip("【】《》") for one in re.findall(_FREE, text)]


def _itself(text: str) -> str:
    inside = literal(text)
    return text if inside is None else inside


# As a sheet's keys.

WORDS.fixed(
    rf"(?!{term(TRAITS)}=-?\d)(?:{any_of(FLAT_KEYS)})(?:\.[^\s=.]{{1,30}})? ?= ?"
    rf"(?:\[[^\]]{{0,200}}\]|\{{[^}}]{{0,200}}\}}|[^\s,、]{{1,60}})",
    key=True,
)

# Brackets that are for some kinds of creature.

_KIND_LIST = list_of(f"(?:{KIND}|{SEALED})")


@word(rf"(?:(?:対|vs )({_KIND_LIST})|(?:except )({_KIND_LIST})|({_KIND_LIST})(?:以外(?:には?)?|(には?)))(?=[(])")
def _for_kinds(only: str | None, english: str | None, named: str, for_them: str | None) -> Said:
    kinds = (key_of(KINDS, one) for one in re.findall(f"{KIND}|{SEALED}", lower(only or english or named)))
    return {"for_kinds": (tuple(dict.fromkeys(kinds)), not (only or for_them))}


WORDS.fixed("(?:(?:それ以外|その他)(?:には?)?|otherwise)(?=[(])", for_kinds=((), True))

# What the ability is.

word(rf"(?:枠|slot)[:=] ?({_FREE})")(lambda name: {"slot": _itself(name)})
word(rf"((?:{MARK}){{1,6}})")(timings)
word(rf"({term(terms.TIMINGS)})")(lambda name: {"timing": terms.TIMINGS.get(name)})
WORDS.fixed("常時型?(?![(])|常動型|passive", timing="passive")
WORDS.fixed("常時(?=[(])|always(?=[(])", always=True)
word(rf"(?:メモ|note){_COLON}({SEALED})")(lambda text: {"note": literal(text)})
word(rf"(?:技能|class){_COLON}({_FREE})")(lambda name: {"class_": key_of(terms.SCHOOLS, name)})
word(r"(?:レベル|level|lv\.?)[: ]?(\d\d?)")(lambda level: {"level": int(level)})
word(rf"(?:部位|part)[:=] ?({_FREE_LIST})")(lambda parts: [("lost_with", _itself(one)) for one in _free(parts)])
WORDS.fixed(rf"(?:属性|リスク|消費|制限|element|risk|cost){_COLON}(?:なし|none)|(?:{LABEL}|リスク){_COLON}-|-")
word(rf"({ELEMENT})(?:属性)?")(lambda name: {"element": terms.TRUE_ELEMENTS.get(name)})
word(rf"(?:属性|element) ?: ?(?!{ELEMENT})({SEALED}|[^\W\d]{{1,12}})")(lambda name: {"element": _itself(name)})
word(r"([一-鿿ァ-ヺー]{1,6})属性")(lambda name: {"element": name})

# What it depends on.

WORDS.fixed("(?:条件:)?hpが?半分以下|while at half hp", hp_percent=50)
word(rf"(?:条件:)?hpが?({N})(?:(%)|点)?以下|while hp at most ({N})(%)?")(
    lambda a, percent, b, english: {"hp_percent" if percent or english else "hp_points": int(a or b)}
)
word(rf"条件:({term(CONDITIONS)}|{SEALED})中|while ({term(CONDITIONS)}|{SEALED})")(
    lambda a, b: {"while_condition": key_of(CONDITIONS, a or b)}
)
WORDS.fixed("選択可|optional", optional=True)
word(rf"(?:例外|unless){_COLON}({_FREE_LIST})")(
    lambda names: [("unless", key_of(terms.DAMAGE_SORTS, one)) for one in _free(names)]
)
WORDS.fixed("ダメージ発生後|if it wounds", operation=model.IfWounded())

# Its cost and its limits.


@word(
    rf"(?:([hm]p)|({_COUNTED}))[:を]?(?:({TIMES_X}|任意)点?(?:\((?:({N})~|最大|上限|up to )({N})点?\))?"
    rf"|({N})~({N})点?)(?:消費)?|([天地人]の命脈点)(?! ?[×x]?\d)"
)
def _chosen_cost(pool: str | None, counter: str | None, scaled: str | None, *bounds: str | None) -> Said:
    low, high, first, last, bare = bounds
    least, most = max(1, int(low or first or 1)), high or last
    of = lower(pool) if pool else key_of(COUNTERS, counter or bare or "")
    each = max(1, _times(scaled or "x"))
    return {"chosen": ChosenCost(of, least, max(least, int(most)) if most else None, each)}


word(rf"mp[: ]?({N})点?|({N}) ?mp|(?:消費|cost){_COLON}({N})(?! ?[mh]p)")(lambda a, b, c: {"mp": int(a or b or c)})
word(rf"hp[: ]?({DICE}(?:[+-]{N})?|{N})点?|({DICE}|{N}) ?hp")(lambda a, b: {"hp": lower(a or b)})


@word(rf"((?:{term(COLOURS)} ?[×x]?{N}枚?|[赤緑黒白金]){{1,5}})")
def _cards(text: str) -> Said:
    found = re.findall(rf"({term(COLOURS)})[ ×x]*(\d*)", lower(text))
    return [("cards", (COLOURS.get(colour), int(count or 1))) for colour, count in found]


word(rf"巧奏値{_COLON}?({N}) ?追加楽素{_COLON}?({_COUNTED})({N})?")(
    lambda least, name, count: {"operation": model.Earn(key_of(COUNTERS, name), int(count or 1), int(least))}
)
word("([⤴⤵♡]{1,9})")(lambda signs: [("counters", (COUNTERS.get(sign), 1)) for sign in signs])


@word(rf"(?:(条件|効果発生条件|needs){_COLON}|(獲得|基礎楽素|earns){_COLON})?((?:{_COUNTED} ?[×x]?{N}){{1,4}})")
def _counters(needs: str | None, earns: str | None, text: str) -> Said:
    found = re.findall(rf"({_COUNTED})[ ×x]*(\d+)", lower(text))
    counted = [(key_of(COUNTERS, name), int(count)) for name, count in found]
    if earns:
        return [("operation", model.Earn(*one)) for one in counted]
    return [("needs" if needs else "counters", one) for one in counted]


@word(rf"({_COUNTED})(?:\+({N})|(-{N}))(?:\((?:巧奏値|達成値|at )({N})(?:以上)?\))?")
def _earn(name: str, gained: str | None, spent: str, at_least: str | None) -> Said:
    counter = key_of(COUNTERS, name)
    if gained is None:
        return {"counters": (counter, -int(spent))}
    return {"operation": model.Earn(counter, int(gained), int(at_least or 0))}


LIMIT = (
    rf"(?:(1日)|(1?回?の?戦闘(?:中|ごと|毎)?)|({N})?(?:ラウンド|r|手番)(?:ごと|毎)?)(?:に(?:つき)?|で|は)?({N})[回度]"
)


@word(rf"{LIMIT}(?:まで|のみ|だけ)?")
def limit(day: str | None, fight: str | None, rounds: str | None, times: str) -> Said:
    per = "day" if day else "fight" if fight else "rounds"
    return {"limit": Limit(cast("Any", per), int(times), int(rounds or 1))}


@word(rf"(?:({N})回?/|(once|twice) (?:a|per|in|every) )(?:(day|日)|(fight|combat|戦闘)|({N})? ?(?:rounds?|ラウンド))")
def _limit(times: str | None, often: str, day: str | None, fight: str | None, rounds: str | None) -> Said:
    return limit(day, fight, rounds, times or ("1" if lower(often) == "once" else "2"))


WORDS.fixed("連続(?:手番)?(?:使用)?不可|not (?:on )?consecutive(?: turns)?", limit=ALTERNATE_TURNS)
WORDS.fixed("リスク|代償|risk", risk=True)
word(rf"(?!絡み(?!武器))(?:1回の)?({WEAPON})(?:1回)?")(lambda name: {"weapons": terms.WEAPONS.get(name)})

# Whom it reaches.

WORDS.fixed("(?:自身|自分|術者)(?:を除く|以外)|except (?:it)?self", spares="self")
WORDS.fixed("敵(?:のみ|だけ)|(?:enemies|foes) only", spares="friends")
WORDS.fixed("味方(?:のみ|だけ)|(?:allies|friends) only", spares="enemies")
word(rf"({KIND}|{SEALED})(?:を除く|以外)|except ({KIND}|{SEALED})")(
    lambda a, b: {"except_kinds": key_of(KINDS, a or b)}
)
RANGE = rf"(?:\d(?:[~-]\d)? ?\(({N})m\)|({N}) ?m)"
AREA = rf"(?:(?:\d(?:[~-]\d)?|全)エリア)?\(?(?:半径|radius )({N}) ?m\)?(?:/(?:({N})体?|(すべて|全て|all)|空間))?"


@word(rf"(?:対象|target){_COLON}({N})m/(?:({N})体?|(すべて|全て|all))")
@word(AREA)
def area(radius: str, most: str | None, everyone: str | None) -> Said:
    return {"radius": int(radius), "most": 0 if everyone else most and int(most)}


word(rf"{RANGE}|(?:射程|range){_COLON}?({N})m?(?! ?[(])")(lambda a, b, c: {"range": int(a or b or c)})
WORDS.fixed("接触|touch", range=0)
word(rf"({term(terms.GROUPS)})")(lambda name: {"group_of": terms.GROUPS.get(name)})
WORDS.fixed("(?:対象|味方|敵)?1体|単体|任意の地点|one(?: target| ally| foe)?|1 target", aimed=True)
word(rf"(?:任意の|最大)?({N})体(?:まで)?|up to ({N})|({N}) targets")(lambda a, b, c: {"most": int(a or b or c)})
WORDS.fixed("すべて|全て|any number", most=0)
word(rf"(?!target)({SHAPE})")(lambda name: {"shape": terms.SHAPES.get(name)})
word(rf"(?:対|vs )({KIND}|{SEALED})|({KIND})(?:のみ|限定| only)")(lambda a, b: {"kinds": key_of(KINDS, a or b)})

# Its check.

word(r"(?:発動値|判定値|roll under )[: ]?(\d\d?)")(lambda number: {"roll_under": int(number)})
word(r"(?:詠唱(?:時間)?|casting time )[: ]?([1-9]\d?)(?:ターン)?")(lambda turns: {"casting_time": int(turns)})
WORDS.fixed("防御可|defensible", against="evasion", resisted="negate")


@word(r"(-?\d{1,3}) ?\((-?\d{1,3})\)")
def _check(base: str, fixed: str) -> Said:
    return {"check": int(fixed) - FIXED, "doubtful": int(fixed) != int(base) + FIXED or None}


word(rf"(?:判定|目標値|達成値|check){_COLON}?(\d\d?)(?! ?\()|(\d\d?)(?= ?/ ?{AGAINST})")(
    lambda a, b: {"check": int(a or b) - FIXED}
)
word(r"魔力[: ]?(\d\d?)(?: ?\(\d\d?\))?|magic power (\d\d?)")(lambda a, b: {"check": int(a or b)})
WORDS.fixed(rf"(?:命中力?|accuracy)(?:判定)?(?= ?/ ?{AGAINST})")
word(rf"({OUTCOME})")(lambda name: {"resisted": terms.OUTCOMES.get(name)})

# How long its effect lasts.


@word(rf"{SPAN}(?: ?\({N}(?:秒|分)\))?(?:持続|間)?")
@word(rf"{SPAN_TWICE}(?:持続)?")
def span(count: str, unit: str) -> Said:
    counts = ranked(count)
    if isinstance(counts, int):
        return {"rounds": in_rounds(counts, unit)}
    return {"rounds": tuple(in_rounds(one, unit) for one in counts)}


def in_rounds(count: int, unit: str) -> int:
    return max(1, int(count * _ROUNDS_IN.get(lower(unit).removesuffix("s"), 1)))


word(r"(?:一瞬/)?(\d)(日)")(span)
word(rf"(?:時間|duration){_COLON}({N})(?! ?[a-z(/])")(lambda count: {"rounds": int(count)})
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
        ("power_per_point", _times(inner or bare)),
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
    return [("per_point", _times(scaled or healed)), *added(more), ("heal", heals and True)]


@word(POWER + "点?")
def power(power: str, before: str, value: str | None, never: str | None, after: str | None) -> Facts:
    return [("power", int(power)), *critical(value, never), *added(before), *added(after)]


@word(CRITICAL)
def critical(value: str | None, never: str | None) -> list[tuple[str, Any]]:
    return [("critical", NO_CRITICAL if never else value and int(value))]


@word(rf"(?:(?:威力|ダメージ|damage){_COLON})?({DICE})({ADDED})点?")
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
word(rf"(?:弾丸|bullet){_COLON}?(?:威力|power )?(\d{{1,3}})(?:[/ ](?:c値|critical)({SIGNED}))?")(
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


@word(rf"(?:(?:解除|removes?|cures?){_COLON}({_FREE_LIST})|({list_of(AFFLICTION)})解除){_CONTEST}")
def _remove(labelled: str | None, listed: str, contested: str | None) -> Said:
    names = [key for one in _free(labelled or listed) for key in _afflictions(one)]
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


@word(rf"({term(TRAITS)})(?:: ?({_FREE_LIST}))?(?: ?= ?([+-]?{N})[回点]?)?")
def _trait(name: str, subjects: str | None, amount: str | None) -> Said:
    key = TRAITS.or_itself(name)
    glossary = terms.subjects_of(key)
    if not subjects and key in terms.NEED_A_SUBJECT:
        return {"doubtful": True}
    found = [key_of(glossary, one) for one in _free(subjects)] if subjects else [None]
    return [("trait", Trait(key, subject, int(amount or 0))) for subject in found]


word(rf"(?:(?:状態|condition){_COLON})?({term(CONDITIONS)})(?:状態)?")(lambda name: {"condition": CONDITIONS.get(name)})
word(rf"(?:状態|condition):({SEALED})")(lambda name: {"condition": literal(name)})
word(rf"(?:抵抗|resist){_COLON}({AGAINST}|生命|精神)")(lambda name: {"against": against_of(name)})
word(rf"({AGAINST}|(?:生命|精神)(?=/{OUTCOME}))")(lambda name: {"against": against_of(name)})
WORDS.fixed(rf"{LABEL}|ダメージ|damage|deals?|takes?|gains?|gives?|to|the|an?|and|for|of|with|its?|hp")
