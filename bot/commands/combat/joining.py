"""/combat join: taking a seat, or bringing a sheet."""

from contextlib import suppress
from typing import Annotated

from msgspec.structs import replace

from bot.calls import Button, Options, Reply
from bot.commands.combat.starting import rest_buttons
from bot.commands.sheets.own_sheets import follow_in_combat, seat_party
from bot.commands.sheets.showing import first_sheet_buttons, playable, shown
from bot.referee import Changed, Context, Suggest, command
from bot.store.sheets import StoredSheet, find_sheet, latest_sheet
from bot.text.buttons.prompt import free_seats
from bot.text.markup import mention
from bot.text.names import creature_name
from rules.common.events import Mistake
from rules.encounter import (
    enter,
    require_game,
    vital_gaps,
)
from rules.engine.combatants import roster
from rules.engine.common_events import Claimed
from rules.engine.state import Combatant, Origin
from rules.games import SharedFight
from rules.party import seating
from rules.party.members import checksum, is_named, name_of, origin_of, owner_of, renew, seated

MAX_SEATS = 20


async def _seat_names(ctx: Context, options: Options) -> list[str]:
    return [creature_name(ctx.sight, who) for who in free_seats(ctx.fight)]


@command("combat join")
async def join(
    ctx: Context,
    name: Annotated[str | None, Suggest(_seat_names)] = None,
    sheet: Annotated[str | None, playable(foes_first=False)] = None,
) -> Reply | Changed:
    return await take_a_seat(ctx, ctx.combat, name, sheet)


async def take_a_seat(ctx: Context, fight: SharedFight, name: str | None, sheet: str | None) -> Reply | Changed:
    """Joins a combat or the party: as the member of that name, with that sheet, or with the caller's likeliest."""
    if name and sheet:
        raise Mistake("one-source", options=["name", "sheet"])
    if name:
        return await _join_as(ctx, name)
    if sheet:
        return await _bring(ctx, await find_sheet(ctx.database, ctx.user, sheet, fight.game.name))
    if stored := await latest_sheet(ctx.database, ctx.user, fight.game.name):
        return await _bring(ctx, stored)
    if own := [member for member in fight.state.bench if owner_of(member) == ctx.call.user]:
        await seat_party(ctx, fight, own)
        return Changed()
    seats = free_seats(fight)
    # A button that says "my sheet" does not hand out someone else's.
    if len(seats) == 1 and not (ctx.call.pressed or any(who.player == ctx.call.user for who in fight.everyone)):
        return _claim(ctx, seats[0])
    buttons = [
        Button(
            creature_name(fight.sight, who),
            "combat join" if ctx.running else "party claim",
            {"name": who.reference},
            ctx.stamp,
        )
        for who in seats[:MAX_SEATS]
    ]
    return Reply(text=ctx.say("sheet-join-choices"), buttons=buttons + first_sheet_buttons(ctx), ok=False, private=True)


async def _join_as(ctx: Context, name: str) -> Reply | Changed:
    """Claims the member of the party with that name, or else brings the caller's own sheet."""
    try:
        who = ctx.sight.find_body(name)
    except Mistake as mistake:
        stored = None
        with suppress(Mistake):
            stored = await find_sheet(ctx.database, ctx.user, name, ctx.fight.game.name)
        if not stored or mistake.code == "ambiguous-name":
            raise
        return await _bring(ctx, stored)
    return _claim(ctx, who)


def _claim(ctx: Context, who: Combatant) -> Changed:
    fight = ctx.fight
    if who.side != "party" or who.player not in (None, ctx.call.user):
        raise Mistake("cannot-claim", who=who)
    _seat(fight, fight.get(who.body) if who.body in fight.by_id else who, ctx.call.user)
    fight.tell(Claimed(who, mention(ctx.call.user)))
    parts = roster.body_of(fight, who)
    if member := seating.own_on_bench(fight, ctx.call.user, name_of(parts)):
        seating.resume(fight, parts, member, under_way=bool(fight.state.round))
    return Changed()


def _seat(fight: SharedFight, who: Combatant, user: str) -> None:
    for part in roster.body_of(fight, who):
        part.player = user
    if not (origin := who.origin or Origin()).owner:
        who.origin = replace(origin, owner=user)


async def _bring(ctx: Context, stored: StoredSheet) -> Reply | Changed:
    """Adds the caller's sheet. With no round running, it becomes that of their own or an unclaimed namesake."""
    fight, user = ctx.fight, ctx.call.user
    require_game(stored.ruleset, fight.game.name)
    if vital_gaps(fight.game, stored.sheet):
        return replace(shown(ctx, stored), ok=False)
    sheet, version = replace(stored.sheet, player=user, count=1), checksum(stored.sheet)
    namesakes = [member for member in seated(fight) if is_named(member, sheet.name) and fight.sight.sees(member[0])]
    if parts := next((member for member in namesakes if member[0].player == user), None):
        if fight.state.round and follow_in_combat(ctx, stored):
            return Changed()
        if fight.state.round or origin_of(parts).checksum == version:
            raise Mistake("already-joined", who=parts[0])
        fight.tell(seating.SheetRenewed(parts[0]))
        renew(fight, parts, sheet)
    elif parts := next((member for member in namesakes if not member[0].player), None):
        claimed = _claim(ctx, parts[0])
        if fight.state.round:
            return claimed
        renew(fight, parts, sheet)
    else:
        parts = enter(fight, [("party", sheet)])
        seating.recognise(fight, [("party", sheet)], parts)
        fight.tell(Claimed(parts[0], mention(user)))
    _seat(fight, parts[0], user)
    origin_of(parts).checksum = version
    return Changed(buttons=rest_buttons(ctx))
