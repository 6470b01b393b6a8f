"""O12: flight and surrender."""

from rules.common.events import Refusal, Word
from rules.common.glossary import Glossary
from rules.engine.actions import AnyAction, targets_of
from rules.engine.game import Rule
from rules.swordworld.combat import turn
from rules.swordworld.combat.conditions import impose
from rules.swordworld.field.movement import require_free_to_move
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.units import melee_of
from rules.swordworld.sheet import vocabulary

CONDITIONS = vocabulary.CONDITIONS.with_more({"fled": "逃亡 逃走", "surrendered": "降伏"})
# Where a move goes to flee.
AWAY = Glossary({"flee": "off_field 逃走 逃亡 逃げる 戦場の外"})


class SideEngaged(Refusal):
    rule = "O12"
    setting = "flee_unengaged"
    who: Combatant
    engaged: Combatant


class LeftTheFight(Refusal):
    rule = "O12"
    who: Combatant
    how: Word


def check_flight(fight: Fight, who: Combatant) -> None:
    fight.require_round()
    turn.require_turn(fight, who)
    if engaged := next((one for one in fight.everyone if one.side == who.side and melee_of(fight, one)), None):
        fight.refuse(SideEngaged(who, engaged))
    require_free_to_move(fight, who)


def flee(fight: Fight, who: Combatant) -> None:
    """Its mounts and servants go with it."""
    turn.begin(fight, who)
    for one in fight.everyone:
        if not one.down and (one is who or one.master == who.id):
            impose(fight, one, "fled")


def sparing_the_fled(rule: Rule[Fight, Combatant]) -> Rule[Fight, Combatant]:
    """The same rule, for an action that cannot be aimed at anyone who has fled."""

    def check(fight: Fight, who: Combatant, action: AnyAction) -> object:
        for target in map(fight.get, targets_of(action)):
            if "fled" in target.conditions:
                fight.refuse(LeftTheFight(target, Word("fled")))
        return rule.check(fight, who, action)

    return Rule(check, rule.do)
