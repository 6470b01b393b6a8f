"""Whom an area reaches (B39)."""

from rules.abilities.targets import Targets
from rules.engine.details import Point
from rules.swordworld.combat.damage import is_there, vulnerable
from rules.swordworld.field.places import position
from rules.swordworld.model.drawing import draw
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import Casting
from rules.swordworld.model.surroundings import not_spared
from rules.swordworld.model.units import melee_of, unit_of

# Of a line, in metres, and its length where no range is stated.
HALF_WIDTH = 1
LONG_WAY = 100


def default_cap(fight: Fight, radius: int) -> int:
    """It grows as a melee does: by as many again for each metre past 3."""
    return fight.number("area_targets") * max(1, radius - 2)


def within_cap(fight: Fight, reach: Targets, reached: list[Combatant]) -> list[Combatant]:
    """B39. The 2008 rules cap only those in melees; a cap on the sheet is for everyone."""
    if reach.most:
        return draw(fight, reached, reach.most)
    if reach.most == 0 or fight.setting("area_cap") == "off":
        return reached
    cap = default_cap(fight, reach.radius)
    drawn = {one.id for one in draw(fight, [one for one in reached if melee_of(fight, one)], cap)}
    return [one for one in reached if one.id in drawn or not melee_of(fight, one)]


def aim_of(fight: Fight, casting: Casting) -> Point:
    """An area's centre, or what a line points at."""
    return casting.centre or position(fight, fight.get(casting.targets[0]))


def in_circle(fight: Fight, who: Combatant, casting: Casting) -> list[Combatant]:
    reach, aim, exempt = casting.reach, aim_of(fight, casting), list(casting.spare)
    if reach.shape == "self" and casting.use.harmful:
        exempt += [part.id for part in unit_of(fight, who)]
    pool = vulnerable(fight) if casting.use.harmful else [*filter(is_there, fight.everyone)]
    inside = [one for one in pool if one.id not in exempt and fight.field.in_area(fight, one, aim, reach.radius)]
    return not_spared(fight, who, reach, inside)
