"""/library add, and its form."""

import asyncio
from collections.abc import Iterable

from bot.calls import MAX_FIELD_LENGTH, Button, File, Form, FormField, Reply, Upload
from bot.commands.library.keeping import MAX_LIBRARY_BYTES, keep, server_of
from bot.commands.sheets.fetch import data_address, fetch
from bot.commands.sheets.uploads import PASTED, read_upload
from bot.referee import Context, command
from bot.text.abilities import ability_line, export_file, fitting, written
from bot.text.markup import lines, plain, utf16_length
from rules.common.events import Mistake
from rules.common.names import fold_key, split_list
from rules.games import LibraryAbility
from rules.importers.abilities.formats import Reading, read_list

_MOST_NAMES = 10


def _form(ctx: Context, text: str = "") -> Form:
    field = FormField("text", plain(ctx.say("library-form-text")), text, required=True, long=True)
    return Form(plain(ctx.say("library-form")), "library add", {}, [field])


def edit_buttons(ctx: Context, label: str, abilities: Iterable[LibraryAbility]) -> list[Button]:
    """A button to the form, filled with as many of them as it can hold. None if it cannot hold the first."""
    names, room = [], MAX_FIELD_LENGTH
    for ability in abilities:
        if (room := room - utf16_length(written(ctx.say, ability)) - 1) < 0:
            break
        names.append(ability.name)
    return [Button(label, "library edit", {"name": ",".join(names)})] if names else []


@command("library edit", locks=False, listed=False)
async def edit(ctx: Context, name: str) -> Reply:
    found = filter(None, map(ctx.library.get, split_list(name)))
    return Reply.asking(_form(ctx, "\n".join(written(ctx.say, ability) for ability in found)))


@command("library add", locks=False)
async def add(ctx: Context, text: str | None = None, file: Upload | None = None, url: str | None = None) -> Reply:
    server_of(ctx)
    given = [name for name, value in (("text", text), ("file", file), ("url", url)) if value]
    if len(given) > 1:
        raise Mistake("one-source", options=given)
    if not given:
        return Reply(text=ctx.say("library-how"), form=_form(ctx), private=True)
    return await keep_and_report(ctx, await _read(text, file, url))


async def _read(text: str | None, file: Upload | None, url: str | None) -> list[Reading]:
    if file:
        return await asyncio.to_thread(read_list, file.name, await read_upload(file, MAX_LIBRARY_BYTES))
    if text and not text.startswith(("http://", "https://")):
        return await asyncio.to_thread(read_list, PASTED, text.encode(errors="ignore"))
    address = data_address(url or text or "")
    return await asyncio.to_thread(read_list, address, await fetch(address), fetched=True)


async def keep_and_report(ctx: Context, readings: list[Reading]) -> Reply:
    say, latest, twice = ctx.say, dict[str, Reading](), []
    bare = [one.ability.name for one in readings if not one.ability.has_figures]
    for reading in readings:
        if reading.ability.has_figures:
            if (key := fold_key(reading.ability.name)) in latest:
                twice.append(reading.ability.name)
            latest[key] = reading
    if not latest:
        raise Mistake("library-no-figures", names=bare[:_MOST_NAMES]) if bare else Mistake("library-nothing-read")
    replaced, not_yours = await keep(ctx, [one.ability for one in latest.values()])
    kept = [one for one in latest.values() if one.ability.name not in not_yours]
    if not kept:
        raise Mistake("table-not-yours", name=not_yours[:_MOST_NAMES])
    doubtful = [one for one in kept if one.unread]
    spells = (one.ability for one in kept if one.ability.kind == "spell")
    warnings = {"not-yours": not_yours, "bare": bare, "twice": twice, "replaced": [one.name for one in replaced]}
    warnings["by-name"] = [spell.name for spell in spells if spell.class_ and not spell.level]

    def heading(most: int | None) -> list[str]:
        told: list[str] = [say("library-added", count=len(kept))]
        if doubtful:
            told.append(say("library-added-unread", count=len(doubtful)))
        for warning, names in warnings.items():
            if names:
                more = ["…"] if most and len(names) > most else []
                told.append(say(f"library-added-{warning}", count=len(names), names=names[:most] + more))
        return told

    in_order = doubtful + [one for one in kept if not one.unread]
    said_back = await asyncio.to_thread(lambda: [ability_line(say, one.ability, one.unread) for one in in_order])
    shown = fitting(said_back, heading(_MOST_NAMES))
    is_cut = len(shown) < len(said_back) or heading(None) != heading(_MOST_NAMES)
    attached = say("library-added-attached") if is_cut else None
    reply = Reply(text=lines([*heading(_MOST_NAMES), attached, *shown]), private=True)
    if is_cut:
        reply.files.append(File("report.txt", plain(lines([*heading(None), *said_back])).encode()))
    if replaced:
        reply.files.append(await asyncio.to_thread(export_file, say, "replaced", replaced))
    reply.buttons = [
        *edit_buttons(ctx, say("library-button-mend"), (one.ability for one in doubtful)),
        Button(say("library-button-add"), "library add"),
        Button(say("library-button-list"), "library list"),
    ]
    return reply
