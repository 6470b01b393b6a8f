"""Reading the built-in feats and conditions. A feat that is only a rule, found by its name, has no line of its own."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from importlib.resources import files
from typing import Any

from msgspec.structs import replace

from rules.abilities.model import Ability
from rules.swordworld.notation.reader import read_abilities
from rules.swordworld.sheet import vocabulary
from rules.swordworld.sheet.feats import BASE_KEYS, feat_key


class _ReadOnFirstUse(Mapping[str, Ability]):
    """Reading any ability compiles the notation's words, so none is read as a game is imported."""

    def __init__(self, read: Callable[[], dict[str, Ability]]) -> None:
        self._read = read

    @cached_property
    def _by_key(self) -> dict[str, Ability]:
        return self._read()

    def __getitem__(self, key: str) -> Ability:
        return self._by_key[key]

    # The inherited two would raise and catch an error for every key that it lacks.
    def __contains__(self, key: object) -> bool:
        return key in self._by_key

    def get(self, key: str, default: Any = None) -> Any:
        return self._by_key.get(key, default)

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_key)

    def __len__(self) -> int:
        return len(self._by_key)


def read_keyed(text: str, key_of: Callable[[str], str | None] = feat_key) -> dict[str, Ability]:
    """The abilities in a text, each named by its key, which the catalogues translate."""
    found = {}
    for ability, _, unread in read_abilities(text):
        key = key_of(ability.name)
        assert key and not unread, (ability.name, unread)
        found[key] = replace(ability, name=key)
    return found


def _text(name: str, package: str | None = __package__) -> str:
    assert package
    return files(package).joinpath(name).read_text("utf-8")


FEATS = _ReadOnFirstUse(lambda: {key: Ability(key, "feat") for key in BASE_KEYS} | read_keyed(_text("feats.txt")))
CONDITIONS = _ReadOnFirstUse(lambda: read_keyed(_text("conditions.txt"), vocabulary.CONDITIONS.get))


def feats_in(edition: str | None, inherited: Mapping[str, Ability] = FEATS) -> Mapping[str, Ability]:
    """The inherited feats, with those in the `feats.txt` of an edition's package over them."""
    return _ReadOnFirstUse(lambda: {**inherited, **read_keyed(_text("feats.txt", edition))})
