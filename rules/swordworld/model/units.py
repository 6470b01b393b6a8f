"""Who goes together: a monster's parts, a rider and its mount, and the members of a melee."""

from rules.engine.combatants.roster import body_of
from rules.engine.details import Point
from rules.swordworld.model.abilities import has_own_use
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant, Melee


def melee_of(fight: Fight, who: Combatant) -> Melee | None:
    return fight.field.melee_of(fight, who)


def members(fight: Fight, melee: Melee) -> list[Combatant]:
    return [fight.by_id[who] for who in melee.members]


def mount_of(fight: Fight, who: Combatant) -> list[Combatant]:
    if "mounted" not in who.conditions:
        return []
    return [part for part in fight.everyone if part.master == who.id and part.sheet.kind == "mount"]


def rider_of(fight: Fight, who: Combatant) -> Combatant | None:
    rider = fight.by_id.get(who.master or 0) if who.sheet.kind == "mount" else None
    return rider if rider and "mounted" in rider.conditions else None


def is_flying(fight: Fight, who: Combatant) -> bool:
    """By itself, or on a flying mount."""
    if not who.conditions:
        return False
    return any("flying" in one.conditions for one in (who, *mount_of(fight, who)))


def unit_of(fight: Fight, who: Combatant) -> list[Combatant]:
    """All who share its spot: a monster's parts, or a rider and mount."""
    lead = who if who.master is None else rider_of(fight, who) or who
    return body_of(fight, lead) + mount_of(fight, lead) if lead.conditions else body_of(fight, lead)


def put(fight: Fight, who: Combatant, spot: Point) -> None:
    for part in unit_of(fight, who):
        part.at = spot


def heads_of(fight: Fight, who: Combatant) -> list[Combatant]:
    return [part for part in unit_of(fight, who) if not part.down or part.in_turn]


def has_prepared_to_leave(fight: Fight, who: Combatant) -> bool:
    """Whether it spent an earlier round's turn on getting out of its melee."""
    return who.leaving is not None and who.leaving < fight.state.round


def stop_leaving(who: Combatant) -> None:
    if who.leaving is not None:
        who.leaving = None
        who.effects = [effect for effect in who.effects if effect.until != "left"]


def has_nothing_to_do(fight: Fight, who: Combatant) -> bool:
    """A ridden mount acts on its rider's order (B51), and a harmless part leaves the turn to the others."""
    if who.sheet.parts and _is_idle(fight, who):
        return any(not (_is_idle(fight, part) or part.down) for part in body_of(fight, who))
    return rider_of(fight, who) is not None


def _is_idle(fight: Fight, part: Combatant) -> bool:
    return part.sheet.parts[0].harmless and not has_own_use(fight, part)


def step_aside(fight: Fight, who: Combatant) -> None:
    """To the nearest free spot, if another has its own."""
    put(fight, who, fight.field.free_spot(fight, who.at, unit_of(fight, who)))
