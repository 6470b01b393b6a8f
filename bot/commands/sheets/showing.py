"""Looking at, exporting and deleting one's sheets, and what every /sheet reply is made of."""

import re
from typing import Annotated

from bot.calls import Button, File, Options, Reply
from bot.referee import Context, Suggest, command
from bot.store.sheets import StoredSheet, delete_sheet, find_sheet, list_sheets
from bot.text.markup import lines
from bot.text.party import at_this_table
from bot.text.sheets import card
from rules.common.events import Mistake
from rules.common.names import fold
from rules.encounter import Encounter
from rules.engine.game import Review
from rules.games import GAMES, family
from rules.importers.formats import as_toml
from rules.party.members import checksum, is_named, origin_of, seated

# A Discord form's fields, and how many such forms are offered at once.
FORM_FIELDS, FORM_PAGES = 5, 4


async def _own(ctx: Context, options: Options) -> list[str]:
    return list(await list_sheets(ctx.database, ctx.user))


def playable(*, foes_first: bool) -> Suggest:
    async def source(ctx: Context, options: Options) -> list[str]:
        listed = await list_sheets(ctx.database, ctx.user, ctx.fight.game.name)
        return sorted(listed, key=lambda name: listed[name].foe != foes_first)

    return Suggest(source)


OwnSheet = Annotated[str | None, Suggest(_own)]


def toml_file(name: str, content: bytes) -> File:
    return File(re.sub(r"[^\w-]+", "_", name) + ".toml", content)


def sheet_file(*sheets: StoredSheet) -> File:
    game = GAMES[sheets[0].ruleset]
    encounter = Encounter(game, game.scene(), [("foes" if one.foe else "party", one.sheet) for one in sheets])
    return toml_file(sheets[0].sheet.name if len(sheets) == 1 else "sheets", as_toml(encounter))


def review_of(stored: StoredSheet) -> Review:
    return GAMES[stored.ruleset].review(stored.sheet)


def fill_buttons(ctx: Context, stored: StoredSheet, review: Review) -> list[Button]:
    return [
        Button(
            ctx.say("sheet-button-fill-more", page=page + 1) if page else ctx.say("sheet-button-fill"),
            "sheet gaps",
            {"name": stored.reference, "page": page},
            style="primary",
        )
        for page in range(min(FORM_PAGES, -(-len(review.gaps) // FORM_FIELDS)))
    ]


def blanks_on(ctx: Context, review: Review) -> list[str]:
    """The names on a sheet that neither the game nor the server's library gives figures to."""
    return [name for name in review.blanks if not ctx.library.get(name)]


def _is_playing(ctx: Context, stored: StoredSheet) -> bool:
    """Whether the caller plays that character here already, and joining again would bring nothing new."""
    if not (fight := ctx.current) or (stored.foe and fight.sight.is_gm):
        return False
    own = [one for one in seated(fight) if one[0].player == ctx.call.user and is_named(one, stored.sheet.name)]
    return any(fight.state.round or origin_of(one).checksum == checksum(stored.sheet) for one in own)


def next_steps(ctx: Context, stored: StoredSheet, review: Review) -> list[Button]:
    say, name = ctx.say, stored.reference
    buttons = fill_buttons(ctx, stored, review)
    if ctx.call.server and blanks_on(ctx, review):
        buttons.append(Button(say("import-button-blanks"), "sheet blanks", {"name": name}))
    buttons.append(Button(say("sheet-button-edit"), "sheet edit", {"name": name}))
    if stored.url:
        buttons.append(Button(say("sheet-button-refresh"), "sheet import", {"name": name}))
    if _is_playing(ctx, stored):
        return buttons
    if (fight := ctx.running) and family(fight.game.name) == family(stored.ruleset):
        if stored.foe and fight.sight.is_gm:
            buttons.append(Button(say("sheet-button-add"), "gm add", {"sheet": name}, style="success"))
        else:
            buttons.append(Button(say("sheet-button-join"), "combat join", {"sheet": name}, style="success"))
    elif not stored.foe and (party := ctx.party) and family(party.game.name) == family(stored.ruleset):
        buttons.append(Button(say("sheet-button-join-party"), "party join", {"sheet": name}, style="success"))
    return buttons


def shown(ctx: Context, stored: StoredSheet, *told: str) -> Reply:
    """The sheet, after what there is to tell, with the next steps as buttons."""
    say = ctx.say
    where = say("sheet-in-bestiary") if stored.foe else None
    if not stored.foe and (current := ctx.current) and family(current.game.name) == family(stored.ruleset):
        where = at_this_table(say, current, ctx.call.user, stored.sheet.name)
    text = lines([*told, card(say, GAMES[stored.ruleset], stored.sheet), where])
    return Reply(text=text, buttons=next_steps(ctx, stored, review_of(stored)), private=True)


def first_sheet_buttons(ctx: Context) -> list[Button]:
    return [Button(ctx.say("sheet-button-import"), "sheet ask"), Button(ctx.say("sheet-button-new"), "sheet new")]


def require_whole_name(typed: str, name: str) -> None:
    """Refuses part of a name, which is too easy a slip to delete by."""
    if fold(name) not in fold(typed):
        raise Mistake("whole-name", name=name)


@command("sheet show", anywhere=True, locks=False)
async def show(ctx: Context, name: OwnSheet = None) -> Reply:
    return shown(ctx, await find_sheet(ctx.database, ctx.user, name))


@command("sheet list", anywhere=True, locks=False)
async def list_own(ctx: Context) -> Reply:
    if not (listed := await list_sheets(ctx.database, ctx.user)):
        return Reply(text=ctx.say("sheet-none"), buttons=first_sheet_buttons(ctx), private=True)
    characters, foes = ([name for name, one in listed.items() if one.foe == foe] for foe in (False, True))
    told = [
        ctx.say("sheet-list-characters", names=characters) if characters else None,
        ctx.say("sheet-list-bestiary", names=foes) if foes else None,
    ]
    return Reply(text=lines(told), private=True)


@command("sheet export", anywhere=True, locks=False)
async def export(ctx: Context, name: OwnSheet = None) -> Reply:
    stored = await find_sheet(ctx.database, ctx.user, name)
    return Reply(text=ctx.say("sheet-exported", name=stored.sheet.name), files=[sheet_file(stored)], private=True)


@command("sheet delete", anywhere=True, locks=False)
async def delete(ctx: Context, name: OwnSheet = None, everything: bool = False) -> Reply:
    if everything and name:
        raise Mistake("one-source", options=["name", "everything"])
    if everything:
        button = Button(ctx.say("sheet-button-erase"), "sheet erase", style="danger")
        warning = lines([ctx.say("sheet-erase-warning"), ctx.say("sheet-erase-rest")])
        return Reply(text=warning, buttons=[button], private=True)
    if not name:
        raise Mistake("missing-option", command="sheet delete", option="name")
    stored = await find_sheet(ctx.database, ctx.user, name)
    require_whole_name(name, stored.sheet.name)
    ctx.changes.append(delete_sheet(ctx.user, stored))
    return Reply(text=ctx.say("sheet-deleted", name=stored.sheet.name), files=[sheet_file(stored)], private=True)
