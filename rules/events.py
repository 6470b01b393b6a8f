"""What the rules report: events, refusals, and the workings of their numbers. Words are chosen at the edge."""

from typing import ClassVar, NamedTuple

from msgspec import Struct


class Word(str):
    """A term of the game, such as "prone": translated if the catalogue knows it, and otherwise shown as it is."""

    __slots__ = ()


Modifier = tuple[str, int]


class Working(NamedTuple):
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
    """Something that happened. A field named `who` is its subject: an event about someone hidden is hidden too."""

    # Fields that give away the subject's HP or MP.
    secret: ClassVar[tuple[str, ...]] = ()
    # Starts a paragraph, within which outcomes are shown before workings.
    opens: ClassVar[bool] = False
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

    total: int
    success: bool | None
    critical: bool
    fumble: bool


class Refusal(Event):
    """A game rule says no. The GM can always allow it."""

    rule: ClassVar[str]


class Refused(Exception):
    def __init__(self, refusal: Refusal) -> None:
        self.refusal = refusal


class Mistake(Exception):
    """Input that cannot be carried out at all: malformed, ambiguous or not permitted. `code` names its message."""

    def __init__(self, code: str, /, **values: object) -> None:
        super().__init__(code)
        self.code = code
        self.values = values
