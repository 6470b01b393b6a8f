"""Foes' figures: the stat blocks that a player may read, and the GM's look at a working that was veiled."""

from bot.calls import Button, Reply
from bot.commands.lookup import bodies
from bot.referee import Context, command
from bot.referee.stamps import stamped
from bot.text.markup import Markup
from bot.text.names import creature_name
from bot.text.stat_block import stat_blocks
from rules.common.events import Mistake
from rules.engine.view import view


@command("figures", listed=False, locks=False)
async def figures(ctx: Context) -> Reply:
    return await ctx.run_on_fight(lambda: _figures(ctx))


def _figures(ctx: Context) -> Reply:
    seen = view(ctx.fight, ctx.call.user)
    foes = {who.body for who in seen.combatants.values() if who.side == "foes"}
    return Reply(text=stat_blocks(ctx.say, seen, foes) or ctx.say("figures-none-open"), private=True)


@command("working", listed=False, locks=False)
async def working(ctx: Context, revision: int) -> Reply:
    """Shows a step's GM its unveiled narration, with a button to open each foe's figures."""
    fight, head = ctx.last_fight, ctx.table.head
    revision = min(stamped(ctx.table, revision), default=0)
    step = await ctx.tables.revision(ctx.table.id, revision) if 0 < revision <= ctx.table.revision else None
    if not (fight and head and step):
        raise Mistake("stale-button")
    current = step.combat == head.combat
    if ctx.call.user != (fight.state if current else step.open()).gm:
        raise Mistake("working-gm-only")
    reply = Reply(text=Markup(await ctx.tables.told(ctx.table.id, revision, to_gm=True)), private=True)
    if current and ctx.running:
        public = fight.sight_of(None)
        for who in bodies(who for who in public.roster() if not (public.sees_figures(who) or who.fallen)):
            label = f"📖 {creature_name(fight.sight, who)}"
            reply.buttons.append(Button(label, "gm set", {"target": who.private_reference, "known": True}, head.number))
        if reply.buttons:
            reply.text = Markup(f"{reply.text}\n{ctx.say('working-open-figures')}")
    return reply
