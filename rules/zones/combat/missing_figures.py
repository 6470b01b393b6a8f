"""A foe needs only a name, HP and initiative. The GM is asked for any other figure, once, when a rule needs it."""

from rules.common.events import Event, Mistake, Word
from rules.engine.combatants.missing_figures import MissingFigure, lookalikes
from rules.engine.state import AskFigure
from rules.zones.combat import figures
from rules.zones.sheet.schema import Abilities, Sheet, Weapon
from rules.zones.sheet.vocabulary import ABILITIES
from rules.zones.state import Combatant, Fight

_DAMAGES = ["1d6", "1d6+1", "1d6+2", "1d6+3", "2d6", "2d6+1", "2d6+2", "2d6+3", "3d6", "4d6"]
_NUMBERS = [str(number) for number in range(7, 17)]


class SheetLacks(Event):
    who: Combatant
    figure: Word


def _holder(who: Combatant, figure: str) -> Abilities | Sheet:
    return who.sheet.abilities if figure in ABILITIES.keys else who.sheet


def is_missing(who: Combatant, figure: str) -> bool:
    return getattr(_holder(who, figure), figure) is None


def missing_for_weapon(who: Combatant, weapon: Weapon) -> list[str]:
    found = {"accuracy": figures.accuracy(who, weapon), "damage": figures.damage(who, weapon)}
    return [figure for figure, value in found.items() if value is None]


class FigureQuestion(MissingFigure[Fight, Combatant]):
    is_missing = staticmethod(is_missing)

    def suggestions(self, figure: str) -> list[str]:
        return _DAMAGES if figure == "damage" else _NUMBERS

    def fill_in(self, fight: Fight, who: Combatant, figure: str, value: int | str) -> list[object]:
        if figure in ABILITIES.keys and int(value) < 0:
            raise Mistake("bad-number", option=Word(figure), text=str(value), limit=9999)
        holders: list[object] = [_holder(copy, figure) for copy in lookalikes(fight, who) if is_missing(copy, figure)]
        for holder in holders:
            setattr(holder, figure, value)
        return holders

    def wording(self, fight: Fight, ask: AskFigure) -> Event:
        return SheetLacks(fight.get(ask.who), Word(ask.figure))

    def passive(self, fight: Fight, ask: AskFigure) -> str:
        """An ordinary person's figure."""
        return "1d6" if ask.figure == "damage" else "10"
