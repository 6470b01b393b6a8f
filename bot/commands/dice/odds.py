"""`/odds`: of an expression, or of an attack in the running combat."""

import asyncio
from collections.abc import Callable
from typing import Annotated

from bot.calls import Button, File, Reply
from bot.commands.dice.expressions import Expression, read_roll
from bot.commands.lookup import Anyone, actors, field_values, targets
from bot.pictures.charts import MAX_BARS, bar_chart, bars_of
from bot.referee import Context, command
from bot.text.catalogue import Catalogue
from bot.text.markup import lines, plain
from bot.text.odds import tell_attack_odds, tell_odds
from rules.common.events import Mistake, Refused
from rules.dice.notation import Roll
from rules.dice.odds import odds as odds_of
from rules.engine.actions import Attack

# A long tail is gathered into the last bar.
_TAIL = 0.001


@command("odds", anywhere=True, locks=False)
async def odds(
    ctx: Context,
    dice: Expression | None = None,
    target: Annotated[str | None, targets("attack")] = None,
    weapon: Annotated[str | None, field_values("attack", "weapon")] = None,
    feat: Annotated[str | None, field_values("attack", "feat")] = None,
    bonus: int = 0,
    rank: Annotated[str | None, field_values("attack", "rank")] = None,
    actor: Anyone | None = None,
) -> Reply:
    of_attack = target or weapon or feat or bonus or rank or actor
    if (dice and of_attack) or not (dice or ctx.running):
        raise Mistake("odds-dice-or-target")
    if not dice:
        return _of_attack(ctx, actor, target, lambda who, struck: Attack(who, [struck], weapon, feat, bonus, rank=rank))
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


def _of_attack(ctx: Context, actor: str | None, target: str | None, attack: Callable[[int, int], Attack]) -> Reply:
    """An attack's odds on the target, or with none on each opponent whose figures the caller may see."""
    fight, sight = ctx.fight, ctx.sight
    who = (sight.find(actor) if actor else actors(fight, None))[0]
    opponents = (other for other in sight.roster() if other.side != who.side and not other.fallen)
    struck = sight.find(target) if target else [other for other in opponents if sight.sees_figures(other)]
    if not (struck and sight.sees_abilities(who) and all(map(sight.sees_figures, [who, *struck]))):
        raise Mistake("odds-unknown-figures")
    name = ctx.narrator.name
    try:
        rows = [
            tell_attack_odds(ctx.say, name(one), fight.game.attack_odds(fight, attack(who.id, one.id)))
            for one in struck
        ]
    except Refused as refused:
        # Nothing was attempted, so there is nothing for the GM to allow.
        return Reply.error(ctx.narrator.sentence(refused.refusal), refused.refusal.rule)
    return Reply(text=lines([ctx.say("odds-attack", who=name(who)), *rows, ctx.say("odds-attack-note")]), private=True)
