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
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import Strike, StrikeTarget
from rules.swordworld.model.units import is_flying
from rules.swordworld.sheet.schema import Obstacle
from rules.swordworld.stats import figures, passives, weapon_figures
from rules.swordworld.stats.passives import Situation, Source

_SHIFTS = ("critical", "first_roll", "every_roll")
_OF_A_POWER_ROLL = (*_SHIFTS, "critical_floor", "ignores_no_criticals", "merciful")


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
    if who.conditions:
        modifiers += _mounts_flight(fight, who, "accuracy", attack)
    return modifiers + weak_point(who, target, "accuracy")


def evasion_of(fight: Fight, who: Combatant, strike: Strike, target: Combatant) -> list[Modifier]:
    if passives.is_plain(target):
        modifiers = figures.evasion(target, Situation(strike.weapon, strike.ranged))
    else:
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
    """What having taken aim does for a shot."""
    source = passives.source_of(who, "doubles_shot") if strike.ranged else None
    return Sniping(source.label, passives.count(who, "doubles_shot")) if source else None


def is_physical(strike: Strike) -> bool:
    return strike.weapon is None or strike.weapon.category != "gun"


def damage_figures(fight: Fight, who: Combatant, strike: Strike, target: Combatant, attack: Situation) -> DamageFigures:
    suffered = defending(who, attack)
    added = weapon_figures.extra_damage(fight.edition, who, attack)
    if strike.rush_damage:
        added.append(("charge", strike.rush_damage))
    protection = damage.protection(target, suffered)
    added += weak_point(who, target, *attack.elements) + protection.weaknesses
    reduced = on_critical = protection.reductions
    if passives.sources(who, ("ignores_defence", "critical_ignores_defence", "halves_defence"), attack):
        on_critical = reduced + _pierced(who, target, attack, "ignores_defence", "critical_ignores_defence")
        reduced = reduced + _pierced(who, target, attack, "ignores_defence")
    power = _power(fight, who, strike, target, attack, shrugged_off=protection.shrugs_off_criticals)
    immune = protection.has_immunities and _is_immune(who, strike, target, attack)
    return DamageFigures(added, reduced, on_critical, power, protection.halved, immune)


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
    if "physical" not in attack.elements:
        return []
    for trait in (*ignoring, "halves_defence"):
        if source := passives.source_of(who, trait, attack):
            defence = max(0, total_of(figures.defence(target, defending(who, attack))))
            return [(source.label, defence if trait in ignoring else defence // 2)]
    return []


def _power(
    fight: Fight, who: Combatant, strike: Strike, target: Combatant, attack: Situation, *, shrugged_off: bool
) -> Power | None:
    """`shrugged_off` says that the target takes no criticals."""
    if (power := power_of(who, strike)) is None or (weapon := strike.weapon) is None:
        return None
    critical = weapon_figures.critical(fight.edition, who, weapon, ranged=strike.ranged)
    critical += strike.bullet.critical if strike.bullet else 0
    if target.sheet.armour == "metal" and is_physical(strike) and passives.is_edged(weapon):
        critical += fight.number("edged_against_metal")
    floor, first, every = LOWEST_CRITICAL, 0, 0
    if found := passives.sources(who, _OF_A_POWER_ROLL, attack):
        change, first, every = [total_of(figures.bonuses_of(who, found, (key,), None, attack)) for key in _SHIFTS]
        critical += change
        floor = min((trait.amount for trait in passives.traits_in(found, "critical_floor")), default=floor)
        pierces = passives.traits_in(found, "ignores_no_criticals")
        shrugged_off = bool(passives.traits_in(found, "merciful")) or (shrugged_off and not pierces)
    critical = NO_CRITICAL if shrugged_off else max(MIN_CRITICAL, floor, critical)
    return Power(power, critical, first_shift=first, shift=every)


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
    wanted = []
    if strike.weapon is None and None in (who.part_sheet.accuracy, who.part_sheet.damage):
        wanted = [(who, "accuracy"), (who, "damage")]
    if strike.weapon and strike.weapon.power is None:
        wanted.append((who, power_figure(strike.weapon.name)))
    for struck in strike.targets:
        target = fight.get(struck.target)
        if struck.countered:
            held = weapon_figures.in_hand(target)
            wanted.append((who, "defence"))
            wanted += [(target, power_figure(held.name))] if held else [(target, "accuracy"), (target, "damage")]
        elif is_missing(target, "evasion") and not is_undefended(strike, struck, target):
            wanted.append((target, "evasion"))
        if is_missing(target, "defence") and is_physical(strike):
            wanted.append((target, "defence"))
    return wanted and [(one, figure) for one, figure in wanted if is_missing(one, figure)]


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
