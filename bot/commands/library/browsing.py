"""/library list, show, export and delete."""

import asyncio
from itertools import groupby
from typing import Annotated

from bot.calls import Button, Options, Reply
from bot.commands.library.adding import edit_buttons
from bot.commands.library.keeping import remove, server_of
from bot.commands.sheets.showing import require_whole_name
from bot.referee import Context, Suggest, command
from bot.referee.autocomplete import MAX_SUGGESTIONS
from bot.text.abilities import ability_line, blank_button, export_file, fitting, group_name, group_of, in_book_order
from bot.text.buttons.action_buttons import in_rows
from bot.text.markup import Markup, lines
from rules.common.events import Mistake
from rules.common.names import choose, fold_key, split_list
from rules.engine.library import AnyAbility
from rules.engine.state import Combatant
from rules.games import LibraryAbility

# Up to this many, the first page names them all.
_FEW = 40
# Past a few rows of buttons, Discord shows them in lists.
_MOST_BLANKS = 75


async def _names(ctx: Context, options: Options) -> list[str]:
    """Those that contain the typing, the latest entered first."""
    wanted = fold_key(str(options.get("name") or ""))
    keys = sorted((key for key in ctx.library.by_key if wanted in key), key=lambda key: not key.startswith(wanted))
    return [ctx.library.by_key[key].name for key in keys[:MAX_SUGGESTIONS]]


Name = Annotated[str, Suggest(_names, narrows=True)]


def _find(ctx: Context, name: str) -> LibraryAbility:
    server_of(ctx)
    return ctx.library.get(name) or choose(name, {ability.name: ability for ability in ctx.library})


@command("library list", locks=False)
async def list_abilities(ctx: Context, search: str | None = None) -> Reply:
    server_of(ctx)
    return await page(ctx, search=search) if search else await ctx.run_on_fight(lambda: _overview(ctx))


def _overview(ctx: Context) -> Reply:
    say, library = ctx.say, ctx.library
    groups = {group: list(members) for group, members in groupby(in_book_order(library), group_of)}
    told: list[str] = [say("library-title", count=len(library)) if groups else say("library-how")]
    if len(library) <= _FEW:
        for group, members in groups.items():
            told.append(say("library-group", group=group_name(say, group), names=[one.name for one in members]))
    openers = [
        Button(f"{group_name(say, group)} ({len(members)})", "library page", {"group": group})
        for group, members in groups.items()
    ]
    add = Button(say("library-button-add"), "library add", style="primary")
    if blanks := _blanks(ctx):
        told.append(say("library-blanks", count=len(blanks)))
    lacking = [blank_button(say, blank, **_owner(ctx, who)) for blank, who in blanks[:_MOST_BLANKS]]
    return Reply(text=lines(told), buttons=in_rows([[add], openers, lacking]), private=True, replaces=True)


def _owner(ctx: Context, who: Combatant) -> dict[str, str]:
    """The option that keeps the GM's figures for a foe out of the library."""
    return {"foe": who.private_reference} if who.side != "party" and ctx.sight.is_gm else {}


def _blanks(ctx: Context) -> list[tuple[AnyAbility, Combatant]]:
    """Each name with no figures that the caller may read, and who has it: their own first, and items last."""
    if not (fight := ctx.current):
        return []
    sight = fight.sight
    readable = [who for who in sight.roster() if sight.sees_figures(who) and sight.sees_abilities(who)]
    readable.sort(key=lambda who: (who.player != ctx.call.user, who.side != "party"))
    blanks: dict[str, tuple[AnyAbility, Combatant]] = {}
    for who in readable:
        for blank in fight.game.blanks_of(fight, who):
            blanks.setdefault(fold_key(blank.name), (blank, who))
    return sorted(blanks.values(), key=lambda found: found[0].kind == "item")


@command("library page", locks=False, listed=False)
async def page(ctx: Context, group: str | None = None, search: str | None = None, first: int = 0) -> Reply:
    """A screenful of one group, or of those whose name or group holds the search."""
    say, wanted = ctx.say, fold_key(search or "")
    found = in_book_order(
        ability
        for key, ability in ctx.library.by_key.items()
        if group in (None, group_of(ability))
        and (wanted in key or wanted in fold_key(group_name(say, group_of(ability))))
    )
    if not found:
        raise Mistake("nothing-to-choose", text=search or group_name(say, group or ""))
    first = first if 0 <= first < len(found) else 0
    shown = fitting(ability_line(say, one) for one in found[first:]) or [ability_line(say, found[first])]
    last, title = first + len(shown), group_name(say, group) if group else search
    same = {name: value for name, value in (("group", group), ("search", search)) if value}
    buttons = [Button(say("button-back"), "library list")]
    if len(shown) < len(found):
        label = say("library-button-next") if last < len(found) else say("library-button-first")
        buttons.append(Button(label, "library page", {**same, "first": last}, style="primary"))
    buttons += edit_buttons(ctx, say("library-button-edit"), found[first:last])
    heading = say("library-page", title=title, first=first + 1, last=last, count=len(found))
    return Reply(text=lines([heading, *shown]), buttons=buttons, private=True, replaces=True)


@command("library show", locks=False)
async def show(ctx: Context, name: Name) -> Reply:
    say, ability = ctx.say, _find(ctx, name)
    delete_button = Button(say("library-button-delete"), "library delete", {"name": ability.name}, style="danger")
    buttons = [*edit_buttons(ctx, say("library-button-edit"), [ability]), delete_button]
    return Reply(text=ability_line(say, ability), buttons=buttons, private=True)


@command("library export", locks=False)
async def export(ctx: Context) -> Reply:
    server_of(ctx)
    if not len(ctx.library):
        raise Mistake("library-empty")
    file = await asyncio.to_thread(export_file, ctx.say, "library", ctx.library)
    return Reply(text=ctx.say("library-exported", count=len(ctx.library)), files=[file], private=True)


@command("library delete", locks=False)
async def delete(ctx: Context, name: Name) -> Reply:
    """Deletes those named, and replies with them so that a slip loses nothing."""
    say, found = ctx.say, {}
    for typed in split_list(name) or [name]:
        ability = _find(ctx, typed)
        if not ctx.library.get(typed):
            require_whole_name(typed, ability.name)
        found[ability.name] = ability
    await remove(ctx, list(found.values()))
    told: list[Markup] = [say("library-deleted", count=len(found)), *(ability_line(say, one) for one in found.values())]
    return Reply(text=lines(told), private=True)
