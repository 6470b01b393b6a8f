"""The plane, measured in metres. An edition fills in how its melees and lines work."""

from abc import abstractmethod
from math import dist

from rules.engine.details import Point, Shape
from rules.swordworld.field import areas, movement, places, ranges
from rules.swordworld.field.geometry import read_point, toward
from rules.swordworld.model.battlefield import Battlefield
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant, Melee
from rules.swordworld.model.steps import Casting


class Metres(Battlefield[Fight]):
    position = staticmethod(places.position)
    read_place = staticmethod(read_point)
    locate = staticmethod(places.locate)
    in_touch = staticmethod(places.in_touch)
    line_up = staticmethod(places.line_up)
    close_ranks = staticmethod(places.close_ranks)
    free_spot = staticmethod(places.free_spot)
    place = staticmethod(places.place)
    saved_place = staticmethod(places.saved_place)
    overview = staticmethod(places.overview)
    melee_of = staticmethod(places.melee_of)
    moves = staticmethod(movement.moves)
    close_in = staticmethod(movement.close_in)
    step_into_range = staticmethod(movement.step_into_range)
    set_out = staticmethod(movement.set_out)
    plan_breakthrough = staticmethod(movement.plan_breakthrough)
    step_to_shoot = staticmethod(ranges.step_to_shoot)
    check_range = staticmethod(ranges.check_range)

    @abstractmethod
    def line_may_reach(self, fight: Fight, who: Combatant, casting: Casting) -> list[Combatant]: ...

    @abstractmethod
    def line_reaches(self, fight: Fight, who: Combatant, casting: Casting) -> list[Combatant]: ...

    @abstractmethod
    def line_outline(self, fight: Fight, who: Combatant, casting: Casting) -> Shape | None: ...

    def check_cover(self, fight: Fight, who: Combatant, aim: Point, *, shot: bool, radius: int = 0) -> None:
        ranges.check_cover(fight, who, aim, radius)

    def centre_for_sparing(self, fight: Fight, who: Combatant, melee: Melee, radius: int) -> Point:
        """Far enough off the centre that the area no longer covers the whole melee."""
        if radius < melee.radius:
            return melee.centre
        here = self.position(fight, who)
        return toward(melee.centre, here, min(radius - melee.radius + 0.5, dist(melee.centre, here)))

    def may_reach(self, fight: Fight, who: Combatant, casting: Casting) -> list[Combatant]:
        return (areas.in_circle if casting.reach.radius else self.line_may_reach)(fight, who, casting)

    def outline(self, fight: Fight, who: Combatant, casting: Casting) -> Shape | None:
        if casting.reach.radius:
            return Shape(areas.aim_of(fight, casting), None, casting.reach.radius)
        return self.line_outline(fight, who, casting)

    def pick_targets(self, fight: Fight, who: Combatant, casting: Casting) -> list[Combatant]:
        if not casting.reach.radius:
            return [one for one in self.line_reaches(fight, who, casting) if one.id not in casting.spare]
        fight.state.last_shape = self.outline(fight, who, casting)
        return areas.within_cap(fight, casting.reach, areas.in_circle(fight, who, casting))
