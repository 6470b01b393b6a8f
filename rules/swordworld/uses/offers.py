"""Each way in which a combatant could use each of its abilities, before any target is chosen."""

from collections.abc import Iterable, Iterator
from itertools import product

from rules.abilities.model import Ability
from rules.engine.actions import Cast, UseItem, UseSkill, Using
from rules.engine.combatants.roster import body_of
from rules.swordworld.abilities import arts
from rules.swordworld.abilities.variants import variant
from rules.swordworld.actions import items
from rules.swordworld.combat import points
from rules.swordworld.combat.damage import is_there
from rules.swordworld.model.abilities import abilities_named, abilities_of
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.uses import costs, finding, lasting


def on_offer(fight: Fight, who: Combatant, among: Iterable[Ability] | None = None) -> Iterator[Ability]:
    """All that can be used by itself, but for items of which none is left."""
    for ability in abilities_of(fight, who) if among is None else among:
        item = items.carried(who, ability.name) if ability.kind == "item" else None
        if finding.is_usable(ability) and (item is None or item.count):
            yield ability


def offers(fight: Fight, who: Combatant, among: Iterable[Ability] | None = None) -> Iterator[tuple[Ability, Using]]:
    """By rank, option and amount, and both as a minor and as a main action where that makes a difference."""
    for ability in on_offer(fight, who) if among is None else among:
        use, command = ability.use, finding.command_of(ability)
        assert use
        options: list[str | None] = [*finding.choices_of(ability)] or [None]
        amounts = costs.amounts_offered(who, ability) or [0]
        ranks: list[str | None] = [*points.ranks_held(who, ability)] or [None]
        either = use.is_minor and ("main" in use.timing or arts.is_art_of(ability, "alchemist"))
        timings = [False, True] if either and use.harmful and not use.targets.is_open else [False]
        for (index, option), amount, rank, main in product(enumerate(options), amounts, ranks, timings):
            choice = f"{option or ''} X={amount}".lstrip() if amount else option
            settled = variant(ability, rank or "B", index, amount) if choice or rank else ability
            if command is UseItem:
                yield settled, UseItem(who.id, ability.name, choice=choice)
            elif command is UseSkill:
                yield settled, UseSkill(who.id, ability.name, rank=rank, choice=choice, main=main)
            else:
                yield settled, Cast(who.id, ability.name, rank=rank, choice=choice, main=main)


def helps_nobody(fight: Fight, action: Using) -> bool:
    who = fight.get(action.actor)
    named = abilities_named(fight, who, action.ability)
    return bool(named) and all(
        heals_nobody(fight, who, ability, action.target) or _cures_nobody(fight, ability, action.target)
        for ability in named
    )


def _cures_nobody(fight: Fight, ability: Ability, targets: list[int]) -> bool:
    """Whether it only removes something, which none of those named has."""
    use = ability.use
    if not (use and targets and (cure := lasting.only_cure(use))) or ability.note or use.targets.has_shape:
        return False
    return not any(lasting.finds_something(fight, fight.get(target), cure) for target in targets)


def heals_nobody(fight: Fight, who: Combatant, ability: Ability, targets: list[int]) -> bool:
    """Whether it only heals, and nobody whom it could reach with that aim is seen to lack what it restores."""
    use = ability.use
    if not (use and use.restores) or ability.note:
        return False
    reached = [*map(fight.get, targets)] or [who]
    if any(one.side != who.side for one in reached):
        return False
    if use.targets.has_shape or use.targets.group not in (None, "body", "parts"):
        reached = [one for one in fight.sight.roster() if one.side == who.side and is_there(one)]
    elif use.targets.group:
        reached = [part for one in reached for part in body_of(fight, one)]
    is_hurt = "hp" in use.restores and any(one.hp < one.max_hp for one in reached)
    drained = (one.mp < one.max_mp or not fight.sight.sees_vitals(one) for one in reached)
    return not (is_hurt or ("mp" in use.restores and any(drained)))
