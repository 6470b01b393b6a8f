"""Reading the built-in feats and conditions. A feat that is only a rule, found by its name, has no line of its own."""

from collections.abc import Callable, Mapping
from importlib.resources import files

from msgspec.structs import replace

from rules.abilities.model import Ability
from rules.swordworld.notation.reader import read_abilities
from rules.swordworld.sheet import vocabulary
from rules.swordworld.sheet.feats import BASE_KEYS, feat_key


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


FEATS = {key: Ability(key, "feat") for key in BASE_KEYS} | read_keyed(_text("feats.txt"))
CONDITIONS = read_keyed(_text("conditions.txt"), vocabulary.CONDITIONS.get)


def feats_in(edition: str | None, inherited: Mapping[str, Ability] = FEATS) -> dict[str, Ability]:
    """The inherited feats, with those in the `feats.txt` of an edition's package over them."""
    return {**inherited, **read_keyed(_text("feats.txt", edition))}
