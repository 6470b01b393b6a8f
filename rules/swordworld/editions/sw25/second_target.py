"""O37: with Dual Strike, the second attack's target is picked once the first attack's result is known."""

from rules.common.events import Event
from rules.engine.combatants.roster import enemies_of
from rules.engine.game import Question
from rules.swordworld.attacks.attack_figures import obstacle
from rules.swordworld.attacks.reactions import pending_action
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import AskTarget, Strike, StrikeTarget


class SecondTargetWanted(Event):
    who: Combatant


def _strike(fight: Fight) -> Strike:
    strike = pending_action(fight)
    assert isinstance(strike, Strike)
    return strike


def _targets(fight: Fight, ask: AskTarget) -> dict[str, Combatant]:
    """By the name that everyone sees: the first attack's target while it stands, then the enemies beside it."""
    who, strike = fight.get(ask.who), _strike(fight)
    first = fight.get(strike.targets[0].target)
    beside = [
        enemy
        for enemy in enemies_of(fight, who)
        if fight.field.in_touch(fight, first, enemy)
        and obstacle(fight, who, enemy, ranged=strike.ranged) != "untargetable"
    ]
    return {fight.public_sight.name(one): one for one in (beside if first.fallen and beside else [first, *beside])}


class SecondTargetQuestion(Question[Fight, AskTarget]):
    def choices(self, fight: Fight, ask: AskTarget) -> list[str]:
        return [*_targets(fight, ask)]

    def answer(self, fight: Fight, ask: AskTarget, choice: str) -> None:
        _strike(fight).targets = [StrikeTarget(_targets(fight, ask)[choice].id)]

    def passive(self, fight: Fight, ask: AskTarget) -> str:
        return self.choices(fight, ask)[0]

    def wording(self, fight: Fight, ask: AskTarget) -> Event:
        return SecondTargetWanted(fight.get(ask.who))
