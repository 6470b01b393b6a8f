"""/sheet import."""

import msgspec
from msgspec.structs import replace

from bot.calls import Form, FormField, Options, Reply, Upload
from bot.commands.sheets.import_reply import summary, summary_of_several
from bot.commands.sheets.showing import OwnSheet, sheet_file, shown
from bot.commands.sheets.uploads import PASTED, all_notes_on, load_source, pick_from
from bot.referee import Context, command
from bot.store.sheets import StoredSheet, find_sheet, get_sheet, latest_sheet, put_sheet, replaced_by, sheet_key
from bot.text.markup import lines, plain
from rules.common.events import Mistake
from rules.common.names import clean_name
from rules.common.size_limits import require_fit
from rules.encounter import read_sheet, standalone
from rules.importers.formats import Source, source_of
from rules.importers.merging import merge_sheets

# Each sheet as it is now stored, with the one that it replaced.
Kept = list[tuple[StoredSheet, StoredSheet | None]]


def updated(source: Source, stored: StoredSheet, earlier: StoredSheet | None) -> StoredSheet:
    """A sheet from `source` as it is to be kept in place of `earlier`.

    Another tool's sheet keeps what the user added. Ransen's own file says all there is to say, and replaces it."""
    if not source.drafts:
        return replace(earlier, ruleset=stored.ruleset, sheet=stored.sheet) if earlier else stored
    latest = msgspec.to_builtins(stored.sheet)
    stored = replace(stored, imported=latest, url=source.url or (earlier.url if earlier else None))
    if earlier:
        # Through JSON, so that all three have lists where a sheet has tuples.
        own, new = (msgspec.json.decode(msgspec.json.encode(one.sheet)) for one in (earlier, stored))
        stored.sheet = read_sheet(source.encounter.game, merge_sheets(earlier.imported, own, new), was=own)
    return stored


async def _load(ctx: Context, options: Options) -> Source | None:
    """Loads the source that is given, or with only a name that sheet's own address."""
    try:
        source = await load_source(options, None)
    except Mistake as mistake:
        if mistake.code == "palette-on-one-line" and options.get("text"):
            return None
        raise
    if source or not options.get("name"):
        return source
    stored = await find_sheet(ctx.database, ctx.user, str(options["name"]))
    if not stored.url:
        raise Mistake("no-address", name=stored.sheet.name)
    return await load_source({"url": stored.url}, None)


@command("sheet import", anywhere=True, locks=False, slow=True, prepare=_load)
async def import_sheet(
    ctx: Context,
    source: Source | None,
    /,
    url: str | None = None,
    file: Upload | None = None,
    name: OwnSheet = None,
    text: str | None = None,
) -> Reply:
    if not source:
        asking = await ask(ctx, name)
        asking.text = ctx.say("mistake-palette-on-one-line") if text else ""
        return asking
    source = source._replace(encounter=source.encounter.by_default_in(ctx.present_ruleset))
    if not source.encounter.sheets:
        raise Mistake("no-sheets-in-file", name=file.name if file else PASTED)
    if name and not (url or file or text):
        name = (await find_sheet(ctx.database, ctx.user, name)).sheet.name
    if len(source.encounter.sheets) > 1:
        source, name = pick_from(source, name), None
    if source.drafts and source.drafts[0].palette and (reply := await _attach_palette(ctx, source, name)):
        return reply
    kept = await _keep(ctx, source, name)
    notes, mounts = all_notes_on(ctx.say, source), []
    if len(source.drafts) == 1 and (drafts := source.drafts[0].mounts):
        for draft in drafts:
            draft.data["master"] = kept[0][0].sheet.name
        stable = source_of("", drafts)
        stable = stable._replace(encounter=stable.encounter.by_default_in(ctx.present_ruleset))
        mounts = [mount for mount, _ in reversed(await _keep(ctx, stable, None))]
        notes += all_notes_on(ctx.say, stable)
    return _report(ctx, source, kept, notes, mounts)


async def _keep(ctx: Context, source: Source, name: str | None) -> Kept:
    sheets = _sheets(ctx, source, name)
    places = zip(sheets, await replaced_by(ctx.database, ctx.user, sheets), strict=True)
    kept = [(updated(source, stored, earlier), earlier) for stored, earlier in places]
    ctx.changes += [put_sheet(ctx.user, stored) for stored, _ in kept]
    return kept


def _sheets(ctx: Context, source: Source, name: str | None) -> list[StoredSheet]:
    """The source's sheets to store. The caller's own, or else the first, comes last and so is their latest."""
    game = source.encounter.game
    sheets = sorted(standalone(source.encounter).sheets, key=lambda entry: entry[1].player != ctx.call.user)[::-1]
    found = [
        StoredSheet(game.name, replace(sheet, name=clean_name(name or sheet.name), player=None), foe=side == "foes")
        for side, sheet in sheets
    ]
    return list({stored.reference: stored for stored in found}.values())


def _report(ctx: Context, source: Source, kept: Kept, notes: list[str], mounts: list[StoredSheet]) -> Reply:
    say = ctx.say
    replaced = [earlier for stored, earlier in kept if earlier and earlier.sheet != stored.sheet]
    stored, earlier = kept[0]
    again = "sheet-imported-again" if source.drafts else "sheet-replaced" if replaced else "sheet-imported"
    heading = say(again if earlier else "sheet-imported", name=stored.sheet.name)
    if len(kept) > 1:
        reply = summary_of_several(ctx, [one for one, _ in reversed(kept)], notes)
        reply.text = lines([reply.text, say("sheet-earlier-attached") if replaced else None])
    elif source.drafts:
        reply = summary(ctx, stored, heading, notes, *mounts)
    else:
        reply = shown(ctx, stored, heading)
    if replaced and (len(kept) > 1 or not source.drafts or not replaced[0].imported):
        reply.files = [sheet_file(*replaced), *reply.files]
    return reply


async def _attach_palette(ctx: Context, source: Source, name: str | None) -> Reply | None:
    """Adds a palette to the named or latest character. None if it is to be imported as a sheet instead."""
    game, (_, palette) = source.encounter.game, source.encounter.sheets[0]
    key = sheet_key(game.name, name or palette.name)
    stored = await get_sheet(ctx.database, ctx.user, key) or await get_sheet(ctx.database, ctx.user, key, foe=True)
    if stored and stored.imported and "hp" not in stored.imported and not stored.foe:
        return None
    if not (stored or name or source.drafts[0].foe):
        stored = await latest_sheet(ctx.database, ctx.user, game.name)
    if not stored:
        return None
    was = stored.sheet
    stored.sheet = replace(was, rolls=was.rolls | palette.rolls, variables=was.variables | palette.variables)
    require_fit(stored.sheet, was)
    ctx.changes.append(put_sheet(ctx.user, stored))
    heading = ctx.say("sheet-palette-attached", name=stored.sheet.name, count=len(palette.rolls))
    return summary(ctx, stored, heading, all_notes_on(ctx.say, source))


@command("sheet ask", anywhere=True, locks=False, listed=False)
async def ask(ctx: Context, name: str | None = None) -> Reply:
    """Opens the import form. /sheet import cannot, since it defers and a form must be a first answer."""
    fields = [
        FormField("url", plain(ctx.say("sheet-field-url"))),
        FormField("text", plain(ctx.say("sheet-field-text")), long=True),
    ]
    return Reply.asking(
        Form(plain(ctx.say("sheet-form-import")), "sheet import", {"name": name} if name else {}, fields)
    )
