"""Conditions, and what follows from falling and from being revived (B22-B25, B43)."""

from rules.common.events import Event
from rules.engine.combatants.roster import body_of, gain, lose
from rules.engine.effects import Effects, lose_with_effects
from rules.engine.state import DEPARTURES, OUT_OF_ACTION
from rules.swordworld.data.spells import effect_key
from rules.swordworld.model.abilities import shelf_of
from rules.swordworld.model.effect import Effect
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.units import melee_of, put, rider_of, unit_of
from rules.swordworld.sheet.vocabulary import FIGURES
from rules.swordworld.stats import granted, passives

_GROUNDING = ("prone", "unconscious", "dead")
_WORSE_THAN = {"asleep": ("unconscious", "dead"), "unconscious": ("dead",)}


class PartDisabled(Event):
    who: Combatant


class PartRestored(Event):
    who: Combatant


class TurnKept(Event):
    """It has gone down, and the edition lets it take its turn all the same."""

    who: Combatant


def impose(fight: Fight, who: Combatant, condition: str) -> None:
    """Gives the whole body a condition."""
    was_down = who.down
    for part in body_of(fight, who):
        _afflict(fight, part, condition, quietly=part is not who)
    if not was_down:
        _tell_if_turn_kept(fight, who)
    if condition == "mounted":
        put(fight, who, who.at)
        for part in unit_of(fight, who):
            _rejoin(fight, part)


def disable(fight: Fight, part: Combatant) -> None:
    """Puts one part out of action, while its monster fights on."""
    was_down = part.down
    if not part.fallen:
        fight.tell(PartDisabled(part))
    _afflict(fight, part, "unconscious", quietly=True)
    if not was_down:
        _tell_if_turn_kept(fight, part)


def _tell_if_turn_kept(fight: Fight, who: Combatant) -> None:
    if who.down and not who.departure and fight.edition.keeps_turn_when_down(who):
        fight.tell(TurnKept(who))


def _afflict(fight: Fight, part: Combatant, condition: str, *, quietly: bool) -> None:
    for worse in _WORSE_THAN.get(condition, ()):
        if worse in part.conditions:
            return
    gain(fight, part, condition, quietly=quietly)
    note_figures(fight, part, condition)
    if condition in OUT_OF_ACTION:
        for lesser, graver in _WORSE_THAN.items():
            if condition in graver:
                lose_with_effects(fight, part, lesser, quietly=True)
        let_go(fight, part)
        if not fight.edition.keeps_turn_when_down(part):
            fight.edition.lose_turn(fight, part)
            collapse(fight, part)
    if condition in _GROUNDING:
        _update_body(fight, part)


def let_go(fight: Fight, holder: Combatant) -> None:
    """Ends the holds that it keeps on others."""
    for who in fight.everyone:
        if who.effects:
            EFFECTS.end(fight, who, lambda effect: effect.hold is not None and effect.hold.holder == holder.id)


def note_figures(fight: Fight, who: Combatant, condition: str) -> None:
    """Keeps the server's own figures for a condition, where it has any."""
    is_wanted = fight.library and condition not in who.condition_figures
    if is_wanted and (own := granted.condition_of(shelf_of(fight), condition)):
        who.condition_figures[condition] = own


def _update_body(fight: Fight, who: Combatant) -> None:
    """Tells each part which have fallen, for the abilities that are lost with one."""
    if who.is_part:
        body = body_of(fight, who)
        fallen = [part.part_sheet.name for part in body if part.fallen]
        for part in body:
            part.fallen_parts = fallen.copy()
    update_flight(fight, who)


def update_flight(fight: Fight, who: Combatant, *, quietly: bool = False) -> None:
    """One that can fly is flying, unless it lies prone or has lost the ability or a part that alone has it."""
    body = body_of(fight, who)
    abilities = [(part, one) for part in body for one in part.passives.values() if "flight" in one.passive.topics]
    if not abilities:
        return
    wings = {part.id: part for part, _ in abilities}
    is_lost = any(passives.is_lost(part, ability) for part, ability in abilities)
    is_lost |= len(wings) < len(body) and any(part.fallen for part in wings.values())
    change = lose if is_lost or any("prone" in part.conditions for part in body) else gain
    for part in body:
        change(fight, part, "flying", quietly=quietly or part is not body[0])


def collapse(fight: Fight, who: Combatant) -> None:
    """It drops out of its melee and, if no part is left standing, to the ground."""
    fight.field.disengage(fight, [who])
    body = body_of(fight, who)
    for part in body:
        if part.in_turn or not part.down or part.departure:
            return
    for part in body:
        gain(fight, part, "prone", quietly=True)
        lose(fight, part, "flying", quietly=part is not who)
    lift(fight, rider_of(fight, who) or who, "mounted")


def lift(fight: Fight, who: Combatant, condition: str) -> None:
    """Takes a condition from the whole body, but for parts that are out through their own wounds."""
    if condition not in who.conditions and not who.is_part:
        return
    body = body_of(fight, who)
    of_one_part = condition == "unconscious" and not all(part.fallen for part in body)
    for part in body:
        if condition in part.conditions and (part is who or part.hp > 0 or condition not in OUT_OF_ACTION - DEPARTURES):
            if of_one_part:
                fight.tell(PartRestored(part))
            lose_with_effects(fight, part, condition, quietly=of_one_part or part is not who)
            if condition in OUT_OF_ACTION and not part.down:
                _return_to_action(fight, part)
            if condition == "mounted":
                put(fight, part, fight.field.free_spot(fight, part.at, [part]))
            if condition in _GROUNDING:
                _update_body(fight, part)


def _return_to_action(fight: Fight, who: Combatant) -> None:
    _rejoin(fight, who)
    fight.order.call_if_due(fight, who)


def _rejoin(fight: Fight, who: Combatant) -> None:
    """Puts a part into the melee that the rest of its unit is in."""
    engaged = next((part for part in unit_of(fight, who) if melee_of(fight, part)), None)
    if engaged and not who.down:
        fight.field.engage(fight, who, engaged)


EFFECTS = Effects(Effect, FIGURES, impose, lift, lambda one, other: effect_key(one) == effect_key(other))
