"""Effects, as both games keep them: taking hold without stacking on themselves, and running out."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from rules.common.events import AbilityName, Event, Mistake, Own, Public, Word
from rules.common.glossary import Glossary
from rules.common.signs import plain_number
from rules.engine.combatants.roster import lose
from rules.engine.details import EffectView
from rules.engine.fight import AnyFight
from rules.engine.game import EffectOrder
from rules.engine.state import Combatant, State

_MODIFIER = re.compile(r"([^\d=:+,、-]*)[=:]?([+-]?\d{1,4})[,、]?")
_NUMBER_FIRST = re.compile(r"([+-]?\d{1,4})([^\d=:+,、-]+)[,、]?")


class Effect(State):
    # Names that the rules give, rather than a sheet.
    terms: ClassVar[tuple[str, ...]] = ()
    name: str
    modifiers: dict[str, int] = {}
    condition: str | None = None
    rounds: int | None = None
    # The body on whose turn it counts down. With none it counts down each round, or at the turn order's `clock`.
    source: int | None = None
    clock: int | None = None
    counted_in: int = 0
    # Bound to this weapon; "" is a monster's own attack.
    weapon: str | None = None
    # Its source left the combat in disguise.
    nameless: bool = False

    def changes(self) -> list[tuple[str, int]]:
        """The figures that it changes, each with the amount."""
        return list(self.modifiers.items())

    def label(self, holder: Combatant) -> Word:
        if self.name == self.condition or self.name in self.modifiers or self.name in self.terms:
            return Word(self.name)
        return AbilityName(self.name, None if self.nameless else self.source or holder.body)


E = TypeVar("E", bound=Effect)


class EffectGained(Event):
    who: Combatant
    name: Word
    changes: Own[list[Event]]
    weapon: str | None
    rounds: Public[int | None]


class Change(Event):
    figure: Word
    amount: str


class EffectEnded(Event):
    gathers = True
    who: Combatant
    name: Word


def read_modifiers(text: str, figures: Glossary) -> dict[str, int]:
    """`accuracy=-2 damage+3`, or `-2 accuracy`. A bare number is for every action check."""
    typed = plain_number(text)
    if not _NUMBER_FIRST.sub("", typed):
        typed = _NUMBER_FIRST.sub(r"\2\1", typed)
    if _MODIFIER.sub("", typed):
        raise Mistake("bad-modifier", text=text[:100])
    return {figures.require(figure or "action"): int(value) for figure, value in _MODIFIER.findall(typed)}


def lose_with_effects(fight: AnyFight, who: Any, condition: str, *, quietly: bool = False) -> None:
    lose(fight, who, condition, quietly=quietly)
    if who.effects:
        who.effects = [effect for effect in who.effects if effect.condition != condition]


def effect_views(who: Combatant, effects: Iterable[Effect]) -> list[EffectView]:
    """The effects to show: all but those that are only a condition with no end."""
    return [EffectView(one.label(who), one.rounds) for one in effects if one.rounds or one.name != one.condition]


@dataclass(frozen=True)
class Effects(Generic[E]):
    """Keeps each combatant's `effects`, given what a game's effects can change and how its conditions come and go."""

    kind: type[E]
    figures: Glossary
    impose: Callable[[Any, Any, str], None]
    lift: Callable[[Any, Any, str], None]
    same_name: Callable[[str, str], bool]

    def add(self, fight: AnyFight, who: Any, effect: E, *, stacks: bool = False) -> None:
        """Unless it stacks, it replaces one of the same name on the same weapon."""
        if effect.condition:
            self.impose(fight, who, effect.condition)
            if effect.condition not in who.conditions:
                return
        who.effects = [old for old in who.effects if stacks or not self._replaces(effect, old)]
        who.effects.append(effect)
        if fight.is_narrated and (effect.modifiers or effect.name != effect.condition):
            changes: list[Event] = [Change(Word(figure), f"{amount:+}") for figure, amount in effect.changes()]
            fight.tell(EffectGained(who, effect.label(who), changes, effect.weapon or None, effect.rounds))

    def _replaces(self, new: E, old: E) -> bool:
        """The GM's unnamed modifiers go by their figure's name, which does not make two of them one effect."""
        differs = new.name in new.modifiers and (new.modifiers, new.source) != (old.modifiers, old.source)
        return old.weapon == new.weapon and self.same_name(old.name, new.name) and not differs

    def end(self, fight: AnyFight, who: Any, over: Callable[[E], bool], *, quietly: bool = False) -> None:
        ended = [effect for effect in who.effects if over(effect)]
        for effect in ended:
            who.effects = [other for other in who.effects if other is not effect]
            if not quietly and effect.name != effect.condition:
                fight.tell(EffectEnded(who, effect.label(who)))
            if effect.condition and all(other.condition != effect.condition for other in who.effects):
                self.lift(fight, who, effect.condition)

    def count_down(self, fight: AnyFight, due: Callable[[E], bool]) -> None:
        for who in fight.everyone:
            if not who.effects:
                continue
            is_over = False
            for effect in who.effects:
                if effect.rounds is not None and effect.counted_in < fight.state.round and due(effect):
                    effect.rounds -= 1
                    effect.counted_in = fight.state.round
                is_over |= effect.rounds == 0
            if is_over:
                self.end(fight, who, lambda effect: effect.rounds == 0)

    def disown(self, fight: AnyFight, who: Combatant, clock: int | None) -> None:
        """Has the effects that came from someone who is leaving count down at `clock`."""
        for other in fight.everyone:
            for effect in other.effects:
                if effect.source == who.body:
                    effect.source, effect.clock, effect.nameless = None, clock, bool(who.alias or who.hidden)

    def carry_out(self, fight: AnyFight, who: Any, order: EffectOrder) -> None:
        modifiers = read_modifiers(order.modifier, self.figures) if order.modifier else {}
        name = order.name or order.condition or next(iter(modifiers))
        if order.remove:
            if order.condition:
                self.lift(fight, who, order.condition)
            elif not any(self.same_name(one.name, name) for one in who.effects):
                raise Mistake("no-such-effect", who=who, names=[Word(one.name) for one in who.effects])
            self.end(fight, who, lambda one: self.same_name(one.name, name))
        elif order.condition and not (order.name or modifiers or order.rounds):
            self.impose(fight, who, order.condition)
        else:
            source = fight.get(order.source).body if order.source else None
            effect = self.kind(name, modifiers, order.condition, order.rounds, source, weapon=order.weapon)
            self.add(fight, who, effect, stacks=order.stacks)
