"""One turn: who may act, its minor and main actions, and its end (B30, B31)."""

from typing import Literal

from rules.common.events import Refusal, Word
from rules.engine.actions import AnyAction, Done, Improvise, Perform
from rules.engine.combatants.roster import body_of
from rules.engine.common_events import TurnEnded
from rules.swordworld.combat import effects, triggers
from rules.swordworld.combat.conditions import collapse
from rules.swordworld.model.battlefield import Route
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant, Turn
from rules.swordworld.model.steps import Casting, Declared, EndTurn, OtherAction
from rules.swordworld.model.units import has_prepared_to_leave, mount_of, stop_leaving, unit_of
from rules.swordworld.stats import passives


class Asleep(Refusal):
    rule = "B22"
    who: Combatant


class Unconscious(Refusal):
    rule = "B23"
    who: Combatant


class QuestionOpen(Refusal):
    rule = "B30"
    # None where the GM is asked.
    who: Combatant | None


class NoActionAfterFullMove(Refusal):
    rule = "B31"
    who: Combatant


class Hindered(Refusal):
    rule = "B30"
    who: Combatant
    cause: Word
    # The trait that forbids it.
    trait: Word


class OtherHalfOwed(Refusal):
    rule = "B30"
    who: Combatant
    owed: Word


def turn_of(fight: Fight, who: Combatant) -> Turn:
    """To read from. Only `begin` gives a turn that may be changed."""
    return fight.state.turns.get(who.body) or fight.edition.new_turn(fight, who)


def promised(fight: Fight, who: Combatant) -> list[Casting]:
    """The uses that its body has declared and not yet paid for."""
    now = fight.state.turns.get(who.body)
    return [step for step in now.declared if isinstance(step, Casting)] if now and now.declared else []


def begin(fight: Fight, who: Combatant) -> Turn:
    """A drawback lasts until one next takes a turn, so it is shed here and not as one is called."""
    if not fight.state.round:
        return Turn()
    turns = fight.state.turns
    fight.edition.before_acting(fight, who)
    if who.body not in turns:
        turns[who.body] = fight.edition.new_turn(fight, who)
        for part in unit_of(fight, who):
            if part.effects and who.in_turn:
                effects.end(fight, part, lambda effect: effect.until == "next_turn", quietly=True)
    return turns[who.body]


def require_turn(fight: Fight, who: Combatant, action: Done | None = None) -> None:
    if fight.state.agenda:
        fight.require_open_play()
    if who.id in fight.state.acting or not (fight.state.round or who.down):
        return
    if who.down:
        fight.refuse(Unconscious(who) if who.fallen else Asleep(who))
    else:
        fight.refuse(fight.edition.out_of_turn(fight, who))


def require_able(fight: Fight, who: Combatant, trait: str) -> None:
    """Refuses what that trait forbids, such as "cannot_move"."""
    if source := passives.source_of(who, trait):
        fight.refuse(Hindered(who, source.label, Word(trait)))


def require_minor(fight: Fight, who: Combatant, class_: str | None = None, *, free: bool = False) -> None:
    """What is `free` fits wherever a minor action does, and is not one."""
    if who.id in fight.order.following_up(fight):
        fight.require_open_play()
    else:
        require_turn(fight, who)
    if not free:
        require_able(fight, who, "no_minor_actions")
    fight.edition.check_minor(fight, who)
    fight.edition.check_class(fight, who, class_)


def require_main(fight: Fight, who: Combatant, kind: str = "other", too_fast: Refusal | None = None) -> None:
    """`too_fast` is the refusal after a full move, where the action has a movement limit of its own."""
    require_turn(fight, who)
    require_able(fight, who, "cannot_act")
    turn = turn_of(fight, who)
    if turn.owed and turn.owed != kind:
        fight.refuse(OtherHalfOwed(who, Word(turn.owed)))
    if turn.pace == "full":
        fight.refuse(too_fast or NoActionAfterFullMove(who))


def declare(fight: Fight, who: Combatant, steps: list[Declared], owed: Literal["attack", "cast"] | None = None) -> None:
    """Spends a main action on those steps. `owed` is Multi-Action's other half. With no round, it is free."""
    if not fight.state.round:
        fight.do_next(*steps)
        return
    turn = begin(fight, who)
    turn.declared += steps
    turn.owed = None if turn.owed else owed
    if not turn.owed:
        turn.spent.append(who.id)
        if turn.spent.count(who.id) >= passives.count(who, "actions") + fight.edition.main_actions(fight, who) - 1:
            stop_acting(fight, [who])
    fight.edition.after_declaring(fight, who)


def still_to_declare(fight: Fight, who: Combatant) -> list[Combatant]:
    acting = fight.state.acting
    if not (acting and (who.is_part or who.id in acting)):
        return []
    return [part for part in body_of(fight, who) if part.id in acting]


def stop_acting(fight: Fight, parts: list[Combatant]) -> None:
    acting = fight.state.acting = fight.state.acting.copy()
    for part in parts:
        if part.id in acting:
            acting.remove(part.id)


def close(fight: Fight, who: Combatant) -> None:
    """What has been declared resolves, and then the turn is over."""
    turn = begin(fight, who)
    if fight.state.acting:
        stop_acting(fight, body_of(fight, who))
    fight.do_next(*turn.declared, EndTurn(who.body))
    turn.declared = []


def end_turn(fight: Fight, step: EndTurn) -> None:
    state = fight.state
    taken = state.turns.pop(step.body, None) or Turn()
    # A part that was revived meanwhile has its turn still to come.
    body, is_open = [], False
    for part in state.combatants:
        if part.body == step.body and part.id not in state.acting:
            body.append(part)
            is_open |= part.in_turn
    if not is_open:
        return
    fight.edition.end_turn(fight, body[0], taken)
    unit = [*body, *mount_of(fight, body[0])]
    if steps := triggers.timed(fight, unit, "turn_end"):
        fight.do_next(*steps)
    for part in unit:
        was_in_turn, part.in_turn, part.acted = part.in_turn, False, True
        if part.effects:
            effects.end(fight, part, lambda effect: effect.until in ("turn_end", "cast"), quietly=True)
        if has_prepared_to_leave(fight, part):
            stop_leaving(part)
        if was_in_turn and part.conditions and part.down:
            collapse(fight, part)


def done(fight: Fight, who: Combatant, action: Done) -> None:
    """With nothing declared, one part of a monster passes without the rest."""
    turn = begin(fight, who)
    if not turn.declared:
        fight.tell(TurnEnded(who))
        stop_acting(fight, [who])
    if turn.declared or not still_to_declare(fight, who):
        close(fight, who)


def check_improvise(fight: Fight, who: Combatant, action: Improvise) -> None:
    require_main(fight, who)


def improvise(fight: Fight, who: Combatant, action: Improvise) -> None:
    declare(fight, who, [OtherAction(who.id, "improvise", action.text)])


def has_moved_too_far_to_cast(fight: Fight, who: Combatant) -> bool:
    """B31: a spell goes with a limited move."""
    return turn_of(fight, who).pace not in (None, "limited")


def has_moved(fight: Fight, who: Combatant) -> bool:
    now = turn_of(fight, who)
    return bool(now.pace or now.spent or now.owed)


def step_then(fight: Fight, who: Combatant, route: Route, action: AnyAction) -> None:
    """The step may be blocked, so the action is judged again where it ends."""
    fight.do_next(fight.field.set_out(fight, who, route), Perform(action, fight.sight.viewer, allowed=fight.allowed))
