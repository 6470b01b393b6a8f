"""Effects: taking hold without stacking on themselves, and running out (B28)."""

from collections.abc import Callable

from rules.events import Event, Word
from rules.names import fold_key
from rules.sw2a.conditions import impose, lift
from rules.sw2a.presets import SAME_EFFECT
from rules.sw2a.state import Combatant, Effect, Fight


class EffectGained(Event):
    who: Combatant
    name: Word
    changes: list[Event]
    weapon: str | None
    rounds: int | None


class Change(Event):
    figure: Word
    amount: str


class EffectEnded(Event):
    who: Combatant
    name: Word


def same_name(one: str, other: str) -> bool:
    one, other = fold_key(one), fold_key(other)
    return SAME_EFFECT.get(one, one) == SAME_EFFECT.get(other, other)


def add(fight: Fight, who: Combatant, effect: Effect) -> None:
    """One of the same name, on the same weapon, is replaced."""
    if effect.condition:
        impose(fight, who, effect.condition)
        if effect.condition not in who.conditions:
            return
    who.effects = [old for old in who.effects if not (old.weapon == effect.weapon and same_name(old.name, effect.name))]
    who.effects.append(effect)
    if effect.modifiers or effect.name != effect.condition:
        changes: list[Event] = [Change(Word(figure), f"{amount:+}") for figure, amount in effect.modifiers.items()]
        fight.tell(EffectGained(who, Word(effect.name), changes, effect.weapon or None, effect.rounds))


def end(fight: Fight, who: Combatant, over: Callable[[Effect], bool], *, quietly: bool = False) -> None:
    ended = [effect for effect in who.effects if over(effect)]
    for effect in ended:
        who.effects = [other for other in who.effects if other is not effect]
        if not quietly and effect.name != effect.condition:
            fight.tell(EffectEnded(who, Word(effect.name)))
        if effect.condition and all(other.condition != effect.condition for other in who.effects):
            lift(fight, who, effect.condition)


def count_down(fight: Fight, due: Callable[[Effect], bool]) -> None:
    for who in fight.everyone:
        if who.effects:
            for effect in who.effects:
                if effect.rounds is not None and effect.counted_in < fight.combat.round and due(effect):
                    effect.rounds -= 1
                    effect.counted_in = fight.combat.round
            end(fight, who, lambda effect: effect.rounds == 0)
