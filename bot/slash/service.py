"""Running the client until a signal stops it, and telling the owner why when it cannot run."""

import asyncio
import logging
import signal
from collections.abc import Callable, Mapping

import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.config import DiscordConfig
from bot.declaration import Command
from bot.logs import Discreet
from bot.monitor import Monitor
from bot.runtime import settle_in
from bot.slash.admission import Admission
from bot.slash.calls import FAILURES, cause
from bot.slash.client import Ransen, ShardedRansen
from rules.events import Mistake

log = logging.getLogger(__name__)
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    pin_messages=True,
)
_AUTHENTICATION_FAILED, _INVALID_SHARD, _SHARDING_REQUIRED = 4004, 4010, 4011


async def serve(
    config: DiscordConfig,
    monitor: Monitor,
    commands: Mapping[str, Command],
    invite: Callable[[str], None],
    resync: bool,
) -> None:
    """`invite` is given the link that adds the bot to a server."""
    _configure_logging(config.token)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    if config.shard_count:
        shards = {"shard_count": config.shard_count, "shard_ids": config.shard_ids}
        client: Ransen = ShardedRansen(monitor.referee, commands, resync=resync, **shards)
    else:
        client = Ransen(monitor.referee, commands, resync=resync)
    client.admission, monitor.connected = Admission(config.commands_a_minute), lambda: _is_connected(client)
    async with client:
        running, stopped = asyncio.create_task(_run(client, config, invite)), _stop_signal()
        await asyncio.wait([running, stopped], return_when=asyncio.FIRST_COMPLETED)
        await client.finish()
        if running.done():
            running.result()
        running.cancel()
    log.info("Stopped")


async def _run(client: Ransen, config: DiscordConfig, invite: Callable[[str], None]) -> None:
    Route.BASE = config.api_url or Route.BASE
    try:
        await client.login(config.token)
        settle_in()
        assert client.application_id
        invite(discord.utils.oauth_url(client.application_id, permissions=PERMISSIONS))
        if config.gateway_url or config.api_url:
            gateway = config.gateway_url or (await client.http.get_bot_gateway())[1]
            DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway)
        await _connect(client)
    except discord.LoginFailure:
        raise Mistake("wrong-token") from None
    except discord.ConnectionClosed as closed:
        if closed.code == _AUTHENTICATION_FAILED:
            raise Mistake("wrong-token") from None
        if closed.code in (_INVALID_SHARD, _SHARDING_REQUIRED):
            raise Mistake("shards-refused") from None
        raise Mistake("unreachable", address=_public(DiscordWebSocket.DEFAULT_GATEWAY), problem=str(closed)) from None
    except FAILURES as error:
        raise Mistake("unreachable", address=_public(Route.BASE), problem=cause(error)) from None


async def _connect(client: Ransen) -> None:
    try:
        await client.connect()
    except AttributeError as error:
        # When the very first connection fails, discord.py tries to resume one that it never had.
        if client.ws is not None or error.__context__ is None:
            raise
        address = _public(DiscordWebSocket.DEFAULT_GATEWAY)
        raise Mistake("unreachable", address=address, problem=cause(error.__context__)) from None


def _is_connected(client: Ransen) -> bool:
    if isinstance(client, ShardedRansen):
        return client.is_ready() and not any(shard.is_closed() for shard in client.shards.values())
    return client.is_ready() and client.ws.open


def _public(url: str | yarl.URL) -> str:
    return str(yarl.URL(url).with_user(None))


def _stop_signal() -> asyncio.Future[None]:
    loop = asyncio.get_running_loop()
    stopped: asyncio.Future[None] = loop.create_future()
    for number in (signal.SIGTERM, signal.SIGINT):
        # Windows has no `loop.add_signal_handler`.
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopped.cancel))
    return stopped


def _configure_logging(token: str) -> None:
    handler = logging.StreamHandler()
    handler.addFilter(_shorten_network_failure)
    handler.setFormatter(Discreet(token))
    logging.basicConfig(handlers=[handler])
    for name in ("bot", "discord.gateway"):
        logging.getLogger(name).setLevel(logging.INFO)


def _shorten_network_failure(record: logging.LogRecord) -> bool:
    """discord.py logs each one with a traceback, which tells an owner nothing and may hold a token."""
    error = record.exc_info[1] if record.exc_info else None
    if error and record.name.startswith("discord") and isinstance(error, (*FAILURES, discord.ConnectionClosed)):
        record.msg, record.exc_info = f"{record.msg} ({cause(error)})", None
    return True
