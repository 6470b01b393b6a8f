"""Keeping a foe's figures on the foe, since every player can read the library."""

from bot.calls import Reply
from bot.commands.sheets.showing import review_of
from bot.referee import Changed, Context
from bot.store.sheets import StoredSheet, find_sheet, get_sheet, put_sheet, sheet_key
from bot.text.abilities import ability_line
from bot.text.markup import Markup, lines
from rules.common.names import fold_key
from rules.engine.combatants.naming import creatures, kind_of
from rules.engine.state import Combatant
from rules.games import GAMES
from rules.importers.abilities.formats import Reading


async def keep_on_foe(ctx: Context, foe: Combatant, reading: Reading) -> Changed:
    """Its copies get the figures too, and so does the caller's saved monster if that lacks them."""
    fight, kind = ctx.fight, kind_of(foe)
    for parts in creatures(who for who in fight.everyone if who.side == foe.side and kind_of(who) == kind):
        fight.game.give_ability(fight, parts, reading.ability)
    notes: list[str] = [_report(ctx, kind if fight.sight.is_gm else fight.sight.name(foe), reading)]
    stored = await get_sheet(ctx.database, ctx.user, sheet_key(fight.game.name, kind), foe=True)
    if stored and fold_key(reading.ability.name) in map(fold_key, review_of(stored).blanks):
        _save(ctx, stored, reading)
        notes.append(ctx.say("library-kept-on-saved"))
    return Changed(notes=notes)


async def keep_on_saved_monster(ctx: Context, reference: str, reading: Reading) -> Reply:
    stored = await find_sheet(ctx.database, ctx.user, reference)
    _save(ctx, stored, reading)
    return Reply(text=_report(ctx, stored.sheet.name, reading), private=True)


def _save(ctx: Context, stored: StoredSheet, reading: Reading) -> None:
    stored.sheet = GAMES[stored.ruleset].sheet_with_ability(stored.sheet, reading.ability)
    ctx.changes.append(put_sheet(ctx.user, stored))


def _report(ctx: Context, name: str, reading: Reading) -> Markup:
    return lines([ctx.say("library-kept-on-foe", name=name), ability_line(ctx.say, reading.ability, reading.unread)])
