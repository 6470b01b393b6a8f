"""Simple ways to get something done, as ordinary actions that the rules then judge."""

from collections.abc import Iterable, Iterator
from math import dist

from rules.actions import AnyAction, Attack, Move, Posture
from rules.sw2a import movement
from rules.sw2a.field import REACH, distance, melee_of, members
from rules.sw2a.geometry import toward
from rules.sw2a.state import Combatant, Fight, Pace
from rules.view import Point


def first_legal(fight: Fight, actions: Iterable[AnyAction]) -> AnyAction | None:
    return next((action for action in actions if fight.objection(action) is None), None)


def head_for(fight: Fight, who: Combatant, goal: Point, pace: Pace = "normal") -> Iterator[AnyAction]:
    """As far that way as the pace allows."""
    start = movement.start_for(fight, who, goal)
    # A little short, since the place is rounded on its way into text.
    metres = min(dist(start, goal), movement.most_metres(fight, who, pace) - 0.002)
    if metres > 0.01:
        x, y = toward(start, goal, metres)
        yield Move(who.id, f"{x:.3f},{y:.3f}")


def clear_the_way(fight: Fight, who: Combatant) -> Iterator[AnyAction]:
    """H44: at whoever holds it."""
    melee = melee_of(fight, who)
    for other in members(fight, melee) if melee else ():
        if other.side != who.side and not other.fallen:
            yield Attack(who.id, [other.id])


def pursue(fight: Fight, who: Combatant, targets: list[Combatant]) -> Iterator[AnyAction]:
    """Best first: strike the nearest, strike whoever is in the way, or close in."""
    if targets and "prone" in who.conditions:
        yield Posture(who.id, "standing")
    targets = sorted(targets, key=lambda target: distance(fight, who, target))
    yield from (Attack(who.id, [target.id]) for target in targets)
    if targets:
        yield from clear_the_way(fight, who)
        yield from head_for(fight, who, movement.stop_near(fight, who, targets[0], REACH))
