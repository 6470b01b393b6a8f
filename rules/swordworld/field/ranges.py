"""Whether a shot or a spell reaches across a plane, and the step that brings it into range (B21, B38)."""

from math import dist, inf

from rules.common.events import Refusal
from rules.engine.details import Point
from rules.swordworld.field.areas import aim_of
from rules.swordworld.field.geometry import entry, within
from rules.swordworld.field.movement import step_into_range
from rules.swordworld.field.places import distance, in_touch, position
from rules.swordworld.model.battlefield import SLACK, Route, rounded_up, standing_after
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import Casting
from rules.swordworld.sheet.schema import Weapon
from rules.swordworld.stats import passives


class SpellOutOfRange(Refusal):
    rule = "B21"
    too_far = True
    spell: str
    metres: float
    most: int


class BehindMelee(Refusal):
    rule = "B38"
    who: Combatant


def check_cover(fight: Fight, who: Combatant, aim: Point, radius: int) -> None:
    """B38: a melee in the way is cover. An area of that `radius` which overlaps one is aimed at it, not beyond it."""
    if not fight.state.melees or passives.has(who, "hawk_eye"):
        return
    start = position(fight, who)
    for melee in fight.state.melees:
        ends_inside = within(start, melee.centre, melee.radius) or within(aim, melee.centre, melee.radius + radius)
        if not ends_inside and entry(start, aim, melee.centre, melee.radius - 10 * SLACK) is not None:
            fight.refuse(BehindMelee(who))


def step_to_shoot(fight: Fight, who: Combatant, target: Combatant, weapon: Weapon) -> Route | None:
    """A shot that is short by a fraction of a metre takes one step first. Any longer move is the player's to choose."""
    most, aim = fight.edition.weapon_range(who, weapon), position(fight, target)
    if most is None or distance(fight, who, target) >= most + 1 - SLACK:
        return None
    return step_into_range(fight, who, aim, lambda one: fight.field.at_most(distance(fight, one, target), most))


def check_range(fight: Fight, who: Combatant, casting: Casting) -> Route | None:
    reach, targets = casting.reach, [*map(fight.get, casting.targets)]
    if reach.shape == "self" or not fight.state.round:
        return None
    aims = [aim_of(fight, casting)] if reach.has_shape else [position(fight, one) for one in targets]

    def out_of_range(caster: Combatant) -> list[Point]:
        touched = [position(fight, one) for one in targets if in_touch(fight, caster, one)] if reach.range == 0 else []
        here, most = position(fight, caster), inf if reach.range is None else reach.range
        return [aim for aim in aims if not fight.field.at_most(dist(here, aim), most) and aim not in touched]

    step, beyond = None, out_of_range(who)
    # A breakthrough is a move of its own.
    if beyond and reach.shape != "breakthrough":
        farthest = max(aims, key=lambda aim: dist(position(fight, who), aim))
        if step := fight.field.step_into_range(fight, who, farthest, lambda one: not out_of_range(one)):
            who, beyond = standing_after(who, step), []
    for aim in beyond:
        fight.refuse(
            SpellOutOfRange(casting.ability.name, rounded_up(dist(position(fight, who), aim)), reach.range or 0)
        )
    if reach.shape in ("target", "shot"):
        for aim in aims:
            fight.field.check_cover(fight, who, aim, shot=reach.shape == "shot", radius=reach.radius)
    return step
