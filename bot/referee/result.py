"""What a command returns when it has changed the fight. Any other command returns a Reply."""

from typing import Literal, NamedTuple, Self

from msgspec import Struct

from bot.calls import Button, Message, RollSummary
from bot.store.action_records import ActionRecord
from rules.games import SharedFight


class UndoLinks(NamedTuple):
    """The revisions that undo and redo lead to."""

    undo: int | None
    redo: int | None


class Unseen(NamedTuple):
    """A step that players cannot notice: the fight that it leaves, and what the GM's log says of it."""

    fight: SharedFight
    text: str


class Changed(Struct, kw_only=True):
    """The referee plays the fight on to its next decision, saves it and narrates it."""

    # For undo: the next step, part of the same step, a new combat's first, or a return to an earlier revision.
    step: Literal["next", "same", "first"] | UndoLinks = "next"
    # Kept with the revision, for /gm amend.
    record: ActionRecord | None = None
    # The messages that open the narration, each with its values.
    headlines: dict[str, dict[str, object]] = {}
    # Only the GM reads them.
    secret_headlines: bool = False
    secret_events: bool = False
    # The public message, in place of the narration. If it `updates`, it replaces the one whose button was pressed.
    page: Message | None = None
    updates: bool = False
    # Added to the reply, if that is private.
    notes: list[str] = []
    buttons: list[Button] = []
    roll: RollSummary | None = None
    # Saved as a revision of its own, after this one.
    then_unseen: Unseen | None = None

    def with_headline(self, message: str, /, **values: object) -> Self:
        self.headlines[message] = values
        return self
