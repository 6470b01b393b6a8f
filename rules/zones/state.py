"""The saved state of a Zones combat, and the steps on its agenda."""

from typing import Literal

from msgspec import field

from rules.abilities.model import Ability
from rules.common.events import Modifier
from rules.engine import fight, state
from rules.engine.actions import Perform
from rules.engine.effects import Effect
from rules.engine.state import Ask, AskFigure, Side, State, Step
from rules.zones.sheet.schema import Scene, Sheet

Stance = Literal["full_defence", "all_out", "move_attack"]


class Turn(State):
    """What is counted from the opening of a combatant's slot until it next opens (Z5)."""

    stance: Stance | None = None
    # By weapon.
    parries: dict[str, int] = {}
    blocks: int = 0
    damage: int = 0
    # What it took in the turn before (Z21).
    earlier_damage: int = 0
    # It has made Z22's check.
    staggered: bool = False


class Chant(State):
    """A spell that needs more turns of casting (Z9)."""

    spell: str
    turns: int
    targets: list[int]


class Combatant(state.Combatant, kw_only=True):
    sheet: Sheet
    at: str
    # A zone, or "off_field" (Z7).
    moving_to: str | None = None
    main_hand: str | None = None
    off_hand: str | None = None
    dropped: list[str] = []
    effects: list[Effect] = []
    turn: Turn = field(default_factory=Turn)
    chant: Chant | None = None
    # It passed its Tactics check (Z4).
    tactical: bool = False
    # Z23 halved its initiative as the round began.
    slowed: bool = False


class Strike(Step):
    """One roll to hit."""

    actor: int
    target: int
    # By name; "" is an empty hand.
    weapon: str
    bonus: int = 0
    # All-out attack's second.
    follows: bool = False


class Hit(Step, tag="Blow"):
    """A hit or a spell, as it reaches its target."""

    actor: int
    target: int
    damage: str | None
    extra: list[Modifier] = []
    critical: bool = False
    missile: bool = False
    halved: bool = False
    spell: Ability | None = None


class WoundCheck(Step, tag="Shock"):
    """The Vitality checks that a wound calls for (Z22-Z24)."""

    who: int
    fatigue: bool = False


class AbilityCheck(Step, tag="Trial"):
    """A check on an ability."""

    who: int
    ability: str
    bonus: int = 0


class AskDefence(Ask):
    kind = "defence"
    actor: int
    hit: Hit = field(name="blow")


AnyStep = Perform | Strike | Hit | WoundCheck | AbilityCheck | AskDefence | AskFigure


class FightState(state.FightState[Combatant, AnyStep], kw_only=True):
    scene: Scene = field(default_factory=Scene)
    # Each initiative value is two slots: the party's, then the foes' (Z4).
    side: Side = "party"
    # The server's spells that have been cast, by folded name.
    kept: dict[str, Ability] = {}


Fight = fight.Fight[FightState, Combatant]
