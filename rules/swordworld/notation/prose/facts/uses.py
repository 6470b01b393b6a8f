"""Facts about using an ability: its check, its cost, its limit, its timing and what it is lost with."""

import re
from collections.abc import Iterable

from rules.abilities.costs import Limit
from rules.abilities.model import Trait
from rules.swordworld.notation.lazy_patterns import lazily
from rules.swordworld.notation.prose.finding import Finders, Found
from rules.swordworld.notation.quoting import unseal
from rules.swordworld.notation.scanning import Facts, Said
from rules.swordworld.notation.words.effects import span
from rules.swordworld.notation.words.lexicon import scan
from rules.swordworld.notation.words.patterns import ALTERNATE_TURNS, DICE, FIXED, SPAN, SPAN_TWICE, N, against_of

FINDERS = Finders()
rule, fixed = FINDERS.rule, FINDERS.fixed

_OWNER = lazily(
    r"(?:いずれかの|どちらかの)?((?:[一-鿿ァ-ヺー][きびみりれろ]?){1,10})(?:のいずれか|のどちらか)?[のがを]$"
)
_NO_PARTS = ("魔物", "部位", "自身", "自分", "本体", "対象", "相手", "キャラクター")
_SPEAKS_OF_ANOTHER = lazily("(?:対象|相手|者|キャラクター|[体人])[はが]")

rule("CHECK_LINE")(lambda found: [fact for word in scan(found.text("CHECK_LINE")) for fact in word.facts])


@rule(
    "PART* OR? COUNT? (POOL (TIMES|AT_LEAST)? ZERO|FALL|LOSE) (IF|EVEN)? (BREAK|FALL|IF|DOWN|UP|FLY|FIGURE|RESIST)*"
    " (LOSE|REMOVE|IMMUNE|WORKS? NOT)"
)
def _lost_with(found: Found) -> Said | None:
    is_lost = found.has("USE", "WORKS", "FLY", "LOSE", "PART") or re.search(
        "こ(?:の|れらの)(?:能力|効果|修正|ボーナス)", found.sentence
    )
    if not (is_lost and (found.has("IF") or "ら" in found.after("ZERO", "FALL", "LOSE")[:6])):
        return None
    parts = [unseal(part.strip("[]").removeprefix("部位:")) for part in found.texts("PART")]
    owner = _OWNER.search(found.before()[-24:])
    if not parts and owner and owner[1] not in _NO_PARTS:
        parts = [owner[1]]
    # Whoever is down loses every ability in any case.
    return [("lost_with", part) for part in parts] if parts or found.has("ZERO") else None


@rule("POOL+ AT_MOST (IF|UNTIL)? BREAK? (ONLY (WORKS? NOT)?)? WORKS?")
def _while_wounded(found: Found) -> Said | None:
    if found.text("POOL") != "hp" or re.search("(?:対象|相手|敵|味方|仲間|者|\\])の(?:残り|現在)?$", found.before()):
        return None
    if found.has("UNTIL") or re.match("の(?:対象|相手|敵|味方|者|キャラ)", found.after("AT_MOST")):
        return None
    bound = found.text("AT_MOST")
    if bound.startswith(("半分", "1/2")):
        return {"hp_percent": 50}
    return {"hp_percent" if "%" in bound else "hp_points": found.number("AT_MOST")}


# How often.

_PERIOD = "(EACH? (SPAN|ROUND|TURN|DOING) START? EACH? BREAK?)"


def _is_one_turn(found: Found) -> bool:
    return all(
        re.fullmatch("1(?:ラウンド|r|手番|ターン)(?:の間)?", one) for one in found.texts("SPAN")
    ) and not re.search("(?:この|次の)$", found.before() if found.tokens[0].name in ("ROUND", "TURN") else "")


def _several(name: str, found: Found, among: Iterable[str] = ()) -> Said | None:
    """`among` is what the thing that is done several times may be called."""
    counts = [int(re.sub(r"\D", "", times)) for times in found.texts("TIMES")]
    is_named = not among or any(doing.startswith(tuple(among)) for doing in found.texts("DOING", "USE"))
    if not (is_named and 1 < max(counts) < 10 and _is_one_turn(found)):
        return None
    return {"own": Trait(name, amount=max(counts))}


@rule(f"TIMES? {_PERIOD}? (TIMES BREAK?)? (TIMES CONSECUTIVE? (ATTACK|MELEE)|(ATTACK|MELEE) TIMES)")
def _attacks(found: Found) -> Said | None:
    return None if found.has("MORE") else _several("attacks", found)


@rule(f"TIMES? {_PERIOD}? (TIMES BREAK? DOING|DOING {_PERIOD}? TIMES)")
def _actions(found: Found) -> Said | None:
    return _several("declarations", found, ["宣言"]) or _several("actions", found, ["主動作", "行動"])


@rule(f"{_PERIOD} TIMES")
def _declarations(found: Found) -> Said | None:
    is_of_feats = "特技" in found.sentence and not found.sentence.startswith("この")
    return _several("declarations", found, ["宣言"]) if is_of_feats else None


_WAITING = "(NEXT|SPAN|TURN|ROUND|EACH|NOT|ONLY|BREAK|IF|MUST|TIMES|UNTIL)"


@rule(f"{_WAITING}{{0,8}} REST {_WAITING}{{0,8}}")
def _in_turns(found: Found) -> Said | None:
    """`1手番おき`, `次の手番は休む`."""
    if not found.has("SPAN", "TURN", "ROUND") or _SPEAKS_OF_ANOTHER.search(found.sentence):
        return None
    return {"limit": Limit("rounds", rounds=1 + (_rounds(found.text("SPAN")) if found.has("SPAN") else 1))}


@rule("(TIMES|SPAN)? CONSECUTIVE (TURN|ROUND|SPAN|TIMES){0,2} NOT")
def _not_in_a_row(found: Found) -> Said | None:
    is_twice = found.number("TIMES", "SPAN") in (0, 2)
    return {"limit": ALTERNATE_TURNS} if is_twice else None


@rule("(NEXT (TURN|ROUND|SPAN)|NEXT? SPAN) AGAIN? USE NOT")
def _rests(found: Found) -> Said | None:
    if _SPEAKS_OF_ANOTHER.search(found.before()):
        return None
    rounds = _rounds(found.text("SPAN")) if found.has("SPAN") else 1
    return {"limit": Limit("rounds", rounds=rounds + 1)}


def _rounds(text: str) -> int:
    rounds = rounds_in(text)
    return rounds if isinstance(rounds, int) else rounds[0]


def rounds_in(text: str) -> int | tuple[int, ...]:
    """Returns the length of a SPAN token."""
    found = re.match(SPAN_TWICE, text) or re.match(SPAN, text) or re.match(r"(\d)(.)", text)
    assert found
    return dict(span(*found.groups()))["rounds"]  # type: ignore[no-any-return]


@rule("(DAY|FIGHT|SPAN|(EACH|NEXT)? (ROUND|TURN)) EACH? TIMES ONLY? NOT?")
def _limit(found: Found) -> Said | None:
    period = found.text("SPAN")
    if re.search("の間|あいだ", period):
        return None
    # `2度は使えない` allows one.
    times = found.number("TIMES") - (found.has("NOT") and not found.has("ONLY") and found.number("TIMES") > 1)
    if found.has("DAY", "FIGHT"):
        return {"limit": Limit("day" if found.has("DAY") else "fight", times)}
    return {"limit": Limit("rounds", times, _rounds(period) if period else 1)}


@rule("TIMES ONLY? USE NOT?")
def _limit_with_no_period(found: Found) -> Said | None:
    is_bounded = found.has("ONLY") or "まで" in found.text("TIMES")
    is_alone = re.fullmatch("(?:この(?:能力|技|効果)は、?)?", found.before())
    return {"limit": Limit("fight", found.number("TIMES"))} if is_bounded and is_alone else None


# What it costs.


@rule("POOL AMOUNT SPEND|AMOUNT POOL SPEND|(POOL SPEND|SPEND POOL) AMOUNT|SPEND AMOUNT POOL?")
def _cost(found: Found) -> Said | None:
    amount = re.match(rf"(?:{DICE}(?:\+{N})?|{N})", found.text("AMOUNT"))
    if not amount or found.is_followed_by("DAMAGE") or re.match("させ", found.after("SPEND")):
        return None
    if found.text("POOL") == "hp":
        return {"hp": amount[0]}
    return {"mp": int(amount[0])} if amount[0].isdecimal() else None


@rule("POOL AMOUNT|AMOUNT POOL")
def _bare_cost(found: Found) -> Said | None:
    is_spent = re.match(
        r"[をが]?(?:使|用い|必要|要|い[るり]|かか[るり])|と引き|で|[、。)]|$", found.after("POOL", "AMOUNT")
    )
    is_whole = re.fullmatch(r"\d+点?", found.text("AMOUNT")) and not re.match("に|へ", found.after("POOL"))
    return {"mp": found.number("AMOUNT")} if found.text("POOL") == "mp" and is_spent and is_whole else None


# What resisting does.


@rule("TARGET_NUMBER RESIST|RESIST TARGET_NUMBER")
def _fixed_value(found: Found) -> Said | None:
    if re.search("脱出|抜け|ほど[くきけい]|[は剥]が", found.sentence):
        return None
    return [("check", found.number("TARGET_NUMBER") - FIXED), *_against(found)]


def _against(found: Found) -> Facts:
    name = found.text("RESIST")
    return [("against", against_of(name))] if name.startswith(("生命", "精神", "回避")) else []


@rule("(RESIST BREAK? SUCCEED?|SUCCEED|MISS) (IF|EVEN|WHO)? BREAK? (DAMAGE? HALF|LOSE|IMMUNE|(WORKS|DAMAGE) NOT|SPAN)")
def _resisted(found: Found) -> Said | None:
    is_success = found.has("SUCCEED", "IF", "EVEN") or re.match("で", found.after("RESIST", "MISS"))
    if not is_success or (found.has("MISS") and not found.has("NOT")):
        return None
    if found.has("SPAN"):
        is_shorter = _rounds(found.text("SPAN")) == 1 and (
            found.has("SUCCEED", "EVEN") or re.match("に(?:短縮|な|縮)", found.after("SPAN"))
        )
        return {"resisted": "shorten"} if is_shorter else None
    return {"resisted": "half" if found.has("HALF") else "negate"}


@rule("RESIST CHECK? DO(?!BREAK? (FAIL|NOT))")
def _rolls_to_resist(found: Found) -> Said | None:
    return {"named_check": _against(found)} if found.is_followed_by("BREAK") else None


@rule("RESIST (BREAK? FAIL|NOT) (IF|WHO)?|FAIL (IF|WHO)?")
def _unresisted(found: Found) -> Said | None:
    """Only those who fail are affected in any case."""
    if found.has("NOT") and not (found.has("IF", "WHO") or re.match("[ばら]", found.after("NOT"))):
        return {"resisted": "sure"}
    if not found.has("RESIST"):
        is_a_premise = found.has("IF", "WHO") or found.after("FAIL").startswith("で")
        return {} if is_a_premise and not re.search("命中|攻撃|行使", found.before()) else None
    is_failure = found.has("FAIL") or found.is_tight()
    return {"named_check": _against(found)} if is_failure else None
