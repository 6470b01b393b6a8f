"""Reading the files that users attach, and the addresses that they paste."""

import asyncio
from contextlib import suppress

from bot.calls import Options, Upload
from bot.commands.sheets.fetch import data_address, fetch
from bot.text.catalogue import Catalogue
from bot.text.import_summary import shortened
from rules.common.events import Mistake, Word
from rules.common.names import choose
from rules.importers.draft import Note
from rules.importers.formats import MAX_TEXT_BYTES, MAX_ZIP_BYTES, Source, read_source

MAX_NOTES = 8

# Stands for a file's name.
PASTED = Word("pasted")


async def read_upload(upload: Upload, limit: int = MAX_TEXT_BYTES) -> bytes:
    if upload.size > limit:
        raise Mistake("file-too-large", name=upload.name, limit=limit // 1000)
    return await upload.read()


async def load_source(options: Options, ruleset: str | None) -> Source | None:
    """What a command's `file`, `url` or `text` holds."""
    given = {name: options[name] for name in ("file", "url", "text") if str(options.get(name) or "").strip()}
    if len(given) > 1:
        raise Mistake("one-source", options=list(given))
    if not given:
        return None
    if "url" in given:
        return await _fetched(data_address(str(given["url"])), ruleset)
    if upload := given.get("file"):
        name, content = upload.name, await read_upload(upload, MAX_ZIP_BYTES)
    elif (text := str(given["text"]).strip()).startswith(("http://", "https://")):
        return await _fetched(data_address(text), ruleset)
    else:
        name, content = PASTED, text.encode(errors="ignore")
    return await _follow_link(await asyncio.to_thread(read_source, name, content, ruleset))


async def _fetched(address: str, ruleset: str | None) -> Source:
    return await asyncio.to_thread(read_source, address, await fetch(address), ruleset, address)


async def _follow_link(source: Source) -> Source:
    """The sheet that a lone piece links to, which says more, or failing that the source itself."""
    address = None
    with suppress(Mistake):
        if len(source.drafts) == 1 and source.drafts[0].link:
            address = data_address(source.drafts[0].link)
            return await _fetched(address, None)
    if address:
        source.drafts[0].note("link-failed")
    return source


def pick_from(source: Source, name: str | None) -> Source:
    """Of several sheets, the one with that name."""
    sheets = source.encounter.sheets
    if not name or len(sheets) < 2:
        return source
    index = choose(name, {sheet.name: index for index, (_, sheet) in enumerate(sheets)})
    encounter = source.encounter._replace(sheets=[sheets[index]])
    return source._replace(encounter=encounter, drafts=source.drafts[index : index + 1])


def all_notes_on(say: Catalogue, source: Source) -> list[str]:
    """The importer's notes in words. One that holds for several sheets is given once."""
    named: dict[str, tuple[Note, list[str]]] = {}
    for name, note in source.notes():
        named.setdefault(repr(note), (note, []))[1].append(name)
    told: list[str] = []
    for (code, values), names in named.values():
        lists = {key: shortened(say, one) for key, one in values.items() if key == "names" and isinstance(one, list)}
        told.append(say(f"note-{code}", name=shortened(say, names), **{**values, **lists}))
    return told


def notes_on(say: Catalogue, source: Source) -> list[str]:
    """As many of them as go with another reply."""
    notes = all_notes_on(say, source)
    return notes if len(notes) <= MAX_NOTES else [*notes[:MAX_NOTES], say("note-more", count=len(notes) - MAX_NOTES)]
