"""What a button or a form will do, as text short enough for a custom id. Nothing of it is held in memory."""

import hashlib
from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec import Struct

from bot.calls import Button, Form
from bot.slash.pages import Control
from bot.store.database import Change, Database
from bot.store.documents import DocumentKind, table_owner
from bot.text.markup import fits

# A custom id takes 100, and its place in the message comes first.
MAX_TOKEN = 96
# In place of a command, these begin the key of something stored.
_LONG, _FORM = "@", "+"


class Action(Struct, array_like=True, omit_defaults=True):
    command: str
    options: dict[str, str | int | bool] = {}
    stamp: int | None = None


# Words from the catalogue are subclasses of str, which msgspec does not take as they are.
_ENCODER = msgspec.json.Encoder(enc_hook=str)
_LONG_ACTIONS = DocumentKind("buttons", Action)
_FORMS = DocumentKind("forms", Form)


class Tokens:
    """Encodes and decodes one table's tokens. What does not fit is stored once, under its digest."""

    def __init__(self, database: Database, table: str, prefix: str = "") -> None:
        self._database = database
        self._table = table
        self._owner = table_owner(table)
        self._unsaved: list[Change] = []
        self._prefix = prefix

    def private_to(self, user: str) -> "Tokens":
        """Returns tokens that are erased with that user's data. Saving either saves both."""
        own = Tokens(self._database, self._table, f"{user}/")
        own._unsaved = self._unsaved
        return own

    def controls(self, buttons: Iterable[Button]) -> list[Control]:
        return [(one, self.encode(Action(one.command, one.options, one.stamp))) for one in buttons]

    def encode(self, action: Action) -> str:
        encoded = _ENCODER.encode(action)
        if len(encoded) <= MAX_TOKEN or fits(encoded.decode(), MAX_TOKEN):
            return encoded.decode()
        key = self._keep(_LONG_ACTIONS, Action(action.command, action.options))
        return self.encode(Action(_LONG + key, stamp=action.stamp))

    def form_command(self, form: Form) -> str:
        """Returns a command name that opens the form."""
        return _FORM + self._keep(_FORMS, form)

    async def save(self) -> None:
        if self._unsaved:
            unsaved, self._unsaved[:] = self._unsaved[:], []
            await self._database.write(unsaved)

    async def decode(self, token: str, entered: dict[str, str]) -> Action | Form | None:
        """Returns what the token stands for, with `entered` added to an action's options, or None if it is unknown."""
        try:
            action = msgspec.json.decode(token, type=Action)
        except msgspec.DecodeError:
            return None
        if action.command.startswith(_LONG):
            if not (stored := await _LONG_ACTIONS.get(self._database, self._owner, action.command[1:])):
                return None
            action = Action(stored.command, stored.options, action.stamp)
        if action.command.startswith(_FORM):
            return await _FORMS.get(self._database, self._owner, action.command[1:])
        return Action(action.command, action.options | entered, action.stamp)

    def _keep(self, shelf: DocumentKind[Any], document: Action | Form) -> str:
        bare = msgspec.to_builtins(document, enc_hook=str)
        key = self._prefix + hashlib.sha256(msgspec.json.encode(bare)).hexdigest()[:24]
        self._unsaved.append(shelf.put(self._owner, key, bare))
        return key
