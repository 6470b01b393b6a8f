"""A table that never types: each person presses the first sensible button, through the real client."""

import random
import re
from types import SimpleNamespace

from tests.support.discord.simulated import labels
from tests.support.paths import FIXTURES

SEATS = {"ambush.toml": ("Mia", "Sera", "Aldo", "Dorn"), "bridge.toml": ("Bran", "Ysolde")}


class Table:
    def __init__(self, server, encounter, seed):
        chance = random.Random(seed)
        server.dice._real = SimpleNamespace(
            roll=lambda count, sides: tuple(chance.randint(1, sides) for _ in range(count))
        )
        self.server, self.encounter = server, encounter
        self.gm = server.member("gm")
        self.seats = {server.member(name.lower()): name for name in SEATS[encounter]}
        self.taps = self.decisions = 0
        self.round = 1

    @property
    def call(self):
        """The latest public message that is not the board."""
        return next(one for one in reversed(self.server.public()) if labels(one) and one.content[:3] != "###")

    async def tap(self, user, message, label):
        self.taps += 1
        return (await user.click(message, label=label)).response

    async def set_up(self):
        """The one typed command, a tap for each seat, and one to begin."""
        await self.gm.slash(
            self.server.channel, "combat start", file=("a.toml", (FIXTURES / self.encounter).read_bytes())
        )
        opening = self.call
        for user, name in self.seats.items():
            await self.tap(user, opening, f"🙋 {name}")
        await self.tap(self.gm, opening, "Begin")

    async def decide(self):
        """Whoever is called first makes one decision. False once the combat has ended."""
        call = self.call
        if "End the combat" in labels(call):
            await self.tap(self.gm, call, "End the combat")
            return False
        called = int(re.search(r"<@(\d+)>", call.content.rpartition("\n")[2])[1])
        user = next(one for one in (self.gm, *self.seats) if one.id == called)
        await self._choose(user, call)
        assert self.call.id != call.id
        self.decisions += 1
        self.round += "── Round" in self.call.content
        return True

    async def _choose(self, user, call):
        offered = labels(call)
        if "❓" in call.content.rpartition("\n")[2]:
            await self.tap(user, call, offered[0])
        elif quick := [label for label in offered if self._is_own_suggestion(user, label)]:
            await self._follow(user, await self.tap(user, call, quick[0]))
        else:
            # The foes' menus are behind one button, which is the GM's.
            foes_menus = ["Choose an action"] if user is self.gm else []
            for menu in (label for label in ("Spell", "Attack", "Move", *foes_menus, "Done") if label in offered):
                if await self._follow(user, await self.tap(user, call, menu)):
                    return

    async def _follow(self, user, page):
        """Down each menu's first button. False at a refusal."""
        while page.ephemeral:
            if not labels(page) or labels(page)[0] in ("Ask the GM", "Allow") or labels(page)[0].startswith("👤"):
                return False
            page = await self.tap(user, page, labels(page)[0])
        return True

    def _is_own_suggestion(self, user, label):
        owner, _, action = label.rpartition(": ")
        mine = owner == self.seats[user] if user in self.seats else owner not in self.seats.values()
        return action.startswith(("⚔️", "✨", "🔁", "🧍", "👣")) and (mine or not owner)
