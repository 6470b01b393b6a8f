"""What a table can set. The first choice of each is its default."""

from typing import NamedTuple


class Setting(NamedTuple):
    choices: tuple[str, ...]
    # The whole numbers that it takes as well.
    numbers: range = range(0)
    # A figure of the base game to check against the book. Few tables change one, so it is suggested only when typed.
    unconfirmed: bool = False
    # What a refusal's button sets it to.
    off: str = "off"


ANY_NUMBER = range(-99, 100)


def figure(default: int, numbers: range = ANY_NUMBER) -> Setting:
    return Setting((str(default),), numbers, unconfirmed=True)


def switch() -> Setting:
    """An unconfirmed rule, which holds unless the table turns it off."""
    return Setting(("on", "off"), unconfirmed=True)


SHARED_SETTINGS = {
    "strict": Setting(("on", "off")),
    "distances": Setting(("on", "off")),
    "foe_hp": Setting(("rough", "known", "exact")),
    "foe_figures": Setting(("identified", "open")),
    "auto_foes": Setting(("off", "on")),
}
