"""`/odds`: of an expression, or of an attack in the running combat."""

import asyncio

from bot.calls import Button, File, Reply
from bot.commands.expressions import Expression, read_roll
from bot.context import Context
from bot.declaration import command
from bot.pictures.charts import MAX_BARS, bar_chart, bars_of
from bot.text.catalogue import Catalogue
from bot.text.markup import plain
from bot.text.odds import tell_odds
from rules.dice.notation import Roll
from rules.dice.odds import odds as odds_of

# A long tail is gathered into the last bar.
_TAIL = 0.001


@command("odds", anywhere=True, locks=False)
async def odds(ctx: Context, dice: Expression) -> Reply:
    # The heaviest take most of a second, which other tables must not wait for.
    reply = await asyncio.to_thread(_of_roll, ctx.say, await read_roll(ctx, dice))
    reply.buttons = [Button(ctx.say("button-roll"), "roll", {"dice": dice})]
    return reply


def _of_roll(say: Catalogue, roll: Roll) -> Reply:
    found = odds_of(roll.form)
    low, high = min(found.chances), max(found.chances)
    if found.endless or high - low >= MAX_BARS:
        low, high = found.percentiles(_TAIL, 1 - _TAIL)
    bars = bars_of(found.chances, found.successes or {}, low, high)
    legend = "" if found.successes is None else plain(say("roll-success"))
    chart = bar_chart(f"{roll.expression} {roll.label}", bars, legend)
    return Reply(text=tell_odds(say, roll, found), files=[File("odds.png", chart)], private=True)
