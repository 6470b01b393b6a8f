"""What both games do with the GM's answer for a figure that a sheet left out."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import Generic, cast

from rules.common.events import Mistake, Word
from rules.common.signs import without_fixed_value
from rules.dice.formulas import formula
from rules.engine.combatants.naming import unlettered_alias
from rules.engine.combatants.roster import copies_of
from rules.engine.common_events import FigureAssumed, FigureSet
from rules.engine.fight import AnyFight, GameFight
from rules.engine.game import Question
from rules.engine.state import AskFigure, C, Step


def lookalikes(fight: AnyFight, who: C) -> list[C]:
    """The copies that go by its name. An answer that served the others would tell players that they are copies."""
    return [copy for copy in copies_of(fight, who) if unlettered_alias(copy) == unlettered_alias(who)]


def _key(figure: str) -> Word:
    """A figure may be a path, such as `weapons.Bow.power`."""
    return Word(figure.rpartition(".")[2])


def _read(figure: str, text: str) -> int | str:
    text = without_fixed_value(text)[:40]
    if figure == "damage":
        formula(text)
        return text
    if not text.removeprefix("-").isdecimal() or len(text) > 4:
        raise Mistake("bad-number", option=_key(figure), text=text, limit=9999)
    return int(text)


class MissingFigure(Question[GameFight, AskFigure], Generic[GameFight, C]):
    for_gm = open_ended = True

    @abstractmethod
    def is_missing(self, who: C, figure: str) -> bool: ...

    @abstractmethod
    def suggestions(self, figure: str) -> list[str]: ...

    @abstractmethod
    def fill_in(self, fight: GameFight, who: C, figure: str, value: int | str) -> list[object]:
        """For its `lookalikes` too. Returns what it was written on."""

    def choices(self, fight: GameFight, ask: AskFigure) -> list[str]:
        """A figure that was given meanwhile leaves one choice, so nobody is asked."""
        suggested = self.suggestions(ask.figure)
        return suggested if self.is_missing(fight.get(ask.who), ask.figure) else suggested[:1]

    def answer(self, fight: GameFight, ask: AskFigure, choice: str) -> None:
        who = fight.get(ask.who)
        if self.is_missing(who, ask.figure):
            value = _read(ask.figure, choice)
            self.fill_in(fight, who, ask.figure, value)
            fight.tell(FigureSet(who, _key(ask.figure), str(value)))

    def pass_over(self, fight: GameFight, ask: AskFigure) -> None:
        """A stand-in serves for what is on the agenda, and the figure is asked again when it is next needed."""
        who, value = fight.get(ask.who), _read(ask.figure, self.passive(fight, ask))
        fight.assumed += [(holder, _key(ask.figure)) for holder in self.fill_in(fight, who, ask.figure, value)]
        fight.tell(FigureAssumed(who, _key(ask.figure), str(value)))


def ask_for(fight: AnyFight, wanted: Iterable[tuple[C, str]], then: Step) -> bool:
    """If any figure is missing, puts the questions and then the step back on the agenda, and says so."""
    question = cast("MissingFigure[AnyFight, C]", fight.game.questions[AskFigure])
    if asks := [AskFigure(who.id, figure) for who, figure in wanted if question.is_missing(who, figure)]:
        fight.do_next(*asks, then)
    return bool(asks)
