"""Putting an ability's operations on the agenda. `uses/operations.py` carries them out."""

from collections.abc import Iterable

from rules.abilities.model import Ability, AnyOperation
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import Operating

# Operations that operations have set off, as when two creatures each hurt whoever hurts them, stop this deep.
MOST_DEPTH = 3


def operating(
    fight: Fight, by: Combatant, target: Combatant, ability: Ability, run: Iterable[AnyOperation]
) -> Operating:
    """The step, for `fight.do_next`, that runs those operations on a target. `ability` lends its name and element."""
    return Operating(by.id, target.id, ability, tuple(run) if fight.depth < MOST_DEPTH else (), depth=fight.depth)
