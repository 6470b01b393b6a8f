"""Finding the last action, which may be spread over several revisions by the questions that it raised."""

from msgspec.structs import replace

from bot.referee.context import Context
from bot.store.action_records import ActionRecord, read_actions
from bot.store.tables import Revision


async def last_record(ctx: Context) -> tuple[ActionRecord, Revision] | None:
    """The last action together with the answers that it led to, and the state that it began from."""
    revision, whole = ctx.table.head, ActionRecord()
    while revision and (record := read_actions(await ctx.tables.played(ctx.table.id, revision.number))):
        whole = replace(record, answers=record.answers + whole.answers, faces=record.faces + whole.faces)
        revision = await ctx.revision(record.base or revision.undo or 0)
        if (record.actions or record.command) and revision:
            return whole, revision
    return None
