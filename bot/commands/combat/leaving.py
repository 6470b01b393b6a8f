"""/combat leave: giving up a seat."""

from bot.commands.lookup import Actor, bodies
from bot.referee import Changed, Context, command
from bot.text.markup import mention
from rules.common.events import Mistake
from rules.engine.combatants import roster
from rules.engine.common_events import SeatLeft
from rules.party import seating
from rules.party.members import origin_of


@command("combat leave")
async def leave(ctx: Context, actor: Actor = None) -> Changed:
    """Frees the caller's seats for others. With no round running, a character from their own sheet goes with them."""
    fight, user = ctx.fight, ctx.call.user
    named = fight.sight.find(actor) if actor else fight.everyone
    if not (own := bodies(who for who in named if who.player == user)):
        raise Mistake("not-seated")
    for who in own:
        parts = roster.body_of(fight, who)
        origin = origin_of(parts)
        if origin.checksum and not fight.state.round:
            seating.remove(fight, parts, leaving=fight.state.between_fights)
            continue
        for part in parts:
            part.player = None
        if not origin.checksum:
            origin.owner = None
        fight.tell(SeatLeft(who, mention(user)))
    return Changed()
