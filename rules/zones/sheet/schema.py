"""A Zones sheet, as an encounter file writes it. A figure left as None is derived, or asked of the GM."""

from typing import ClassVar, Literal

from msgspec import field

from rules.engine import sheet
from rules.engine.sheet import Amount, Figure, Label, Positive
from rules.engine.state import State

Zone = Literal["party_rear", "party_front", "front_line", "foe_front", "foe_rear"]
# "natural" is a creature's own attack, to which Z16's pairings of weapons do not apply.
Kind = Literal["unarmed", "melee", "polearm", "hidden", "thrown", "missile", "natural"]
Score = Amount | None


class Abilities(State):
    str: Score = None
    dex: Score = None
    speed: Score = None
    vit: Score = None
    int: Score = None


class Weapon(State):
    name: Label
    kind: Kind = "melee"
    damage: Label | None = None
    # Left out, it never scores a critical.
    critical: Amount | None = None
    # Of its skill.
    level: Amount = 0
    modifier: Figure = 0
    # In place of the ability and the modifier.
    accuracy: Figure | None = None
    # Held in the off hand as the fight begins.
    off_hand: bool = False


class Shield(State):
    value: Amount = 0
    modifier: Figure = 0


class Spell(State):
    """What is left out is the library's, or else one turn, one target and no defence."""

    name: Label
    check: Figure | None = None
    casting_time: Positive | None = None
    # In metres. Left out, any distance will do.
    range: Amount | None = None
    max_targets: Positive | None = None
    damage: Label | None = None
    heal: Label | None = None
    # Whether its target may defend (Z9).
    defence: bool | None = None
    condition: Label | None = None
    modifiers: dict[str, Figure] = {}
    rounds: Positive | None = None


class Sheet(sheet.Sheet, kw_only=True):
    filed_under: ClassVar[dict[str, str]] = dict.fromkeys(Abilities.__struct_fields__, "abilities")

    hp: Positive
    at: Zone | None = None
    abilities: Abilities = field(default_factory=Abilities)
    load: Amount = 0
    armour: Amount = 0
    shield: Shield | None = None
    # The skill's modifier; None without the skill (Z4).
    tactics: Figure | None = None
    weapons: list[Weapon] = []
    spells: list[Spell] = []

    # In place of what the abilities give. `evasion` is the number to dodge.
    move: Figure | None = None
    initiative: Figure | None = None
    evasion: Figure | None = None
    # For empty hands, and for any weapon that gives none of its own.
    accuracy: Figure | None = None
    damage: Label | None = None
    critical: Amount | None = None


class Scene(State):
    indoors: bool = False
    # Without the two rear zones (Z1).
    small: bool = False
