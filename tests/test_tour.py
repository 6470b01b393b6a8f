"""The timing tour keeps up with the commands. A whole run of benchmarks/everything.py checks the buttons too."""

from benchmarks.scenes import tour
from bot.commands import COMMANDS
from bot.terminal.parser import parse


def test_every_listed_command_is_in_the_tour():
    toured = {parse(line).command.name for line, _ in tour()}
    assert [name for name, command in COMMANDS.items() if command.listed and name not in toured] == []
