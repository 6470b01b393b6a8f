"""A server's own random tables. `/roll` rolls them by name."""

import asyncio
from typing import Annotated

from bot.calls import MAX_FIELD_LENGTH, Button, File, Form, FormField, Options, Reply, Upload
from bot.commands.dice.expressions import name_for_roll, same_name, server_of
from bot.commands.sheets.uploads import read_upload
from bot.referee import Context, Suggest, command
from bot.store.rolls import RANDOM_TABLES, KeptTable
from bot.text.markup import escape, fits, lines, plain
from rules.common.events import Mistake
from rules.common.names import choose
from rules.dice.table_text import read_table
from rules.files.encodings import decode_text

MAX_TABLES = 200


def _server(ctx: Context) -> str:
    if server := server_of(ctx):
        return server
    raise Mistake("table-needs-server")


async def _names(ctx: Context, options: Options | None = None) -> list[str]:
    return await RANDOM_TABLES.keys(ctx.database, _server(ctx))


Name = Annotated[str, Suggest(_names)]


async def _find(ctx: Context, name: str) -> tuple[str, KeptTable]:
    name = choose(name, {known: known for known in await _names(ctx)})
    if kept := await RANDOM_TABLES.get(ctx.database, _server(ctx), name):
        return name, kept
    raise Mistake("nothing-to-choose", text=name)


def _require_rights(ctx: Context, name: str, kept: KeptTable) -> None:
    if kept.author != ctx.call.user and not ctx.call.manager:
        raise Mistake("table-not-yours", name=name)


async def _listing(ctx: Context, name: str, kept: KeptTable) -> Reply:
    entries = await asyncio.to_thread(lambda: [escape(line) for line in kept.table.written().splitlines()])
    text = lines([f"**{escape(name)}**", *entries])
    return Reply(text=text, buttons=[Button(ctx.say("button-roll"), "roll", {"dice": name})], private=True)


@command("table save", locks=False)
async def save(
    ctx: Context, name: Name, entries: str | None = None, dice: str | None = None, file: Upload | None = None
) -> Reply:
    names = await _names(ctx)
    name = same_name(name, names) or name_for_roll(name)
    if old := await RANDOM_TABLES.get(ctx.database, _server(ctx), name):
        _require_rights(ctx, name, old)
    elif len(names) >= MAX_TABLES:
        raise Mistake("too-many-saved", limit=MAX_TABLES)
    if file and entries:
        raise Mistake("table-entries-or-file")
    text = decode_text(file.name, await read_upload(file)) if file else entries
    if text is None:
        return _form(ctx, name, dice, old)
    kept = KeptTable(old.author if old else ctx.call.user, await asyncio.to_thread(read_table, text, dice))
    ctx.changes.append(RANDOM_TABLES.put(_server(ctx), name, kept))
    reply = await _listing(ctx, name, kept)
    reply.text = lines([ctx.say("table-saved", name=name), reply.text])
    if old and old.table != kept.table:
        reply.text = lines([reply.text, ctx.say("table-replaced")])
        reply.files = [File("table.txt", old.table.written().encode())]
    return reply


def _form(ctx: Context, name: str, dice: str | None, old: KeptTable | None) -> Reply:
    """Asks for the entries in a form, since an option cannot hold line breaks."""
    written = old.table.written() if old else ""
    if not fits(written, MAX_FIELD_LENGTH):
        raise Mistake("table-too-long-for-form", limit=MAX_FIELD_LENGTH)
    field = FormField("entries", plain(ctx.say("table-form-entries")), written, required=True, long=True)
    options: dict[str, str | int | bool] = {"name": name, "dice": dice} if dice else {"name": name}
    form = Form(plain(ctx.say("table-form")), "table save", options, [field])
    return Reply(text=ctx.say("table-needs-entries"), form=form, private=True)


@command("table show", locks=False)
async def show(ctx: Context, name: Name) -> Reply:
    return await _listing(ctx, *await _find(ctx, name))


@command("table list", locks=False)
async def list_tables(ctx: Context) -> Reply:
    names = await _names(ctx)
    return ctx.private_reply("table-list", names=sorted(names)) if names else ctx.private_reply("table-list-empty")


@command("table delete", locks=False)
async def delete(ctx: Context, name: Name) -> Reply:
    """Deletes a table, and replies with its entries so that a slip loses nothing."""
    name, kept = await _find(ctx, name)
    _require_rights(ctx, name, kept)
    ctx.changes.append(RANDOM_TABLES.delete(_server(ctx), name))
    listing = await _listing(ctx, name, kept)
    return Reply(text=lines([ctx.say("table-deleted", name=name), listing.text]), private=True)
