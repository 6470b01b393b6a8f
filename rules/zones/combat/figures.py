"""The figures that come from a sheet, each as the named parts that add up to it (Z4, Z14, Z17, Z23)."""

from rules.common.events import Modifier, total_of
from rules.zones.sheet.schema import Sheet, Weapon
from rules.zones.state import Combatant

_AIMED_WITH_DEXTERITY = ("thrown", "missile", "hidden")


def applying(*modifiers: tuple[str, int, object]) -> list[Modifier]:
    """Those whose third part, the condition, holds."""
    return [(name, value) for name, value, applies in modifiers if applies]


def from_effects(who: Combatant, *figures: str, weapon: Weapon | None = None) -> list[Modifier]:
    if not who.effects:
        return []
    return [
        (effect.label(who), effect.modifiers[figure])
        for effect in who.effects
        for figure in figures
        if figure in effect.modifiers and (effect.weapon is None or (weapon and effect.weapon == weapon.name))
    ]


def ability(who: Combatant, name: str) -> list[Modifier]:
    return [(name, getattr(who.sheet.abilities, name) or 0), *from_effects(who, name)]


def given_move(sheet: Sheet) -> int | None:
    """Initiative is move (Z4), so it stands in where there is no Speed."""
    return sheet.initiative if sheet.move is None and sheet.abilities.speed is None else sheet.move


def base_move(who: Combatant) -> list[Modifier]:
    given = given_move(who.sheet)
    return [("base_move", total_of(ability(who, "speed")) // 2 if given is None else given + who.sheet.load)]


def _unhurt_move(who: Combatant) -> list[Modifier]:
    return [*base_move(who), ("load", -who.sheet.load), *from_effects(who, "move")]


def _halved(modifiers: list[Modifier], applies: bool) -> list[Modifier]:
    """Z23."""
    whole = total_of(modifiers)
    return [*modifiers, ("halved_move", whole // 2 - whole)] if applies and whole > 0 else modifiers


def _given_or_move(who: Combatant, name: str, given: int | None) -> list[Modifier]:
    return _unhurt_move(who) if given is None else [(name, given), *from_effects(who, "move")]


def move(who: Combatant) -> list[Modifier]:
    return _halved(_unhurt_move(who), who.hp <= 0)


def dodge(who: Combatant) -> list[Modifier]:
    return _halved(_given_or_move(who, "evasion", who.sheet.evasion), who.hp <= 0)


def initiative(who: Combatant) -> int:
    slowed = who.hp <= 0 if who.slot is None else who.slowed
    own = _halved(_given_or_move(who, "initiative", who.sheet.initiative), slowed)
    return total_of(own) + who.tactical + total_of(from_effects(who, "initiative"))


def armour(who: Combatant) -> list[Modifier]:
    return [("armour_value", who.sheet.armour), *from_effects(who, "armour")]


def accuracy(who: Combatant, weapon: Weapon) -> list[Modifier] | None:
    """Before Z16. None where the sheet gives nothing to work it out from."""
    given = who.sheet.accuracy if weapon.accuracy is None else weapon.accuracy
    name = "dex" if weapon.kind in _AIMED_WITH_DEXTERITY else "str"
    if given is not None:
        own = [("accuracy", given), *from_effects(who, name)]
    elif getattr(who.sheet.abilities, name) is not None:
        own = [*ability(who, name), ("skill_modifier", weapon.modifier)]
    else:
        return None
    return own + from_effects(who, "accuracy", "action", weapon=weapon)


def damage(who: Combatant, weapon: Weapon) -> str | None:
    return weapon.damage or who.sheet.damage


def critical(who: Combatant, weapon: Weapon) -> int | None:
    return who.sheet.critical if weapon.critical is None else weapon.critical
