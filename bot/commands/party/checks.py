"""/check: a check from the sheet, which needs no turn, nor even a combat."""

from typing import Annotated

from msgspec.structs import replace

from bot.calls import Reply
from bot.commands.checking import Kind, check_kind, summary_of
from bot.commands.dice.expressions import own_sheet
from bot.commands.lookup import Actor, Anyone, actors, bodies, controlled, field_values, those_able
from bot.commands.party.calls import answer_open_call
from bot.commands.performing import roll_checks
from bot.commands.sheets.own_sheets import follow_sheets
from bot.referee import Changed, Context, command
from bot.text.narration import Narrator
from rules.common.events import Mistake
from rules.common.names import fold
from rules.common.signs import plain_number
from rules.engine.actions import Check
from rules.engine.combatants import roster
from rules.engine.sight import EVERYONE
from rules.games import SharedFight


async def _alone(ctx: Context, against: str | None) -> SharedFight:
    """The caller's latest character, in a combat that never begins and is never saved."""
    if not (own := await own_sheet(ctx)) or (against and not plain_number(against).isdecimal()):
        raise Mistake("no-combat")
    fight: SharedFight = own.game.open(own.game.state(gm=ctx.call.user), ctx.dice, ctx.settings, ctx.call.user)
    fight.with_library(ctx.library)
    roster.add(fight, replace(own.sheet, count=1, conditions=[], hidden=False), "party")
    fight.events.clear()
    return fight


@command("check")
async def check(
    ctx: Context,
    kind: Kind,
    against: Anyone | None = None,
    bonus: int = 0,
    item: Annotated[str | None, field_values("check", "item")] = None,
    actor: Actor = None,
    secret: bool = False,
) -> Reply | Changed:
    plays = ctx.party and any(who.player == ctx.call.user for who in ctx.party.everyone)
    if at_the_table := ctx.running or plays or actor or item or secret:
        fight = ctx.gm_fight() if secret else ctx.fight
        await follow_sheets(ctx)
        rollers = controlled(fight, actor) if actor else actors(fight, None)
    else:
        fight = await _alone(ctx, against)
        rollers = fight.everyone
    checks = [Check(who.id, check_kind(fight, kind), against, bonus, item) for who in bodies(rollers)]
    if fold(actor or "") in EVERYONE:
        checks = those_able(fight, checks)
    if at_the_table and not secret and (answered := await answer_open_call(ctx, checks)):
        return answered
    roll_checks(fight, checks)
    if at_the_table:
        return Changed(roll=summary_of(fight), secret_events=secret)
    return Reply(text=Narrator(ctx.announce, fight.sight).story(fight.events), roll=summary_of(fight))
