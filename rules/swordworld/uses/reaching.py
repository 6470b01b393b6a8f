"""Whom a use reaches: those named, a whole body, an area or a line, all allies, or everyone."""

from rules.engine.combatants.roster import body_of
from rules.swordworld.combat.damage import is_there, vulnerable
from rules.swordworld.combat.stray_shots import can_stray, stray
from rules.swordworld.model.drawing import draw
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import Casting
from rules.swordworld.model.surroundings import around, not_spared


def may_reach(fight: Fight, who: Combatant, casting: Casting) -> list[Combatant]:
    """Everyone whom it may reach, before any dice."""
    if casting.reach.is_for_a_group:
        return _group(fight, who, casting)
    if casting.reach.group == "random" and not casting.targets:
        metres = casting.reach.radius or casting.reach.range
        standing = (one for one in fight.everyone if not (one.fallen or one.id in casting.spare))
        return [
            one for one in standing if not metres or fight.field.at_most(fight.field.distance(fight, who, one), metres)
        ]
    if fight.field.finds_targets(casting.reach):
        return not_spared(fight, who, casting.reach, fight.field.may_reach(fight, who, casting))
    return [fight.get(target) for target in casting.targets if target not in casting.spare]


def _group(fight: Fight, who: Combatant, casting: Casting) -> list[Combatant]:
    harmful = casting.use.harmful
    pool = vulnerable(fight) if harmful else [*filter(is_there, fight.everyone)]
    return around(fight, who, casting.reach, (one for one in pool if one.id not in casting.spare), harmful=harmful)


def pick_targets(fight: Fight, who: Combatant, casting: Casting) -> list[Combatant]:
    """Those whom it does reach."""
    reach, named = casting.reach, [fight.get(target) for target in casting.targets]
    if reach.is_for_a_group:
        reached = _group(fight, who, casting)
        return draw(fight, reached, reach.most) if reach.most and reach.group == "own_melee" else reached
    if reach.group == "random":
        return draw(fight, may_reach(fight, who, casting), reach.most or 1)
    if casting.path_from:
        return not_spared(fight, who, reach, fight.field.run_down(fight, who, casting.path_from, named))
    if reach.has_shape:
        pick = fight.field.pick_targets if fight.field.finds_targets(reach) else may_reach
        return not_spared(fight, who, reach, pick(fight, who, casting))
    if can_stray(casting.ability, reach):
        named = [one if one is who else stray(fight, who, one, "guided_magic") for one in named]
    if reach.group == "body":
        return [part for one in named for part in body_of(fight, one) if not (part.fallen and casting.use.harmful)]
    return named
