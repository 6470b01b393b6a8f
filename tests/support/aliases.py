"""Finds what a state holds twice. Changing one would change the other, as it would not once the state was reloaded."""

from msgspec import Struct
from msgspec.structs import asdict

# Fields whose values are only ever replaced whole.
NEVER_CHANGED_IN_PLACE = {"weapon", "modifiers", "waived", "accuracy"}


def aliases(thing, path="state", met=None):
    """Each pair of paths that lead to one mutable object."""
    met = {} if met is None else met
    if isinstance(thing, Struct) and not thing.__struct_config__.frozen:
        parts = [(name, part) for name, part in asdict(thing).items() if name not in NEVER_CHANGED_IN_PLACE]
    elif isinstance(thing, dict | list):
        parts = thing.items() if isinstance(thing, dict) else enumerate(thing)
    else:
        return []
    if met.setdefault(id(thing), path) != path:
        return [(met[id(thing)], path)]
    inner = ((name, part) for name, part in parts if not isinstance(part, str | int | None))
    return [pair for name, part in inner for pair in aliases(part, f"{path}.{name}", met)]
