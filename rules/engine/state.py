"""The saved state that both games share. Each game extends it with its own figures and its own idea of place."""

from typing import Any, ClassVar, Generic, Literal, Self, TypeVar

from msgspec import Struct, field, msgpack

Side = Literal["party", "foes"]
_DEFEATS, DEPARTURES = frozenset({"unconscious", "dead"}), frozenset({"fled", "surrendered"})
# Flight and surrender put someone out of the fight as defeat does.
OUT_OF_THE_FIGHT = _DEFEATS | DEPARTURES
OUT_OF_ACTION = OUT_OF_THE_FIGHT | {"asleep"}
# From here up, a number is this plus an id, and means something only to those who control that combatant.
PRIVATE_NUMBERS = 1_000_000


class State(Struct, forbid_unknown_fields=True, omit_defaults=True, gc=False):
    """Anything in a snapshot. Defaults are not written, so changing one is a change of format."""

    def __deepcopy__(self, memo: object) -> Self:
        """As if saved and loaded, which is thirty times as fast as Python's own way."""
        return msgpack.decode(msgpack.encode(self, enc_hook=str), type=type(self))


class Step(State, tag=True):
    """Work on the agenda. Tagged, or it would reload as the wrong class."""

    def needs(self, who: int) -> bool:
        """Whether this is cancelled when that combatant is removed."""
        return any(getattr(self, role, None) == who for role in ("who", "actor", "target"))


class Ask(Step):
    """A step that waits for `who` to answer."""

    kind: ClassVar[str]
    who: int


class AskFigure(Ask):
    kind = "figure"
    figure: str


class Origin(State):
    """What the party needs to know of a combatant's sheet."""

    # As it joined.
    items: list[dict[str, Any]] = []
    cards: dict[str, dict[str, int]] = {}
    # By spell, the figures that its owner has typed. None puts one back to its default.
    typed: dict[str, dict[str, Any]] = {}
    # The user who chose to play it, and whose sheet of that name learns those figures.
    owner: str | None = None
    # Of the sheet that it first came from, and of its owner's stored sheet as that last reached it. 0 is none.
    fingerprint: int = 0
    checksum: int = 0
    # Its place in the order of joining the party, from 1.
    rank: int = 0
    # It has left the party, which keeps it in case it comes back.
    left: bool = False


class Combatant(State, kw_only=True):
    id: int
    # What buttons call it. Unlike ids, numbers do not count those whom players have never seen.
    number: int = 0
    name: str
    side: Side
    # Parts of one monster share the id of the first.
    body: int
    hp: int
    max_hp: int
    # Further names that it answers to: "Goblin" for Goblin A, "Wyrm" for Wyrm/Head.
    groups: list[str] = []
    player: str | None = None
    conditions: list[str] = []
    standing: dict[str, str] = {}
    hidden: bool = False
    # What players call it while its name is hidden.
    alias: str | None = None
    # Players may see its figures, HP and MP aside.
    known: bool = False
    # It always plays itself, or never; None leaves that to the table's setting.
    automatic: bool | None = None
    # The round and slot in which /gm auto handed it to the bot.
    automatic_in: tuple[int, int | None] | None = None
    origin: Origin | None = None
    # Its initiative as read when the round began, where play goes by slots.
    slot: int | None = None
    # It has had its turn this round.
    acted: bool = False
    # How far the GM's corrections of "hp" and "mp" have pushed up their maximums.
    raised: dict[str, int] = {}
    # How many actions it has been given, and the latest attack or spell among them, for a button to repeat.
    deeds: int = 0
    habit: dict[str, Any] | None = None
    # The spells, arts and items that it has used last, the latest first.
    recent: list[str] = []

    def __post_init__(self) -> None:
        self.number = self.number or self.id

    @property
    def reference(self) -> str:
        """How a button or an action names it."""
        return f"#{self.number}"

    @property
    def private_reference(self) -> str:
        """For the GM's buttons: it stays the same as the combatant is hidden and revealed."""
        return f"#{PRIVATE_NUMBERS + self.id}"

    @property
    def is_part(self) -> bool:
        """Whether it is one part of a monster."""
        return False

    @property
    def down(self) -> bool:
        return not OUT_OF_ACTION.isdisjoint(self.conditions)

    @property
    def fallen(self) -> bool:
        return not OUT_OF_THE_FIGHT.isdisjoint(self.conditions)

    @property
    def departure(self) -> str | None:
        """The condition by which it has left the fight undefeated, such as "fled"."""
        if not _DEFEATS.isdisjoint(self.conditions):
            return None
        return min(DEPARTURES.intersection(self.conditions), default=None)


class CheckCall(State):
    """The GM's call for a check."""

    number: int
    kind: str
    against: int | None = None
    bonus: int = 0
    secret: bool = False
    waiting: list[int] = []
    # Each roll so far, as it was told.
    results: list[str] = []


class Defeated(State):
    count: int = 0
    xp: int = 0


class Treasure(State):
    name: str
    # Of each.
    price: int = 0
    count: int = 0
    # It came from a foe in disguise, whom its name could give away.
    veiled: bool = False
    # The card that it makes, as printed: 赤B.
    card: str | None = None


class NextLevel(State):
    class_: str
    level: int
    cost: int
    brings_feat: bool = False


class Prospects(State):
    """The experience that a character has in hand, and what it could be spent on."""

    experience: int = 0
    levels: list[NextLevel] = []


class Share(State):
    """One character's part in a finished adventure."""

    name: str
    player: str | None = None
    fumbles: int = 0
    # The scores that its dice offer, and the one that grows.
    growth: list[str] = []
    grown: str | None = None
    # The GM's corrections.
    xp: int | None = None
    money: int | None = None
    reputation: int | None = None
    # As its sheet gave them, and the experience of earlier adventures that the sheet did not have yet.
    prospects: Prospects | None = None
    saved: int = 0


class Savings(State):
    """Experience from finished adventures. It counts for as long as the sheet gives those prospects."""

    prospects: Prospects
    experience: int


class Rewards(State):
    success: bool = True
    money: int = 0
    sold_shards: int = 0
    shard_faces: list[int] = []
    shares: list[Share] = []


class Losses(State):
    """What format 1 kept of a character between fights."""

    hp: int = 0
    mp: int = 0
    used: dict[str, int] = {}
    gained: list[dict[str, Any]] = []
    player: str | None = None


class Party(State):
    """What a party has besides its members."""

    # Its GM, during a combat that someone else runs.
    gm: str | None = None
    # The revision at which its adventure began.
    first: int = 0
    defeated: dict[str, Defeated] = {}
    treasure: list[Treasure] = []
    shards: int = 0
    # From when the adventure is finished until the next begins.
    rewards: Rewards | None = None
    calls: list[CheckCall] = []
    # By name.
    savings: dict[str, Savings] = {}
    # By folded name, for those who have not joined since format 1.
    carried: dict[str, Losses] = {}


C = TypeVar("C", bound=Combatant)
S = TypeVar("S", bound=Step)


class FightState(State, Generic[C, S], kw_only=True):
    """There is no turn index: a slot is a value and those who may still act in it."""

    gm: str
    # 0 during set-up.
    round: int = 0
    slot: int | None = None
    acting: list[int] = []
    combatants: list[C] = []
    agenda: list[S] = []
    last_id: int = 0
    ended: bool = False
    # Among its table's combats, from 1. It is set as the combat ends.
    number: int | None = None
    # For this combat alone, where the table has set nothing else.
    settings: dict[str, str] = {}
    # It is the party with no combat: round 0, and no foes.
    between_fights: bool = False
    party: Party = field(default_factory=Party)
    # The party's members who are not among the combatants, each as its parts.
    bench: list[list[C]] = []
    # The table's parties in other games, by game, each as the plain form of its state.
    set_aside: dict[str, dict[str, Any]] = {}
    # It neither reads nor changes the party, which is set aside too.
    apart: bool = False


K = TypeVar("K", bound=FightState[Any, Any])
