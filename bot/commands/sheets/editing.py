"""Making and changing a sheet, by options or in a form."""

import asyncio
import json
from contextlib import suppress
from functools import reduce
from typing import Annotated, Any

import msgspec
from msgspec.structs import replace

from bot.calls import MAX_FIELD_LENGTH, Form, FormField, Reply
from bot.commands.sheets.own_sheets import follow_in_combat
from bot.commands.sheets.showing import FORM_FIELDS, OwnSheet, shown
from bot.referee import Changed, Context, command
from bot.referee.declaration import Choices
from bot.referee.storage_limits import require_room_for_documents
from bot.store.sheets import StoredSheet, delete_sheet, find_sheet, put_sheet, replaced_by
from bot.text.markup import fits, plain
from bot.text.sheets import Wording
from rules.common.events import Mistake
from rules.common.names import choose
from rules.encounter import amend_sheet, read_sheet
from rules.engine.sheet import Sheet
from rules.engine.state import Side
from rules.files import typed_figures
from rules.files.writing import entry_text, figure_texts
from rules.games import GAMES, family

Ruleset = Annotated[str, Choices(tuple(GAMES))]

_LISTS = ("weapons", "spells", "items", "specials", "parts", "skills")
# Rolls and variables have commands of their own, and would not fit. An unknown figure is mended by giving it.
_NOT_IN_FORM = ("rolls", "variables", "unknown")


def given_figures(line: str | None, **named: object) -> dict[str, Any]:
    return typed_figures.figures(line or "") | {key: value for key, value in named.items() if value is not None}


async def _save(ctx: Context, stored: StoredSheet, earlier: StoredSheet | None) -> Reply:
    stored.sheet.player = None
    if not earlier or earlier.key != stored.key:
        if taken := (await replaced_by(ctx.database, ctx.user, [stored]))[0]:
            raise Mistake("sheet-exists", name=taken.sheet.name)
        if earlier:
            ctx.changes.append(delete_sheet(ctx.user, earlier))
    ctx.changes.append(put_sheet(ctx.user, stored))
    return shown(ctx, stored, ctx.say("sheet-made", name=stored.sheet.name))


async def _replace(ctx: Context, stored: StoredSheet, sheet: Sheet) -> Reply | Changed:
    """Saves the sheet in the stored one's place, and brings it to its character in this table's combat."""
    saved = await _save(ctx, changed := replace(stored, sheet=sheet), stored)
    await require_room_for_documents(ctx)
    return Changed(notes=[saved.text], buttons=saved.buttons) if follow_in_combat(ctx, changed) else saved


async def _change(ctx: Context, stored: StoredSheet, changes: dict[str, Any]) -> Reply | Changed:
    return await _replace(ctx, stored, amend_sheet(GAMES[stored.ruleset], stored.sheet, changes))


@command("sheet new", anywhere=True, locks=False)
async def new(
    ctx: Context,
    name: str | None = None,
    ruleset: Ruleset | None = None,
    classes: str | None = None,
    abilities: str | None = None,
    hp: int | None = None,
    mp: int | None = None,
    defence: int | None = None,
    weapons: str | None = None,
    spells: str | None = None,
    items: str | None = None,
    feats: str | None = None,
    figures: str | None = None,
    side: Side | None = None,
) -> Reply:
    given = given_figures(figures, classes=classes, abilities=abilities, hp=hp, mp=mp, defence=defence)
    given |= given_figures(None, weapons=weapons, spells=spells, items=items, feats=feats)
    game = choose(str(given.pop("ruleset", ruleset or ctx.present_ruleset)), GAMES)
    if not given:
        fields = [FormField("name", plain(ctx.say("sheet-field-name")), name or "", required=True)]
        # Where there are classes, HP is derived from them.
        first = "classes" if "classes" in game.sheet.__struct_fields__ else "hp"
        for key in (first, "abilities", "weapons", "figures"):
            label = plain(ctx.say(f"sheet-field-{family(game.name)}-{key}"))
            fields.append(FormField(key, label, long=key in ("weapons", "figures")))
        options: dict[str, str | int | bool] = {"ruleset": game.name, "side": side or "party"}
        return Reply.asking(Form(plain(ctx.say("sheet-form-new")), "sheet new", options, fields))
    sheet = read_sheet(game, given | given_figures(None, name=name))
    return await _save(ctx, StoredSheet(game.name, sheet, foe=side == "foes"), None)


@command("sheet edit", anywhere=True, secret=True)
async def edit(
    ctx: Context, name: OwnSheet = None, figures: str | None = None, hp: int | None = None, mp: int | None = None
) -> Reply | Changed:
    stored = await find_sheet(ctx.database, ctx.user, name)
    if changes := given_figures(figures, hp=hp, mp=mp):
        return await _change(ctx, stored, changes)
    return Reply.asking(await asyncio.to_thread(_edit_form, ctx, stored))


def _edit_form(ctx: Context, stored: StoredSheet) -> Form:
    wording, data = Wording(ctx.say, GAMES[stored.ruleset]), msgspec.to_builtins(stored.sheet)
    lists = [key for key in _LISTS if hasattr(stored.sheet, key)]
    lists = sorted(lists, key=lambda key: key not in data)[: FORM_FIELDS - 1]
    labels = {key: ctx.say("sheet-field-entries", key=wording.word(key)) for key in lists}
    fields = [
        FormField(key, plain(label), text, long=True)
        for key, label in ({"figures": ctx.say("sheet-field-figures")} | labels).items()
        if fits(text := _field_text(stored, key, wording), MAX_FIELD_LENGTH)
    ]
    options: dict[str, str | int | bool] = {"name": stored.reference, "fields": ",".join(one.option for one in fields)}
    return Form(stored.sheet.name, "sheet rewrite", options, fields)


def _field_of(key: str) -> str | None:
    return key if key in _LISTS else None if key in _NOT_IN_FORM else "figures"


def _field_text(stored: StoredSheet, field: str, wording: Wording) -> str:
    """A form field's text: in the reader's words, if those read back as the same sheet."""
    own = {key: value for key, value in msgspec.to_builtins(stored.sheet).items() if _field_of(key) == field}

    def written(data: dict[str, Any]) -> str:
        entries = (
            entry if field == "specials" else entry_text(entry) for entries in data.values() for entry in entries
        )
        return "\n".join(figure_texts(data) if field == "figures" else entries)

    worded = {wording.word(key) if key == "name" else key: value for key, value in wording.data(own).items()}
    with suppress(Mistake):
        if _rewritten(stored, {field: (text := written(worded))}) == stored.sheet:
            return text
    return written(own)


def _rewritten(stored: StoredSheet, texts: dict[str, str | None]) -> Sheet:
    kept = {key: value for key, value in msgspec.to_builtins(stored.sheet).items() if _field_of(key) not in texts}
    lists: dict[str, object] = {key: text for key, text in texts.items() if key in _LISTS}
    # An ability's line may hold commas, which part the entries of other lists.
    if specials := texts.get("specials"):
        lists["specials"] = [line.strip() for line in specials.splitlines() if line.strip()]
    return read_sheet(GAMES[stored.ruleset], kept | given_figures(texts.get("figures"), **lists), was=stored.sheet)


@command("sheet rewrite", anywhere=True, secret=True, listed=False)
async def rewrite(
    ctx: Context,
    name: str,
    fields: str,
    figures: str | None = None,
    weapons: str | None = None,
    spells: str | None = None,
    items: str | None = None,
    skills: str | None = None,
    parts: str | None = None,
    specials: str | None = None,
) -> Reply | Changed:
    """Saves the edit form. `fields` are those that it showed, since one that was emptied is not sent."""
    stored = await find_sheet(ctx.database, ctx.user, name)
    entered = dict(zip(("figures", *_LISTS), (figures, weapons, spells, items, specials, parts, skills), strict=True))
    sheet = _rewritten(stored, {key: text for key, text in entered.items() if key in fields.split(",")})
    return await _replace(ctx, stored, sheet)


@command("sheet gaps", anywhere=True, locks=False, listed=False)
async def gaps(ctx: Context, name: str, page: int = 0) -> Reply:
    stored = await find_sheet(ctx.database, ctx.user, name)
    game = GAMES[stored.ruleset]
    if not (asked := game.review(stored.sheet).gaps[page * FORM_FIELDS :][:FORM_FIELDS]):
        return shown(ctx, stored)
    fields = [FormField(key, Wording(ctx.say, game).gap(gap)) for key, gap in zip("abcde", asked, strict=False)]
    paths = json.dumps([gap.path for gap in asked], ensure_ascii=False)
    return Reply.asking(Form(stored.sheet.name, "sheet fill", {"name": stored.reference, "paths": paths}, fields))


@command("sheet fill", anywhere=True, secret=True, listed=False)
async def fill(
    ctx: Context,
    name: str,
    paths: str,
    a: str | None = None,
    b: str | None = None,
    c: str | None = None,
    d: str | None = None,
    e: str | None = None,
) -> Reply | Changed:
    """Saves the form of gaps, which has a value for each of `paths`."""
    try:
        asked = msgspec.json.decode(paths, type=list[list[str]])
    except msgspec.DecodeError:
        raise Mistake("bad-figures", text=paths[:100]) from None
    changes: dict[str, Any] = {}
    for path, value in zip(asked, (a, b, c, d, e), strict=False):
        if path and value:
            reduce(lambda table, key: table.setdefault(key, {}), path[:-1], changes)[path[-1]] = value
    return await _change(ctx, await find_sheet(ctx.database, ctx.user, name), changes)
