"""The spells, arts and items open to a combatant, each with what it is worth in HP. None can catch a friend."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from rules.abilities.model import Ability, Apply, Earn, Heal, Load, Remove, TakeOver, Use, every_operation
from rules.ai.automatic import target_priority
from rules.engine.actions import AnyAction, Cast, Check, UseItem, Using, Wake
from rules.engine.combatants.roster import friends_of
from rules.swordworld.abilities.variants import at_rank
from rules.swordworld.actions import items
from rules.swordworld.ai.odds import use_odds
from rules.swordworld.ai.scoring import Option, appraiser, attack_methods
from rules.swordworld.ai.stances import is_protective
from rules.swordworld.combat import effects
from rules.swordworld.combat.stray_shots import risks_straying
from rules.swordworld.model.battlefield import REACH
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Casting, Combatant
from rules.swordworld.model.units import melee_of
from rules.swordworld.stats import passives
from rules.swordworld.stats.ability_figures import is_herb
from rules.swordworld.uses import lasting, operations
from rules.swordworld.uses.offers import offers
from rules.swordworld.uses.reaching import may_reach

# Bringing a friend back into the fight outweighs any ordinary strike, for each of its maximum HP.
RESCUE = 1.5
FIRST_AID = 0.1
# Curing a friend of poison or the like, for each of its maximum HP.
CURE = 0.2


class Means(NamedTuple):
    """An ability in one of its forms, and the action that uses it, still without a target."""

    ability: Ability
    use: Use
    action: Using

    def at(self, target: Combatant) -> Using:
        return replace(self.action, target=[target.id])

    @property
    def within(self) -> float | None:
        reach = self.use.targets
        return reach.radius if reach.shape == "self" else REACH if reach.range == 0 else reach.range


def _leaves_effect(use: Use) -> bool:
    effects = (one for one in every_operation(use.run) if isinstance(one, Apply))
    return any(
        one.condition not in ("flying", "mounted") and (one.condition or one.passive != Apply().passive)
        for one in effects
    )


def _silences_its_user(who: Combatant, use: Use) -> bool:
    effect = use.find(Apply) if use.targets.shape == "self" else None
    traits = effect.passive.traits if effect else ()
    return any(trait.name == "cannot_cast" and trait.subject in (None, *who.sheet.classes) for trait in traits)


def is_used(who: Combatant, ability: Ability) -> bool:
    """Whether automatic play ever uses it."""
    use = ability.use
    if use is None or use.targets.shape == "breakthrough" or use.find(TakeOver):
        return False
    if ability.name in who.passives and is_protective(who.passives[ability.name]):
        return False
    if (cure := use.find(Remove)) and cure.what == ("magic",):
        return False
    if ability.kind == "art" and _silences_its_user(who, use):
        return False
    heals = any(isinstance(one, Heal) and one.pool == "hp" for one in use.run)
    if ability.kind == "item":
        return (heals or use.attacks or bool(use.find(Remove))) and not is_herb(who, ability)
    if use.targets.is_open and not (use.attacks or heals):
        effect = use.find(Apply)
        gains = effect is not None and sum(at_rank(bonus.amount) for bonus in effect.passive.bonuses) > 0
        return ability.kind == "art" and gains and not (use.harmful or use.find(Load))
    return use.attacks or heals or _leaves_effect(use) or bool(use.find(Remove) or use.find(Earn))


def means_of(fight: Fight, who: Combatant) -> list[Means]:
    """A mana stone pays only for what its own MP cannot, and the lowest rank of card is spent first.

    Little limits a spell that is a minor action, so it is cast only as the turn opens."""
    found, ranks, begun = [], dict[str, str | None](), who.body in fight.state.turns
    stones = [item.name for item in who.sheet.items if item.mana and item.count]
    for ability, action in offers(fight, who):
        use, rank = ability.use, getattr(action, "rank", None)
        if not (use and is_used(who, ability)) or ranks.setdefault(ability.name, rank) != rank:
            continue
        if begun and use.is_minor and isinstance(action, Cast) and not action.main:
            continue
        if use.cost.mp <= who.mp:
            found.append(Means(ability, use, action))
        elif isinstance(action, Cast):
            paying = (name for name in stones if items.own_share(who, use.cost.mp, name) <= who.mp)
            if stone := next(paying, None):
                found.append(Means(ability, use, replace(action, stone=stone)))
    return found


def _aims(
    fight: Fight, who: Combatant, means: Means, targets: list[Combatant]
) -> Iterator[tuple[Using, Combatant, list[Combatant]]]:
    """Each safe way to use something harmful: the action, whom it is aimed at, and the enemies whom it may reach."""
    reach = means.use.targets
    if reach.is_for_a_group:
        reached = may_reach(fight, who, Casting(who.id, means.ability, []))
        if targets and all(other.side != who.side for other in reached) and any(not one.hidden for one in reached):
            yield means.action, targets[0], [other for other in reached if not (other.hidden or other.fallen)]
    elif fight.field.finds_targets(reach):
        yield from _aims_of_shape(fight, who, means, targets)
    elif reach.shape != "self" or reach.radius:
        strays = reach.shape == "shot" and not reach.radius
        safe = [one for one in targets if not (strays and risks_straying(fight, who, one, "guided_magic"))]
        if len(safe) > 1 and (reach.most or 1) > 1 and not reach.has_shape:
            several = safe[: reach.most]
            yield replace(means.action, target=[one.id for one in several]), several[0], several
        for target in safe:
            whole = [one for one in targets if one.body == target.body] if reach.group == "body" else [target]
            yield means.at(target), target, whole


def _aims_of_shape(
    fight: Fight, who: Combatant, means: Means, targets: list[Combatant]
) -> Iterator[tuple[Using, Combatant, list[Combatant]]]:
    reach, action, field = means.use.targets, means.action, fight.field
    if not reach.radius and melee_of(fight, who):
        return
    for spot, target in {field.position(fight, target): target for target in reversed(targets)}.items():
        melee, centre = melee_of(fight, target), field.position(fight, who) if reach.shape == "self" else spot
        if not field.outline(fight, who, Casting(who.id, means.ability, [], centre=spot)):
            continue
        sparing = melee is not None and isinstance(action, Cast) and passives.has(who, "magic_control")
        if melee and sparing and reach.radius and reach.shape != "self":
            centre = field.centre_for_sparing(fight, who, melee, reach.radius)
        reached = may_reach(fight, who, Casting(who.id, means.ability, [], centre=centre))
        friends = [other.id for other in reached if other.side == who.side and not other.hidden]
        enemies = [other for other in reached if other.side != who.side and not (other.hidden or other.fallen)]
        if enemies and (not friends or (melee and sparing and set(friends) <= set(melee.members))):
            aimed = means.at(target)
            if isinstance(aimed, Cast):
                at = f"{centre[0]:.6f},{centre[1]:.6f}" if centre != spot and reach.shape != "self" else None
                aimed = replace(aimed, at=at, spare=friends)
            yield aimed, target, enemies


def attack_options(fight: Fight, who: Combatant, known: list[Means], targets: list[Combatant]) -> Iterator[Option]:
    for means in known:
        if means.use.attacks:
            yield from _attacks_with(fight, who, means, targets)


def _attacks_with(fight: Fight, who: Combatant, means: Means, targets: list[Combatant]) -> Iterator[Option]:
    def worth(target: Combatant) -> float:
        hit, damage = use_odds(fight, who, means.ability, target, main=getattr(means.action, "main", False))
        return hit * damage

    appraise, reach = appraiser(who, worth), means.use.targets
    for action, target, reached in _aims(fight, who, means, targets):
        # B41: a line misses half of a melee.
        shares = (0.5 if reach.shape == "pierce" and melee_of(fight, one) else 1 for one in reached)
        values = sorted(
            share * appraise(one) * target_priority(fight, one) for share, one in zip(shares, reached, strict=True)
        )
        if total := sum(values[-(reach.most or 0) :]):
            if isinstance(action, Cast) and (violent := violent_cast(who)):
                yield Option(total, replace(action, feat=violent), target, means.within)
            yield Option(total, action, target, means.within)


def violent_cast(who: Combatant) -> str | None:
    """Its higher grade of that feat, which has no risk and so is tried first."""
    return next((name for name in ("violent_cast_2", "violent_cast") if name in who.passives), None)


def healing_options(fight: Fight, who: Combatant, known: list[Means]) -> Iterator[Option]:
    """Ways to help friends who are down, afflicted, or at half their HP or less."""
    for patient in friends_of(fight, who):
        if patient.hp * 2 <= patient.max_hp or patient.conditions or patient.effects:
            lost = "dead" in patient.conditions or (patient.fallen and patient.monster and not patient.sheet.parts)
            if not lost:
                yield from _remedies_for(fight, who, known, patient)


def _remedies_for(fight: Fight, who: Combatant, known: list[Means], patient: Combatant) -> Iterator[Option]:
    down = patient.down and patient.body != who.body
    for means in known:
        reach = means.use.targets
        if means.use.harmful or (reach.shape == "self" and not reach.radius and patient is not who):
            continue
        if isinstance(means.action, UseItem) and not fight.field.in_touch(fight, who, patient):
            continue
        if worth := _relief(fight, who, means, patient):
            yield Option(worth, means.at(patient), patient, means.within)
    if down and not patient.fallen:
        yield Option(RESCUE * patient.max_hp / 2, Wake(who.id, [patient.id]), patient, REACH)
    elif down and not who.monster and not patient.monster:
        yield Option(FIRST_AID, Check(who.id, "first_aid", patient.reference), patient, REACH)


def _relief(fight: Fight, who: Combatant, means: Means, patient: Combatant) -> float:
    """Healing is worth far more to someone whom the next strike may fell."""
    cure = means.use.find(Remove)
    if cure and lasting.finds_something(fight, patient, cure):
        if not patient.down:
            return CURE * patient.max_hp
        wakes = any(condition in cure.what for condition in patient.conditions if condition != "prone")
        if wakes and patient.body != who.body and not (patient.fallen and patient.sheet.parts):
            return RESCUE * patient.max_hp
    if patient.hp * 2 > patient.max_hp or not means.use.find(Heal):
        return 0
    if patient.down and isinstance(means.action, UseItem):
        return 0
    healing = operations.expected(fight, who, patient, means.ability, means.use.run).healing
    urgency = 3 if patient.hp * 3 <= patient.max_hp and not patient.down else 1
    return urgency * min(healing, patient.max_hp - patient.hp)


def _is_support(means: Means) -> bool:
    lasts = _leaves_effect(means.use) or means.use.find(Earn) is not None
    return lasts and not (means.use.attacks or isinstance(means.action, UseItem))


def _is_preparation(means: Means) -> bool:
    return means.use.is_minor and means.ability.kind != "spell" and not getattr(means.action, "main", False)


def preparations(fight: Fight, who: Combatant, known: list[Means], targets: list[Combatant]) -> Iterator[AnyAction]:
    """The minor arts that strengthen its side or weaken an enemy, to go before its main action."""
    for means in known:
        if _is_support(means) and _is_preparation(means):
            if means.use.harmful:
                yield from _hindrances(fight, who, means, targets)
            elif is_free_of(who, means.ability.name) and _leaves_effect(means.use):
                yield means.action


def support_actions(fight: Fight, who: Combatant, known: list[Means], targets: list[Combatant]) -> Iterator[AnyAction]:
    """Whatever else neither wounds nor heals, on anyone who is not under it yet."""
    for means in known:
        if not _is_support(means) or _is_preparation(means):
            continue
        if means.use.harmful:
            yield from _hindrances(fight, who, means, targets)
        else:
            friends = [who] if means.use.targets.shape == "self" else friends_of(fight, who)
            armed = (one for one in friends if attack_methods(one) and is_free_of(one, means.ability.name))
            yield from map(means.at, armed)


def _hindrances(fight: Fight, who: Combatant, means: Means, targets: list[Combatant]) -> Iterator[AnyAction]:
    admitted = (target for target in targets if means.use.targets.admits(target.sheet.kind))
    fresh = [target for target in admitted if is_free_of(target, means.ability.name)]
    return (action for action, _, _ in _aims(fight, who, means, fresh))


def is_free_of(who: Combatant, name: str) -> bool:
    return not who.down and not any(effects.same_name(effect.name, name) for effect in who.effects)
