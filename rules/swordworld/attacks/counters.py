"""Offering a counter. An edition says when."""

from rules.common.events import Event, Public
from rules.engine.combatants.hiding import reveal
from rules.engine.game import Question
from rules.swordworld.attacks.reactions import YES_OR_NO, can_react, counter_weapon, pending_action, pending_target
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import AskCounter, Casting, Strike
from rules.swordworld.stats import passives, weapon_figures


class CounterOffered(Event):
    who: Combatant
    attacker: Combatant
    # The result to beat, where it may be seen first.
    fixed: Public[int | None]


def can_counter(who: Combatant) -> bool:
    return passives.has(who, "counter") and bool(
        counter_weapon(who) or (who.monster and not weapon_figures.in_hand(who))
    )


class CounterQuestion(Question[Fight, AskCounter]):
    standing_choices = ("yes", "no")

    def choices(self, fight: Fight, ask: AskCounter) -> list[str]:
        return YES_OR_NO if can_react(fight, fight.get(ask.who), "counter") else ["no"]

    def answer(self, fight: Fight, ask: AskCounter, choice: str) -> None:
        if choice == "yes":
            fight.get(ask.who).used_in["counter"] = fight.state.round
            reveal(fight, fight.get(ask.who))
            if struck := pending_target(fight, ask.who):
                struck.countered = True
            elif isinstance(casting := pending_action(fight), Casting):
                casting.countered_by.append(ask.who)

    def wording(self, fight: Fight, ask: AskCounter) -> Event:
        return CounterOffered(fight.get(ask.who), fight.get(ask.actor), self.result_to_beat(fight, ask))

    def result_to_beat(self, fight: Fight, ask: AskCounter) -> int | None:
        action = pending_action(fight)
        return action.rolled.total if isinstance(action, Strike) and action.rolled else None
