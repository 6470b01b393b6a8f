"""H21-H24: the order of a turn, and declaring everything before any roll."""

from rules.common.events import Event, Mistake, Refusal, Word
from rules.engine.actions import Cancel
from rules.engine.combatants.roster import body_of
from rules.engine.state import Ask
from rules.swordworld.combat import effects
from rules.swordworld.combat.turn import begin, close, still_to_declare, turn_of
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import Casting, Declared, OtherAction, Strike
from rules.swordworld.sheet.schema import Weapon


class AfterMainAction(Refusal):
    rule = "H22"
    who: Combatant


class SecondClass(Refusal):
    rule = "H23"
    who: Combatant
    used: Word
    wanted: Word


class Held(Event):
    opens = provisional = True
    who: Combatant
    # Its other parts, where it is they who have still to declare.
    others: list[Combatant]


class Cancelled(Event):
    who: Combatant


class EquipAfterMove(Refusal):
    rule = "H22"
    who: Combatant


def stows_quickly(weapon: Weapon) -> bool:
    """H21: any sword, and any weapon that one hand can use."""
    return weapon.category in ("sword", "grapple") or weapon.hands == 1 or weapon.versatile


def check_minor(fight: Fight, who: Combatant) -> None:
    """H22: nothing follows the main action."""
    turn = turn_of(fight, who)
    if who.id in turn.spent or turn.owed:
        fight.refuse(AfterMainAction(who))


def check_equip(fight: Fight, who: Combatant) -> None:
    """H22: equipment changes only before the move."""
    turn = turn_of(fight, who)
    if turn.pace or turn.owed or who.id in turn.spent:
        fight.refuse(EquipAfterMove(who))


def check_class(fight: Fight, who: Combatant, class_: str | None) -> None:
    """H23: one turn's minor actions use only one class."""
    used = turn_of(fight, who).minor_class
    if class_ and used and not effects.same_name(used, class_):
        fight.refuse(SecondClass(who, Word(used), Word(class_)))


def after_declaring(fight: Fight, who: Combatant) -> None:
    """H24: a main action is held until its body has declared all that it can. H22: the turn then ends."""
    if pending := still_to_declare(fight, who):
        fight.tell(Held(who, [part for part in pending if part is not who]))
    else:
        close(fight, who)


def _unrolled(fight: Fight, who: Combatant) -> list[Declared]:
    """Its actions that wait behind a question: the later ones or, if there are none, the one being asked about."""
    parts = {part.id for part in body_of(fight, who)}
    steps = [
        step for step in fight.state.agenda if isinstance(step, Strike | Casting | OtherAction) and step.actor in parts
    ]
    steps = [step for step in steps if not (isinstance(step, Casting) and step.stage == "finish")]
    return [step for step in steps if isinstance(step, OtherAction) or step.stage == "aim"] or steps


def check_cancel(fight: Fight, who: Combatant, action: Cancel) -> None:
    if not (turn_of(fight, who).declared or _unrolled(fight, who)):
        raise Mistake("nothing-declared", who=who)


def cancel(fight: Fight, who: Combatant, action: Cancel) -> None:
    """H24: once anything has been rolled, the rest is dropped for good. Before that, nothing is spent."""
    fight.tell(Cancelled(who))
    if unrolled := _unrolled(fight, who):
        agenda = fight.state.agenda
        asked = next(index for index, step in enumerate(agenda) if not isinstance(step, Ask))
        if agenda[asked] is unrolled[0] and getattr(unrolled[0], "stage", "aim") != "aim":
            del agenda[:asked]
        agenda[:] = [step for step in agenda if all(step is not one for one in unrolled)]
        return
    turn, acting = begin(fight, who), fight.state.acting
    acting += [part for part in dict.fromkeys(turn.spent) if part not in acting and fight.get(part).in_turn]
    turn.declared, turn.spent, turn.owed, turn.feats = [], [], None, []
