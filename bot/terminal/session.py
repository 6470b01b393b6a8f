"""A terminal's place at the tables: who is speaking, in which channel, with which dice."""

import re
from collections import deque
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

from bot.calls import Call, Form, Language, Options, Reply, Upload
from bot.commands import COMMANDS
from bot.referee.declaration import Command, User, in_local_names
from bot.referee.dice_sources import ScriptedDice
from bot.referee.referee import Referee
from bot.store.database import Database
from bot.store.snapshots import Damaged
from bot.terminal.parser import Parsed, parse
from bot.text.catalogue import catalogue
from bot.text.narration import Narrator
from rules.common.events import Mistake
from rules.common.signs import plain_number
from rules.engine.view import CombatantView, View, view
from rules.party.between_fights import party_after, party_view

DEFAULT_USER = "gm"
_SPEAKER = re.compile(r"[@＠](\S+)\s*(.*)", re.DOTALL)


class Session:
    def __init__(self, database: Database, language: Language, folder: Path, cached_tables: int = 0) -> None:
        """Files are looked for in the working directory, then in `folder`.

        By default no table is cached, since another terminal may be playing at it too."""
        self.dice = ScriptedDice()
        self.referee = Referee(database, self.dice, cached_tables)
        self.language = language
        self.channel = "main"
        self.folder = folder
        self.progress: Callable[[str], Awaitable[None]] | None = None
        self.takes_forms = False
        self._last_user = DEFAULT_USER
        self._ended_just_now = False

    def call(self, user: str) -> Call:
        return Call(
            table=f"terminal:{self.channel}",
            user=user,
            language=self.language,
            server="terminal",
            manager=user == "manager",
            named_users=True,
            takes_forms=self.takes_forms,
            progress=self.progress,
        )

    async def run(self, line: str) -> Reply | None:
        """Plays a line. Returns None for a comment, a blank or a `!` line, and raises Mistake for a bad `!` line."""
        line = line.strip().removeprefix("\ufeff")
        if not line or line.startswith(("#", "＃")):
            return None
        if line.startswith(("!", "！")):
            self._run_directive(*line[1:].split())
            return None
        self._last_user, line = speaker(line)
        try:
            parsed = parse(line)
            return await self.send(self._last_user, parsed.command, self._options(parsed))
        except Mistake as mistake:
            self._ended_just_now = False
            return Reply(text=self.explain(mistake), ok=False, private=True)

    async def send(self, user: str, command: Command, options: Options, stamp: int | None = None) -> Reply:
        call, faces = self.call(user), self.dice.faces.copy()
        self._last_user, call.stamp = user, stamp
        reply = await self.referee.handle(command, call, options)
        if not reply.ok:
            self.dice.faces = faces
        self._ended_just_now = reply.changed
        return reply

    async def submit(self, user: str, form: Form, entered: dict[str, str]) -> Reply:
        """Sends a form. If it is refused, the reply offers it again with what was entered."""
        filled = form.filled(entered, len(form.fields))
        reply = await self.send(user, COMMANDS[form.command], filled.submission)
        reply.offer_again(filled)
        return reply

    async def seen(self) -> View | None:
        """The table as the last caller may see it. An ended combat shows only to the command that ended it."""
        ctx = await self.referee.look(self.call(self._last_user))
        try:
            fight = ctx.last_fight if self._ended_just_now else ctx.running
        except Damaged:
            return None
        return view(fight, self._last_user) if fight and not fight.state.between_fights else None

    async def party(self) -> list[CombatantView] | None:
        """The party's members as the last caller may see them."""
        ctx = await self.referee.look(self.call(self._last_user))
        try:
            fight = ctx.current
        except Damaged:
            return None
        if fight and fight.state.apart:
            fight = party_after(fight)
        return party_view(fight, self._last_user) if fight else None

    def explain(self, mistake: Mistake) -> str:
        say = catalogue(self.language)
        return Narrator(say, None).mistake(in_local_names(say, mistake))

    def _run_directive(self, directive: str = "", *words: str) -> None:
        if directive == "channel" and words:
            self.channel = " ".join(words)
        elif directive == "dice" and all(re.fullmatch(r"[1-9]\d{0,8}", plain_number(word)) for word in words):
            self.dice.faces = deque(int(plain_number(word)) for word in words)
        else:
            raise Mistake("bad-directive", text=" ".join((directive, *words))[:60])

    def _options(self, parsed: Parsed) -> Options:
        options: dict[str, Any] = dict(parsed.options)
        for name, value in parsed.options.items():
            kind = parsed.command.options[name].kind
            if kind is Upload:
                options[name] = self._upload(value)
            elif kind is User:
                options[name] = value.lstrip("@＠")
        return options

    def _upload(self, name: str) -> Upload:
        given = Path(name.strip("\"'")).expanduser()
        try:
            path = given if given.is_file() else self.folder / given
            size = path.stat().st_size
        except (OSError, ValueError):
            raise Mistake("unreadable-file", name=name) from None

        async def read() -> bytes:
            try:
                return path.read_bytes()
            except OSError:
                raise Mistake("unreadable-file", name=name) from None

        return Upload(path.name, size, read)


def speaker(line: str) -> tuple[str, str]:
    """`@alice /wait` as the user and the rest."""
    match = _SPEAKER.fullmatch(line)
    return (match[1], match[2]) if match else (DEFAULT_USER, line)
