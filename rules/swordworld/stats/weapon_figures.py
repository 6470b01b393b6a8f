"""Weapons and their figures (B5, B11, B12, B16)."""

from collections.abc import Iterable
from typing import cast

from rules.abilities.model import Ability, GrantedWeapon, Load
from rules.common.events import Modifier
from rules.common.names import find_named, pick, split_list
from rules.swordworld.data.spells import built_in
from rules.swordworld.model.abilities import abilities_of, look_up
from rules.swordworld.model.battlefield import REACH
from rules.swordworld.model.edition import Edition
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.sheet import derived
from rules.swordworld.sheet.schema import Category, Weapon
from rules.swordworld.sheet.vocabulary import ARMED, RANGED
from rules.swordworld.stats import figures, passives
from rules.swordworld.stats.passives import Situation


def weapons_of(who: Combatant) -> list[Weapon]:
    """Its sheet's, then those that its abilities and effects grant."""
    if not (found := passives.sources(who, ("weapon",))):
        return who.sheet.weapons
    granted = {
        str(source.label): (trait.weapon, source) for source in found for trait in source.passive.traits if trait.weapon
    }
    return who.sheet.weapons + [_weapon(name, one, source.element) for name, (one, source) in granted.items() if one]


def _weapon(name: str, granted: GrantedWeapon, element: str | None) -> Weapon:
    category = cast("Category", granted.category)
    weapon = Weapon(name, category, 2 if category in ("bow", "crossbow") else 1, power=granted.power, element=element)
    weapon.critical, weapon.accuracy_bonus, weapon.damage_bonus = granted.critical, granted.accuracy, granted.damage
    return weapon


def in_hand(who: Combatant) -> Weapon | None:
    if who.in_hand is None:
        return None
    return find_named(who.sheet.weapons, who.in_hand) or find_named(weapons_of(who), who.in_hand)


def classes_for(edition: Edition[Fight], weapon: Weapon, *, ranged: bool) -> tuple[str, ...]:
    if weapon.class_:
        return (weapon.class_,)
    if ranged or weapon.category == "gun":
        return edition.shooting_classes(weapon)
    return ("grappler", *ARMED) if weapon.category == "grapple" else ARMED


def wielding(who: Combatant) -> Situation:
    """An attack on nobody in particular, with the weapon in hand."""
    return Situation(in_hand(who), holds_ranged_weapon(who))


def accuracy(edition: Edition[Fight], who: Combatant, attack: Situation) -> list[Modifier]:
    weapon, ranged = attack.weapon, bool(attack.ranged)
    listed = weapon.accuracy if weapon and weapon.accuracy is not None else who.part_sheet.accuracy
    if weapon and listed is None:
        base = derived.by_class(who.sheet, classes_for(edition, weapon, ranged=ranged), "dex")
    else:
        base = [("accuracy", listed or 0)]
    keys, ability = ("accuracy", "active_checks", "action", "checks"), "dex" if base else None
    if weapon and weapon.accuracy_bonus and weapon.accuracy is None:
        base.append(("weapon", weapon.accuracy_bonus))
    base += figures.adjustments(who, keys, ability, given=listed is not None, situation=attack)
    return base + figures.shards(who, "accuracy", 1)


def critical(edition: Edition[Fight], who: Combatant, weapon: Weapon, *, ranged: bool) -> int:
    """B11: a Fencer's is 1 lower. A weapon that is listed with its totals has that already."""
    best = derived.best_class(who.sheet, classes_for(edition, weapon, ranged=ranged))
    return weapon.critical - 1 if best and best[0] == "fencer" and weapon.accuracy is None else weapon.critical


def extra_damage(edition: Edition[Fight], who: Combatant, attack: Situation) -> list[Modifier]:
    """With every increase that belongs to the bearer or the weapon."""
    sheet, ability, keys = who.sheet, None, ("damage",)
    weapon, ranged = attack.weapon, bool(attack.ranged)
    base: list[Modifier] = []
    if weapon is None:
        ability = "str"
    elif weapon.extra_damage is not None:
        base = [("extra_damage", weapon.extra_damage)]
        ability = {"gun": "int", "crossbow": None}.get(weapon.category, "str")
    elif weapon.category == "gun":
        base = figures.magic_power(who, edition.convert_class("magitech", shot=True))
    elif weapon.category == "crossbow":
        base = edition.crossbow_damage(sheet, weapon)
    elif base := derived.by_class(sheet, classes_for(edition, weapon, ranged=ranged), "str"):
        ability = "str"
    given = weapon is None or weapon.extra_damage is not None
    if weapon and weapon.damage_bonus and not given:
        base.append(("weapon", weapon.damage_bonus))
    changes = figures.adjustments(who, keys, ability, given=given, situation=attack)
    if weapon and weapon.category == "gun":
        changes += [
            ("magic_damage", sheet.magic_damage),
            *figures.adjustments(who, ("magic_damage",), situation=attack),
        ]
    return base + changes + figures.shards(who, "damage", edition.shard_damage)


def elements(who: Combatant, attack: Situation) -> list[str]:
    """Of the weapon, of the effects that are bound to it, and of whatever else makes the attack elemental."""
    found = [attack.weapon.element] if attack.weapon and attack.weapon.element else []
    if who.effects:
        found += [source.element for source in passives.on_weapon(who, attack) if source.element]
    if given := passives.sources(who, ("elemental",), attack):
        found += [trait.subject for trait in passives.traits_in(given, "elemental") if trait.subject]
    return found


def holds_ranged_weapon(who: Combatant) -> bool:
    weapon = in_hand(who)
    return weapon is not None and weapon.category in RANGED


def bullets_among(abilities: Iterable[Ability | None]) -> list[tuple[Ability, Load]]:
    return [(one, load) for one in abilities if one and one.use and (load := one.use.find(Load))]


def first_bullet(fight: Fight, who: Combatant) -> tuple[Ability, Load]:
    """What a gun is loaded with when its bearer has chosen nothing (B16)."""
    own = bullets_among(abilities_of(fight, who))
    return (own or bullets_among([look_up(fight, "Solid Bullet"), built_in("Solid Bullet")]))[0]


def is_empty(who: Combatant, weapon: Weapon, shots: int = 1) -> bool:
    return weapon.magazine is not None and who.shots_fired.get(weapon.name, 0) + shots > weapon.magazine


def named(who: Combatant, names: str) -> list[Weapon]:
    """A list of its weapons, or one whose own name has a comma in it."""
    whole = [weapon for weapon in weapons_of(who) if weapon.name == names]
    return whole or [pick(name, weapons_of(who)) for name in split_list(names) or [names]]


def reach_of(weapon: Weapon | None) -> int:
    return max(REACH, weapon.reach) if weapon else REACH
