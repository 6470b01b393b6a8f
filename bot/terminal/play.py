"""Feeding lines to a session and printing what comes back."""

import json
import shutil
import sys
from collections.abc import Awaitable, Callable, Iterable
from io import StringIO
from pathlib import Path

from bot.calls import Button, File, Form, Options, Reply
from bot.commands import COMMANDS
from bot.demo import demo_encounter
from bot.terminal.output import as_json, as_text, command_line, numbered, save
from bot.terminal.session import DEFAULT_USER, Session, speaker
from bot.text.catalogue import catalogue
from bot.text.markup import plain
from rules.common.events import Mistake
from rules.files.encodings import decode_text


class Console:
    """Prints replies as JSON lines, or as text in which a number presses a button."""

    def __init__(self, session: Session, *, json_lines: bool = False) -> None:
        self.session = session
        self.json_lines = json_lines
        self.say = catalogue(session.language)
        # Asks for a form's fields where there is someone to ask, and gives None if they give up.
        self.fill: Callable[[Form], Awaitable[Options | None]] | None = None
        self._buttons: list[Button] = []
        self._buttons_channel = session.channel

    async def play(self, lines: Iterable[str]) -> None:
        for line in lines:
            await self.run(line)

    async def run(self, line: str) -> None:
        user, rest = speaker(line.strip())
        try:
            if not self.json_lines and rest.isdecimal() and len(rest) < 5:
                button = self._button(int(rest))
                reply = await self.session.send(user, COMMANDS[button.command], button.options, button.stamp)
            elif (answer := await self.session.run(line)) is None:
                return
            else:
                reply = answer
        except Mistake as mistake:
            print(plain(self.session.explain(mistake)), file=sys.stderr)
            return
        await self.show(reply, user)

    async def show(self, reply: Reply, user: str) -> None:
        if self.json_lines:
            answer = as_json(reply, await self.session.seen(), await self.session.party(), len(self.session.dice.faces))
            print(json.dumps(answer, ensure_ascii=False), flush=True)
            return
        saved = [self._save(file) for message in reply.messages for file in message.files]
        buttons = [button for message in reply.messages for button in message.buttons]
        if buttons or reply.changed:
            self._buttons, self._buttons_channel = buttons, self.session.channel
        choices = numbered(buttons, shutil.get_terminal_size((sys.maxsize, 0)).columns)
        print(*filter(None, [as_text(reply), *saved, *choices]), sep="\n", end="\n\n", flush=True)
        if reply.form:
            await self._ask(reply.form, user)

    def _button(self, number: int) -> Button:
        if self._buttons_channel != self.session.channel or not 1 <= number <= len(self._buttons):
            raise Mistake("no-such-choice", number=number)
        return self._buttons[number - 1]

    async def _ask(self, form: Form, user: str) -> None:
        if not self.fill:
            blanks = {field.option: field.default or "…" for field in form.fields}
            print(
                form.title,
                command_line(Button("", form.command, form.options | blanks)),
                sep="\n",
                end="\n\n",
                flush=True,
            )
        elif (entered := await self.fill(form)) is not None:
            await self.show(await self.session.submit(user, form, entered), user)

    def _save(self, file: File) -> str:
        try:
            return plain(self.say("file-saved", path=str(save(file, Path.cwd()))))
        except OSError as error:
            return plain(self.say("file-not-saved", name=file.name, problem=str(error)))


def read_script(path: Path) -> list[str] | None:
    """Returns all the lines of a script, or None for `-`, which is standard input."""
    try:
        return None if str(path) == "-" else _lines(str(path), path.read_bytes())
    except OSError:
        raise Mistake("unreadable-file", name=str(path)) from None


def read_standard_input() -> Iterable[str]:
    """Returns a redirected file's lines, or a pipe's as they come, since its writer may wait for each answer."""
    stream = sys.stdin.buffer
    if stream.seekable() and not stream.isatty():
        return _lines("stdin", stream.read())
    return (line for content in stream for line in _lines("stdin", content))


def _lines(name: str, content: bytes) -> list[str]:
    return [line.removesuffix("\n") for line in StringIO(decode_text(name, content), newline=None)]


async def open_demo(console: Console) -> None:
    session = console.session
    print(plain(console.say("demo-opening")), end="\n\n")
    await session.send(DEFAULT_USER, COMMANDS["gm setting"], {"name": "auto_foes", "value": "on"})
    await session.send(DEFAULT_USER, COMMANDS["gm setting"], {"name": "foe_figures", "value": "open"})
    await session.send(DEFAULT_USER, COMMANDS["combat start"], {"file": demo_encounter(session.language)})
    await session.send(DEFAULT_USER, COMMANDS["combat begin"], {})
    await console.run("/combat status")
