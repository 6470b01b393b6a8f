"""The clients through which boards and other messages are posted to channels.

A client keeps rate-limit buckets for each channel for five minutes, and goes through them all whenever it adds one.
With ten thousand channels that is 35 MB, and 9 ms each time. So one that has served many gives way to a new one.
"""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

CHANNELS_EACH = 250


class Couriers:
    def __init__(self, bot: discord.Client) -> None:
        self.token = ""
        self._bot = self._current = bot
        self._served: set[int] = set()
        self._in_use: Counter[discord.Client] = Counter()
        self._replacing = asyncio.Lock()

    @asynccontextmanager
    async def channel(self, channel: int) -> AsyncIterator[discord.PartialMessageable]:
        async with self._replacing:
            if len(self._served) >= CHANNELS_EACH and channel not in self._served:
                await self._replace()
        self._served.add(channel)
        self._in_use[client := self._current] += 1
        try:
            yield client.get_partial_messageable(channel)
        finally:
            self._in_use[client] -= 1
            await self._close_if_done(client)

    async def close(self) -> None:
        await self._hand_over_to(self._bot)

    async def _replace(self) -> None:
        """The new client only makes requests, and has no gateway."""
        client = discord.Client(intents=self._bot.intents, allowed_mentions=self._bot.allowed_mentions)
        try:
            await client.login(self.token)
        except BaseException:
            await client.close()
            raise
        await self._hand_over_to(client)

    async def _hand_over_to(self, client: discord.Client) -> None:
        earlier, self._current, self._served = self._current, client, set()
        await self._close_if_done(earlier)

    async def _close_if_done(self, client: discord.Client) -> None:
        if client not in (self._current, self._bot) and not self._in_use[client]:
            del self._in_use[client]
            await client.close()
