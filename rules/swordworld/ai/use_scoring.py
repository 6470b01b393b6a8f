"""The spells, arts and items open to a combatant, each with what it is worth in HP. None can catch a friend."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import astuple, replace

from rules.abilities.model import Ability, Apply, Earn, ForKinds, Heal, Load, Remove, TakeOver, Use, every_operation
from rules.common.memo import Memo
from rules.engine.actions import AnyAction, Cast, Check, UseItem, Using, Wake
from rules.engine.combatants.roster import friends_of
from rules.swordworld.abilities.variants import at_rank
from rules.swordworld.actions import items
from rules.swordworld.ai.aiming import aims
from rules.swordworld.ai.odds import use_odds
from rules.swordworld.ai.outlook import Appraiser, Outlook
from rules.swordworld.ai.scoring import Option, attack_methods
from rules.swordworld.ai.stances import is_protective
from rules.swordworld.combat import effects, turn
from rules.swordworld.model.abilities import abilities_of
from rules.swordworld.model.battlefield import REACH
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.stats.ability_figures import is_herb
from rules.swordworld.uses import lasting, operations
from rules.swordworld.uses.offers import offers

# Bringing a friend back into the fight outweighs any ordinary strike, for each of its maximum HP.
RESCUE = 1.5
FIRST_AID = 0.1
# Curing a friend of poison or the like, for each of its maximum HP.
CURE = 0.2


class Means(Struct, frozen=True):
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


class Repertoire(Struct, frozen=True):
    """What it can use, by purpose. One ability can serve two."""

    attacks: list[Means]
    remedies: list[Means]
    preparations: list[Means]
    support: list[Means]


_NOTHING = Repertoire([], [], [], [])
_repertoires: Memo[Repertoire] = Memo(256)
_pays_as_it_likes: Memo[bool] = Memo(1024)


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


def repertoire(outlook: Outlook) -> Repertoire:
    """What it can pay for now."""
    fight, who = outlook.fight, outlook.who
    if not (known := abilities_of(fight, who)):
        return _NOTHING
    chooses = _pays_as_it_likes.get(outlook.key(), lambda: any(one.use and one.use.cost.chosen for one in known))
    purse = (who.hp, who.mp, *who.counters.items()) if chooses else None
    whole = _repertoires.get((outlook.key(), purse), _whole_repertoire, fight, who)
    return Repertoire(
        whole.attacks and _affordable(fight, who, whole.attacks),
        whole.remedies and _affordable(fight, who, whole.remedies),
        whole.preparations and _affordable(fight, who, whole.preparations),
        whole.support and _affordable(fight, who, whole.support),
    )


def _whole_repertoire(fight: Fight, who: Combatant) -> Repertoire:
    """The lowest rank of card is spent first."""
    found, ranks = [], dict[str, str | None]()
    for ability, action in offers(fight, who):
        rank = getattr(action, "rank", None)
        if ability.use and is_used(who, ability) and ranks.setdefault(ability.name, rank) == rank:
            found.append(Means(ability, ability.use, action))
    return Repertoire(
        [means for means in found if means.use.attacks],
        [means for means in found if _is_remedy(means.use) or means.use.find(ForKinds)],
        [means for means in found if _is_support(means) and _is_preparation(means)],
        [means for means in found if _is_support(means) and not _is_preparation(means)],
    )


def _is_remedy(use: Use) -> bool:
    return not use.harmful and bool(use.find(Heal) or use.find(Remove))


def _affordable(fight: Fight, who: Combatant, some: list[Means]) -> list[Means]:
    """A mana stone pays only for what its own MP cannot.

    Little limits a spell that is a minor action, so it is cast only as the turn opens."""
    found, begun = [], who.body in fight.state.turns
    if begun and turn.has_moved_too_far_to_cast(fight, who):
        some = [means for means in some if means.ability.kind != "spell"]
    for means in some:
        use, action = means.use, means.action
        if begun and use.is_minor and isinstance(action, Cast) and not action.main:
            continue
        if use.cost.mp <= who.mp:
            found.append(means)
        elif isinstance(action, Cast) and who.sheet.items:
            stones = (item.name for item in who.sheet.items if item.mana and item.count)
            if stone := next((name for name in stones if items.own_share(who, use.cost.mp, name) <= who.mp), None):
                found.append(replace(means, action=replace(action, stone=stone)))
    return found


def attack_options(outlook: Outlook, means: Means, targets: list[Combatant]) -> list[Option]:
    fight, who, main = outlook.fight, outlook.who, getattr(means.action, "main", False)

    def worth(target: Combatant) -> float:
        hit, damage = use_odds(fight, who, means.ability, target, main=main)
        return hit * damage

    found, most, within = [], means.use.targets.most or 0, means.within
    violent = isinstance(means.action, Cast) and violent_cast(who)
    appraiser = Appraiser(outlook, (means.ability, main), worth)
    for aim in aims(outlook, means.ability, means.action, targets):
        values = []
        for enemy, chance in aim.reached:
            values.append(chance * appraiser.against(fight.get(enemy)))
        values.sort()
        if total := sum(values[-most:]):
            action, target = aim.of(means.action), fight.get(aim.target)
            if violent:
                found.append(Option(total, replace(action, feat=violent), target, within))
            found.append(Option(total, action, target, within))
    return found


def violent_cast(who: Combatant) -> str | None:
    """Its higher grade of that feat, which has no risk and so is tried first."""
    for name in ("violent_cast_2", "violent_cast"):
        if name in who.passives:
            return name
    return None


def healing_options(outlook: Outlook, remedies: list[Means]) -> list[Option]:
    """Ways to help friends who are down, afflicted, or at half their HP or less."""
    who = outlook.who
    found: list[Option] = []
    for patient in friends_of(outlook.fight, who):
        if not (patient.conditions or (remedies and (patient.hp * 2 <= patient.max_hp or patient.effects))):
            continue
        if "dead" in patient.conditions or ((fallen := patient.fallen) and patient.monster and not patient.sheet.parts):
            continue
        if remedies:
            found += _remedies_for(outlook, remedies, patient)
        if patient.body != who.body and patient.down:
            if not fallen:
                found.append(Option(RESCUE * patient.max_hp / 2, Wake(who.id, [patient.id]), patient, REACH))
            elif not (who.monster or patient.monster):
                found.append(Option(FIRST_AID, Check(who.id, "first_aid", patient.reference), patient, REACH))
    return found


def _remedies_for(outlook: Outlook, remedies: list[Means], patient: Combatant) -> Iterator[Option]:
    fight, who = outlook.fight, outlook.who
    for remedy in remedies:
        use = remedy.use.for_kind(patient.sheet.kind)
        means = remedy if use is remedy.use else replace(remedy, use=use)
        reach = means.use.targets
        if means.use.harmful or (reach.shape == "self" and not reach.radius and patient is not who):
            continue
        if isinstance(means.action, UseItem) and not fight.field.in_touch(fight, who, patient):
            continue
        if worth := _relief(outlook, means, patient):
            yield Option(worth, means.at(patient), patient, means.within)


def _relief(outlook: Outlook, means: Means, patient: Combatant) -> float:
    """Healing is worth far more to someone whom the next strike may fell."""
    fight, who, cure = outlook.fight, outlook.who, means.use.find(Remove)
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
    healing = outlook.worth(
        means.ability, patient, lambda one: operations.expected(fight, who, one, means.ability, means.use.run).healing
    )
    urgency = 3 if patient.hp * 3 <= patient.max_hp and not patient.down else 1
    return urgency * min(healing, patient.max_hp - patient.hp)


def _is_support(means: Means) -> bool:
    lasts = _leaves_effect(means.use) or means.use.find(Earn) is not None
    return lasts and not (means.use.attacks or isinstance(means.action, UseItem))


def _is_preparation(means: Means) -> bool:
    return means.use.is_minor and means.ability.kind != "spell" and not getattr(means.action, "main", False)


def preparations(outlook: Outlook, known: Repertoire, targets: list[Combatant]) -> Iterator[AnyAction]:
    """The minor arts that strengthen its side or weaken an enemy, to go before its main action."""
    for means in known.preparations:
        if means.use.harmful:
            yield from _hindrances(outlook, means, targets)
        elif _earns_what_is_spent(means, known) or (
            is_free_of(outlook.who, means.ability.name) and _leaves_effect(means.use)
        ):
            yield means.action


def _earns_what_is_spent(means: Means, known: Repertoire) -> bool:
    """Only what has a limit, or it would never stop."""
    earned = means.use.find(Earn) if means.use.limit else None
    every = (one for some in astuple(known) for one in some)
    return earned is not None and any(earned.counter in dict(one.use.cost.counters) for one in every)


def support_actions(outlook: Outlook, known: Repertoire, targets: list[Combatant]) -> Iterator[AnyAction]:
    """Whatever else neither wounds nor heals, on anyone who is not under it yet."""
    for means in known.support:
        if means.use.harmful:
            yield from _hindrances(outlook, means, targets)
        else:
            friends = [outlook.who] if means.use.targets.shape == "self" else friends_of(outlook.fight, outlook.who)
            armed = (one for one in friends if is_free_of(one, means.ability.name) and attack_methods(one))
            yield from map(means.at, armed)


def _hindrances(outlook: Outlook, means: Means, targets: list[Combatant]) -> Iterator[AnyAction]:
    admitted = (target for target in targets if means.use.targets.admits(target.sheet.kind))
    fresh = [target for target in admitted if is_free_of(target, means.ability.name)]
    return (aim.of(means.action) for aim in aims(outlook, means.ability, means.action, fresh))


def is_free_of(who: Combatant, name: str) -> bool:
    return not who.down and not any(effects.same_name(effect.name, name) for effect in who.effects)
