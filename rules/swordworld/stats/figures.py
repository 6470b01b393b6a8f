"""A combatant's figures, each as the named modifiers that add up to it (B1-B7, B17)."""

from rules.abilities.model import Bonus, Trait
from rules.common.events import Modifier, total_of
from rules.swordworld.abilities.variants import at_rank
from rules.swordworld.model.edition import Edition
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.sheet.classes import serving
from rules.swordworld.sheet.derived import best_class, by_class, by_level, is_structure, level, score
from rules.swordworld.sheet.schema import Sheet
from rules.swordworld.sheet.vocabulary import CASTERS, SHOT_EVADERS, SORCERERS, WARRIORS
from rules.swordworld.stats import passives
from rules.swordworld.stats.check_classes import Way, ways_to_roll
from rules.swordworld.stats.passives import AT_REST, Situation, Source

FIXED = 7
_IN_TOTALS = Trait("in_totals")
_ARMOURED_SORCERY = {"soft": 0, "hard_leather": -2, "metal": -4}


def present_score(who: Combatant, ability: str) -> int:
    changes = adjustments(who, (ability,))
    return score(who.sheet, ability) + (total_of(changes) if changes else 0)


def adjustments(
    who: Combatant,
    keys: tuple[str, ...],
    ability: str | None = None,
    *,
    given: bool = False,
    situation: Situation = AT_REST,
) -> list[Modifier]:
    """What passives, effects and conditions add to a figure. `given` says that the figure is the sheet's own total."""
    if not (found := passives.sources(who, (*keys, ability) if ability else keys, situation)):
        return []
    if given:
        found = [one for one in found if _IN_TOTALS not in one.passive.traits]
    return bonuses_of(who, found, keys, ability, situation)


def bonuses_of(
    who: Combatant, found: list[Source], keys: tuple[str, ...], ability: str | None, situation: Situation
) -> list[Modifier]:
    """What each source adds to any of those figures, or through the bonus of an ability score that it raises."""
    modifiers: list[Modifier] = []
    raised = score(who.sheet, ability) if ability and found else 0
    for source in found:
        value = 0
        for bonus in source.passive.bonuses:
            if (bonus.figure in keys or bonus.figure == ability) and passives.in_scope(bonus.scope, situation):
                amount = _amount(who, bonus)
                if bonus.figure == ability:
                    amount, raised = (raised + amount) // 6 - raised // 6, raised + amount
                value += amount
        if value:
            modifiers.append((source.label, value))
    return modifiers


def _amount(who: Combatant, bonus: Bonus) -> int:
    """Outside a use, an amount that goes by a card's rank is the lowest. Nothing adds magic power to itself."""
    amount = at_rank(bonus.amount)
    if bonus.plus == "level":
        return amount + level(who.sheet)
    if bonus.plus == "magic_power" and bonus.figure not in ("magic_power", "int"):
        return amount + total_of(magic_power(who))
    return amount


def shards(who: Combatant, kind: str, each: int) -> list[Modifier]:
    spread = who.part_sheet.shards if who.sheet.parts and kind != "resistance" else who.sheet.shards
    return [("shards", each * getattr(spread, kind))] if spread and getattr(spread, kind) else []


def move(who: Combatant) -> int | None:
    """None where nobody has said: it then goes as far as the GM likes."""
    sheet = who.sheet
    base = sheet.move if sheet.move is not None else score(sheet, "agi") or None
    return base if base is None else max(0, base + total_of(adjustments(who, ("move", "agi"))))


def can_evade(who: Combatant) -> bool:
    """Neither the helpless nor a structure can."""
    return not ((who.conditions and who.down) or (who.sheet.kind and is_structure(who.sheet)))


def evasion(who: Combatant, situation: Situation = AT_REST) -> list[Modifier]:
    sheet, listed = who.sheet, who.part_sheet.evasion
    classes = SHOT_EVADERS if situation.ranged else WARRIORS
    base = [("evasion", listed)] if listed is not None else by_class(sheet, classes, "agi")
    keys, ability = ("evasion", "reactive_checks", "action", "checks"), "agi" if base else None
    if listed is None and sheet.evasion_bonus:
        base.append(("armour", sheet.evasion_bonus))
    return base + adjustments(who, keys, ability, given=listed is not None, situation=situation)


def resistance_base(sheet: Sheet, kind: str) -> list[Modifier]:
    listed = getattr(sheet, kind)
    return [(kind, listed)] if listed is not None else by_level(sheet, "vit" if kind == "fortitude" else "mnd")


def resistance(who: Combatant, kind: str, situation: Situation = AT_REST) -> list[Modifier]:
    ability = "vit" if kind == "fortitude" else "mnd"
    given = getattr(who.sheet, kind) is not None
    changes = adjustments(
        who, (kind, "resistance", "reactive_checks", "checks"), ability, given=given, situation=situation
    )
    return resistance_base(who.sheet, kind) + shards(who, "resistance", 1) + changes


def death(who: Combatant) -> list[Modifier]:
    return resistance_base(who.sheet, "fortitude") + adjustments(who, ("checks",), "vit")


def loot(who: Combatant) -> list[Modifier]:
    return adjustments(who, ("loot",))


def defence(who: Combatant, situation: Situation = AT_REST) -> list[Modifier]:
    changes = adjustments(who, ("defence",), given=who.sheet.defence_is_total, situation=situation)
    return [("armour_points", who.part_sheet.defence or 0), *changes]


def magic_defence(who: Combatant, situation: Situation) -> list[Modifier]:
    return [("magic_defence", who.sheet.magic_defence), *adjustments(who, ("magic_defence",), situation=situation)]


def magic_class(sheet: Sheet, wanted: str | None) -> str | None:
    """The class that a spell is cast with: its own if the caster has it, and else the caster's best."""
    if wanted and (sheet.classes.get(wanted) or wanted in sheet.magic_powers):
        return wanted
    best = (wanted and best_class(sheet, serving(wanted))) or best_class(sheet, CASTERS)
    return best[0] if best else None


def magic_power(who: Combatant, wanted: str | None = None) -> list[Modifier]:
    sheet = who.sheet
    name = magic_class(sheet, wanted)
    listed = sheet.magic_powers.get(name or "", sheet.magic_power)
    if listed is None and who.monster:
        stated = {trait.subject: trait.amount for trait in passives.traits(who, "magic_power")}
        listed = stated.get(wanted, max(stated.values(), default=None))
    base = [("magic_power", listed)] if listed is not None else by_class(sheet, [name] if name else [], "int")
    return base + adjustments(who, ("magic_power",), "int" if base else None)


def casting(who: Combatant, wanted: str | None, listed: int | None = None) -> list[Modifier]:
    base = magic_power(who, wanted) if listed is None else [("base", listed)]
    penalty = _ARMOURED_SORCERY[who.sheet.armour]
    if penalty and magic_class(who.sheet, wanted) in SORCERERS and not passives.has(who, "armoured_casting"):
        base.append(("armour", penalty))
    return base + adjustments(who, ("casting", "active_checks", "action", "checks"))


def _by_way(sheet: Sheet, way: Way) -> list[Modifier]:
    if not way.class_:
        return by_level(sheet, way.ability)
    package = f"{way.class_}_{way.package}"
    return [(package, sheet.checks[package])] if package in sheet.checks else by_class(sheet, [way.class_], way.ability)


def _best_way(edition: Edition[Fight], sheet: Sheet, kind: str) -> tuple[list[Modifier], str | None]:
    """B53: the base of the best class that may roll the check, or of adventurer level, and the ability in it."""
    scholars = edition.further_scholars if kind == "monster_knowledge" else ()
    bases = [(_by_way(sheet, way), way) for way in (*ways_to_roll(kind), *(Way(name, "int") for name in scholars))]
    trained = [(base, way.ability) for base, way in bases if base and way.class_]
    best: tuple[list[Modifier], str | None] = max(trained, key=lambda one: total_of(one[0]), default=([], None))
    for base, way in bases:
        if not way.class_ and edition.prefers_level(best[0], base):
            return base, way.ability
    return best


def other_check(edition: Edition[Fight], who: Combatant, kind: str) -> list[Modifier]:
    """A check with a class and an ability, or with adventurer level where that may stand in."""
    sheet = who.sheet
    base, ability = _best_way(edition, sheet, kind)
    if kind in sheet.checks:
        base, ability = [(kind, sheet.checks[kind])], ability or next((way.ability for way in ways_to_roll(kind)), None)
    elif who.monster:
        base = [("level", level(sheet))]
    changes = adjustments(who, ("active_checks", "action", "checks"), ability if base else None)
    # Lying prone does not hinder a sleeper's danger sense.
    return base + [change for change in changes if not (who.down and change[0] == "prone")]
