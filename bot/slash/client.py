"""The Discord client: every interaction becomes a call to the referee, and its reply is delivered."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands

from bot.calls import Call, Form, Options, Reply, Suggestion
from bot.referee.declaration import Command, Option
from bot.referee.failures import failure
from bot.referee.referee import Referee
from bot.slash import tree
from bot.slash.admission import Admission
from bot.slash.board import Boards
from bot.slash.calls import call_of, error_summary
from bot.slash.closed import ClosedChannels
from bot.slash.components import MODAL_FIELDS, entered_in, token_in
from bot.slash.couriers import Couriers
from bot.slash.delivery import Delivery
from bot.slash.roles import MemberRoles
from bot.slash.tokens import Action, Tokens
from bot.store.maintenance.erasing import unattributed_tables
from bot.store.tables import SERVER
from bot.text.catalogue import catalogue
from rules import games

log = logging.getLogger(__name__)
# Of Discord's three seconds, this leaves one for the journey.
SECONDS_BEFORE_DEFERRING = 2.0
# Within the ten that Docker allows between SIGTERM and SIGKILL.
SECONDS_TO_FINISH = 7.0

_Work = Callable[[Call, Delivery, Tokens], Awaitable[Reply]]


class Ransen(discord.Client):
    def __init__(self, referee: Referee, commands: Mapping[str, Command], *, resync: bool = False, **shards: Any):
        mentions, intents = discord.AllowedMentions.none(), discord.Intents(guilds=True)
        super().__init__(
            intents=intents, allowed_mentions=mentions, max_messages=None, enable_debug_events=True, **shards
        )
        self.connected = False
        self._roles = MemberRoles()
        self.referee = referee
        self.admission = Admission()
        self.tree = app_commands.CommandTree(self)
        self.tree.error(self._on_command_error)
        own = shards.get("shard_ids")
        self._closed = ClosedChannels()
        self._couriers = Couriers(self)
        self._boards = Boards(self._couriers, referee, self._closed, len(own) / shards["shard_count"] if own else 1)
        self._commands = commands
        self._resync = resync
        self._answering: set[asyncio.Task[Any]] = set()
        self._stopping = False

    async def login(self, token: str) -> None:
        self._couriers.token = token
        await super().login(token)

    async def close(self) -> None:
        await self._couriers.close()
        await super().close()

    async def setup_hook(self) -> None:
        games.warm_up()
        user_install = bool(self.application and self.application.user_integration_config)
        listed = [command for command in self._commands.values() if command.listed]
        await tree.add_commands(self.tree, listed, self._run, self._suggest, user_install=user_install)
        digest = tree.digest_of(listed, user_install=user_install)
        try:
            if await tree.sync(self.tree, digest, self.referee.database, force=self._resync):
                log.info("Sent the commands to Discord")
        except (discord.HTTPException, app_commands.CommandSyncFailure) as error:
            log.error("Discord keeps the old commands until the next start, as it refused the new: %s", error)

    async def finish(self) -> None:
        """Takes on nothing new, and lets what is under way be answered."""
        self._stopping = True
        with suppress(TimeoutError):
            async with asyncio.timeout(SECONDS_TO_FINISH):
                if self._answering:
                    await asyncio.wait(self._answering)
                await self._boards.finish()

    async def on_socket_raw_receive(self, message: str) -> None:
        self._roles.read(message)

    async def on_connect(self) -> None:
        self.connected = True

    on_resumed = on_connect

    async def on_disconnect(self) -> None:
        self.connected = False

    async def on_ready(self) -> None:
        """Records the server of each table from before that was kept, while its channel can still be seen."""
        for table in await unattributed_tables(self.referee.database):
            if isinstance(channel := self.get_channel(int(table)), discord.abc.GuildChannel | discord.Thread):
                await self.referee.fill_settings(table, {SERVER: str(channel.guild.id)})

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self._closed.reopen_server(str(guild.id))

    async def on_thread_join(self, thread: discord.Thread) -> None:
        self._closed.reopen(str(thread.id))

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        # discord.py's own views and modals would be forgotten on a restart, and its dynamic items rebuild the view.
        data: Any = interaction.data
        if interaction.type is discord.InteractionType.component:
            await self.press(interaction, token_in(data), {})
        elif interaction.type is discord.InteractionType.modal_submit:
            await self.press(interaction, data["custom_id"], entered_in(data))

    async def press(self, interaction: discord.Interaction, token: str, entered: dict[str, str]) -> None:
        async def work(call: Call, delivery: Delivery, tokens: Tokens) -> Reply:
            action = await tokens.decode(token, entered)
            form = None
            if isinstance(action, Form):
                submitted = interaction.type is discord.InteractionType.modal_submit
                form = action.filled(entered, MODAL_FIELDS) if submitted else action
                if form.answered < len(form.fields):
                    return Reply.asking(form)
                action = Action(form.command, form.submission)
            if action is None or action.command not in self._commands:
                return _error_reply(call, "button-unknown")
            call.stamp, call.pressed = action.stamp, True
            reply = await self._handle(self._commands[action.command], call, action.options, delivery)
            if form:
                reply.offer_again(form)
            return reply

        await self._answer(interaction, work)

    async def _run(self, interaction: discord.Interaction, command: Command, options: Options) -> None:
        await self._answer(interaction, lambda call, delivery, _: self._handle(command, call, options, delivery))

    async def _suggest(
        self, interaction: discord.Interaction, option: Option, so_far: Options, typed: str
    ) -> list[Suggestion]:
        call = call_of(interaction, self._roles.of(interaction))
        if self.admission.is_overdrawn(call.user):
            return []
        suggestions = await self.referee.suggest(option, call, so_far, typed)
        self.admission.charge(call.user, call.cost)
        return suggestions

    async def _on_command_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        """Logs a failed reply, or answers a command that Discord still offers from before an upgrade."""
        if isinstance(error, app_commands.CommandInvokeError):
            log.error("A reply at table %s failed", interaction.channel_id, exc_info=error.original)
        elif interaction.type is discord.InteractionType.application_command:
            log.warning("Discord sent a command that is out of date: %s", error_summary(error))
            call = call_of(interaction, self._roles.of(interaction))
            tokens = Tokens(self.referee.database, call.table)
            delivery = Delivery(interaction, call, tokens, self._couriers, self._closed)
            await delivery.send(_error_reply(call, "command-outdated"))

    async def _handle(self, command: Command, call: Call, options: Options, delivery: Delivery) -> Reply:
        if not (call.server or command.anywhere):
            return _error_reply(call, "servers-only")
        if seconds := self.admission.seconds_to_wait(call.user):
            return _error_reply(call, "too-fast", limit=self.admission.per_minute, seconds=seconds)
        if command.name in ("combat start", "party start"):
            self._closed.reopen(call.table)
        if command.slow:
            call.progress = delivery.progress
            await delivery.defer()
        reply = await self.referee.handle(command, call, options)
        self.admission.charge(call.user, call.cost)
        return reply

    async def _answer(self, interaction: discord.Interaction, work: _Work) -> None:
        if self.admission.is_repeat(interaction.id):  # A second answer could take the place of the true one.
            return
        call, task = call_of(interaction, self._roles.of(interaction)), asyncio.current_task()
        tokens = Tokens(self.referee.database, call.table)
        delivery = Delivery(interaction, call, tokens, self._couriers, self._closed)
        self._closed.reopen_if_changed(call.table, interaction.app_permissions)
        assert task
        self._answering.add(task)
        task.add_done_callback(self._answering.discard)
        auto_defer = asyncio.get_running_loop().call_later(SECONDS_BEFORE_DEFERRING, delivery.defer)
        try:
            reply = _error_reply(call, "restarting") if self._stopping else await work(call, delivery, tokens)
        except Exception as error:
            log.exception("A button at table %s could not be read", call.table)
            reply = _error_reply(call, failure(error))
        finally:
            auto_defer.cancel()
        await delivery.send(reply)
        if not reply.changed:
            return
        if delivery.may_post():
            self._boards.mark_changed(call, interaction.app_permissions)
        elif self._closed.has_not_told(call.table, call.user) and await self._is_gm(call):
            await delivery.explain_closed_channel()

    async def _is_gm(self, call: Call) -> bool:
        fight = (await self.referee.look(call)).current
        return bool(fight and fight.sight.is_gm)


class ShardedRansen(Ransen, discord.AutoShardedClient):
    pass


def _error_reply(call: Call, message: str, **values: object) -> Reply:
    return Reply(text=catalogue(call.language)(message, **values), ok=False, private=True)
