"""One command: load, authorise, apply, save, narrate. The reply is made only of what has been committed."""

import asyncio
import logging
from contextlib import AbstractAsyncContextManager, nullcontext
from weakref import WeakValueDictionary

from msgspec import Struct
from sqlalchemy.exc import IntegrityError

from bot.calls import Button, Call, Message, Options, Reply, Suggestion
from bot.context import Context
from bot.declaration import Command, Option
from bot.randomness import RecordedDice
from bot.store import snapshots
from bot.store.database import Database
from bot.store.documents import Shelf
from bot.store.tables import Record, Revision, Tables, append
from bot.text.catalogue import Catalogue, catalogue
from bot.text.markup import Markup, lines, plain
from bot.text.narration import Narrator
from bot.text.prompt import prompt
from rules.dice.source import Dice
from rules.events import Mistake, Refusal, Refused, Word
from rules.fight import AnyFight
from rules.names import fold, split_list

log = logging.getLogger(__name__)
MAX_SUGGESTIONS = 25
KEPT_REFUSALS = 20


class RefusedCall(Struct):
    """A command that a rule refused, kept so that the GM can allow it."""

    number: int
    revision: int
    user: str
    command: str
    options: dict[str, str | int | bool]
    rule: str


# One document a table, holding its latest few.
REFUSALS = Shelf("refusals", list[RefusedCall])


class Referee:
    def __init__(self, database: Database, dice: Dice, cached_tables: int = 4096) -> None:
        self.database = database
        self.tables = Tables(database, cached_tables)
        self._dice = dice
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def handle(self, command: Command, call: Call, options: Options) -> Reply:
        """Never raises: whatever goes wrong, the caller gets a true answer."""
        say = catalogue(call.language)
        try:
            async with self._lock(call.table) if command.locks else nullcontext():
                try:
                    return await self._apply(command, call, options)
                except IntegrityError:
                    # Either Discord sent this twice, or another process has moved the table on.
                    self.tables.forget(call.table)
                    if call.interaction and await self.tables.applied(call.interaction):
                        return Reply(text=say("mistake-already-applied"), ok=False, private=True)
                    return await self._apply(command, call, options)
        except Exception:
            log.exception("/%s failed at table %s", command.name, call.table)
            self.tables.forget(call.table)
            return Reply(text=say("mistake-internal"), ok=False, private=True)

    async def look(self, call: Call) -> Context:
        """The table, to read from."""
        table = await self.tables.load(call.table)
        return Context(call, table, self.tables, self.database, RecordedDice(self._dice))

    async def suggest(self, option: Option, call: Call, options: Options, typed: str) -> list[Suggestion]:
        ctx = await self.look(call)
        try:
            offered = await option.suggest.source(ctx, options) if option.suggest else map(Word, option.choices)
            suggestions = [_suggestion(ctx.say, value) for value in offered]
        except Mistake:
            return []
        *earlier, last = split_list(f"{typed}.") if option.suggest and option.suggest.many else [f"{typed}."]
        wanted, before = fold(last[:-1]), "".join(f"{entry}," for entry in earlier)
        matching = (one for one in suggestions if wanted in fold(one.label) or wanted in fold(one.value))
        fresh = [Suggestion(before + label, before + value) for label, value in matching if value not in earlier]
        return fresh[:MAX_SUGGESTIONS]

    def _lock(self, table_id: str) -> AbstractAsyncContextManager[None]:
        return self._locks.setdefault(table_id, asyncio.Lock())

    async def _apply(self, command: Command, call: Call, options: Options) -> Reply:
        ctx = await self.look(call)
        if command.locks:
            self.tables.remember(ctx.table)
        try:
            if call.stamp is not None and call.stamp != ctx.table.revision:
                raise Mistake("stale-button")
            if "language" not in ctx.table.settings and call.server:
                await self._adopt_language(ctx, locked=command.locks)
            reply = await command.run(ctx, **command.arguments(options)) or _conclude(ctx, command)
        except Mistake as mistake:
            return ctx.refusal(ctx.narrator.mistake(mistake))
        except Refused as refused:
            return await self._keep_refusal(ctx, command, options, refused.refusal)
        if ctx.changes:
            await self.database.write(ctx.changes)
        if command.locks:
            self.tables.remember(ctx.table)
        return reply

    async def _adopt_language(self, ctx: Context, *, locked: bool) -> None:
        """A server's own locale is en-US whatever it speaks, so a table takes its first user's."""
        async with nullcontext() if locked else self._lock(ctx.table.id):
            ctx.table = await self.tables.load(ctx.table.id)
            if "language" not in ctx.table.settings:
                ctx.set("language", ctx.call.language)
                await self.database.write(ctx.changes)
                ctx.changes = []
                self.tables.remember(ctx.table)

    async def _keep_refusal(self, ctx: Context, command: Command, options: Options, refusal: Refusal) -> Reply:
        owner = f"table:{ctx.table.id}"
        kept = await REFUSALS.get(self.database, owner, "") or []
        number = kept[-1].number + 1 if kept else 1
        given = {name: value for name, value in options.items() if value is not None}
        kept.append(RefusedCall(number, ctx.table.revision, ctx.call.user, command.name, given, refusal.rule))
        await self.database.write([REFUSALS.put(owner, "", kept[-KEPT_REFUSALS:])])
        reply = ctx.refusal(ctx.narrator.sentence(refusal), refusal.rule)
        if ctx.sight.is_gm:
            reply.buttons = [Button(ctx.say("button-allow"), "gm allow", {"refusal": number}, style="primary")]
        else:
            reply.buttons = [Button(ctx.say("button-ask-gm"), "appeal", {"refusal": number})]
        return reply


def _suggestion(say: Catalogue, value: str | Suggestion) -> Suggestion:
    if isinstance(value, Suggestion):
        return value
    return Suggestion(plain(say.term(value)) if isinstance(value, Word) else value, str(value))


def _conclude(ctx: Context, command: Command) -> Reply:
    """Plays on to the next decision, queues the revision, and tells the story."""
    fight = ctx.last_fight
    assert fight and ctx.lineage
    if not isinstance(ctx.lineage, tuple):
        fight.settle()
    public, for_gm = _story(ctx, fight, ctx.announce, None), _story(ctx, fight, ctx.announce, fight.combat.gm)
    revision = _next_revision(ctx, fight)
    dice = " ".join(map(str, ctx.dice.faces))
    record = Record(
        ctx.call.user, ctx.call.interaction, command.name, dice, public, for_gm if for_gm != public else None
    )
    ctx.changes.append(append(ctx.table.id, revision, record))
    ctx.table = ctx.table._replace(head=revision)

    next_up = prompt(fight, ctx.announce, revision.number)
    text = lines([public, next_up.text])
    unseen = fight.sight.is_gm and any(who.hidden or who.alias for who in fight.everyone)
    if not (command.secret or unseen):
        return Reply(text=text, buttons=next_up.buttons, pings=next_up.pings, changed=True)
    notice = Message(text=text, buttons=next_up.buttons, pings=next_up.pings)
    private = _story(ctx, fight, ctx.say, ctx.call.user) or ctx.say("done")
    return Reply(text=private, private=True, notice=notice, changed=True)


def _story(ctx: Context, fight: AnyFight, say: Catalogue, viewer: str | None) -> Markup:
    headlines = [say(message, **values) for message, values in ctx.headlines]
    return lines([*headlines, Narrator(say, fight.sight_of(viewer)).story(fight.events)])


def _next_revision(ctx: Context, fight: AnyFight) -> Revision:
    head, number = ctx.table.head, ctx.table.revision + 1
    links: tuple[int | None, int | None]
    if head is None or ctx.lineage == "start":
        combat, links = number, (None, None)
    elif isinstance(ctx.lineage, tuple):
        combat, links = head.combat, ctx.lineage
    else:
        combat, links = head.combat, (head.undo, head.redo) if ctx.lineage == "amend" else (head.number, None)
    return Revision(number, combat, *links, fight.game.name, snapshots.FORMAT, snapshots.pack(fight.combat))
