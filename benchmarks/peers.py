"""The discord.py bots that benchmarks/speed.py holds Ransen against: `python peers.py empty|orm stock|tuned`.

A stock one leaves every library at its defaults. A tuned one has Ransen's event loop and garbage collection.
"""

import asyncio
import os
import sys
from pathlib import Path

import discord
import yarl
from discord.gateway import DiscordWebSocket
from sqlalchemy import event
from sqlalchemy.ext.asyncio import async_sessionmaker, create_async_engine
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

from bot import runtime


class Base(DeclarativeBase):
    pass


class Saved(Base):
    __tablename__ = "revisions"
    id: Mapped[int] = mapped_column(primary_key=True)
    table_id: Mapped[str]
    command: Mapped[str]
    snapshot: Mapped[bytes]


async def orm_saver(snapshot, tuned):
    """Inserts a ready-made snapshot: it reads nothing, and has no rules, words or buttons."""
    url = os.environ["DATABASE_URL"].replace("sqlite:", "sqlite+aiosqlite:")
    # Sessions queue for one connection, or else the default pool's contend for SQLite's lock and must be patient.
    engine = create_async_engine(
        url, connect_args={"timeout": 30}, **{"pool_size": 1, "max_overflow": 0} if tuned else {}
    )

    @event.listens_for(engine.sync_engine, "connect")
    def durable(connection, _):
        cursor = connection.cursor()
        cursor.execute("PRAGMA journal_mode=WAL")
        cursor.execute("PRAGMA synchronous=FULL")

    async with engine.begin() as connection:
        await connection.run_sync(Base.metadata.create_all)
    sessions = async_sessionmaker(engine, expire_on_commit=False)

    async def save(table):
        async with sessions.begin() as session:
            session.add(Saved(table_id=str(table), command="attack", snapshot=snapshot))

    return save


async def main(kind, snapshot, tuned):
    discord.http.Route.BASE = os.environ["DISCORD_API_URL"]
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["DISCORD_GATEWAY_URL"])
    client = discord.Client(intents=discord.Intents(guilds=True), max_messages=None)
    save = await orm_saver(snapshot, tuned) if kind == "orm" else None

    @discord.app_commands.CommandTree(client).command()
    async def attack(interaction: discord.Interaction, target: str):
        if save:
            await save(interaction.channel_id)
        await interaction.response.send_message("ok")

    if tuned:
        runtime.settle_in()
    async with client:
        await client.start(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    is_tuned = sys.argv[2] == "tuned"
    (runtime.run if is_tuned else asyncio.run)(main(sys.argv[1], Path("snapshot").read_bytes(), is_tuned))
