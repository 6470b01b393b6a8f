"""Encounters and parties that a GM keeps for later."""

import asyncio
from collections import Counter
from typing import Annotated

import tomli_w

from bot.calls import Options, Reply, Upload
from bot.commands.sheets.showing import require_whole_name, toml_file
from bot.commands.sheets.uploads import load_source
from bot.referee import Context, Suggest, command
from bot.store.sheets import ENCOUNTERS, MAX_KEPT, SavedEncounter, list_encounters
from bot.text.markup import lines
from rules.common.events import Mistake, Word
from rules.common.names import choose, clean_name, fold
from rules.encounter import SIDES, Encounter, encounter_data, encounter_of
from rules.engine.state import Side
from rules.importers.formats import Source


async def _names(ctx: Context, options: Options) -> list[str]:
    return [saved.name for saved in await list_encounters(ctx.database, ctx.user)]


Saved = Annotated[str, Suggest(_names)]


async def find_encounter(ctx: Context, name: str) -> SavedEncounter:
    exact = await ENCOUNTERS.get(ctx.database, ctx.user, fold(name))
    return exact or await find_encounter(ctx, choose(name, {known: known for known in await _names(ctx, {})}))


def unclaimed(ctx: Context, encounter: Encounter) -> Encounter:
    """Clears the encounter's players, unless users go by name: in Discord they claim their characters."""
    if not ctx.call.named_users:
        for _, sheet in encounter.sheets:
            sheet.player = None
    return encounter


def _members(saved: SavedEncounter) -> list[str]:
    counts: Counter[str] = Counter()
    for entry in (entry for side in SIDES for entry in saved.data.get(side, ())):
        counts[entry["name"]] += entry.get("count", 1)
    return [f"{name}×{count}" if count > 1 else name for name, count in counts.items()]


async def _with_file(reply: Reply, saved: SavedEncounter) -> Reply:
    reply.files = [toml_file(saved.name, (await asyncio.to_thread(tomli_w.dumps, saved.data)).encode())]
    return reply


async def _at_the_table(ctx: Context) -> Encounter:
    await ctx.last_combat()
    fight = ctx.gm_last_fight()
    return unclaimed(ctx, await ctx.run_on_fight(lambda: encounter_of(fight)))


async def _load(ctx: Context, options: Options) -> Source | None:
    return await load_source(options, None)


@command("encounter save", anywhere=True, locks=False, prepare=_load)
async def save(
    ctx: Context, source: Source | None, /, name: str, side: Side | None = None, file: Upload | None = None
) -> Reply:
    if source:
        encounter = unclaimed(ctx, source.encounter.by_default_in(ctx.default_ruleset))
    else:
        encounter = await _at_the_table(ctx)
    encounter = encounter._replace(sheets=[entry for entry in encounter.sheets if side in (None, entry[0])])
    if not encounter.sheets:
        raise Mistake("nobody-here")
    saved = SavedEncounter(clean_name(name), encounter_data(encounter))
    earlier = await ENCOUNTERS.get(ctx.database, ctx.user, fold(saved.name))
    if not earlier and len(await ENCOUNTERS.keys(ctx.database, ctx.user)) >= MAX_KEPT:
        raise Mistake("shelf-full", limit=MAX_KEPT)
    ctx.changes.append(ENCOUNTERS.put(ctx.user, fold(saved.name), saved))
    told = ctx.say("encounter-saved", name=saved.name, members=_members(saved))
    if not earlier:
        return Reply(text=told, private=True)
    return await _with_file(Reply(text=lines([told, ctx.say("encounter-replaced")]), private=True), earlier)


@command("encounter list", anywhere=True, locks=False)
async def list_saved(ctx: Context) -> Reply:
    told = (
        ctx.say("encounter-line", name=saved.name, game=Word(saved.data["ruleset"]), members=_members(saved)[:12])
        for saved in await list_encounters(ctx.database, ctx.user)
    )
    return Reply(text=lines(told) or ctx.say("encounter-none"), private=True)


@command("encounter export", anywhere=True, locks=False)
async def export(ctx: Context, name: Saved | None = None) -> Reply:
    """Exports a saved encounter, or with no name the table's combat."""
    if name:
        saved = await find_encounter(ctx, name)
    else:
        saved = SavedEncounter("encounter", encounter_data(await _at_the_table(ctx)))
    return await _with_file(ctx.private_reply("encounter-exported", name=saved.name), saved)


@command("encounter delete", anywhere=True, locks=False)
async def delete(ctx: Context, name: Saved) -> Reply:
    saved = await find_encounter(ctx, name)
    require_whole_name(name, saved.name)
    ctx.changes.append(ENCOUNTERS.delete(ctx.user, fold(saved.name)))
    return await _with_file(ctx.private_reply("sheet-deleted", name=saved.name), saved)
