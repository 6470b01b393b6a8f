"""What is in each hand: drawing, dropping and picking up (Z13)."""

from rules.common.events import Event, Mistake, Refusal
from rules.common.names import find_named, pick
from rules.engine.actions import Equip
from rules.zones.combat import turn
from rules.zones.sheet.schema import Weapon
from rules.zones.state import Combatant, Fight


class WeaponOnGround(Refusal):
    rule = "Z13"
    who: Combatant
    weapon: str


class Readied(Event):
    who: Combatant
    weapon: str
    off_hand: bool
    picked_up: bool


class LetGo(Event):
    who: Combatant
    weapon: str
    dropped: bool


def held(who: Combatant, *, off_hand: bool = False) -> Weapon | None:
    return find_named(who.sheet.weapons, who.off_hand if off_hand else who.main_hand)


def in_hands(who: Combatant) -> list[Weapon]:
    return [weapon for weapon in (held(who), held(who, off_hand=True)) if weapon]


def weapon_for(who: Combatant, name: str | None = None) -> Weapon:
    """The one that a command names, or else the one in hand."""
    return pick(name, who.sheet.weapons) if name else named(who, who.main_hand or who.off_hand)


def named(who: Combatant, name: str | None) -> Weapon:
    """By its exact name. Any other is an empty hand, which has no name."""
    sheet = who.sheet
    found = find_named(sheet.weapons, name)
    return found or Weapon("", "unarmed" if sheet.weapons or sheet.abilities.str is not None else "natural")


def equip_starting_weapons(who: Combatant) -> None:
    """As its sheet has them."""
    who.main_hand = next((weapon.name for weapon in who.sheet.weapons if not weapon.off_hand), None)
    who.off_hand = next((weapon.name for weapon in who.sheet.weapons if weapon.off_hand), None)
    who.dropped = []


def ready(fight: Fight, who: Combatant, weapon: Weapon, *, off_hand: bool = False) -> None:
    """Whatever that hand held is put away."""
    name, picked_up = weapon.name, weapon.name in who.dropped
    _empty_hand(who, name)
    if picked_up:
        who.dropped.remove(name)
    if off_hand:
        who.off_hand = name
    else:
        who.main_hand = name
    fight.tell(Readied(who, name, off_hand, picked_up))


def _empty_hand(who: Combatant, name: str) -> None:
    who.main_hand, who.off_hand = (None if one == name else one for one in (who.main_hand, who.off_hand))


def _lets_go(who: Combatant, weapon: Weapon, action: Equip) -> bool:
    """Naming a weapon that is held already, with `old`, says what becomes of that weapon."""
    return action.old is not None and weapon in in_hands(who)


def check_equip(fight: Fight, who: Combatant, action: Equip) -> Weapon:
    weapon = pick(action.weapon, who.sheet.weapons)
    if weapon is held(who, off_hand=action.off_hand) and not action.old:
        raise Mistake("in-hand-already", who=who, weapon=weapon.name)
    turn.require_turn_once_begun(fight, who)
    return weapon


def equip(fight: Fight, who: Combatant, action: Equip, weapon: Weapon) -> None:
    old = weapon if _lets_go(who, weapon, action) else held(who, off_hand=action.off_hand)
    if old:
        _empty_hand(who, old.name)
        if action.old == "drop":
            who.dropped.append(old.name)
        fight.tell(LetGo(who, old.name, action.old == "drop"))
    if old is not weapon:
        if weapon.name in who.dropped:
            turn.spend(fight, who)
        ready(fight, who, weapon, off_hand=action.off_hand)
