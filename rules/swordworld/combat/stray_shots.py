"""A shot into a melee may hit anyone in it (B37)."""

from rules.abilities.model import Ability
from rules.abilities.targets import Targets
from rules.common.events import Event, Public
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant, Melee
from rules.swordworld.model.units import melee_of, members
from rules.swordworld.stats import passives


class Strayed(Event):
    who: Combatant
    face: Public[int]
    among: list[Combatant]
    # How many faces stand for each, where that is more than one.
    each: Public[int | None]


def can_stray(ability: Ability, reach: Targets) -> bool:
    """A bard's arts never do."""
    return reach.shape == "shot" and not reach.has_shape and ability.class_ != "bard"


def risks_straying(fight: Fight, shooter: Combatant, target: Combatant, feat: str) -> Melee | None:
    """The melee that a shot may stray in (B37). Within one's own, the target is at arm's length."""
    melee = melee_of(fight, target)
    return melee if melee and shooter.id not in melee.members and not passives.has(shooter, feat) else None


def stray(fight: Fight, shooter: Combatant, target: Combatant, feat: str) -> Combatant:
    if not (melee := risks_straying(fight, shooter, target, feat)):
        return target
    among = fight.field.strays_among(fight, members(fight, melee), target)
    sides = fight.field.stray_die(len(among))
    (face,) = fight.dice_for("targets").roll(1, sides)
    each = sides // len(among)
    victim = among[(face - 1) // each]
    fight.tell(Strayed(victim, face, among, each if each > 1 else None))
    return victim
