"""Conditions and effects, and what follows from falling and from coming round (Z4, Z7, Z9)."""

from rules.common.events import Event
from rules.common.names import fold_key
from rules.engine.combatants.roster import gain
from rules.engine.effects import Effect, Effects, lose_with_effects
from rules.zones.sheet.vocabulary import FIGURES
from rules.zones.state import Combatant, Fight

POSTURES = ("sitting", "kneeling", "prone")
_REPLACES = {"unconscious": ("asleep",), "dead": ("asleep", "unconscious")}


class MoveCancelled(Event):
    who: Combatant


class ChantBroken(Event):
    who: Combatant
    spell: str


def posture_of(who: Combatant) -> str:
    for condition in who.conditions:
        if condition in POSTURES:
            return condition
    return "standing"


def is_low(who: Combatant) -> bool:
    return posture_of(who) in ("sitting", "kneeling")


def impose(fight: Fight, who: Combatant, condition: str) -> None:
    if any(condition in _REPLACES.get(worse, ()) for worse in who.conditions):
        return
    for old in POSTURES if condition in POSTURES else _REPLACES.get(condition, ()):
        if old != condition:
            lose_with_effects(fight, who, old, quietly=True)
    gain(fight, who, condition)
    if who.moving_to and (who.down or condition == "prone"):
        who.moving_to = None
        fight.tell(MoveCancelled(who))
    if who.down:
        break_chant(fight, who)
        fight.state.acting = [other for other in fight.state.acting if other != who.id]


def lift(fight: Fight, who: Combatant, condition: str) -> None:
    lose_with_effects(fight, who, condition)
    fight.game.order.call_if_due(fight, who)


def break_chant(fight: Fight, who: Combatant) -> None:
    if who.chant:
        fight.tell(ChantBroken(who, who.chant.spell))
        who.chant = None


EFFECTS = Effects(Effect, FIGURES, impose, lift, lambda one, other: fold_key(one) == fold_key(other))
