"""The games that can be played."""

from rules.game import AnyGame

GAMES: dict[str, AnyGame] = {}
DEFAULT_GAME = "sw2a"
