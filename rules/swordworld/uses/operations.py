"""The one interpreter of operations. Each is carried out as a step of the agenda, and also says what it is worth."""

from collections.abc import Iterable

from msgspec.structs import replace

from rules.abilities import model
from rules.abilities.model import Ability, AnyOperation, Resist
from rules.common.events import AbilityName, Event, Public, Working, total_of
from rules.common.work_limit import checkpoint
from rules.engine.combatants.missing_figures import ask_for
from rules.engine.combatants.roster import body_of
from rules.swordworld.abilities.elements import element_of
from rules.swordworld.combat import effects, points, turn
from rules.swordworld.combat.effects import NoEffect
from rules.swordworld.combat.rolls.chances import chance_to_beat
from rules.swordworld.combat.rolls.checks import Result, check, uses_fixed_values
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import Operating, Strike, StrikeTarget
from rules.swordworld.sheet.vocabulary import RANGED
from rules.swordworld.stats import ability_figures, passives, weapon_figures
from rules.swordworld.uses import hp_and_mp, lasting
from rules.swordworld.uses.hp_and_mp import Expected


class Resisted(Event):
    who: Combatant
    # half, negate, shorten, or none for a spell that needs consent
    kind: Public[str]


class TakenOver(Event):
    bodily = True
    who: Combatant
    master: Combatant


def run(fight: Fight, step: Operating) -> None:
    """Carries out the first operation. The rest wait behind whatever that puts on the agenda."""
    target, met = fight.get(step.target), _met(fight, step)
    if step.untold:
        _tell_outcome(fight, step, met)
    if not met:
        return
    step.run = met
    operation, *rest = met
    if _must_wait(fight, step, operation):
        return
    hp = target.hp
    if step.hp_before is None and model.IfWounded in map(type, met):
        step.hp_before = hp
    if isinstance(operation, model.IfWounded) and hp >= (step.hp_before or 0):
        return
    if rest:
        applied = step.has_applied or (isinstance(operation, model.Apply) and not operation.on_weapon)
        fight.do_next(replace(step, run=tuple(rest), has_applied=applied, boosts_offered=False))
    fight.depth = step.depth + 1
    try:
        _carry_out(fight, step, operation)
    finally:
        fight.depth = 0


def tell_outcome(fight: Fight, step: Operating) -> None:
    """Tells that the target resisted a use, or is not one whom it affects."""
    _tell_outcome(fight, step, _met(fight, step))


def _met(fight: Fight, step: Operating) -> tuple[AnyOperation, ...] | None:
    """The operations that its target meets, or None if they take no effect."""
    return model.for_kind(step.run, fight.get(step.target).sheet.kind) if takes_effect(fight, step) else None


def _tell_outcome(fight: Fight, step: Operating, met: tuple[AnyOperation, ...] | None) -> None:
    step.untold = False
    if step.resisted:
        fight.tell(Resisted(fight.get(step.target), step.resisted))
    if (met is None or (step.run and not met)) and step.resisted not in ("negate", "none"):
        fight.tell(NoEffect(fight.get(step.target)))


def takes_effect(fight: Fight, step: Operating) -> bool:
    return step.resisted not in ("negate", "none") and _affects(step.ability, fight.get(step.target))


def _affects(ability: Ability, target: Combatant) -> bool:
    return "dead" not in target.conditions and (not ability.use or ability.use.targets.admits(target.sheet.kind))


def _must_wait(fight: Fight, step: Operating, operation: AnyOperation) -> bool:
    """Puts the questions that the operation needs on the agenda, with the step behind them."""
    if isinstance(operation, model.Damage):
        return hp_and_mp.asks_for_defence(fight, step, operation)
    by, target = fight.get(step.actor), fight.get(step.target)
    if not (isinstance(operation, Resist) and _is_rolled(target, operation)):
        return False
    if not step.boosts_offered and (asks := fight.edition.boosts(by, [target], operation.against)):
        fight.do_next(*asks, replace(step, boosts_offered=True))
        return True
    wanted = ability_figures.resistance_figures(target, operation.against)
    figure = ability_figures.check_figure(by, step.ability)
    if figure and operation.check is None and not step.result:
        wanted.append((by, figure))
    return ask_for(fight, wanted, then=step)


def _carry_out(fight: Fight, step: Operating, operation: AnyOperation) -> None:
    by, target = fight.get(step.actor), fight.get(step.target)
    match operation:
        case model.Damage():
            hp_and_mp.deal(fight, step, operation)
        case model.Heal():
            hp_and_mp.heal(fight, step, operation)
        case model.Apply():
            lasting.apply(fight, step, operation)
        case model.Remove():
            lasting.remove(fight, step, operation)
        case model.Resist():
            _resist(fight, step, operation)
        case model.Choose(options):
            # Only a use has someone to choose, and its choice has been made by now.
            fight.do_next(replace(step, run=options[0]))
        case model.Earn():
            points.earn(fight, by, operation, step.result or 0)
        case model.AttackAgain():
            _attack_again(fight, step)
        case model.Load():
            turn.begin(fight, target).bullet = operation
        case model.TakeOver():
            _take_over(fight, by, target)


def _is_rolled(target: Combatant, operation: Resist) -> bool:
    return operation.resisted not in ("sure", "none") and ability_figures.can_resist(target, operation.against)


def _resist(fight: Fight, step: Operating, operation: Resist) -> None:
    """With no base of its own, it meets the result of the use that it belongs to."""
    by, target, inner = fight.get(step.actor), fight.get(step.target), replace(step, run=operation.run, resisted=None)
    element = element_of(step.ability, operation)
    if passives.is_immune(target, element):
        effects.tell_immune(fight, target)
        return
    if _is_rolled(target, operation):
        if operation.check is None and step.result:
            result = Result(Working(step.result))
        else:
            base = ability_figures.check_base(by, step.ability, operation.check)
            result = check(fight, by, AbilityName(step.ability.name, by.body), base)
        resistance = ability_figures.resistance_of(fight.edition, target, operation.against, element)
        inner.result = result.working.total
        if not result.beats(check(fight, target, operation.against, resistance)):
            inner.resisted = ability_figures.earned_by_resisting(target, operation.against, operation.resisted)
            fight.tell(Resisted(target, inner.resisted))
    if inner.resisted != "negate":
        fight.do_next(inner)


def _attack_again(fight: Fight, step: Operating) -> None:
    """An attack that is itself an extra one, or anything else that was set off, earns no further attack."""
    who, target = fight.get(step.actor), fight.get(step.target)
    if not (step.depth or target.fallen or who is target):
        weapon = weapon_figures.in_hand(who)
        ranged, bullet = weapon is not None and weapon.category in RANGED, turn.turn_of(fight, who).bullet
        feats = list(turn.turn_of(fight, who).feats) if fight.edition.declarations_last and not who.is_part else []
        fight.do_next(Strike(who.id, [StrikeTarget(target.id)], weapon, feats, ranged=ranged, bullet=bullet, depth=1))


def _take_over(fight: Fight, who: Combatant, servant: Combatant) -> None:
    if servant.sheet.kind not in ("golem", "undead") or servant.master == who.id:
        fight.tell(NoEffect(servant))
        return
    for part in body_of(fight, servant):
        part.master, part.side, part.player, part.orders = who.id, who.side, who.player, None
    fight.field.disengage(fight, [])
    fight.tell(TakenOver(servant, who))


def expected(
    fight: Fight,
    by: Combatant,
    target: Combatant,
    ability: Ability,
    run: Iterable[AnyOperation],
    resisted: model.Resisted | None = None,
) -> Expected:
    """What those operations do to the target on average. It need not be in the fight."""
    if not _affects(ability, target):
        return Expected()
    return _expected(fight, by, target, Operating(by.id, target.id, ability, tuple(run), resisted))


def _expected(fight: Fight, by: Combatant, target: Combatant, step: Operating) -> Expected:
    checkpoint()
    damage = healing = wounding = 0.0
    goes_on = 1.0
    for operation in step.run:
        if isinstance(operation, model.IfWounded):
            goes_on = wounding
        one = _expected_of(fight, by, target, step, operation)
        damage, healing = damage + goes_on * one.damage, healing + goes_on * one.healing
        wounding += (goes_on - wounding) * one.wounding
    return Expected(damage, healing, wounding)


def _expected_of(fight: Fight, by: Combatant, target: Combatant, step: Operating, operation: AnyOperation) -> Expected:
    match operation:
        case model.Damage():
            return hp_and_mp.expected_damage(fight, by, target, step, operation)
        case model.Heal():
            return hp_and_mp.expected_healing(fight, by, target, step, operation)
        case model.Apply() if step.resisted != "half":
            rounds = lasting.rounds_ahead(step, operation)
            each = tuple(one for trigger in operation.passive.triggers if trigger.befalls_bearer for one in trigger.run)
            ability = replace(step.ability, element=element_of(step.ability, operation))
            damage, healing, _ = _expected(fight, by, target, replace(step, ability=ability, run=each, resisted=None))
            return Expected(rounds * damage, rounds * healing)
        case model.Choose(options):
            return _expected(fight, by, target, replace(step, run=options[0]))
        case model.ForKinds() if operation.admits(target.sheet.kind):
            return _expected(fight, by, target, replace(step, run=operation.run))
        case model.Resist():
            through = chance_through(fight, by, target, step.ability, operation)
            whole = _expected(fight, by, target, replace(step, run=operation.run, resisted=None))
            lesser = Expected()
            if through < 1 and operation.resisted != "negate":
                lesser = _expected(fight, by, target, replace(step, run=operation.run, resisted=operation.resisted))
            return Expected(*(through * one + (1 - through) * other for one, other in zip(whole, lesser, strict=True)))
    return Expected()


def chance_through(fight: Fight, by: Combatant, target: Combatant, ability: Ability, operation: Resist) -> float:
    """The chance that the target fails to resist."""
    if not _is_rolled(target, operation):
        return 1
    resistance = ability_figures.resistance_of(fight.edition, target, operation.against, element_of(ability, operation))
    lead = total_of(ability_figures.check_base(by, ability, operation.check)) - total_of(resistance)
    return chance_to_beat(lead, uses_fixed_values(fight, by), uses_fixed_values(fight, target))
