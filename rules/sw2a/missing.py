"""A monster needs only a name, HP and initiative. The GM is asked for any other figure, once, when a rule needs it."""

from collections.abc import Iterable

from rules.events import Event, Word
from rules.game import Question
from rules.happenings import FigureSet
from rules.missing import copies_of, read_figure
from rules.roster import body_of
from rules.sw2a.state import AnyStep, AskFigure, Combat, Combatant, Fight

_PER_PART = ("accuracy", "damage", "evasion", "defence")
_TARGET_NUMBERS = ("reputation", "weak_point_value")
_KNOWN = "known"


class FigureWanted(Event):
    who: Combatant
    figure: Word


class TargetNumberWanted(FigureWanted):
    """Unlike a check's base, it is given as the book prints it."""


def is_missing(who: Combatant, figure: str) -> bool:
    if figure not in _TARGET_NUMBERS and (not who.monster or (who.sheet.classes and figure not in _PER_PART)):
        return False
    # Whoever wrote a monster's evasion and left out its defence meant that it has none.
    if figure == "defence" and not who.sketchy:
        return False
    return getattr(who.own if figure in _PER_PART else who.sheet, figure) is None


def ask_for(fight: Fight, wanted: Iterable[tuple[Combatant, str]], then: AnyStep) -> bool:
    """If any is missing, puts the questions and then the step back on the agenda, and says so."""
    asks = [AskFigure(who.id, figure) for who, figure in wanted if is_missing(who, figure)]
    if asks:
        fight.do_next(*asks, then)
    return bool(asks)


class FigureQuestion(Question[Combat, Combatant, AskFigure]):
    open_ended = True

    def choices(self, fight: Fight, ask: AskFigure) -> list[str]:
        if not is_missing(fight.get(ask.who), ask.figure):
            return [_KNOWN]
        if ask.figure == "damage":
            return ["2d", *(f"2d+{bonus}" for bonus in range(1, 15))]
        return [str(value) for value in (range(6, 21) if ask.figure in _TARGET_NUMBERS else range(15))]

    def answer(self, fight: Fight, ask: AskFigure, choice: str) -> None:
        who, figure = fight.get(ask.who), ask.figure
        if not is_missing(who, figure):
            return
        value = read_figure(figure, choice)
        for other in (*copies_of(fight, who), *body_of(fight, who)):
            if is_missing(other, figure) and (figure not in _PER_PART or other.own.name == who.own.name):
                setattr(other.own if figure in _PER_PART else other.sheet, figure, value)
        fight.tell(FigureSet(who, Word(figure), str(value)))

    def wording(self, fight: Fight, ask: AskFigure) -> Event:
        wanted = TargetNumberWanted if ask.figure in _TARGET_NUMBERS else FigureWanted
        return wanted(fight.get(ask.who), Word(ask.figure))

    def passive(self, fight: Fight, ask: AskFigure) -> str:
        return self.choices(fight, ask)[0]
