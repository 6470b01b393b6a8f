"""O3: golems and undead do as they were ordered and no more, just after their master's turn."""

from collections.abc import Iterator
from itertools import chain

from rules.common.events import Mistake, Refusal
from rules.engine.actions import AnyAction, Done, Order, Posture
from rules.engine.combatants.roster import enemies_of
from rules.swordworld.actions import servants
from rules.swordworld.ai import tactics, use_scoring
from rules.swordworld.ai.outlook import Outlook
from rules.swordworld.editions.published.field import movement
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.orders import Orders
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.units import rider_of


class OrderNeedsMainAction(Refusal):
    rule = "O3"
    setting = "order_is_main"
    who: Combatant


def is_run_by_bot(fight: Fight, servant: Combatant) -> bool:
    """Unless its master has マリオネット."""
    if servant.master is None or servant.sheet.kind not in servants.OBEDIENT or fight.setting("servants") != "bot":
        return False
    master = fight.by_id.get(servant.master)
    return not (master and "marionette" in master.passives)


def check_order(fight: Fight, who: Combatant, action: Order) -> Orders:
    """A guard has no post or leash, since an area is one place."""
    servant = fight.get(action.servant)
    if action.post or action.leash is not None:
        raise fight.foreign_option("post" if action.post else "leash")
    if not rider_of(fight, servant):
        if servant.master == who.id and not is_run_by_bot(fight, servant):
            raise Mistake("run-by-player", who=servant)
        if who.id in fight.order.following_up(fight):
            fight.refuse(OrderNeedsMainAction(who))
    return servants.check_order(fight, who, action)


def give_opening_orders(fight: Fight) -> None:
    """A master who plays itself sets its idle servants on the enemy while orders are still free."""
    for who in fight.everyone:
        master = fight.by_id.get(who.master or 0)
        if master and not who.orders and is_run_by_bot(fight, who) and fight.game.tactics.plays_itself(fight, master):
            who.orders = Orders("attack", [enemy.id for enemy in enemies_of(fight, who)])


def _ordered_actions(fight: Fight, who: Combatant, orders: Orders) -> Iterator[AnyAction]:
    """Best first. A guard keeps to its ward's area, and fights the enemies in it."""
    place = orders.place
    if orders.kind == "guard":
        place = place or next((ward.at for ward in servants.named_in(fight, orders)), None)
        quarry = [one for one in enemies_of(fight, who) if one.at == place]
    else:
        named = servants.order_targets(fight, who, orders) if orders.kind == "attack" else []
        quarry = [one for one in named if not (one.fallen or one.hidden)]
    if "prone" in who.conditions:
        yield Posture(who.id, "standing")
    if quarry:
        outlook, nearest = Outlook(fight, who), tactics.shortlist(fight, who, quarry)
        yield from tactics.best_actions_against(outlook, use_scoring.repertoire(outlook), nearest, [])
    if place and place != who.at:
        yield movement.step_towards(who, place)


def obey(fight: Fight, who: Combatant) -> bool:
    """Has it take its next action, or pass, and says whether it did either."""
    if who.orders and servants.is_carried_out(fight, who, who.orders):
        who.orders = None
    ordered = _ordered_actions(fight, who, who.orders) if who.orders else ()
    return any(map(fight.attempt, chain(ordered, [Done(who.id)])))
