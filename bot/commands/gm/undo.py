"""/gm undo and /gm redo. An ended combat counts, so that a mistaken end can be undone.

A player may undo a slip of their own."""

from typing import Literal

from bot.referee import Changed, Context, command
from bot.referee.result import UndoLinks
from bot.referee.stamps import unseen_revisions
from bot.store.action_records import read_actions
from bot.text.markup import mention, quoted_start
from rules.common.events import Mistake
from rules.games import SharedFight


async def _restore(ctx: Context, fight: SharedFight, direction: Literal["undo", "redo"], headline: str) -> Changed:
    """Brings back the revision that the latest one links to, and quotes how the step was first told."""
    head = ctx.table.head
    assert head
    number = head.undo if direction == "undo" else head.redo
    if not (number and (revision := await ctx.revision(number))):
        raise Mistake("nothing-to-undo") if direction == "undo" else Mistake("nothing-to-redo")
    # Who is GM is no move in the game.
    state = ctx.restore(revision).state
    state.gm, state.party.gm = fight.state.gm, fight.state.party.gm
    links = UndoLinks(revision.undo, head.number if direction == "undo" else revision.redo)
    step = (number if direction == "undo" else revision.undo or 0) + 1
    record = read_actions(await ctx.tables.played(ctx.table.id, number))
    secret = step in unseen_revisions(ctx.table)
    if record and fight.sight.is_gm and not secret:
        # The GM has the last word, and the player may have seen dice since.
        record.undoable_by = None
    changed = Changed(step=links, record=record, secret_headlines=secret)
    changed.with_headline(headline, user=mention(ctx.call.user))
    if told := await ctx.tables.told(ctx.table.id, step, to_gm=secret):
        changed.with_headline("quoted-step", step=quoted_start(told))
    return changed


@command("gm undo", secret=True)
async def undo(ctx: Context) -> Changed:
    if (fight := ctx.last_fight) and not fight.sight.is_gm:
        last = read_actions(await ctx.tables.played(ctx.table.id, ctx.table.revision))
        if not last or last.undoable_by != ctx.call.user:
            raise Mistake("undo-gm-only")
        return await _restore(ctx, fight, "undo", "undone-by-player")
    return await _restore(ctx, ctx.gm_last_fight(), "undo", "undone")


@command("gm redo", secret=True)
async def redo(ctx: Context) -> Changed:
    return await _restore(ctx, ctx.gm_last_fight(), "redo", "redone")
