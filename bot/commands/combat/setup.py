"""Opening a combat and filling it: /combat start, /combat join and /gm add."""

from contextlib import suppress
from typing import Annotated, Any

import msgspec
from msgspec.structs import replace

from bot.calls import Button, Options, Reply, Upload
from bot.commands.sheets.editing import Ruleset, given_figures
from bot.commands.sheets.encounters import Saved, find_encounter, unclaimed
from bot.commands.sheets.importing import updated
from bot.commands.sheets.own_sheets import follow_in_combat, seat_party
from bot.commands.sheets.showing import fill_buttons, first_sheet_buttons, playable, review_of, sheet_file, shown
from bot.commands.sheets.uploads import load_source, notes_on, pick_from
from bot.referee import COMMANDS, Changed, Context, Suggest, command
from bot.store.sheets import StoredSheet, find_sheet, latest_sheet, put_sheet, replaced_by
from bot.text.buttons.prompt import free_seats
from bot.text.markup import lines, mention
from bot.text.names import creature_name
from bot.text.sheets import Wording
from rules.common.events import Mistake, Word
from rules.encounter import (
    Encounter,
    amend_sheet,
    enter,
    read_encounter,
    read_sheet,
    require_game,
    stage,
    standalone,
    vital_gaps,
)
from rules.engine.combatants import roster
from rules.engine.common_events import Claimed
from rules.engine.sheet import Sheet
from rules.engine.state import Combatant, Origin, Side
from rules.games import GAMES, SharedFight, family
from rules.importers.formats import Source
from rules.party import seating
from rules.party.adventure import begin_adventure
from rules.party.between_fights import bring_along, on_the_bench, party_after
from rules.party.members import checksum, is_named, name_of, origin_of, owner_of, renew, seated

MAX_SEATS = 20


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
    changed = open_combat(ctx, staged)
    if party:
        await seat_party(ctx, ctx.fight, on_the_bench(ctx.fight))
    changed.notes, changed.buttons = notes_on(ctx.say, source) if source else [], _rest_buttons(ctx)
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


def _rest_buttons(ctx: Context) -> list[Button]:
    """For the party's GM, in set-up, if someone has come in worn."""
    fight = ctx.fight
    worn = any(isinstance(event, seating.StillWorn) for event in fight.events)
    if worn and fight.sight.is_gm and not (fight.state.round or fight.state.party.gm):
        return [Button(ctx.say("sheet-button-rest"), "gm rest", style="primary")]
    return []


async def _seat_names(ctx: Context, options: Options) -> list[str]:
    return [creature_name(ctx.sight, who) for who in free_seats(ctx.fight)]


@command("combat join")
async def join(
    ctx: Context,
    name: Annotated[str | None, Suggest(_seat_names)] = None,
    sheet: Annotated[str | None, playable(foes_first=False)] = None,
) -> Reply | Changed:
    return await take_a_seat(ctx, ctx.combat, name, sheet)


async def take_a_seat(ctx: Context, fight: SharedFight, name: str | None, sheet: str | None) -> Reply | Changed:
    """Joins a combat or the party: as the member of that name, with that sheet, or with the caller's likeliest."""
    if name and sheet:
        raise Mistake("one-source", options=["name", "sheet"])
    if name:
        return await _join_as(ctx, name)
    if sheet:
        return await _bring(ctx, await find_sheet(ctx.database, ctx.user, sheet, fight.game.name))
    if stored := await latest_sheet(ctx.database, ctx.user, fight.game.name):
        return await _bring(ctx, stored)
    if own := [member for member in fight.state.bench if owner_of(member) == ctx.call.user]:
        await seat_party(ctx, fight, own)
        return Changed()
    seats = free_seats(fight)
    # A button that says "my sheet" does not hand out someone else's.
    if len(seats) == 1 and not (ctx.call.pressed or any(who.player == ctx.call.user for who in fight.everyone)):
        return _claim(ctx, seats[0])
    buttons = [
        Button(
            creature_name(fight.sight, who),
            "combat join" if ctx.running else "party claim",
            {"name": who.reference},
            ctx.stamp,
        )
        for who in seats[:MAX_SEATS]
    ]
    return Reply(text=ctx.say("sheet-join-choices"), buttons=buttons + first_sheet_buttons(ctx), ok=False, private=True)


async def _join_as(ctx: Context, name: str) -> Reply | Changed:
    """Claims the member of the party with that name, or else brings the caller's own sheet."""
    try:
        who = ctx.sight.find_body(name)
    except Mistake as mistake:
        stored = None
        with suppress(Mistake):
            stored = await find_sheet(ctx.database, ctx.user, name, ctx.fight.game.name)
        if not stored or mistake.code == "ambiguous-name":
            raise
        return await _bring(ctx, stored)
    return _claim(ctx, who)


def _claim(ctx: Context, who: Combatant) -> Changed:
    fight = ctx.fight
    if who.side != "party" or who.player not in (None, ctx.call.user):
        raise Mistake("cannot-claim", who=who)
    _seat(fight, fight.get(who.body) if who.body in fight.by_id else who, ctx.call.user)
    fight.tell(Claimed(who, mention(ctx.call.user)))
    parts = roster.body_of(fight, who)
    if member := seating.own_on_bench(fight, ctx.call.user, name_of(parts)):
        seating.resume(fight, parts, member, under_way=bool(fight.state.round))
    return Changed()


def _seat(fight: SharedFight, who: Combatant, user: str) -> None:
    for part in roster.body_of(fight, who):
        part.player = user
    if not (origin := who.origin or Origin()).owner:
        who.origin = replace(origin, owner=user)


async def _bring(ctx: Context, stored: StoredSheet) -> Reply | Changed:
    """Adds the caller's sheet. With no round running, it becomes that of their own or an unclaimed namesake."""
    fight, user = ctx.fight, ctx.call.user
    require_game(stored.ruleset, fight.game.name)
    if vital_gaps(fight.game, stored.sheet):
        return replace(shown(ctx, stored), ok=False)
    sheet, version = replace(stored.sheet, player=user, count=1), checksum(stored.sheet)
    namesakes = [member for member in seated(fight) if is_named(member, sheet.name) and fight.sight.sees(member[0])]
    if parts := next((member for member in namesakes if member[0].player == user), None):
        if fight.state.round and follow_in_combat(ctx, stored):
            return Changed()
        if fight.state.round or origin_of(parts).checksum == version:
            raise Mistake("already-joined", who=parts[0])
        fight.tell(seating.SheetRenewed(parts[0]))
        renew(fight, parts, sheet)
    elif parts := next((member for member in namesakes if not member[0].player), None):
        claimed = _claim(ctx, parts[0])
        if fight.state.round:
            return claimed
        renew(fight, parts, sheet)
    else:
        parts = enter(fight, [("party", sheet)])
        seating.recognise(fight, [("party", sheet)], parts)
        fight.tell(Claimed(parts[0], mention(user)))
    _seat(fight, parts[0], user)
    origin_of(parts).checksum = version
    return Changed(buttons=_rest_buttons(ctx))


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
    return Changed(notes=[*notes], buttons=_rest_buttons(ctx))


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
