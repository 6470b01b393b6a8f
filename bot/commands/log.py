"""Exporting a combat."""

from bot.calls import File, Reply
from bot.context import Context
from bot.declaration import command
from rules.events import Mistake


@command("combat log", locks=False)
async def log(ctx: Context) -> Reply:
    fight, head = ctx.last_fight, ctx.table.head
    if not (fight and head):
        raise Mistake("no-combat")
    history = await ctx.tables.history(ctx.table.id, head.combat)
    entries = [(fight.sight.is_gm and record.gm_text) or record.players_text for _, record in history]
    reply = ctx.whisper("log-attached")
    reply.files = [File("log.md", "\n\n".join(filter(None, entries)).encode())]
    return reply
