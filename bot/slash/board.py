"""The live board: one message a combat, and one for the party between two, brought up to date in the background."""

import asyncio
import logging
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import discord
from discord.utils import MISSING
from msgspec import Struct

from bot.calls import Call
from bot.commands.combat.status import live_board
from bot.referee.referee import Referee
from bot.slash.calls import REQUEST_ERRORS, error_summary
from bot.slash.closed import ClosedChannels, is_access_denied
from bot.slash.components import view_of
from bot.slash.couriers import Couriers
from bot.slash.pages import MAX_TEXT, Page
from bot.slash.tokens import Tokens
from bot.store.database import Database
from bot.store.documents import DocumentKind, table_owner
from rules.common.memo import digest

log = logging.getLogger(__name__)
SECONDS_BETWEEN_EDITS = 5.0
# Of the 50 requests a second that Discord allows. The rest wait their turn, holding neither memory nor the loop.
DRAWN_A_SECOND, DRAWN_AT_ONCE = 40, 32
_UNKNOWN_MESSAGE, _TOO_OLD_TO_EDIT = 10008, 30046


class Posted(Struct):
    # The combat that it shows, by its first revision.
    combat: int
    message: int
    # It shows how that combat ended, and stays in the channel as its record.
    final: bool = False


_POSTED = DocumentKind("board", Posted)


@dataclass(slots=True)
class _Board:
    """The state of one table's board, kept only while that table is busy."""

    call: Call
    permissions: discord.Permissions
    outdated: bool = False
    # The hash of what it shows.
    shown: int | None = None
    posted: Posted | None = None
    rest: asyncio.TimerHandle | None = None

    async def keep(self, database: Database, posted: Posted) -> None:
        self.posted = posted
        await database.write([_POSTED.put(table_owner(self.call.table), "", posted)])


class Boards:
    def __init__(self, couriers: Couriers, referee: Referee, closed: ClosedChannels, share: float = 1) -> None:
        """`share` is this process's part of the shards, and so of the requests that Discord allows the whole bot."""
        self._interval = 1 / (DRAWN_A_SECOND * share)
        self._couriers = couriers
        self._referee = referee
        self._closed = closed
        self._busy: dict[str, _Board] = {}
        self._due: deque[_Board] = deque()
        self._drawing: set[asyncio.Task[None]] = set()
        self._latest_start = 0.0

    def mark_changed(self, call: Call, permissions: discord.Permissions) -> None:
        """Redraws the table's board: at once, or when enough time has passed since the last edit."""
        if board := self._busy.get(call.table):
            board.permissions, board.outdated = permissions, True
            return
        place = Call(table=call.table, user=call.user, language=call.language, server=call.server)
        self._busy[call.table] = board = _Board(place, permissions, outdated=True)
        self._wake(board)

    async def finish(self) -> None:
        """Makes the edits that are still due, without resting between them."""
        while self._busy:
            for board in list(self._busy.values()):
                if board.rest:
                    board.rest.cancel()
                    self._wake(board)
            if self._drawing:
                await asyncio.wait(self._drawing)

    def _wake(self, board: _Board) -> None:
        board.rest = None
        if board.outdated:
            self._due.append(board)
            self._draw_next()
        else:
            del self._busy[board.call.table]

    def _draw_next(self) -> None:
        if self._due and len(self._drawing) < DRAWN_AT_ONCE:
            self._drawing.add(task := asyncio.create_task(self._try_to_draw(board := self._due.popleft())))
            task.add_done_callback(partial(self._rest, board))

    def _rest(self, board: _Board, drawn: asyncio.Task[None]) -> None:
        self._drawing.remove(drawn)
        board.rest = asyncio.get_running_loop().call_later(SECONDS_BETWEEN_EDITS, self._wake, board)
        if not drawn.cancelled():
            self._draw_next()

    async def _try_to_draw(self, board: _Board) -> None:
        try:
            await self._wait_for_turn()
            board.outdated = False
            if board.call.table not in self._closed:
                await self._draw(board)
        except REQUEST_ERRORS as error:
            if is_access_denied(error):
                self._closed.close(board.call.table, board.call.server, board.permissions)
            log.warning("The board at table %s waits for the next action: %s", board.call.table, error_summary(error))
        except Exception:
            log.exception("The board at table %s could not be drawn", board.call.table)

    async def _wait_for_turn(self) -> None:
        now = asyncio.get_running_loop().time()
        self._latest_start = max(self._latest_start + self._interval, now)
        await asyncio.sleep(self._latest_start - now)

    async def _draw(self, board: _Board) -> None:
        ctx = await self._referee.look(board.call)
        message, head = await ctx.run_on_fight(lambda: live_board(ctx, MAX_TEXT)), ctx.table.head
        ended = bool(ctx.last_fight and ctx.last_fight.state.ended)
        ctx.close_unchanged()
        if not (message and head) or (shown := hash(digest(message))) == board.shown:
            return
        page = Page(message.text, tuple(Tokens(ctx.database, ctx.table.id).controls(message.buttons)))
        async with self._couriers.channel(int(ctx.table.id)) as channel:
            await self._show(board, channel, page, head.combat, ended=ended)
        board.shown = shown

    async def _show(
        self, board: _Board, channel: discord.PartialMessageable, page: Page, combat: int, *, ended: bool
    ) -> None:
        """Edits the board of that combat, or posts one in place of the last."""
        database = self._referee.database
        posted = board.posted = board.posted or await _POSTED.get(database, table_owner(board.call.table), "")
        old = channel.get_partial_message(posted.message) if posted else None
        if old and posted and posted.combat == combat and await _edit(old, page):
            if ended != posted.final:
                await board.keep(database, Posted(combat, old.id, ended))
                await _pin(board, old, pinned=not ended)
            return
        with view_of(page.controls) as view:
            new = await channel.send(page.text, view=view or MISSING, silent=True)
        await board.keep(database, Posted(combat, new.id, ended))
        if not ended:
            await _pin(board, new, pinned=True)
        if old and posted and (posted.combat == combat or not posted.final):
            with suppress(discord.NotFound):
                await old.delete()


async def _pin(board: _Board, message: discord.PartialMessage, *, pinned: bool) -> None:
    if board.permissions.pin_messages:
        with suppress(discord.Forbidden):  # The channel is still open to posts.
            await (message.pin() if pinned else message.unpin())


async def _edit(message: discord.PartialMessage, page: Page) -> bool:
    """Edits the message. Returns False if it has to be posted anew."""
    try:
        with view_of(page.controls) as view:
            await message.edit(content=page.text, view=view)
    except discord.HTTPException as error:
        if error.code in (_UNKNOWN_MESSAGE, _TOO_OLD_TO_EDIT):
            return False
        raise
    return True
