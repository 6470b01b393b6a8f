"""What every part of an ability is built on."""

from msgspec import Struct

# One value, or four that go by the rank of the card spent: B, A, S, SS.
Ranked = int | tuple[int, int, int, int]


class Data(Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True, omit_defaults=True):
    """Saved as `State` is, and never changed, so that fights can share it."""
