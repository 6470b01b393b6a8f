"""Deploying, and moves that land a turn later (Z1, Z3, Z7)."""

from rules.common.events import Event, Mistake, Refusal, Word
from rules.common.headings import read_heading
from rules.common.names import unknown_name
from rules.engine.actions import Move
from rules.zones.combat import field, turn
from rules.zones.combat.conditions import impose, is_low, lift, posture_of
from rules.zones.combat.field import FORWARD, OFF_FIELD, ROW
from rules.zones.sheet.vocabulary import DIRECTIONS, ZONES
from rules.zones.state import Combatant, Fight


class ZoneAbsent(Refusal):
    rule = "Z1"
    zone: Word


class CannotDeploy(Refusal):
    rule = "Z3"
    who: Combatant
    zones: list[Word]


class NotNextZone(Refusal):
    rule = "Z7"
    who: Combatant
    zone: Word


class NotAtEdge(Refusal):
    rule = "Z7"
    who: Combatant


class WayBarred(Refusal):
    rule = "Z7"
    who: Combatant
    opponent: Combatant


class MoveWhileProne(Refusal):
    rule = "Z7"
    who: Combatant


class Deployed(Event):
    who: Combatant
    zone: Word


class SetOff(Event):
    who: Combatant
    zone: Word


class Fleeing(Event):
    who: Combatant


class Landed(Event):
    who: Combatant
    zone: Word


def locate(fight: Fight, text: str) -> str:
    """A zone by its own name, or by that of someone in it."""
    if zone := ZONES.get(text):
        return zone
    try:
        return fight.sight.find_body(text).at
    except Mistake as mistake:
        if not mistake.code.startswith("unknown-name"):
            raise
        zones = {Word(zone): zone for zone in ZONES} | ZONES.spelt
        raise unknown_name(text, zones | {fight.sight.name(who): who for who in fight.sight.roster()}) from None


def _next_zone(fight: Fight, who: Combatant, step: int) -> str:
    """Off the field only behind one's own side."""
    index = ROW.index(who.at) + step
    if 0 <= index < len(ROW) and ROW[index] in field.zones(fight):
        return ROW[index]
    if step == FORWARD[who.side]:
        raise Mistake("no-zone-ahead", who=who)
    return OFF_FIELD


def _destination(fight: Fight, who: Combatant, text: str) -> str:
    if heading := read_heading(text, DIRECTIONS):
        direction, metres = heading
        if metres:
            raise Mistake("no-metres")
        ahead = FORWARD[who.side]
        return OFF_FIELD if direction == OFF_FIELD else _next_zone(fight, who, -ahead if direction == "back" else ahead)
    zone = locate(fight, text)
    if zone == who.at and fight.state.round:
        raise Mistake("there-already", who=who)
    if ZONES.get(text) or not fight.state.round:
        return zone
    return _next_zone(fight, who, 1 if field.steps(who.at, zone) > 0 else -1)


def check_route(fight: Fight, who: Combatant, text: str) -> str:
    """Where a move goes. Towards someone, it is the next zone on the way."""
    zone, ahead = _destination(fight, who, text), FORWARD[who.side]
    if zone != OFF_FIELD and zone not in field.zones(fight):
        fight.refuse(ZoneAbsent(Word(zone)))
    if posture_of(who) == "prone":
        fight.refuse(MoveWhileProne(who))
    if zone == OFF_FIELD:
        if _next_zone(fight, who, -ahead) != OFF_FIELD and field.measured(fight):
            fight.refuse(NotAtEdge(who))
        return zone
    steps = field.steps(who.at, zone) * ahead
    if abs(steps) > 1 and field.measured(fight):
        fight.refuse(NotNextZone(who, Word(zone)))
    if steps > 0 and (opponent := field.opponent_beside(fight, who)):
        fight.refuse(WayBarred(who, opponent))
    return zone


def _check_deployment(fight: Fight, who: Combatant, text: str) -> str:
    zone = _destination(fight, who, text)
    if zone == OFF_FIELD:
        raise Mistake("not-begun")
    if zone not in field.zones(fight):
        fight.refuse(ZoneAbsent(Word(zone)))
    if zone not in field.DEPLOYMENT[who.side]:
        fight.refuse(CannotDeploy(who, [Word(one) for one in field.zones(fight) if one in field.DEPLOYMENT[who.side]]))
    return zone


def check_move(fight: Fight, who: Combatant, action: Move) -> str:
    turn.reject_options(fight, action, "pace")
    if not fight.state.round:
        return _check_deployment(fight, who, action.to)
    turn.require_turn(fight, who)
    return check_route(fight, who, action.to)


def move(fight: Fight, who: Combatant, action: Move, zone: str) -> None:
    if fight.state.round:
        set_off(fight, who, zone)
        turn.spend(fight, who)
    else:
        put(fight, who, zone)


def put(fight: Fight, who: Combatant, zone: str) -> None:
    who.at, who.moving_to = zone, None
    fight.tell(Deployed(who, Word(zone)))


def set_off(fight: Fight, who: Combatant, zone: str) -> None:
    who.moving_to = zone
    fight.tell(Fleeing(who) if zone == OFF_FIELD else SetOff(who, Word(zone)))


def complete_move(fight: Fight, who: Combatant) -> None:
    """Z7: as its slot opens, it reaches the zone that it set off for."""
    zone, who.moving_to = who.moving_to, None
    if zone == OFF_FIELD:
        impose(fight, who, "fled")
    elif zone:
        who.at = zone
        fight.tell(Landed(who, Word(zone)))
        if is_low(who):
            lift(fight, who, posture_of(who))
