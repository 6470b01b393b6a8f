"""Looking at a combat: its board and its log."""

from bot.calls import File, Reply
from bot.context import Context
from bot.declaration import command
from bot.text.board import board
from bot.text.markup import lines
from bot.text.prompt import prompt
from rules.events import Mistake
from rules.view import view


@command("combat status", locks=False)
async def status(ctx: Context) -> Reply:
    fight = ctx.fight
    next_up = prompt(fight, ctx.say, ctx.table.revision)
    text = lines([board(ctx.say, view(fight, ctx.call.user)), next_up.text])
    return Reply(text=text, buttons=next_up.buttons, private=True)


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
