"""Leaving a melee (B36)."""

from msgspec.structs import replace

from rules.common.events import Event, Mistake
from rules.engine.actions import LeaveMelee
from rules.swordworld.combat import effects, turn
from rules.swordworld.model.effect import Effect
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import OtherAction
from rules.swordworld.model.units import heads_of, melee_of, unit_of


class Withdrawing(Event):
    bodily = opens = True
    who: Combatant


def check_leave(fight: Fight, who: Combatant, action: LeaveMelee) -> None:
    if not melee_of(fight, who):
        raise Mistake("not-engaged", who=who)
    if fight.field.is_held(fight, who):
        turn.require_main(fight, who)
    else:
        turn.require_minor(fight, who)


def leave(fight: Fight, who: Combatant, action: LeaveMelee) -> None:
    if not fight.field.is_held(fight, who):
        step_out(fight, who)
        return
    turn.declare(fight, who, [OtherAction(who.id, "withdraw")])
    # It takes the whole monster's turn.
    if who.sheet.parts and turn.turn_of(fight, who).declared:
        turn.close(fight, who)


def withdraw(fight: Fight, who: Combatant, action: OtherAction) -> None:
    if melee_of(fight, who):
        fight.tell(Withdrawing(who))
        for part in heads_of(fight, who):
            part.leaving = fight.state.round
            effects.add(fight, part, Effect("leaving", {"evasion": fight.number("withdrawal_evasion")}, until="left"))


class LeftMelee(Event):
    bodily = leads = True
    who: Combatant


def step_out(fight: Fight, who: Combatant) -> None:
    if melee := melee_of(fight, who):
        turn.begin(fight, who).left = replace(melee, members=list(melee.members))
        fight.tell(LeftMelee(who))
        fight.field.disengage(fight, unit_of(fight, who))
