"""Which of the legal actions deserve a one-tap button. The menus still offer the rest."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

import msgspec

from rules.common.events import Refused
from rules.engine.actions import AnyAction, Attack, Cast, Move, Posture
from rules.engine.state import Combatant
from rules.engine.uses import Uses
from rules.games import SharedFight

QUICK_SPELLS = 8


class _Habit(msgspec.Struct):
    """msgspec keeps what it has worked out about a struct, but not about a bare union."""

    action: Attack | Cast


def useful_casts(fight: SharedFight, spells: Uses) -> Iterator[AnyAction]:
    """The casts of its first few spells that have figures and can be used, but for heals on the unhurt."""
    for name in islice(spells.usable(filter(spells.has_figures, spells)), QUICK_SPELLS):
        yield from (cast for cast in spells[name] if not fight.game.helps_nobody(fight, cast))


def friends_caught(fight: SharedFight, cast: Any) -> list[Combatant]:
    """The allies in sight whom a legal spell's area or line would catch."""
    caught, _ = fight.game.preview_area(fight, cast)
    return [who for who in caught if who.side == fight.get(cast.actor).side and fight.sight.sees(who)]


def way_into_the_fight(fight: SharedFight, who: Combatant) -> AnyAction | None:
    """Getting up or closing in, for someone armed whom a rule keeps from attacking."""
    candidates = iter(fight.game.candidates(fight, who, uses=False))
    if not (isinstance(first := next(candidates), Attack) and isinstance(fight.objection(first), Refused)):
        return None
    if "prone" in who.conditions:
        return Posture(who.id, "standing")
    return next((one for one in candidates if isinstance(one, Move)), None)


def closing_in(fight: SharedFight, action: AnyAction, objection: Exception | None) -> Move | None:
    """The move toward an attack's target, where nothing but distance stands in the way of either."""
    if not (isinstance(action, Attack) and action.target and _is_too_far(objection)):
        return None
    move = Move(action.actor, fight.get(action.target[0]).reference)
    to_moving = fight.objection(move)
    return move if to_moving is None or _is_too_far(to_moving) else None


def _is_too_far(objection: Exception | None) -> bool:
    return isinstance(objection, Refused) and objection.refusal.too_far


def last_struck(who: Combatant) -> bool:
    """Whether the last of its attacks and spells was an attack."""
    return bool(who.habit) and isinstance(_habit(who), Attack)


def _habit(who: Combatant) -> Attack | Cast:
    return msgspec.convert({"action": who.habit}, _Habit).action


def repeat(fight: SharedFight, who: Combatant) -> Attack | Cast | None:
    """Its last attack or spell, unless a target of that has fallen, is out of sight or needs no more healing."""
    if not who.habit:
        return None
    action = _habit(who)
    targets = (fight.by_id.get(target) for target in action.target)
    if not all(one and not one.fallen and fight.sight.sees(one) for one in targets):
        return None
    return None if isinstance(action, Cast) and fight.game.helps_nobody(fight, action) else action
