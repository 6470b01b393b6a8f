"""Words for what an ability is and how it is used: its cost, its limits, whom it reaches and its check."""

import re
from typing import Any, cast

from rules.abilities import model
from rules.abilities.costs import ChosenCost, Limit
from rules.swordworld.notation import terms
from rules.swordworld.notation.quoting import SEALED, literal
from rules.swordworld.notation.scanning import Lexicon, Said
from rules.swordworld.notation.terms import any_of, key_of, list_of, lower, term
from rules.swordworld.notation.words.keys import FLAT_KEYS
from rules.swordworld.notation.words.patterns import (
    AGAINST,
    ALTERNATE_TURNS,
    COLON,
    DICE,
    ELEMENT,
    FIXED,
    FREE,
    FREE_LIST,
    KIND,
    LABEL,
    MARK,
    OUTCOME,
    SHAPE,
    TIMES_X,
    WEAPON,
    N,
    free_names,
    itself,
    times_x,
    timings,
)
from rules.swordworld.sheet.resources import COLOURS, COUNTERS
from rules.swordworld.sheet.vocabulary import CONDITIONS, KINDS, TRAITS

WORDS = Lexicon()
word = WORDS.rule

_COUNTED = rf"(?:{term(COUNTERS)}|{SEALED})"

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

word(rf"(?:枠|slot)[:=] ?({FREE})")(lambda name: {"slot": itself(name)})
word(rf"((?:{MARK}){{1,6}})")(timings)
word(rf"({term(terms.TIMINGS)})")(lambda name: {"timing": terms.TIMINGS.get(name)})
WORDS.fixed("常時型?(?![(])|常動型|passive", timing="passive")
WORDS.fixed("常時(?=[(])|always(?=[(])", always=True)
word(rf"(?:メモ|note){COLON}({SEALED})")(lambda text: {"note": literal(text)})
word(rf"(?:技能|class){COLON}({FREE})")(lambda name: {"class_": key_of(terms.SCHOOLS, name)})
word(r"(?:レベル|level|lv\.?)[: ]?(\d\d?)")(lambda level: {"level": int(level)})
word(rf"(?:部位|part)[:=] ?({FREE_LIST})")(lambda parts: [("lost_with", itself(one)) for one in free_names(parts)])
WORDS.fixed(rf"(?:属性|リスク|消費|制限|element|risk|cost){COLON}(?:なし|none)|(?:{LABEL}|リスク){COLON}-|-")
word(rf"({ELEMENT})(?:属性)?")(lambda name: {"element": terms.TRUE_ELEMENTS.get(name)})
word(rf"(?:属性|element) ?: ?(?!{ELEMENT})({SEALED}|[^\W\d]{{1,12}})")(lambda name: {"element": itself(name)})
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
word(rf"(?:例外|unless){COLON}({FREE_LIST})")(
    lambda names: [("unless", key_of(terms.DAMAGE_SORTS, one)) for one in free_names(names)]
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
    each = max(1, times_x(scaled or "x"))
    return {"chosen": ChosenCost(of, least, max(least, int(most)) if most else None, each)}


word(rf"mp[: ]?({N})点?|({N}) ?mp|(?:消費|cost){COLON}({N})(?! ?[mh]p)")(lambda a, b, c: {"mp": int(a or b or c)})
word(rf"hp[: ]?({DICE}(?:[+-]{N})?|{N})点?|({DICE}|{N}) ?hp")(lambda a, b: {"hp": lower(a or b)})


@word(rf"((?:{term(COLOURS)} ?[×x]?{N}枚?|[赤緑黒白金]){{1,5}})")
def _cards(text: str) -> Said:
    found = re.findall(rf"({term(COLOURS)})[ ×x]*(\d*)", lower(text))
    return [("cards", (COLOURS.get(colour), int(count or 1))) for colour, count in found]


word(rf"巧奏値{COLON}?({N}) ?追加楽素{COLON}?({_COUNTED})({N})?")(
    lambda least, name, count: {"operation": model.Earn(key_of(COUNTERS, name), int(count or 1), int(least))}
)
word("([⤴⤵♡]{1,9})")(lambda signs: [("counters", (COUNTERS.get(sign), 1)) for sign in signs])


@word(rf"(?:(条件|効果発生条件|needs){COLON}|(獲得|基礎楽素|earns){COLON})?((?:{_COUNTED} ?[×x]?{N}){{1,4}})")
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


@word(rf"(?:対象|target){COLON}({N})m/(?:({N})体?|(すべて|全て|all))")
@word(AREA)
def area(radius: str, most: str | None, everyone: str | None) -> Said:
    return {"radius": int(radius), "most": 0 if everyone else most and int(most)}


word(rf"{RANGE}|(?:射程|range){COLON}?({N})m?(?! ?[(])")(lambda a, b, c: {"range": int(a or b or c)})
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


word(rf"(?:判定|目標値|達成値|check){COLON}?(\d\d?)(?! ?\()|(\d\d?)(?= ?/ ?{AGAINST})")(
    lambda a, b: {"check": int(a or b) - FIXED}
)
word(r"魔力[: ]?(\d\d?)(?: ?\(\d\d?\))?|magic power (\d\d?)")(lambda a, b: {"check": int(a or b)})
WORDS.fixed(rf"(?:命中力?|accuracy)(?:判定)?(?= ?/ ?{AGAINST})")
word(rf"({OUTCOME})")(lambda name: {"resisted": terms.OUTCOMES.get(name)})
