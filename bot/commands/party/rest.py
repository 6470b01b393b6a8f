"""/gm rest."""

from bot.calls import Reply
from bot.commands.lookup import Anyone
from bot.commands.sheets.own_sheets import follow_sheets
from bot.referee import Changed, Context, command
from bot.text.narration import Narrator
from rules.common.events import Mistake
from rules.engine.combatants.naming import creatures
from rules.engine.combatants.roster import body_of
from rules.games import SharedFight
from rules.party import resting
from rules.party.members import admit, origin_of, seated, sheet_of


@command("gm rest", secret=True)
async def rest(ctx: Context, hours: int | None = None, target: Anyone | None = None) -> Reply | Changed:
    """Sleep for some hours or, with none, everything back as the sheets have it."""
    if hours is not None and hours not in resting.HOURS:
        raise Mistake("bad-choice", key="hours", text=str(hours), choices=list(resting.HOURS))
    if not ctx.current:
        return ctx.private_reply("nobody-to-rest")
    fight = ctx.gm_combat() if ctx.running else ctx.fight
    if not fight.state.apart:
        ctx.gm_party()
    if fight.state.round:
        raise Mistake("rest-in-combat")
    await follow_sheets(ctx)
    return await ctx.run_on_fight(lambda: _rest(ctx, fight, target, hours))


def _rest(ctx: Context, fight: SharedFight, target: str | None, hours: int | None) -> Changed:
    named = [body_of(fight, parts[0]) for parts in creatures(fight.sight.find(target))] if target else seated(fight)
    for member in named:
        resting.rest(fight, member, hours)
    if not target:
        for index, absent in enumerate(fight.state.bench):
            alone = fight.reopen(fight.game.state(gm=fight.state.gm))
            fight.state.bench[index] = member = admit(alone, absent, sheet_of(fight, absent))
            resting.rest(alone, member, hours)
            origin_of(member).left = origin_of(absent).left
    if hours:
        return Changed().with_headline("party-slept", hours=hours)
    if not target:
        fight.state.party.carried = {}
    names = Narrator(ctx.announce, fight.sight_of(None)).names(one[0] for one in named) if target else None
    return Changed().with_headline("party-reset", names=names)
