"""What a use costs. What earlier declarations will spend is spent already."""

from rules.abilities.model import Ability, Heal
from rules.swordworld.abilities import arts
from rules.swordworld.actions import items
from rules.swordworld.combat import points, turn
from rules.swordworld.combat.points import MOST_POINTS
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import Casting
from rules.swordworld.stats import ability_figures, passives


def mp_of(who: Combatant, ability: Ability) -> int:
    """O32: discounts come before any multiplying, and leave a spell at least 1."""
    listed = ability.use.cost.mp if ability.use else 0
    if not (listed and ability.kind == "spell" and (discounts := passives.traits(who, "mp_discount"))):
        return listed
    class_ = ability_figures.minor_class(who.sheet, ability)
    return max(1, listed - sum(trait.amount or 1 for trait in discounts if trait.subject in (None, class_)))


def amounts_offered(who: Combatant, ability: Ability) -> list[int]:
    """The values of X that get a button: the least, a few round ones, and the most that it can pay or use."""
    if not (ability.use and (chosen := ability.use.cost.chosen)):
        return []
    held = {"hp": who.hp - 1, "mp": who.mp - ability.use.cost.mp}.get(chosen.of, who.counters.get(chosen.of, 0))
    most = min(held // chosen.each, chosen.most or MOST_POINTS)
    restores = ability.use.find(Heal)
    if restores and restores.pool == "mp" and restores.amount.per_point > 0 and ability.use.targets.shape == "self":
        most = min(most, -((who.mp - who.max_mp) // restores.amount.per_point))
    between = range(chosen.least, most) if most - chosen.least < 5 else (5, 10, 20)
    return sorted({chosen.least, *(one for one in (*between, most) if chosen.least <= one <= most)})


def meets_needs(who: Combatant, ability: Ability) -> bool:
    return all(who.counters.get(counter, 0) >= count for counter, count in (ability.use.needs if ability.use else ()))


def require(fight: Fight, who: Combatant, casting: Casting) -> None:
    cost, earlier = casting.use.cost, [one for one in turn.promised(fight, who) if one.actor == who.id]
    items.require_mp(fight, who, items.own_share(who, casting.cost, *casting.stones))
    # A song whose 楽素 are lacking is still sung, to earn them.
    needs = () if arts.is_song(casting.ability) else casting.use.needs
    points.require(fight, who, cost, casting.rank, needs, earlier)


def pay(fight: Fight, who: Combatant, casting: Casting) -> None:
    items.pay(fight, who, casting.cost, *casting.stones)
    points.pay(fight, who, casting.use.cost, casting.rank)
