"""/party status."""

from bot.calls import Button, Reply
from bot.referee import Context, command
from bot.text.buttons.action_buttons import in_rows
from bot.text.buttons.party_buttons import gm_buttons
from bot.text.buttons.prompt import panel_button, prompt
from bot.text.markup import lines
from bot.text.party import levelling, party_board, spoils
from rules.party.between_fights import party_view


@command("party status", locks=False)
async def status(ctx: Context) -> Reply:
    return await ctx.run_on_fight(lambda: _status(ctx))


def _status(ctx: Context) -> Reply:
    fight, say = ctx.require_party(), ctx.say
    board = party_board(say, party_view(fight, ctx.call.user))
    text = lines([board, levelling(say, fight), spoils(say, fight.state.party, fight.sight)])
    buttons: list[Button] = []
    if not ctx.running:
        next_up = prompt(fight, say, ctx.stamp, ctx.call.user)
        text = lines([text, next_up.text]) if fight.question else text
        buttons = [one for one in next_up.buttons if one.command != "party status"]
    if not ctx.running and fight.sight.is_gm:
        if any(found.veiled for found in fight.state.party.treasure):
            buttons.append(Button(say("button-reveal-loot"), "party reveal", stamp=ctx.stamp))
        buttons += [*in_rows(gm_buttons(fight, say, ctx.stamp)), panel_button(say)]
    return Reply(text=text, buttons=buttons, private=True, replaces=True)
