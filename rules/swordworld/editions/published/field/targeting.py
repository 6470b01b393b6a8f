"""O26-O29, O31: what a shot, an area or a line can reach across the areas."""

from math import dist

from rules.common.events import Event, Public, Refusal
from rules.engine.details import Point, Shape
from rules.swordworld.attacks.declare_attack import ShotAfterMove
from rules.swordworld.combat.damage import vulnerable
from rules.swordworld.combat.turn import turn_of
from rules.swordworld.editions.published.field.areas import APART, FRONT, between, holds_enemy
from rules.swordworld.field.areas import aim_of, default_cap, in_circle
from rules.swordworld.model.drawing import draw
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import Casting
from rules.swordworld.model.units import melee_of, unit_of
from rules.swordworld.sheet.schema import Weapon
from rules.swordworld.stats import passives

# The ranged weapons that are not thrown.
SHOT = ("bow", "crossbow", "gun")


class Screened(Refusal):
    rule = "O27"
    who: Combatant


class SpellScreened(Screened):
    setting = "screen_spells"


class ShotOutOfMelee(Refusal):
    rule = "O28"
    setting = "melee_stops_shots"
    who: Combatant


class LineCaught(Event):
    who: Combatant
    face: Public[int]
    caught: bool


def check_shot(fight: Fight, who: Combatant, target: Combatant, weapon: Weapon) -> None:
    """B31: shooting needs a limited move, and throwing allows a normal one."""
    if weapon.category in SHOT and turn_of(fight, who).pace not in (None, "limited"):
        fight.refuse(ShotAfterMove(who))


def check_cover(fight: Fight, who: Combatant, aim: Point, *, shot: bool, radius: int = 0) -> None:
    """O28: nobody shoots out of a melee. O27: a melee or an enemy in the front screens one rear from the other."""
    if shot and aim != who.at and melee_of(fight, who):
        fight.refuse(ShotOutOfMelee(who))
    if dist(who.at, aim) > APART and not passives.has(who, "hawk_eye") and holds_enemy(fight, FRONT, who):
        fight.refuse(Screened(who) if shot else SpellScreened(who))


def strays_among(fight: Fight, heads: list[Combatant], target: Combatant) -> list[Combatant]:
    """O26."""
    return heads if fight.setting("stray_includes_target") == "on" else [one for one in heads if one is not target]


def stray_die(heads: int) -> int:
    """O26: one ordinary die, wherever its faces can be shared out evenly."""
    return heads if 6 % heads else 6


def _on_line(fight: Fight, who: Combatant, start: Point, end: Point) -> list[Combatant]:
    areas, own = between(start, end), {part.id for part in unit_of(fight, who)}
    return [one for one in vulnerable(fight) if one.at in areas and one.id not in own]


def _caught(fight: Fight, candidates: list[Combatant], named: list[int]) -> list[Combatant]:
    """O31: on 1-3 of a die, but for one who was named."""
    sure = named[:1] if fight.setting("line_hits_target") == "on" else []
    caught, most = [], fight.number("line_catches")
    for who in candidates:
        if who.id not in sure:
            (face,) = fight.dice_for("targets").roll(1, 6)
            fight.tell(LineCaught(who, face, face <= most))
            if face > most:
                continue
        caught.append(who)
    return caught


def may_reach(fight: Fight, who: Combatant, casting: Casting) -> list[Combatant]:
    if casting.reach.radius:
        return in_circle(fight, who, casting)
    return [one for one in _on_line(fight, who, who.at, aim_of(fight, casting)) if one.id not in casting.spare]


def pick_targets(fight: Fight, who: Combatant, casting: Casting) -> list[Combatant]:
    """O29: past its cap, an area's targets are drawn. One that spans several areas has only the cap that it states."""
    reach, reached = casting.reach, may_reach(fight, who, casting)
    if not reach.radius:
        return _caught(fight, reached, casting.targets)
    cap = default_cap(fight, reach.radius) if reach.most is None and reach.radius < APART else reach.most
    return draw(fight, reached, cap) if cap else reached


def outline(fight: Fight, who: Combatant, casting: Casting) -> Shape:
    aim = aim_of(fight, casting)
    return Shape(aim, None, casting.reach.radius) if casting.reach.radius else Shape(who.at, aim, 0)


def run_down(fight: Fight, who: Combatant, start: Point, named: list[Combatant]) -> list[Combatant]:
    met = _caught(fight, _on_line(fight, who, start, who.at), [one.id for one in named])
    return sorted(met, key=lambda one: dist(start, one.at))
