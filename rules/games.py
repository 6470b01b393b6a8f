"""The games that can be played."""

from rules.game import AnyGame
from rules.sw2a.game import SW2A

GAMES: dict[str, AnyGame] = {game.name: game for game in (SW2A,)}
DEFAULT_GAME = SW2A.name
