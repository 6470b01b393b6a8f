"""O43: someone left lying makes a death check every ten minutes, and wakes on the sixth success."""

from rules.common.events import Event, Public
from rules.engine.actions import Check
from rules.engine.combatants.roster import body_of
from rules.swordworld.actions import skill_checks
from rules.swordworld.combat.damage import death_check, makes_death_checks, revive
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant


class StillLying(Event):
    who: Combatant
    passed: Public[int]
    needed: Public[int]


def is_in_danger(fight: Fight, who: Combatant) -> bool:
    """One part rolls for a whole monster."""
    if not ("unconscious" in who.conditions and who.hp <= 0 and who.id == who.body):
        return False
    is_out = all(part.fallen for part in body_of(fight, who))
    return is_out and fight.number("checks_to_wake") > 0 and makes_death_checks(fight, who)


def _roll_again(fight: Fight, who: Combatant) -> None:
    passed, needed = who.later_death_checks + 1, fight.number("checks_to_wake")
    death_check(fight, who)
    if "unconscious" not in who.conditions:
        return
    who.later_death_checks = passed
    fight.tell(StillLying(who, passed, needed))
    if passed >= needed:
        revive(fight, who)


def leave_lying(fight: Fight, who: Combatant) -> None:
    while is_in_danger(fight, who):
        _roll_again(fight, who)


def check_check(fight: Fight, who: Combatant, action: Check) -> skill_checks.Plan | None:
    """A death check for someone left lying is the next of these, and has no plan."""
    if action.kind == "death" and is_in_danger(fight, who):
        fight.require_open_play()
        return None
    return skill_checks.check_check(fight, who, action)


def roll_check(fight: Fight, who: Combatant, action: Check, plan: skill_checks.Plan | None = None) -> None:
    if plan:
        skill_checks.roll_check(fight, who, action, plan)
    else:
        _roll_again(fight, who)
