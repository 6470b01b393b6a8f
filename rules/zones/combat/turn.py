"""Who may act, and the one action of a turn (Z4, Z6, Z10, Z12)."""

from rules.common.events import Event, Mistake, Refusal
from rules.engine.actions import Action, Defend, Done, Improvise, Posture
from rules.engine.common_events import Improvised, TurnEnded
from rules.zones.combat.conditions import break_chant, impose, lift, posture_of
from rules.zones.state import Combatant, Fight, Stance


class OutOfTurn(Refusal):
    rule = "Z4"
    who: Combatant


class CannotAct(Refusal):
    rule = "Z4"
    who: Combatant


class ActionSpent(Refusal):
    rule = "Z6"
    who: Combatant


class AnswerAwaited(Refusal):
    rule = "Z17"
    # None where the GM is asked.
    who: Combatant | None


class Braced(Event):
    opens = True
    who: Combatant


def require_turn(fight: Fight, who: Combatant, action: Action | None = None) -> None:
    fight.require_open_play()
    if who.id not in fight.state.acting and (fight.state.round or who.down):
        fight.refuse(CannotAct(who) if who.down else ActionSpent(who) if who.acted else OutOfTurn(who))


def require_turn_once_begun(fight: Fight, who: Combatant) -> None:
    """During set-up, anyone may say how they stand and what they hold."""
    if fight.state.round:
        require_turn(fight, who)


def reject_options(fight: Fight, action: Action, *options: str) -> None:
    for option in options:
        if getattr(action, option):
            raise fight.foreign_option(option)


def spend(fight: Fight, who: Combatant, stance: Stance | None = None) -> None:
    """An action that the GM allows out of turn is an extra one."""
    break_chant(fight, who)
    who.turn.stance = stance or who.turn.stance
    if who.id in fight.state.acting:
        fight.state.acting.remove(who.id)
        who.acted = True


def defend(fight: Fight, who: Combatant, action: Defend) -> None:
    fight.tell(Braced(who))
    spend(fight, who, "full_defence")


def improvise(fight: Fight, who: Combatant, action: Improvise) -> None:
    fight.tell(Improvised(who, action.text))
    spend(fight, who)


def done(fight: Fight, who: Combatant, action: Done) -> None:
    fight.tell(TurnEnded(who))
    spend(fight, who)


def check_posture(fight: Fight, who: Combatant, action: Posture) -> None:
    if posture_of(who) == action.to:
        raise Mistake("posture-already", who=who)
    require_turn_once_begun(fight, who)


def posture(fight: Fight, who: Combatant, action: Posture) -> None:
    old = posture_of(who)
    if action.to == "standing":
        lift(fight, who, old)
    else:
        impose(fight, who, action.to)
    if "prone" in (old, action.to):
        spend(fight, who)
