"""The events that mean the same in both games."""

from functools import lru_cache

from rules.common.events import Caused, Event, Own, Public, Refusal, Vital, Word, Working
from rules.engine.state import Combatant, Side


class RoundBegan(Event):
    opens = True
    round: Public[int]


class Stalled(Event):
    """A whole round passed with nobody to decide anything."""


class Joined(Event):
    gathers = True
    who: Combatant
    side: Word


class Removed(Event):
    gathers = True
    who: Combatant


class Revealed(Event):
    bodily = True
    who: Combatant


class FiguresOpened(Event):
    """Its stat block follows."""

    bodily = True
    who: Combatant


class HpChanged(Event):
    who: Combatant
    before: Vital[int]
    after: Vital[int]
    most: Vital[int]
    state: Word


class ConditionGained(Event):
    bodily = True
    who: Combatant
    condition: Word


class ConditionLost(Event):
    bodily = True
    who: Combatant
    condition: Word


class FigureSet(Event):
    stands_alone = True
    who: Combatant
    figure: Vital[Own[Word]]
    value: Vital[Own[str]]


class FigureAssumed(FigureSet):
    """For this once, since the GM moved on without giving it."""


class Improvised(Event):
    opens = True
    who: Combatant
    text: Public[str]


class TurnEnded(Event):
    gathers = True
    who: Combatant


class Skipped(Event):
    """An action of a batch could no longer be done; the turn is unspent."""

    opens = True
    who: Combatant


class Overruled(Event):
    """The GM allowed what a rule refused."""

    rule: str


class Warned(Event):
    """With `strict:off`, a rule would have refused."""

    who: Combatant | None
    refusal: Own[Refusal]
    rule: Public[str]


class SideBeaten(Event):
    opens = True
    side: Side


class SideGone(SideBeaten):
    """Some of it fled or surrendered."""


class StandingSet(Event):
    who: Combatant
    question: Word
    choice: Word


class Claimed(Event):
    bodily = True
    who: Combatant
    # As the front mentions them.
    player: Public[str]


class SeatLeft(Event):
    bodily = True
    who: Combatant
    player: Public[str]


class GmDamaged(Event):
    who: Combatant
    amount: Public[int]


class Healed(Event):
    who: Combatant
    by: Combatant | None
    amount: Caused[Working]
    # As much of it as there was room for.
    gained: Vital[int]


class AutomaticPaused(Event):
    """The command has done as much as one may."""


@lru_cache(maxsize=256)
def check_word(kind: str) -> Word:
    """A check's name. In Japanese the roll for initiative is not called what the figure is."""
    return Word("initiative_check" if kind == "initiative" else kind)
