"""Drawing the field."""

from bot.calls import Reply
from bot.pictures.map import draw_map, title
from bot.referee import Context, command
from bot.text.markup import lines
from rules.common.events import Mistake
from rules.engine.view import view


@command("combat map", locks=False)
async def show_map(ctx: Context, private: bool = False) -> Reply:
    """Draws the map from what its readers may see: the caller if private, and else the channel."""
    if not (fight := await ctx.last_combat()) or fight.state.between_fights:
        raise Mistake("no-combat")
    say, viewer = (ctx.say, ctx.call.user) if private else (ctx.announce, None)
    seen = await ctx.run_on_fight(lambda: view(fight, viewer, brief=True))
    unmeasured = say("map-unmeasured") if fight.setting("distances") == "off" else None
    text = lines([say("map-caption", title=title(say, seen)), unmeasured])
    return Reply(text=text, files=[await draw_map(say, seen)], private=private)
