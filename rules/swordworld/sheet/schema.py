"""A Sword World sheet, as an encounter file writes it. A figure left as None is derived, or asked of the GM."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, field

from rules.engine import sheet
from rules.engine.sheet import Amount, Figure, Label, Positive
from rules.engine.state import State
from rules.swordworld.sheet.vocabulary import CALLINGS, CLASSES

Power = Annotated[int, Meta(ge=0, le=100)]
Critical = Annotated[int, Meta(ge=3, le=99)]
Metres = Annotated[float, Meta(ge=-10000, le=10000)]
Area = Literal["party_rear", "front", "foe_rear"]
Place = tuple[Metres, Metres] | Area
# Figure to change, by the keys in vocabulary.FIGURES.
Modifiers = dict[str, Figure]
Category = Literal[
    "sword", "axe", "spear", "mace", "staff", "flail", "hammer", "grapple", "entangle", "other",
    "thrown", "bow", "crossbow", "gun",
]  # fmt: skip
Obstacle = Literal["none", "evasion", "untargetable"]


class Scores(State):
    dex: Amount = 0
    agi: Amount = 0
    str: Amount = 0
    vit: Amount = 0
    int: Amount = 0
    mnd: Amount = 0


class Infliction(State):
    """What a hit leaves behind."""

    name: Label | None = None
    condition: Label | None = None
    modifiers: Modifiers = {}
    rounds: Positive | None = None
    # Extra damage from the hit itself.
    damage: Figure = 0
    # Any hit; only one that costs HP; or only a 6-6 on the accuracy roll.
    when: Literal["hit", "wound", "automatic"] = "hit"


class Weapon(State):
    name: Label
    category: Category = "other"
    # Left out, two for a bow or crossbow and otherwise one.
    hands: Literal[1, 2] | None = None
    # A two-handed grip of a weapon that one hand can also use.
    versatile: bool = False
    # A gun's comes from its bullet.
    power: Power | None = None
    critical: Critical = 10
    class_: Label | None = field(default=None, name="class")
    # Totals, with passive feats in them. Left out, they are derived and the two bonuses added.
    accuracy: Figure | None = None
    extra_damage: Figure | None = None
    accuracy_bonus: Figure = 0
    damage_bonus: Figure = 0
    # On a melee weapon, it can be thrown too.
    range: Amount | None = None
    reach: Amount = 3
    rank: Literal["B", "A", "S", "SS"] | None = None
    # The Strength that it needs.
    strength: Amount = 0
    edged: bool | None = None
    element: Label | None = None
    magazine: Positive | None = None
    # Magical or silver: it harms what mundane weapons cannot.
    magical: bool = False
    # Hits whatever is rolled.
    sure: bool = False
    on_hit: list[Infliction] = []


class Spell(State):
    """A spell or, with `special`, a monster's attack such as a breath."""

    name: Label
    mp: Amount = 0
    class_: Label | None = field(default=None, name="class")
    power: Power | None = None
    # Dice such as "2d+8", in place of a power.
    damage: Label | None = None
    heal: Power | None = None
    critical: Critical = 10
    # 0 is touch. Left out, any distance will do.
    range: Amount | None = None
    resist: Literal["half", "negate", "shorten", "sure", "none"] | None = None
    against: Literal["willpower", "fortitude", "evasion"] = "willpower"
    shape: Literal["target", "shot", "pierce", "breakthrough", "self"] = "target"
    radius: Amount = 0
    max_targets: Positive | None = None
    element: Label | None = None
    physical: bool = False
    wakes: bool = False
    condition: Label | None = None
    rounds: Positive | None = None
    modifiers: Modifiers = {}
    # Bound to one weapon.
    weapon_damage: Figure = 0
    weapon_accuracy: Figure = 0
    # The weapon's bonuses count only against these kinds.
    versus: list[Label] = []
    # The base of its check, in place of magic power.
    check: Figure | None = None
    special: bool = False
    minor: bool = False
    # Takes over another's servant.
    commands: bool = False
    # Keys written with their default value, such as `mp = 0`, which a built-in of that name must not fill in.
    cleared: list[Label] = []


class Item(State):
    name: Label
    count: Amount = 1
    heal: Power | None = None
    heal_mp: Power | None = None
    # A herb adds Dexterity where a potion adds Intelligence, and takes ten minutes (B29).
    herb: bool = False
    mana: Amount | None = None
    # Raises one check.
    boost: Figure | None = None
    modifiers: Modifiers = {}
    rounds: Positive | None = None
    minor: bool = False


class Skill(State):
    """A class's minor action: a technique, a riding art or, with `power`, a gun's bullet."""

    name: Label
    class_: Label | None = field(default=None, name="class")
    mp: Amount = 0
    modifiers: Modifiers = {}
    rounds: Positive = 1
    power: Power | None = None
    critical: Figure = 0
    # A spell cast as a minor action needs a limited move (B30).
    spell: bool = False
    # As a spell's.
    cleared: list[Label] = []


class Feat(State):
    """A feat as data. A passive one always gives `modifiers`; a declared one gives them to that turn's attacks."""

    name: Label
    declared: bool = False
    # A passive feat that a sheet's own totals hold already.
    in_totals: bool = False
    modifiers: Modifiers = {}
    # Taken on oneself until one's next turn.
    drawback: Modifiers = {}
    # "melee" or weapon categories that it works with; empty for all.
    weapons: list[Label] = []
    # Further damage with a two-handed weapon.
    two_handed: Figure = 0
    critical_floor: Critical = 8
    # How many it strikes in one's own melee.
    targets: Positive = 1
    needs_two_hands: bool = False
    needs_edge: bool = False
    adds_magic_power: bool = False
    taunts: bool = False
    merciful: bool = False
    adds_spell: bool = False


class Shards(State):
    """How many sword shards went to each."""

    hp: Amount = 0
    damage: Amount = 0
    accuracy: Amount = 0
    resistance: Amount = 0


# What sheets call each kind of ability. As a key, it adds to `specials`.
_KINDS_OF_SPECIAL = dict.fromkeys(
    (
        *("練技", "賦術", "呪歌", "終律", "騎芸", "鼓咆", "陣率", "相域", "占瞳", "魔装", "操気", "秘伝", "技芸"),
        *("真語魔法", "操霊魔法", "深智魔法", "神聖魔法", "妖精魔法", "魔動機術", "召異魔法", "森羅魔法", "秘奥魔法"),
        *("特殊能力", "種族特徴", "techniques", "evocations", "spellsongs", "finales", "stunts", "stratagems", "arts"),
    ),
    "specials",
)


class Part(State):
    filed_under: ClassVar[dict[str, str]] = _KINDS_OF_SPECIAL

    name: Label
    # Left out, the sheet can be kept but cannot fight.
    hp: Positive = 0
    mp: Amount = 0
    core: bool = False
    accuracy: Figure | None = None
    damage: Label | None = None
    evasion: Figure | None = None
    defence: Figure | None = None
    # It has no attack of its own.
    harmless: bool = False
    # B44. It ends when `shielded_by` (left out, every part with no obstacle) has fallen.
    obstacle: Obstacle = "none"
    ranged_obstacle: Obstacle = "none"
    shielded_by: list[Label] = []
    specials: list[str] = []
    spells: list[Spell] = []
    on_hit: list[Infliction] = []
    shards: Shards | None = None


class Loot(State):
    """Found on a roll from `low` to `high`; with neither, always."""

    item: Label
    low: Figure | None = None
    high: Figure | None = None


class Sheet(sheet.Sheet, kw_only=True):
    filed_under: ClassVar[dict[str, str]] = (
        dict.fromkeys(CLASSES.spelt | CALLINGS.spelt, "classes")
        | _KINDS_OF_SPECIAL
        | dict.fromkeys(Scores.__struct_fields__, "abilities")
    )

    at: Place | None = None
    classes: dict[str, Annotated[int, Meta(ge=0, le=99)]] = {}
    abilities: Scores | None = None
    level: Amount | None = None
    # What it has yet to spend on levels.
    experience: Annotated[int, Meta(ge=-999_999, le=9_999_999)] = 0
    # Totals, with passive feats in them.
    hp: Positive | None = None
    mp: Amount | None = None
    initiative: Figure | None = None
    move: Amount | None = None
    evasion: Figure | None = None
    fortitude: Figure | None = None
    willpower: Figure | None = None
    magic_power: Figure | None = None
    # By class, where they differ.
    magic_powers: dict[str, Figure] = {}
    # Bases of checks by their kind, where they differ from the derived ones.
    checks: dict[str, Figure] = {}
    defence: Figure | None = None
    # `defence` already holds Armour Mastery.
    defence_is_total: bool = False
    # From armour and shield, added to a derived evasion.
    evasion_bonus: Figure = 0
    armour: Literal["soft", "hard_leather", "metal"] = "soft"
    magic_damage: Figure = 0
    magic_defence: Figure = 0
    # Damage taken off by element.
    reductions: dict[str, Figure] = {}
    # Names, or a table's own feats written out.
    feats: list[Label | Feat] = []
    weapons: list[Weapon] = []
    spells: list[Spell] = []
    items: list[Item] = []
    skills: list[Skill] = []
    # Abilities in the notation, or names to look up.
    specials: list[str] = []
    # How many cards it has, by colour and then by rank.
    cards: dict[str, dict[str, Amount]] = {}
    race: Label | None = None
    note: str = ""
    # Figures that its source could not give, as `defence` or `parts.Head.mp`. They are asked for, never assumed.
    unknown: list[Annotated[str, Meta(max_length=200)]] = []

    # A monster's figures. Accuracy and evasion are base values: the fixed value is 7 more.
    accuracy: Figure | None = None
    damage: Label | None = None
    on_hit: list[Infliction] = []
    parts: list[Part] = []
    shards: Shards | None = None
    # familiar, golem, undead, mount, construct, barbarous, or any other word.
    kind: Label | None = None
    master: Label | None = None
    # Its parts' obstacles come from its size.
    large: bool = False
    # Too clever to be taunted.
    clever: bool = False
    reputation: Figure | None = None
    weak_point_value: Figure | None = None
    # accuracy, physical, magic, healing or an element, with its bonus (B46).
    weak_point: dict[str, Figure] = {}
    loot: list[Loot] = []


class Scene(State):
    # A table's own feats, which any sheet in the fight may name.
    feats: list[Feat] = []
