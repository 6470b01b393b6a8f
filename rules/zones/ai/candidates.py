"""Everything worth offering to a combatant. The rules' own checks then say which of it is legal."""

from collections.abc import Iterator

from rules.engine import actions
from rules.engine.actions import AnyAction, Attack, Cast
from rules.zones.actions import casting, equipping
from rules.zones.combat import field
from rules.zones.combat.conditions import POSTURES
from rules.zones.sheet.vocabulary import ABILITIES
from rules.zones.spells import spells_of, use_of
from rules.zones.state import Combatant, Fight


def candidates(fight: Fight, who: Combatant, *, uses: bool = True) -> Iterator[AnyAction]:
    """The plainest form of each comes first, and nearer targets before farther."""
    seen = sorted(fight.sight.roster(), key=lambda other: field.zones_apart(fight, who, other))
    enemies = [other for other in seen if other.side != who.side and not other.fallen]
    allies = [other for other in seen if other.side == who.side and "dead" not in other.conditions]
    places = _places(fight, who)
    yield from _attacks(who, enemies, places[:2])
    if uses:
        yield from _spells(fight, who, enemies, sorted(allies, key=lambda other: other.hp / other.max_hp))
    yield actions.Posture(who.id, "standing")
    yield from (actions.Move(who.id, place) for place in places)
    yield actions.Defend(who.id)
    yield from (actions.Posture(who.id, posture) for posture in POSTURES)
    for weapon in who.sheet.weapons:
        yield actions.Equip(who.id, weapon.name)
        yield actions.Equip(who.id, weapon.name, off_hand=True)
    yield from (actions.Equip(who.id, weapon.name, "drop") for weapon in equipping.in_hands(who))
    yield from (actions.Check(who.id, ability) for ability in ABILITIES.keys)
    yield actions.Done(who.id)


def _places(fight: Fight, who: Combatant) -> list[str]:
    """The zone ahead, the one behind, then the rest. Flight comes last."""
    others = [zone for zone in field.zones(fight)[:: -field.FORWARD[who.side]] if zone != who.at]
    return [*sorted(others, key=lambda zone: abs(field.steps(who.at, zone))), field.OFF_FIELD]


def _attacks(who: Combatant, enemies: list[Combatant], places: list[str]) -> Iterator[AnyAction]:
    usual = equipping.weapon_for(who)
    for weapon in (None, *(weapon.name for weapon in who.sheet.weapons if weapon is not usual)):
        yield from (Attack(who.id, [enemy.id], weapon) for enemy in enemies)
        yield from (Attack(who.id, [enemy.id], weapon, mode="all_out") for enemy in enemies)
    yield from (Attack(who.id, [enemy.id], mode="move", to=place) for place in places for enemy in enemies)


def _spells(fight: Fight, who: Combatant, enemies: list[Combatant], allies: list[Combatant]) -> Iterator[AnyAction]:
    if who.chant:
        yield Cast(who.id, who.chant.spell, casting.chant_targets(fight, who.chant))
    for spell in spells_of(fight, who):
        # With nobody to cast it on, it is still a name to complete.
        aims = [[target.id] for target in (enemies if use_of(spell).harmful else allies)] or [[]]
        yield from (Cast(who.id, spell.name, aim) for aim in aims)
