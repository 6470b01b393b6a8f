"""/gm add, and the bestiary's button that adds foes."""

from typing import Annotated, Any

import msgspec
from msgspec.structs import replace

from bot.calls import Button, Options, Reply, Upload
from bot.commands.combat.starting import rest_buttons, start
from bot.commands.sheets.editing import given_figures
from bot.commands.sheets.encounters import Saved, find_encounter, unclaimed
from bot.commands.sheets.importing import updated
from bot.commands.sheets.showing import fill_buttons, playable, review_of, sheet_file, shown
from bot.commands.sheets.uploads import load_source, notes_on, pick_from
from bot.referee import Changed, Context, command
from bot.store.sheets import StoredSheet, find_sheet, put_sheet, replaced_by
from bot.text.markup import lines
from bot.text.sheets import Wording
from rules.common.events import Mistake
from rules.encounter import (
    amend_sheet,
    enter,
    read_encounter,
    read_sheet,
    require_game,
    standalone,
    vital_gaps,
)
from rules.engine.sheet import Sheet
from rules.engine.state import Side
from rules.games import GAMES, family
from rules.importers.formats import Source
from rules.party import seating


async def _load_for_add(ctx: Context, options: Options) -> Source | None:
    return await load_source(options, ctx.gm_fight().game.name)


@command("gm add", secret=True, prepare=_load_for_add)
async def add(
    ctx: Context,
    source: Source | None,
    /,
    name: str | None = None,
    hp: int | None = None,
    initiative: int | None = None,
    count: int | None = None,
    accuracy: int | None = None,
    damage: str | None = None,
    evasion: int | None = None,
    defence: int | None = None,
    side: Side | None = None,
    alias: str | None = None,
    figures: str | None = None,
    file: Upload | None = None,
    url: str | None = None,
    text: str | None = None,
    sheet: Annotated[str | None, playable(foes_first=True)] = None,
    encounter: Saved | None = None,
) -> Reply | Changed:
    game = ctx.gm_fight().game
    if sum(map(bool, (source, sheet, encounter))) > 1:
        raise Mistake("one-source", options=["file", "url", "text", "sheet", "encounter"])
    if encounter:
        source = Source(read_encounter((await find_encounter(ctx, encounter)).data, game.name, saved=True), [])
    if source and len(source.encounter.sheets) > 1:
        source, name = pick_from(source, name), None
    typed = given_figures(None, name=name, hp=hp, initiative=initiative, count=count, side=side, figures=figures)
    typed |= given_figures(None, accuracy=accuracy, damage=damage, evasion=evasion, defence=defence, alias=alias)
    if source:
        return await _add_from(ctx, source, typed, pasted=bool(text))
    if not sheet:
        return await _admit(ctx, [(side or "foes", read_sheet(game, _overrides(typed)))], strangers=True)
    stored = await find_sheet(ctx.database, ctx.user, sheet, game.name)
    require_game(stored.ruleset, game.name)
    if vital_gaps(game, made := amend_sheet(game, stored.sheet, _overrides(typed))):
        return _held_back(ctx, stored, made, typed)
    return await _admit(ctx, [(side or "foes", made)])


def _overrides(typed: dict[str, Any]) -> dict[str, Any]:
    return given_figures(typed.get("figures"), **{key: typed[key] for key in typed if key not in ("figures", "side")})


async def _admit(ctx: Context, entries: list[tuple[Side, Sheet]], *notes: str, strangers: bool = False) -> Changed:
    """Those who are typed in afresh are `strangers`, whatever their names."""
    if not entries:
        raise Mistake("nothing-to-add")
    fight = ctx.combat if any(side == "foes" for side, _ in entries) else ctx.fight
    seating.recognise(fight, entries, enter(fight, entries), strangers=strangers)
    return Changed(notes=[*notes], buttons=rest_buttons(ctx))


async def _add_from(ctx: Context, source: Source, typed: dict[str, Any], *, pasted: bool) -> Reply | Changed:
    """Adds a source's sheets. The bestiary keeps those that were pasted, and those that lack vital figures."""
    game, notes, given = ctx.fight.game, notes_on(ctx.say, source), _overrides(typed)
    entries: list[tuple[Side, Sheet]] = []
    held_back = None
    for own_side, read in unclaimed(ctx, standalone(source.encounter)).sheets:
        made = amend_sheet(game, read, given)
        if source.drafts and (pasted or vital_gaps(game, made)):
            stored = StoredSheet(game.name, read, foe=True)
            (earlier,) = await replaced_by(ctx.database, ctx.user, [stored])
            is_typed = bool(earlier and not earlier.imported)
            stored = updated(source, stored, earlier)
            if vital_gaps(game, made):
                made = amend_sheet(game, stored.sheet, given)
            if vital_gaps(game, made) and not held_back:
                held_back = _held_back(ctx, stored, made, typed, *notes)
                held_back.files = [sheet_file(earlier)] if earlier and is_typed else []
                ctx.changes.append(put_sheet(ctx.user, stored))
            elif pasted and not is_typed:
                ctx.changes.append(put_sheet(ctx.user, stored))
        entries.append((typed.get("side") or ("foes" if source.drafts else own_side), made))
    return held_back or await _admit(ctx, entries, *notes)


def _held_back(ctx: Context, stored: StoredSheet, made: Sheet, typed: dict[str, Any], *notes: str) -> Reply:
    game = ctx.fight.game
    gaps, wording = vital_gaps(game, made), Wording(ctx.say, game)
    told = ctx.say(
        "sheet-held-back",
        name=stored.sheet.name,
        gaps=[*map(wording.gap, gaps)],
        example=" ".join(f"{wording.path(gap)}=…" for gap in gaps),
    )
    again = Button(ctx.say("sheet-button-add"), "gm add", typed | {"sheet": stored.reference}, style="success")
    return Reply(
        text=lines([told, *notes]),
        buttons=[*fill_buttons(ctx, stored, review_of(stored)), again],
        ok=False,
        private=True,
    )


@command("sheet fight", secret=True, listed=False)
async def fight_with(ctx: Context, names: str) -> Reply | Changed:
    """Adds sheets from the bestiary as foes, in a new combat if none is running. `names` is a JSON list."""
    try:
        sheets = [await find_sheet(ctx.database, ctx.user, name) for name in msgspec.json.decode(names, type=list[str])]
    except msgspec.DecodeError:
        raise Mistake("stale-button") from None
    for stored in sheets:
        if vital_gaps(GAMES[stored.ruleset], stored.sheet):
            return replace(shown(ctx, stored), ok=False)
    opened = None if ctx.running or not sheets else await _start_against(ctx, sheets[0])
    for stored in sheets:
        require_game(stored.ruleset, ctx.gm_fight().game.name)
    added = await _admit(ctx, [("foes", stored.sheet) for stored in sheets])
    return opened or added


async def _start_against(ctx: Context, foe: StoredSheet) -> Changed:
    """In a game that takes its sheet, and with the party if that is the caller's and plays such a game."""
    party = ctx.party if ctx.has_party_gm else None
    ruleset = party.game.name if party else ctx.default_ruleset
    if family(ruleset) != family(foe.ruleset):
        return await start(ctx, None, foe.ruleset)
    is_own = party is not None and (party.state.gm == ctx.call.user or ctx.call.manager)
    return await start(ctx, None, ruleset, party=is_own)
