"""The GM's assistant: /gm auto and /gm forecast."""

import asyncio
import secrets
from collections import Counter
from typing import Any

from bot.calls import Button, File, Reply
from bot.commands.lookup import Actor, Anyone, controlled
from bot.forecasts import running
from bot.forecasts.forecaster import Job
from bot.pictures.charts import bar_chart, bars_of
from bot.referee import Changed, Context, command
from bot.text.catalogue import Catalogue
from bot.text.forecast import tell_forecast, tell_proposal
from bot.text.markup import lines, plain
from rules.ai import automatic
from rules.ai.forecast import Tally
from rules.common.events import Mistake, Word
from rules.engine.combatants.roster import body_of
from rules.engine.state import Combatant
from rules.games import SharedFight

FORECAST_SECONDS = 60


@command("gm auto", secret=True)
async def auto(ctx: Context, actor: Actor = None, target: Actor = None, always: bool | None = None) -> Changed:
    """Has the bot play this slot. With `always`, which a player may use too, hands a combatant over for good."""
    fight = ctx.gm_combat() if always is None else ctx.fight
    names = ",".join(filter(None, (actor, target)))
    if always is None:
        _play_slot(fight, controlled(fight, names) if names else None)
        return Changed().with_headline("auto-played")
    named = controlled(fight, names) if names else [who for who in fight.everyone if who.player == ctx.call.user]
    if not named:
        raise Mistake("missing-option", command="gm auto", option="actor")
    for who in named:
        who.automatic, who.automatic_in = always, None
        fight.tell(automatic.AutomaticSet(who, always))
    return Changed()


def _play_slot(fight: SharedFight, named: list[Combatant] | None) -> None:
    """Marks those named, or else all who are due, to play themselves as the referee settles the fight."""
    combat, ask = fight.state, fight.question
    if not combat.round:
        raise Mistake("not-begun")
    if not (ask or combat.acting):
        # Play had stalled.
        fight.skip_slot()
    asked = [fight.get(ask.who)] if ask else []
    acting = [fight.get(who) for who in combat.acting]
    if named is None:
        named = acting + [who for who in asked if who.player is None]
    elif not any(who in acting or who in asked for who in named):
        raise Mistake("auto-not-due", names=named)
    for who in named:
        automatic.play_this_slot(fight, who)
    if ask and fight.game.questions[type(ask)].open_ended:
        raise Mistake("auto-figure")
    if asked and not fight.game.tactics.plays_itself(fight, asked[0]):
        raise Mistake("auto-question", who=asked[0])


@command("gm forecast", secret=True, locks=False, slow=True)
async def forecast(ctx: Context, risk: int | None = None, target: Anyone | None = None) -> Reply:
    fight = ctx.gm_combat()
    if len(fight.sides_standing()) < 2:
        raise Mistake("forecast-one-side")
    job = Job(fight.game, fight.state, dict(fight.settings), fight.library, secrets.randbits(64), FORECAST_SECONDS)
    if risk is not None:
        job = job._replace(risk=_wanted(fight, risk), bearer=_bearer(fight, target).id)
    elif target:
        raise Mistake("missing-option", command="gm forecast", option="risk")

    async def progress(played: int) -> None:
        if ctx.call.progress:
            await ctx.call.progress(ctx.say("forecast-progress", fights=f"{played:,}"))

    report = await running.run(ctx.call.user, ctx.call.server or ctx.table.id, job, progress)
    proposal = tell_proposal(ctx.say, report, fight.get(job.bearer), risk) if risk else None
    reply = Reply(text=lines([proposal, tell_forecast(ctx.say, fight, report)]), private=True)
    reply.files = [File("forecast.png", await asyncio.to_thread(_chart, ctx.say, report.tally))]
    if report.shards:
        options: dict[str, str | int | bool] = {"target": fight.get(job.bearer).private_reference, **report.shards}
        reply.buttons = [Button(ctx.say("button-apply-shards"), "gm shards", options, ctx.table.revision, "primary")]
    return reply


def _wanted(fight: SharedFight, risk: int) -> float:
    if not fight.game.has_shards:
        raise fight.foreign_option(Word("shards"))
    if not 1 <= risk <= 99:
        raise Mistake("forecast-bad-risk")
    return risk / 100


def _bearer(fight: SharedFight, name: str | None) -> Combatant:
    """Of the foes named, or of all, the creature with the most HP, and its core if it has one."""
    named = fight.sight.find(name) if name else fight.everyone
    foes = [who for who in named if who.side == "foes" and not who.fallen]
    if not foes:
        raise Mistake("forecast-needs-foe", who=named[0])

    def toughness(who: Any) -> tuple[int, bool, int]:
        return sum(part.max_hp for part in body_of(fight, who)), any(part.core for part in who.sheet.parts), who.max_hp

    return max(foes, key=toughness)


def _chart(say: Catalogue, tally: Tally) -> bytes:
    every, not_won = Counter[int](), Counter[int]()
    for (outcome, last_round), times in tally.endings.items():
        every[last_round] += times
        if outcome != "won":
            not_won[last_round] += times
    chances, marked = ({key: times / tally.fights for key, times in one.items()} for one in (every, not_won))
    bars = bars_of(chances, marked, min(every), max(every))
    return bar_chart(plain(say("forecast-chart")), bars, plain(say("forecast-chart-marked")))
