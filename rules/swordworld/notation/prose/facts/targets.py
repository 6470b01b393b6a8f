"""Facts about where an ability reaches, and whom."""

import re

from rules.swordworld.notation import terms
from rules.swordworld.notation.prose.finding import Finders, Found
from rules.swordworld.notation.scanning import Facts, Said
from rules.swordworld.notation.terms import key_of
from rules.swordworld.notation.words.patterns import KIND
from rules.swordworld.sheet.vocabulary import KINDS

FINDERS = Finders()
rule, fixed = FINDERS.rule, FINDERS.fixed


def kinds_in(found: Found) -> list[str]:
    return [key_of(KINDS, kind) for one in found.texts("CREATURE") for kind in re.findall(KIND, one)]


def _metres(found: Found) -> int:
    return int(re.findall(r"(\d+)m", found.text("REACH", "METRES", "RADIUS"))[0])


def _area(found: Found) -> Facts:
    cap = re.search(r"/(?:(\d+)|すべて|全て)", found.text("RADIUS"))
    return [("radius", _metres(found)), ("most", cap and int(cap[1] or 0))]


@rule("SELF (EXCEPT|(INCLUDE|WORKS|HIT)? NOT)")
def _spares_itself(found: Found) -> Said | None:
    is_left_out = re.match("[はをに]+(?:含|巻|対象に|影響|効果[をは]|受け|入ら|当た|効[かき]|及)", found.after("SELF"))
    return {"spares_user": True} if (found.is_tight() and found.has("EXCEPT")) or is_left_out else None


@rule("(ALLY|ENEMY) (EXCEPT|(INCLUDE|WORKS|HIT) NOT)|ALLY NOT")
def _spares_a_side(found: Found) -> Said | None:
    if len(found.texts("ALLY", "NOT")) == 2 and not re.match("に?は|を|では?ない", found.after("ALLY")):
        return None
    return {"side": "foes" if found.has("ALLY") else "allies"}


@rule("CREATURE+ (EXCEPT (WORKS NOT)?|WORKS NOT|IMMUNE|ONLY WORKS NOT?)")
def _by_kind(found: Found) -> Said:
    is_only = found.has("ONLY") or (found.has("EXCEPT") and found.has("NOT"))
    return [("kinds" if is_only else "except_kinds", kind) for kind in kinds_in(found)]


rule("CREATURE+ WORKS")(lambda found: [("kinds", kind) for kind in kinds_in(found)])


@rule("RANGE_LABEL (REACH|METRES|TOUCH)")
def _range(found: Found) -> Said | None:
    if found.has("SELF"):
        return None
    return {"range": 0 if found.has("TOUCH") else _metres(found)}


@rule("RANGE_LABEL SELF|OTHER SELF")
def _itself(found: Found) -> Said | None:
    is_label = re.match("[:は]?(?:こ?の|自|術)", found.after("RANGE_LABEL", "OTHER"))
    is_whole = not re.match("[のをとかが]", found.after("SELF"))
    return {"shape": "self"} if is_label and is_whole and found.text("OTHER") in ("", "対象") else None


rule("SELF ONLY")(lambda found: {"shape": "self"} if re.match("に?(?:のみ|だけ)", found.after("SELF")) else None)
rule("AROUND (RADIUS|REACH|METRES)")(lambda found: [*_area(found), ("shape", "self")])
rule("SELF CENTRE")(lambda found: {"shape": "self"} if found.is_tight() else None)
rule("RADIUS")(lambda found: [*_area(found), ("is_aimed_area", "エリア" in found.text("RADIUS") or None)])
fixed("SELF OR(?=.*COUNT)")


@rule("RANGE_LABEL? SHAPE")
def _shape(found: Found) -> Said | None:
    name = found.text("SHAPE")
    if re.search("(?:を|防護点)$", found.before()) or re.match("[しすさ]", found.after("SHAPE")):
        return None
    return {"shape": terms.SHAPES.get(name) or "pierce", "is_guess": "直線" in name or None}


@rule("REACH")
def _reach(found: Found) -> Said:
    """`10m以内の全員` is an area."""
    rest = [token.name for token in found.rest[:4]]
    is_everyone = "COUNT" not in rest and ("ALL" in rest or re.match("(?:にいる|の)(?:敵|味方)", found.after("REACH")))
    is_aimed = re.search(r"半径|貫通|突破|直線|\(\d+m", found.sentence)
    return {"radius": _metres(found), "shape": "self"} if is_everyone and not is_aimed else {"range": _metres(found)}


@rule("METRES")
def _bare_metres(found: Found) -> Said | None:
    is_listed = re.match(
        r"[/、。)・]|$|[^。]{0,12}(?:貫通|突破)|[^、。]{0,6}届|の?\d+体|の?(?:射撃|貫通|突破|起点|1?直線)",
        found.after("METRES"),
    )
    is_a_size = re.search("(?:長さ?|高さ|幅|深さ|へ|に)は?$", found.before())
    return {"range": _metres(found)} if is_listed and not is_a_size else None


@rule("MELEE_AREA (ENEMY|ALLY)? ALL")
def _whole_melee(found: Found) -> Said:
    side = "foes" if found.has("ENEMY") else "allies" if found.has("ALLY") else None
    return {"group_of": "own_melee", "subject": "other", "side": side}


@rule("MELEE_AREA")
def _in_melee(found: Found) -> Said | None:
    if re.search(r"\d[体人]", found.sentence):
        return {"in_reach": True}
    is_everyone = re.match("内?(?:にいる|の)(?:他の)?(?:者|キャラ|敵|味方|対象|相手)", found.after("MELEE_AREA"))
    return {"group_of": "own_melee"} if is_everyone else None


@rule("TOUCH")
def _touch(found: Found) -> Said | None:
    is_of_light = re.search("[声光音歌線風]$", found.before())
    return None if is_of_light else {"in_reach": True}


@rule("COUNT")
def _count(found: Found) -> Said | None:
    text, most = found.text("COUNT"), found.number("COUNT")
    if re.match("(?:以上|の?うち|倒|につき|ごと)", found.after("COUNT")):
        return None
    if re.search("体[全x]", text):
        return {"group_of": "parts" if "体x" in text else "body", "subject": "other"}
    return {"most": most, "subject": "other"} if most > 1 else {"aimed": True, "subject": "other"}


@rule("ALL (ENEMY|ALLY|OTHER)|(ENEMY|ALLY|OTHER) ALL|ALL")
def _everyone(found: Found) -> Said | None:
    is_alone = not found.has("ENEMY", "ALLY", "OTHER")
    is_of_people = found.text("ALL") == "全員" or re.search("(?:内の|いる|内|味方の?|:|範囲の)$", found.before())
    if (is_alone and not is_of_people) or not found.is_tight():
        return None
    side = "foes" if found.has("ENEMY") else "allies" if found.has("ALLY") else None
    return {"everyone": True, "subject": "other", "side": side}
