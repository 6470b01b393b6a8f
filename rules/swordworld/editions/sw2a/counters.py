"""H40, H41: countering, and spears against a charge."""

from math import dist

from rules.common.events import total_of
from rules.engine.state import AskFigure
from rules.swordworld.attacks.attack_figures import accuracy_of
from rules.swordworld.attacks.counters import CounterQuestion, can_counter
from rules.swordworld.attacks.reactions import pending_action
from rules.swordworld.combat.missing_figures import is_missing
from rules.swordworld.combat.rolls.checks import uses_fixed_values
from rules.swordworld.editions.sw2a.blocking import stop_at
from rules.swordworld.field.geometry import toward
from rules.swordworld.field.places import position
from rules.swordworld.model.battlefield import REACH
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import AskCounter, Casting, Strike
from rules.swordworld.model.units import rider_of
from rules.swordworld.stats import ability_figures, figures, weapon_figures


def _has_set_spear(who: Combatant) -> bool:
    """H41: a spear in hand counters a charge without the feat."""
    held = weapon_figures.in_hand(who)
    return held is not None and held.category == "spear"


def counters(fight: Fight, action: Strike | Casting, targets: list[Combatant]) -> list[AskFigure | AskCounter]:
    """H40: a fixed value is seen before the choice, so the GM is asked first for a figure that it lacks."""
    asks: list[AskFigure | AskCounter] = []
    for target in targets:
        if can_counter(target) or ((not isinstance(action, Strike) or action.rush) and _has_set_spear(target)):
            asks.append(AskCounter(target.id, action.actor))
    if not asks:
        return asks
    attacker = fight.get(action.actor)
    if isinstance(action, Strike):
        figure = None if action.weapon else "accuracy"
    else:
        figure = ability_figures.check_figure(attacker, action.ability)
    if figure and uses_fixed_values(fight, attacker) and is_missing(attacker, figure):
        asks.insert(0, AskFigure(attacker.id, figure))
    return asks


class EarlyCounterQuestion(CounterQuestion):
    def result_to_beat(self, fight: Fight, ask: AskCounter) -> int | None:
        """H40: only a monster's fixed value is seen first."""
        who, attacker, action = fight.get(ask.who), fight.get(ask.actor), pending_action(fight)
        if isinstance(action, Strike):
            modifiers = accuracy_of(fight, attacker, action, who)
        else:
            modifiers = ability_figures.casting_check(attacker, action)
        return figures.FIXED + total_of(modifiers) if uses_fixed_values(fight, attacker) else None


def win_counter(fight: Fight, counterer: Combatant, action: Strike | Casting) -> int:
    """H41: it ends a breakthrough on the spot, and gains the charge's bonus."""
    if start := action.path_from:
        attacker, there = fight.get(action.actor), position(fight, counterer)
        spot = toward(start, there, max(0, dist(start, there) - REACH))
        stop_at(fight, rider_of(fight, attacker) or attacker, counterer, start, spot)
    return action.rush_damage if isinstance(action, Strike) else 0
