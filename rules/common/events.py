"""What the rules report: events, refusals, and the workings of their numbers. Words are chosen at the edge."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import Annotated, ClassVar, Self, TypeVar

from msgspec import Struct


class Word(str):
    """A term of the game, such as "prone": translated if the catalogue knows it, and otherwise shown as it is."""

    __slots__ = ()


class AbilityName(Word):
    """The name of a weapon, a spell, an effect or the like, which would give away whose it is."""

    # A body's id. With none, it belonged to a disguised foe that is out of the combat.
    owner: int | None

    def __new__(cls, name: str, owner: int | None = None) -> Self:
        ability = super().__new__(cls, name)
        ability.owner = owner
        return ability


class Spelling(Word):
    """A key of a sheet, a path of keys or a value from a fixed list, as each reader would type it."""

    japanese: str | None

    def __new__(cls, english: str, japanese: str | None = None) -> Self:
        spelling = super().__new__(cls, english)
        spelling.japanese = japanese
        return spelling


class Disclosure(Enum):
    """What an event's field would give away. `Sight` judges each."""

    PUBLIC = auto()
    VITAL = auto()
    OWN = auto()
    CAUSED = auto()
    DEALT = auto()
    TAKEN = auto()


T = TypeVar("T")
# Nothing that an onlooker could not see.
Public = Annotated[T, Disclosure.PUBLIC]
# The HP or MP of `who`.
Vital = Annotated[T, Disclosure.VITAL]
# A figure of `who`.
Own = Annotated[T, Disclosure.OWN]
# A figure of `by`, who caused the event.
Caused = Annotated[T, Disclosure.CAUSED]
# Damage before and after the reductions of `who`, which are the difference between the two.
Dealt = Annotated[Caused[T], Disclosure.DEALT]
Taken = Annotated[T, Disclosure.TAKEN]

Modifier = tuple[str, int]


class Working(Struct, frozen=True, array_like=True):
    """A number and where it came from. A modifier's name is read as a Word; an empty name shows the bare number."""

    total: int
    faces: tuple[int, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    sides: int = 6


def add_up(modifiers: list[Modifier], faces: tuple[int, ...] = ()) -> Working:
    total = sum(faces)
    for _, value in modifiers:
        total += value
    return Working(total, faces, tuple(modifiers))


class Event(Struct):
    """Something that happened. A field named `who` is its subject: an event about someone hidden is hidden too.

    A number with no `Disclosure` is told only to those who know everyone's figures, and a text with none is taken for
    one of the subject's abilities.
    """

    # Starts a paragraph, within which outcomes are shown before workings.
    opens: ClassVar[bool] = False
    # Nothing that follows is added to its line.
    stands_alone: ClassVar[bool] = False
    # Leads up to whatever opens a paragraph next, as a walk does to its attack.
    leads: ClassVar[bool] = False
    # Not worth telling once the same creature has done something further.
    provisional: ClassVar[bool] = False
    # It is about a whole monster, though `who` is one of its parts.
    bodily: ClassVar[bool] = False
    # Several in a row that differ only in `who` are told as one.
    gathers: ClassVar[bool] = False


class Outcome(Event):
    """How a check that someone asked for came out. Each game words its own."""

    total: Own[int]
    success: bool | None
    critical: bool
    fumble: bool


class Refusal(Event, dict=True):
    """A game rule says no. The GM can always allow it."""

    # The rule's number. `Game.citations` can give another.
    rule = ""
    # The rule is unconfirmed, and this setting switches it off.
    setting = ""
    # A longer move or range would overcome it.
    too_far: ClassVar[bool] = False
    # Once the GM has allowed it, the attack's reach is not judged again.
    about_reach: ClassVar[bool] = False
    # A menu that leaves a choice out for this reason says so.
    explains_missing_choice: ClassVar[bool] = False
    # An item that it refuses keeps its button, which leads to the GM.
    worth_asking: ClassVar[bool] = False


class Refused(Exception):
    def __init__(self, refusal: Refusal, *further: Refusal, mistake: "Mistake | None" = None) -> None:
        self.refusal = refusal
        # All that allowing it would waive.
        self.refusals = [refusal, *further]
        # What would stop it even if it were allowed.
        self.mistake = mistake


class Mistake(Exception):
    """Input that cannot be carried out at all: malformed, ambiguous or not permitted. `code` names its message."""

    def __init__(self, code: str, /, **values: object) -> None:
        super().__init__(code)
        self.code = code
        self.values = values


def total_of(modifiers: Iterable[Modifier]) -> int:
    total = 0
    for _, value in modifiers:
        total += value
    return total
