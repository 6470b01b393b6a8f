"""Beginning and ending a combat."""

from bot.calls import Button, Reply
from bot.commands.lookup import Anyone
from bot.commands.sheets.own_sheets import remember_spells
from bot.referee import Changed, Context, command
from rules.common.events import Mistake
from rules.engine.combatants.naming import creatures
from rules.engine.state import Side
from rules.party.adventure import note_defeated


@command("combat begin")
async def begin(ctx: Context, first: Side | None = None, surprised: Side | None = None) -> Reply | Changed:
    fight = ctx.gm_combat()
    if fight.state.round:
        raise Mistake("already-begun")
    if not fight.everyone:
        ways_in = [
            Button(ctx.say("button-add"), "panel", {"page": "add"}, style="primary"),
            Button(ctx.say("button-add-stat-block"), "panel", {"page": "paste"}),
            Button(ctx.say("button-join"), "combat join"),
        ]
        return Reply(text=ctx.say("mistake-nobody-here"), buttons=ways_in, ok=False, private=True)
    if first and first == surprised:
        raise Mistake("surprised-and-first")
    if first or surprised:
        fight.game.name_first_side(fight, first, surprised)
    fight.game.begin(fight)
    return Changed()


@command("combat end")
async def end(ctx: Context, looter: Anyone | None = None) -> Changed:
    fight = ctx.gm_combat()
    combat = fight.state
    changed = Changed().with_headline("combat-ended", round=combat.round)
    combat.agenda.clear()
    fight.game.party.collect_loot(fight, fight.sight.find_body(looter) if looter else None)
    note_defeated(fight, creatures(fight.everyone))
    fight.game.finish(fight)
    fight.run_agenda(passively=True)
    await remember_spells(ctx, fight)
    combat.ended, combat.slot, combat.acting = True, None, []
    combat.number = len(await ctx.tables.combats(ctx.table.id))
    return changed
