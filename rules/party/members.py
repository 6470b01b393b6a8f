"""Who is the same character, and moving a character whole from one state into another."""

import zlib
from copy import deepcopy
from typing import Any, cast

import msgspec
from msgspec.structs import replace

from rules.common.names import fold
from rules.encounter import Encounter, listed, origin_for, standalone
from rules.engine.combatants import roster
from rules.engine.combatants.naming import Creature, creatures, whole_alias, whole_name
from rules.engine.fight import AnyFight
from rules.engine.sheet import Sheet
from rules.engine.state import Origin

# What a combatant is given as it enters a fight, or has for that fight alone. Every other field goes with it.
_OF_ONE_FIGHT = frozenset(
    {"id", "number", "name", "side", "body", "groups", "hidden", "alias", "sheet", "hp", "max_hp", "origin"}
    | {"at", "slot", "acted", "automatic_in", "deeds", "habit"}
)
# What tells apart two sheets of one name that nobody owns.
_TELLING_KEYS = ("hp", "abilities", "initiative")


def checksum(data: object) -> int:
    return zlib.crc32(msgspec.json.encode(data, enc_hook=str, order="deterministic"))


def fingerprint(sheet: Sheet) -> int:
    """The same for one character in two files, wherever it stands and whatever it carries."""
    names = [entry["name"] for key in ("weapons", "parts") for entry in listed(sheet, key)]
    return checksum([fold(sheet.name), names, [getattr(sheet, key, None) for key in _TELLING_KEYS]])


def origin_of(member: Creature) -> Origin:
    member[0].origin = origin = member[0].origin or Origin()
    return origin


def owner_of(member: Creature) -> str | None:
    owner: str | None = origin_of(member).owner or member[0].player
    return owner


def name_of(member: Creature) -> str:
    """Its name as its sheet has it, with no letter."""
    return str(member[0].sheet.name)


def is_named(member: Creature, name: str) -> bool:
    return fold(name_of(member)) == fold(name)


def seated(fight: AnyFight) -> list[Creature]:
    return creatures(who for who in fight.everyone if who.side == "party")


def in_joining_order(members: list[Creature]) -> list[Creature]:
    """Newcomers to the party come last."""
    return sorted(members, key=lambda member: (not origin_of(member).rank, origin_of(member).rank))


def sheet_of(fight: AnyFight, member: Creature) -> Sheet:
    """The sheet of a member who is seated or on the bench, as it now stands and fit to go anywhere."""
    alone = fight.reopen(fight.game.state(gm=fight.state.gm, combatants=member))
    who = member[0]
    own = Encounter(fight.game, fight.game.scene_of(fight), [("party", fight.game.sheet_of(alone, who))])
    sheet: Any = standalone(own).sheets[0][1]
    alias = whole_alias(who)
    conditions = [condition for condition in sheet.conditions if condition in who.conditions]
    sheet = replace(sheet, at=who.sheet.at, player=who.player, hidden=who.hidden, alias=alias, conditions=conditions)
    return cast(Sheet, sheet)


def admit(fight: AnyFight, member: Creature, sheet: Sheet, *, new_sheet: bool = False) -> Creature:
    """Brings in a member from another state, with the sheet that it has or a new one."""
    copy = not member[0].player and whole_name(member[0]) != name_of(member)
    # As a player's sheet would be placed: this field may lack the place that it had.
    sight, fight.sight = fight.sight, fight.sight_of(None)
    parts = roster.add(fight, sheet, "party", lettered=copy)
    fight.sight = sight
    parts[0].origin = origin_for(sheet)
    take_over(fight, parts, member, new_sheet=new_sheet)
    return parts


def take_over(fight: AnyFight, parts: Creature, member: Creature, *, new_sheet: bool) -> None:
    """Gives a creature that has just entered all that a member of the party was left with.

    Its maximums are its own sheet's, so what it takes over are the losses."""
    member, rules = deepcopy(member), fight.game.party
    was, player = origin_of(member), parts[0].player or member[0].player
    for who, old in zip(parts, member, strict=False):
        entered_with = who.conditions
        for field in set(old.__struct_fields__) - _OF_ONE_FIGHT - rules.fields_of_one_fight:
            setattr(who, field, getattr(old, field))
        who.player = player
        who.conditions = list(dict.fromkeys([*old.conditions, *entered_with]))
        who.hp = max(min(1, old.hp), who.max_hp - (old.max_hp - old.hp))
        for effect in who.effects:
            effect.source, effect.clock, effect.counted_in = who.body, None, 0
        if who.down and who.id in fight.state.acting:
            fight.state.acting.remove(who.id)
        rules.take_over(who, old)
        if new_sheet:
            who.raised = {}
            rules.restock(who, old, was)
    now = origin_of(parts) if new_sheet else was
    parts[0].origin = replace(
        now, typed=was.typed, owner=was.owner, rank=was.rank, fingerprint=was.fingerprint, left=False
    )


def renew(fight: AnyFight, member: Creature, sheet: Any, *, afresh: bool = False) -> None:
    """Replaces a seated member's sheet where it stands. `afresh`, it loses its wounds, effects and spent uses."""
    alone = fight.reopen(fight.game.state(gm=fight.state.gm))
    sheet = replace(sheet, player=member[0].player, count=1, at=None)
    if afresh:
        parts = roster.add(alone, sheet, "party")
        parts[0].origin = origin_of(member)
    else:
        parts = admit(alone, member, sheet, new_sheet=True)
    place = (_OF_ONE_FIGHT | fight.game.party.fields_of_place) - {"sheet", "hp", "max_hp", "origin"}
    if afresh:
        place |= {"standing", "automatic", "xp"}
    for who, new in zip(member, parts, strict=False):
        new.sheet.at = who.sheet.at
        for field in set(who.__struct_fields__) - place:
            setattr(who, field, getattr(new, field))
        for effect in who.effects:
            effect.source = who.body
