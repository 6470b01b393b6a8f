"""The steps that wait on a Sword World combat's agenda, and the questions among them."""

from typing import Literal

from msgspec import field

from rules.abilities.model import Ability, AnyOperation, Load, Resisted, Use
from rules.abilities.targets import Targets
from rules.common.events import Modifier
from rules.engine.actions import Perform
from rules.engine.details import Point
from rules.engine.state import Ask, AskFigure, State, Step
from rules.swordworld.sheet.schema import Weapon


class StrikeTarget(State):
    target: int
    covered: bool = False
    countered: bool = False


class Rolled(State):
    total: int
    critical: bool = False
    fumble: bool = False


class Strike(Step):
    """One roll to hit. It passes through the agenda once a stage, with any questions in between."""

    actor: int
    targets: list[StrikeTarget] = field(name="blows")
    # None for a monster's own attack.
    weapon: Weapon | None = None
    feats: list[str] = []
    accuracy: list[Modifier] = []
    ranged: bool = False
    bullet: Load | None = None
    # A Charge, Trample or breakthrough, and the damage that it adds.
    rush: str | None = None
    rush_damage: int = 0
    # Where a Trample began; its victims are found when it is rolled.
    path_from: Point | None = None
    # The GM allowed it, so reach is not judged again.
    ignores_reach: bool = field(default=False, name="anyhow")
    # Its target was down already when it was declared, so that is no reason to cancel it.
    at_fallen: bool = False
    stage: Literal["aim", "brace", "roll"] = "aim"
    # Its attacker is still to be asked whom it goes at.
    asks_target: bool = False
    # Its accuracy, while a target decides on a counter.
    rolled: Rolled | None = None
    # As an `Operating`'s, where an operation set it off.
    depth: int = 0


class Casting(Step):
    """One use of a spell, an art, an item or a special."""

    actor: int
    # With its rank, its option and any expansion settled.
    ability: Ability
    targets: list[int]
    cost: int = 0
    stone: str | None = None
    # They pay what the first does not.
    further_stones: list[str] = []
    # An area's centre, or what a line points at, where that is not the first target.
    centre: Point | None = None
    spare: list[int] = []
    weapon: str | None = None
    rolls: int = 1
    bonus: int = 0
    path_from: Point | None = None
    countered_by: list[int] = []
    # The targets who have stepped in for another, and so do not evade.
    covered_by: list[int] = []
    rerolls_power: bool = False
    at_fallen: bool = False
    # The enemies whom it would have reached as it was declared, where it names no target.
    meant_for: list[int] = []
    # Of the cards that it spends.
    rank: str = "B"
    feats: list[str] = []
    # Of its check, once that is rolled.
    result: int = 0
    # Whose counter stopped it, and whether with a 6-6.
    lost_to: tuple[int, bool] | None = None
    stage: Literal["aim", "roll", "finish"] = "aim"

    @property
    def use(self) -> Use:
        assert self.ability.use
        return self.ability.use

    @property
    def stones(self) -> list[str]:
        return [self.stone, *self.further_stones] if self.stone else []

    @property
    def reach(self) -> Targets:
        assert self.ability.use
        return self.ability.use.targets

    def needs(self, who: int) -> bool:
        return who == self.actor


class Operating(Step):
    """Operations still to be run on one target, for a use or a trigger."""

    actor: int
    target: int
    ability: Ability
    run: tuple[AnyOperation, ...]
    # What the target's resistance earned it, if it resisted.
    resisted: Resisted | None = None
    # Of the user's check.
    result: int | None = None
    # The target's weapons that an effect is to bind to.
    weapon: str | None = None
    # The target tried a counter and failed, so dice count their most.
    failed_counter: bool = False
    # An earlier one of these operations left an effect, which a further one must not replace.
    has_applied: bool = False
    boosts_offered: bool = False
    # Whether the target resisted a use has yet to be told.
    untold: bool = False
    # The target's HP before any of them, where a later one needs a wound.
    hp_before: int | None = None
    # How many operations, one setting off the next, led to these.
    depth: int = 0


class Triggering(Step):
    """A trigger of `who` that has been set off."""

    who: int
    operating: Operating
    # The body whose ability it is, which is secret while that is disguised.
    owner: int | None = None
    # It comes with a turn or a round, and not with an action.
    timed: bool = False
    # Its bearer has yet to say whether to use it.
    optional: bool = False
    # Those around its bearer, in place of the one target, and how many of them at most.
    reached: list[int] | None = None
    most: int | None = None

    def needs(self, who: int) -> bool:
        return who == self.who or self.operating.needs(who)


class NextRound(Step):
    """Opens the next round, once the last one's triggers have run."""


class OtherAction(Step, tag="Deed"):
    """Any other main action. `text` is a weapon's name, or what the player wrote."""

    actor: int
    kind: Literal["wake", "withdraw", "reload", "first_aid", "escape", "improvise"]
    text: str = ""
    target: int | None = None
    bonus: int = 0


Declared = Strike | Casting | OtherAction


class Walk(Step):
    actor: int
    start: Point
    end: Point
    # Those who cannot stop it, or have chosen not to.
    passed: list[int] = []
    breakthrough: bool = False
    # It ends in an attack, so a block on its last step is not worth asking about.
    to_strike: bool = False


class DeclareAfterMove(Step, tag="Arrive"):
    """Declares an action once the walk up to it is over."""

    actor: int
    declared: list[Declared]
    feats: list[str] = []


class EndTurn(Step):
    body: int


class KnowledgeCheck(Step, tag="Study"):
    actor: int
    target: int
    bonus: int = 0


class RollInitiative(Step):
    pass


class PlaceEveryone(Step):
    pass


class AskPlacement(Ask):
    kind = "placement"


class AskBlock(Ask):
    kind = "block"
    actor: int
    at: Point


class AskCover(Ask):
    kind = "cover"
    actor: int
    target: int


class AskTarget(Ask):
    kind = "second_target"


class AskCounter(Ask):
    kind = "counter"
    actor: int


class AskBoost(Ask):
    kind = "boost"
    actor: int
    check: str


class AskTrigger(Ask):
    kind = "optional_ability"
    step: Triggering

    def needs(self, who: int) -> bool:
        return self.step.needs(who)


class AskOutcome(Ask):
    kind = "outcome"
    ability: str
    # One for each target that it affects, with no operations yet.
    steps: list[Operating]


AnyStep = (
    Perform
    | Strike
    | Casting
    | Operating
    | Triggering
    | NextRound
    | OtherAction
    | Walk
    | DeclareAfterMove
    | EndTurn
    | KnowledgeCheck
    | RollInitiative
    | PlaceEveryone
    | AskPlacement
    | AskBlock
    | AskCover
    | AskTarget
    | AskCounter
    | AskBoost
    | AskTrigger
    | AskOutcome
    | AskFigure
)
