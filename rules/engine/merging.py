"""Taking a step out of a fight's past, and keeping what was changed after it."""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from rules.engine.combatants import roster
from rules.engine.fight import AnyFight
from rules.engine.state import Combatant, FightState

_ABSENT = object()


def without_step(before: AnyFight, after: FightState[Any, Any], latest: AnyFight) -> AnyFight:
    """`latest` as it would be without the step from `before` to `after`. It uses both fights up."""
    then, now = before.state, latest.state
    for gone in {who.id for who in after.combatants} - latest.by_id.keys():
        if who := before.by_id.get(gone):
            roster.remove(before, who)
    stepped = {who.id: who for who in after.combatants}
    by_id = _merged(before.by_id, stepped, latest.by_id)
    for number in before.by_id.keys() & stepped.keys() & latest.by_id.keys():
        by_id[number].hp = _merged_hp(before.get(number), stepped[number], latest.get(number))
    if (then.round, then.slot) == (after.round, after.slot) and set(then.acting) >= set(after.acting):
        state = _merged(then, after, now)
        done = set(after.acting) - set(now.acting)
        acting = [who for who in dict.fromkeys(then.acting + now.acting) if who not in done]
    else:
        # Whoever has since been called, or has begun a turn, was of a slot that has now yet to open.
        changed = {name: value for name, value in asdict(now).items() if getattr(then, name) == getattr(after, name)}
        state, acting = replace(then, **changed), then.acting
    fight = latest.reopen(replace(state, combatants=list(by_id.values()), acting=acting, agenda=then.agenda))
    for number in set(now.acting).difference(after.acting, acting):
        fight.game.order.cancel_call(fight.get(number))
    return fight


def keep_disguises(earlier: AnyFight, latest: AnyFight) -> None:
    """Has players see those in an earlier state as they see them now, by name and in their figures."""
    for who in earlier.everyone:
        if now := latest.by_id.get(who.id):
            who.name, who.groups, who.alias, who.known = now.name, [*now.groups], now.alias, now.known


def _merged_hp(then: Combatant, after: Combatant, now: Combatant) -> int:
    """Later wounds and healing count from the earlier HP, unless that would fell or raise it behind the rules' back."""
    if now.hp == after.hp:
        return then.hp
    hp = min(then.hp + now.hp - after.hp, max(now.hp, now.max_hp))
    return hp if (hp > 0) == (now.hp > 0) else now.hp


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
    if isinstance(now, list) and None not in (named := [*map(_by_name, (then, after, now))]):
        return [*_merged(*named).values()]
    return now


def _by_name(entries: list[Any]) -> dict[str, Any] | None:
    """Conditions, effects or items by name. None for a list whose entries have no names that tell them apart."""
    names = (entry if isinstance(entry, str) else getattr(entry, "name", None) for entry in entries)
    found = {name: entry for name, entry in zip(names, entries, strict=True) if name}
    return found if len(found) == len(entries) else None
