"""What an attack is worth, exactly, from the same figures that the dice would meet."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from rules.abilities.model import (
    Ability,
    AnyOperation,
    Apply,
    AttackAgain,
    Resist,
    Trigger,
)
from rules.common.events import Mistake, Word, total_of
from rules.common.work_limit import checkpoint
from rules.engine.actions import Attack
from rules.engine.game import AttackOdds
from rules.swordworld.attacks import attack_feats, attack_figures, wounding
from rules.swordworld.attacks.attack_figures import DamageFigures
from rules.swordworld.attacks.declare_attack import strikes_of
from rules.swordworld.combat import declarations, triggers
from rules.swordworld.combat.rolls.chances import HitRoll, chance_on_a_hit, chance_to_beat, mean_of_a_hit
from rules.swordworld.combat.rolls.checks import uses_fixed_values
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import Strike
from rules.swordworld.stats import ability_figures
from rules.swordworld.stats.passives import Source
from rules.swordworld.uses import operations


def attack_odds(fight: Fight, action: Attack) -> AttackOdds:
    if not action.target:
        raise Mistake("needs-target")
    who, target = fight.get(action.actor), fight.get(action.target[0])
    strike = strikes_of(fight, who, action, attack_feats.plan(fight, who, action, [target]))[0]
    if lacking := attack_figures.missing_figures(fight, who, strike):
        raise Mistake("missing-key", key=lacking[0][1], where=lacking[0][0])
    ranked = declarations.supposing_ranks(fight, who, strike.feats, action.rank)
    return strike_odds(ranked, who, strike, target, ahead=False)


def strike_odds(fight: Fight, who: Combatant, strike: Strike, target: Combatant, *, ahead: bool = True) -> AttackOdds:
    """`ahead` counts what a hit leads to as well: a further attack, or poison in the rounds to come."""
    checkpoint()
    fixed = uses_fixed_values(fight, who)
    sniping = attack_figures.sniping(who, strike)
    if attack_figures.is_undefended(strike, strike.targets[0], target):
        hit = 1.0 if fixed or fight.setting("undefended_fumble") == "hit" else 35 / 36
        doubled = hit if sniping else 0
    else:
        accuracy = total_of(attack_figures.accuracy_of(fight, who, strike, target))
        lead = accuracy - total_of(attack_figures.evasion_of(fight, who, strike, target))
        hit = chance_to_beat(lead, fixed, uses_fixed_values(fight, target))
        doubled = chance_to_beat(lead - sniping.margin + 1, fixed, uses_fixed_values(fight, target)) if sniping else 0
    mean = _mean_of_a_hit(fight, who, strike, target, hit, ahead=ahead)
    if doubled:
        mean += doubled / hit * (_mean_of_a_hit(fight, who, strike, target, hit, ahead=ahead, doubled=True) - mean)
    if strike.feats and not strike.depth and hit < 1 and _swings_again(fight, who, strike):
        again = replace(strike, feats=strike.feats if fight.edition.declarations_last else [], depth=1)
        second, damage = strike_odds(fight, who, again, target, ahead=ahead)
        either = hit + (1 - hit) * second
        return AttackOdds(either, (hit * mean + (either - hit) * damage) / either if either else mean)
    return AttackOdds(hit, mean)


def _swings_again(fight: Fight, who: Combatant, strike: Strike) -> bool:
    """Whether a feat follows a miss with another attack."""
    on_a_miss = triggers.triggers_in(declarations.sources_of(fight, who, strike.feats), "miss")
    return any(AttackAgain() in trigger.run for _, trigger in on_a_miss)


def _mean_of_a_hit(
    fight: Fight, who: Combatant, strike: Strike, target: Combatant, hit: float, *, ahead: bool, doubled: bool = False
) -> float:
    """With what its triggers add."""
    attack = attack_figures.attacking(fight, who, strike, target)
    harm = attack_figures.damage_figures(fight, who, strike, target, attack)
    found = wounding.hit_triggers(fight, who, target, attack)
    on_sixes = hit and not uses_fixed_values(fight, who) and any(trigger.on == "double_six" for _, trigger in found)
    sixes = 1 / 36 / hit if on_sixes else 0
    cases = [(1 - sixes, ("hit", "wound", "high_damage_roll")), (sixes, wounding.ON_A_HIT)]
    total = 0.0
    for share, moments in (case for case in cases if case[0]):
        roll = _roll_of(fight, who, harm, found, moments, doubled=doubled)
        mean = further = mean_of_a_hit(roll) if roll else 0
        for source, trigger in (one for one in found if one[1].on in moments):
            chance, run = _chance_of(trigger, roll), wounding.riders(source, trigger)
            riders = operations.expected(
                fight, who, target, triggers.ability_of(source), run if ahead else _at_once(run)
            )
            further += chance * (riders.damage + (hit * mean if ahead and AttackAgain() in run else 0))
        total += share * further
    return total


def _chance_of(trigger: Trigger, roll: HitRoll | None) -> float:
    """The chance that a hit sets it off."""
    if roll is None:
        return float(trigger.on != "wound" and not trigger.at_least)
    return chance_on_a_hit(roll, trigger.at_least, int(trigger.on == "wound"))


def _at_once(run: Iterable[AnyOperation]) -> tuple[AnyOperation, ...]:
    """Without the effects that it leaves."""
    kept = (one for one in run if not isinstance(one, Apply))
    return tuple(replace(one, run=_at_once(one.run)) if isinstance(one, Resist) else one for one in kept)


def _roll_of(
    fight: Fight,
    who: Combatant,
    harm: DamageFigures,
    found: list[tuple[Source, Trigger]],
    moments: Collection[str],
    *,
    doubled: bool,
) -> HitRoll | None:
    """None against the immune."""
    if harm.immune:
        return None
    further = tuple(tuple(wounding.increases(found, moments, roll)) for roll in range(13)) if found else ()
    reduced = total_of(harm.reduced), total_of(harm.reduced_on_critical)
    roll = harm.power or wounding.damage_dice(who)
    halve = fight.edition.halve if harm.halved else None
    # Only halving asks where each addition came from, and without that more hits share a cached mean.
    added = tuple(harm.added) if halve else (("", total_of(harm.added)),)
    fixed = None if harm.power else wounding.fixed_roll(fight, who)
    return HitRoll(roll, added, further, reduced, halve, Word("snipe") if doubled else None, fixed)


def use_odds(fight: Fight, who: Combatant, ability: Ability, target: Combatant, *, main: bool = False) -> AttackOdds:
    """By the expected value of its operations. `main` is for one that could be a minor action too."""
    use = ability.use
    kind = fight.edition.resist_kind(use) if use else "none"
    if use is None or kind == "none":
        return AttackOdds(0, 0)
    resistance = Resist(use.run, use.against, kind, use.check)
    through = operations.chance_through(fight, who, target, ability, resistance)
    if kind != "sure" and not (main or ability_figures.rolls_check(fight.edition, who, ability)):
        through = 0
    whole = operations.expected(fight, who, target, ability, use.run).damage
    if kind in ("sure", "negate"):
        return AttackOdds(through, whole)
    lesser = operations.expected(fight, who, target, ability, use.run, kind).damage
    return AttackOdds(1, through * whole + (1 - through) * lesser)
