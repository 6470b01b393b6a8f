"""Facts about what changes a figure or wards off harm: immunities, weaknesses, bonuses and penalties."""

import re

from msgspec.structs import replace

from rules.abilities.model import Bonus, Scope, Trait
from rules.swordworld.notation import terms
from rules.swordworld.notation.nesting import is_penalty
from rules.swordworld.notation.prose.facts.sorts import (
    AFFLICTED,
    SORTS,
    afflictions_in,
    elements_in,
    kinds_of_damage,
)
from rules.swordworld.notation.prose.finding import Finders, Found
from rules.swordworld.notation.prose.tokens import Token
from rules.swordworld.notation.scanning import Facts, Said, word_of
from rules.swordworld.notation.terms import keys_in
from rules.swordworld.notation.words.effects import figures_in
from rules.swordworld.notation.words.patterns import NO_CRITICAL, TIMES_X, added

FINDERS = Finders()
rule = FINDERS.rule

_CHANGE = "(SIGNED (UP|DOWN)?|AMOUNT (UP|DOWN)|(UP|DOWN) (SIGNED|AMOUNT))"

# Immunities.


@rule("(EDGED (ATTACK|MELEE|EVEN|IF|BREAK|HIT|BITTEN)*|(ATTACK|MELEE)*) CRITICAL (WORKS? NOT|IMMUNE)")
def _no_criticals(found: Found) -> Said:
    if found.has("EDGED", "TAKE", "IMMUNE") or re.match("は?され|に?[はも]?なら", found.after("CRITICAL")):
        return {"trait": Trait("no_criticals", "edged" if found.has("EDGED") else None)}
    return {"critical": NO_CRITICAL}


@rule("MAGIC_WEAPON (MAGIC|OR|ATTACK)* (EXCEPT|ONLY|NOT IF? BREAK?) ATTACK? KIND? ((DAMAGE|HURT|WORKS)+ NOT|IMMUNE)")
def _needs_magic(found: Found) -> Said | None:
    """A silver weapon counts as a magic one."""
    return {"trait": Trait("immune", "mundane")} if found.text("KIND") in ("", "物理") else None


@rule(f"{AFFLICTED} ({AFFLICTED}|DAMAGE|ATTACK|HURT|ALL|OR|EVEN)* WORKS? (IMMUNE|IGNORE|ZERO|NOT)")
def _immune(found: Found) -> Said | None:
    """Any verb will do that is denied of the damage itself, as in `炎属性のダメージは通らない`."""
    verb = found.sentence[found.tokens[found.tokens.index(found.named[-1]) - 1].end : found.named[-1].start]
    is_unharmed = found.has("IMMUNE", "IGNORE", "ZERO", "WORKS", "TAKE", "HURT", "CONDITION", "DAMAGE", "ELEMENT")
    if not (is_unharmed or re.search("[冒侵犯]され|無縁", verb)) or found.has("OTHER", "USE", "DO") or len(verb) > 14:
        return None
    if not found._replace(named=found.named[:-1]).is_tight() or re.search(
        "では$|を与え(?!られ)", found.sentence[: found.named[-1].start][-5:]
    ):
        return None
    if found.is_followed_by("IF", "WHO") or re.match("限り|者|対象|相手", found.after("IMMUNE", "NOT")):
        return None
    return [("trait", Trait("immune", one)) for one in afflictions_in(found)]


# Changes to damage.


def _change(tokens: list[Token]) -> Bonus | None:
    """Returns the first change among the tokens, without its figure."""
    number = next(token for token in tokens if token.name in ("SIGNED", "AMOUNT"))
    way = next((token.name for token in tokens if token.name in ("UP", "DOWN")), None)
    if plus := keys_in(terms.ADDENDS, number.text):
        return Bonus("", plus=plus[0]) if way != "DOWN" and not re.search(r"\d", number.text) else None
    size = re.fullmatch(rf"([+-]?)({TIMES_X}|\d+(?:/[+-]?\d+)*)\D*", number.text)
    if not size or "d" in number.text:
        return None
    said = dict(added((size[1] or ("-" if way == "DOWN" else "+")) + size[2]))
    return Bonus("", said.get("flat", 0), per_point=said.get("per_point", 0))


def _taken(found: Found, changed: Bonus) -> Said | None:
    elements, kinds = elements_in(found), kinds_of_damage(found)
    if elements and kinds == ["physical"]:
        return None
    sorts = elements or (kinds if len(kinds) == 1 else [])
    return {"bonus": replace(changed, figure="damage_taken", scope=Scope(elements=tuple(sorts)) if sorts else None)}


_SUFFERED = f"{SORTS}+ (OR {SORTS}+)? (WEAK BREAK? {SORTS}*)? (ATTACK|DAMAGE)+ (IF|EACH) BREAK*"


@rule(f"{_SUFFERED} (AMOUNT|SIGNED) UP? {SORTS}* DAMAGE")
def _hurt_more(found: Found) -> Said | None:
    changed = _change(found.tokens)
    is_more = found.has("MORE", "UP", "SIGNED") and not found.has("GIVE", "OTHER")
    return _taken(found, changed) if changed and is_more else None


@rule(f"({_SUFFERED} {SORTS}* DAMAGE?|({SORTS}|OR|DAMAGE)* {SORTS} ATTACK? DAMAGE) ALL? HALF")
def _takes_half(found: Found) -> Said | None:
    if found.has("GIVE") or found.is_followed_by("POOL", "HEAL", "SAME"):
        return None
    return [("trait", Trait("takes_half", one)) for one in afflictions_in(found)]


@rule(
    f"({_SUFFERED} {SORTS}* DAMAGE?|{SORTS}+ (WEAK BREAK? {SORTS}* DAMAGE?|ATTACK DAMAGE?)|WEAK {SORTS}+ BREAK?"
    " DAMAGE?|DAMAGE (IF|EACH) BREAK* DAMAGE?"
    f"|ALL? (({SORTS}|OR)* DAMAGE)+) ALL? {_CHANGE}|{SORTS}* ATTACK? (AMOUNT (UP {SORTS}* DAMAGE|{SORTS}* DAMAGE"
    " (UP|DOWN)))"
)
def _damage_changed(found: Found) -> Said | None:
    changed = _change(found.tokens)
    if not changed or (found.is_followed_by("DAMAGE") and not found.has("UP", "DOWN")):
        return None
    lead = found.before()[-8:] + found.sentence[found.tokens[0].start : found.tokens[-1].end + 4]
    is_dealt = re.search("与え[るた]|与ダメ", lead)
    is_taken = re.search("(?:受ける|被る?|らう)[^、]{0,12}ダメ|ダメージを.{0,8}受け|軽減|[多な]く受け", lead)
    if not is_dealt and (is_taken or elements_in(found) or (found.has("TAKE") and found.has("IF", "EACH"))):
        return _taken(found, changed)
    if elements_in(found) or found.has("IF", "EACH"):
        return None
    kinds = kinds_of_damage(found)
    figures = [{"magic": "magic_damage"}.get(kind, "damage") for kind in kinds] or ["damage"]
    said: Facts = [("bonus", replace(changed, figure=figure)) for figure in figures]
    is_open = is_penalty(changed) and not is_dealt and not re.search("の攻撃|攻撃の|打撃点", found.sentence)
    # Less damage, with no word of whose, is a passive's defence and an action's curse.
    return [*said, ("if_passive", _taken(found, changed) if is_open else None)]


@rule("(SORT|ELEMENT)+ WEAK|WEAK (SORT|ELEMENT)+")
def _weak_to(found: Found) -> Said | None:
    return {"weak_to": tuple(elements_in(found))} if found.is_tight() else None


# Modifiers.

_FIGURES = "(ALL? (FIGURE|RESIST)+)"


def _figures(token: Token) -> list[str]:
    if token.text.startswith("生命") and token.name == "RESIST":
        return ["fortitude"]
    return ["checks"] if re.match("すべて|全|あらゆる", token.text) else figures_in(token.text)


def _bonuses(figure: Token, changed: Bonus) -> list[Bonus]:
    """An ability score's bonus rises by one for each six of the score."""
    if figure.text.endswith("ボーナス"):
        sixfold = 6 * changed.amount if isinstance(changed.amount, int) else tuple(6 * one for one in changed.amount)
        changed = replace(changed, amount=sixfold, per_point=6 * changed.per_point)
    return [replace(changed, figure=one) for one in _figures(figure)]


@rule(f"(FIGURE|RESIST) (OR? (FIGURE|RESIST))+ (IF? BREAK? OR TIMES?)? {_CHANGE}")
def _one_of_them(found: Found) -> Said | None:
    if not (found.has("OR") and (changed := _change(found.tokens))):
        return None
    figures = (token for token in found.tokens if token.name in ("FIGURE", "RESIST"))
    return {"choice": [[word_of(one.text, bonus=bonus) for bonus in _bonuses(one, changed)] for one in figures]}


rule("TIMES ONLY")(
    lambda found: {"once": True} if found.number("TIMES") == 1 and found.before().endswith("効果は") else None
)


@rule(
    f"NEXT? ({_FIGURES} AMOUNT BREAK?)* {_FIGURES} TIMES? (IF BREAK)? ALL? {_CHANGE}"
    f"|(SIGNED|AMOUNT (UP|DOWN)) (UP|DOWN)? {_FIGURES}"
)
def _modifiers(found: Found) -> Said | None:
    """Each figure takes the next number, and each number the next word for more or less."""
    said: Facts = [("next_only", True)] if found.has("TIMES", "NEXT") else []
    if found.number("TIMES") > 1:
        return None
    for at, token in enumerate(found.tokens):
        if token.name not in ("FIGURE", "RESIST"):
            continue
        is_ahead = any(one.name in ("SIGNED", "AMOUNT") for one in found.tokens[at:])
        if not (changed := _change(found.tokens[at:] if is_ahead else found.tokens)):
            return None
        said += [("bonus", bonus) for bonus in _bonuses(token, changed)]
    return said or None


@rule("(FIGURE|MAGIC)* DOWN NOT")
def _unreduced(found: Found) -> Said | None:
    is_by_armour = found.has("FIGURE") and not found.has("MAGIC")
    return {"unreduced": True} if found.text("DOWN") == "軽減" and not is_by_armour else None


@rule("FIGURE (IGNORE|HALF|WORKS NOT?|DOWN NOT?|IMMUNE)")
def _against_defence(found: Found) -> Said | None:
    if not found.text("FIGURE").startswith("防護"):
        return None
    if found.has("HALF"):
        return {"trait": Trait("halves_defence")}
    if found.has("IGNORE", "IMMUNE", "NOT"):
        return {"pierces": True}
    return {"harm": "physical"} if re.match("は?有効|が有効|で(?:軽減|減少)", found.after("FIGURE")) else None
