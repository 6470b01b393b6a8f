"""Weapons: their figures, and changing and reloading them (B5, B11, B12, B16, H21, H22, H30-H32)."""

from rules.actions import Equip
from rules.events import Event, Mistake, Modifier, Refusal, Word
from rules.names import pick, split_list
from rules.sw2a import figures, presets, turn
from rules.sw2a.sheet import Skill, Weapon
from rules.sw2a.state import Combatant, Deed, Fight
from rules.sw2a.vocabulary import EDGED, RANGED

_CROSSBOW_DAMAGE = {"B": 3, "A": 4, "S": 5, "SS": 6}
_ARMED = ("fighter", "light_fighter", "battle_dancer")


class EquipAfterMove(Refusal):
    rule = "H22"
    who: Combatant


class CannotStow(Refusal):
    rule = "H21"
    who: Combatant
    weapon: str


class WeaponDropped(Refusal):
    rule = "H21"
    who: Combatant
    weapon: str


class Equipped(Event):
    who: Combatant
    weapon: str
    dropped: str | None


class Reloaded(Event):
    opens = True
    who: Combatant
    weapon: str


def in_hand(who: Combatant) -> Weapon | None:
    return next((weapon for weapon in who.sheet.weapons if weapon.name == who.in_hand), None)


def is_edged(weapon: Weapon) -> bool:
    return weapon.category in EDGED if weapon.edged is None else weapon.edged


def classes_for(weapon: Weapon, *, ranged: bool) -> tuple[str, ...]:
    """H30: fighters shoot and throw too."""
    if weapon.class_:
        return (weapon.class_,)
    if weapon.category == "gun":
        return ("gunner", "shooter")
    if ranged:
        return ("shooter", *_ARMED)
    return ("grappler", *_ARMED) if weapon.category == "grapple" else _ARMED


def accuracy(who: Combatant, weapon: Weapon | None, target: Combatant | None, *, ranged: bool) -> list[Modifier]:
    listed = weapon.accuracy if weapon and weapon.accuracy is not None else who.own.accuracy
    if weapon and listed is None:
        base = figures.trained(who.sheet, classes_for(weapon, ranged=ranged), "dex")
    else:
        base = [("accuracy", listed or 0)]
    keys, ability = ("accuracy", "action", "checks"), "dex" if base else None
    if weapon and weapon.accuracy_bonus and weapon.accuracy is None:
        base.append(("weapon", weapon.accuracy_bonus))
    base += figures.adjustments(who, keys, ability, given=listed is not None, weapon=weapon, target=target)
    if not ranged and "flying" in who.conditions:
        base.append(("flying", 1))
    return base + figures.shards(who, "accuracy", 1) + figures.hindrance(who)


def extra_damage(who: Combatant, weapon: Weapon | None, target: Combatant | None, *, ranged: bool) -> list[Modifier]:
    """With every increase that belongs to the bearer or the weapon."""
    sheet, ability, keys = who.sheet, None, ("damage",)
    base: list[Modifier] = []
    if weapon is None:
        ability = "str"
    elif weapon.extra_damage is not None:
        base = [("extra_damage", weapon.extra_damage)]
        ability = {"gun": "int", "crossbow": None}.get(weapon.category, "str")
    elif weapon.category == "gun":
        base = figures.magic_power(who, "gunner")
    elif weapon.category == "crossbow":
        best = figures.best_class(sheet, classes_for(weapon, ranged=True))
        base = [*([best] if best else []), ("rank", _CROSSBOW_DAMAGE[weapon.rank or "B"])]
    elif base := figures.trained(sheet, classes_for(weapon, ranged=ranged), "str"):
        ability = "str"
    given = weapon is None or weapon.extra_damage is not None
    if weapon and weapon.damage_bonus and not given:
        base.append(("weapon", weapon.damage_bonus))
    changes = figures.adjustments(who, keys, ability, given=given, weapon=weapon, target=target)
    if weapon and weapon.category == "gun":
        changes += [("magic_damage", sheet.magic_damage), *figures.adjustments(who, ("magic_damage",))]
    return base + changes + figures.shards(who, "damage", 3)


def elements(who: Combatant, weapon: Weapon | None) -> list[str]:
    bound = (effect.element for effect in who.effects if effect.weapon == (weapon.name if weapon else ""))
    return [element for element in (weapon.element if weapon else None, *bound) if element]


def range_of(who: Combatant, weapon: Weapon) -> int | None:
    """H31. None where the sheet gives no range: the GM judges it."""
    if weapon.range is None or weapon.category in ("crossbow", "gun"):
        return weapon.range
    strength = figures.present_score(who, "str")
    return weapon.range + (strength if weapon.category == "bow" else -(-strength // 2))


def holds_ranged_weapon(who: Combatant) -> bool:
    weapon = in_hand(who)
    return weapon is not None and weapon.category in RANGED


def first_bullet(who: Combatant) -> Skill:
    return next((skill for skill in who.sheet.skills if skill.power is not None), presets.SOLID_BULLET)


def is_empty(who: Combatant, weapon: Weapon, shots: int = 1) -> bool:
    return weapon.magazine is not None and who.shots_fired.get(weapon.name, 0) + shots > weapon.magazine


def _stows_quickly(weapon: Weapon | None) -> bool:
    return weapon is None or weapon.category in ("sword", "grapple") or weapon.hands == 1 or weapon.versatile


def _takes_main_action(who: Combatant, weapon: Weapon, old: str | None) -> bool:
    return weapon.name in who.dropped or (old == "stow" and not _stows_quickly(in_hand(who)))


def require_change(fight: Fight, who: Combatant, old: str | None = None) -> None:
    """H21, H22: before the move, and only if the weapon in hand can be got out of the way."""
    now, held = turn.turn_of(fight, who), in_hand(who)
    if now.pace or now.owed or who.id in now.spent:
        fight.refuse(EquipAfterMove(who))
    if held and old is None and not _stows_quickly(held):
        fight.refuse(CannotStow(who, held.name))


def require_ready(fight: Fight, who: Combatant, weapon: Weapon) -> None:
    """An attack draws its own weapon where that is a minor action. Hands and feet are always ready."""
    if weapon.name != who.in_hand and weapon.category != "grapple":
        if weapon.name in who.dropped:
            fight.refuse(WeaponDropped(who, weapon.name))
        require_change(fight, who)


def take_up(fight: Fight, who: Combatant, name: str, old: str | None = None) -> None:
    dropped = who.in_hand if old == "drop" else None
    who.dropped = [other for other in (*who.dropped, dropped) if other and other != name]
    who.in_hand = name
    fight.tell(Equipped(who, name, dropped))


def check_equip(fight: Fight, who: Combatant, action: Equip) -> Weapon:
    """Naming the gun in hand reloads it."""
    if action.off_hand:
        raise Mistake("other-game-option", option="off_hand", game=Word(fight.game.name))
    weapon = pick(action.weapon, who.sheet.weapons)
    if weapon.name == who.in_hand:
        if not who.shots_fired.get(weapon.name):
            raise Mistake("in-hand-already", who=who, weapon=weapon.name)
        turn.require_main(fight, who)
        return weapon
    (turn.require_main if _takes_main_action(who, weapon, action.old) else turn.require_minor)(fight, who)
    require_change(fight, who, action.old)
    return weapon


def equip(fight: Fight, who: Combatant, action: Equip, weapon: Weapon) -> None:
    turn.begin(fight, who)
    if weapon.name == who.in_hand:
        turn.declare(fight, who, [Deed(who.id, "reload", weapon.name)])
        return
    slow = _takes_main_action(who, weapon, action.old)
    take_up(fight, who, weapon.name, action.old)
    if slow:
        turn.declare(fight, who, [])


def reload(fight: Fight, who: Combatant, deed: Deed) -> None:
    who.shots_fired.pop(deed.text, None)
    fight.tell(Reloaded(who, deed.text))


def named(who: Combatant, names: str) -> list[Weapon]:
    """A list of its weapons, or one whose own name has a comma in it."""
    whole = [weapon for weapon in who.sheet.weapons if weapon.name == names]
    return whole or [pick(name, who.sheet.weapons) for name in split_list(names) or [names]]


def weapons_for_effect(who: Combatant, names: str | None) -> list[str]:
    """H27: the named weapons, else the one in hand, else a monster's own attack."""
    if names and who.sheet.weapons:
        return list(dict.fromkeys(weapon.name for weapon in named(who, names)))
    return [who.in_hand or ""]
