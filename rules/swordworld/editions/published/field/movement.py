"""O15-O18, O23-O25: moving between areas, and getting out of a melee."""

from collections.abc import Iterator
from math import dist

from rules.common.events import Event, Mistake, Own, Refusal, Word
from rules.common.headings import read_heading
from rules.engine.actions import LeaveMelee, Move
from rules.engine.details import Point
from rules.swordworld.actions import withdrawal
from rules.swordworld.combat import turn
from rules.swordworld.editions.published.field import fleeing, placement
from rules.swordworld.editions.published.field.areas import (
    APART,
    FRONT,
    POINTS,
    REARS,
    between,
    head_count,
    holds_enemy,
    term_of,
)
from rules.swordworld.editions.published.sides import other_side
from rules.swordworld.field.movement import PACES, pace_named, require_free_to_move, require_pace, set_out
from rules.swordworld.model.battlefield import Route
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant, Pace
from rules.swordworld.model.steps import Walk
from rules.swordworld.model.units import has_prepared_to_leave, melee_of, members, put, stop_leaving
from rules.swordworld.sheet.vocabulary import DIRECTIONS
from rules.swordworld.stats import passives


class TooManyAreas(Refusal):
    rule = "O16"
    too_far = True
    who: Combatant
    pace: Word


class OtherArea(Refusal):
    rule = "O18"
    too_far = about_reach = True
    who: Combatant
    target: Combatant


class FrontHeld(Refusal):
    rule = "O17"
    who: Combatant


class RearStaysBack(Refusal):
    rule = "O15"
    setting = "rear_stays_back"
    who: Combatant


class OnlyToOwnRear(Refusal):
    rule = "O25"
    setting = "withdraw_to_rear"
    who: Combatant


class Entered(Event):
    bodily = leads = True
    who: Combatant
    area: Word
    pace: Own[Word]


def is_held(fight: Fight, who: Combatant) -> bool:
    """O23, O24: anyone able to act holds, and a side so many times its heads. O25: nobody holds Shadow Run."""
    melee = melee_of(fight, who)
    prepared = has_prepared_to_leave(fight, who)
    if not melee or prepared or passives.has(who, "shadow_run") or fight.setting("melee_holds") == "off":
        return False
    heads = {"party": 0, "foes": 0}
    for one in members(fight, melee):
        heads[one.side] += 0 if one.down else head_count(one)
    return heads[who.side] <= fight.number("holding_ratio") * heads[other_side(who.side)]


def _one_step(start: Point, goal: Point) -> Point:
    return FRONT if dist(start, goal) > APART else goal


def _slowest_pace(who: Combatant, end: Point) -> Pace:
    """O16: a limited move stays in its area, a normal one goes to the next, and a full one to any."""
    return PACES[len(between(who.at, end)) - 1]


def plan_route(fight: Fight, who: Combatant, end: Point, pace: Pace | None = None) -> Route:
    require_free_to_move(fight, who)
    needed = _slowest_pace(who, end)
    if pace and PACES.index(pace) < PACES.index(needed) and not fight.field.at_most(dist(who.at, end), 0):
        fight.refuse(TooManyAreas(who, Word(pace)))
    pace = pace or needed
    require_pace(fight, who, pace)
    if pace != "limited" and placement.started_first(fight, who) and who.at == REARS[who.side]:
        fight.refuse(RearStaysBack(who))
    return Route(who.at, end, pace)


def _plan_walk(fight: Fight, who: Combatant, end: Point, pace: Pace | None = None) -> Route:
    """O17: an enemy in the front bars the way past it. O25: the way out of a melee is towards one's own rear."""
    if FRONT in between(who.at, end) and end not in (FRONT, who.at) and holds_enemy(fight, FRONT, who):
        withdrawing = who.at == FRONT and end == REARS[who.side]
        if not (withdrawing or who.hidden):
            fight.refuse(FrontHeld(who))
    route = plan_route(fight, who, end, pace)
    if melee_of(fight, who) and end != who.at and end not in between(who.at, REARS[who.side]):
        fight.refuse(OnlyToOwnRear(who))
    return route


def approach(fight: Fight, who: Combatant, target: Combatant, reach: int) -> Route | None:
    """O18: a melee attack reaches anyone in the same area, and walks into the next one first."""
    if fight.field.in_touch(fight, who, target, reach):
        return None
    if _slowest_pace(who, target.at) == "full" or (turn.has_moved(fight, who) and not melee_of(fight, who)):
        fight.refuse(OtherArea(who, target))
        return Route(who.at, target.at, "normal")
    return _plan_walk(fight, who, target.at)


def _destination(fight: Fight, who: Combatant, to: str, pace: Pace | None) -> Point:
    if not (heading := read_heading(to, DIRECTIONS)):
        return fight.field.locate(fight, to)
    direction, metres = heading
    if metres:
        raise Mistake("no-metres")
    goal = REARS[who.side if direction == "back" else other_side(who.side)]
    return goal if pace == "full" else _one_step(who.at, goal)


def check_move(fight: Fight, who: Combatant, action: Move) -> Route | None:
    """Before round 1, it chooses where to start. Flight has no route."""
    if fleeing.AWAY.get(action.to):
        fleeing.check_flight(fight, who)
        return None
    pace = pace_named(action)
    end = _destination(fight, who, action.to, pace)
    if not fight.state.round:
        placement.check_start(fight, who, end)
        return Route(who.at, end, "limited")
    if end == who.at:
        raise Mistake("there-already", who=who)
    turn.require_turn(fight, who)
    return _plan_walk(fight, who, end, pace)


def move(fight: Fight, who: Combatant, action: Move | LeaveMelee, route: Route | None = None) -> None:
    if route is None:
        fleeing.flee(fight, who)
    elif fight.state.round:
        fight.do_next(set_out(fight, who, route))
    else:
        placement.choose_start(fight, who, route.end)


def walk(fight: Fight, step: Walk) -> None:
    who = fight.get(step.actor)
    now = turn.begin(fight, who)
    put(fight, who, step.end)
    now.metres = dist(step.start, step.end)
    fight.tell(Entered(who, term_of(step.end), Word(now.pace or "normal")))
    disengage(fight, [])


def disengage(fight: Fight, leavers: list[Combatant]) -> None:
    """A melee is whoever stands in its area, so only the preparing to leave one has to be ended."""
    for who in leavers:
        stop_leaving(who)
    for who in fight.everyone:
        if who.leaving is not None and not melee_of(fight, who):
            stop_leaving(who)


def check_leave(fight: Fight, who: Combatant, action: LeaveMelee) -> Route:
    """O25: whoever is held prepares to leave. Anyone else falls back at once."""
    if not melee_of(fight, who):
        raise Mistake("not-engaged", who=who)
    end = REARS[who.side] if who.at == FRONT else FRONT
    if not fight.field.is_held(fight, who):
        turn.require_turn(fight, who)
        return _plan_walk(fight, who, end)
    withdrawal.check_leave(fight, who, action)
    if who.at == REARS[who.side]:
        fight.refuse(OnlyToOwnRear(who))
    return Route(who.at, end, "normal")


def leave(fight: Fight, who: Combatant, action: LeaveMelee, route: Route) -> None:
    if fight.field.is_held(fight, who):
        withdrawal.leave(fight, who, action)
    else:
        move(fight, who, action, route)


def moves(fight: Fight, who: Combatant, others: list[Combatant]) -> Iterator[Move]:
    """To each other area: the nearer first, and forwards before back. Flight comes last."""
    ahead = REARS[other_side(who.side)]
    for area in sorted(POINTS.values(), key=lambda area: (dist(area, who.at), dist(area, ahead))):
        if area != who.at:
            yield Move(who.id, term_of(area))
    yield Move(who.id, Word("flee"))


def step_towards(who: Combatant, goal: Point) -> Move:
    return Move(who.id, term_of(_one_step(who.at, goal)))


def close_in(fight: Fight, who: Combatant, other: Combatant, metres: float) -> Iterator[Move]:
    """An area at a time, so as never to lose evasion by running."""
    if not fight.field.at_most(dist(who.at, other.at), metres):
        yield step_towards(who, other.at)


def plan_breakthrough(fight: Fight, who: Combatant, aim: Point, to: str | None, metres: float | None) -> Route:
    """B41: nothing bars its way."""
    return plan_route(fight, who, fight.field.locate(fight, to) if to else aim, "full")
