"""Breaking out of a hold: a main action, and a check against the hold's target."""

from rules.abilities.model import Trait
from rules.common.events import Caused, Event, total_of
from rules.engine.actions import Check
from rules.swordworld.combat import effects, turn
from rules.swordworld.combat.rolls.checks import check
from rules.swordworld.model.effect import Effect
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import OtherAction
from rules.swordworld.stats import figures
from rules.swordworld.stats.ability_figures import resistance_of


class EscapeTried(Event):
    opens = True
    who: Combatant
    by: Combatant
    success: bool
    needed: Caused[int]


def _holding(who: Combatant) -> Effect | None:
    return next((effect for effect in who.effects if effect.hold), None)


def way_to_escape(fight: Fight, who: Combatant) -> Check | None:
    return Check(who.id, "escape") if who.effects and _holding(who) else None


def is_worth_trying(fight: Fight, who: Combatant) -> bool:
    """Whether an average roll would free it."""
    hold = effect.hold if (effect := _holding(who)) else None
    return hold is not None and total_of(resistance_of(fight.edition, who, hold.by)) + figures.FIXED >= hold.target


def check_escape(fight: Fight, who: Combatant) -> None:
    """A hold that forbids all other main actions still allows this one."""
    if (effect := _holding(who)) and effect.passive and Trait("cannot_act") in effect.passive.traits:
        turn.require_turn(fight, who)
    else:
        turn.require_main(fight, who)


def escape(fight: Fight, who: Combatant, action: OtherAction) -> None:
    """One roll is set against each hold that goes by the same check as the first."""
    holds = [effect.hold for effect in who.effects if effect.hold]
    if not holds:
        return
    bonus = [("bonus", action.bonus)] if action.bonus else []
    result = check(fight, who, holds[0].by, resistance_of(fight.edition, who, holds[0].by) + bonus)
    tried = [hold for hold in holds if hold.by == holds[0].by]
    for hold in tried:
        fight.tell(EscapeTried(who, fight.by_id.get(hold.holder, who), result.reaches(hold.target), hold.target))
    broken = [hold for hold in tried if result.reaches(hold.target)]
    effects.end(fight, who, lambda effect: effect.hold in broken)
