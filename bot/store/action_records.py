"""What people did to make a revision, kept so that it can be repeated, or worked out again with the same dice."""

import msgspec
from msgspec import Struct

from rules.engine.actions import AnyAction, Attack, Cast, Check, UseSkill
from rules.engine.own_rolls import RollId


class Answer(Struct, array_like=True):
    kind: str
    who: int
    choice: str


class ActionRecord(Struct, omit_defaults=True):
    """With no actions and no command, it only answers a question that an earlier play raised."""

    actions: list[AnyAction] = []
    answers: list[Answer] = []
    user: str | None = None
    allowed: bool = False
    faces: list[int] = []
    # Of an amendment: the revision that it was played from, and the modifiers that were added, each with whose it is.
    base: int | None = None
    modifiers: list[tuple[int, str]] = []
    # The rolls whose dice were turned over. `faces` has them as they fell.
    turned: list[RollId] = []
    # The items that were spent on checks after their dice.
    boosted: list[tuple[RollId, str]] = []
    # In place of actions: another command that led to rolls or to a question, and its options.
    command: str | None = None
    options: dict[str, str | int | bool] = {}
    # The number of the GM's call for a check, if the actions are the checks that have answered it.
    call: int | None = None
    # The player who may take it back, since no die was thrown, nobody else acted and nothing came to light.
    undoable_by: str | None = None

    @property
    def takes_a_bonus(self) -> bool:
        """Whether it may be of an action that rolls, as an answer usually is."""
        rolls = [isinstance(action, Attack | Cast | Check | UseSkill) for action in self.actions]
        return all(rolls) if rolls else bool(self.answers) and not self.command


def write_actions(play: ActionRecord) -> str:
    return msgspec.json.encode(play).decode()


def read_actions(text: str | None) -> ActionRecord | None:
    return msgspec.json.decode(text, type=ActionRecord) if text else None
