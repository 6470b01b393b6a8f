"""H10-H14: who can stop whom, and what flight and Blocking change."""

from math import dist

from rules.common.events import Event, Refusal
from rules.engine.combatants.roster import body_of
from rules.engine.details import Point
from rules.engine.game import Question
from rules.swordworld.attacks.reactions import YES_OR_NO
from rules.swordworld.field import movement
from rules.swordworld.field.areas import HALF_WIDTH
from rules.swordworld.field.geometry import along_and_aside, entry
from rules.swordworld.field.places import melee_of, position
from rules.swordworld.model.battlefield import REACH, SLACK
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import AskBlock, Walk
from rules.swordworld.model.units import (
    has_prepared_to_leave,
    heads_of,
    is_flying,
    members,
    rider_of,
    unit_of,
)
from rules.swordworld.sheet.derived import best_class, is_structure
from rules.swordworld.sheet.vocabulary import RIDERS, WARRIORS
from rules.swordworld.stats import passives, weapon_figures


class Blocked(Event):
    bodily = True
    who: Combatant
    blocker: Combatant


class BlockOffered(Event):
    who: Combatant
    mover: Combatant


class BehindBlocker(Refusal):
    rule = "H13"
    blocker: Combatant


def holds(fight: Fight, who: Combatant) -> int:
    """H10: how many heads it can block."""
    if who.hidden or (who.conditions and who.down):
        return 0
    if who.sheet.kind and (who.sheet.kind == "familiar" or is_structure(who.sheet) or rider_of(fight, who)):
        return 0
    classes = WARRIORS + RIDERS if "mounted" in who.conditions else WARRIORS
    if not (who.monster or best_class(who.sheet, classes)):
        return 0
    return fight.number("blocking_holds") if passives.has(who, "blocking") else 2


def can_stop(fight: Fight, blocker: Combatant, mover: Combatant, *, breakthrough: bool = False) -> bool:
    """H11: only a flyer stops a flyer. H12, H13: only Blocking stops Shadow Run or a breakthrough."""
    if blocker.side == mover.side or not holds(fight, blocker):
        return False
    if is_flying(fight, mover) and not is_flying(fight, blocker):
        return False
    return passives.has(blocker, "blocking") or not (breakthrough or passives.has(mover, "shadow_run"))


def room(fight: Fight, holder: Combatant) -> int:
    """How many more heads the holder's side can hold, where the holder stands."""
    melee = melee_of(fight, holder)
    heads = 0
    for who in members(fight, melee) if melee else unit_of(fight, holder):
        heads += holds(fight, who) if who.side == holder.side else -1
    return heads


def is_held(fight: Fight, who: Combatant) -> bool:
    """Whether leaving its melee costs a turn (H10). Once that is paid, it is free to go on its next."""
    melee = melee_of(fight, who)
    if not melee or has_prepared_to_leave(fight, who):
        return False
    for other in map(fight.get, melee.members):
        if other.side != who.side and can_stop(fight, other, who):
            return room(fight, other) >= 0
    return False


def first_block(fight: Fight, mover: Combatant, walk: Walk) -> tuple[float, Combatant] | None:
    """H10: where the path first comes within 3 m of a blocker with room, or enters that blocker's melee."""
    if mover.hidden or mover.down:
        return None
    last = dist(walk.start, walk.end) - (SLACK * 10 if walk.to_strike else -SLACK)
    heads, first = len(heads_of(fight, mover)), None
    # The members of a melee share one circle.
    entries: dict[tuple[Point, int], float | None] = {}
    for blocker in fight.everyone:
        if blocker.side == mover.side or blocker.id in walk.passed or (blocker.conditions and blocker.down):
            continue
        melee = melee_of(fight, blocker)
        circle = (melee.centre, melee.radius) if melee else (blocker.at, REACH)
        if circle not in entries:
            entries[circle] = entry(walk.start, walk.end, *circle)
        if (metres := entries[circle]) is None or metres > last or (first and metres >= first[0] - SLACK):
            continue
        if can_stop(fight, blocker, mover, breakthrough=walk.breakthrough) and room(fight, blocker) >= heads:
            first = metres, blocker
    return first


def answer_block(fight: Fight, ask: AskBlock, *, blocks: bool) -> None:
    step = fight.state.agenda[0]
    assert isinstance(step, Walk)
    mover, blocker = fight.get(ask.actor), fight.get(ask.who)
    if blocks:
        fight.state.agenda.pop(0)
        stop_at(fight, mover, blocker, step.start, ask.at)
    else:
        step.passed += [part.id for part in body_of(fight, blocker)]


def stop_at(fight: Fight, mover: Combatant, blocker: Combatant, start: Point, spot: Point) -> None:
    fight.field.disengage(fight, unit_of(fight, mover))
    movement.halt(fight, mover, start, spot, apart=False)
    fight.tell(Blocked(mover, blocker))
    fight.field.engage(fight, mover, blocker)


class BlockQuestion(Question[Fight, AskBlock]):
    standing_choices = ("yes", "no")

    def choices(self, fight: Fight, ask: AskBlock) -> list[str]:
        return YES_OR_NO if can_stop(fight, fight.get(ask.who), fight.get(ask.actor)) else ["no"]

    def answer(self, fight: Fight, ask: AskBlock, choice: str) -> None:
        answer_block(fight, ask, blocks=choice == "yes")

    def wording(self, fight: Fight, ask: AskBlock) -> Event:
        return BlockOffered(fight.get(ask.who), fight.get(ask.actor))

    def standing(self, fight: Fight, ask: AskBlock, chosen: str | None) -> str | None:
        return chosen or ("no" if weapon_figures.holds_ranged_weapon(fight.get(ask.who)) else "yes")


def check_blocker_cover(fight: Fight, who: Combatant, aim: Point) -> None:
    """H13: an enemy with Blocking within 1 m of a shot's line is cover, even against Hawk Eye."""
    for other in passives.concerned(fight.everyone, "blocking"):
        if other.side != who.side and not (other.down or other.hidden):
            start = position(fight, who)
            along, aside = along_and_aside(start, aim, position(fight, other))
            if SLACK < along < dist(start, aim) - SLACK and aside <= HALF_WIDTH + SLACK:
                fight.refuse(BehindBlocker(other))


def ignores_obstacle(fight: Fight, attacker: Combatant, target: Combatant) -> bool:
    """H14: size is nothing to a flyer, or to someone as large."""
    return target.sheet.large and (attacker.sheet.large or is_flying(fight, attacker))
