"""Facts about what happens: damage, healing, conditions, and what can no longer be done."""

import re

from rules.abilities import model
from rules.abilities.model import Trait
from rules.swordworld.notation import terms
from rules.swordworld.notation.prose.facts.sorts import (
    AFFLICTED,
    SORTS,
    afflictions_in,
    condition_of,
    elements_in,
    kinds_of_damage,
)
from rules.swordworld.notation.prose.finding import Finders, Found
from rules.swordworld.notation.prose.tokens import SOMEONE
from rules.swordworld.notation.quoting import unseal
from rules.swordworld.notation.scanning import Facts, Said
from rules.swordworld.notation.words.effects import dice, power
from rules.swordworld.notation.words.lexicon import scan
from rules.swordworld.notation.words.patterns import DICE, NO_CRITICAL, POWER, added

FINDERS = Finders()
rule = FINDERS.rule

_DOINGS = {
    "移動|動[けく]|身動き": ["cannot_move"], "主動作": ["cannot_act"], "補助動作": ["no_minor_actions"],
    "行動": ["cannot_act", "cannot_move", "no_minor_actions"], "魔法": ["cannot_cast"], "宣言": ["cannot_declare"],
}  # fmt: skip


# Damage and healing.


def _amount(found: Found) -> Facts:
    text = re.sub("(?:点|ポイント|だけ|ずつ|分|ぶん)+$", "", found.text("AMOUNT", "SIGNED")).lstrip("+-")
    critical = _critical(found) if found.has("CRITICAL_VALUE") else []
    if re.search(r"x|^2d6?:|^\d+/", text):
        return [*next(scan(f"{text}点")).facts, *critical]
    if of_power := re.fullmatch(POWER, text):
        return [*power(*of_power.groups()), *critical]
    if rolled := re.fullmatch(rf"({DICE})(.*)", text):
        return dice(*rolled.groups())
    return added("+" + text)


def _critical(found: Found) -> Facts:
    return [("critical", found.number("CRITICAL_VALUE") or NO_CRITICAL)]


def _pool(found: Found) -> Facts:
    return [("pool", found.text("POOL") or None)]


def _damage(found: Found) -> Said | None:
    elements, kinds = elements_in(found), kinds_of_damage(found)
    pools, twin = list(dict.fromkeys(found.texts("POOL"))), None
    first = next((token for token in found.named if token.name in ("SORT", "ELEMENT")), None)
    if first and len(elements) > 1 and re.match("[と・、や/]|および|か", found.sentence[first.end :]):
        if len(elements) > 2 or not re.search("それぞれ|ずつ|各", found.sentence):
            return None
        elements, twin = elements[:1], [("element", elements[1])]
    elif len(pools) > 1:
        twin = [("pool", pools[1])]
    said = [("element", elements[-1] if elements else None), ("harm", kinds[-1] if kinds else None), ("twin", twin)]
    return [*_amount(found), *said, *_pool(found)]


rule("POOL DOWN NOT|POOL NOT(?=POOL)|POOL (WORKS|DAMAGE) NOT")(lambda found: {} if found.text("POOL") == "hp" else None)


@rule(
    f"(POOL+|FIGURE)? (ELEMENT|KIND)* (AMOUNT|SIGNED) CRITICAL_VALUE? ({SORTS}|POOL)* DAMAGE"
    " (POOL(?!HEAL|SAME|AMOUNT))?"
)
def _amount_first(found: Found) -> Said | None:
    if found.text("FIGURE") not in ("", "打撃点") or found.text("SIGNED").startswith("-"):
        return None
    return _damage(found)


rule(f"POOL? ({SORTS}|POOL)* DAMAGE AMOUNT CRITICAL_VALUE?")(_damage)
rule(f"AMOUNT BREAK {SORTS}+ DAMAGE?")(lambda found: _damage(found) if found.is_tight() else None)


@rule("POOL (AMOUNT (DOWN|LOSE|DRAIN)|SIGNED)|AMOUNT POOL (DOWN|LOSE|DRAIN)")
def _loss(found: Found) -> Said:
    if found.text("SIGNED").startswith("+"):
        return [*_amount(found), ("heal", True), *_pool(found)]
    return [
        *_amount(found),
        ("harm", "fixed"),
        *_pool(found),
        ("drains", found.has("DRAIN") or None),
        ("is_lost", not found.has("DRAIN") or None),
    ]


@rule("POOL? AMOUNT CRITICAL_VALUE? POOL? HEAL|POOL? HEAL POOL? AMOUNT|POOL AMOUNT UP")
def _healing(found: Found) -> Said:
    return [*_amount(found), ("heal", True), *_pool(found)]


@rule("POOL? (DAMAGE|DOWN|LOSE|DRAIN)* POOL? SAME ONLY? BREAK? DAMAGE? POOL? (HEAL|DRAIN)|DAMAGE POOL DRAIN")
def _drains(found: Found) -> Said:
    return {"drains": True, "regains": (found.texts("POOL") or ["hp"])[-1]}


@rule("(DAMAGE|DOWN|LOSE|DRAIN)* SAME ONLY? BREAK? POOL UP?")
def _gains_as_much(found: Found) -> Said | None:
    is_gained = found.has("UP") or re.match("[をが](?:得|補|取り込|奪)", found.after("POOL"))
    return _drains(found) if is_gained else None


@rule("POOL? (ELEMENT|KIND)* AMOUNT CRITICAL_VALUE? (ELEMENT|KIND|MAGIC)*")
def _amount_alone(found: Found) -> Said | None:
    text = found.text("AMOUNT")
    is_dealt = found.has("GIVE", "TAKE", "ELEMENT", "KIND", "POOL") and re.search("[点d]", text)
    is_dealt = is_dealt or (re.search("d.*点", text) and re.match("[。、]|$", found.after("AMOUNT")))
    return _damage(found) if is_dealt or text.startswith("威力") else None


rule("CRITICAL_VALUE")(_critical)
rule("(POOL|HURT)? HEAL")(
    lambda found: (
        {"heals" if found.has("POOL") else "of_healing": True} if found.is_followed_by("BREAK", "BUT") else None
    )
)

# Conditions, and what cannot be done.


@rule(f"{AFFLICTED} ({AFFLICTED}|ALL|TIMES)* REMOVE")
def _removes(found: Found) -> Said | None:
    is_done_to_it = re.search("を[^、を]{0,8}$", found.sentence[found.tokens[0].start : found.named[-1].start])
    return {"operation": model.Remove(tuple(afflictions_in(found)))} if is_done_to_it else None


@rule("CONDITION (OR? CONDITION)* (WHO|QUALIFIED)? WAKE")
def _wakes(found: Found) -> Said | None:
    is_woken = re.match("[めこ]?(?:させ|し|す|まし)", found.after("WAKE")) and "を" in found.after("CONDITION")
    return {"operation": model.Remove(tuple(afflictions_in(found)))} if is_woken else None


FINDERS.fixed("CONTEST", contested=True)


@rule("CONDITION (WHO|QUALIFIED|IF BREAK)?")
def _suffers(found: Found) -> Said | None:
    condition, after = condition_of(found.text("CONDITION")), found.after("CONDITION")
    if re.match(
        rf"(?:状態)?(?:[^、。]{{0,6}}(?:た|ている|でいる)|中の?|の)(?:{SOMEONE}|間|あいだ|場合|とき|時|なら|[はに])",
        after,
    ):
        return {"refers_to": condition}
    if re.match("[^、。]{0,4}(?:て(?:いて)?も(?![よ良い]い|かま|構)|た[^、。)ら]|ている[^、。)])", after):
        return {}
    if found.has("IF"):
        return None
    if re.match(
        "(?:の(?!状態)|を(?!与|付与|受|する|し|もたらし|引き起こ|誘い)|[がは毒性]|[一-鿿ァ-ヺ](?<![状効続込落]))", after
    ):
        return {}
    return {"condition": condition}


@rule("ALL? (DOING|MAGIC)+ ALL? (NOT|SEAL)")
def _cannot(found: Found) -> Said | None:
    if (found.has("MAGIC") and not (found.has("USE", "SEAL", "DOING"))) or not found.is_tight():
        return None
    if found.is_followed_by("IF", "WHO") or re.match(
        "(?:は|を)?(?:使わ|消費|必要|要ら)|では|しな|せず", found.after("DOING", "MAGIC")
    ):
        return None
    doings = found.texts("DOING", "MAGIC")
    names = [name for doing in doings for key, names in _DOINGS.items() if re.match(key, doing) for name in names]
    return [("trait", Trait(name)) for name in names] or None


@rule("MUST? ATTACK MUST?")
def _must_attack(found: Found) -> Said | None:
    is_drawn = re.search("(?:この(?:魔物|キャラクター)|自身|使用者|術者)[をにへ]", found.sentence)
    is_bound = found.has("MUST") or re.match("するようにな", found.after("ATTACK"))
    return {"trait": Trait("must_attack")} if is_drawn and is_bound else None


@rule("(ATTACK|MELEE)? ALL? ELEMENT? MAGIC_WEAPON ATTACK?")
def _magical(found: Found) -> Said | None:
    if not re.match(".{0,8}(?:として|にな|に変[えわ]|[にと]す|[にと]し|扱)", found.after("MAGIC_WEAPON")):
        return None
    return [("trait", Trait("magical")), *(("trait", Trait("elemental", one)) for one in elements_in(found))]


@rule("(ATTACK|MELEE|BODY|FIGURE) DAMAGE? ALL? ELEMENT")
def _elemental(found: Found) -> Said | None:
    becomes = re.match("として|[にと]な|を帯び|を持|を付与|に[しす]|です|である|だ|。|$", found.after("ELEMENT"))
    return {"elemental": elements_in(found)[0]} if becomes and found.is_tight() else None


@rule("FLY")
def _flies(found: Found) -> Said | None:
    if re.match("中|している間|んでいる間", found.after("FLY")):
        return {"while_condition": "flying"} if not re.search("(?:対象|相手|者)", found.sentence) else None
    is_stated = re.match("(?:んでい|してい|し|び|でき)?(?:ます|る|す|する|ぶ)(?:。|$)", found.after("FLY"))
    return {"trait": Trait("flight")} if is_stated else None


# Other abilities that it has.


@rule("((SORT|ELEMENT)* LEVEL? SCHOOL)+ (BREAK? (LEVEL|MAGIC_POWER|ONLY))*")
def _casts(found: Found) -> Said | None:
    if not found.has("USE") and not found.has("LEVEL", "MAGIC_POWER", "ONLY"):
        return None
    said: Facts = []
    for school in map(terms.SCHOOLS.get, found.texts("SCHOOL")):
        said.append(("own", Trait("spells", school, found.number("LEVEL"))))
        if found.has("MAGIC_POWER"):
            said.append(("own", Trait("magic_power", school, found.number("MAGIC_POWER"))))
    contracts = [("own", Trait("fairy_contract", element)) for element in elements_in(found)]
    return None if contracts and "妖精魔法" not in found.texts("SCHOOL") else [*said, *contracts]


@rule("NAME (BREAK? NAME)* TIMES?")
def _knows(found: Found) -> Said | None:
    is_had = re.match(
        r"(?:[のとな][^、。をが]{1,8})?(?:[をが、]{1,2}[^。]{0,4}(?:それぞれ)?(?:mp\d点?で)?(?:習得|修得|使|行使|持"
        r"|宣言|身に|心得|覚え"
        r"|会得)|。?$)",
        found.after("NAME"),
    )
    start = found.tokens[0].start
    names = re.findall("[【《]([^【】《》]+)", found.written[start : found.tokens[-1].end])
    return [("own", Trait("knows", unseal(name))) for name in names] if is_had else None


@rule("ELEMENT? (KIND|MAGIC) DAMAGE|ELEMENT")
def _sort_of_it(found: Found) -> Said | None:
    """`この効果は毒属性です`."""
    after = found.after("ELEMENT", "DAMAGE")
    if not re.match(
        r"(?:\(弱\))?(?:の(?:効果|能力|攻撃|ダメージ))?(?:として|です|で[、あ]|だ|[とに]な|扱い|を持|[、。) ]|\d|$)",
        after,
    ):
        return (
            None
            if found.has("DAMAGE") or re.match("の?(?:効果|ダメ|攻撃|魔法)|以外|[にをはと・やか]", after)
            else {"element": elements_in(found)[0]}
        )
    return [*(("element", one) for one in elements_in(found)), *(("harm", kind) for kind in kinds_of_damage(found))]
