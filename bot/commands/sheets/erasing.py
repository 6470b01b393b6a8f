"""Erasing a user: what becomes of each kind of document, and the button of /sheet delete that does it."""

from functools import partial

import msgspec

from bot.calls import Reply
from bot.referee import Context, command
from bot.referee.refusals import REFUSALS, RefusedCall
from bot.store.archives import Row
from bot.store.carried_over import CARRIED_OVER
from bot.store.database import Database
from bot.store.documents import user_owner
from bot.store.maintenance.erasing import erase_user
from bot.store.maintenance.redaction import Redaction
from bot.store.rolls import SECRET_ROLLS
from bot.text.markup import lines, mention
from rules.common.events import Mistake

_CONTROLS = ("buttons", "forms")
# Kept with a table, under `USER/…` where only that user was shown them.
_KEYED_BY_USER = (SECRET_ROLLS.kind, *_CONTROLS)
# So that nobody holds more than one place in the queue.
_waiting: set[str] = set()


async def erase(database: Database, user: str) -> bool:
    """Erases a user, and says whether anything named them."""
    redaction = Redaction(user, mention(user))
    return await erase_user(database, redaction, partial(_document_without, redaction))


def _document_without(redaction: Redaction, row: Row) -> Row | None:
    user, kind, key, body = redaction.user, row["kind"], row["key"], row["body"].encode()
    own = row["owner"] == user_owner(user) or (kind in _KEYED_BY_USER and key.rpartition("/")[0] == user)
    if own or redaction.text(key) != key:
        return None
    if (rest := redaction.json(body)) == body:
        return row
    if kind in _CONTROLS:
        return None
    if kind == CARRIED_OVER.kind:
        rest = redaction.json(_carry_over_without(user, body))
    elif kind == REFUSALS.kind:
        rest = _refusals_without(redaction, body)
    return row | {"body": rest.decode()}


def _carry_over_without(user: str, body: bytes) -> bytes:
    kept = msgspec.json.decode(body, type=CARRIED_OVER.shape)
    kept.before, kept.after = (
        {name: losses for name, losses in party.items() if losses.player != user} for party in (kept.before, kept.after)
    )
    return msgspec.json.encode(kept)


def _refusals_without(redaction: Redaction, body: bytes) -> bytes:
    """Blanks the user's refusals. Their numbers stay taken, so that no old button allows a later one."""
    kept = msgspec.json.decode(body, type=REFUSALS.shape)
    for place, refused in enumerate(kept):
        if redaction.json(encoded := msgspec.json.encode(refused)) != encoded:
            kept[place] = RefusedCall(refused.number, -1, "", "", {}, "", "")
    return msgspec.json.encode(kept)


@command("sheet erase", anywhere=True, locks=False, slow=True, listed=False)
async def erase_everything(ctx: Context) -> Reply:
    if (user := ctx.call.user) in _waiting:
        raise Mistake("erasing-already")
    _waiting.add(user)
    try:
        await erase(ctx.database, user)
    finally:
        _waiting.remove(user)
        ctx.tables.forget_all()
    return Reply(text=lines([ctx.say("sheet-erased"), ctx.say("sheet-erase-rest")]), private=True)
