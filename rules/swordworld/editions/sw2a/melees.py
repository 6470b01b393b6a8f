"""H7-H9, H15, H16: how melees form, grow, merge and end, and who can get into one."""

from itertools import combinations
from math import dist

from rules.common.events import Event, Mistake, Public, Refusal
from rules.engine.actions import JoinMelee
from rules.engine.combatants.hiding import reveal
from rules.engine.details import Point
from rules.swordworld.combat import turn
from rules.swordworld.editions.sw2a.blocking import room
from rules.swordworld.field import movement
from rules.swordworld.field.geometry import toward, within
from rules.swordworld.field.places import distance, in_touch, melee_of
from rules.swordworld.model.battlefield import SLACK, OutOfReach, Route, rounded_up
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant, Melee
from rules.swordworld.model.units import heads_of, members, step_aside, stop_leaving


class MeleeFormed(Event):
    members: list[Combatant]
    radius: Public[int]


class MeleeJoined(Event):
    bodily = True
    who: Combatant


class MeleesMerged(Event):
    pass


class MeleeResized(Event):
    radius: Public[int]


class MeleeEnded(Event):
    pass


def radius_for(heads: int) -> int:
    """H7: 3 m up to five heads, and 1 m more for each further five."""
    return 3 + max(0, heads - 1) // 5


def engage(fight: Fight, comer: Combatant, met: Combatant) -> None:
    """Puts both into one melee. A new one centres on `met`: the target, or the blocker (H8)."""
    own = melee_of(fight, comer)
    if own and met.id in own.members:
        return
    theirs = melee_of(fight, met)
    if own and theirs:
        _merge(fight, theirs, own)
    melee = theirs or own
    newcomers = ([] if own else heads_of(fight, comer)) + ([] if theirs else heads_of(fight, met))
    if melee is None and len({who.side for who in newcomers}) < 2:
        return
    # Nobody stays hidden in a melee, whose size and strays would count them.
    for who in newcomers:
        reveal(fight, who)
    if melee is None:
        melee = Melee(_in_order(fight, [who.id for who in newcomers]), met.at, radius_for(len(newcomers)))
        fight.state.melees.append(melee)
        fight.tell(MeleeFormed(members(fight, melee), melee.radius))
    elif newcomers:
        melee.members = _in_order(fight, [*melee.members, *(who.id for who in newcomers)])
        fight.tell(MeleeJoined(newcomers[0]))
    _grow(fight)


def _in_order(fight: Fight, ids: list[int]) -> list[int]:
    return sorted(set(ids), key=lambda who: fight.get(who).number)


def _grow(fight: Fight) -> None:
    """H16: melees grow and merge at once."""
    melees = fight.state.melees
    for melee in melees:
        if (radius := radius_for(len(melee.members))) > melee.radius:
            melee.radius = radius
            fight.tell(MeleeResized(radius))
    for one, other in combinations(melees, 2):
        if not fight.field.at_least(dist(one.centre, other.centre), one.radius + other.radius):
            _merge(fight, one, other)
            _grow(fight)
            return


def _merge(fight: Fight, kept: Melee, other: Melee) -> None:
    kept.members = _in_order(fight, kept.members + other.members)
    kept.centre = (kept.centre[0] + other.centre[0]) / 2, (kept.centre[1] + other.centre[1]) / 2
    kept.radius = max(kept.radius, other.radius)
    fight.state.melees.remove(other)
    fight.tell(MeleesMerged())


def shrink(fight: Fight) -> None:
    """H16: only at the start of a round."""
    for melee in fight.state.melees:
        if (radius := radius_for(len(melee.members))) < melee.radius:
            melee.radius = radius
            fight.tell(MeleeResized(radius))


def disengage(fight: Fight, leavers: list[Combatant]) -> None:
    """A melee ends at once when one side has nobody left in it (H8)."""
    for who in leavers:
        if melee := melee_of(fight, who):
            melee.members.remove(who.id)
            stop_leaving(who)
    for melee in fight.state.melees[:]:
        left = members(fight, melee)
        if len({who.side for who in left}) < 2:
            fight.state.melees.remove(melee)
            fight.tell(MeleeEnded())
            for who in left:
                stop_leaving(who)
                step_aside(fight, who)


class OutsideMelee(Refusal):
    rule = "H9"
    who: Combatant


def check_join(fight: Fight, who: Combatant, action: JoinMelee) -> Combatant:
    """H9. Returns one of those whom it would join."""
    if melee_of(fight, who):
        raise Mistake("engaged-already", who=who)
    named = [melee for target in action.target if (melee := melee_of(fight, fight.get(target)))]
    choices = named if action.target else fight.state.melees
    if not choices:
        raise Mistake("no-melee-there")
    turn.require_minor(fight, who)
    nearest = min(choices, key=lambda melee: dist(melee.centre, who.at) - melee.radius)
    if not fight.field.at_most(dist(who.at, nearest.centre), nearest.radius):
        fight.refuse(OutsideMelee(who))
    return members(fight, nearest)[0]


def join(fight: Fight, who: Combatant, action: JoinMelee, member: Combatant) -> None:
    turn.begin(fight, who).left = None
    engage(fight, who, member)


class SafeBystander(Refusal):
    rule = "H9"
    about_reach = True
    target: Combatant


def is_safe_bystander(fight: Fight, attacker: Combatant, target: Combatant) -> bool:
    """H9: one who stands at the centre, or whose allies fill what the enemy can hold, cannot be pulled in."""
    melee = None if melee_of(fight, target) else melee_of(fight, attacker)
    if not melee or target.down or target.side == attacker.side:
        return False
    if not within(target.at, melee.centre, melee.radius):
        return False
    return within(target.at, melee.centre, 0) or room(fight, attacker) <= 0


def approach(fight: Fight, who: Combatant, target: Combatant, reach: int) -> Route | None:
    """H8: a melee attack walks up to its target, and makes a melee with no declaration."""
    if in_touch(fight, who, target, reach):
        if fight.field.is_safe_bystander(fight, who, target):
            fight.refuse(SafeBystander(target))
        return None
    end = movement.stop_near(fight, who, target, reach)
    start = fight.field.route_start(fight, who, end)
    if turn.has_moved(fight, who) or dist(start, end) > movement.most_metres(fight, who)["normal"] + SLACK:
        fight.refuse(OutOfReach(who, target, rounded_up(distance(fight, who, target))))
        return Route(start, end, "normal")
    return movement.plan_route(fight, who, end, fastest="normal")


def route_start(fight: Fight, who: Combatant, end: Point) -> Point:
    """H15: from the point of its melee's rim that is nearest the destination."""
    left = movement.melee_left(fight, who)
    if left is None:
        return who.at
    return toward(left.centre, end if dist(left.centre, end) > SLACK else who.at, left.radius)
