"""Plays terminal lines against a real database, and answers as `ransen play --json` would."""

from bot.terminal.output import as_json
from bot.terminal.session import Session


class Driver:
    def __init__(self, database, folder, language="en", cached_tables=8):
        self.session = Session(database, language, folder, cached_tables)
        self.reply = None

    async def send(self, line):
        self.reply = await self.session.run(line)
        return self.reply and as_json(self.reply, await self.session.seen(), len(self.session.dice.faces))

    async def play(self, script):
        """Every line must be accepted. Returns the last answer."""
        answer = None
        for line in script.splitlines():
            answer = await self.send(line) or answer
            assert answer is None or answer["ok"], f"{line.strip()}: {answer['text']}"
        return answer
