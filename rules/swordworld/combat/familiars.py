"""A familiar sheltered by its master, in the editions that have that rule."""

from math import dist

from rules.common.events import Event
from rules.swordworld.model.battlefield import REACH
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant


class FamiliarSpared(Event):
    who: Combatant


def _is_at_heel(fight: Fight, familiar: Combatant, master: Combatant) -> bool:
    """A master who engages is measured at the melee's centre, but has not left the familiar at its feet."""
    metres = min(fight.field.distance(fight, familiar, master), dist(familiar.at, master.at))
    return fight.field.at_most(metres, REACH)


def without_sheltered_familiars(fight: Fight, reached: list[Combatant]) -> list[Combatant]:
    """What reaches its master at the same time passes over a familiar close by."""
    if len(reached) < 2:
        return reached
    kept, masters = [], {who.id: who for who in reached}
    for who in reached:
        master = masters.get(who.master or 0) if who.sheet.kind == "familiar" else None
        if master and _is_at_heel(fight, who, master):
            fight.tell(FamiliarSpared(who))
        else:
            kept.append(who)
    return kept
