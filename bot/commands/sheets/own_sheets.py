"""Between a member of the party and its owner's stored sheet: typed spells go one way, and changes the other."""

from contextlib import suppress
from typing import Any

import msgspec
from msgspec.structs import replace

from bot.referee import Context
from bot.store.documents import user_owner
from bot.store.sheets import StoredSheet, get_sheet, put_sheet, sheet_key
from rules.common.events import Event, Mistake
from rules.common.names import fold
from rules.encounter import amend_sheet, listed, vital_gaps
from rules.engine.combatants.naming import Creature
from rules.engine.combatants.typed_spells import learnt
from rules.engine.sheet import Sheet
from rules.engine.state import Combatant
from rules.games import SharedFight, family
from rules.party import seating
from rules.party.members import checksum, is_named, name_of, origin_of, renew, seated


class SpellsRemembered(Event):
    who: Combatant
    spells: list[str]


class GapsFilled(Event):
    bodily = True
    who: Combatant


async def _stored(ctx: Context, fight: SharedFight, member: Creature) -> StoredSheet | None:
    if not (owner := origin_of(member).owner):
        return None
    return await get_sheet(ctx.database, user_owner(owner), sheet_key(fight.game.name, name_of(member)))


def _learn(fight: SharedFight, stored: StoredSheet, member: Creature) -> list[str]:
    """Adds the member's typed spells to the sheet, and returns their names. A sheet that is full learns nothing."""
    spells = {fold(spell["name"]): spell for spell in listed(stored.sheet, "spells")}
    if changed := learnt(spells, origin_of(member).typed):
        with suppress(Mistake):
            stored.sheet = amend_sheet(fight.game, stored.sheet, {"spells": list((spells | changed).values())})
            return [spell["name"] for spell in changed.values()]
    return []


async def remember_spells(ctx: Context, fight: SharedFight) -> None:
    """Writes the figures that owners have typed for spells to their sheets."""
    for member in seated(fight) + fight.state.bench:
        origin = origin_of(member)
        if origin.typed and (stored := await _stored(ctx, fight, member)) and (names := _learn(fight, stored, member)):
            ctx.changes.append(put_sheet(user_owner(origin.owner or ""), stored))
            fight.tell(SpellsRemembered(member[0], names))
        origin.typed = {}


async def _changed_sheet(ctx: Context, fight: SharedFight, member: Creature) -> tuple[Sheet | None, int]:
    """Its owner's sheet, if that has changed since it last reached the member, and the checksum that is now its own."""
    was = origin_of(member).checksum
    stored = await _stored(ctx, fight, member) if was else None
    if not stored or (now := checksum(stored.sheet)) == was or vital_gaps(fight.game, stored.sheet):
        return None, was
    _learn(fight, stored, member)
    return replace(stored.sheet, player=member[0].player, count=1), now


async def seat_party(ctx: Context, fight: SharedFight, bench: list[Creature]) -> None:
    """Seats those members, each with its owner's latest sheet."""
    for member in bench:
        sheet, version = await _changed_sheet(ctx, fight, member)
        origin_of(seating.seat(fight, member, sheet)).checksum = version


def follow_in_combat(ctx: Context, stored: StoredSheet) -> bool:
    """Brings the caller's sheet to its character in the combat, and says whether that changed anything.

    In set-up it is taken whole. Once the fight has begun, only what the character lacks is filled in."""
    fight = ctx.running
    if not fight or family(stored.ruleset) != family(fight.game.name) or vital_gaps(fight.game, stored.sheet):
        return False
    own = (one for one in seated(fight) if one[0].player == ctx.call.user and is_named(one, stored.sheet.name))
    member, version = next(own, None), checksum(stored.sheet)
    if not member or origin_of(member).checksum in (0, version):
        return False
    if fight.state.round or fight.question:
        if filled := _filled_in(fight, fight.game.sheet_of(fight, member[0]), stored.sheet):
            told = len(fight.events)
            fight.game.set_figures(fight, member[0], filled)
            fight.events[told:] = [GapsFilled(member[0])]
        return bool(filled)
    fight.tell(seating.SheetRenewed(member[0]))
    renew(fight, member, stored.sheet)
    origin_of(member).checksum = version
    return True


def _filled_in(fight: SharedFight, old: Sheet, new: Sheet) -> dict[str, Any]:
    """The figures that the new sheet gives and the old one lacks: its gaps, and anything of its weapons."""
    given, held = msgspec.to_builtins(new), {weapon["name"]: weapon for weapon in listed(old, "weapons")}
    gaps = (gap.path[0] for gap in fight.game.review(old).gaps if len(gap.path) == 1)
    filled = {key: given[key] for key in gaps if key in given and key != "hp"}
    for weapon in listed(new, "weapons"):
        if lacking := {key: value for key, value in weapon.items() if key not in held.get(weapon["name"], ())}:
            filled.setdefault("weapons", {})[weapon["name"]] = lacking
    return filled


async def follow_sheets(ctx: Context) -> None:
    """Between fights, brings the party up to date with its owners' sheets."""
    if not (party := ctx.party):
        return
    for member in seated(party):
        sheet, version = await _changed_sheet(ctx, party, member)
        if sheet:
            renew(party, member, sheet)
            origin_of(member).checksum = version
