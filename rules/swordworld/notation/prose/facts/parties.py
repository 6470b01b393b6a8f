"""Hints from the words that are left: whose an effect is, which attacks it is for, and how the ability is used."""

import re

from rules.abilities.model import Scope
from rules.swordworld.notation import terms
from rules.swordworld.notation.lazy_patterns import lazily
from rules.swordworld.notation.prose.facts.targets import kinds_in
from rules.swordworld.notation.prose.finding import Finders, Found
from rules.swordworld.notation.scanning import Said

FINDERS = Finders()
rule, fixed = FINDERS.rule, FINDERS.fixed

_MAKES_AN_ATTACK = lazily(
    "(?:を[^、。]{0,10}?(?:行[いうえ]|おこな|仕掛け|繰り出))|し[まて、]|する(?![こ際時場たな]|とき)|でき"
)
_IS_A_TOPIC = lazily("[^はがもにをのへ、。]{0,4}[はがも]")


@rule("DOING (OR? BREAK? DOING)* (IF BREAK?)? OR? ONLY?")
def _timing(found: Found) -> Said | None:
    timings = [terms.TIMINGS.get(name) for name in found.texts("DOING")]
    is_how = re.match("(?:[時中]|の(?:どちら|いずれ|際))?(?:として|で|に|[、。]|$)", found.after("DOING"))
    is_its_own = re.fullmatch("(?:(?:この(?:能力|効果|技)は|これは|いずれも|どちらも)、?)?", found.before())
    # An action that breaks a hold is the victim's way out.
    is_an_attempt = re.search("脱出|ほど[くきけい]|[は剥]が", found.sentence)
    return (
        [("timing", one) for one in timings] if all(timings) and is_how and is_its_own and not is_an_attempt else None
    )


@rule("FIGURE TIMES ONLY? (BREAK? FIGURE(?!.))?|TIMES ONLY? FIGURE")
def _one_roll_for_all(found: Found) -> Said | None:
    is_rolled = found.has("DO") or re.match("(?:だけ|のみ)?(?:で|振|[。、]|$)", found.after("TIMES", "FIGURE"))
    return {} if found.text("FIGURE").startswith("命中") and found.number("TIMES") == 1 and is_rolled else None


@rule("TIMES? USE (IF|EACH)|TIMES USE")
def _on_use(found: Found) -> Said | None:
    is_another = re.search(
        "(?:対象|相手|者|敵|キャラクター)[がは]|(?<!能力)(?<!特技)(?<!技)(?<!これ)を$", found.before()
    )
    return None if is_another or found.number("TIMES") > 1 else {"subject": "self"}


@rule("SELF (ATTACK|MELEE|RANGED)* (WHO|IF)?")
def _self(found: Found) -> Said | None:
    after = found.after("SELF")
    if re.match("への|に対(?:する|して)|を(?:対象と|狙)|[をに](?:近接|遠隔)?攻撃", after) and not re.search(
        "なければ|ようにな|優先", after
    ):
        weapons = ("melee",) if found.has("MELEE") else ("ranged",) if found.has("RANGED") else ()
        return {"subject": "attacker", "within": Scope(weapons=weapons) if weapons else None}
    return None


@rule("SELF")
def _own(found: Found) -> Said | None:
    is_subject = re.match("[はがもに]|の(?!手番|ターン|周|次|いる|存在|位置)", found.after("SELF"))
    return {"subject": "self", "is_topic": True} if is_subject else None


rule("USE")(lambda found: {"subject": "self"} if re.match("(?:した|た)?(?:後|あと)", found.after("USE")) else None)


# Both together are every attack.
rule("MELEE OR? RANGED")(lambda found: {} if re.match("[と・、や]|および|及び|または", found.after("MELEE")) else None)


@rule("NEXT? TIMES? (MELEE|RANGED|ATTACK) (TIMES ONLY?)? (IF|EACH)?")
def _attacks(found: Found) -> Said | None:
    if any(not times.startswith("1") for times in found.texts("TIMES")):
        return None
    after = found.after("MELEE", "RANGED", "ATTACK")
    weapons = ("melee",) if found.has("MELEE") else ("ranged",) if found.has("RANGED") else ()
    if found.has("IF", "EACH") and not re.match(
        "(?:1回)?(?:を(?:行う|する|受ける|かわす|避ける|よける|回避する)|で攻撃する|する|の|時)", after
    ):
        return None
    is_made = _MAKES_AN_ATTACK.match(after) and not found.has("IF", "EACH")
    if not (weapons or is_made or found.has("NEXT", "TIMES", "IF", "EACH")):
        return None
    return {
        "within": Scope(weapons=weapons) if weapons else None,
        "attack": True if is_made else None,
        "next_only": found.has("NEXT") or (found.has("TIMES") and "ずつ" not in found.text("TIMES")) or None,
    }


@rule("NEXT TIMES? ONLY?|TIMES ONLY")
def _once(found: Found) -> Said | None:
    rest = found.after("NEXT", "TIMES", "ONLY")
    is_of_a_roll = re.match("[の、に]*(?:行う)?(?:命中|回避|打撃|生命|精神|判定|ダメージ)", rest)
    return {"next_only": True} if is_of_a_roll and found.number("TIMES") < 2 else None


rule("CREATURE+ (ATTACK? IF)?")(
    lambda found: (
        {"within": Scope(kinds=tuple(kinds_in(found)))}
        if re.match("に|へ|相手|を(?:相手|攻撃|対象)|と戦|$|[、。]", found.after("CREATURE"))
        or found.text("CREATURE").endswith(("のみ", "だけ"))
        else None
    )
)
rule("PART")(lambda found: {"subject": "part"} if re.match("[はのをにへ]", found.after("PART")) else None)
fixed("RISK", risk=True)
fixed("MAY", may=True)


@rule("ENEMY|ALLY|OTHER")
def _other(found: Found) -> Said:
    side = "foes" if found.tokens[0].name == "ENEMY" else "allies" if found.tokens[0].name == "ALLY" else None
    is_topic = _IS_A_TOPIC.match(found.sentence, found.tokens[0].end)
    return {"subject": "other", "side": side, "is_topic": True if is_topic else None}
