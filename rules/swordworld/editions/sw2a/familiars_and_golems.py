"""H43-H46: how golems and undead take and carry out orders."""

from collections.abc import Iterator
from itertools import chain
from math import dist

from rules.common.events import Refusal
from rules.engine.actions import AnyAction, Done, LeaveMelee, Posture, Wait
from rules.engine.combatants.roster import enemies_of
from rules.engine.details import Point
from rules.swordworld.actions.servants import OBEDIENT, is_carried_out, named_in, order_targets
from rules.swordworld.ai import tactics
from rules.swordworld.combat import turn
from rules.swordworld.field.geometry import within
from rules.swordworld.field.movement import head_for
from rules.swordworld.field.places import distance, position
from rules.swordworld.model.battlefield import REACH, rounded_up
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.orders import Orders
from rules.swordworld.model.state import Combatant
from rules.swordworld.roster.joining import link_masters

VOICE = 30
# A guard with no leash takes any enemy this near its ward for a threat.
WATCH = 10


class OrderedAlready(Refusal):
    rule = "H43"
    who: Combatant


class OutOfEarshot(Refusal):
    rule = "H43"
    servant: Combatant
    metres: float


def check_order(fight: Fight, who: Combatant, servant: Combatant) -> None:
    """H43: one order a round, within 30 m."""
    if who.used_in.get("order") == fight.state.round:
        fight.refuse(OrderedAlready(who))
    if not fight.field.at_most(metres := distance(fight, who, servant), VOICE):
        fight.refuse(OutOfEarshot(servant, rounded_up(metres)))


def note_attack(who: Combatant, targets: list[Combatant]) -> None:
    """H45: a guard goes after whoever has attacked its ward, hit or miss."""
    for target in targets:
        if target.side != who.side and who.id not in target.attacked_by:
            target.attacked_by.append(who.id)


def _threats(fight: Fight, who: Combatant, orders: Orders, ward: Point) -> list[Combatant]:
    """The enemies within the leash. With no leash, those near the ward, and whoever has attacked it."""
    attackers: set[int] = set()
    if orders.leash is None:
        bodies = {one.body for one in named_in(fight, orders)}
        for one in fight.everyone:
            if one.body in bodies or (orders.place and within(position(fight, one), ward, REACH)):
                attackers.update(one.attacked_by)
    metres = WATCH if orders.leash is None else orders.leash
    return [
        one
        for one in enemies_of(fight, who)
        if not one.down and (one.id in attackers or fight.field.at_most(dist(position(fight, one), ward), metres))
    ]


def _go_to(fight: Fight, who: Combatant, place: Point, near_enough: float) -> Iterator[AnyAction]:
    """H44: it fights whoever holds it on the way."""
    if dist(position(fight, who), place) > near_enough:
        if "prone" in who.conditions:
            yield Posture(who.id, "standing")
        yield from head_for(fight, who, place)
    yield from tactics.attack_engaged_enemies(fight, who)


def _guard(fight: Fight, who: Combatant, orders: Orders, ward: Point) -> Iterator[AnyAction]:
    post = (ward[0] + orders.post[0], ward[1] + orders.post[1]) if orders.post else ward
    here = position(fight, who)
    past_leash = orders.leash is not None and not fight.field.at_most(dist(here, ward), orders.leash)
    if past_leash and not fight.field.in_area(fight, who, post, REACH) and not turn.has_moved(fight, who):
        yield LeaveMelee(who.id)
    threats = _threats(fight, who, orders, ward)
    # Whoever is at the ward's throat comes first.
    yield from tactics.pursue(fight, who, [one for one in threats if within(position(fight, one), ward, REACH)])
    yield from tactics.pursue(fight, who, threats)
    yield from _go_to(fight, who, post, 1 if orders.post else REACH)


def _ordered_actions(fight: Fight, who: Combatant, orders: Orders) -> Iterator[AnyAction]:
    """H45: ways to carry out an order, best first."""
    if orders.kind == "guard":
        if ward := orders.place or next((position(fight, one) for one in named_in(fight, orders)), None):
            yield from _guard(fight, who, orders, ward)
    elif quarry := orders.kind == "attack" and order_targets(fight, who, orders):
        yield from tactics.pursue(fight, who, [one for one in quarry if not (one.fallen or one.hidden)])
    elif orders.place:
        yield from _go_to(fight, who, orders.place, 1)


def _next_action(fight: Fight, who: Combatant) -> AnyAction | None:
    """H46: with no order that it can carry out, it waits if its master is still to come, and otherwise passes."""
    if who.orders and is_carried_out(fight, who, who.orders):
        who.orders = None
    if who.orders and (action := tactics.first_legal(fight, _ordered_actions(fight, who, who.orders))):
        return action
    master = fight.by_id.get(who.master or 0)
    master_goes_first = master and master.id in fight.state.acting and who.body not in fight.state.turns
    if master_goes_first or not is_run_by_bot(fight, who):
        return None
    on_guard = who.orders is not None and who.orders.kind == "guard"
    later = master and not on_guard and (0 if master.waiting else master.slot or 0) < (fight.state.slot or 0)
    return tactics.first_legal(fight, chain([Wait(who.id)] if later else [], [Done(who.id)]))


def is_run_by_bot(fight: Fight, servant: Combatant) -> bool:
    """Anything else that has been given an order, such as a familiar, is run until that is done."""
    obedient = servant.master is not None and servant.sheet.kind in OBEDIENT
    return (obedient or servant.orders is not None) and fight.setting("servants") == "bot"


def obey(fight: Fight) -> bool:
    """Has one servant in the open slot take its next action, and says whether any did."""
    for who in map(fight.get, fight.state.acting):
        if who.master is not None or who.orders:
            link_masters(fight)
            if is_run_by_bot(fight, who) and (action := _next_action(fight, who)):
                fight.perform([action])
                return True
    return False
