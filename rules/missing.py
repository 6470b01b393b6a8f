"""What both games do with the GM's answer for a figure that a sheet left out."""

from typing import Any

from rules.dice.formula import formula
from rules.events import Mistake, Word
from rules.fight import AnyFight
from rules.reading import plain_number


def copies_of(fight: AnyFight, who: Any) -> list[Any]:
    """Every part of every monster made from the same entry."""
    return [other for other in fight.everyone if other.sheet.name == who.sheet.name and other.side == who.side]


def read_figure(figure: str, text: str) -> int | str:
    text = plain_number(text)[:40]
    if figure == "damage":
        formula(text)
        return text
    if not text.removeprefix("-").isdecimal() or len(text) > 4:
        raise Mistake("bad-number", option=Word(figure), text=text, limit=9999)
    return int(text)
