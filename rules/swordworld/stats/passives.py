"""What is in force on a combatant: its passive abilities, its effects and its conditions, as bonuses and traits."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from msgspec import Struct

from rules.abilities.model import Ability, Passive, Scope, Trait, While
from rules.common.events import AbilityName, Word
from rules.common.names import fold
from rules.swordworld.abilities.flat_passives import plain, reduction
from rules.swordworld.data.built_in import CONDITIONS
from rules.swordworld.model.effect import Effect
from rules.swordworld.model.state import Combatant
from rules.swordworld.sheet.schema import Weapon
from rules.swordworld.sheet.vocabulary import EDGED, RANGED

_WEAPON_NEEDS = ("two_handed", "edged")


class Source(Struct, frozen=True):
    """Something that is in force, and what a working calls it."""

    label: Word
    passive: Passive
    element: str | None = None
    effect: Effect | None = None


class Situation(Struct, frozen=True):
    """What a figure is wanted for, as far as a bonus's scope can ask."""

    # None for a monster's own attack, and for anything that is no attack.
    weapon: Weapon | None = None
    # None for anything that is no attack.
    ranged: bool | None = None
    opponent: Combatant | None = None
    # With "physical" or "magic", for damage.
    elements: Sequence[str] = ()
    # The feats that are declared for it.
    declared: Sequence[Source] = ()
    # The weapon is the opponent's.
    defending: bool = False


AT_REST = Situation()


class Indexed(dict[str, Ability]):
    """A combatant's passives, with all that they mention. They are only ever replaced whole, so that stays true."""

    __slots__ = ("topics",)
    topics: set[str]


def indexed(held: Mapping[str, Ability]) -> Mapping[str, Ability]:
    if not held:
        # A snapshot leaves out only a plain empty dict.
        return {}
    found = Indexed(held)
    found.topics = set().union(*[ability.passive.topics for ability in held.values()])
    return found


def may_mention(who: Combatant, topic: str) -> bool:
    """False if none of its passives says anything about that figure, trait or moment."""
    held = who.passives
    return topic in held.topics if type(held) is Indexed else bool(held)


def is_edged(weapon: Weapon) -> bool:
    return weapon.category in EDGED if weapon.edged is None else weapon.edged


def fits(weapons: Sequence[str], weapon: Weapon | None, *, ranged: bool | None) -> bool:
    """Whether an attack is of one of the kinds or categories listed, and two-handed or edged where they say so."""
    if ranged is None:
        return False
    kinds = {"ranged" if ranged else "melee"}
    if weapon:
        kinds |= {weapon.category, "thrown"} if ranged and weapon.category not in RANGED else {weapon.category}
        if "two_handed" in weapons and weapon.hands != 2:
            return False
        if "edged" in weapons and not (ranged or is_edged(weapon)):
            return False
    wanted = [kind for kind in weapons if kind not in _WEAPON_NEEDS]
    return not wanted or not kinds.isdisjoint(wanted)


def in_scope(scope: Scope | None, situation: Situation) -> bool:
    if scope is None:
        return True
    weapon, opponent = situation.weapon, situation.opponent
    if scope.weapons and not fits(scope.weapons, weapon, ranged=situation.ranged):
        return False
    if weapon is None and any(need in scope.weapons for need in _WEAPON_NEEDS):
        return False
    if scope.kinds and not (opponent and opponent.sheet.kind in scope.kinds):
        return False
    return not scope.elements or any(element in situation.elements for element in scope.elements)


def is_lost(who: Combatant, ability: Ability) -> bool:
    """Whether a part that it needs has fallen. 翼 is both 右翼 and 翼A."""
    if not (ability.lost_with and who.fallen_parts):
        return False
    return any(fold(needed) in fold(fallen) for needed in ability.lost_with for fallen in who.fallen_parts)


def is_so(who: Combatant, needed: While) -> bool:
    return (
        (needed.hp_percent is None or who.hp * 100 <= who.max_hp * needed.hp_percent)
        and (needed.hp_points is None or who.hp <= needed.hp_points)
        and (needed.condition is None or needed.condition in who.conditions)
    )


def condition_of(who: Combatant, condition: str) -> Ability | None:
    """A condition's figures: the table's own as they were when it took hold, or else the built-in ones."""
    return who.condition_figures.get(condition) or CONDITIONS.get(condition)


@lru_cache(maxsize=4096)
def _label(name: str, body: int) -> AbilityName:
    return AbilityName(name, body)


def is_plain(who: Combatant) -> bool:
    """Whether nothing is in force on it, so that its figures are its sheet's in any situation."""
    return not (who.passives or who.effects or who.conditions or who.sheet.reductions)


def sources(who: Combatant, topics: Sequence[str | None], situation: Situation = AT_REST) -> list[Source]:
    """What is in force and says anything about those figures, traits or moments."""
    found: list[Source] = []
    if (held := who.passives) and not (type(held) is Indexed and held.topics.isdisjoint(topics)):
        for ability in held.values():
            if not ability.passive.topics.isdisjoint(topics) and _holds(who, ability):
                found.append(Source(_label(ability.name, who.body), ability.passive, ability.element))
    if who.sheet.reductions and "damage_taken" in topics:
        found += [Source(Word(element), reduction(element, amount)) for element, amount in who.sheet.reductions.items()]
    if who.effects:
        for effect in who.effects:
            is_stated = effect.passive and not effect.passive.topics.isdisjoint(topics)
            if (is_stated or not effect.modifiers.keys().isdisjoint(topics)) and _counts(effect, situation):
                found.append(_of_effect(who, effect))
    if who.conditions:
        for condition in who.conditions:
            known = who.condition_figures.get(condition) or CONDITIONS.get(condition)
            if known and not known.passive.topics.isdisjoint(topics):
                found.append(_of_condition(who, condition, known, situation))
    if situation.declared:
        for source in situation.declared:
            if not source.passive.topics.isdisjoint(topics):
                found.append(source)
    return found


def _of_condition(who: Combatant, condition: str, known: Ability, situation: Situation) -> Source:
    passive = Passive(traits=known.passive.traits) if _is_replaced(who, condition, situation) else known.passive
    return Source(Word(condition), passive, known.element)


def _holds(who: Combatant, ability: Ability) -> bool:
    if ability.lost_with and is_lost(who, ability):
        return False
    return ability.only_while is None or is_so(who, ability.only_while)


def _counts(effect: Effect, situation: Situation) -> bool:
    """An effect on a weapon counts only for its bearer's attack with that weapon."""
    wielded = "" if situation.weapon is None else situation.weapon.name
    return effect.weapon is None or (effect.weapon == wielded and not situation.defending)


def _of_effect(who: Combatant, effect: Effect) -> Source:
    return Source(effect.label(who), plain(effect.modifiers, effect.passive), effect.element, effect)


def on_weapon(who: Combatant, attack: Situation) -> list[Source]:
    """The effects that are bound to the weapon of that attack."""
    return [_of_effect(who, one) for one in who.effects if one.weapon is not None and _counts(one, attack)]


def _is_replaced(who: Combatant, condition: str, situation: Situation) -> bool:
    """Where what brought a condition has figures of its own, they replace the condition's. Prone is always the same."""
    if condition == "prone":
        return False
    brought = (effect for effect in who.effects if effect.condition == condition and _counts(effect, situation))
    causes = [plain(effect.modifiers, effect.passive) for effect in brought]
    if condition == "flying":
        causes += [one.passive for one in who.passives.values() if "flight" in one.passive.topics and _holds(who, one)]
    return any(cause.bonuses or cause.triggers for cause in causes)


def traits(who: Combatant, name: str, situation: Situation = AT_REST) -> list[Trait]:
    found = sources(who, (name,), situation)
    return traits_in(found, name) if found else []


def traits_in(found: Iterable[Source], name: str) -> list[Trait]:
    return [trait for source in found for trait in source.passive.traits if trait.name == name]


def has(who: Combatant, name: str, situation: Situation = AT_REST) -> bool:
    """Whether a trait is in force."""
    for source in sources(who, (name,), situation):
        for trait in source.passive.traits:
            if trait.name == name:
                return True
    return False


def concerned(some: Iterable[Combatant], topic: str) -> list[Combatant]:
    """Those of them who are still in the fight, and have something in force that mentions a trait or a moment."""
    found = []
    for who in some:
        if (not who.fallen if who.conditions else who.passives or who.effects) and sources(who, (topic,)):
            found.append(who)
    return found


def source_of(who: Combatant, name: str, situation: Situation = AT_REST) -> Source | None:
    """The first thing that gives a trait."""
    for source in sources(who, (name,), situation):
        if traits_in([source], name):
            return source
    return None


def count(who: Combatant, name: str, situation: Situation = AT_REST) -> int:
    """How many attacks, actions or declarations it has. Several such traits do not add up."""
    found = sources(who, (name,), situation)
    return max((trait.amount or 2 for trait in traits_in(found, name)), default=1) if found else 1


def is_immune(who: Combatant, *kinds: str | None) -> bool:
    """To any of those elements, conditions or kinds of damage. Immunity to poison is immunity to being poisoned."""
    if not (found := traits(who, "immune")):
        return False
    subjects = {trait.subject for trait in found}
    elements = (known.element for kind in kinds if kind and (known := condition_of(who, kind)))
    return any(kind in subjects for kind in (*kinds, *elements) if kind)
