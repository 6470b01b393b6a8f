"""Declaring an attack: what it strikes with, the walk up to it, Charge and Trample (B16, B49, B50)."""

from math import ceil

from msgspec import Struct
from msgspec.structs import replace

from rules.abilities.model import Ability, Load
from rules.common.events import Event, Mistake, Modifier, Refusal, Word
from rules.engine.actions import Attack
from rules.engine.combatants.hiding import reveal
from rules.engine.combatants.roster import enemies_of
from rules.swordworld.actions import equipping
from rules.swordworld.actions.items import require_mp
from rules.swordworld.attacks import attack_feats
from rules.swordworld.attacks.attack_feats import Maneuver
from rules.swordworld.attacks.attack_figures import obstacle
from rules.swordworld.attacks.resolve_attack import close_with
from rules.swordworld.combat import declarations, effects, feat_requirements, turn
from rules.swordworld.combat.declarations import gives
from rules.swordworld.model.abilities import keep
from rules.swordworld.model.battlefield import SLACK, OutOfReach, Route, rounded_up, standing_after
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import Casting, DeclareAfterMove, Declared, Strike, StrikeTarget
from rules.swordworld.model.units import melee_of, mount_of
from rules.swordworld.sheet.schema import Weapon
from rules.swordworld.sheet.vocabulary import RANGED
from rules.swordworld.stats import passives, weapon_figures
from rules.swordworld.stats.ability_figures import minor_class
from rules.swordworld.stats.weapon_figures import reach_of

MOST_ATTACKS = 9


class AttackAfterFullMove(Refusal):
    rule = "B31"
    who: Combatant


class GunEmpty(Refusal):
    rule = "B16"
    weapon: str


class CannotCharge(Refusal):
    rule = "B49"
    about_reach = True
    who: Combatant
    metres: int


class CannotTrample(Refusal):
    rule = "B50"
    who: Combatant


class Taunted(Refusal):
    rule = "B30"
    who: Combatant
    taunter: Combatant


class ShotAfterMove(Refusal):
    rule = "B31"
    who: Combatant


class OutOfRange(Refusal):
    rule = "B12"
    too_far = True
    target: Combatant
    metres: float
    most: int


class Obstructed(Refusal):
    rule = "B44"
    target: Combatant


class FellShort(Event):
    bodily = True
    who: Combatant
    target: Combatant


class Plan(Struct):
    strikes: list[Strike]
    route: Route | None
    # A bullet that has still to be cast.
    bullet: Casting | None = None
    # The step that brings a shot into range.
    step: Route | None = None


def is_shot(weapon: Weapon | None, mode: str | None) -> bool:
    return weapon is not None and (weapon.category in RANGED or mode == "throw")


def _bullet(fight: Fight, who: Combatant, weapon: Weapon) -> Load | None:
    if weapon.category != "gun":
        return None
    loaded = turn.turn_of(fight, who).bullet
    return loaded if loaded or weapon.power is not None else weapon_figures.first_bullet(fight, who)[1]


def strikes_of(fight: Fight, who: Combatant, action: Attack, maneuver: Maneuver) -> list[Strike]:
    """One for each weapon and each further attack."""
    weapons, feats = maneuver.weapons, maneuver.feats
    modifiers: list[Modifier] = [("bonus", action.bonus)] if action.bonus else []
    clumsy = len(weapons) > 1 and not passives.has(who, "twin_blades")
    paired = [*modifiers, ("ambidexterity", attack_feats.PAIRED)] if clumsy else modifiers
    first = weapons[0]
    further = [first] * (min(passives.count(who, "attacks"), MOST_ATTACKS) - 1)
    strikes: list[Strike] = []
    for weapon in weapons + further:
        declared = feats and _feats_for(fight, maneuver, len(strikes))
        names = [feat.name for feat in declared] if declared else []
        strike = Strike(who.id, [], weapon, names, paired, at_fallen=True)
        sweeps = declared and declarations.most_targets(declared) > 1
        for target in action.target if sweeps else [action.target[len(strikes) % len(action.target)]]:
            strike.targets.append(StrikeTarget(target))
            strike.at_fallen &= fight.get(target).fallen
        if weapon:
            strike.bullet, strike.ranged = _bullet(fight, who, weapon), is_shot(weapon, action.mode)
        strikes.append(strike)
    if len(weapons) > 1 and len(action.target) == 1 and fight.edition.picks_second_target:
        strikes[1].asks_target = passives.has(who, "dual_strike")
    if first and first.category == "grapple" and first.hands == 1 and passives.has(who, "extra_attack"):
        extra = replace(strikes[0], targets=[StrikeTarget(action.target[0])], accuracy=modifiers)
        strikes.append(replace(extra, feats=[feat.name for feat in _feats_for(fight, maneuver, len(strikes))]))
    return strikes


def _feats_for(fight: Fight, maneuver: Maneuver, index: int) -> list[Ability]:
    """O34: where a declaration covers one attack, it is the first or the one named, and then the next."""
    feats, skipped = maneuver.feats, maneuver.skipped
    if fight.edition.declarations_last:
        return feats
    return [feat for at, feat in enumerate(feats) if skipped.get(feat.name, 0) + feats[:at].count(feat) == index]


def check_attack(fight: Fight, who: Combatant, action: Attack) -> Plan:
    if action.mode in ("all_out", "move"):
        raise fight.foreign_option(Word(action.mode))
    action = action if action.target else replace(action, target=_obvious_target(fight, who))
    targets = [*map(fight.get, action.target)]
    for target in targets:
        if target.body == who.body:
            raise Mistake("self-attack", who=who)
    waived_before = len(fight.waived)
    turn.require_turn(fight, who)
    maneuver = attack_feats.plan(fight, who, action, targets)
    strikes = strikes_of(fight, who, action, maneuver)
    if len(targets) > 1:
        _require_a_roll_each(targets, strikes)
    first, ranged = strikes[0].weapon, strikes[0].ranged
    turn.require_main(fight, who, "attack", ShotAfterMove(who) if ranged else AttackAfterFullMove(who))
    _require_taunter(fight, who, action)
    if maneuver.feats and (due := declarations.mp_due(fight, who, maneuver.feats)):
        require_mp(fight, who, due)
    if action.mode == "trample":
        return _trample(fight, who, targets[0], action.to, strikes[0])
    if first:
        equipping.require_ready(fight, who, first)
    route = None if ranged else fight.field.approach(fight, who, targets[0], reach_of(first))
    step = fight.field.step_to_shoot(fight, who, targets[0], first) if ranged and first else None
    for strike in strikes:
        _require_strike(fight, standing_after(who, step), strike, targets[0], route)
        for feat in maneuver.feats:
            if feat.name in strike.feats:
                attack_feats.require_fit(fight, feat, strike.weapon, ranged=strike.ranged)
                feat_requirements.require(fight, who, [feat], strike.weapon, route.pace if route else None)
    for feat in maneuver.feats:
        if (skipped := maneuver.skipped.get(feat.name, 0)) >= len(strikes):
            raise Mistake("no-such-attack", number=skipped + 1)
        if skipped + maneuver.feats.count(feat) > len(strikes):
            fight.refuse(attack_feats.FeatRepeated(Word(feat.name)))
    if action.mode == "charge":
        _require_charge(fight, who, route, ranged=ranged)
        strikes[0].rush = "charge"
    if who.down or (fight.waived and any(one.about_reach for one in fight.waived[waived_before:])):
        for strike in strikes:
            strike.ignores_reach = True
    return Plan(strikes, route, _load(fight, who, strikes), step)


def _require_a_roll_each(targets: list[Combatant], strikes: list[Strike]) -> None:
    """A target may be named once for each roll to hit that goes at it."""
    for target in targets:
        rolls = sum(any(struck.target == target.id for struck in strike.targets) for strike in strikes)
        swept_twice = any(strike.targets.count(StrikeTarget(target.id)) > 1 for strike in strikes)
        if swept_twice or sum(other is target for other in targets) > rolls:
            raise Mistake("named-twice", who=target)


def _obvious_target(fight: Fight, who: Combatant) -> list[int]:
    """The only enemy in its melee, or the only one standing."""
    enemies = enemies_of(fight, who)
    melee = melee_of(fight, who)
    likely = [other for other in enemies if other.id in melee.members] if melee else enemies
    if len(likely) != 1:
        raise Mistake("which-target", names=likely) if likely else Mistake("needs-target")
    return [likely[0].id]


def _require_taunter(fight: Fight, who: Combatant, action: Attack) -> None:
    taunters = effects.taunters(fight, who)
    if taunters and all(taunter.id not in action.target for taunter in taunters):
        for taunter in taunters:
            if not taunter.down and fight.objection(Attack(who.id, [taunter.id])) is None:
                fight.refuse(Taunted(who, taunter))


def _require_strike(fight: Fight, who: Combatant, strike: Strike, first: Combatant, route: Route | None) -> None:
    weapon = strike.weapon
    if strike.ranged and weapon and weapon.category not in RANGED and weapon.range is None:
        raise Mistake("missing-key", key="range", where=weapon.name)
    for struck in strike.targets:
        target = fight.get(struck.target)
        if obstacle(fight, who, target, ranged=strike.ranged) == "untargetable":
            fight.refuse(Obstructed(target))
        if strike.ranged and weapon:
            _require_shot(fight, who, target, weapon)
        elif target is not first and not (
            fight.field.in_touch(fight, first, target) or (not route and fight.field.in_touch(fight, who, target))
        ):
            fight.refuse(OutOfReach(who, target, rounded_up(fight.field.distance(fight, first, target))))


def _require_shot(fight: Fight, who: Combatant, target: Combatant, weapon: Weapon) -> None:
    fight.edition.check_shot(fight, who, target, weapon)
    most, metres = fight.edition.weapon_range(who, weapon), fight.field.distance(fight, who, target)
    if most is not None and not fight.field.at_most(metres, most):
        fight.refuse(OutOfRange(target, rounded_up(metres), most))
    fight.field.check_cover(fight, who, fight.field.position(fight, target), shot=True)


def _load(fight: Fight, who: Combatant, strikes: list[Strike]) -> Casting | None:
    """B16: a gun fires the bullet cast this turn; with none, the sheet's first bullet is cast for it."""
    guns = []
    for strike in strikes:
        if strike.weapon and strike.weapon.category == "gun":
            guns.append(strike.weapon)
    if not guns:
        return None
    now = turn.turn_of(fight, who)
    aimed = [*guns, *(step.weapon for step in now.declared if isinstance(step, Strike))]
    for gun in guns:
        if weapon_figures.is_empty(who, gun, aimed.count(gun)):
            fight.refuse(GunEmpty(gun.name))
    if now.bullet or all(gun.power is not None for gun in guns):
        return None
    bullet = Casting(who.id, weapon_figures.first_bullet(fight, who)[0], [who.id])
    bullet.cost = bullet.use.cost.mp
    fight.edition.check_class(fight, who, minor_class(who.sheet, bullet.ability))
    require_mp(fight, who, bullet.cost)
    return bullet


def _can_rush(who: Combatant, art: str) -> bool:
    """A monster has no class to learn the art from, so either will do for it."""
    return (any if who.monster else all)((passives.has(who, art), "mounted" in who.conditions))


def _require_charge(fight: Fight, who: Combatant, route: Route | None, *, ranged: bool) -> None:
    needed = fight.number("charge_distance")
    metres = route.metres if route else turn.turn_of(fight, who).metres
    if ranged or not _can_rush(who, "charge") or not fight.field.at_least(metres, needed):
        fight.refuse(CannotCharge(who, needed))


def _trample(fight: Fight, who: Combatant, target: Combatant, to: str | None, strike: Strike) -> Plan:
    """B50: the mount strikes, where it has figures of its own."""
    if strike.ranged or not _can_rush(who, "trample"):
        fight.refuse(CannotTrample(who))
    route = fight.field.plan_breakthrough(fight, who, fight.field.position(fight, target), to, None)
    strike.rush, strike.path_from, strike.ranged = "trample", route.start, False
    if mount := next((part for part in mount_of(fight, who) if not part.down), None):
        strike.actor, strike.weapon, strike.feats = mount.id, None, []
    return Plan([strike], route)


def attack(fight: Fight, who: Combatant, action: Attack, plan: Plan) -> None:
    turn.begin(fight, who)
    reveal(fight, who)
    first = plan.strikes[0]
    if first.weapon and first.weapon.name != who.in_hand and first.weapon.category != "grapple":
        equipping.take_up(fight, who, first.weapon.name)
    if plan.step:
        turn.step_then(fight, who, plan.step, action)
        return
    feats = first.feats if fight.edition.declarations_last else [name for one in plan.strikes for name in one.feats]
    declarations.choose_ranks(fight, who, feats, action.rank)
    fight.do_next(DeclareAfterMove(who.id, [*plan.strikes], [*feats]))
    if plan.route:
        breakthrough = first.rush == "trample"
        fight.do_next(
            fight.field.set_out(fight, who, plan.route, breakthrough=breakthrough, to_strike=not breakthrough)
        )
    if plan.bullet:
        keep(fight, plan.bullet.ability.name)
        fight.do_next(plan.bullet)


def arrive(fight: Fight, step: DeclareAfterMove) -> None:
    """If a block left it short, the move stands and the main action is unspent."""
    who = fight.get(step.actor)
    now = turn.begin(fight, who)
    declared: list[Declared] = step.declared
    for strike in declared:
        if not isinstance(strike, Strike) or strike.ranged or strike.path_from:
            continue
        for struck in strike.targets:
            target = fight.get(struck.target)
            near = fight.field.in_touch(fight, who, target, reach_of(strike.weapon))
            if near and (strike.ignores_reach or not fight.field.is_safe_bystander(fight, who, target)):
                close_with(fight, who, target)
            elif strike is declared[0] and target.id == strike.targets[0].target:
                fight.tell(FellShort(who, target))
                return
        if strike.rush and (strike.ignores_reach or now.metres >= fight.number("charge_distance") - SLACK):
            strike.rush_damage = ceil(now.metres / 5 - SLACK)
    feats = step.feats and declarations.feats_named(fight, who, step.feats)
    adds_spell = feats and any(gives(feat, "adds_spell") for feat in feats)
    declarations.note_declared(fight, who, step.feats)
    turn.declare(fight, who, declared, "cast" if adds_spell else None)
