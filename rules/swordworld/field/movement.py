"""Moving on a plane: paces and routes (B31)."""

from collections.abc import Callable, Iterator
from math import dist, inf
from statistics import fmean

from rules.common.events import Event, Mistake, Own, Public, Refusal, Word
from rules.common.headings import read_heading
from rules.engine.actions import AnyAction, JoinMelee, Move
from rules.engine.combatants.roster import enemies_of
from rules.engine.details import Point
from rules.swordworld.actions.withdrawal import step_out
from rules.swordworld.combat import declarations, effects, feat_requirements, turn
from rules.swordworld.field.geometry import read_point, toward, within
from rules.swordworld.field.places import distance, locate, position, taken
from rules.swordworld.model.battlefield import LIMITED, REACH, SLACK, Route, rounded_up, standing_after
from rules.swordworld.model.effect import Effect
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant, Melee, Pace
from rules.swordworld.model.steps import AskBlock, Walk
from rules.swordworld.model.units import melee_of, mount_of, put, unit_of
from rules.swordworld.sheet.vocabulary import DIRECTIONS, RANGED
from rules.swordworld.stats import figures, passives
from rules.swordworld.stats.weapon_figures import in_hand

EXPOSED = -4
PACES: tuple[Pace, ...] = ("limited", "normal", "full")


class MovedAlready(Refusal):
    rule = "B30"
    who: Combatant


class ProneCannotMove(Refusal):
    rule = "B27"
    who: Combatant


class HeldInMelee(Refusal):
    rule = "B36"
    who: Combatant


class TooFar(Refusal):
    rule = "B31"
    too_far = True
    who: Combatant
    metres: float
    pace: Word
    most: float


class LimitedMoveOnly(Refusal):
    rule = "B30"
    who: Combatant


class Moved(Event):
    bodily = leads = True
    who: Combatant
    metres: Public[float]
    pace: Own[Word]
    at: Public[Point]


def pace_named(action: Move) -> Pace | None:
    return next((pace for pace in PACES if pace == action.pace), None)


def most_metres(fight: Fight, who: Combatant) -> dict[Pace, float]:
    """At each pace."""
    mount = mount_of(fight, who)
    if (speed := figures.move(mount[0] if mount else who)) is None:
        return {"limited": LIMITED, "normal": inf, "full": inf}
    return {"limited": min(LIMITED, speed), "normal": speed, "full": speed * 3}


def melee_left(fight: Fight, who: Combatant) -> Melee | None:
    return melee_of(fight, who) or turn.turn_of(fight, who).left


def stop_near(fight: Fight, who: Combatant, other: Combatant, metres: float) -> Point:
    """Where `who` first comes within `metres` of the other, or inside the other's melee."""
    aim, melee = position(fight, other), melee_of(fight, other)
    start = fight.field.route_start(fight, who, aim)
    return toward(start, aim, max(0, dist(start, aim) - max(metres, melee.radius if melee else 0)))


def require_free_to_move(fight: Fight, who: Combatant) -> None:
    if turn.has_moved(fight, who):
        fight.refuse(MovedAlready(who))
    if (hindrance := passives.source_of(who, "cannot_move")) and hindrance.label == "prone":
        fight.refuse(ProneCannotMove(who))
    elif hindrance:
        turn.require_able(fight, who, "cannot_move")
    if fight.field.is_held(fight, who):
        fight.refuse(HeldInMelee(who))


def require_pace(fight: Fight, who: Combatant, pace: Pace) -> None:
    now = turn.turn_of(fight, who)
    if pace != "limited" and now.limited_only:
        fight.refuse(LimitedMoveOnly(who))
    for feat in declarations.feats_named(fight, who, now.feats):
        feat_requirements.require_pace(fight, who, feat, pace)


def plan_route(fight: Fight, who: Combatant, end: Point, pace: Pace | None = None, fastest: Pace = "full") -> Route:
    """At the given pace, or else the slowest that gets there."""
    require_free_to_move(fight, who)
    start = fight.field.route_start(fight, who, end)
    metres, most = dist(start, end), most_metres(fight, who)
    for chosen in (pace,) if pace else PACES[: PACES.index(fastest) + 1]:
        if fight.field.at_most(metres, most[chosen]):
            break
    else:
        fight.refuse(TooFar(who, rounded_up(metres), Word(chosen), most[chosen]))
    require_pace(fight, who, chosen)
    return Route(start, end, chosen)


def step_into_range(fight: Fight, who: Combatant, aim: Point, reaches: Callable[[Combatant], bool]) -> Route | None:
    """The limited move towards `aim`, in whole metres, that makes `reaches` hold, if one is needed and allowed."""
    if reaches(who) or who.id not in fight.state.acting:
        return None
    if melee_of(fight, who) or turn.has_moved(fight, who) or passives.has(who, "cannot_move"):
        return None
    start = fight.field.route_start(fight, who, aim)
    for metres in range(1, int(most_metres(fight, who)["limited"]) + 1):
        route = Route(start, toward(start, aim, metres), "limited")
        if reaches(standing_after(who, route)) and not _is_in_the_way(fight, who, route.end):
            return route
    return None


def set_out(fight: Fight, who: Combatant, route: Route, *, breakthrough: bool = False, to_strike: bool = False) -> Walk:
    """Leaves its melee and takes on the pace. The caller puts the walk on the agenda."""
    now = turn.begin(fight, who)
    step_out(fight, who)
    now.pace = route.pace
    if route.pace == "full":
        for part in unit_of(fight, who):
            effects.add(fight, part, Effect("full", {"evasion": EXPOSED}, until="next_turn"))
    return Walk(who.id, route.start, route.end, list(now.left.members) if now.left else [], breakthrough, to_strike)


def walk(fight: Fight, step: Walk) -> None:
    mover = fight.get(step.actor)
    if block := fight.field.first_block(fight, mover, step):
        fight.do_next(AskBlock(block[1].id, mover.id, toward(step.start, step.end, block[0])), step)
    else:
        halt(fight, mover, step.start, step.end, apart=not step.to_strike)


def _is_in_the_way(fight: Fight, mover: Combatant, spot: Point) -> bool:
    return taken(fight, spot, unit_of(fight, mover))


def halt(fight: Fight, mover: Combatant, start: Point, spot: Point, *, apart: bool) -> None:
    """The unengaged never share a spot, so with `apart` it stops short of one that is taken."""
    now = turn.begin(fight, mover)
    while apart and spot != start and _is_in_the_way(fight, mover, spot):
        spot = toward(spot, start, 1) if dist(spot, start) > 1 else start
    put(fight, mover, spot)
    now.metres = dist(start, spot)
    fight.tell(Moved(mover, now.metres, Word(now.pace or "normal"), spot))


def _metres_at(fight: Fight, who: Combatant, pace: Pace) -> float:
    """All that the pace allows, or an ordinary distance for one whose speed is not given."""
    metres = most_metres(fight, who)[pace]
    return (10 if pace == "normal" else 30) if metres == inf else metres


def _ahead(fight: Fight, who: Combatant, metres: float) -> Point:
    """That far towards the nearest enemy, and no farther than up to it."""
    enemies = [other for other in enemies_of(fight, who) if fight.sight.sees(other)]
    if not (nearest := min(enemies, key=lambda other: distance(fight, who, other), default=None)):
        x, y = position(fight, who)
        return x + (metres if who.side == "party" else -metres), y
    stop = stop_near(fight, who, nearest, REACH)
    start = fight.field.route_start(fight, who, stop)
    if dist(start, stop) < SLACK or ((melee := melee_of(fight, who)) and nearest.id in melee.members):
        raise Mistake("there-already", who=who)
    return toward(start, stop, min(metres, dist(start, stop)))


def _away(fight: Fight, who: Combatant, metres: float) -> Point:
    here, left = position(fight, who), melee_left(fight, who)
    enemies = [other.at for other in enemies_of(fight, who)]
    threat = (fmean(x for x, _ in enemies), fmean(y for _, y in enemies)) if enemies else who.at
    behind = who.at[0] - threat[0], who.at[1] - threat[1]
    if dist(behind, (0, 0)) < SLACK:
        behind = (-1, 0) if who.side == "party" else (1, 0)
    origin = left.centre if left else here
    return toward(origin, (origin[0] + behind[0], origin[1] + behind[1]), metres + (left.radius if left else 0))


def check_move(fight: Fight, who: Combatant, action: Move) -> Route:
    fight.require_round()
    pace = pace_named(action)
    if heading := read_heading(action.to, DIRECTIONS):
        direction, metres = heading
        metres = metres or _metres_at(fight, who, pace or "limited")
        end = _away(fight, who, metres) if direction == "back" else _ahead(fight, who, metres)
    elif (point := read_point(action.to)) is not None:
        end = point
    else:
        other = fight.sight.find_body(action.to)
        if other.body == who.body or ((melee := melee_of(fight, who)) and other.id in melee.members):
            raise Mistake("there-already", who=who)
        end = stop_near(fight, who, other, 1 if other.side == who.side else REACH)
    turn.require_turn(fight, who)
    return plan_route(fight, who, end, pace)


def move(fight: Fight, who: Combatant, action: Move, route: Route) -> None:
    fight.do_next(set_out(fight, who, route))


def plan_breakthrough(fight: Fight, who: Combatant, aim: Point, to: str | None, metres: float | None) -> Route:
    """Straight through `aim`: to the place named, for the given length, or else just clear of it."""
    start = fight.field.route_start(fight, who, aim)
    if to:
        end = locate(fight, to)
    else:
        radii = (melee.radius for melee in fight.state.melees if within(melee.centre, aim, 0))
        end = toward(start, aim, metres or dist(start, aim) + max(radii, default=REACH) + 1)
    return plan_route(fight, who, end, "full")


def _is_a_step_short(fight: Fight, who: Combatant, others: list[Combatant]) -> bool:
    """Whether a limited move would bring the first of them within range of the weapon in its hand."""
    weapon = in_hand(who)
    if not (weapon and weapon.category in RANGED and others and (most := fight.edition.weapon_range(who, weapon))):
        return False
    return most < distance(fight, who, others[0]) <= most + LIMITED + SLACK


def moves(fight: Fight, who: Combatant, others: list[Combatant]) -> Iterator[AnyAction]:
    bodies = {other.body: other for other in reversed(others) if other.body != who.body}
    closing = [Move(who.id, other.reference) for other in reversed(bodies.values())]
    step = Move(who.id, "forward", "limited")
    yield from [step, *closing] if _is_a_step_short(fight, who, others) else [*closing, step]
    yield from (Move(who.id, "back", pace) for pace in PACES)
    yield JoinMelee(who.id)


def head_for(fight: Fight, who: Combatant, goal: Point, pace: Pace = "normal") -> Iterator[AnyAction]:
    """As far that way as the pace allows."""
    start = fight.field.route_start(fight, who, goal)
    # A little short, since the place is rounded on its way into text.
    metres = min(dist(start, goal), most_metres(fight, who)[pace] - 0.002)
    if metres > 0.01:
        x, y = toward(start, goal, metres)
        yield Move(who.id, f"{x:.3f},{y:.3f}")


def close_in(fight: Fight, who: Combatant, other: Combatant, metres: float) -> Iterator[AnyAction]:
    """At a run only from so far off that the lost evasion cannot matter."""
    gap = distance(fight, who, other) - metres
    if not fight.field.at_most(gap, 0):
        # A little further, since the place is rounded on its way into text.
        goal = toward(position(fight, other), position(fight, who), metres - 0.01)
        far = gap > 4 * most_metres(fight, who)["normal"]
        yield from head_for(fight, who, goal, "full" if far else "normal")
