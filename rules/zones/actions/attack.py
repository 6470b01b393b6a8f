"""Attacks, as far as the roll to hit (Z6, Z8, Z11, Z14-Z16)."""

from collections.abc import Callable
from typing import NamedTuple

from rules.common.events import Event, Mistake, Modifier, Own, Refusal, Word
from rules.engine.actions import Attack
from rules.engine.combatants.hiding import reveal
from rules.engine.combatants.missing_figures import ask_for
from rules.engine.combatants.roster import enemies_of
from rules.zones.actions import equipping, movement
from rules.zones.combat import field, figures, missing_figures, turn
from rules.zones.combat.checks import check, passes
from rules.zones.combat.conditions import is_low, posture_of
from rules.zones.sheet.schema import Weapon
from rules.zones.state import AskDefence, Combatant, Fight, Hit, Stance, Strike

# In zones. Any other kind reaches only its own.
_REACH = {"thrown": 1, "missile": len(field.ROW)}
# One's own kind of weapon, against the target's.
_OUTREACHED = {("unarmed", "melee"): -1, ("unarmed", "polearm"): -2, ("melee", "polearm"): -1}


class TwoActions(Refusal):
    rule = "Z6"
    who: Combatant


class BeyondWeapon(Refusal):
    rule = "Z8"
    who: Combatant
    target: Combatant
    metres: int
    thrown: bool


class TargetHasFled(Refusal):
    rule = "Z7"
    who: Combatant


class AllOutSplit(Refusal):
    rule = "Z11"
    who: Combatant


class AttackWhileProne(Refusal):
    rule = "Z16"
    who: Combatant


class Swung(Event):
    opens = True
    who: Combatant
    target: Combatant
    weapon: str | None
    stance: Word | None
    follows: bool


class HitRolled(Event):
    who: Combatant
    hit: bool
    # A 3 or 4, which allows no defence.
    sure: bool


class CriticalHit(Event):
    who: Combatant
    accuracy: Own[int]
    value: Own[int]


class Plan(NamedTuple):
    weapon: Weapon
    # One for each roll to hit.
    targets: list[Combatant]
    stance: Stance | None
    zone: str | None


def in_reach(fight: Fight, who: Combatant, weapon: Weapon, target: Combatant) -> bool:
    return field.zones_apart(fight, who, target) <= _REACH.get(weapon.kind, 0)


def aimed_at(fight: Fight, who: Combatant, named: list[int], near: Callable[[Combatant], bool]) -> list[Combatant]:
    """Those named, or else the one opponent that could be meant."""
    if named:
        return [fight.get(target) for target in named]
    found = [other for other in enemies_of(fight, who) if near(other)]
    if len(found) != 1:
        raise Mistake("which-target", names=found) if found else Mistake("needs-target")
    return found


def require_on_field(fight: Fight, target: Combatant) -> None:
    if "fled" in target.conditions:
        fight.refuse(TargetHasFled(target))


def _stance(fight: Fight, action: Attack, weapon: Weapon) -> Stance | None:
    if action.mode == "all_out":
        return "all_out"
    if action.mode == "move" and not action.to:
        raise Mistake("missing-option", command="attack", option="to")
    if action.mode not in (None, "move") and (action.mode, weapon.kind) != ("throw", "thrown"):
        raise fight.foreign_option(Word(action.mode or ""))
    return "move_attack" if action.to else None


def check_attack(fight: Fight, who: Combatant, action: Attack) -> Plan:
    turn.reject_options(fight, action, "feat", "rank")
    weapon = equipping.weapon_for(who, action.weapon)
    stance = _stance(fight, action, weapon)
    turn.require_turn(fight, who)
    targets = aimed_at(fight, who, action.target, lambda other: in_reach(fight, who, weapon, other))
    split = any(target is not targets[0] for target in targets)
    if len(targets) > (2 if stance == "all_out" else 1):
        raise Mistake("which-target", names=targets) if split else Mistake("named-twice", who=targets[0])
    if any(target is who for target in targets):
        raise Mistake("self-attack", who=who)
    if posture_of(who) == "prone":
        fight.refuse(AttackWhileProne(who))
    if split:
        fight.refuse(AllOutSplit(who))
    if stance == "all_out" and action.to:
        fight.refuse(TwoActions(who))
    if weapon.name in who.dropped:
        fight.refuse(equipping.WeaponOnGround(who, weapon.name))
    for target in targets:
        require_on_field(fight, target)
        if not in_reach(fight, who, weapon, target):
            fight.refuse(BeyondWeapon(who, target, field.metres_apart(fight, who, target), weapon.kind == "thrown"))
    zone = movement.check_route(fight, who, action.to) if action.to else None
    return Plan(weapon, [targets[0], targets[-1]] if stance == "all_out" else targets, stance, zone)


def attack(fight: Fight, who: Combatant, action: Attack, plan: Plan) -> None:
    reveal(fight, who)
    turn.spend(fight, who, plan.stance)
    if plan.weapon.name and plan.weapon not in equipping.in_hands(who):
        equipping.ready(fight, who, plan.weapon)
    if plan.zone:
        movement.set_off(fight, who, plan.zone)
    rolls = enumerate(plan.targets)
    fight.do_next(*(Strike(who.id, one.id, plan.weapon.name, action.bonus, index > 0) for index, one in rolls))


def accuracy(fight: Fight, strike: Strike) -> list[Modifier]:
    """Z14's number, with Z16's modifiers."""
    who, target = fight.get(strike.actor), fight.get(strike.target)
    weapon = equipping.named(who, strike.weapon)
    kind, ranged = weapon.kind, weapon.kind in _REACH
    engaged = ranged and target.at == field.FRONT_LINE and target.side != who.side
    outreached = [(_OUTREACHED.get((kind, other.kind), 0), other.kind) for other in equipping.in_hands(target)]
    penalty, their_kind = min(outreached, default=(0, ""))
    return (figures.accuracy(who, weapon) or []) + figures.applying(
        ("off_hand", -4, weapon.name == who.off_hand),
        ("blind", -10, "blind" in who.conditions),
        (posture_of(who), -2, is_low(who) and kind != "missile"),
        ("indoors", -abs(fight.number("indoor_polearm")), kind == "polearm" and fight.state.scene.indoors),
        (f"against_{their_kind}", penalty, penalty),
        ("zones_away", -field.zones_apart(fight, who, target), ranged),
        ("engaged_target", -2, engaged and field.opponent_beside(fight, target)),
        ("bonus", strike.bonus, strike.bonus),
    )


def is_critical(roll: int, number: int, value: int | None) -> bool:
    return value is not None and passes(roll, number) and roll <= number - value


def hit_of(who: Combatant, strike: Strike, *, critical: bool) -> Hit:
    weapon = equipping.named(who, strike.weapon)
    extra = [(str(name), value) for name, value in figures.from_effects(who, "damage", weapon=weapon)]
    return Hit(who.id, strike.target, figures.damage(who, weapon), extra, critical, weapon.kind == "missile")


def send(hit: Hit, *, defensible: bool) -> AskDefence | Hit:
    return AskDefence(hit.target, hit.actor, hit) if defensible else hit


def roll_to_hit(fight: Fight, strike: Strike) -> None:
    who, target = fight.get(strike.actor), fight.get(strike.target)
    weapon = equipping.named(who, strike.weapon)
    if strike.follows and (who.down or "dead" in target.conditions):
        return
    if ask_for(fight, [(who, figure) for figure in missing_figures.missing_for_weapon(who, weapon)], strike):
        return
    stance = Word(who.turn.stance) if who.turn.stance in ("all_out", "move_attack") else None
    fight.tell(Swung(who, target, weapon.name or None, stance, strike.follows))
    result, value = check(fight, who, "hit_roll", accuracy(fight, strike)), figures.critical(who, weapon)
    fight.tell(HitRolled(target, result.passed, result.sure))
    if critical := is_critical(result.roll, result.number, value):
        fight.tell(CriticalHit(who, result.number, value or 0))
    if result.passed:
        fight.do_next(send(hit_of(who, strike, critical=critical), defensible=not result.sure))
