"""Looking at a combat: its board."""

from bot.calls import Reply
from bot.context import Context
from bot.declaration import command
from bot.text.board import board
from bot.text.markup import lines
from bot.text.prompt import prompt
from rules.view import view


@command("combat status", locks=False)
async def status(ctx: Context) -> Reply:
    fight = ctx.fight
    next_up = prompt(fight, ctx.say, ctx.table.revision)
    text = lines([board(ctx.say, view(fight, ctx.call.user)), next_up.text])
    return Reply(text=text, buttons=next_up.buttons, private=True)
