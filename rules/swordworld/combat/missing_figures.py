"""A monster needs only a name, HP and initiative. The GM is asked for any other figure, once, when a rule needs it.

So is a weapon's power."""

from rules.common.events import Event, Mistake, Word
from rules.engine.combatants.missing_figures import MissingFigure, lookalikes
from rules.engine.combatants.roster import body_of
from rules.engine.state import AskFigure
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.sheet.schema import Weapon

MAX_POWER = 100
_PER_PART = ("accuracy", "damage", "evasion", "defence")
_TARGET_NUMBERS = ("reputation", "weak_point_value")


class FigureWanted(Event):
    who: Combatant
    figure: Word


class PlainFigureWanted(FigureWanted):
    """Unlike a check's base, it is given as the book prints it."""


class PowerWanted(Event):
    who: Combatant
    weapon: str


def power_figure(weapon: str) -> str:
    """The figure for a weapon's power, which is its path on the sheet."""
    return f"weapons.{weapon}.power"


def _weapon(who: Combatant, figure: str) -> Weapon | None:
    return next((weapon for weapon in who.sheet.weapons if power_figure(weapon.name) == figure), None)


def is_unknown(who: Combatant, figure: str) -> bool:
    """The sheet says so itself, and nobody has given it since."""
    part_sheet = who.part_sheet if figure in _PER_PART else who.sheet
    path = figure if part_sheet is who.sheet else f"parts.{part_sheet.name}.{figure}"
    return path in who.sheet.unknown and getattr(part_sheet, figure, 0) is None


def is_missing(who: Combatant, figure: str) -> bool:
    if "." in figure:
        weapon = _weapon(who, figure)
        return weapon is not None and weapon.power is None and weapon.category != "gun"
    if who.sheet.unknown and is_unknown(who, figure):
        return True
    if figure not in _TARGET_NUMBERS and (not who.monster or (who.sheet.classes and figure not in _PER_PART)):
        return False
    # Whoever wrote a monster's evasion and left out its defence meant that it has none.
    if figure == "defence" and not who.joined_without_evasion:
        return False
    return getattr(who.part_sheet if figure in _PER_PART else who.sheet, figure) is None


class FigureQuestion(MissingFigure[Fight, Combatant]):
    is_missing = staticmethod(is_missing)

    def suggestions(self, figure: str) -> list[str]:
        if "." in figure:
            return [str(power) for power in (*range(0, 20, 2), *range(20, 45, 5))]
        if figure == "damage":
            return ["2d", *(f"2d+{bonus}" for bonus in range(1, 15))]
        return [str(value) for value in (range(6, 21) if figure in _TARGET_NUMBERS else range(15))]

    def fill_in(self, fight: Fight, who: Combatant, figure: str, value: int | str) -> list[object]:
        holders: list[object] = []
        if "." in figure:
            return self._fill_in_power(fight, who, figure, int(value))
        for other in (*lookalikes(fight, who), *body_of(fight, who)):
            if is_missing(other, figure) and (figure not in _PER_PART or other.part_sheet.name == who.part_sheet.name):
                holders.append(other.part_sheet if figure in _PER_PART else other.sheet)
                setattr(holders[-1], figure, value)
        return holders

    def _fill_in_power(self, fight: Fight, who: Combatant, figure: str, power: int) -> list[object]:
        if not 0 <= power <= MAX_POWER:
            raise Mistake("setting-range", name=Word("power"), low=0, high=MAX_POWER)
        weapons = (_weapon(other, figure) for other in lookalikes(fight, who))
        filled = [weapon for weapon in weapons if weapon and weapon.power is None]
        for weapon in filled:
            weapon.power = power
        return [*filled]

    def wording(self, fight: Fight, ask: AskFigure) -> Event:
        if weapon := _weapon(fight.get(ask.who), ask.figure):
            return PowerWanted(fight.get(ask.who), weapon.name)
        wanted = PlainFigureWanted if ask.figure in (*_TARGET_NUMBERS, "damage", "defence") else FigureWanted
        return wanted(fight.get(ask.who), Word(ask.figure))

    def passive(self, fight: Fight, ask: AskFigure) -> str:
        return self.choices(fight, ask)[0]
