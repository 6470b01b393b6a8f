"""Where everyone stands on a plane, and lining up."""

from math import dist

from rules.engine.combatants.naming import creatures
from rules.engine.details import Field, MeleeView, Point
from rules.swordworld.field.geometry import read_point
from rules.swordworld.model.battlefield import REACH
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant, Melee
from rules.swordworld.model.units import put, rider_of, unit_of

# Closer than this, two share a spot.
SAME_SPOT = 0.25
# The two sides line up 10 m apart.
_LINES = {"party": (-5.0, 0.0), "foes": (5.0, 0.0)}
# For a sheet that names an area.
_REARS = {"party_rear": (-10.0, 0.0), "foe_rear": (10.0, 0.0)}


def melee_of(fight: Fight, who: Combatant) -> Melee | None:
    for melee in fight.state.melees:
        if who.id in melee.members:
            return melee
    return None


def position(fight: Fight, who: Combatant) -> Point:
    """B33: the engaged are measured at their melee's centre."""
    for melee in fight.state.melees:
        if who.id in melee.members:
            return melee.centre
    return who.at


def distance(fight: Fight, one: Combatant, other: Combatant) -> float:
    return dist(position(fight, one), position(fight, other))


def _spots_taken(fight: Fight, unit: list[Combatant]) -> list[Point]:
    """The hidden take up no room, or those who stepped round them would show where they are."""
    if all(who.hidden for who in unit):
        return []
    own = {who.id for who in unit}
    return [other.at for other in fight.everyone if not (other.hidden or other.id in own)]


def taken(fight: Fight, spot: Point, unit: list[Combatant]) -> bool:
    return any(dist(other, spot) < SAME_SPOT for other in _spots_taken(fight, unit))


def free_spot(fight: Fight, near: Point, unit: list[Combatant]) -> Point:
    return spot_among(_spots_taken(fight, unit), near)


def spot_among(spots: list[Point], near: Point) -> Point:
    """Copies placed together stand 1 m apart, to either side in turn."""
    x, y = near
    aside, in_line = 0, [spot for spot in spots if abs(spot[0] - x) < SAME_SPOT]
    occupied = {step for spot in in_line if dist(spot, (x, y + (step := round(spot[1] - y)))) < SAME_SPOT}
    while aside in occupied:
        aside = -aside if aside > 0 else 1 - aside
    return x, y + aside


def locate(fight: Fight, text: str) -> Point:
    """Where `x,y` or a name is."""
    return read_point(text) or position(fight, fight.sight.find_body(text))


def in_touch(fight: Fight, one: Combatant, other: Combatant, reach: float = REACH) -> bool:
    """Within reach, or inside the area of the other's melee. With no round running, there is time to walk over."""
    if not fight.state.round and one.side == other.side:
        return True
    here, there = one.at, other.at
    for melee in fight.state.melees:
        if one.id in melee.members:
            if other.id in melee.members:
                return True
            here, reach = melee.centre, max(reach, melee.radius)
        elif other.id in melee.members:
            there, reach = melee.centre, max(reach, melee.radius)
    return fight.field.at_most(dist(here, there), reach)


def line_up(fight: Fight, body: list[Combatant]) -> None:
    who = body[0]
    if rider := rider_of(fight, who):
        put(fight, rider, rider.at)
        return
    put(fight, who, free_spot(fight, _post(fight, who), body))


def _post(fight: Fight, who: Combatant) -> Point:
    """Where it lines up: as its sheet says, or beside a master that it would not give away, or with its side."""
    master = fight.by_id.get(who.master or 0)
    written = _REARS.get(who.sheet.at) if isinstance(who.sheet.at, str) else who.sheet.at
    return written or (master.at if master and (who.hidden or not master.hidden) else _LINES[who.side])


def close_ranks(fight: Fight, hidden: list[Combatant]) -> None:
    """Those who still stand where they lined up do so again, without the ones just `hidden`."""
    leaving = {who.id for who in hidden}
    standing = (who for who in fight.everyone if (who.id in leaving or not who.hidden) and not rider_of(fight, who))
    lined: list[Combatant] = []
    spots: list[Point] = []
    kept: list[Point] = []
    for who, *_ in creatures(standing):
        if who.at == spot_among(spots, _post(fight, who)):
            lined.append(who)
        elif not who.hidden:
            kept.append(who.at)
        spots.append(who.at)
    for who in lined:
        put(fight, who, _post(fight, who) if who.hidden else spot_among(kept, _post(fight, who)))
        if not who.hidden:
            kept.append(who.at)


def place(fight: Fight, who: Combatant, spot: Point) -> None:
    put(fight, who, free_spot(fight, spot, unit_of(fight, who)))


def saved_place(fight: Fight, who: Combatant) -> Point:
    return round(who.at[0], 2), round(who.at[1], 2)


def overview(fight: Fight) -> Field:
    melees = [MeleeView(melee.members, melee.radius, melee.centre) for melee in fight.state.melees]
    return Field(melees=melees, last_shape=fight.state.last_shape)
