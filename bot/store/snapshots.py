"""A combat as bytes. Snapshots are kept rather than replayed, so that mending a rule never rewrites an old fight."""

from collections.abc import Callable
from typing import Any

import msgspec
from isal import isal_zlib

from rules.common.events import Mistake
from rules.games import GAMES, SharedState

FORMAT = 2


def _upgrade_1(ruleset: str, saved: dict[str, Any]) -> None:
    """Drops the list of spells that a combatant joined with, which could not tell its owner's changes from the GM's."""
    for who in saved.get("combatants", []):
        who.get("origin", {}).pop("spells", None)
        # They are read from its sheet again, as passives.
        who.pop("feats", None)
    GAMES[ruleset].upgrade_1(saved)


# UPGRADERS[n] changes the plain dict of a format n snapshot, in place, into format n + 1.
UPGRADERS: dict[int, Callable[[str, dict[str, Any]], None]] = {1: _upgrade_1}

_DECODERS = {name: msgspec.json.Decoder(game.state) for name, game in GAMES.items()}


class Damaged(Mistake):
    def __init__(self) -> None:
        super().__init__("damaged-save")


def pack(combat: SharedState) -> bytes:
    return compress(msgspec.json.encode(combat))


def compress(text: bytes) -> bytes:
    """The snapshot of that JSON. It is zlib's format, written five times as fast."""
    return isal_zlib.compress(text, 1)


def decompress(snapshot: bytes) -> bytes:
    try:
        return isal_zlib.decompress(snapshot)
    except isal_zlib.error as error:  # type: ignore[misc]
        raise Damaged from error


def size(snapshot: bytes) -> int:
    """A snapshot's length once unpacked."""
    return len(decompress(snapshot))


def unpack(ruleset: str, version: int, snapshot: bytes) -> SharedState:
    if version > FORMAT or ruleset not in _DECODERS:
        raise Mistake("newer-save")
    text = decompress(snapshot)
    try:
        return _DECODERS[ruleset].decode(text if version == FORMAT else _upgraded(ruleset, version, text))
    except msgspec.DecodeError as error:
        raise Damaged from error


def _upgraded(ruleset: str, version: int, text: bytes) -> bytes:
    data = msgspec.json.decode(text)
    for step in range(version, FORMAT):
        for game, state in [(ruleset, data), *data.get("set_aside", {}).items()]:
            UPGRADERS[step](game, state)
    return msgspec.json.encode(data)
