"""The figures that a combatant brings to an ability: its check, and what is added to its damage or healing."""

from rules.abilities.model import Ability, Damage, Heal, Load, Quantity, Resisted
from rules.common.events import Modifier
from rules.swordworld.abilities.variants import at_rank
from rules.swordworld.model.edition import Edition
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import Casting
from rules.swordworld.sheet import derived
from rules.swordworld.sheet.schema import Sheet
from rules.swordworld.sheet.vocabulary import CASTERS, GUN_CASTERS, POTION_CLASSES
from rules.swordworld.stats import figures, passives
from rules.swordworld.stats.passives import Situation

# The arts that have a check, and the ability score that each adds to its class level.
_ART_SCORES = {"alchemist": "int", "bard": "mnd", "geomancer": "mnd", "dark_hunter": "mnd"}
_RESISTANCES = ("fortitude", "willpower")


def _by_class(who: Combatant, classes: tuple[str, ...], score: str) -> list[Modifier]:
    base = derived.by_class(who.sheet, classes, score)
    return base and base + figures.adjustments(who, (), score)


def is_herb(who: Combatant, ability: Ability) -> bool:
    """Whether its own words, or the sheet's list of items, call it one (B29)."""
    if ability.kind != "item":
        return False
    return ability.herb or any(item.herb for item in who.sheet.items if item.name == ability.name)


def power_base(who: Combatant, ability: Ability) -> list[Modifier]:
    """What a power roll adds: magic power, or its like for an art or an item (B17, B29)."""
    sheet, class_ = who.sheet, ability.class_ or ""
    if is_herb(who, ability):
        return _by_class(who, ("ranger",), "dex")
    if ability.kind == "item":
        return _by_class(who, POTION_CLASSES, "int")
    if ability.kind in ("spell", "special") or class_ in CASTERS:
        return figures.magic_power(who, ability.class_)
    if class_ in sheet.magic_powers:
        return [("base", sheet.magic_powers[class_])]
    return _by_class(who, (class_,), _ART_SCORES.get(class_, "int"))


def added_to(who: Combatant, ability: Ability, amount: Quantity) -> list[Modifier]:
    """All but the dice. A special that states what its power roll adds has nothing else added."""
    flat = at_rank(amount.flat)
    stated = ability.kind not in ("spell", "art", "item") and flat
    added = [("", flat)] if flat else []
    by_table = amount.power is not None or amount.by_roll is not None
    if amount.plus == "magic_power" or (by_table and not amount.plus and not stated):
        return added + power_base(who, ability)
    if amount.plus == "level":
        return [*added, ("level", who.sheet.classes.get(ability.class_ or "") or derived.level(who.sheet))]
    return added


def _is_aimed_as_an_attack(ability: Ability) -> bool:
    """As in 岩投げ／命中力／回避力／消滅, a special that is evaded and has no base of its own."""
    use = ability.use
    return ability.kind == "special" and use is not None and use.check is None and use.against == "evasion"


def check_base(who: Combatant, ability: Ability, listed: int | None = None) -> list[Modifier]:
    """`listed` stands in for the base that the ability's use gives."""
    listed = ability.use.check if listed is None and ability.use else listed
    if listed is None and who.monster and _is_aimed_as_an_attack(ability):
        changes = figures.adjustments(who, ("accuracy", "active_checks", "action", "checks"))
        return [("accuracy", who.part_sheet.accuracy or 0), *changes]
    if ability.kind == "spell" or (ability.kind == "special" and listed is None):
        return figures.casting(who, ability.class_, listed)
    base = power_base(who, ability) if listed is None else [("base", listed)]
    return base + figures.adjustments(who, ("active_checks", "action", "checks"))


def casting_check(who: Combatant, casting: Casting) -> list[Modifier]:
    modifiers = check_base(who, casting.ability)
    return [*modifiers, ("bonus", casting.bonus)] if casting.bonus else modifiers


def check_name(ability: Ability) -> str:
    if _is_aimed_as_an_attack(ability):
        return "accuracy"
    return f"{ability.class_}_check" if ability.kind == "art" and ability.class_ in _ART_SCORES else "casting"


def check_figure(who: Combatant, ability: Ability) -> str | None:
    """The figure that a monster must have to roll for that ability, if any."""
    if _is_aimed_as_an_attack(ability):
        return "accuracy"
    listed = ability.use is not None and ability.use.check is not None
    stated = who.sheet.magic_powers or passives.has(who, "magic_power")
    return None if listed or stated or ability.kind == "item" else "magic_power"


def rolls_check(edition: Edition[Fight], who: Combatant, ability: Ability) -> bool:
    """Whether using it takes a check. Without one, its result is 0."""
    use = ability.use
    if use is None or use.find(Load):
        return False
    if use.check is not None:
        return True
    contested = edition.resist_kind(use) not in ("sure", "none")
    match ability.kind:
        case "spell":
            return not (use.is_minor and use.resisted == "sure") or bool(use.find(Damage) or use.find(Heal))
        case "art":
            return not use.is_minor and (contested or ability.class_ in _ART_SCORES)
        case "special":
            return (contested and use.harmful) or not (who.monster or use.is_minor)
    return contested and use.harmful


def resistance_of(edition: Edition[Fight], who: Combatant, against: str, element: str | None = None) -> list[Modifier]:
    situation = Situation(elements=(element,) if element else ())
    if against == "evasion":
        return figures.evasion(who, situation)
    if against in _RESISTANCES:
        return figures.resistance(who, against, situation)
    return figures.other_check(edition, who, against)


def earned_by_resisting(who: Combatant, against: str, kind: Resisted) -> Resisted:
    """O45: マナ不干渉 negates whatever it resists with Willpower."""
    return "negate" if against == "willpower" and passives.has(who, "negates_resisted") else kind


def resistance_figures(who: Combatant, against: str) -> list[tuple[Combatant, str]]:
    """What a monster must have to resist with that check."""
    return [(who, against)] if against in ("evasion", *_RESISTANCES) else []


def can_resist(who: Combatant, against: str) -> bool:
    return "dead" not in who.conditions and (against != "evasion" or figures.can_evade(who))


def minor_class(sheet: Sheet, ability: Ability) -> str | None:
    """The class that a minor action counts as. A bullet or a spell has one even where its entry names none."""
    if ability.class_:
        return ability.class_
    if ability.use and ability.use.find(Load):
        return next((name for name in GUN_CASTERS if name in sheet.classes), GUN_CASTERS[-1])
    if ability.kind == "spell":
        return figures.magic_class(sheet, None) or next(iter(sheet.magic_powers), "spellcasting")
    return None
