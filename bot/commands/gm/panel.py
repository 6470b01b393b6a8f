"""Opening the GM's panel, its pages and its forms. Its buttons call the ordinary /gm commands."""

from typing import Literal

from bot.calls import Form, FormField, Reply
from bot.referee import Context, command
from bot.referee.last_action import last_record
from bot.referee.save_and_reply import panel_overview
from bot.text.buttons import panel as pages
from bot.text.markup import plain

# Each form's command and the options that it asks for. The first `needed` of them are required.
# One of Discord's forms holds five fields.
_FORMS = {
    "add": ("gm add", 3, ("name", "hp", "initiative", "alias", "figures")),
    "copies": ("gm add", 4, ("name", "hp", "initiative", "count", "figures")),
    "paste": ("gm add", 1, ("text", "count", "alias")),
    "figures": ("gm set", 0, ("hp", "mp", "initiative", "alias", "figures")),
    "effect": ("gm effect", 1, ("name", "modifier", "rounds")),
    "modifier": ("gm amend", 0, ("bonus", "modifier", "target")),
}


@command("panel", listed=False, locks=False)
async def panel(
    ctx: Context,
    page: Literal["roster", "amend", "end", "conditions", "add", "copies", "paste", "figures", "effect", "modifier"]
    | None = None,
    target: str | None = None,
) -> Reply:
    fight, say, stamp = ctx.gm_fight() if ctx.current else ctx.gm_last_fight(), ctx.say, ctx.table.revision
    who = fight.sight.find(target)[0] if target else None
    if page in _FORMS:
        name, needed, options = _FORMS[page]
        fields = [
            FormField(one, plain(say(f"field-{one}")), required=at < needed, long=one == "text")
            for at, one in enumerate(options)
        ]
        title = who.name if who else plain(say(f"command-{name.replace(' ', '-')}.description"))
        return Reply.asking(Form(title, name, {"target": who.private_reference} if who else {}, fields))
    if who:
        page_of = pages.conditions if page == "conditions" else pages.card
        message = await ctx.run_on_fight(lambda: page_of(fight, say, stamp, who))
    elif page == "roster":
        message = pages.roster(fight, say)
    elif page == "end" and ctx.running:
        message = pages.ending(fight, say, stamp)
    else:
        last = found[0] if (found := await last_record(ctx)) else None
        # An older panel's button may outlast the action that it was to amend.
        if page == "amend" and last and last.takes_a_bonus:
            message = pages.amendments(say, stamp)
        else:
            message = await ctx.run_on_fight(lambda: panel_overview(ctx, fight, last))
    return Reply(text=message.text, buttons=message.buttons, private=True, replaces=True)
