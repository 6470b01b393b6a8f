"""Taking a step out of a fight's past, and keeping what was changed after it."""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from rules.engine.combatants import roster
from rules.engine.fight import AnyFight
from rules.engine.state import K

_ABSENT = object()


def without_step(before: AnyFight, after: K, now: K) -> K:
    """`now` as it would be without the step from `before` to `after`. It uses `before` up."""
    for gone in {who.id for who in after.combatants} - {who.id for who in now.combatants}:
        if who := before.by_id.get(gone):
            roster.remove(before, who)
    then: K = before.state
    by_id = _merged(*({who.id: who for who in state.combatants} for state in (then, after, now)))
    if (then.round, then.slot) == (after.round, after.slot) and set(then.acting) >= set(after.acting):
        state: K = _merged(then, after, now)
        done = set(after.acting) - set(now.acting)
        acting = [who for who in dict.fromkeys(then.acting + now.acting) if who not in done]
    else:
        # Whoever has since been called, or has begun a turn, was of a slot that has now yet to open.
        changed = {name: value for name, value in asdict(now).items() if getattr(then, name) == getattr(after, name)}
        state, acting = replace(then, **changed), then.acting
    return replace(state, combatants=list(by_id.values()), acting=acting, agenda=then.agenda)


def _merged(then: Any, after: Any, now: Any) -> Any:
    """Where the step and a later change both set a value, the later one stands."""
    if now == after:
        return then
    if then == after or not (type(then) is type(after) is type(now)):
        return now
    if isinstance(now, Struct):
        return replace(now, **_merged(asdict(then), asdict(after), asdict(now)))
    if isinstance(now, dict):
        values = {key: _merged(*(one.get(key, _ABSENT) for one in (then, after, now))) for key in then | now}
        return {key: value for key, value in values.items() if value is not _ABSENT}
    return now
