"""The real dice, and the terminal's scripted ones."""

import secrets
from collections import deque

from rules.dice.source import Dice
from rules.events import Mistake


class SystemDice:
    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        return tuple(secrets.randbelow(sides) + 1 for _ in range(count))


class ScriptedDice:
    """The given faces, and real dice after them."""

    def __init__(self) -> None:
        self.faces: deque[int] = deque()
        self._real = SystemDice()

    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        scripted = tuple(self.faces.popleft() for _ in range(min(count, len(self.faces))))
        for face in scripted:
            if face > sides:
                raise Mistake("bad-scripted-face", face=face, sides=sides)
        return scripted + self._real.roll(count - len(scripted), sides)


class RecordedDice:
    """Keeps every face that it hands out, for the revision."""

    def __init__(self, source: Dice) -> None:
        self.faces: list[int] = []
        self._source = source

    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        faces = self._source.roll(count, sides)
        self.faces += faces
        return faces
