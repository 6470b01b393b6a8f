"""One line is one command, spelt as Discord shows it. A value runs up to the next option's name."""

import re
from functools import cache
from itertools import product
from typing import NamedTuple

from bot.calls import LANGUAGES
from bot.commands import COMMANDS
from bot.referee.declaration import Command, local_name, option_wording
from bot.text.catalogue import catalogue
from rules.common.events import Mistake
from rules.common.names import fold, nearest

_OPTION = re.compile(r"(?:^|(?<=\s))([^\s:：]+)[:：]")


class Parsed(NamedTuple):
    command: Command
    options: dict[str, str]


@cache
def spellings() -> dict[str, Command]:
    """Every command by its English and its Japanese name."""
    named = dict(COMMANDS)
    for command, language in product(COMMANDS.values(), LANGUAGES):
        if command.listed:
            named.setdefault(local_name(catalogue(language), command.name), command)
    return named


@cache
def _option_names(name: str) -> dict[str, str]:
    command = COMMANDS[name]
    names = {option: option for option in command.options}
    if not command.listed:
        return names
    for language in LANGUAGES:
        names |= {option_wording(catalogue(language), name, option).name: option for option in command.options}
    return names


def find_command(line: str) -> tuple[Command, str]:
    words = line.lstrip("/／").split(maxsplit=2)
    # The English names come first, since wording all the others takes longer than most commands.
    for is_english, length in product((True, False), (2, 1)):
        name = " ".join(map(fold, words[:length]))
        if len(words) >= length and (command := (COMMANDS if is_english else spellings()).get(name)):
            return command, "".join(line.lstrip("/／").split(maxsplit=length)[length:])
    listed = [name for name, command in spellings().items() if command.listed]
    typed = " ".join(words[:2])
    # A command without its group is likelier than a slip of the keys.
    in_a_group = (name for name in listed if words and name.endswith(f" {fold(words[0])}"))
    raise Mistake("unknown-command", text=typed[:60], nearest=next(in_a_group, None) or nearest(typed, listed))


def parse(line: str) -> Parsed:
    command, rest = find_command(line)
    marks = [(mark, _option(command, mark[1])) for mark in _OPTION.finditer(rest)]
    known = [(mark, option) for mark, option in marks if option]
    ends = [mark.start() for mark, _ in known] + [len(rest)]
    options = {}
    if lead := rest[: ends[0]].strip():
        # A leading value needs no name, as in `/roll 2d6` and `/gm setting strict:off`.
        misspelt = marks and marks[0][0].start() == 0 and marks[0][0][1].isalpha() and "value" not in command.options
        if not command.options or misspelt:
            name = marks[0][0][1] if marks else lead
            raise Mistake("unknown-option", command=command.name, option=name[:60], options=list(command.options))
        options[next(iter(command.options))] = lead
    for (mark, option), end in zip(known, ends[1:], strict=True):
        if option in options:
            raise Mistake("repeated-option", option=option)
        options[option] = rest[mark.end() : end].strip()
    return Parsed(command, options)


def _option(command: Command, name: str) -> str | None:
    return name if name in command.options else _option_names(command.name).get(fold(name))
