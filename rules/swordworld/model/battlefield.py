"""Where a fight takes place. Attacks, spells and conditions ask this, and measure nothing themselves."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from math import ceil, dist
from typing import Generic, NamedTuple

from msgspec.structs import replace

from rules.abilities.targets import Targets
from rules.common.events import Refusal, Word
from rules.engine.actions import AnyAction
from rules.engine.details import Field, Point, Shape
from rules.engine.game import F
from rules.swordworld.model.state import Combatant, Melee, Pace
from rules.swordworld.model.steps import Casting, Walk
from rules.swordworld.sheet.schema import Place, Weapon

# In metres: arm's length, and a limited move.
REACH = LIMITED = 3
# Float error must not decide whether 3 m is within 3 m.
SLACK = 1e-6


class Route(NamedTuple):
    start: Point
    end: Point
    pace: Pace

    @property
    def metres(self) -> float:
        return dist(self.start, self.end)


class OutOfReach(Refusal):
    rule = "B34"
    too_far = about_reach = True
    who: Combatant
    target: Combatant
    metres: float


def standing_after(who: Combatant, route: Route | None) -> Combatant:
    """A stand-in at the end of the route, if there is one, to measure from."""
    return replace(who, at=route.end) if route else who


def rounded_up(metres: float) -> float:
    """To the tenth that messages show, so that a distance past a limit never reads as equal to it."""
    return ceil(metres * 10 - SLACK) / 10


class Battlefield(ABC, Generic[F]):
    # Measuring

    def at_most(self, metres: float, limit: float) -> bool:
        return metres <= limit + SLACK

    def at_least(self, metres: float, limit: float) -> bool:
        return metres >= limit - SLACK

    @abstractmethod
    def position(self, fight: F, who: Combatant) -> Point: ...

    @abstractmethod
    def read_place(self, text: str) -> Point | None: ...

    @abstractmethod
    def locate(self, fight: F, text: str) -> Point:
        """The place that a user typed, which may be someone's name."""

    def distance(self, fight: F, one: Combatant, other: Combatant) -> float:
        return dist(self.position(fight, one), self.position(fight, other))

    @abstractmethod
    def in_touch(self, fight: F, one: Combatant, other: Combatant, reach: float = REACH) -> bool: ...

    @abstractmethod
    def in_area(self, fight: F, who: Combatant, centre: Point, radius: float) -> bool: ...

    # Placing

    @abstractmethod
    def line_up(self, fight: F, body: list[Combatant]) -> None:
        """Places a creature that has just joined."""

    @abstractmethod
    def place(self, fight: F, who: Combatant, spot: Point) -> None:
        """Puts it where the GM says."""

    def close_ranks(self, fight: F, hidden: list[Combatant]) -> None:
        """Closes the line-up over those just hidden, where creatures take up room."""

    def free_spot(self, fight: F, near: Point, unit: list[Combatant]) -> Point:
        return near

    # Showing and saving

    def show_place(self, point: Point) -> Point | Word:
        """As a message has it."""
        return point

    def write_place(self, point: Point) -> Point | str:
        """As the board and the terminal's JSON have it."""
        return point

    @abstractmethod
    def saved_place(self, fight: F, who: Combatant) -> Place | None:
        """Its `at`, for a saved encounter."""

    @abstractmethod
    def overview(self, fight: F) -> Field: ...

    # Melees and moves

    @abstractmethod
    def melee_of(self, fight: F, who: Combatant) -> Melee | None: ...

    def engage(self, fight: F, comer: Combatant, met: Combatant) -> None:
        """Puts both into one melee, where standing together is not enough."""

    @abstractmethod
    def moves(self, fight: F, who: Combatant, others: list[Combatant]) -> Iterator[AnyAction]:
        """The moves worth offering. `others` are in order of interest."""

    @abstractmethod
    def close_in(self, fight: F, who: Combatant, other: Combatant, metres: float) -> Iterator[AnyAction]:
        """The move with which automatic play heads for within that distance, if it is not there."""

    @abstractmethod
    def disengage(self, fight: F, leavers: list[Combatant]) -> None: ...

    @abstractmethod
    def is_held(self, fight: F, who: Combatant) -> bool:
        """Whether leaving its melee costs a turn."""

    def route_start(self, fight: F, who: Combatant, end: Point) -> Point:
        return who.at

    def first_block(self, fight: F, mover: Combatant, walk: Walk) -> tuple[float, Combatant] | None:
        """How far along its path the mover can first be stopped, and by whom."""
        return None

    def step_into_range(
        self, fight: F, who: Combatant, aim: Point, reaches: Callable[[Combatant], bool]
    ) -> Route | None:
        """The limited move towards `aim` that makes `reaches` hold, if one is needed and allowed."""
        return None

    @abstractmethod
    def set_out(
        self, fight: F, who: Combatant, route: Route, *, breakthrough: bool = False, to_strike: bool = False
    ) -> Walk:
        """Leaves its melee and takes on the pace. The caller puts the walk on the agenda."""

    @abstractmethod
    def plan_breakthrough(
        self, fight: F, who: Combatant, aim: Point, to: str | None, metres: float | None
    ) -> Route: ...

    @abstractmethod
    def run_down(self, fight: F, who: Combatant, start: Point, named: list[Combatant]) -> list[Combatant]:
        """Those whom a breakthrough from `start` meets, nearest first."""

    # Attacks

    @abstractmethod
    def approach(self, fight: F, who: Combatant, target: Combatant, reach: int) -> Route | None:
        """The walk that a melee attack needs first, if any."""

    def is_safe_bystander(self, fight: F, attacker: Combatant, target: Combatant) -> bool:
        """Whether someone within reach of a melee cannot be pulled into it."""
        return False

    def step_to_shoot(self, fight: F, who: Combatant, target: Combatant, weapon: Weapon) -> Route | None:
        """The step that brings a shot into range, if one is needed and allowed."""
        return None

    def strays_among(self, fight: F, heads: list[Combatant], target: Combatant) -> list[Combatant]:
        """B37: those of a melee whom a shot at the target may hit."""
        return heads

    def stray_die(self, heads: int) -> int:
        """The sides of the die that picks among so many."""
        return heads

    @abstractmethod
    def check_cover(self, fight: F, who: Combatant, aim: Point, *, shot: bool, radius: int = 0) -> None: ...

    # Spells

    def finds_targets(self, reach: Targets) -> bool:
        """Whether the spell reaches whoever stands in its area or line, rather than those named."""
        return reach.has_shape

    @abstractmethod
    def check_range(self, fight: F, who: Combatant, casting: Casting) -> Route | None:
        """Returns the limited move that brings the spell into range, if one is needed."""

    def centre_for_sparing(self, fight: F, who: Combatant, melee: Melee, radius: int) -> Point:
        """Where to centre an area on that melee so that friends in it can be spared."""
        return melee.centre

    def check_sparing(self, fight: F, casting: Casting) -> None:
        """Refuses to spare someone whom Magic Control cannot leave out."""

    @abstractmethod
    def may_reach(self, fight: F, who: Combatant, casting: Casting) -> list[Combatant]:
        """Everyone whom an area or a line may reach, before any dice."""

    @abstractmethod
    def pick_targets(self, fight: F, who: Combatant, casting: Casting) -> list[Combatant]:
        """Those whom an area or a line does reach."""

    @abstractmethod
    def outline(self, fight: F, who: Combatant, casting: Casting) -> Shape | None:
        """An area or a line as the map shows it. None where its direction is left to the dice."""
