"""O5: the monsters that a class knows without a roll."""

from rules.common.events import Event, Word
from rules.common.names import fold
from rules.engine.combatants.hiding import unmask
from rules.engine.combatants.roster import copies_of
from rules.engine.common_events import FiguresOpened
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.sheet.classes import level_in
from rules.swordworld.sheet.schema import Sheet

_BY_KIND = {"golem": "conjurer", "familiar": "sorcerer", "fairy": "fairy_tamer", "妖精": "fairy_tamer"}
# Stat blocks class golems and familiars as constructs, so there it goes by a word of the name.
_BY_NAME = {"ゴーレム": "conjurer", "golem": "conjurer", "ファミリア": "sorcerer", "familiar": "sorcerer"}
_ANCIENT = ("古代種", "ancient")


class Recognised(Event):
    bodily = True
    who: Combatant
    by: Combatant
    class_: Word


def _class_that_knows(sheet: Sheet) -> str | None:
    if sheet.kind == "construct":
        return next((class_ for word, class_ in _BY_NAME.items() if fold(word) in fold(sheet.name)), None)
    class_ = _BY_KIND.get(sheet.kind or "")
    if class_ == "fairy_tamer" and any(
        word in text.lower() for text in (sheet.name, *sheet.specials) for word in _ANCIENT
    ):
        return None
    return class_


def recognise(fight: Fight) -> None:
    """Opens the figures of each such foe in sight. Its weak point still takes a Sage's roll."""
    for foe in fight.everyone:
        if not foe.sheet.kind or foe.known or foe.side == "party" or foe.hidden or foe.recognised:
            continue
        if not (class_ := _class_that_knows(foe.sheet)):
            continue
        able = (who for who in fight.everyone if who.side == "party" and not (who.down or who.hidden))
        if knower := next((who for who in able if level_in(who.sheet.classes, class_)), None):
            copies = copies_of(fight, foe)
            for copy in copies:
                copy.known = copy.recognised = True
            unmask(fight, copies)
            fight.tell(Recognised(foe, knower, Word(class_)))
            fight.tell(FiguresOpened(foe))
