"""Where automatic play can aim a spell, an art or an item so that it catches no friend."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from rules.abilities.model import Ability
from rules.common.memo import Memo
from rules.engine.actions import Cast, Using
from rules.swordworld.ai.outlook import Outlook
from rules.swordworld.combat.stray_shots import can_stray, risks_straying
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import Casting
from rules.swordworld.model.units import melee_of
from rules.swordworld.stats import passives
from rules.swordworld.uses.reaching import may_reach


class Aim(Struct, frozen=True):
    """Combatants go by their ids."""

    named: list[int]
    # Whom its user has to get near.
    target: int
    # The enemies whom it may reach, each with the chance that it does.
    reached: list[tuple[int, float]]
    at: str | None = None
    spare: list[int] = []

    def of(self, action: Using) -> Using:
        if isinstance(action, Cast):
            return replace(action, target=[*self.named], at=self.at, spare=[*self.spare])
        return replace(action, target=[*self.named])


_aims: Memo[list[Aim]] = Memo(4096)


def aims(outlook: Outlook, ability: Ability, action: Using, targets: list[Combatant]) -> list[Aim]:
    """Each safe way to use something harmful."""
    assert ability.use
    fight, who = outlook.fight, outlook.who
    sort = ability.use.targets, ability.use.harmful, can_stray(ability, ability.use.targets), type(action)
    key = outlook.layout(), sort, *[target.id for target in targets]
    return _aims.get(key, lambda: [*_find_aims(fight, who, ability, action, targets)])


def _find_aims(
    fight: Fight, who: Combatant, ability: Ability, action: Using, targets: list[Combatant]
) -> Iterator[Aim]:
    casting, spares = Casting(who.id, ability, []), isinstance(action, Cast) and passives.has(who, "magic_control")
    reach = casting.reach
    if reach.is_for_a_group:
        reached = may_reach(fight, who, casting)
        if targets and all(other.side != who.side for other in reached) and any(not one.hidden for one in reached):
            yield Aim([], targets[0].id, _chances(fight, casting, _enemies(who, reached)))
    elif reach.group == "random":
        if targets:
            yield Aim([one.id for one in targets], targets[0].id, _chances(fight, casting, targets[: reach.most or 1]))
    elif fight.field.finds_targets(reach):
        yield from _aims_of_shape(fight, who, casting, targets, spares=spares)
    elif reach.shape != "self" or reach.radius:
        strays = can_stray(ability, reach)
        safe = [one for one in targets if not (strays and risks_straying(fight, who, one, "guided_magic"))]
        if len(safe) > 1 and (reach.most or 1) > 1 and not reach.has_shape:
            several = safe[: reach.most]
            yield Aim([one.id for one in several], several[0].id, _chances(fight, casting, several))
        for target in safe:
            whole = (
                [one for one in targets if one.body == target.body] if reach.group in ("body", "parts") else [target]
            )
            yield Aim([target.id], target.id, _chances(fight, casting, whole))


def _aims_of_shape(
    fight: Fight, who: Combatant, casting: Casting, targets: list[Combatant], *, spares: bool
) -> Iterator[Aim]:
    reach, field = casting.reach, fight.field
    if not reach.radius and melee_of(fight, who):
        return
    for spot, target in {field.position(fight, target): target for target in reversed(targets)}.items():
        melee, centre = melee_of(fight, target), field.position(fight, who) if reach.shape == "self" else spot
        if not field.outline(fight, who, replace(casting, centre=spot)):
            continue
        if melee and spares and reach.radius and reach.shape != "self":
            centre = field.centre_for_sparing(fight, who, melee, reach.radius)
        reached = may_reach(fight, who, replace(casting, centre=centre))
        friends = [other.id for other in reached if other.side == who.side and not other.hidden]
        enemies = _chances(fight, casting, _enemies(who, reached))
        if enemies and (not friends or (melee and spares and set(friends) <= set(melee.members))):
            at = f"{centre[0]:.6f},{centre[1]:.6f}" if centre != spot and reach.shape != "self" else None
            yield Aim([target.id], target.id, enemies, at, friends)


def _enemies(who: Combatant, reached: list[Combatant]) -> list[Combatant]:
    return [other for other in reached if other.side != who.side and not (other.hidden or other.fallen)]


def _chances(fight: Fight, casting: Casting, reached: list[Combatant]) -> list[tuple[int, float]]:
    """B41: a line misses half of a melee."""
    return [(one.id, 0.5 if casting.reach.shape == "pierce" and melee_of(fight, one) else 1) for one in reached]
