"""`distances:off`: nothing is too near or too far, nothing is in the way, and a spell reaches those named."""

from rules.abilities.targets import Targets
from rules.engine.details import Point
from rules.swordworld.model.battlefield import Battlefield
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import Casting, Walk


class NoDistances(Battlefield[Fight]):
    """To be listed before the measured battlefield whose melees it keeps."""

    def at_most(self, metres: float, limit: float) -> bool:
        return True

    def at_least(self, metres: float, limit: float) -> bool:
        return True

    def first_block(self, fight: Fight, mover: Combatant, walk: Walk) -> tuple[float, Combatant] | None:
        return None

    def run_down(self, fight: Fight, who: Combatant, start: Point, named: list[Combatant]) -> list[Combatant]:
        return named

    def is_safe_bystander(self, fight: Fight, attacker: Combatant, target: Combatant) -> bool:
        return False

    def check_cover(self, fight: Fight, who: Combatant, aim: Point, *, shot: bool, radius: int = 0) -> None:
        pass

    def finds_targets(self, reach: Targets) -> bool:
        return False

    def check_sparing(self, fight: Fight, casting: Casting) -> None:
        pass
