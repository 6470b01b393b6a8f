"""The operations that take and restore HP and MP (B17-B19), and what each does on average."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from rules.abilities.model import Damage, Heal, Quantity
from rules.common.events import Caused, Event, Modifier, Taken, Vital, Working, add_up, total_of
from rules.dice.power import NO_CRITICAL
from rules.engine.combatants.missing_figures import ask_for
from rules.swordworld.abilities.flat_passives import LOWEST_CRITICAL
from rules.swordworld.combat import damage, effects
from rules.swordworld.combat.effects import NoEffect
from rules.swordworld.combat.rolls.chances import totals_by_dice, totals_by_table
from rules.swordworld.combat.rolls.power_roll import dice_total, power_total
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import Operating
from rules.swordworld.stats import ability_figures, figures, passives


class MpRestored(Event):
    who: Combatant
    by: Combatant
    amount: Caused[Working]
    # As much of it as there was room for.
    gained: Vital[int]


class MpDamaged(Event):
    who: Combatant
    by: Combatant
    amount: Taken[int]
    dealt: Caused[Working]


class AmountRolled(Event):
    """The 2d that picks one of three amounts."""

    who: Combatant
    by: Combatant
    roll: Caused[Working]


class Expected(NamedTuple):
    """The HP that a target loses and regains, on average."""

    damage: float = 0
    healing: float = 0
    # The chance that it loses any at once.
    wounding: float = 0


def is_cure(step: Operating) -> bool:
    """B19: healing magic harms the undead and does nothing for constructs. Potions and regeneration are not it."""
    return step.ability.kind == "spell" or (step.ability.kind == "special" and step.actor != step.target)


def _roll(
    fight: Fight, step: Operating, amount: Quantity, added: list[Modifier], critical: int = NO_CRITICAL
) -> Working | None:
    by, target = fight.get(step.actor), fight.get(step.target)
    if amount.power is not None:
        return power_total(fight, by, target, amount.power, added, critical)
    if amount.by_roll:
        faces = dice_total(fight, target, "2d", [], failed_counter=step.failed_counter)
        fight.tell(AmountRolled(target, by, faces))
        return add_up([("rolled_amount", _by_roll(amount.by_roll, faces.total)), *added])
    if amount.dice:
        return dice_total(fight, target, amount.dice, added, failed_counter=step.failed_counter)
    return add_up(added)


def _by_roll(amounts: tuple[int, int, int], roll: int) -> int:
    return amounts[0 if roll <= 6 else 1 if roll <= 9 else 2]


def _totals(amount: Quantity, critical: int) -> Iterable[tuple[int, float]]:
    """Each total that it can roll, with its chance."""
    if amount.by_roll:
        return [(_by_roll(amount.by_roll, roll), chance) for roll, chance in totals_by_dice("2d").items()]
    if amount.power is not None:
        return totals_by_table(amount.power, critical).items()
    return totals_by_dice(amount.dice).items() if amount.dice else [(0, 1)]


@lru_cache(maxsize=4096)
def _prospect(
    amount: Quantity,
    added: tuple[Modifier, ...],
    critical: int = NO_CRITICAL,
    halve: Callable[[Working], int] | None = None,
    reduced: int = 0,
) -> tuple[float, float]:
    """What it comes to on average, and the chance that it comes to anything."""
    mean = some = 0.0
    for total, chance in _totals(amount, critical):
        dealt = add_up([("", total), *added])
        if (applied := (halve(dealt) if halve else max(0, dealt.total)) + reduced) > 0:
            mean, some = mean + chance * applied, some + chance
    return mean, some


class _Harm(Struct):
    """The figures of a damage operation."""

    # Its kind and element.
    sorts: Sequence[str]
    added: list[Modifier]
    reduced: list[Modifier]
    critical: int
    halved: bool


def _harm(by: Combatant, target: Combatant, step: Operating, operation: Damage, weakness: str | None) -> _Harm | None:
    """None against the immune. A resisted roll scores no critical."""
    ability, amount, halved = step.ability, operation.amount, step.resisted == "half"
    element = operation.element or ability.element
    suffered = damage.harm(by, operation.kind, element)
    protection = damage.protection(target, suffered)
    if protection.has_immunities and passives.is_immune(target, element, operation.kind):
        return None
    sorts, added = suffered.elements, ability_figures.added_to(by, ability, amount)
    critical = NO_CRITICAL if halved else max(LOWEST_CRITICAL, amount.critical)
    halved = halved or (operation.kind != "fixed" and protection.halved)
    if operation.pool == "mp" or operation.kind == "fixed":
        return _Harm(sorts, added, [], critical, halved)
    if ability.kind == "spell" and operation.kind == "magic":
        added += [("magic_damage", by.sheet.magic_damage), *figures.adjustments(by, ("magic_damage",))]
    if weakness:
        suffered = damage.harm(by, operation.kind, element, weakness)
        protection = damage.protection(target, suffered)
    added += damage.weak_point(by, target, *suffered.elements) + protection.weaknesses
    critical = NO_CRITICAL if protection.shrugs_off_criticals else critical
    return _Harm(sorts, added, protection.reductions, critical, halved)


def deal(fight: Fight, step: Operating, operation: Damage, weakness: str | None = None) -> None:
    by, target = fight.get(step.actor), fight.get(step.target)
    if (harm := _harm(by, target, step, operation, weakness)) is None:
        effects.tell_immune(fight, target)
        return
    if not (dealt := _roll(fight, step, operation.amount, harm.added, harm.critical)):
        return
    if operation.pool == "mp":
        lost = fight.edition.halve(dealt) if harm.halved else max(0, dealt.total)
        fight.tell(MpDamaged(target, by, lost, dealt))
        lost = min(lost, target.mp)
        damage.set_mp(fight, target, target.mp - lost)
    else:
        lost = damage.deal(fight, by, target, dealt, harm.reduced, harm.sorts, halved=harm.halved)
    if operation.drains and lost and not by.fallen:
        # It is told as the target's figure, since it gives away what the target's reductions took off.
        _restore(fight, target, by, add_up([("", lost)]), operation.pool)


def asks_for_defence(fight: Fight, step: Operating, operation: Damage) -> bool:
    return operation.kind == "physical" and ask_for(fight, [(fight.get(step.target), "defence")], then=step)


def _as_harm(operation: Heal) -> Damage:
    return Damage(replace(operation.amount, critical=NO_CRITICAL))


def heal(fight: Fight, step: Operating, operation: Heal) -> None:
    by, target = fight.get(step.actor), fight.get(step.target)
    if operation.pool == "hp" and is_cure(step) and target.sheet.kind == "undead":
        deal(fight, step, _as_harm(operation), "healing")
    elif operation.pool == "hp" and is_cure(step) and target.sheet.kind in ("golem", "construct"):
        fight.tell(NoEffect(target))
    elif amount := _roll(fight, step, operation.amount, ability_figures.added_to(by, step.ability, operation.amount)):
        _restore(fight, by, target, amount, operation.pool)


def _restore(fight: Fight, by: Combatant, target: Combatant, amount: Working, pool: str) -> None:
    if pool == "mp":
        gained = max(0, min(target.max_mp - target.mp, amount.total))
        fight.tell(MpRestored(target, by, amount, gained))
        damage.set_mp(fight, target, target.mp + gained)
    else:
        damage.heal(fight, target, amount, by)


def expected_damage(
    fight: Fight, by: Combatant, target: Combatant, step: Operating, operation: Damage, weakness: str | None = None
) -> Expected:
    if operation.pool == "mp" or (harm := _harm(by, target, step, operation, weakness)) is None:
        return Expected()
    halve = fight.edition.halve if harm.halved else None
    mean, wounding = _prospect(operation.amount, tuple(harm.added), harm.critical, halve, total_of(harm.reduced))
    return Expected(mean, wounding=wounding)


def expected_healing(fight: Fight, by: Combatant, target: Combatant, step: Operating, operation: Heal) -> Expected:
    if operation.pool == "mp" or (is_cure(step) and target.sheet.kind in ("golem", "construct")):
        return Expected()
    if is_cure(step) and target.sheet.kind == "undead":
        return expected_damage(fight, by, target, step, _as_harm(operation), "healing")
    added = ability_figures.added_to(by, step.ability, operation.amount)
    return Expected(healing=_prospect(operation.amount, tuple(added))[0])
