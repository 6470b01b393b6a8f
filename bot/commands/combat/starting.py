"""Opening a combat, and changing its game while it is being set up."""

import asyncio

from bot.calls import Button, Options, Upload
from bot.commands.sheets.editing import Ruleset
from bot.commands.sheets.encounters import Saved, find_encounter, unclaimed
from bot.commands.sheets.own_sheets import seat_party
from bot.commands.sheets.uploads import load_source, notes_on
from bot.referee import COMMANDS, Changed, Context, command
from bot.text.markup import mention
from bot.text.sheets import Wording
from rules.common.events import Mistake, Word
from rules.encounter import (
    Encounter,
    read_encounter,
    require_game,
    stage,
    standalone,
    vital_gaps,
)
from rules.games import GAMES, family
from rules.importers.formats import Source
from rules.party import seating
from rules.party.adventure import begin_adventure
from rules.party.between_fights import bring_along, on_the_bench, party_after


async def _load_for_start(ctx: Context, options: Options) -> Source | None:
    if ctx.running:
        raise Mistake("combat-running")
    ruleset = options.get("ruleset") and COMMANDS["combat start"].options["ruleset"].convert(options["ruleset"])
    if not ruleset and ctx.party and COMMANDS["combat start"].options["party"].convert(options.get("party") or False):
        ruleset = ctx.party.game.name
    return await load_source(options, ruleset or None)


@command("combat start", secret=True, prepare=_load_for_start)
async def start(
    ctx: Context,
    source: Source | None,
    /,
    ruleset: Ruleset | None = None,
    file: Upload | None = None,
    encounter: Saved | None = None,
    party: bool = False,
) -> Changed:
    """Starts a combat from a file, a saved encounter, both or neither."""
    if ctx.running:
        raise Mistake("combat-running")
    if party:
        ctx.gm_party()
    if ctx.party and (party or (ctx.party is ctx.last_fight and not (source or encounter))):
        ruleset = ruleset or ctx.party.game.name
    if not (source or encounter):
        ruleset = ruleset or ctx.default_ruleset
    staged = source.encounter if source else read_encounter({}, ruleset)
    if encounter:
        named = staged.game.name if staged.named else None
        saved = read_encounter((await find_encounter(ctx, encounter)).data, named, saved=True)
        require_game(saved.game.name, staged.game.name if source else None)
        scene = saved.scene if not source or staged.scene == staged.game.scene() else staged.scene
        sheets = (saved if scene is saved.scene else standalone(saved)).sheets + staged.sheets
        staged = Encounter(saved.game, scene, sheets, named=True)
    staged = staged.by_default_in(ruleset or ctx.default_ruleset)
    if source and source.drafts:
        for _, sheet in source.encounter.sheets:
            if gaps := vital_gaps(staged.game, sheet):
                raise Mistake("start-lacks", name=sheet.name, gaps=[*map(Wording(ctx.say, staged.game).gap, gaps)])
    changed = await asyncio.to_thread(open_combat, ctx, staged)
    if party:
        await seat_party(ctx, ctx.fight, on_the_bench(ctx.fight))
    changed.notes, changed.buttons = notes_on(ctx.say, source) if source else [], rest_buttons(ctx)
    return changed


def open_combat(ctx: Context, staged: Encounter, *, apart: bool = False) -> Changed:
    """Replaces the party with a combat that has it on its bench, or that is `apart` from it."""
    party, has_gm = ctx.party, ctx.has_party_gm
    fight = ctx.start(staged.game)
    fight.state.apart = apart
    if party:
        party.state.gm = party.state.gm if has_gm else ctx.call.user
        bring_along(fight, party, apart=apart)
    begin_adventure(fight.game, fight.state.party, ctx.table.revision + 1)
    staged = unclaimed(ctx, staged)
    stage(fight, staged)
    seating.recognise(fight, staged.sheets, fight.everyone)
    return Changed(step="first").with_headline("combat-started", game=Word(staged.game.name), gm=mention(ctx.call.user))


@command("switch_game", listed=False)
async def switch_game(ctx: Context, ruleset: Ruleset) -> Changed:
    """Goes on with the set-up, and the party, in another edition. An empty one can go on in any game."""
    fight = ctx.gm_combat()
    if fight.state.round or fight.question:
        raise Mistake("already-begun")
    game = GAMES[ruleset]
    if fight.everyone or family(ruleset) == family(fight.game.name):
        require_game(fight.game.name, ruleset)
        ctx.switch_to(game, fight.state)
    else:
        party = party_after(fight)
        ctx.switch_to(game, game.state(gm=fight.state.gm))
        if party:
            bring_along(ctx.fight, party, apart=False)
        begin_adventure(game, ctx.fight.state.party, ctx.table.combat)
        stage(ctx.fight, read_encounter({}, ruleset))
    return Changed().with_headline("game-switched", game=Word(ruleset))


def rest_buttons(ctx: Context) -> list[Button]:
    """For the party's GM, in set-up, if someone has come in worn."""
    fight = ctx.fight
    worn = any(isinstance(event, seating.StillWorn) for event in fight.events)
    if worn and fight.sight.is_gm and not (fight.state.round or fight.state.party.gm):
        return [Button(ctx.say("sheet-button-rest"), "gm rest", style="primary")]
    return []
