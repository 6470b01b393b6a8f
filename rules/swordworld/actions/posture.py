"""Dropping prone and standing up (B27)."""

from rules.abilities.model import Passive
from rules.common.events import Mistake, Word
from rules.engine.actions import Posture
from rules.engine.combatants.roster import body_of
from rules.swordworld.combat import turn
from rules.swordworld.combat.conditions import impose, lift
from rules.swordworld.model.effect import Effect
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.stats import passives


def check_posture(fight: Fight, who: Combatant, action: Posture) -> None:
    if action.to not in ("standing", "prone"):
        raise fight.foreign_option(Word(action.to))
    if (action.to == "prone") == ("prone" in who.conditions):
        raise Mistake("posture-already", who=who)
    turn.require_minor(fight, who)


def posture(fight: Fight, who: Combatant, action: Posture) -> None:
    """B27: the penalty stays until the turn ends."""
    turn.begin(fight, who)
    for part in body_of(fight, who):
        part.effects = [effect for effect in part.effects if effect.name != "rising"]
        if action.to == "standing" and fight.state.round and (prone := passives.condition_of(part, "prone")):
            part.effects.append(Effect.of("rising", Passive(prone.passive.bonuses), until="turn_end"))
    (lift if action.to == "standing" else impose)(fight, who, "prone")
