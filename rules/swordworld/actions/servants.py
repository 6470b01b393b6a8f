"""Giving orders to golems, undead and mounts (B51)."""

from math import dist

from rules.common.events import Event, Mistake, Public, Refusal, Word
from rules.common.names import fold, split_list
from rules.engine.actions import Order
from rules.engine.combatants.roster import body_of, enemies_of
from rules.swordworld.combat import turn
from rules.swordworld.model.battlefield import REACH, SLACK
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.orders import Orders
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import Strike, StrikeTarget
from rules.swordworld.model.units import rider_of
from rules.swordworld.sheet import derived
from rules.swordworld.sheet.vocabulary import KINDS, RIDERS

# The kinds that act on orders.
OBEDIENT = ("golem", "undead")


class NotYourServant(Refusal):
    rule = "B51"
    who: Combatant
    servant: Combatant


class Ordered(Event):
    who: Combatant
    servant: Combatant
    order: Word
    # Those named, and any kinds.
    targets: list[Combatant | Word]
    place: Public[tuple[float, float] | Word | None]


def _class_of(fight: Fight, who: Combatant, servant: Combatant) -> str | None:
    """Directing one's mount is that class's minor action."""
    return (derived.best_class(who.sheet, RIDERS) or ("rider",))[0] if rider_of(fight, servant) else None


def _kind_named(fight: Fight, name: str) -> str | None:
    """The kind of creature that a word means, unless it is the very name of someone or of a group."""
    sight, wanted = fight.sight, fold(name)
    seen = sight.roster()
    if any(wanted in map(fold, (sight.name(one), *sight.groups(one))) for one in seen):
        return None
    kinds = (one.sheet.kind for one in seen if one.sheet.kind)
    return KINDS.get(name) or next((kind for kind in kinds if fold(kind) == wanted), None)


def _read_order(fight: Fight, who: Combatant, action: Order) -> Orders:
    orders = Orders(action.order, leash=None if action.leash is None else abs(action.leash))
    if not action.target:
        orders.targets = [who.id]
    elif action.order == "move" or fight.field.read_place(action.target):
        orders.place = fight.field.locate(fight, action.target)
    else:
        for name in split_list(action.target) or [action.target]:
            if action.order == "attack" and (kind := _kind_named(fight, name)):
                orders.kinds.append(kind)
            else:
                orders.targets += [one.id for one in fight.sight.find(name) if one.id not in orders.targets]
    return orders


def check_order(fight: Fight, who: Combatant, action: Order) -> Orders:
    """During set-up, orders are free."""
    servant = fight.get(action.servant)
    if not (action.target or action.order == "guard"):
        raise Mistake("needs-target")
    orders = _read_order(fight, who, action)
    if rider_of(fight, servant) and not (action.order == "attack" and order_targets(fight, servant, orders)):
        raise Mistake("order-impossible", who=servant)
    if servant.master != who.id:
        fight.refuse(NotYourServant(who, servant))
    if fight.state.round:
        if fight.edition.order_is_main(fight) and not rider_of(fight, servant):
            turn.require_main(fight, who)
        else:
            turn.require_minor(fight, who, _class_of(fight, who, servant))
        fight.edition.check_order(fight, who, servant)
    elif rider_of(fight, servant):
        raise Mistake("not-begun")
    if action.post and action.order == "guard":
        post, ward = (
            fight.field.locate(fight, action.post),
            orders.place or fight.field.position(fight, fight.get(orders.targets[0])),
        )
        orders.post = post[0] - ward[0], post[1] - ward[1]
    return orders


def order(fight: Fight, who: Combatant, action: Order, orders: Orders) -> None:
    servant = fight.get(action.servant)
    named: list[Combatant | Word] = [*map(fight.get, orders.targets), *map(Word, orders.kinds)]
    fight.tell(Ordered(who, servant, Word(orders.kind), named, orders.place and fight.field.show_place(orders.place)))
    who.used_in["order"] = fight.state.round
    if not rider_of(fight, servant):
        for part in body_of(fight, servant):
            part.orders = orders
        if fight.edition.order_is_main(fight):
            turn.declare(fight, who, [])
        elif fight.state.round:
            turn.begin(fight, who)
        return
    # The mount's attack is rolled with the rider's own, once everything is declared.
    now = turn.begin(fight, who)
    now.minor_class = _class_of(fight, who, servant)
    quarry = order_targets(fight, servant, orders)
    # Of a kind, it takes those whom it can reach.
    quarry = [one for one in quarry if one.id in orders.targets or fight.field.in_touch(fight, servant, one)] or quarry
    for index, part in enumerate(body_of(fight, servant)):
        if not any(one.harmless for one in part.sheet.parts):
            now.declared.append(Strike(part.id, [StrikeTarget(quarry[index % len(quarry)].id)]))
    fight.edition.after_order(fight, who, servant)


def named_in(fight: Fight, orders: Orders) -> list[Combatant]:
    return [fight.by_id[target] for target in orders.targets if target in fight.by_id]


def order_targets(fight: Fight, who: Combatant, orders: Orders) -> list[Combatant]:
    """Whom an order to attack means now: those named, the enemies of its kinds, and those who hold its place."""

    def is_meant(one: Combatant) -> bool:
        holds = orders.place is not None and fight.field.in_area(fight, one, orders.place, REACH)
        return one.id not in orders.targets and (holds or one.sheet.kind in orders.kinds)

    return [*named_in(fight, orders), *filter(is_meant, enemies_of(fight, who))]


def is_carried_out(fight: Fight, who: Combatant, orders: Orders) -> bool:
    if orders.kind == "move":
        return orders.place is None or dist(who.at, orders.place) <= 1 + SLACK
    arrived = orders.place is None or dist(who.at, orders.place) <= REACH + SLACK
    return orders.kind == "attack" and arrived and all(one.fallen for one in order_targets(fight, who, orders))
