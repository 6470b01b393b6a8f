"""Looking at a combat: its board, privately, and as the message that a front keeps up to date."""

from bot.calls import Button, Message, Reply
from bot.referee import Changed, Context, command
from bot.referee.failures import recover
from bot.referee.stamps import unseen_revisions
from bot.text.board import board, fitted_board
from bot.text.buttons.action_buttons import in_rows
from bot.text.buttons.party_buttons import party_button
from bot.text.buttons.prompt import panel_button, prompt, status_button
from bot.text.catalogue import Catalogue
from bot.text.markup import lines
from bot.text.party import party_board
from bot.text.stat_block import figures_buttons
from rules.engine.view import view


def _map_button(say: Catalogue) -> Button:
    return Button(say("button-map"), "combat map")


@command("combat status")
async def status(ctx: Context) -> Reply | Changed:
    if recovered := await recover(ctx):
        return recovered
    return await ctx.run_on_fight(lambda: _status(ctx))


def _status(ctx: Context) -> Reply:
    fight, say = ctx.combat, ctx.say
    next_up = prompt(fight, say, ctx.stamp, ctx.call.user)
    buttons = [one for one in next_up.buttons if one.command not in ("combat status", "panel")]
    for_gm = [panel_button(say)] if fight.sight.is_gm else []
    buttons += in_rows([[_map_button(say), *figures_buttons(fight, say), *for_gm]])
    text = lines([board(say, view(fight, ctx.call.user, brief=True)), next_up.text])
    return Reply(text=text, buttons=buttons, private=True, replaces=True)


def live_board(ctx: Context, room: int) -> Message | None:
    """What the whole channel may see of the table's latest combat, or its party. Its buttons never go stale."""
    if not (fight := ctx.last_fight):
        return None
    say = ctx.announce
    if fight.state.between_fights:
        if unseen_revisions(ctx.table).issuperset(range(ctx.table.combat, ctx.table.revision + 1)):
            # A new board would show that the GM has done something.
            return None
        buttons = [Button(say("button-join"), "party join"), party_button(say), panel_button(say)]
        return Message(
            text=party_board(say, [*view(fight, None, brief=True).combatants.values()], room), buttons=buttons
        )
    buttons = [status_button(say), _map_button(say), *figures_buttons(fight, say), panel_button(say)]
    return Message(
        text=fitted_board(say, view(fight, None, brief=True), room), buttons=[] if fight.state.ended else buttons
    )
