"""The saved state of a Sword World combat: its combatants, melees and turns."""

from collections.abc import Mapping
from typing import Literal

from msgspec import field

from rules.abilities.model import Ability, Load
from rules.engine import state
from rules.engine.details import Point, Shape
from rules.engine.state import Side, State
from rules.swordworld.model.effect import Effect
from rules.swordworld.model.orders import Orders
from rules.swordworld.model.steps import AnyStep, Declared
from rules.swordworld.sheet.schema import Feat, Part, Sheet, Spell
from rules.swordworld.sheet.written_classes import Classes

Pace = Literal["limited", "normal", "full"]


class Combatant(state.Combatant, kw_only=True):
    # For a body part, `sheet.parts` holds that part alone.
    sheet: Sheet
    # Where its edition has replaced any of them.
    written_classes: Classes | None = None
    at: Point
    # Has figures rather than classes and abilities, and uses fixed values.
    monster: bool = False
    joined_without_evasion: bool = field(default=False, name="sketchy")
    mp: int = 0
    max_mp: int = 0
    # Its feats and other abilities that are passive or declared, with the figures that they had as it gained them.
    passives: Mapping[str, Ability] = {}
    # Those of its conditions whose figures the table has changed.
    condition_figures: dict[str, Ability] = {}
    # The names of its body's parts that are out.
    fallen_parts: list[str] = []
    effects: list[Effect] = []
    in_hand: str | None = None
    dropped: list[str] = []
    shots_fired: dict[str, int] = {}
    waiting: bool = False
    # From when it is called until its actions have resolved.
    in_turn: bool = False
    # The round in which each once-a-round thing was last done: item, cover, counter, order, alchemy, call.
    used_in: dict[str, int] = {}
    # By name, the round in which each feat was last declared, and last paid for, where one declaration lasts a round.
    declared_in: dict[str, int] = {}
    paid_in: dict[str, int] = {}
    # By id, the round in which it last covered each ally.
    covered_in: dict[int, int] = {}
    # The round in which it last took each element or kind of damage that keeps one of its triggers away.
    hurt_in: dict[str, int] = {}
    # The kinds of thing that it has done in preparation.
    prepared: list[str] = []
    # A class has known it on sight, so figures that the GM closes again stay closed.
    recognised: bool = False
    # The round in which it prepared to leave its melee.
    leaving: int | None = None
    master: int | None = None
    orders: Orders | None = None
    # The enemies who have attacked it, for its guards to go after.
    attacked_by: list[int] = []
    # How many times its weak point's bonus counts, and who has tried to identify it.
    weak_point_multiplier: int = field(default=0, name="exposed")
    studied_by: list[int] = []
    xp: int = 0
    # How many it has passed since it was last wounded, lying unconscious.
    later_death_checks: int = 0
    # The sword shards that bought it feats.
    aptitude_shards: int = 0
    # Points such as 楽素 and 陣気.
    counters: dict[str, int] = {}
    # By name, the rounds in which each ability that has a limit was used.
    uses: dict[str, list[int]] = {}
    # The name of its latest 鼓咆.
    last_call: str | None = None

    @property
    def is_part(self) -> bool:
        return bool(self.sheet.parts)

    @property
    def spells(self) -> list[Spell]:
        return self.part_sheet.spells + self.sheet.spells if self.sheet.parts else self.sheet.spells

    @property
    def part_sheet(self) -> Sheet | Part:
        """Where its accuracy, damage, evasion and defence are written."""
        return self.sheet.parts[0] if self.sheet.parts else self.sheet


class Melee(State):
    members: list[int]
    centre: Point
    radius: int


class Turn(State):
    """What one body has done so far. Its parts share a move and declare together."""

    pace: Pace | None = None
    metres: float = 0
    # The melee that it left this turn: its move starts from that rim.
    left: Melee | None = None
    # It cast a spell as a minor action (B30).
    limited_only: bool = False
    minor_class: str | None = None
    feats: list[str] = []
    # By feat, the rank of the cards that pay for it.
    ranks: dict[str, str] = {}
    bullet: Load | None = None
    # It has rolled a check.
    has_rolled: bool = False
    # Multi-Action's other half, still to be declared.
    owed: Literal["attack", "cast"] | None = None
    # A part's id for each main action that it has declared.
    spent: list[int] = []
    declared: list[Declared] = []
    # It has ended, and is kept for the minor actions that may still follow.
    over: bool = False


class FightState(state.FightState[Combatant, AnyStep], kw_only=True):
    melees: list[Melee] = []
    turns: dict[int, Turn] = {}
    # The first slot in which anyone took a turn rather than waiting.
    first_slot: int | None = None
    # Where play goes by sides: which acts first, and the bodies whose own initiative result won.
    first: Side | None = None
    won_initiative: list[int] = []
    feats: list[Feat] = []
    last_shape: Shape | None = None
    loot: list[str] = []
    # From foes that fell in disguise.
    nameless_loot: list[str] = []
    # The server's abilities that have been used, by folded name.
    kept: dict[str, Ability] = {}
