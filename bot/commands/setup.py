"""Opening a combat and filling it: /combat start, /combat join and /gm add."""

from typing import Literal

from bot.calls import Upload
from bot.commands.uploads import read_toml
from bot.context import Context
from bot.declaration import command
from bot.text.markup import mention
from rules import reading, roster
from rules.combat import Side
from rules.encounter import Encounter, read_encounter, read_sheet, stage
from rules.events import Mistake, Word
from rules.happenings import Claimed


async def _encounter(ctx: Context, file: Upload | None, ruleset: str | None) -> Encounter:
    encounter = read_encounter(await read_toml(file) if file else {}, ruleset)
    if not ctx.call.named_users:
        for _, sheet in encounter.sheets:
            sheet.player = None
    return encounter


@command("combat start", secret=True)
async def start(ctx: Context, ruleset: Literal["sw2a", "zones"] | None = None, file: Upload | None = None) -> None:
    if ctx.running:
        raise Mistake("combat-running")
    encounter = await _encounter(ctx, file, ruleset)
    stage(ctx.start(encounter.game), encounter)
    ctx.headline("combat-started", game=Word(encounter.game.name), gm=mention(ctx.call.user))


@command("combat join")
async def join(ctx: Context, name: str) -> None:
    fight = ctx.play()
    claimed = fight.sight.find_body(name)
    if claimed.side != "party" or claimed.player not in (None, ctx.call.user):
        raise Mistake("cannot-claim", who=claimed)
    for part in roster.body_of(fight, claimed):
        part.player = ctx.call.user
    fight.tell(Claimed(claimed))


@command("gm add", secret=True)
async def add(
    ctx: Context,
    name: str | None = None,
    hp: int | None = None,
    initiative: int | None = None,
    count: int | None = None,
    accuracy: int | None = None,
    damage: str | None = None,
    evasion: int | None = None,
    defence: int | None = None,
    side: Side | None = None,
    figures: str | None = None,
    file: Upload | None = None,
) -> None:
    fight = ctx.gm_play()
    game = fight.game
    typed = {"name": name, "hp": hp, "initiative": initiative, "count": count}
    typed |= {"accuracy": accuracy, "damage": damage, "evasion": evasion, "defence": defence}
    given = reading.figures(figures or "") | {key: value for key, value in typed.items() if value is not None}
    if not file:
        roster.add(fight, read_sheet(game, given), side or "foes")
        return
    for own_side, sheet in (await _encounter(ctx, file, game.name)).sheets:
        roster.add(fight, reading.amend(sheet, given, game.keys), side or own_side)
