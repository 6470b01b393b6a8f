"""The figures of one strike: what it rolls to hit, against what, and for how much (B5, B11-B15, B44, B46)."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from rules.abilities.model import Apply, Trait, Use
from rules.common.events import Modifier, Word, total_of
from rules.dice.power import MIN_CRITICAL, NO_CRITICAL, Power
from rules.engine.combatants.roster import body_of
from rules.swordworld.abilities.flat_passives import LOWEST_CRITICAL
from rules.swordworld.combat import damage, declarations
from rules.swordworld.combat.damage import weak_point
from rules.swordworld.combat.missing_figures import is_missing, power_figure
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant, Strike, StrikeTarget
from rules.swordworld.model.units import is_flying
from rules.swordworld.sheet.schema import Obstacle
from rules.swordworld.stats import figures, passives, weapon_figures
from rules.swordworld.stats.passives import Situation, Source


class DamageFigures(Struct):
    """What a strike adds to its roll, and what the target takes off."""

    added: list[Modifier]
    reduced: list[Modifier]
    reduced_on_critical: list[Modifier]
    # None for a monster's own attack.
    power: Power | None
    halved: bool
    immune: bool


def attacking(fight: Fight, who: Combatant, strike: Strike, target: Combatant) -> Situation:
    """The strike, as the attacker's bonuses see it."""
    declared = declarations.sources_of(fight, who, strike.feats) if strike.feats else ()
    kind = "physical" if is_physical(strike) else "magic"
    attack = Situation(strike.weapon, strike.ranged, target, (kind,), declared)
    elements = weapon_figures.elements(who, attack)
    return replace(attack, elements=(kind, *elements)) if elements else attack


def defending(who: Combatant, attack: Situation) -> Situation:
    """The same strike by `who`, as its target's bonuses see it."""
    return Situation(attack.weapon, attack.ranged, who, attack.elements, defending=True)


def _mounts_flight(fight: Fight, who: Combatant, figure: str, situation: Situation) -> list[Modifier]:
    """A rider gains what its mount's flight gives."""
    if not is_flying(fight, who) or "flying" in who.conditions or not (flying := passives.condition_of(who, "flying")):
        return []
    return figures.bonuses_of(who, [Source(Word("flying"), flying.passive)], (figure,), None, situation)


def accuracy_of(fight: Fight, who: Combatant, strike: Strike, target: Combatant) -> list[Modifier]:
    attack = attacking(fight, who, strike, target)
    modifiers = weapon_figures.accuracy(fight.edition, who, attack) + strike.accuracy
    return modifiers + _mounts_flight(fight, who, "accuracy", attack) + weak_point(who, target, "accuracy")


def evasion_of(fight: Fight, who: Combatant, strike: Strike, target: Combatant) -> list[Modifier]:
    situation = defending(who, attacking(fight, who, strike, target))
    modifiers = figures.evasion(target, situation) + _mounts_flight(fight, target, "evasion", situation)
    if obstacle(fight, who, target, ranged=strike.ranged) == "evasion":
        stated = max((trait.amount for trait in _obstacles(target, "obstacle", ranged=strike.ranged)), default=0)
        modifiers.append(("obstacle", stated or fight.number("obstacle_evasion")))
    return modifiers


def is_undefended(strike: Strike, struck: StrikeTarget, target: Combatant) -> bool:
    """Whether no evasion is rolled against it."""
    return bool(strike.weapon and strike.weapon.sure) or struck.covered or not figures.can_evade(target)


class Sniping(NamedTuple):
    label: Word
    # How far its accuracy must beat evasion for the damage to double.
    margin: int


def sniping(who: Combatant, strike: Strike) -> Sniping | None:
    """O37: what having taken aim does for a shot."""
    source = passives.source_of(who, "doubles_shot") if strike.ranged else None
    return Sniping(source.label, passives.count(who, "doubles_shot")) if source else None


def is_physical(strike: Strike) -> bool:
    return strike.weapon is None or strike.weapon.category != "gun"


def damage_figures(fight: Fight, who: Combatant, strike: Strike, target: Combatant, attack: Situation) -> DamageFigures:
    suffered = defending(who, attack)
    added = weapon_figures.extra_damage(fight.edition, who, attack)
    if strike.rush_damage:
        added.append(("charge", strike.rush_damage))
    added += weak_point(who, target, *attack.elements) + damage.weaknesses(target, suffered)
    reduced = damage.reductions(target, suffered)
    return DamageFigures(
        added,
        reduced + _pierced(who, target, attack, "ignores_defence"),
        reduced + _pierced(who, target, attack, "ignores_defence", "critical_ignores_defence"),
        _power(fight, who, strike, target, attack),
        damage.takes_half(target, suffered),
        passives.has(target, "immune") and _is_immune(who, strike, target, attack),
    )


def _is_immune(who: Combatant, strike: Strike, target: Combatant, attack: Situation) -> bool:
    is_mundane = is_physical(strike) and not _is_magical(who, attack)
    return passives.is_immune(target, *attack.elements, "mundane" if is_mundane else None)


def _is_magical(who: Combatant, attack: Situation) -> bool:
    """Any effect on a weapon that strengthens it makes it so, and so does an element."""
    if (attack.weapon and attack.weapon.magical) or attack.elements[1:]:
        return True
    bound = passives.on_weapon(who, attack)
    return passives.has(who, "magical", attack) or any(not Use(run=(Apply(one.passive),)).harmful for one in bound)


def _pierced(who: Combatant, target: Combatant, attack: Situation, *ignoring: str) -> list[Modifier]:
    """The part of the target's defence that does not count. Halved defence is rounded up."""
    if "physical" not in attack.elements or not passives.sources(who, (*ignoring, "halves_defence"), attack):
        return []
    for trait in (*ignoring, "halves_defence"):
        if source := passives.source_of(who, trait, attack):
            defence = max(0, total_of(figures.defence(target, defending(who, attack))))
            return [(source.label, defence if trait in ignoring else defence // 2)]
    return []


def _power(fight: Fight, who: Combatant, strike: Strike, target: Combatant, attack: Situation) -> Power | None:
    if (power := power_of(who, strike)) is None:
        return None
    critical = _critical(fight, who, strike, target, attack)
    first = total_of(figures.adjustments(who, ("first_roll",), situation=attack))
    every = total_of(figures.adjustments(who, ("every_roll",), situation=attack))
    return Power(power, critical, first_shift=first, shift=every)


def _critical(fight: Fight, who: Combatant, strike: Strike, target: Combatant, attack: Situation) -> int:
    weapon = strike.weapon
    if weapon is None or passives.has(who, "merciful", attack):
        return NO_CRITICAL
    if damage.shrugs_off_criticals(target, attack) and not passives.has(who, "ignores_no_criticals", attack):
        return NO_CRITICAL
    critical = weapon_figures.critical(fight.edition, who, weapon, ranged=strike.ranged)
    critical += strike.bullet.critical if strike.bullet else 0
    critical += total_of(figures.adjustments(who, ("critical",), situation=attack))
    if is_physical(strike) and target.sheet.armour == "metal" and passives.is_edged(weapon):
        critical += fight.number("edged_against_metal")
    floors = [trait.amount for trait in passives.traits(who, "critical_floor", attack)]
    return max(MIN_CRITICAL, min(floors, default=LOWEST_CRITICAL), critical)


def power_of(who: Combatant, strike: Strike) -> int | None:
    """None for a monster's own attack, which uses no table (B15)."""
    if strike.weapon is None:
        return None
    if strike.weapon.category == "gun" and strike.bullet:
        return strike.bullet.power
    if strike.weapon.power is not None:
        return strike.weapon.power
    # The strike has a copy of the weapon, from before its power was asked for.
    return next((one.power or 0 for one in who.sheet.weapons if one.name == strike.weapon.name), 0)


def missing_figures(fight: Fight, who: Combatant, strike: Strike) -> list[tuple[Combatant, str]]:
    wanted = [(who, "accuracy"), (who, "damage")] if strike.weapon is None else []
    if strike.weapon and strike.weapon.power is None:
        wanted.append((who, power_figure(strike.weapon.name)))
    for struck in strike.targets:
        target = fight.get(struck.target)
        if struck.countered:
            held = weapon_figures.in_hand(target)
            needed = [power_figure(held.name)] if held else ["accuracy", "damage"]
            wanted += [(who, "defence"), *((target, figure) for figure in needed)]
        elif not is_undefended(strike, struck, target):
            wanted.append((target, "evasion"))
        if is_physical(strike):
            wanted.append((target, "defence"))
    return [(one, figure) for one, figure in wanted if is_missing(one, figure)]


def _obstacles(target: Combatant, name: str, *, ranged: bool) -> list[Trait]:
    return [
        trait for trait in passives.traits(target, name) if trait.subject in (None, "ranged" if ranged else "melee")
    ]


def _own_obstacle(target: Combatant, *, ranged: bool) -> Obstacle:
    for part in target.sheet.parts:
        if (kind := part.ranged_obstacle if ranged else part.obstacle) != "none":
            return kind
    if not passives.sources(target, ("untargetable", "obstacle")):
        return "none"
    if _obstacles(target, "untargetable", ranged=ranged):
        return "untargetable"
    return "evasion" if _obstacles(target, "obstacle", ranged=ranged) else "none"


def obstacle(fight: Fight, attacker: Combatant, target: Combatant, *, ranged: bool) -> Obstacle:
    """B44: what hinders an attack on a part, while the parts that shield it stand."""
    kind = _own_obstacle(target, ranged=ranged)
    if kind == "none" or fight.edition.ignores_obstacle(fight, attacker, target):
        return "none"
    return kind if is_shielded(fight, target) else "none"


def is_shielded(fight: Fight, target: Combatant) -> bool:
    """Unless an ability or the part names its shields, they are all the parts that have no obstacle."""
    named = (trait.name for one in target.passives.values() if one.lost_with for trait in one.passive.traits)
    if not target.is_part or any(name in ("obstacle", "untargetable") for name in named):
        return True
    shields, standing = target.sheet.parts[0].shielded_by, [part for part in body_of(fight, target) if part.hp > 0]
    if shields:
        return any(part.part_sheet.name in shields for part in standing)
    return any(_own_obstacle(part, ranged=False) == _own_obstacle(part, ranged=True) == "none" for part in standing)
