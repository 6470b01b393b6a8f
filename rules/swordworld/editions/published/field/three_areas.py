"""The battlefield of three areas (O1), and the same with no distances."""

from collections.abc import Iterator

from rules.common.events import Mistake, Word
from rules.engine.actions import Move
from rules.engine.details import Field, MeleeView, Point
from rules.swordworld.editions.published.field import areas, movement, placement, targeting
from rules.swordworld.field import ranges
from rules.swordworld.field.geometry import read_point, within
from rules.swordworld.field.movement import set_out
from rules.swordworld.field.no_distances import NoDistances
from rules.swordworld.model.battlefield import REACH, Battlefield
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant, Melee
from rules.swordworld.sheet.schema import Place


class ThreeAreas(Battlefield[Fight]):
    read_place = staticmethod(areas.read_area)  # O13
    line_up = staticmethod(placement.line_up)  # O13
    place = staticmethod(placement.place)
    set_out = staticmethod(set_out)
    approach = staticmethod(movement.approach)  # O16, O17, O18
    check_range = staticmethod(ranges.check_range)  # O19
    is_held = staticmethod(movement.is_held)  # O24, O25
    disengage = staticmethod(movement.disengage)  # O25
    strays_among = staticmethod(targeting.strays_among)  # O26
    stray_die = staticmethod(targeting.stray_die)  # O26
    check_cover = staticmethod(targeting.check_cover)  # O27, O28
    may_reach = staticmethod(targeting.may_reach)  # O29, O31
    pick_targets = staticmethod(targeting.pick_targets)  # O29, O31
    outline = staticmethod(targeting.outline)
    plan_breakthrough = staticmethod(movement.plan_breakthrough)
    run_down = staticmethod(targeting.run_down)
    moves = staticmethod(movement.moves)
    close_in = staticmethod(movement.close_in)

    def position(self, fight: Fight, who: Combatant) -> Point:
        return who.at

    def locate(self, fight: Fight, text: str) -> Point:
        if read_point(text):
            raise Mistake("not-an-area", text=text[:100])
        return areas.read_area(text) or fight.sight.find_body(text).at

    def in_touch(self, fight: Fight, one: Combatant, other: Combatant, reach: float = REACH) -> bool:
        return self.at_most(self.distance(fight, one, other), reach)

    def in_area(self, fight: Fight, who: Combatant, centre: Point, radius: float) -> bool:
        return within(who.at, centre, radius)

    def melees(self, fight: Fight) -> list[Melee]:
        return [melee for area in areas.POINTS.values() if (melee := areas.melee_in(fight, area))]

    def melee_of(self, fight: Fight, who: Combatant) -> Melee | None:
        return None if who.hidden or who.down else areas.melee_in(fight, who.at)

    def show_place(self, point: Point) -> Word:
        return areas.term_of(point)

    def write_place(self, point: Point) -> str:
        return areas.name_of(point)

    def saved_place(self, fight: Fight, who: Combatant) -> Place | None:
        """Before placement, only what was chosen."""
        return areas.name_of(who.at) if fight.state.first else who.sheet.at

    def overview(self, fight: Fight) -> Field:
        melees = [MeleeView(one.members, 0, one.centre, areas.name_of(one.centre)) for one in self.melees(fight)]
        return Field(melees=melees, zones=[*areas.POINTS], zone_terms=areas.TERMS)


class AreasWithNoDistances(NoDistances, ThreeAreas):
    def is_held(self, fight: Fight, who: Combatant) -> bool:
        return False

    def moves(self, fight: Fight, who: Combatant, others: list[Combatant]) -> Iterator[Move]:
        return iter(())
