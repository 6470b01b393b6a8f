"""Who is around someone, for a use that needs no aim, an aura or a burst."""

from collections.abc import Iterable

from rules.abilities.targets import Targets
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.units import melee_of, unit_of


def not_spared(fight: Fight, who: Combatant, reach: Targets, reached: list[Combatant]) -> list[Combatant]:
    """Without those whom the ability itself leaves out."""
    match reach.spares:
        case "self":
            own = {part.id for part in unit_of(fight, who)}
            return [one for one in reached if one.id not in own]
        case "friends":
            return [one for one in reached if one.side != who.side]
        case "enemies":
            return [one for one in reached if one.side == who.side]
    return reached


def around(
    fight: Fight, who: Combatant, reach: Targets, pool: Iterable[Combatant], *, harmful: bool
) -> list[Combatant]:
    """Those of the pool who are in its group or radius. It is left out of what is for its allies, and of what harms."""
    field, found = fight.field, list(pool)
    if reach.group == "allies":
        found = [one for one in found if one.side == who.side and one.body != who.body]
    elif harmful:
        own = {part.id for part in unit_of(fight, who)}
        found = [one for one in found if one.id not in own]
    if reach.group == "own_melee":
        melee = melee_of(fight, who)
        found = [one for one in found if one.body == who.body or (melee and one.id in melee.members)]
    elif not reach.group:
        found = [one for one in found if field.in_area(fight, one, field.position(fight, who), reach.radius)]
    elif metres := reach.radius or reach.range:
        found = [one for one in found if field.at_most(field.distance(fight, who, one), metres)]
    return not_spared(fight, who, reach, found)
