"""Items that raise a check are used after its dice, one to a check. The action is then worked out again."""

from collections.abc import Iterator

from rules.abilities.model import Apply
from rules.common.events import Event, Modifier, Own
from rules.engine.own_rolls import LateBoost
from rules.swordworld.actions.items import carried
from rules.swordworld.model import abilities
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.sheet.schema import Item

# By check, the figures besides its own and "checks" that raise it. Any other is an action check.
_FIGURES = {"fortitude": ("resistance",), "willpower": ("resistance",), "death": ()}


class UsedAfterDice(Event):
    who: Combatant
    item: str
    amount: Own[int]
    left: Own[int]


def _amount(fight: Fight, who: Combatant, item: Item, kind: str) -> int:
    """Its `boost`, or what its figures in the notation, marked 判定後, give that check."""
    if item.boost or not (fight.library or who.passives):
        return item.boost or 0
    ability = who.passives.get(item.name) or abilities.look_up(fight, item.name)
    if not (ability and ability.use and "after_roll" in ability.use.timing and (effect := ability.use.find(Apply))):
        return 0
    figures = (kind, "checks", *_FIGURES.get(kind, ("action",)))
    return sum(one.amount for one in effect.passive.bonuses if one.figure in figures and isinstance(one.amount, int))


def _usable(fight: Fight, who: Combatant, kind: str) -> Iterator[tuple[Item, int]]:
    for item in who.sheet.items:
        if item.count and not who.down and (amount := _amount(fight, who, item, kind)) > 0:
            yield item, amount


def after_dice(fight: Fight, who: Combatant, kind: str, total: int) -> list[Modifier]:
    """Notes what could raise the check, and spends the item that has been chosen for it, if any."""
    earlier = {one.roll for one in fight.late_boosts if (one.who, one.kind) == (who.id, kind)}
    roll = who.id, kind, who.id, len(earlier)
    for item, amount in _usable(fight, who, kind):
        fight.late_boosts.append(LateBoost(roll, item.name, total, total + amount))
        if (roll, item.name) in fight.boosting:
            item.count -= 1
            abilities.keep(fight, item.name)
            fight.tell(UsedAfterDice(who, item.name, amount, item.count))
            return [(item.name, amount)]
    return []


def offers(fight: Fight) -> list[LateBoost]:
    """For this command's checks that have had no item, in the order that they were rolled."""
    raised = {roll for roll, _ in fight.boosting}
    open_ = (one for one in fight.late_boosts if one.roll not in raised and one.who in fight.by_id)
    return [one for one in open_ if (item := carried(fight.get(one.who), one.item)) and item.count]
