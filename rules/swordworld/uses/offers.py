"""Each way in which a combatant could use each of its abilities, before any target is chosen."""

from collections.abc import Iterable, Iterator
from itertools import product

from rules.abilities.model import Ability
from rules.engine.actions import Cast, UseItem, UseSkill, Using
from rules.swordworld.abilities import arts
from rules.swordworld.abilities.variants import variant
from rules.swordworld.actions import items
from rules.swordworld.combat import points
from rules.swordworld.model.abilities import abilities_of
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.uses import costs, finding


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
