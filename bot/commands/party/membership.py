"""Opening a party, joining and leaving it, and seating it in a combat."""

from typing import Annotated

from bot.calls import Reply
from bot.commands.combat.joining import take_a_seat
from bot.commands.lookup import Actor, controlled
from bot.commands.sheets.editing import Ruleset
from bot.commands.sheets.own_sheets import seat_party
from bot.commands.sheets.showing import playable
from bot.referee import Changed, Context, command
from bot.text.markup import mention
from rules.common.events import Mistake, Word
from rules.engine.combatants import roster
from rules.games import GAMES
from rules.party import seating
from rules.party.adventure import begin_adventure
from rules.party.between_fights import on_the_bench, party_for
from rules.party.members import origin_of, owner_of


@command("party start")
async def start(ctx: Context, ruleset: Ruleset | None = None) -> Changed:
    """Opens a party, or a finished one's next adventure. Editions of one game share their members."""
    if ctx.running:
        raise Mistake("combat-running")
    ctx.require_gm_role()
    party = ctx.party
    game = GAMES[ruleset or (party.game.name if party else ctx.default_ruleset)]
    state = party_for(game, ctx.gm_party()) if ctx.has_party_gm else game.state(gm=ctx.call.user, between_fights=True)
    begin_adventure(game, state.party, ctx.table.revision + 1)
    ctx.open_party(game, state)
    game.adopt(ctx.require_party())
    changed = Changed(step="next" if party else "first")
    return changed.with_headline("party-started", game=Word(game.name), gm=mention(ctx.call.user))


@command("party join")
async def join(ctx: Context, sheet: Annotated[str | None, playable(foes_first=False)] = None) -> Reply | Changed:
    """During a combat, joins that too."""
    return await take_a_seat(ctx, ctx.require_party(), None, sheet)


@command("party leave")
async def leave(ctx: Context, sheet: Actor = None) -> Changed:
    """A member that comes back is as it was when it left."""
    fight, user = ctx.require_party(), ctx.call.user
    absent = [] if sheet else [member for member in on_the_bench(fight) if owner_of(member) == user]
    named = controlled(fight, sheet) if sheet else [who for who in fight.everyone if who.player == user]
    if not (members := [who for who in named if who.side == "party"]) and not absent:
        raise Mistake("not-in-party")
    if members and fight.state.round:
        raise Mistake("leave-in-combat")
    for member in absent:
        origin_of(member).left = True
    parts = [part for who in members if who.id == who.body for part in roster.body_of(fight, who)]
    seating.remove(fight, parts, leaving=True)
    fight.events += [seating.LeftParty(member[0]) for member in absent]
    return Changed()


@command("party seat", listed=False)
async def seat(ctx: Context) -> Changed:
    fight = ctx.gm_combat()
    ctx.gm_party()
    if not (bench := on_the_bench(fight)):
        raise Mistake("party-seated-already")
    await seat_party(ctx, fight, bench)
    return Changed()


@command("party claim", listed=False)
async def claim(ctx: Context, name: str) -> Reply | Changed:
    return await take_a_seat(ctx, ctx.require_party(), name, None)
