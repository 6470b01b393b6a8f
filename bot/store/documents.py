"""Small things kept under an owner, a kind and a key. Owners are `user:ID`, `server:ID`, `table:ID` or `bot`."""

import asyncio
import time
from collections.abc import Sequence
from typing import Generic, TypeVar

import msgspec
from sqlalchemy import bindparam, delete, func, select, text

from bot.store.database import Change, Database
from bot.store.schema import documents
from rules.common.events import Mistake

T = TypeVar("T")
FORMAT = 2
# In characters, of all that one user or one server keeps.
MAX_STORED = 20_000_000
# Decoding more characters than this would keep the other tables waiting.
_MOST_ON_THE_LOOP = 100_000

_OWNED = documents.c.owner == bindparam("owner")
_OF_KIND = _OWNED & (documents.c.kind == bindparam("kind"))
_KEYED = _OF_KIND & (documents.c.key == bindparam("key"))
_CONTENT = select(documents.c.key, documents.c.format, documents.c.body)
_ONE = _CONTENT.where(_KEYED)
_ALL = _CONTENT.where(_OF_KIND).order_by(documents.c.updated.desc())
_KEYS = select(documents.c.key).where(_OF_KIND).order_by(documents.c.updated.desc())
_VERSION = select(func.count(), func.max(documents.c.updated)).where(_OF_KIND)
_TOTAL = select(func.sum(func.length(documents.c.body))).where(_OWNED)
_LENGTHS = select(documents.c.kind, documents.c.key, func.length(documents.c.body)).where(_OWNED)
_DELETE = delete(documents).where(_KEYED)
_DELETE_OWNED = delete(documents).where(_OWNED)
_DELETE_OLDER = delete(documents).where(documents.c.kind == bindparam("kind"), documents.c.updated < bindparam("until"))
# The same in SQLite and PostgreSQL.
_PUT = text(
    "INSERT INTO documents (owner, kind, key, format, body, updated)"
    " VALUES (:owner, :kind, :key, :format, :body, :updated) ON CONFLICT (owner, kind, key)"
    " DO UPDATE SET format = excluded.format, body = excluded.body, updated = excluded.updated"
)


def user_owner(user: str) -> str:
    return f"user:{user}"


def server_owner(server: str) -> str:
    return f"server:{server}"


def table_owner(table: str) -> str:
    return f"table:{table}"


class DocumentKind(Generic[T]):
    """The documents of one kind. Lists come latest first."""

    def __init__(self, kind: str, shape: type[T]) -> None:
        self.kind = kind
        self.shape = shape
        self._decoder = msgspec.json.Decoder(shape)

    async def get(self, database: Database, owner: str, key: str) -> T | None:
        rows = await database.read(_ONE, {"owner": owner, "kind": self.kind, "key": key})
        return self._decode(*rows[0][1:]) if rows else None

    async def all(self, database: Database, owner: str) -> dict[str, T]:
        rows = await database.read(_ALL, {"owner": owner, "kind": self.kind})

        def decoded() -> dict[str, T]:
            return {key: self._decode(version, body) for key, version, body in rows}

        is_large = sum(len(body) for *_, body in rows) > _MOST_ON_THE_LOOP
        return await asyncio.to_thread(decoded) if is_large else decoded()

    async def keys(self, database: Database, owner: str) -> list[str]:
        return [row[0] for row in await database.read(_KEYS, {"owner": owner, "kind": self.kind})]

    async def version(self, database: Database, owner: str) -> object:
        """A value that changes whenever one of them is saved or deleted."""
        return tuple((await database.read(_VERSION, {"owner": owner, "kind": self.kind}))[0])

    def put(self, owner: str, key: str, document: T) -> Change:
        content = {"format": FORMAT, "body": msgspec.json.encode(document).decode(), "updated": time.time_ns()}
        return Change(_PUT, {"owner": owner, "kind": self.kind, "key": key} | content)

    def delete(self, owner: str, key: str) -> Change:
        return Change(_DELETE, {"owner": owner, "kind": self.kind, "key": key})

    def _decode(self, version: int, body: str) -> T:
        if version > FORMAT:
            raise Mistake("newer-save")
        return self._decoder.decode(body)


async def overfills(database: Database, owner: str, changes: Sequence[Change]) -> bool:
    """Whether the changes leave the owner with more than before, and more than is allowed."""
    own = [values for statement, values in changes if statement in (_PUT, _DELETE) and values["owner"] == owner]
    lengths = {(values["kind"], values["key"]): len(values.get("body", "")) for values in own}
    if not (added := sum(lengths.values())):
        return False
    total = (await database.read(_TOTAL, {"owner": owner}))[0][0] or 0
    if total + added <= MAX_STORED:
        return False
    rows = await database.read(_LENGTHS, {"owner": owner})
    added -= sum(length for kind, key, length in rows if (kind, key) in lengths)
    return added > 0 and total + added > MAX_STORED


def delete_older(kind: str, until: float) -> Change:
    return Change(_DELETE_OLDER, {"kind": kind, "until": int(until * 1e9)})


def delete_owned(owner: str) -> Change:
    return Change(_DELETE_OWNED, {"owner": owner})
