"""O13, O18: the three areas, and the melee that an area is when it holds both sides."""

from rules.common.events import Word
from rules.engine.details import Point
from rules.engine.state import Side
from rules.swordworld.combat.damage import is_there
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant, Melee
from rules.swordworld.sheet.schema import Area
from rules.swordworld.sheet.vocabulary import AREAS
from rules.swordworld.stats import passives

# O19: each area is a point, so that a range in metres counts 10 m an area.
APART = 10
POINTS: dict[Area, Point] = {"party_rear": (-APART, 0), "front": (0, 0), "foe_rear": (APART, 0)}
FRONT = POINTS["front"]
REARS: dict[Side, Point] = {"party": POINTS["party_rear"], "foes": POINTS["foe_rear"]}
# Zones has other Japanese names for its rears.
TERMS = {"party_rear": Word("party_rear_area"), "front": Word("front"), "foe_rear": Word("foe_rear_area")}
_NAMES = {point: name for name, point in POINTS.items()}


def name_of(point: Point) -> Area:
    return _NAMES[point]


def term_of(point: Point) -> Word:
    return TERMS[_NAMES[point]]


def read_area(text: str) -> Point | None:
    name = AREAS.get(text)
    return next((point for area, point in POINTS.items() if area == name), None)


def chosen_area(who: Combatant) -> Point | None:
    """Where its sheet has it start. A place in metres says nothing here."""
    return POINTS[who.sheet.at] if isinstance(who.sheet.at, str) else None


def between(start: Point, end: Point) -> list[Point]:
    """Every area from one to the other, both included."""
    return [point for point in POINTS.values() if min(start, end) <= point <= max(start, end)]


def able_in(fight: Fight, area: Point) -> list[Combatant]:
    """Neither the downed nor the hidden count."""
    return [who for who in fight.everyone if who.at == area and not (who.hidden or (who.conditions and who.down))]


def head_count(who: Combatant) -> int:
    """O24: Blocking counts double, unless it states its own count."""
    return max((trait.amount or 2 for trait in passives.traits(who, "blocking")), default=1)


def holds_enemy(fight: Fight, area: Point, who: Combatant) -> bool:
    return any(other.side != who.side for other in able_in(fight, area))


def _bodies_in(fight: Fight, area: Point) -> list[Combatant]:
    return [who for who in fight.everyone if who.at == area and not (who.hidden or who.departure) and is_there(who)]


def melee_in(fight: Fight, area: Point) -> Melee | None:
    present = able_in(fight, area) if fight.setting("downed_leave_melee") == "on" else _bodies_in(fight, area)
    for who in present if fight.state.round else ():
        if who.side != present[0].side:
            return Melee([one.id for one in present], area, 0)
    return None
