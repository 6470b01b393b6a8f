"""Facts about time: how long an effect lasts, what comes each round, and what ends or stops it."""

import re

from rules.abilities.model import Escape
from rules.swordworld.notation import terms
from rules.swordworld.notation.lazy_patterns import lazily
from rules.swordworld.notation.prose.facts.uses import rounds_in
from rules.swordworld.notation.prose.finding import Finders, Found, anything_but
from rules.swordworld.notation.scanning import Said
from rules.swordworld.notation.terms import keys_in
from rules.swordworld.notation.words.patterns import against_of

FINDERS = Finders()
rule, fixed = FINDERS.rule, FINDERS.fixed
# These run once the effects have taken their own words.
LATE_FINDERS = Finders()

_SORTS = "ELEMENT|SORT|KIND|MAGIC"
_ESCAPES_BY = lazily("(?:腕力|筋力|軽業|器用|敏捷|解除|登攀|水泳)(?=度?(?:判定|ボーナス|で|\\())")
_BETWEEN = anything_but("AMOUNT", "SIGNED", "BUT", "HEAL", "SPAN", "CREATURE", "CRITICAL", "FIGURE", "RESIST", "UNHELD")


@rule(
    f"(NEXT? (ROUND|TURN))? ({_SORTS}|POOL|FALL) {_BETWEEN}{{0,24}}? (HEAL+ WORKS? (NOT|LOSE|IMMUNE|SEAL)?|WORKS NOT"
    "|LOSE(?!.)|EXCEPT|(ROUND|TURN) NOT(?!.)|NOT (IF|ONLY|ROUND IF?))"
)
def _unless(found: Found) -> Said | None:
    """`炎属性のダメージを受けたラウンドには回復しない`. Nothing comes to one who is down in any case."""
    is_stopped = found.named[-1].name != "HEAL" or re.match(
        "[はがもを]?(?:止[まめ]|停止|とま|妨げ|阻)", found.after("HEAL")
    )
    last = max((token.start for token in found.tokens if token.name == "DAMAGE"), default=len(found.sentence))
    named = [token.text for token in found.tokens if token.name in _SORTS.split("|") and token.start < last]
    sorts = keys_in(terms.DAMAGE_SORTS, " ".join(named))
    is_of_a_round = (found.has("ROUND", "TURN", "IF", "ONLY") or "直後" in found.sentence) and (
        found.has("DAMAGE") or re.search("受け|被|負っ|[食く]らっ|れ[たる]|浴び", found.sentence)
    )
    if sorts and not re.search("ラウンド|手番|ターン|回復|再生|能力|効果は", found.sentence):
        return None
    if not (
        is_stopped and (is_of_a_round if sorts else found.has("ZERO") or (found.has("HEAL") and found.has("FALL")))
    ):
        return None
    if found.named[-1].name in ("EXCEPT", "IF", "ONLY", "ROUND") and not found.has("DAMAGE"):
        return None
    return [("unless", sort) for sort in sorts]


@rule(
    "AT_LEAST? (DAMAGE|HURT|ATTACK|BITTEN) (AT_LEAST|IF|OR|BREAK|DOING|TOUCH|SPAN|WHO|CONDITION|ALLY|HIT|POOL|DOWN"
    "|DAMAGE)*"
    " (WAKE (WAKE|IF|OR|BREAK)*|REMOVE|LOSE|END|UNTIL (WAKE NOT)?)"
)
def _until_hurt(found: Found) -> Said | None:
    is_taken = found.has("TAKE", "HURT", "BITTEN") or re.match(
        "で|によ|され|を与え|が入", found.after("DAMAGE", "ATTACK")
    )
    ends = found.has("WAKE", "UNTIL") or (re.search("効果|眠り", found.sentence) and found.is_followed_by("BREAK"))
    if not (is_taken and (ends or found.has("REMOVE"))) or (found.is_followed_by("NOT") and not found.has("UNTIL")):
        return None
    is_touched = found.has("TOUCH") or re.search("起こ[さし]|揺[すさり]|ゆ[すさり]|触れ", found.sentence)
    return {"until_hurt": True, "until_touched": True if is_touched else None}


@rule("AT_LEAST? (DAMAGE|HURT) AT_LEAST? IF")
def _wakes(found: Found) -> Said | None:
    """Whatever else it says of the effect on being hurt is that it ends."""
    ends = re.fullmatch(r"[^\d]{0,12}(?:効果|眠り|正気|我に|意識)[^\d]{0,12}", found.after("IF"))
    return {"until_hurt": True} if ends and not re.search("ません|ない|発[揮動生]", found.after("IF")) else None


fixed("(NEXT (TURN|ROUND) (START|END)?|(TURN|ROUND) END) (IF BREAK)? UNTIL", rounds=1)
fixed("(FIGHT END (IF BREAK)?|REMOVE) UNTIL|FOREVER", lasting=True)


@rule("(EACH (ROUND|TURN)? BREAK?)? (TURN|ROUND) EACH? (END|START) (IF (BREAK EACH)?|EACH)?")
def _at_a_moment(found: Found) -> Said | None:
    is_a_turn = [token.name for token in found.tokens if token.name in ("TURN", "ROUND")][-1] == "TURN"
    if not is_a_turn and found.has("START"):
        return None
    moment = "round_end" if not is_a_turn else "turn_end" if found.has("END") else "turn_start"
    return {"every": moment, "is_bearers_turn": (is_a_turn and found.before().endswith("この魔物の")) or None}


@rule("EACH (ROUND|TURN)|(ROUND|TURN|SPAN) EACH")
def _each_round(found: Found) -> Said | None:
    if found.has("SPAN") and rounds_in(found.text("SPAN")) != 1:
        return None
    return {"roughly_every": "turn_end" if found.has("TURN") else "round_end"}


fixed("NEXT (TURN|ROUND) ONLY? (IF BREAK)?", rounds=1)
rule("USE (TURN|ROUND)")(
    lambda found: (
        {"rounds": 1, "subject": "self"}
        if re.match("し?た(?:ラウンド|手番|ターン)(?!の次)", found.after("USE"))
        else None
    )
)
rule("NEXT? SPAN (OR|UNTIL|IF BREAK? (WAKE|REMOVE|LOSE))?")(lambda found: {"rounds": rounds_in(found.text("SPAN"))})


@rule("EXCLUSIVE")
def _slot(found: Found) -> Said | None:
    """`他の構えと同時には得られません`. A whole school, or effects at large, are no slot."""
    token = found.tokens[0]
    name = re.split("の|と(?=は|、|同時|併用|重複|両立)", found.written[token.start : token.end])[1]
    is_general = terms.SCHOOLS.get(name) or re.search("効果|能力|魔法|特技|修正|ボーナス", name)
    return None if is_general else {"slot": name.strip("【】《》〈〉")}


fixed("(TIMES|EVEN|BREAK)* STACK NOT|(POOL|DOING|HEAL)* AS_USUAL")
rule("TIMES STACK")(lambda found: {"stacks": found.number("TIMES")})
rule("STACK TIMES")(lambda found: {"stacks": found.number("TIMES")})

_TRYING = "(DOING|TARGET_NUMBER|RESIST|FIGURE|SUCCEED|SPEND|MUST|IF|BREAK|UNTIL)"


@LATE_FINDERS.rule(f"{_TRYING}* (ESCAPE|SUCCEED IF? BREAK? REMOVE) ({_TRYING}|ESCAPE|REMOVE)*")
def _escape(found: Found) -> Said | None:
    is_a_check = found.has("UNTIL", "CHECK", "TARGET_NUMBER", "SUCCEED", "DOING")
    if not is_a_check or found.is_followed_by("NOT"):
        return None
    named = _ESCAPES_BY.search(found.sentence)
    by = against_of(named[0] if named else found.text("RESIST") if len(found.text("RESIST")) > 2 else "腕力")
    return {"escape": Escape(by, found.number("TARGET_NUMBER") or None)}
