"""The operations that leave an effect and that remove one (B21, B25, B28)."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.abilities.model import Apply, Escape, Remove, Use
from rules.common.events import Event, Mistake
from rules.engine.combatants.roster import body_of
from rules.swordworld.abilities import arts
from rules.swordworld.abilities.elements import element_of
from rules.swordworld.abilities.variants import at_rank
from rules.swordworld.combat import effects
from rules.swordworld.combat.conditions import lift
from rules.swordworld.combat.damage import revive
from rules.swordworld.combat.effects import NoEffect
from rules.swordworld.model.effect import Effect, Hold
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import Operating
from rules.swordworld.sheet import derived
from rules.swordworld.stats.figures import FIXED

# The condition that goes with each element, and the other way round.
_AKIN = {"poison": "poisoned", "poisoned": "poison"}
# Few fights outlast so many rounds more.
_ROUNDS_AHEAD = 3


class NotRemoved(Event):
    who: Combatant


def _weapons(fight: Fight, target: Combatant, names: str | None) -> Sequence[str | None]:
    try:
        return fight.edition.weapons_for_effect(target, names)
    except Mistake:  # A stray or an area reached someone who has no such weapon.
        return fight.edition.weapons_for_effect(target, None)


def _rounds(step: Operating, operation: Apply) -> int | None:
    return 1 if step.resisted == "shorten" else at_rank(operation.rounds or 0) or None


def rounds_ahead(step: Operating, operation: Apply) -> int:
    """How many rounds of an effect are worth counting on."""
    return min(_rounds(step, operation) or _ROUNDS_AHEAD, _ROUNDS_AHEAD)


def _hold(by: Combatant, step: Operating, escape: Escape) -> Hold:
    fixed_accuracy = (by.part_sheet.accuracy or derived.level(by.sheet)) + FIXED
    return Hold(by.id, escape.by, escape.target or step.result or fixed_accuracy)


def _effect(step: Operating, operation: Apply, by: Combatant) -> Effect:
    ability, source = step.ability, by.body
    effect = Effect.of(ability.name, operation.passive, condition=operation.condition, source=source)
    effect.rounds, effect.once, effect.result = _rounds(step, operation), operation.once, step.result
    effect.element, effect.slot = element_of(ability, operation), arts.slot_of(ability)
    effect.is_spell = ability.kind == "spell"
    effect.until_hurt, effect.until_touched = operation.until_hurt, operation.until_touched
    effect.hold = _hold(by, step, operation.escape) if operation.escape else None
    if operation.once and effect.modifiers.keys() == {"checks"}:
        effect.until = "next_check"
    return effect


def apply(fight: Fight, step: Operating, operation: Apply) -> None:
    """What is resisted for half leaves no effect (B18)."""
    if step.resisted == "half":
        return
    target = fight.get(step.target)
    for weapon in _weapons(fight, target, step.weapon) if operation.on_weapon else [None]:
        effect = replace(_effect(step, operation, fight.get(step.actor)), weapon=weapon)
        if operation.stacks > 1:
            _make_room(target, effect, operation.stacks)
        effects.add(fight, target, effect, stacks=operation.stacks > 1 or (step.has_applied and weapon is None))


def _make_room(target: Combatant, effect: Effect, most: int) -> None:
    """Drops the oldest of an effect that has stacked as high as it can."""
    same = [old for old in target.effects if old.weapon == effect.weapon and effects.same_name(old.name, effect.name)]
    if len(same) >= most:
        target.effects.remove(same[0])


def _is_named(effect: Effect, what: Sequence[str]) -> bool:
    return (
        effect.condition in what
        or (effect.is_spell and "magic" in what)
        or (effect.element in what and effect.weapon is None)
        or any(effects.same_name(effect.name, name) for name in what)
    )


def _meant(operation: Remove) -> list[str]:
    return [*operation.what, *(_AKIN[name] for name in operation.what if name in _AKIN)]


def finds_something(fight: Fight, target: Combatant, operation: Remove) -> bool:
    what = _meant(operation)
    for part in body_of(fight, target):
        if part.conditions and not set(what).isdisjoint(part.conditions):
            return True
        if part.effects and any(_is_named(effect, what) for effect in part.effects):
            return True
    return False


def only_cure(use: Use) -> Remove | None:
    """The removal, if that is all that a helpful use does."""
    return use.find(Remove) if len(use.run) == 1 and not use.harmful else None


def remove(fight: Fight, step: Operating, operation: Remove) -> None:
    target, what = fight.get(step.target), _meant(operation)
    if not finds_something(fight, target, operation) and not ("unconscious" in what and target.hp <= 0):
        fight.tell(NoEffect(target))
        return
    effects_named = [one for part in body_of(fight, target) for one in part.effects if _is_named(one, what)]
    # A tie goes to the effect, as to any passive side (B3).
    kept = [one for one in effects_named if operation.contested and one.result and one.result >= (step.result or 0)]
    if kept:
        fight.tell(NotRemoved(target))
    if "unconscious" in what:
        revive(fight, target)
    for part in body_of(fight, target):
        effects.end(fight, part, lambda effect: effect in effects_named and effect not in kept)
    for condition in what:
        if condition not in ("unconscious", "dead", *(effect.condition for effect in kept)):
            lift(fight, target, condition)
