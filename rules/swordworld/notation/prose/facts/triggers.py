"""Facts about what sets an effect off, and about extra attacks."""

import re

from rules.abilities import model
from rules.abilities.model import Bonus
from rules.swordworld.notation.lazy_patterns import lazily
from rules.swordworld.notation.prose.finding import Finders, Found
from rules.swordworld.notation.prose.tokens import BODY
from rules.swordworld.notation.scanning import Said

# These run before their numbers can be taken for amounts.
EARLY_FINDERS = Finders()
FINDERS = Finders()
rule, fixed = FINDERS.rule, FINDERS.fixed


@EARLY_FINDERS.rule(
    "(MELEE|ATTACK)? ((FIGURE|DAMAGE) (IF BREAK?)?)? (AMOUNT|ROLL) (AMOUNT|ROLL|TIMES)* AT_LEAST ROLL? (IF|EACH)?"
)
def _high_roll(found: Found) -> Said | None:
    is_of_damage = found.text("FIGURE") in ("", "打撃点") and not re.search("判定|命中力|回避", found.before())
    if not is_of_damage or found.text("AMOUNT") not in ("", "2d", "2d6"):
        return None
    return {"when": ("high_damage_roll", found.number("AT_LEAST"))}


@EARLY_FINDERS.rule(
    "(NTH|MORE (ATTACK|MELEE)|AGAIN ATTACK) (ATTACK|MELEE|HIT|IF|EVEN|BREAK|NTH|WORKS|MORE|AGAIN|CONSECUTIVE"
    "|OUT_OF_REACH)* NOT"
)
def _no_third_attack(found: Found) -> Said | None:
    """An extra attack earns no further one in any case."""
    return None if found.number("NTH") > 2 and found.has("HIT") else {}


@EARLY_FINDERS.rule("ATTACK (BREAK|HIT|IF|EVEN|ATTACK|REASON)* NOT")
def _no_further_attack(found: Found) -> Said | None:
    is_of_itself = re.match("(?:ただし、?)?この(?:能力|効果)(?:による|で(?:得た|行った?|行う)|の)攻撃", found.sentence)
    return {} if is_of_itself and re.search("再|ふたたび|さらに|発[動生]", found.sentence) else None


EARLY_FINDERS.rule("TIMES ONLY")(
    lambda found: {} if re.search(r"もう1回.{0,8}\($", found.before()) and found.number("TIMES") == 1 else None
)


@EARLY_FINDERS.rule("NTH (ATTACK|BREAK|OR|IF)* NTH (ATTACK|BREAK|OR)*")
def _free_choice_of_targets(found: Found) -> Said | None:
    return {} if re.search("別の|別々|異なる", found.sentence) else None


@EARLY_FINDERS.rule(
    "(AGAIN|MORE|CONSECUTIVE|TIMES|ONLY|NTH){0,5} (ATTACK|MELEE) (AGAIN|MORE|TIMES|ONLY){0,4}|AGAIN TIMES ONLY?"
    "|NTH(?!ATTACK)"
)
def _attacks_again(found: Found) -> Said | None:
    is_on_a_hit = re.search("命中[しすさ時で→⇒]|当[たて]|ヒット|成功|与え|回避され|外", found.before())
    is_another = found.has("AGAIN", "MORE", "CONSECUTIVE") or found.number("NTH") == 2
    is_another |= bool(re.search("追撃|もう", found.before()[-10:] + found.text("ATTACK")))
    if (
        not (is_on_a_hit and is_another)
        or found.number("TIMES") > 1
        or re.search("別の(?:対象|相手|敵)|他の", found.sentence)
    ):
        return None
    is_its_topic = found.is_followed_by("HIT", "NOT", "FIGURE", "DAMAGE", "AMOUNT") or re.match(
        "[のはが]|では", found.after("ATTACK", "MELEE", "NTH")
    )
    return None if is_its_topic else {"operation": model.AttackAgain()}


@rule("SIGNED UP?|AMOUNT UP?")
def _more_damage(found: Found) -> Said | None:
    """`打撃点の出目が10以上なら+6` does not repeat what it adds to."""
    is_of_damage = re.search(r"(?:打撃点|ダメージ).{0,30}\d(?:以上|~12)", found.before()[-60:])
    size = re.fullmatch(r"\+?(\d+)点?", found.text("SIGNED", "AMOUNT"))
    return {"bonus": Bonus("damage", int(size[1]))} if is_of_damage and size else None


fixed("FIGURE? (ROLL? DOUBLE_SIX) (IF|EACH)", when=("double_six", 0))
fixed("(ATTACK|MELEE)? MISS (IF|EACH)", when=("miss", 0))


@rule("(POOL ZERO BREAK? FALL?|FALL) (IF|EACH)|POOL ZERO")
def _falls(found: Found) -> Said | None:
    if not (found.has("IF", "EACH") or re.match("で(?!も|は)", found.after("ZERO"))):
        return None
    is_another = re.search("(?:対象|相手|者|敵|味方|仲間|キャラクター|\\])[がのを]$", found.before())
    return None if is_another and "この" not in found.before()[-10:] else {"when": ("fall", 0)}


_PREMISE = "(NTH|ATTACK|MELEE|HIT|DAMAGE|KIND|HURT|BITTEN|AT_LEAST|CAME|WORKS|OR|POOL AT_LEAST? (LOSE|DOWN))"
_BEARER = "(?:この(?:魔物|部位|キャラクター|モンスター)|自身|自分|本体|こいつ)"
_IS_OBJECT = lazily(rf"{_BEARER}(?:[をへ]|に(?!よ)|の(?:hp|体|身体)[をに])")
_IS_AGENT = lazily(rf"{_BEARER}(?:の|から|によ|が|は)|{BODY}")
_AND_UNRESISTED = lazily("[^、。\\d]{0,10}(?:抵抗|回避)[^、。]{0,8}(?:失敗|なかっ|なけれ)")
_BY_THE_BEARER = lazily(rf"{_BEARER}(?:から|によ|の[^、がはを]{{1,8}}(?:で|によ|を受け))")
_VICTIM_FIRST = lazily("(?:対象|相手|敵|者|キャラクター)[はが]")


@rule(f"{_PREMISE}+ (BREAK {_PREMISE}+)? (IF|EACH|WHO|CAME)|{_PREMISE}+ BREAK")
def _attack_lands(found: Found) -> Said | None:
    """Who attacks whom goes by the voice of the verb, and by the particle after the bearer."""
    if not found.has("IF", "EACH", "WHO", "CAME") and not _AND_UNRESISTED.match(found.after("BREAK")):
        return None
    hurts = found.has("DAMAGE", "HURT", "POOL") or bool(re.match("通|入", found.after("AT_LEAST")))
    if not (hurts or found.has("HIT", "BITTEN") or _is_received(found) or _comes_at_it(found)):
        return None
    if found.number("AT_LEAST") > 1 or found.number("NTH") > 1 or found.text("KIND") not in ("", "物理"):
        return None
    if found.has("EACH") and not re.search("[るすくむう](?:たび|度|ごと)", _premise(found)):
        return None
    is_relative = found.has("WHO") or found.tokens[-1].name == "CAME" or not found.has("IF", "EACH")
    premise = _premise(found)
    guessed = None
    if _comes_at_it(found):
        is_bearer_hit = True
    elif _is_received(found):
        is_bearer_hit = not (is_relative or _VICTIM_FIRST.search(premise) or _BY_THE_BEARER.search(premise))
    elif is_relative and re.search("(?:させ|当て|与え|つけ|負わせ)た$", premise) and not _IS_AGENT.search(premise):
        # `命中させた者は` is who hit it. `命中させた相手に` may be that too, but is mostly whom it hit.
        is_bearer_hit = bool(re.match("[^はにのをへが]{1,8}[はが]", found.after("WHO", "CAME")))
        guessed = None if is_bearer_hit or hurts else True
    else:
        is_bearer_hit = bool(_VICTIM_FIRST.match(premise) and re.search("させ|当て|与え", premise))
    moment = ("wounded" if hurts else "struck") if is_bearer_hit else "wound" if hurts else "hit"
    return {"when": (moment, 0), "is_ambiguous": guessed}


def _premise(found: Found) -> str:
    """Returns its text, from the start of its clause."""
    lead = re.split("(?<![はがにをで])、|(?<=[すたるい]が)、|[。(]", found.before())[-1]
    end = max(token.end for token in found.tokens if token.name in ("IF", "EACH", "WHO", "CAME", "BREAK"))
    return lead + found.sentence[found.tokens[0].start : end]


def _comes_at_it(found: Found) -> bool:
    attacker = re.search(
        "攻撃(?:者|(?:し(?:てき)?|を(?:行っ|仕掛け))た(?:者|相手|キャラ|側|敵))|の対象[とに]な", found.sentence[-200:]
    )
    is_repaid = (
        attacker
        and not re.search(f"{_BEARER}(?:が攻撃|の(?:近接)?攻撃)", found.sentence)
        and found.has("HIT", "DAMAGE")
    )
    return found.has("CAME") or bool(is_repaid) or bool(_IS_OBJECT.search(_premise(found)))


def _is_received(found: Found) -> bool:
    return found.has("BITTEN", "LOSE") or bool(
        re.search("受け|被|負[っうわ](?!せ)|[食く]ら[っう]|され|られ", _premise(found))
    )
