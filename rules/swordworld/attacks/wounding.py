"""What a hit does: its damage (B8-B15), and the triggers that it sets off on both sides."""

from collections.abc import Collection, Iterator

from rules.abilities.model import AnyOperation, Apply, Damage, Passive, Quantity, Trigger
from rules.common.events import AbilityName, Modifier, Word, Working, add_up
from rules.dice.formulas import formula
from rules.dice.power import NO_CRITICAL, Power
from rules.swordworld.abilities.flat_passives import of_infliction
from rules.swordworld.attacks import attack_figures
from rules.swordworld.attacks.attack_figures import DamageFigures
from rules.swordworld.combat import damage, effects, triggers
from rules.swordworld.combat.rolls.power_roll import dice_total, increased, roll_table
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import Strike, Triggering
from rules.swordworld.stats import passives
from rules.swordworld.stats.passives import Situation, Source

FAILED_COUNTER_ROLL = 12
ON_A_HIT = ("hit", "wound", "double_six", "high_damage_roll")


def hit_triggers(fight: Fight, who: Combatant, target: Combatant, attack: Situation) -> list[tuple[Source, Trigger]]:
    """Those of the weapon or the monster's own attack, and of all that is in force."""
    listed = attack.weapon.on_hit if attack.weapon else who.part_sheet.on_hit
    if not ((found := triggers.triggers_of(who, ON_A_HIT, attack)) or listed):
        return []
    own = [Source(AbilityName(one.name or one.condition or "weapon", who.body), of_infliction(one)) for one in listed]
    found = triggers.triggers_in(own, *ON_A_HIT) + found
    return [(source, one) for source, one in found if one.is_aura or triggers.is_for(fight, who, one, target)]


def further_damage(source: Source, operation: AnyOperation) -> int | None:
    """What an operation adds to the hit's own damage, where it is no more than that: `ダメージ+6`, or `3点 物理`."""
    match operation:
        case Damage(Quantity(int(flat), None, None, _, None), "physical", "hp", False, None) if not source.element:
            return flat
        case Apply(Passive([bonus], (), ()), None, None) if bonus.figure == "damage" and isinstance(bonus.amount, int):
            return bonus.amount if bonus.amount > 0 and not (bonus.plus or bonus.scope) else None
    return None


def increases(found: list[tuple[Source, Trigger]], moments: Collection[str], roll: int) -> list[Modifier]:
    """What the triggers of those moments add to the damage, given the first damage roll."""
    return [
        (source.label, amount)
        for source, trigger in found
        if trigger.on in moments and roll >= trigger.at_least and not trigger.is_aura
        for operation in trigger.run
        if (amount := further_damage(source, operation))
    ]


def riders(source: Source, trigger: Trigger) -> list[AnyOperation]:
    """A trigger's operations that follow the hit's own damage."""
    return [operation for operation in trigger.run if trigger.is_aura or further_damage(source, operation) is None]


def _moments(fight: Fight, *, double_six: bool, wounded: bool) -> list[str]:
    return [one for one in ON_A_HIT if fight.edition.inflicts(one, double_six=double_six, wounded=wounded)]


def wound(
    fight: Fight,
    who: Combatant,
    strike: Strike,
    target: Combatant,
    *,
    double_six: bool = False,
    failed_counter: bool = False,
    doubled_by: Word | None = None,
) -> list[Triggering]:
    """Deals the hit's damage, and returns the steps of what it sets off."""
    attack = attack_figures.attacking(fight, who, strike, target)
    figures = attack_figures.damage_figures(fight, who, strike, target, attack)
    found = hit_triggers(fight, who, target, attack)
    reactions = [] if strike.ranged else triggers.triggers_of(target, ("struck", "wounded"))
    lost, roll = 0, 0
    if not strike.ranged:
        effects.touch(fight, target)
    if figures.immune:
        effects.tell_immune(fight, target)
    else:
        dealt, roll, reduced = _roll(fight, who, target, figures, failed_counter=failed_counter)
        if dealt:
            further = increases(found, _moments(fight, double_six=double_six, wounded=True), roll) if found else []
            dealt = increased(dealt, further, doubled_by)
            merciful = passives.has(who, "merciful", attack)
            lost = damage.deal(
                fight, who, target, dealt, reduced, attack.elements, halved=figures.halved, spare=merciful
            )
    if lost and not who.fallen and (source := passives.source_of(who, "life_steal", attack)):
        # It is told as the target's figure, since it gives away what the target's reductions took off.
        damage.heal(fight, who, add_up([(source.label, lost)]), target)
    steps = []
    moments = _moments(fight, double_six=double_six, wounded=lost > 0) if found else []
    for source, trigger in found:
        if trigger.on in moments and roll >= trigger.at_least and (run := riders(source, trigger)):
            steps.append(triggers.set_off(fight, who, source, trigger, target, run, strike.depth))
    if who.effects:
        effects.spend(fight, who, _spent_by_a_hit(who, attack))
    for source, trigger in reactions:
        if lost or trigger.on == "struck":
            steps.append(triggers.set_off(fight, target, source, trigger, who, depth=strike.depth + 1))
    return steps


def damage_dice(who: Combatant) -> str:
    """B15: those of a monster's own attack."""
    return who.part_sheet.damage or "2d"


def fixed_roll(fight: Fight, who: Combatant) -> int | None:
    """O41: what stands in for those dice, where they are not thrown. For 2d it is 7."""
    if fight.edition.rolls_damage(fight, who):
        return None
    dice = formula(damage_dice(who))
    return int(dice.mean - dice.bonus)


def _roll(
    fight: Fight, who: Combatant, target: Combatant, figures: DamageFigures, *, failed_counter: bool
) -> tuple[Working | None, int, list[Modifier]]:
    """The damage or, on the table's 1-1, None; the first roll; and what the target takes off."""
    if figures.power is None:
        text = damage_dice(who)
        if not failed_counter and (roll := fixed_roll(fight, who)) is not None:
            return add_up([("fixed", roll), ("", formula(text).bonus), *figures.added]), roll, figures.reduced
        dealt = dice_total(fight, target, text, figures.added, failed_counter=failed_counter)
        return dealt, FAILED_COUNTER_ROLL if failed_counter else sum(dealt.faces), figures.reduced
    if failed_counter:
        rolled = roll_table(fight, who, target, Power(figures.power.power, NO_CRITICAL), FAILED_COUNTER_ROLL)
    else:
        rolled = roll_table(fight, who, target, figures.power)
    total = None if rolled.fumble else add_up([("table", rolled.total), *figures.added])
    return total, rolled.turns[0].roll, figures.reduced_on_critical if rolled.turns[1:] else figures.reduced


def _spent_by_a_hit(who: Combatant, attack: Situation) -> Iterator[str]:
    for source in passives.sources(who, (*effects.OF_A_HIT, "magical", "elemental"), attack):
        bonuses = (bonus for bonus in source.passive.bonuses if passives.in_scope(bonus.scope, attack))
        is_for_weapons = any(trait.name in ("magical", "elemental") for trait in source.passive.traits)
        if is_for_weapons or any(bonus.figure in effects.OF_A_HIT for bonus in bonuses):
            yield source.label


def miss(fight: Fight, who: Combatant, strike: Strike, target: Combatant) -> list[Triggering]:
    """The steps of what a miss sets off."""
    if not (strike.feats or passives.sources(who, ("miss",), Situation(strike.weapon))):
        return []
    attack = attack_figures.attacking(fight, who, strike, target)
    return [
        triggers.set_off(fight, who, source, trigger, target, depth=strike.depth)
        for source, trigger in triggers.triggers_of(who, ("miss",), attack)
    ]
