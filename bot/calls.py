"""What passes between a front (Discord or the terminal) and the commands."""

from collections.abc import Awaitable, Callable
from typing import Any, Literal, NamedTuple, Self

from msgspec import Struct

Language = Literal["ja", "en"]
LANGUAGES: tuple[Language, ...] = ("ja", "en")
Style = Literal["primary", "secondary", "success", "danger"]
# Stands where an erased user was, as a combat's GM or a random table's author.
ERASED = "?"
# Discord's limit on the text in a field of a form.
MAX_FIELD_LENGTH = 4000


class Upload(NamedTuple):
    """A file that a user gave. It is fetched only when read."""

    name: str
    size: int
    read: Callable[[], Awaitable[bytes]]


class Call(Struct, kw_only=True):
    """Who is asking, and where."""

    table: str
    user: str
    # The reader's language, for private replies.
    language: Language
    # None in a DM, or where the bot is not a member.
    server: str | None = None
    manager: bool = False
    roles: frozenset[str] = frozenset()
    # Discord's id for the interaction, which is applied only once.
    interaction: str | None = None
    # From a button: the revision that it was made for.
    stamp: int | None = None
    # It came from a button or a form, whose options Discord shows to nobody.
    pressed: bool = False
    # Users go by the names that an encounter file's `player` gives, as in the terminal.
    named_users: bool = False
    # Someone is there to fill in a form, as nobody is for a script.
    takes_forms: bool = False
    # What it turned out to take, beyond an ordinary command and counted in those. The referee adds to it.
    cost: float = 0
    # Shows how far a slow command has come.
    progress: Callable[[str], Awaitable[None]] | None = None
    # Finds the name that a user goes by here, for a file in which a mention would be a bare number.
    name_of: Callable[[str], Awaitable[str | None]] | None = None


class Button(Struct):
    """Calls a command. With a stamp, it goes stale once what it was made for has changed (see stale_buttons.py)."""

    label: str
    command: str
    options: dict[str, str | int | bool] = {}
    stamp: int | None = None
    style: Style = "secondary"
    starts_row: bool = False


class FormField(NamedTuple):
    option: str
    label: str
    default: str = ""
    required: bool = False
    long: bool = False


class Form(NamedTuple):
    """Asks for further options, then calls the command with them."""

    title: str
    command: str
    options: dict[str, str | int | bool]
    fields: list[FormField]
    # How many of the fields have been filled in, where a front asks for a few at a time.
    answered: int = 0

    def filled(self, entered: dict[str, str], count: int) -> "Form":
        """The form with its next `count` fields answered. Each holds what was entered as its default."""
        fields, end = list(self.fields), min(self.answered + count, len(self.fields))
        fields[self.answered : end] = [
            field._replace(default=entered.get(field.option, "")) for field in fields[self.answered : end]
        ]
        return self._replace(fields=fields, answered=end)

    @property
    def submission(self) -> dict[str, str | int | bool]:
        """The options that a filled form calls its command with."""
        return self.options | {field.option: field.default for field in self.fields if field.default}


class File(NamedTuple):
    name: str
    data: bytes


class RollSummary(Struct):
    totals: list[int] = []
    success: bool | None = None
    critical: bool = False
    fumble: bool = False
    picks: list[str] | None = None


class Message(Struct, kw_only=True):
    """Discord's markdown, of any length: the front fits it to the limits."""

    text: str
    buttons: list[Button] = []
    files: list[File] = []
    # The only users whom it may ping.
    pings: list[str] = []


class Reply(Message, kw_only=True):
    ok: bool = True
    private: bool = False
    # The public message that goes with a private reply.
    notice: Message | None = None
    rule: str | None = None
    roll: RollSummary | None = None
    form: Form | None = None
    # The table's combat has a new revision.
    changed: bool = False
    # A private page that takes the place of the one whose button was pressed.
    replaces: bool = False
    # A public message that does.
    updates: bool = False

    @property
    def messages(self) -> list[Message]:
        """The reply, and its notice if it has one."""
        return [self, self.notice] if self.notice else [self]

    @classmethod
    def error(cls, text: str, rule: str | None = None) -> Self:
        return cls(text=text, ok=False, private=True, rule=rule)

    @classmethod
    def asking(cls, form: Form) -> Self:
        return cls(text="", form=form, private=True)

    def offer_again(self, filled: Form) -> None:
        """Offers the form again with what was typed, if that was refused and there is no other way on."""
        if not (self.ok or self.form or self.buttons):
            self.form = filled._replace(answered=0)


class Suggestion(NamedTuple):
    label: str
    value: str


Options = dict[str, Any]
