"""The discord.py bot that benchmarks/speed.py holds Ransen against. It answers "ok", and nothing is tuned."""

import asyncio
import os

import discord
import yarl
from discord.gateway import DiscordWebSocket


async def main():
    discord.http.Route.BASE = os.environ["DISCORD_API_URL"]
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["DISCORD_GATEWAY_URL"])
    client = discord.Client(intents=discord.Intents(guilds=True), max_messages=None)

    @discord.app_commands.CommandTree(client).command()
    async def attack(interaction: discord.Interaction, target: str):
        await interaction.response.send_message("ok")

    async with client:
        await client.start(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    asyncio.run(main())
