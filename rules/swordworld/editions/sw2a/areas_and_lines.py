"""H17-H19: what an area or a line does to a melee."""

from itertools import combinations
from math import dist

from rules.common.events import Event, Public, Refusal
from rules.engine.details import Point, Shape
from rules.swordworld.combat.damage import vulnerable
from rules.swordworld.field.areas import HALF_WIDTH, LONG_WAY, aim_of
from rules.swordworld.field.geometry import beside_path, entry, one_line_holds, toward, within
from rules.swordworld.field.places import SAME_SPOT, distance, position
from rules.swordworld.model.battlefield import SLACK
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant, Melee
from rules.swordworld.model.steps import Casting
from rules.swordworld.model.units import melee_of, members, unit_of


class CannotSpare(Refusal):
    rule = "H18"
    explains_missing_choice = True
    target: Combatant
    engaged: bool


class LineRolled(Event):
    who: Combatant
    faces: Public[tuple[int, ...]]
    caught: bool


class LineDecided(Event):
    who: Combatant
    faces: Public[tuple[int, ...]]


def in_area(fight: Fight, who: Combatant, centre: Point, radius: float) -> bool:
    """H17: a melee is reached if the area covers its centre, or is centred inside it."""
    melee = melee_of(fight, who)
    return within(melee.centre, centre, max(radius, melee.radius)) if melee else within(who.at, centre, radius)


def covers_wholly(melee: Melee, centre: Point, radius: float) -> bool:
    return dist(melee.centre, centre) + melee.radius <= radius + SLACK


def on_line(fight: Fight, user: Combatant, start: Point, end: Point) -> list[Combatant]:
    """H19: the unengaged in the line, and the members of each melee that it enters."""
    own = melee_of(fight, user)
    exempt = own.members if own else [part.id for part in unit_of(fight, user)]

    entered: dict[int, bool] = {}
    for melee in fight.state.melees:
        is_entered = entry(start, end, melee.centre, melee.radius + HALF_WIDTH - 10 * SLACK) is not None
        entered |= dict.fromkeys(melee.members, is_entered)
    others = (who for who in vulnerable(fight) if who.id not in exempt)
    return [
        who for who in others if (entered[who.id] if who.id in entered else beside_path(start, end, who.at, HALF_WIDTH))
    ]


def pierce(fight: Fight, user: Combatant, start: Point, end: Point) -> list[Combatant]:
    """The unengaged are hit with no roll; the engaged on 1-3 of 1d6."""
    return [who for who in on_line(fight, user, start, end) if not melee_of(fight, who) or _caught(fight, who, 1)]


def melee_shot_within(fight: Fight, user: Combatant, aim: Point) -> Melee | None:
    """H19: the melee whose area the user is in, engaged or not, if the aim is its centre or another member's spot."""
    here, own = position(fight, user), {part.id for part in unit_of(fight, user)}
    for melee in fight.state.melees:
        if within(here, melee.centre, melee.radius):
            spots = [melee.centre, *(who.at for who in members(fight, melee) if who.id not in own)]
            if any(dist(aim, spot) < SAME_SPOT for spot in spots):
                return melee
    return None


def pierce_from_within(fight: Fight, user: Combatant, melee: Melee, metres: float) -> list[Combatant]:
    """H19: it goes off in an unknown direction. Those around are hit on 2-3 of 2d6, if one line could hold them."""
    own = {part.id for part in unit_of(fight, user)}
    inside = [who for who in members(fight, melee) if who.id not in own and _caught(fight, who, 1)]
    outside = [who for who in vulnerable(fight) if who.id not in melee.members and who.id not in own]
    near = [who for who in outside if distance(fight, user, who) <= metres + SLACK]
    caught = [who for who in near if _caught(fight, who, 2)]

    def in_one_line(some: list[Combatant]) -> bool:
        spots = combinations((position(fight, who) for who in some), 2)
        return all(one_line_holds(melee.centre, one, other, HALF_WIDTH) for one, other in spots)

    # The hidden have no say in where it goes.
    around = [who for who in caught if not who.hidden]
    while not in_one_line(around):
        rolls = [fight.dice_for("targets").roll(2, 6) for _ in around]
        fight.events.extend(map(LineDecided, around, rolls))
        around = [who for who, faces in zip(around, rolls, strict=True) if sum(faces) == min(map(sum, rolls))]
    for who in caught:
        if who.hidden and in_one_line([*around, who]):
            around.append(who)
    return inside + around


def _caught(fight: Fight, who: Combatant, dice: int) -> bool:
    faces = fight.dice_for("targets").roll(dice, 6)
    fight.tell(LineRolled(who, faces, sum(faces) <= 3))
    return sum(faces) <= 3


def check_sparing(fight: Fight, casting: Casting) -> None:
    """H18: nobody is spared outside a melee, or in one that the area covers completely."""
    radius = casting.reach.radius
    for target in map(fight.get, casting.spare):
        melee = melee_of(fight, target)
        if not melee or (radius and covers_wholly(melee, aim_of(fight, casting), radius)):
            fight.refuse(CannotSpare(target, melee is not None))


def _line(fight: Fight, who: Combatant, casting: Casting) -> tuple[Point, Point]:
    here = position(fight, who)
    return here, toward(here, aim_of(fight, casting), casting.reach.range or LONG_WAY)


def line_outline(fight: Fight, who: Combatant, casting: Casting) -> Shape | None:
    aim = aim_of(fight, casting)
    if aim == position(fight, who) or melee_shot_within(fight, who, aim):
        return None
    return Shape(*_line(fight, who, casting), HALF_WIDTH)


def line_may_reach(fight: Fight, who: Combatant, casting: Casting) -> list[Combatant]:
    if melee := melee_shot_within(fight, who, aim_of(fight, casting)):
        return [member for member in members(fight, melee) if member.body != who.body]
    return on_line(fight, who, *_line(fight, who, casting))


def line_reaches(fight: Fight, who: Combatant, casting: Casting) -> list[Combatant]:
    if melee := melee_shot_within(fight, who, aim_of(fight, casting)):
        return pierce_from_within(fight, who, melee, casting.reach.range or LONG_WAY)
    fight.state.last_shape = Shape(*_line(fight, who, casting), HALF_WIDTH)
    return pierce(fight, who, *_line(fight, who, casting))


def run_down(fight: Fight, who: Combatant, start: Point, named: list[Combatant]) -> list[Combatant]:
    """Those whom a breakthrough meets, nearest first (B41)."""
    fight.state.last_shape = Shape(start, who.at, HALF_WIDTH)
    return sorted(pierce(fight, who, start, who.at), key=lambda met: dist(start, position(fight, met)))
