"""Discord's command tree, built from the declarations and synced only when it has changed."""

import hashlib
from collections.abc import Awaitable, Callable, Iterable
from inspect import Parameter, Signature
from itertools import product
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import locale_str

from bot.calls import LANGUAGES, Options, Suggestion, Upload
from bot.referee.autocomplete import MAX_SUGGESTION_LENGTH
from bot.referee.declaration import Command, Option, Role, User, Wording, command_wording, option_wording
from bot.slash.calls import option_value
from bot.slash.pages import clip
from bot.store.database import Database
from bot.store.documents import DocumentKind
from bot.text.catalogue import Catalogue, catalogue
from bot.text.markup import fits, plain

MAX_CHOICES = 25
# The digest of what was last synced, under each application's id.
SYNCED = DocumentKind("synced", str)

Tree = app_commands.CommandTree[Any]
Run = Callable[[discord.Interaction, Command, Options], Awaitable[None]]
Suggester = Callable[[discord.Interaction, Option, Options, str], Awaitable[list[Suggestion]]]

_KINDS = {Upload: discord.Attachment, User: discord.User, Role: discord.Role}


class _Japanese(app_commands.Translator):
    async def translate(self, string: locale_str, locale: discord.Locale, context: object) -> str | None:
        return string.extras.get("ja") if locale is discord.Locale.japanese else None


async def add_commands(
    tree: Tree, commands: Iterable[Command], run: Run, suggest: Suggester, *, user_install: bool
) -> None:
    """Adds the commands to the tree. Discord accepts `user_install` only if the application has it enabled."""
    families: dict[str, list[Command]] = {}
    for command in commands:
        families.setdefault(command.name.split()[0], []).append(command)
    for name, family in families.items():
        built = [_app_command(command, run, suggest) for command in family]
        top: app_commands.Group | app_commands.Command[Any, ..., None] = built[0]
        if family[0].name != name:
            local_name, description = _localised(command_wording, name)
            top = app_commands.Group(name=local_name, description=description)
            for subcommand in built:
                top.add_command(subcommand)
        # Only a top-level command has contexts, so the client checks each subcommand again.
        anywhere = any(command.anywhere for command in family)
        personal = anywhere and user_install
        top.allowed_contexts = app_commands.AppCommandContext(guild=True, dm_channel=anywhere, private_channel=personal)
        top.allowed_installs = app_commands.AppInstallationType(guild=True, user=personal)
        tree.add_command(top)
    await tree.set_translator(_Japanese())


def digest_of(commands: Iterable[Command], *, user_install: bool) -> str:
    """Returns a hash of everything that the tree is built from."""
    parts: list[object] = [user_install]
    for command, say in product(commands, map(catalogue, LANGUAGES)):
        name = command.name
        parts += [name, command.anywhere, command_wording(say, name), command_wording(say, name.split()[0])]
        for option in command.options.values():
            parts += [option.name, option.kind, option.required, bool(option.suggest), option.choices]
            parts += [option_wording(say, name, option.name), *map(say.term, option.choices)]
    return hashlib.sha256(repr(parts).encode()).hexdigest()


async def sync(tree: Tree, digest: str, database: Database, *, force: bool) -> bool:
    """Sends the commands to Discord unless `digest` is that of the last sent. Returns whether it did."""
    application = str(tree.client.application_id)
    if not force and await SYNCED.get(database, "bot", application) == digest:
        return False
    await tree.sync()
    await database.write([SYNCED.put("bot", application, digest)])
    return True


def _localised(word: Callable[..., Wording], *names: str) -> tuple[locale_str, locale_str]:
    english, japanese = word(catalogue("en"), *names), word(catalogue("ja"), *names)
    return (
        locale_str(names[-1].split()[-1], ja=japanese.name),
        locale_str(english.description, ja=japanese.description),
    )


def _app_command(command: Command, run: Run, suggest: Suggester) -> app_commands.Command[Any, ..., None]:
    names = {option.parameter: option.name for option in command.options.values()}

    async def callback(interaction: discord.Interaction, /, **given: object) -> None:
        options = {names[parameter]: option_value(value) for parameter, value in given.items() if value is not None}
        await run(interaction, command, options)

    # discord.py reads the options off the callback.
    first = Parameter("_interaction", Parameter.POSITIONAL_ONLY)
    callback.__signature__ = Signature([first, *map(_parameter, command.options.values())])  # type: ignore[attr-defined]
    for option in command.options.values():
        name, description = _localised(option_wording, command.name, option.name)
        app_commands.rename(**{option.parameter: name})(callback)
        app_commands.describe(**{option.parameter: description})(callback)
        if option.suggest or len(option.choices) > MAX_CHOICES:
            app_commands.autocomplete(**{option.parameter: _completer(option, suggest)})(callback)
        elif option.choices:
            app_commands.choices(**{option.parameter: [*map(_choice, option.choices)]})(callback)
    name, description = _localised(command_wording, command.name)
    return app_commands.Command(name=name, description=description, callback=callback)


def _parameter(option: Option) -> Parameter:
    kind, default = _KINDS.get(option.kind, option.kind), Parameter.empty if option.required else None
    return Parameter(option.parameter, Parameter.KEYWORD_ONLY, annotation=kind, default=default)


def _choice(value: str) -> app_commands.Choice[str]:
    def term(say: Catalogue) -> str:
        return plain(say.term(value))

    return app_commands.Choice(name=locale_str(term(catalogue("en")), ja=term(catalogue("ja"))), value=value)


def _completer(option: Option, suggest: Suggester) -> Any:
    async def complete(interaction: discord.Interaction, typed: object) -> list[app_commands.Choice[Any]]:
        so_far = {name: option_value(value) for name, value in interaction.namespace}
        return [
            app_commands.Choice(
                name=clip(label, MAX_SUGGESTION_LENGTH), value=int(value) if option.kind is int else value
            )
            for label, value in await suggest(interaction, option, so_far, str(typed))
            if value and fits(value, MAX_SUGGESTION_LENGTH)
        ]

    return complete
