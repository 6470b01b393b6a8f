"""O13-O15: where everyone starts, as one proposal to accept or change."""

from collections.abc import Iterator

from rules.common.events import Event, Public, Refusal, Word
from rules.engine.actions import AnyAction, Move
from rules.engine.combatants.naming import creatures
from rules.engine.details import Point
from rules.engine.game import Question
from rules.engine.state import Side
from rules.swordworld.editions.published.field.areas import (
    FRONT,
    REARS,
    able_in,
    chosen_area,
    head_count,
    name_of,
    term_of,
)
from rules.swordworld.editions.published.sides import other_side
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant, Turn
from rules.swordworld.model.steps import AskPlacement, PlaceEveryone
from rules.swordworld.model.units import put, rider_of, unit_of
from rules.swordworld.roster.corrections import Placed
from rules.swordworld.sheet.derived import best_class
from rules.swordworld.sheet.vocabulary import WARRIORS
from rules.swordworld.stats import weapon_figures

# A button each, beside the two answers.
MOST_OFFERED = 15


class StartsInEnemyRear(Refusal):
    rule = "O13"
    who: Combatant


class FrontLeftEmpty(Refusal):
    rule = "O14"
    side: Word
    needed: Public[int]


class FrontBelowHalf(Refusal):
    rule = "O14"
    setting = "front_minimum"
    side: Word
    needed: Public[int]


class StartedInFront(Refusal):
    rule = "O15"
    who: Combatant


class PlacementProposed(Event):
    party_rear: list[Combatant]
    front: list[Combatant]
    foe_rear: list[Combatant]


class PlacementChoice(Event):
    choice: Public[str]
    side: Word


class PlacementSettled(Event):
    front: list[Combatant]


def started_first(fight: Fight, who: Combatant) -> bool:
    """Whether it is round 1, and its side placed first."""
    return fight.state.round == 1 and who.side == fight.state.first and fight.setting("distances") == "on"


def new_turn(fight: Fight, who: Combatant) -> Turn:
    """O15: whoever the first side placed in the front has made a normal move."""
    return Turn(pace="normal") if who.at == FRONT and started_first(fight, who) else Turn()


def line_up(fight: Fight, body: list[Combatant]) -> None:
    who = body[0]
    rider = rider_of(fight, who)
    put(fight, who, rider.at if rider else chosen_area(who) or REARS[who.side])


def place(fight: Fight, who: Combatant, spot: Point) -> None:
    """Before round 1 it goes on the sheet, where no proposal will change it."""
    put(fight, who, spot)
    if not fight.state.round:
        for part in unit_of(fight, who):
            part.sheet.at = name_of(spot)


def _heads_in_front(fight: Fight, side: Side, without: Combatant | None = None) -> int:
    """O14: Blocking counts double."""
    leaving = {part.id for part in unit_of(fight, without)} if without else set()
    present = (who for who in able_in(fight, FRONT) if who.side == side and who.id not in leaving)
    return sum(head_count(who) for who in present)


def _needed_in_front(fight: Fight, first: Side) -> int:
    """O14: of the second side."""
    half = -(-_heads_in_front(fight, first) // 2) if fight.setting("front_minimum") == "half_of_first" else 0
    return max(1, half)


def check_start(fight: Fight, who: Combatant, area: Point) -> None:
    first = fight.state.first
    if area == REARS[other_side(who.side)]:
        fight.refuse(StartsInEnemyRear(who))
    if first and who.side != first and who.at == FRONT != area:
        needed, left = _needed_in_front(fight, first), _heads_in_front(fight, who.side, without=who)
        if not left:
            fight.refuse(FrontLeftEmpty(Word(who.side), needed))
        elif left < needed:
            fight.refuse(FrontBelowHalf(Word(who.side), needed))


def choose_start(fight: Fight, who: Combatant, area: Point) -> None:
    place(fight, who, area)
    fight.tell(Placed(who, term_of(area)))
    if first := fight.state.first:
        _fill_front(fight, first)


def _to_place(fight: Fight) -> list[Combatant]:
    """One part of each creature that the players can see and that goes where it likes."""
    leads = (parts[0] for parts in creatures(one for one in fight.everyone if not (one.hidden or one.down)))
    return [who for who in leads if not rider_of(fight, who)]


def _fights_hand_to_hand(who: Combatant) -> bool:
    if who.sheet.kind == "familiar" or weapon_figures.holds_ranged_weapon(who):
        return False
    if who.monster:
        return who.sheet.magic_power is None and not who.sheet.magic_powers
    return who.in_hand is not None and bool(best_class(who.sheet, WARRIORS) or not who.sheet.classes)


def _fill_front(fight: Fight, first: Side) -> None:
    """O14: the second side sends up its sturdiest, beginning with those who have not chosen."""
    second = other_side(first)
    reserves = [who for who in _to_place(fight) if who.side == second and who.at != FRONT]
    for who in sorted(reserves, key=lambda who: (chosen_area(who) is not None, who.monster, -who.max_hp)):
        if _heads_in_front(fight, second) < _needed_in_front(fight, first):
            put(fight, who, FRONT)


def propose(fight: Fight, step: PlaceEveryone) -> None:
    """Fighters go to the front and the rest stay back. Where everyone has chosen, round 1 begins at once."""
    undecided = [who for who in _to_place(fight) if not chosen_area(who)]
    if not undecided or fight.setting("distances") == "off":
        fight.order.start_round(fight)
        return
    for who in undecided:
        put(fight, who, FRONT if _fights_hand_to_hand(who) else REARS[who.side])
    _fill_front(fight, fight.state.first or "party")
    fight.do_next(AskPlacement(undecided[0].id))


class PlacementQuestion(Question[Fight, AskPlacement]):
    for_gm = True

    def choices(self, fight: Fight, ask: AskPlacement) -> list[str]:
        return ["yes", "hold_back"]

    def answer(self, fight: Fight, ask: AskPlacement, choice: str) -> None:
        for who in _to_place(fight):
            if choice == "hold_back" and who.side == fight.state.first:
                put(fight, who, REARS[who.side])
        fight.tell(PlacementSettled(able_in(fight, FRONT)))
        fight.order.start_round(fight)

    def wording(self, fight: Fight, ask: AskPlacement) -> Event:
        areas = REARS["party"], FRONT, REARS["foes"]
        return PlacementProposed(*([who for who in fight.everyone if who.at == area] for area in areas))

    def passive(self, fight: Fight, ask: AskPlacement) -> str:
        return "yes"

    def label(self, fight: Fight, ask: AskPlacement, choice: str) -> Event:
        return PlacementChoice(choice, Word(fight.state.first or "party"))

    def changes(self, fight: Fight, ask: AskPlacement) -> Iterator[AnyAction]:
        for who in _to_place(fight)[:MOST_OFFERED]:
            yield Move(who.id, term_of(REARS[who.side] if who.at == FRONT else FRONT))
