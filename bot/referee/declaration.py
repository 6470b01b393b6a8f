"""Commands are declared once, as typed functions. Discord's tree and the terminal's parser are built from these.

A parameter is an option: `str`, `int`, `bool`, `Upload`, `User`, `Role` or a `Literal` of choices, optional if it has
a default, and `Annotated` with `Suggest` or `Choices`. A trailing underscore is dropped from its name.
"""

import inspect
from collections.abc import Awaitable, Callable, Iterable
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, NewType, TypeVar, Union, get_args, get_origin, get_type_hints

from bot.calls import Options, Reply, Suggestion, Upload
from bot.referee.context import Context
from bot.referee.result import Changed
from bot.text.catalogue import Catalogue, canonical
from bot.text.markup import plain
from rules.common.events import Mistake, Word
from rules.common.names import fold_key
from rules.common.signs import plain_number

MAX_NUMBER = 99_999
MAX_TEXT = 6000

User = NewType("User", str)
Role = NewType("Role", str)
Handler = Callable[..., Awaitable[Reply | Changed]]
Prepare = Callable[[Context, Options], Awaitable[object]]
Source = Callable[[Context, Options], Awaitable[Iterable[str | Suggestion]]]
H = TypeVar("H", bound=Handler)

_TRUTH = {"true": True, "yes": True, "on": True, "1": True, "はい": True}
_TRUTH |= {"false": False, "no": False, "off": False, "0": False, "いいえ": False}


class Suggest(NamedTuple):
    """`source(ctx, options so far)` lists values, which the referee narrows to the typing. Words are translated."""

    source: Source
    # The option takes a list, and each suggestion completes its last entry.
    many: bool = False
    # The source narrows them itself, by the option's own value so far.
    narrows: bool = False
    # Where `source` is too slow to run with each command: those whose label may not be their value, in any order.
    labelled: Source | None = None


class Choices(NamedTuple):
    """Choices that cannot be written as a `Literal`."""

    values: tuple[str, ...]


class Option(NamedTuple):
    name: str
    parameter: str
    kind: Any
    required: bool
    choices: tuple[str, ...]
    suggest: Suggest | None

    async def suggestions(self, ctx: Context, options: Options) -> list[Suggestion]:
        """All that its source or its choices offer, labelled in the reader's language."""
        offered = await self.suggest.source(ctx, options) if self.suggest else map(Word, self.choices)
        return [as_suggestion(ctx.say, value) for value in offered]

    def convert(self, value: Any) -> Any:
        """Converts a value from any front to the option's type."""
        if self.kind is Upload:
            return value
        if self.kind is int:
            digits = plain_number(str(value))
            if not digits.removeprefix("-").removeprefix("+").isdecimal() or len(digits) > 9 or "-+" in digits:
                raise Mistake("bad-number", option=self.name, text=str(value)[:40], limit=MAX_NUMBER)
            if abs(int(digits)) > MAX_NUMBER:
                raise Mistake("bad-number", option=self.name, text=digits, limit=MAX_NUMBER)
            return int(digits)
        text = str(value).strip().replace("\0", "")
        if len(text) > MAX_TEXT:
            raise Mistake("too-long", option=self.name, limit=MAX_TEXT)
        if self.kind is bool:
            if fold_key(text) not in _TRUTH:
                raise Mistake("bad-choice", key=self.name, text=text, choices=[Word("true"), Word("false")])
            return _TRUTH[fold_key(text)]
        if self.choices:
            try:
                return canonical(text, self.choices)
            except Mistake:
                choices = [Word(choice) for choice in self.choices]
                raise Mistake("bad-choice", key=self.name, text=text, choices=choices) from None
        return text


def as_suggestion(say: Catalogue, value: str | Suggestion) -> Suggestion:
    if isinstance(value, Suggestion):
        return value
    return Suggestion(plain(say.term(value)) if isinstance(value, Word) else value, str(value))


class Command(NamedTuple):
    name: str
    run: Handler
    options: dict[str, Option]
    # Its options may hold secrets, so the reply is private and the narration goes out as a separate notice.
    secret: bool
    # Works in DMs and as a user-installed app.
    anywhere: bool
    # Holds the table's lock. A command that does not must leave the combat and the table's settings alone.
    locks: bool
    # May take seconds: the front defers first, privately.
    slow: bool
    # False for what only buttons and forms call.
    listed: bool
    # Downloads before the table's lock is taken. What it returns is the handler's second parameter.
    prepare: Prepare | None = None

    async def call(self, ctx: Context, options: Options, prepared: object = None) -> Reply | Changed:
        leading = (ctx, prepared) if self.prepare else (ctx,)
        return await self.run(*leading, **self._arguments(options))

    def _arguments(self, given: Options) -> Options:
        arguments = {}
        for name, value in given.items():
            if name not in self.options:
                raise Mistake("unknown-option", command=self.name, option=name, options=list(self.options))
            if value is not None and (converted := self.options[name].convert(value)) != "":
                arguments[self.options[name].parameter] = converted
        for option in self.options.values():
            if option.required and option.parameter not in arguments:
                raise Mistake("missing-option", command=self.name, option=option.name)
        return arguments


COMMANDS: dict[str, Command] = {}


def command(
    name: str,
    *,
    secret: bool = False,
    anywhere: bool = False,
    locks: bool = True,
    slow: bool = False,
    listed: bool = True,
    prepare: Prepare | None = None,
) -> Callable[[H], H]:
    """Declares a handler, which returns `Changed` if it has changed the fight, and otherwise a `Reply`."""

    def declare(run: H) -> H:
        hints = get_type_hints(run, include_extras=True)
        parameters = list(inspect.signature(run).parameters.values())[2 if prepare else 1 :]
        options = [_option(parameter, hints[parameter.name]) for parameter in parameters]
        named = {option.name: option for option in options}
        COMMANDS[name] = Command(name, run, named, secret, anywhere, locks, slow, listed, prepare)
        return run

    return declare


def _option(parameter: inspect.Parameter, hint: Any) -> Option:
    marker = None
    while (origin := get_origin(hint)) in (Annotated, Union, UnionType):
        if origin is Annotated:
            hint, marker = get_args(hint)
        else:
            (hint,) = (inner for inner in get_args(hint) if inner is not NoneType)
    choices = get_args(hint) if origin is Literal else marker.values if isinstance(marker, Choices) else ()
    suggest = marker if isinstance(marker, Suggest) else None
    required = parameter.default is parameter.empty
    return Option(parameter.name.rstrip("_"), parameter.name, str if choices else hint, required, choices, suggest)


class Wording(NamedTuple):
    name: str
    description: str


def command_wording(say: Catalogue, name: str) -> Wording:
    """For a group ("gm") or a command ("gm add"): the last word of its name in that language, and what it does."""
    message = f"command-{name.replace(' ', '-')}"
    return Wording(plain(say(message)), plain(say(f"{message}.description")))


def local_name(say: Catalogue, name: str) -> str:
    """A command's whole name in that language: `戦闘 準備`."""
    words = name.split()
    return " ".join(command_wording(say, " ".join(words[: depth + 1])).name for depth in range(len(words)))


def in_local_names(say: Catalogue, mistake: Mistake, running: Command | None = None) -> Mistake:
    """The mistake, with its commands and options named as the reader's Discord shows them."""
    values = dict(mistake.values)
    about = COMMANDS.get(str(values.get("command")), running)
    if not (about and about.listed):
        return mistake

    def local(name: object) -> object:
        return option_wording(say, about.name, str(name)).name if name in list(about.options) else name

    if values.get("command") == about.name:
        values["command"] = local_name(say, about.name)
    for key in values.keys() & {"option", "options", "key"}:
        value = values[key]
        values[key] = [*map(local, value)] if isinstance(value, list) else local(value)
    return Mistake(mistake.code, **values)


def option_wording(say: Catalogue, name: str, option: str) -> Wording:
    """`option-gm-add-name` if there is one, and else the general `option-name`."""
    message = f"option-{name.replace(' ', '-')}-{option}"
    if say.format(message, {}) is None:
        message = f"option-{option}"
    return Wording(plain(say(message)), plain(say(f"{message}.description")))
