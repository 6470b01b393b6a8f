"""O3: an order goes by touch, or else through an item or a spell."""

from rules.abilities.model import Ability, Apply, TakeOver
from rules.common.events import Event, Refusal
from rules.engine.actions import Order
from rules.swordworld.actions import items, servants
from rules.swordworld.combat import turn
from rules.swordworld.model.abilities import abilities_of, keep
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.orders import Orders
from rules.swordworld.model.state import Combatant
from rules.swordworld.stats import passives
from rules.swordworld.uses import costs


class ServantOutOfTouch(Refusal):
    rule = "O3"
    setting = "order_by_touch"
    who: Combatant
    servant: Combatant


class OrderedThrough(Event):
    leads = True
    who: Combatant
    ability: str


def _carries_orders(ability: Ability) -> bool:
    effect = ability.use.find(Apply) if ability.use else None
    says_so = "orders_afar" in ability.passive.topics or (effect and "orders_afar" in effect.passive.topics)
    return bool(says_so or (ability.use and ability.use.find(TakeOver)))


def _serves(fight: Fight, who: Combatant, servant: Combatant, ability: Ability) -> bool:
    """Whether it is at hand, can be paid for and reaches that far."""
    if ability.kind == "item" and not ((item := items.carried(who, ability.name)) and item.count):
        return False
    if ability.kind == "spell" and (turn.has_moved_too_far_to_cast(fight, who) or passives.has(who, "cannot_cast")):
        return False
    metres = ability.use.targets.range if ability.use else None
    # An item that states no range has that of a touch, which here would be no use.
    is_unlimited = metres is None or (metres == 0 and ability.kind == "item")
    in_range = is_unlimited or fight.field.at_most(fight.field.distance(fight, who, servant), metres or 0)
    return in_range and costs.mp_of(who, ability) <= who.mp


def _needs_means(fight: Fight, who: Combatant, servant: Combatant) -> bool:
    if not fight.state.round or fight.setting("order_by_touch") == "off":
        return False
    return not (fight.field.in_touch(fight, who, servant) or passives.has(who, "orders_afar"))


def _means(fight: Fight, who: Combatant, servant: Combatant) -> Ability | None:
    """The cheapest item or spell that takes an order to the servant."""
    fitting = (one for one in abilities_of(fight, who) if _carries_orders(one) and _serves(fight, who, servant, one))
    return min(fitting, key=lambda one: costs.mp_of(who, one), default=None)


def require_contact(fight: Fight, who: Combatant, servant: Combatant) -> None:
    if _needs_means(fight, who, servant) and not _means(fight, who, servant):
        fight.refuse(ServantOutOfTouch(who, servant))


def order(fight: Fight, who: Combatant, action: Order, orders: Orders) -> None:
    """A spell is cast as part of the order, with no roll. An item is not used up."""
    servant = fight.get(action.servant)
    if _needs_means(fight, who, servant) and (means := _means(fight, who, servant)):
        keep(fight, means.name)
        fight.tell(OrderedThrough(who, means.name))
        items.pay(fight, who, costs.mp_of(who, means))
    servants.order(fight, who, action, orders)
