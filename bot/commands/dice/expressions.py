"""From what was typed to a roll: notation, values from the caller's sheet, saved rolls and random tables."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated, NamedTuple

from msgspec.structs import replace

from bot.calls import Options, Suggestion
from bot.referee import Context, Suggest
from bot.referee.autocomplete import MAX_SUGGESTION_LENGTH
from bot.store.documents import server_owner
from bot.store.rolls import RANDOM_TABLES, SAVED_ROLLS
from bot.store.sheets import latest_sheet
from rules.common.events import Mistake
from rules.common.names import clean_name, fold, unknown_name
from rules.dice.notation import Roll, parse, read_prefixes
from rules.dice.scanner import Scanner
from rules.dice.sums import Sum
from rules.dice.variables import VARIABLE, expand, parse_with
from rules.engine.sheet import Sheet
from rules.engine.state import Combatant
from rules.games import GAMES, SharedFight, SharedGame
from rules.party.members import checksum

_VITALS = {"hp", "mp"}


class CallersSheet(NamedTuple):
    game: SharedGame
    sheet: Sheet
    # Whose it is in the running combat.
    who: Combatant | None = None

    def values(self) -> dict[str, object]:
        """What each `{name}` stands for. The sheet's own variables win, but move with the figure of the same name."""
        at_rest = self.game.variables(self.sheet, None)
        written: dict[str, object] = {**at_rest, **self.sheet.variables}
        if not self.who:
            return written
        present = self.game.variables(self.sheet, self.who)
        changes = {fold(name): value - at_rest.get(name, value) for name, value in present.items()}
        own = {name: _moved(text, changes.get(fold(name)), written) for name, text in self.sheet.variables.items()}
        # A piece's HP and MP are only what it had when it was exported.
        return {**present, **{name: text for name, text in own.items() if fold(name) not in _VITALS & changes.keys()}}


def _moved(text: str, change: int | None, written: dict[str, object]) -> str:
    """A variable's text worked out from values at rest, plus `change`, which holds every effect."""
    if change is None:
        return text
    with suppress(Mistake):
        text = expand(text, written)
    return f"({text}{change:+})" if change else text


def _own_combatant(fight: SharedFight, user: str) -> Combatant | None:
    """The user's combatant, of those whose figures the channel may see, since rolls are public."""
    public = fight.sight_of(None)
    mine = [who for who in fight.everyone if who.player == user]
    mine = [who for who in mine if public.sees_figures(who) and public.sees_vitals(who)]
    return next((who for who in mine if who.id in fight.state.acting), next(iter(mine), None))


async def own_sheet(ctx: Context) -> CallersSheet | None:
    """The sheet of the caller's combatant in a running combat, and otherwise their latest, as the party has it."""
    stored = await latest_sheet(ctx.database, ctx.user)
    if (fight := ctx.running) and (who := _own_combatant(fight, ctx.call.user)):
        sheet = fight.game.sheet_of(fight, who)
        if stored and stored.sheet.name == sheet.name:
            # The combat's copy knows nothing of rolls saved since it was made.
            sheet = replace(sheet, rolls=sheet.rolls | stored.sheet.rolls)
        return CallersSheet(fight.game, sheet, who)
    if stored and (party := ctx.party):
        version = checksum(stored.sheet)
        for who in party.everyone:
            if who.player == ctx.call.user and who.origin and who.origin.checksum == version:
                return CallersSheet(party.game, party.game.sheet_of(party, who), who)
    return CallersSheet(GAMES[stored.ruleset], stored.sheet) if stored else None


def server_of(ctx: Context) -> str | None:
    """The call's server, as an owner of documents."""
    return server_owner(ctx.call.server) if ctx.call.server else None


def same_name(name: str, names: Iterable[str]) -> str | None:
    wanted = fold(name)
    return next((known for known in names if fold(known) == wanted), None)


def is_notation(text: str) -> bool:
    """Whether it opens with an expression. One that opens with a label may as well be a name."""
    try:
        return not parse(text).lead
    except Mistake:
        return False


def name_for_roll(name: str) -> str:
    """The name, cleaned. Refuses one that is notation, which would always be read as that."""
    if is_notation(name) or VARIABLE.search(name):
        raise Mistake("name-is-notation", name=name[:60])
    return clean_name(name)


async def read_roll(ctx: Context, typed: str) -> Roll:
    """The expression that is typed, or the roll that is named. A name such as `Treasure d100` wins over a label."""
    try:
        roll = await read_expression(ctx, typed)
    except Mistake:
        if not (found := await _by_name(ctx, typed)):
            await _refuse_misspelt(ctx, typed)
            raise
        roll = found
    else:
        if roll.lead:
            roll = await _by_name(ctx, typed) or roll
    return roll.under(ctx.running.game.automatic) if isinstance(roll.form, Sum) and ctx.running else roll


async def read_expression(ctx: Context, text: str, name: str = "") -> Roll:
    own = await own_sheet(ctx) if VARIABLE.search(text) else None
    return parse_with(text, own.values() if own else {}, name)


async def _by_name(ctx: Context, typed: str) -> Roll | None:
    """The saved roll or table that is named, perhaps after `S` or `x3`."""
    saved, tables, server = await saved_rolls(ctx), await _table_names(ctx), server_of(ctx)
    readings = [("", typed)]
    with suppress(Mistake):
        read_prefixes(scanner := Scanner(typed))
        # In `x3 Spot`, what looks like the S of a secret roll may begin the name.
        cuts = [cut for cut in (scanner.text.rfind("s", 0, scanner.at), scanner.at) if cut > 0]
        readings += [(scanner.typed[:cut], scanner.typed[cut:]) for cut in cuts]
    for prefixes, wanted in readings:
        if name := same_name(wanted, saved):
            return await read_expression(ctx, f"{prefixes} {saved[name]}", name)
        if (
            server
            and (name := same_name(wanted, tables))
            and (kept := await RANDOM_TABLES.get(ctx.database, server, name))
        ):
            return replace(parse(f"{prefixes} {kept.table.dice}"), form=kept.table, label=name)
    return None


async def _refuse_misspelt(ctx: Context, typed: str) -> None:
    """Refuses what can only have been meant as a name."""
    if not re.search(r"[\d{｛\[]", typed) and (names := [*await saved_rolls(ctx), *await _table_names(ctx)]):
        raise unknown_name(typed[:60], {name: name for name in names})


async def _table_names(ctx: Context) -> list[str]:
    server = server_of(ctx)
    return await RANDOM_TABLES.keys(ctx.database, server) if server else []


async def saved_rolls(ctx: Context) -> dict[str, str]:
    """The caller's saved rolls by name. The sheet's come first, and win where both have a name."""
    own = await own_sheet(ctx)
    on_sheet = own.sheet.rolls if own else {}
    return on_sheet | await SAVED_ROLLS.all(ctx.database, ctx.user) | on_sheet


async def _names(ctx: Context, options: Options) -> list[Suggestion]:
    # Enter takes the first suggestion, which must not replace an expression that is complete.
    with suppress(Mistake):
        parse_with(options.get("dice") or "", {})
        return []
    return await _every_name(ctx, options)


async def _every_name(ctx: Context, options: Options) -> list[Suggestion]:
    found = [
        Suggestion(f"{name}：{text}"[:MAX_SUGGESTION_LENGTH], name) for name, text in (await saved_rolls(ctx)).items()
    ]
    found += [Suggestion(name, name) for name in await _table_names(ctx)]
    return [one for one in found if len(one.value) <= MAX_SUGGESTION_LENGTH]


Expression = Annotated[str, Suggest(_names, labelled=_every_name)]
