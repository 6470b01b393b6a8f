"""One command: load, authorise, apply, save, narrate. The reply is made only of what has been committed."""

import asyncio
import logging
import time
from collections.abc import Iterator
from contextlib import AbstractAsyncContextManager, contextmanager, nullcontext
from weakref import WeakValueDictionary

from sqlalchemy.exc import IntegrityError

from bot.calls import Call, Options, Reply, Suggestion
from bot.referee import storage_limits
from bot.referee.autocomplete import suggestions_for, values_for_labels
from bot.referee.context import FIRST_LANGUAGE, Context
from bot.referee.declaration import Command, Option, in_local_names
from bot.referee.dice_sources import RecordedDice
from bot.referee.failures import failure
from bot.referee.refusals import keep_refusal
from bot.referee.result import Changed
from bot.referee.save_and_reply import save_and_reply
from bot.referee.stale_buttons import is_stale, refuse_further_item, stale_reply
from bot.referee.user_locks import one_at_a_time
from bot.store.carried_over import with_party
from bot.store.database import Database
from bot.store.tables import SERVER, Table, Tables, put_settings
from bot.text.catalogue import catalogue
from bot.text.markup import lines
from bot.text.narration import Narrator
from rules.common import work_limit
from rules.common.events import Mistake, Refused
from rules.dice.source import Dice
from rules.engine.library import EMPTY_LIBRARY

log = logging.getLogger(__name__)
# Of CPU time.
SECONDS_A_COMMAND, SECONDS_A_SUGGESTION = 3, 0.2
# Past a share of the time allowed, so much work counts as one more command in the caller's rate.
_FREE_SHARE, _SECONDS_EACH = 0.1, 0.025
_SOURCES = ("file", "url", "text")
# Each holds a packed snapshot, of a kilobyte or two. Any other costs two reads.
CACHED_TABLES = 2048


class Referee:
    def __init__(self, database: Database, dice: Dice, cached_tables: int = CACHED_TABLES) -> None:
        self.database = database
        self.tables = Tables(database, cached_tables)
        self._dice = dice
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def handle(self, command: Command, call: Call, options: Options) -> Reply:
        """Runs a command and returns its reply. It never raises: a failure becomes a reply too."""
        async with one_at_a_time(call.user) if any(map(options.get, _SOURCES)) else nullcontext():
            with _metered(call, SECONDS_A_COMMAND):
                return await self._handle(command, call, options)

    async def _handle(self, command: Command, call: Call, options: Options) -> Reply:
        say = catalogue(call.language)
        try:
            try:
                prepared = await command.prepare(await self.look(call), options) if command.prepare else None
            except Mistake as mistake:
                named = in_local_names(say, mistake, command)
                return Reply.error(Narrator(say, None).mistake(named))
            async with self._lock(call.table) if command.locks else nullcontext():
                try:
                    return await self._apply(command, call, options, prepared)
                except IntegrityError:
                    # Either Discord sent this twice, or another process has moved the table on.
                    self.tables.forget(call.table)
                    if call.interaction and await self.tables.applied(call.interaction):
                        return Reply.error(say("mistake-already-applied"))
                    return await self._apply(command, call, options, prepared)
        except Exception as error:
            log.exception("/%s failed at table %s", command.name, call.table)
            self.tables.forget(call.table)
            return Reply.error(say(failure(error)))

    async def look(self, call: Call) -> Context:
        """Loads the call's table, without its lock."""
        table = await self.tables.load(call.table)
        if table.head and table.head.format == 1:
            table = table._replace(head=await with_party(self.database, table.id, table.head, self._dice))
        defaults = await self.tables.servers.load(call.server) if call.server else {}
        library = await self.tables.libraries.load(call.server) if call.server else EMPTY_LIBRARY
        return Context(call, table, self.tables, self.database, RecordedDice(self._dice), defaults, library)

    async def suggest(self, option: Option, call: Call, options: Options, typed: str) -> list[Suggestion]:
        ctx = await self.look(call)
        try:
            with _metered(call, SECONDS_A_SUGGESTION):
                return await suggestions_for(ctx, option, options, typed)
        except Mistake:
            return []

    async def fill_settings(self, table_id: str, settings: dict[str, str], *, locked: bool = False) -> Table:
        """Saves the settings that the table lacks. `locked` says that the caller holds its lock."""
        async with nullcontext() if locked else self._lock(table_id):
            table = await self.tables.load(table_id)
            if settings.keys() - table.settings.keys():
                table = table._replace(settings=settings | table.settings)
                await self.database.write(put_settings(table_id, table.settings))
                self.tables.remember(table)
            return table

    def _lock(self, table_id: str) -> AbstractAsyncContextManager[None]:
        return self._locks.setdefault(table_id, asyncio.Lock())

    async def _apply(self, command: Command, call: Call, options: Options, prepared: object) -> Reply:
        ctx = await self.look(call)
        if command.locks:
            self.tables.remember(ctx.table)
        try:
            if call.stamp is not None:
                call.pressed = True
                if await is_stale(ctx, command, options, call.stamp):
                    await refuse_further_item(ctx, command, options, call.stamp)
                    return stale_reply(ctx)
            if SERVER not in ctx.table.settings and call.server:
                # A server's own locale is en-US whatever it speaks, so a table takes its first user's.
                first = {SERVER: call.server, FIRST_LANGUAGE: call.language}
                filled = await self.fill_settings(call.table, first, locked=command.locks)
                # Not its head, which as stored may lack the party that `look` has added.
                ctx.table = ctx.table._replace(settings=filled.settings)
            if not call.pressed:
                options = await values_for_labels(ctx, command, options)
            if isinstance(reply := await command.call(ctx, options, prepared), Changed):
                reply = await save_and_reply(ctx, command, options, reply)
            else:
                await storage_limits.require_room_for_documents(ctx)
            work_limit.checkpoint()
        except Mistake as mistake:
            return Reply.error(_explain(ctx, command, mistake))
        except Refused as refused:
            reply = await keep_refusal(ctx, command.name, options, refused)
            if refused.mistake:
                reply.text, reply.buttons = lines([reply.text, _explain(ctx, command, refused.mistake)]), []
            return reply
        ctx.close()
        await ctx.commit()
        if command.locks:
            self.tables.remember(ctx.table)
        return reply


def _explain(ctx: Context, command: Command, mistake: Mistake) -> str:
    return ctx.narrator.mistake(in_local_names(ctx.say, mistake, command))


@contextmanager
def _metered(call: Call, seconds: float) -> Iterator[None]:
    """Limits the work done within, and adds what is more than usual to the call's cost."""
    with work_limit.Effort(seconds, time.thread_time) as work:
        try:
            yield
        finally:
            call.cost += max(0, work.spent - seconds * _FREE_SHARE) / _SECONDS_EACH
