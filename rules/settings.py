"""What a table can set. The first choice of each is its default."""

from typing import NamedTuple


class Setting(NamedTuple):
    choices: tuple[str, ...]
    # Takes any whole number as well.
    numeric: bool = False


SHARED_SETTINGS = {
    "strict": Setting(("on", "off")),
    "distances": Setting(("on", "off")),
    "foe_hp": Setting(("rough", "known", "exact")),
    "auto_foes": Setting(("off", "on")),
}
