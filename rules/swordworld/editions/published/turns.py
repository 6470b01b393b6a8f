"""O8-O10, O39, O44: one character's turn, which resolves action by action."""

from rules.common.events import Event, Mistake, Refusal
from rules.engine.actions import Wait
from rules.engine.combatants.roster import body_of
from rules.swordworld.combat import effects
from rules.swordworld.combat.turn import begin, close, require_turn, still_to_declare, stop_acting, turn_of
from rules.swordworld.editions.published.sides import FIRST_HALF, half_of
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant, Turn
from rules.swordworld.model.units import rider_of, unit_of
from rules.swordworld.stats import passives


class OtherSidesTurn(Refusal):
    rule = "O8"
    who: Combatant


class MainActionSpent(Refusal):
    rule = "O9"
    who: Combatant


class NoWaiting(Refusal):
    rule = "O8"
    setting = "no_waiting"
    who: Combatant


class HeldBack(Event):
    bodily = True
    who: Combatant


class MountOrderedAlready(Refusal):
    rule = "B51"
    who: Combatant


def out_of_turn(fight: Fight, who: Combatant) -> Refusal:
    own_half = half_of(fight, who.side) == fight.state.slot
    return MainActionSpent(who) if own_half and (who.acted or who.in_turn) else OtherSidesTurn(who)


def _follows(fight: Fight, who: Combatant) -> int | None:
    """The master whose turn a servant's is the end of, where the bot runs it."""
    return who.master if fight.edition.is_run_by_bot(fight, who) else None


def before_acting(fight: Fight, who: Combatant) -> None:
    """O9: whoever acted last can add no more. O10: durations count down as their originator's own turn begins."""
    turns = fight.state.turns
    for body in [body for body, turn in turns.items() if turn.over and body not in (who.body, _follows(fight, who))]:
        del turns[body]
        for part in fight.everyone:
            if part.body == body:
                effects.end(fight, part, lambda effect: effect.until == "turn_end", quietly=True)
    if who.in_turn and who.body not in turns and (fight.state.round > 1 or fight.setting("round_1_counts") == "on"):
        own = {part.body for part in unit_of(fight, who)}
        effects.count_down(fight, lambda effect: effect.source in own)


def check_wait(fight: Fight, who: Combatant, action: Wait) -> None:
    """O8. Where a table allows it, one of the first side who has done nothing yet acts after the second side."""
    require_turn(fight, who)
    if fight.state.slot != FIRST_HALF or not who.in_turn or who.body in fight.state.turns:
        raise Mistake("nothing-to-wait-for", who=who)
    fight.refuse(NoWaiting(who))


def wait(fight: Fight, who: Combatant, action: Wait) -> None:
    fight.tell(HeldBack(who))
    called = [part for part in body_of(fight, who) if part.in_turn]
    stop_acting(fight, called)
    for part in called:
        part.in_turn, part.waiting = False, True


def after_declaring(fight: Fight, who: Combatant) -> None:
    """O9: each main action resolves before the next is chosen."""
    if not still_to_declare(fight, who):
        close(fight, who)
        return
    turn = begin(fight, who)
    fight.do_next(*turn.declared)
    turn.declared = []


def end_turn(fight: Fight, who: Combatant, turn: Turn) -> None:
    """O9: minor actions may follow the main one."""
    if turn.spent:
        turn.over = True
        fight.state.turns[who.body] = turn


def main_actions(fight: Fight, who: Combatant) -> int:
    """O39: Fast Action is for whoever won the initiative by their own result."""
    state = fight.state
    return 2 if state.round == 1 and who.body in state.won_initiative and passives.has(who, "fast_action") else 1


def lose_turn(fight: Fight, who: Combatant) -> None:
    """O44: falling loses what is left of a turn. One not yet begun comes back if it is woken in time."""
    if not who.in_turn:
        return
    stop_acting(fight, [who])
    begun = who.body in fight.state.turns
    who.in_turn, who.acted = False, begun
    if begun and not still_to_declare(fight, who):
        if any(part.in_turn for part in body_of(fight, who)):
            close(fight, who)
        else:
            del fight.state.turns[who.body]


def check_order(fight: Fight, who: Combatant, servant: Combatant) -> None:
    if rider_of(fight, servant) and who.used_in.get("order") == fight.state.round:
        fight.refuse(MountOrderedAlready(who))


def after_order(fight: Fight, who: Combatant, servant: Combatant) -> None:
    """A mount attacks with its rider's main action or, where that is over, at once."""
    if (turn := turn_of(fight, who)).over:
        fight.do_next(*turn.declared)
        turn.declared = []
