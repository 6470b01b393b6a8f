"""What one command may add to the store, and what a combat, a user and a server may come to."""

import msgspec

from bot.referee.context import Context
from bot.referee.result import Changed, UndoLinks
from bot.store import snapshots
from bot.store.documents import MAX_STORED, overfills, server_owner
from rules.common.events import Mistake
from rules.common.size_limits import MAX_COMBAT_BYTES, MAX_EVENTS, room_for, size_of
from rules.games import SharedFight

# The narration and the actions that one revision keeps.
MAX_RECORD = 1_000_000
MAX_HISTORY_BYTES = 100_000_000
# A history is added up at each large revision, and now and then among small ones.
_LARGE_BYTES, _SMALL_UNCOUNTED = 16_000, 250
# No combat can grow past the limit by this much. One that is longer was so before there was a limit, and plays on.
_OVERRUN_BYTES = 15_000_000
# With fewer events than this, a combat cannot have grown too large to encode.
_FEW_EVENTS = 100


def _room(ctx: Context, changed: Changed) -> int:
    head = ctx.table.head
    return room_for(snapshots.size(head.snapshot) if head and changed.step != "first" else 0, MAX_COMBAT_BYTES)


def _too_large() -> Mistake:
    return Mistake("combat-too-large", limit=MAX_COMBAT_BYTES // 1000)


def require_few_events(ctx: Context, fight: SharedFight, changed: Changed) -> None:
    """Refuses too many events, or a combat that they have made too large, before they are narrated."""
    if len(fight.events) > MAX_EVENTS and not fight.state.ended:
        raise Mistake("too-many-events", limit=f"{MAX_EVENTS:,}")
    if len(fight.events) > _FEW_EVENTS and not fight.state.ended:
        room = _room(ctx, changed)
        # One by one, since an effect is shared in memory but encoded in full for each.
        for who in fight.everyone:
            if (room := room - size_of(who)) < 0:
                raise _too_large()


async def require_room_for_documents(ctx: Context) -> None:
    """Refuses changes that would overfill the caller's or the server's storage."""
    if await overfills(ctx.database, ctx.user, ctx.changes):
        raise Mistake("user-storage-full", limit=f"{MAX_STORED:,}")
    if ctx.call.server and await overfills(ctx.database, server_owner(ctx.call.server), ctx.changes):
        raise Mistake("server-storage-full", limit=f"{MAX_STORED:,}")


async def require_room_for_revision(ctx: Context) -> None:
    """Refuses the revision just queued if it or its combat's history is too large, unless it ends the combat."""
    assert ctx.table.head
    head = ctx.table.head
    if ctx.to_save[0].state.ended:
        return
    recorded = ctx.changes[-1].size - len(head.snapshot)
    if recorded > MAX_RECORD:
        raise Mistake("too-much-text", limit=f"{MAX_RECORD:,}")
    if len(head.snapshot) + recorded > _LARGE_BYTES or head.number % _SMALL_UNCOUNTED == 0:
        excess = await ctx.tables.size(ctx.table.id, head.combat) - MAX_HISTORY_BYTES
        if 0 < excess < _OVERRUN_BYTES:
            raise Mistake("combat-too-long", limit=MAX_HISTORY_BYTES // 10**6)


def snapshot_of(ctx: Context, fight: SharedFight, changed: Changed) -> bytes:
    """Packs the fight, or refuses if it has grown too large. An ending, an undo and a redo are never refused."""
    free = fight.state.ended or isinstance(changed.step, UndoLinks)
    text = msgspec.json.encode(fight.state)
    if not free and len(text) > MAX_COMBAT_BYTES and len(text) > _room(ctx, changed):
        raise _too_large()
    ctx.saved_size = len(text)
    return snapshots.compress(text)
