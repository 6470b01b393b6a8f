"""A move typed as a direction, a distance or both: `前進`, `3m`, `3m後退`, `back 5`."""

import re

from rules.common.glossary import Glossary
from rules.common.signs import plain_number

_DISTANCE = re.compile(r"(?<![\d.-])(\d{1,4}(?:\.\d{1,3})?)(?:m|メートル)?", re.IGNORECASE)


def read_heading(text: str, directions: Glossary) -> tuple[str, float | None] | None:
    """The direction and the metres, if that is all that the text says. A distance alone is forward."""
    text = plain_number(text)
    if not (distance := _DISTANCE.search(text)):
        return (direction, None) if (direction := directions.get(text)) else None
    rest = (text[: distance.start()] + text[distance.end() :]).strip("にへ")
    direction = directions.get(rest) if rest else "forward"
    return (direction, float(distance[1])) if direction and float(distance[1]) else None
