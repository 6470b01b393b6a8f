"""A plain check on an ability, which costs no action."""

from rules.actions import Check
from rules.events import Outcome, Word
from rules.zones import figures, missing, turn
from rules.zones.checks import SURE_FAILURES, check
from rules.zones.state import Combatant, Fight, Trial
from rules.zones.vocabulary import ABILITIES


class AbilityTried(Outcome):
    who: Combatant
    ability: Word


def check_trial(fight: Fight, who: Combatant, action: Check) -> str:
    turn.reject_options(fight, action, "against", "item")
    return ABILITIES.require(action.kind)


def start_trial(fight: Fight, who: Combatant, action: Check, ability: str) -> None:
    fight.do_next(Trial(who.id, ability, action.bonus))


def roll_trial(fight: Fight, trial: Trial) -> None:
    who = fight.get(trial.who)
    if not missing.ask_for(fight, who, [trial.ability], trial):
        result = check(fight, who, trial.ability, [*figures.ability(who, trial.ability), ("bonus", trial.bonus)])
        fight.tell(
            AbilityTried(
                result.roll, result.passed, result.sure, result.roll in SURE_FAILURES, who, Word(trial.ability)
            )
        )
