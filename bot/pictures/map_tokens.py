"""One token for each creature on a map: its caption, its colours and its health."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from bot.pictures.canvas import BLUE, FAINT, INK, ORANGE, PAPER, fitted
from bot.pictures.map_marks import TEXT, Box, Mark, Text, text_width
from bot.text.catalogue import Catalogue
from bot.text.markup import plain
from bot.text.names import shared_name
from rules.engine.combatants.naming import creatures
from rules.engine.state import OUT_OF_ACTION
from rules.engine.view import CombatantView, View

HEIGHT, PADDING, BAR = 50, 10, 11
RED, GREEN = "#ff6b6b", "#7fd6a4"
_DOWN, _ON_COLOUR = "#4a4d55", "#15161a"
# How full a bar is drawn where HP is withheld.
_ROUGH = {"unhurt": 1, "hurt": 0.75, "badly_hurt": 0.5, "near_death": 0.25}
# Conditions that its place and colour alone would misrepresent.
_NOTED = ("flying", "asleep", "fled", "surrendered")


class Token(NamedTuple):
    parts: list[CombatantView]
    name: str
    notes: str
    acting: bool
    caught: bool

    @property
    def lead(self) -> CombatantView:
        return self.parts[0]

    @property
    def down(self) -> bool:
        return all(not OUT_OF_ACTION.isdisjoint(part.conditions) for part in self.parts)

    @property
    def colour(self) -> str:
        return _DOWN if self.down else BLUE if self.lead.side == "party" else ORANGE

    def caption(self, room: float) -> str:
        return shortened(self.name, room - text_width(self.notes)) + self.notes


def tokens_of(say: Catalogue, seen: View, caught: Collection[int]) -> list[Token]:
    """A token for each creature, whatever its parts."""
    tokens = []
    for parts in creatures(seen.combatants.values()):
        lead, ids = parts[0], {part.id for part in parts}
        noted: list[str] = [say.term(condition) for condition in _NOTED if condition in lead.conditions]
        if lead.hidden:
            noted.append(say("map-hidden"))
        notes = plain(say("map-notes", notes=say.join(noted))) if noted else ""
        tokens.append(
            Token(parts, shared_name(parts), notes, not ids.isdisjoint(seen.acting), not ids.isdisjoint(caught))
        )
    return tokens


@lru_cache(maxsize=1024)
def shortened(name: str, room: float) -> str:
    """Cut in the middle, since it is the end that tells Goblin A from Goblin B."""
    if text_width(name) <= room:
        return name
    tail = name[-3:].lstrip()
    return fitted(name[:-3] + "…", max(TEXT, room - text_width(tail)), TEXT) + tail


def health(who: CombatantView) -> float:
    """From 0 to 1."""
    if who.hp is None or not who.max_hp:
        return _ROUGH.get(who.state, 0)
    return min(1, max(0, who.hp / who.max_hp))


def width_for(caption: str) -> float:
    return max(HEIGHT, text_width(caption) + 2 * PADDING)


def _health_bar(token: Token, x: float, y: float, width: float) -> list[Mark]:
    """With a stretch for each part."""
    marks: list[Mark] = [Box(x, y, width, BAR, _ON_COLOUR, 3)]
    stretch = width / len(token.parts)
    for index, part in enumerate(token.parts):
        if share := health(part):
            marks.append(Box(x + index * stretch + 3, y + 3, max(2, (stretch - 6) * share), BAR - 6, INK))
    return marks


def token_marks(token: Token, caption: str, x: float, y: float, *, engaged: bool = False) -> list[Mark]:
    """The party's are round and the foes' square, for those who cannot tell the colours apart."""
    width, corner = width_for(caption), 16 if token.lead.side == "party" else 2
    ring = RED if token.caught else INK if token.acting else GREEN if engaged else None
    marks: list[Mark] = [Box(x - 6, y - 6, width + 12, HEIGHT + 12, PAPER, corner + 5, ring)] if ring else []
    marks.append(Box(x, y, width, HEIGHT, token.colour, corner))
    left = x + (width - text_width(caption)) / 2
    if token.down:
        return [*marks, Text(left, y + HEIGHT / 2, caption, FAINT)]
    return [
        *marks,
        Text(left, y + 19, caption, _ON_COLOUR),
        *_health_bar(token, x + 7, y + HEIGHT - BAR - 2, width - 14),
    ]
