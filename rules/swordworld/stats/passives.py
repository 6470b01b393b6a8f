"""What is in force on a combatant: its passive abilities, its effects and its conditions, as bonuses and traits."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from rules.common.events import AbilityName, Word
from rules.common.names import fold
from rules.swordworld.abilities.flat_passives import plain, reduction
from rules.swordworld.abilities.model import Ability, Passive, Scope, Trait, While
from rules.swordworld.data.built_in import CONDITIONS
from rules.swordworld.model.state import Combatant, Effect
from rules.swordworld.sheet.schema import Weapon
from rules.swordworld.sheet.vocabulary import EDGED, RANGED

_WEAPON_NEEDS = ("two_handed", "edged")


class Source(NamedTuple):
    """Something that is in force, and what a working calls it."""

    label: Word
    passive: Passive
    element: str | None = None
    effect: Effect | None = None


class Situation(NamedTuple):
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


def sources(who: Combatant, situation: Situation = AT_REST) -> list[Source]:
    """All that is in force. An effect on a weapon counts only for its bearer's attack with that weapon."""
    found = [
        Source(_label(ability.name, who.body), ability.passive, ability.element)
        for ability in who.passives.values()
        if not (who.fallen_parts and is_lost(who, ability))
        and (ability.only_while is None or is_so(who, ability.only_while))
    ]
    for element, amount in who.sheet.reductions.items():
        found.append(Source(Word(element), reduction(element, amount)))
    for effect in who.effects:
        wielded = "" if situation.weapon is None else situation.weapon.name
        if effect.weapon is None or (effect.weapon == wielded and not situation.defending):
            passive = plain(effect.modifiers, effect.passive)
            found.append(Source(effect.label(who), passive, effect.element, effect))
    if who.conditions:
        found += list(_conditions(who, found))
    return [*found, *situation.declared] if situation.declared else found


def _conditions(who: Combatant, others: list[Source]) -> Iterator[Source]:
    """Where what brought a condition has figures of its own, they replace the condition's. Prone is always the same."""
    for condition in who.conditions:
        if known := condition_of(who, condition):
            causes = (other.passive for other in others if _brings(other, condition))
            replaced = condition != "prone" and any(cause.bonuses or cause.triggers for cause in causes)
            yield Source(
                Word(condition), Passive(traits=known.passive.traits) if replaced else known.passive, known.element
            )


def _brings(source: Source, condition: str) -> bool:
    if source.effect:
        return source.effect.condition == condition
    return condition == "flying" and any(trait.name == "flight" for trait in source.passive.traits)


def traits_in(found: Iterable[Source], name: str) -> list[Trait]:
    return [trait for source in found for trait in source.passive.traits if trait.name == name]


def traits(who: Combatant, name: str, situation: Situation = AT_REST) -> list[Trait]:
    return traits_in(sources(who, situation), name) if _may_have(who, name, situation) else []


def _may_have(who: Combatant, name: str, situation: Situation) -> bool:
    """A quick test, since most traits that are asked about are nowhere to be found."""
    if who.conditions or situation.declared:
        return True
    for ability in who.passives.values():
        for trait in ability.passive.traits:
            if trait.name == name:
                return True
    return any(effect.passive for effect in who.effects) if who.effects else False


def has(who: Combatant, name: str, situation: Situation = AT_REST) -> bool:
    """Whether a trait is in force."""
    return bool(source_of(who, name, situation))


def source_of(who: Combatant, name: str, situation: Situation = AT_REST) -> Source | None:
    """The first thing that gives a trait."""
    if not _may_have(who, name, situation):
        return None
    for source in sources(who, situation):
        for trait in source.passive.traits:
            if trait.name == name:
                return source
    return None


def count(who: Combatant, name: str, situation: Situation = AT_REST) -> int:
    """How many attacks, actions or declarations it has. Several such traits do not add up (O33)."""
    return max((trait.amount or 2 for trait in traits(who, name, situation)), default=1)


def is_immune(who: Combatant, *kinds: str | None) -> bool:
    """To any of those elements, conditions or kinds of damage. Immunity to poison is immunity to being poisoned."""
    subjects = {trait.subject for trait in traits(who, "immune")}
    if not subjects:
        return False
    elements = (known.element for kind in kinds if kind and (known := condition_of(who, kind)))
    return any(kind in subjects for kind in (*kinds, *elements) if kind)
