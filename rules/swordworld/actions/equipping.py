"""Changing and reloading weapons (B16, B30)."""

from rules.common.events import Event, Mistake, Refusal
from rules.common.names import pick
from rules.engine.actions import Equip
from rules.swordworld.combat import turn
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import OtherAction
from rules.swordworld.sheet.schema import Weapon
from rules.swordworld.stats.weapon_figures import in_hand, weapons_of


class CannotStow(Refusal):
    rule = "B30"
    who: Combatant
    weapon: str


class WeaponDropped(Refusal):
    rule = "B30"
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


def _is_slow_to_stow(fight: Fight, who: Combatant) -> bool:
    held = in_hand(who)
    return held is not None and not fight.edition.stows_quickly(held)


def _takes_main_action(fight: Fight, who: Combatant, weapon: Weapon, old: str | None) -> bool:
    return weapon.name in who.dropped or (old == "stow" and _is_slow_to_stow(fight, who))


def require_change(fight: Fight, who: Combatant, old: str | None = None) -> None:
    """Refuses a change of weapon, unless the one in hand can be got out of the way."""
    fight.edition.check_equip(fight, who)
    if old is None and _is_slow_to_stow(fight, who):
        fight.refuse(CannotStow(who, who.in_hand or ""))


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
        raise fight.foreign_option("off_hand")
    weapon = pick(action.weapon, weapons_of(who))
    if weapon.name == who.in_hand:
        if not who.shots_fired.get(weapon.name):
            raise Mistake("in-hand-already", who=who, weapon=weapon.name)
        turn.require_main(fight, who)
        return weapon
    (turn.require_main if _takes_main_action(fight, who, weapon, action.old) else turn.require_minor)(fight, who)
    require_change(fight, who, action.old)
    return weapon


def equip(fight: Fight, who: Combatant, action: Equip, weapon: Weapon) -> None:
    turn.begin(fight, who)
    if weapon.name == who.in_hand:
        turn.declare(fight, who, [OtherAction(who.id, "reload", weapon.name)])
        return
    slow = _takes_main_action(fight, who, weapon, action.old)
    take_up(fight, who, weapon.name, action.old)
    if slow:
        turn.declare(fight, who, [])


def reload(fight: Fight, who: Combatant, action: OtherAction) -> None:
    who.shots_fired.pop(action.text, None)
    fight.tell(Reloaded(who, action.text))
