"""Taking what is one user's out of the documents, their own and those kept with tables."""

from collections.abc import Callable
from typing import TypeVar

import msgspec
from sqlalchemy import bindparam, delete, func, select, update

from bot.store.database import Change, Database
from bot.store.documents import Shelf, delete_owned, user_owner
from bot.store.rolls import SECRET_ROLLS
from bot.store.schema import documents

T = TypeVar("T")

# Kept with a table, under `USER/…` where only that user was shown them.
_KEYED_BY_USER = (SECRET_ROLLS.kind, "buttons", "forms")
_DELETE_KEYED = delete(documents).where(
    documents.c.kind == bindparam("kind"),
    func.substr(documents.c.key, 1, bindparam("length")) == bindparam("prefix"),
)
# No table's lock is held, so a document that has changed since it was read is not written over.
_REWRITE = (
    update(documents)
    .where(*(documents.c[name] == bindparam(f"old_{name}") for name in ("owner", "kind", "key", "body")))
    .values(body=bindparam("new_body"))
)


def erase_own(user: str) -> list[Change]:
    keyed = {"length": len(user) + 1, "prefix": f"{user}/"}
    return [delete_owned(user_owner(user)), *(Change(_DELETE_KEYED, keyed | {"kind": kind}) for kind in _KEYED_BY_USER)]


async def erase_within(database: Database, shelf: Shelf[T], user: str, without: Callable[[T, str], T]) -> list[Change]:
    """Rewrites each shared document that names the user as it is `without` them."""
    naming = documents.c.body.contains(msgspec.json.encode(user).decode(), autoescape=True)
    query = select(documents.c.owner, documents.c.key, documents.c.body).where(documents.c.kind == shelf.kind, naming)
    changes = []
    for owner, key, body in await database.read(query):
        rest = msgspec.json.encode(without(msgspec.json.decode(body, type=shelf.shape), user)).decode()
        old = {"old_owner": owner, "old_kind": shelf.kind, "old_key": key, "old_body": body}
        changes.append(Change(_REWRITE, old | {"new_body": rest}))
    return changes
