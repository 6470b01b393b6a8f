"""Who is in a combat, what they are called, and the changes of HP and condition that both games report alike."""

from collections.abc import Mapping
from typing import Any

from rules.common.events import Mistake, Word
from rules.common.glossary import spelt
from rules.common.names import clean_name
from rules.engine.combatants import hiding, naming
from rules.engine.common_events import ConditionGained, ConditionLost, HpChanged, Joined, Removed
from rules.engine.fight import AnyFight, Fight
from rules.engine.sheet import MAX_COMBATANTS, Sheet
from rules.engine.sight import rough_state
from rules.engine.state import C, Combatant, K, Side


def add(fight: Fight[K, C], sheet: Sheet, side: Side, *, lettered: bool = False) -> list[C]:
    """Adds `sheet.count` creatures. Copies, and latecomers of a name in use, take the next free letters."""
    fight.game.normalise(sheet)
    base = clean_name(sheet.name)
    secret, added = sheet.hidden or bool(sheet.alias), []
    # The party knows its members by name, from fight to fight.
    if side == "foes" and not secret:
        naming.letter_lone_copy(fight, base, side)
    for _ in range(sheet.count):
        name = naming.new_name(fight, base, secret=secret, lettered=lettered or sheet.count > 1)
        parts = fight.game.create_combatant(fight, sheet, name, side)
        for part in parts:
            part.player = sheet.player
        naming.group(parts, base, name)
        if sheet.alias:
            naming.give_alias(fight, [parts], sheet.alias)
        naming.make_way(fight, parts)
        hiding.give_numbers(fight, parts)
        added += parts
    fight.events.extend(Joined(who, Word(side)) for who in added)
    return added


def new_id(fight: AnyFight) -> int:
    fight.state.last_id += 1
    return int(fight.state.last_id)


def admit(fight: Fight[K, C], who: C) -> None:
    if len(fight.everyone) >= MAX_COMBATANTS:
        raise Mistake("too-many-combatants", limit=MAX_COMBATANTS)
    fight.everyone.append(who)
    fight.by_id[who.id] = who


def remove(fight: Fight[K, C], who: C) -> None:
    state = fight.state
    fight.game.release(fight, who)
    state.agenda[:] = [step for step in state.agenda if not step.needs(who.id)]
    state.acting = [other for other in state.acting if other != who.id]
    fight.everyone[:] = [other for other in fight.everyone if other is not who]
    del fight.by_id[who.id]
    fight.tell(Removed(who))


def body_of(fight: Fight[K, C], who: C) -> list[C]:
    """All the parts of a monster; for anyone else, just them."""
    if not who.is_part:
        return [who]
    body = who.body
    return [part for part in fight.state.combatants if part.body == body]


def copies_of(fight: AnyFight, who: Any) -> list[Any]:
    """Every part of every monster made from the same entry."""
    return [other for other in fight.everyone if other.sheet.name == who.sheet.name and other.side == who.side]


def set_hp(fight: AnyFight, who: Combatant, hp: int) -> None:
    before, who.hp = who.hp, hp
    if fight.is_narrated:
        fight.tell(HpChanged(who, before, hp, who.max_hp, rough_state(who)))


def gain(fight: AnyFight, who: Combatant, condition: str, *, quietly: bool = False) -> None:
    if condition not in who.conditions:
        who.conditions.append(condition)
        if not quietly:
            fight.tell(ConditionGained(who, Word(condition)))


def lose(fight: AnyFight, who: Combatant, condition: str, *, quietly: bool = False) -> None:
    if condition in who.conditions:
        who.conditions.remove(condition)
        if not quietly:
            fight.tell(ConditionLost(who, Word(condition)))


def follow_correction(who: Combatant, key: str, value: int, present: int, most: int) -> int:
    """By how much the maximum of "hp" or "mp" moves when the GM corrects the present value.

    It rises to hold the value. What earlier corrections added goes again, but for any losses since."""
    listed = most - who.raised.pop(key, 0)
    wanted = max(listed, value, min(most, value + most - present))
    if wanted > listed:
        who.raised[key] = wanted - listed
    return wanted - most


def enemies_of(fight: Fight[K, C], who: C) -> list[C]:
    """Those whom it can see and who are still in the fight."""
    side = who.side
    return [one for one in fight.everyone if one.side != side and not (one.hidden or (one.conditions and one.fallen))]


def friends_of(fight: Fight[K, C], who: C) -> list[C]:
    """Itself too. One in sight pays no heed to the hidden, as that would give them away."""
    side = who.side
    return [other for other in fight.state.combatants if other.side == side and (not other.hidden or who.hidden)]


def settable(given: Mapping[str, object], keys: Mapping[str, str], *also_fixed: str) -> dict[str, Any]:
    """The figures of /gm set under their English keys. Refuses those that it cannot change."""
    given = {keys.get(key, key).lower(): value for key, value in given.items()}
    for key in given:
        if key in ("name", "count", "player", "conditions", "hidden", "alias", *also_fixed):
            raise Mistake("not-settable", key=spelt(key, keys))
    return given
