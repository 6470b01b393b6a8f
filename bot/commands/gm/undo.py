"""/gm undo and /gm redo. An ended combat counts, so that a mistaken end can be undone.

A player may undo a slip of their own, whatever has happened unseen around it."""

from typing import Literal

from bot.referee import Changed, Context, command
from bot.referee.result import UndoLinks, Unseen
from bot.referee.stamps import unseen_revisions
from bot.store.action_records import read_actions
from bot.store.tables import Revision
from bot.text.markup import lines, mention, quoted_start
from rules.common.events import Mistake
from rules.engine.merging import keep_disguises, without_step
from rules.games import GAMES, SharedFight
from rules.party.between_fights import party_after


async def _linked(ctx: Context, number: int | None, direction: Literal["undo", "redo"]) -> Revision:
    if not (number and (revision := await ctx.revision(number))):
        raise Mistake("nothing-to-undo") if direction == "undo" else Mistake("nothing-to-redo")
    return revision


async def _restore(
    ctx: Context, fight: SharedFight, revision: Revision, redo: int | None, step: int, headline: str
) -> Changed:
    """Brings back a revision, and quotes how `step` was first told."""
    # Who is GM is no move in the game.
    state = ctx.restore(revision).state
    state.gm, state.party.gm = fight.state.gm, fight.state.party.gm
    record = read_actions(await ctx.tables.played(ctx.table.id, revision.number))
    secret = step in unseen_revisions(ctx.table)
    if record and fight.sight.is_gm and not secret:
        # The GM has the last word, and the player may have seen dice since.
        record.undoable_by = None
    changed = Changed(step=UndoLinks(revision.undo, redo), record=record, secret_headlines=secret)
    changed.with_headline(headline, user=mention(ctx.call.user))
    if told := await ctx.tables.told(ctx.table.id, step, to_gm=secret):
        changed.with_headline("quoted-step", step=quoted_start(told))
    return changed


async def _is_own_slip(ctx: Context, number: int) -> bool:
    record = read_actions(await ctx.tables.played(ctx.table.id, number))
    return bool(record and record.undoable_by == ctx.call.user)


async def _take_back(ctx: Context, fight: SharedFight) -> Changed:
    """Goes back to what the players last saw before the slip. All that was done unseen since follows as one step."""
    head, unseen = ctx.table.revision, unseen_revisions(ctx.table)

    def last_seen(number: int) -> int:
        return next(earlier for earlier in range(number, -1, -1) if earlier not in unseen)

    # A hidden character's own step is unseen too.
    last = head if await _is_own_slip(ctx, head) else last_seen(head)
    if not await _is_own_slip(ctx, last):
        raise Mistake("undo-gm-only")
    slip = await _linked(ctx, last, "undo")
    before = await _linked(ctx, slip.undo, "undo")
    seen = await _linked(ctx, last_seen(before.number), "undo")
    changed = await _restore(ctx, fight, seen, head, before.number + 1, "undone-by-player")
    if passed := [*range(seen.number + 1, before.number + 1), *range(last + 1, head + 1)]:
        then = fight.reopen(before.open(), GAMES[before.ruleset])
        kept = without_step((then.state.ended and party_after(then)) or then, slip.open(), fight)
        if restored := ctx.running:
            # The next turn's buttons are made from it.
            keep_disguises(restored, kept)
        told = [await ctx.tables.told(ctx.table.id, number, to_gm=True) for number in passed]
        changed.then_unseen = Unseen(kept, lines(told))
    return changed


@command("gm undo", secret=True)
async def undo(ctx: Context) -> Changed:
    if (fight := ctx.last_fight) and not fight.sight.is_gm:
        return await _take_back(ctx, fight)
    fight, head = ctx.gm_last_fight(), ctx.table.head
    revision = await _linked(ctx, head.undo if head else None, "undo")
    return await _restore(ctx, fight, revision, ctx.table.revision, revision.number + 1, "undone")


@command("gm redo", secret=True)
async def redo(ctx: Context) -> Changed:
    fight, head = ctx.gm_last_fight(), ctx.table.head
    revision = await _linked(ctx, head.redo if head else None, "redo")
    return await _restore(ctx, fight, revision, revision.redo, (revision.undo or 0) + 1, "redone")
