"""O37, O45: what is used on a companion, such as Cover. It is for allies alone, and each use ends the last."""

from rules.common.events import Mistake, Refusal, Word
from rules.swordworld.combat import effects
from rules.swordworld.combat.declarations import gives
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import Casting


class NotAnAlly(Refusal):
    rule = "O37"
    target: Combatant
    ability: Word


def check_use(fight: Fight, who: Combatant, casting: Casting) -> None:
    """Its user is left out of a group that is named."""
    if not gives(casting.ability, "for_companion"):
        return
    casting.targets = [target for target in casting.targets if target != who.id]
    if not casting.targets:
        raise Mistake("needs-companion", ability=Word(casting.ability.name))
    for target in map(fight.get, casting.targets):
        if target.side != who.side:
            fight.refuse(NotAnAlly(target, Word(casting.ability.name)))


def note_use(fight: Fight, who: Combatant, casting: Casting) -> None:
    if gives(casting.ability, "for_companion"):
        withdraw(fight, who, casting.ability.name)


def withdraw(fight: Fight, who: Combatant, name: str) -> None:
    """Ends the effects of that name which it has left on others."""
    for other in fight.everyone:
        effects.end(fight, other, lambda effect: effect.name == name and effect.source == who.body, quietly=True)
