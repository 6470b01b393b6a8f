"""Taking one user's id out of stored rows, whatever their format, so that the rest opens as before."""

import re
from typing import Any

import msgspec

from bot.calls import ERASED
from bot.store.archives import Row, pack_archive, unpack_archive
from bot.store.snapshots import Damaged, compress, decompress

# Fields that hold a user. Without the first two, a combatant is unclaimed.
_OPTIONAL_USERS = ("player", "owner")
_USERS = (*_OPTIONAL_USERS, "gm", "user", "author", "to")
# Nothing else has this many digits, so a Discord id is taken out wherever it was typed.
_DISCORD_ID = re.compile(r"\d{15,}")


class Redaction:
    def __init__(self, user: str, mention: str) -> None:
        """`mention` is how messages name that user."""
        self.user = user
        patterns = [rf"(?<!\\)({re.escape(mention)})" + ("" if user.isdecimal() else r"(?![A-Za-z0-9]|\\_)")]
        if _DISCORD_ID.fullmatch(user):
            patterns.append(rf"(?<!\d){user}(?!\d)")
        self._in_text = re.compile("|".join(patterns))
        self._hints = {msgspec.json.encode(str(form))[1:-1] for form in (user, mention)}

    def text(self, text: str) -> str:
        return self._in_text.sub(lambda found: f"@{ERASED}" if found[1] else ERASED, text)

    def json(self, encoded: bytes, heir: str = ERASED) -> bytes:
        """The same bytes, unless they name the user. Actions that the user ordered become `heir`'s."""
        if not self._may_be_in(encoded):
            return encoded
        data = msgspec.json.decode(encoded)
        rest = self._data(data, heir)
        return encoded if rest == data else msgspec.json.encode(rest)

    def revision(self, row: Row, *, blank_damaged: bool) -> Row:
        """The revision without the user. A damaged snapshot cannot be searched, so it is blanked."""
        try:
            state = decompress(row["snapshot"])
        except Damaged:
            return self._unpacked(row | {"snapshot": b""}) | {"snapshot": b"" if blank_damaged else row["snapshot"]}
        new = self._unpacked(row | {"snapshot": state})
        return new | {"snapshot": row["snapshot"] if new["snapshot"] == state else compress(new["snapshot"])}

    def archive(self, row: Row, *, blank_damaged: bool) -> Row:
        try:
            revisions = unpack_archive(row["body"])
        except Damaged:
            return row | {"body": b""} if blank_damaged else row
        rest = [*map(self._unpacked, revisions)]
        return row if rest == revisions else row | {"body": pack_archive(rest)}

    def _unpacked(self, revision: Row) -> Row:
        """Redacts an unpacked revision, in which the GM takes over what the user played."""
        new = revision | {name: revision[name] and self.text(revision[name]) for name in ("players_text", "gm_text")}
        if revision["user_id"] == self.user:
            new["user_id"] = ERASED
        state, played = revision["snapshot"], (revision["played"] or "").encode()
        if self._may_be_in(state) or self._may_be_in(played):
            try:
                gm = msgspec.json.decode(state, type=_Run).gm
            except msgspec.DecodeError:
                gm, state = ERASED, b""
            heir = ERASED if gm == self.user else gm
            new |= {"snapshot": self.json(state, heir), "played": self.json(played, heir).decode() or None}
        return new

    def _may_be_in(self, encoded: bytes) -> bool:
        return any(hint in encoded for hint in self._hints)

    def _data(self, data: Any, heir: str) -> Any:
        if isinstance(data, str):
            return self.text(data)
        if isinstance(data, list):
            return [self._data(one, heir) for one in data]
        if not isinstance(data, dict):
            return data
        rest = {}
        for field, value in data.items():
            if value != self.user or field not in _USERS:
                rest[self.text(field)] = self._data(value, heir)
            elif field not in _OPTIONAL_USERS:
                rest[field] = heir if field == "user" else ERASED
        return rest


class _Run(msgspec.Struct):
    gm: str
