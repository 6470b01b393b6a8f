"""Naming checks and rolling them, for every command that does."""

import re
from contextlib import suppress
from typing import Annotated

from bot.calls import Options, RollSummary
from bot.referee import Context, Suggest
from bot.text.catalogue import canonical
from rules.common.events import Mistake, Outcome, Word
from rules.common.names import fold_key
from rules.games import DEFAULT_GAME, GAMES, SharedFight


def _kinds(fight: SharedFight) -> list[str]:
    """The game's checks, and those that the party's sheets add."""
    added = (kind for who in fight.sight.party() for kind in fight.game.party.own_checks(who))
    return list(dict.fromkeys([*fight.game.checks, *added]))


async def _suggested(ctx: Context, options: Options) -> list[Word]:
    return [*map(Word, _kinds(ctx.fight) if ctx.current else GAMES[DEFAULT_GAME].checks)]


Kind = Annotated[str, Suggest(_suggested)]


def check_kind(fight: SharedFight, text: str) -> str:
    checks, kinds = fight.game.checks, _kinds(fight)
    bare = re.sub(r"(?i)\s*(判定|check)$", "", text)
    if fight.game.party.is_spelt_out(bare):
        return bare
    if exact := [kind for kind in kinds if fold_key(kind) in (fold_key(text), fold_key(bare))]:
        return exact[0]
    with suppress(Mistake):
        return str(canonical(checks.get(text) or checks.get(bare) or text, kinds))
    return str(canonical(bare, kinds))


def outcomes(fight: SharedFight) -> list[Outcome]:
    return [event for event in fight.events if isinstance(event, Outcome)]


def summary_of(fight: SharedFight) -> RollSummary | None:
    if not (tried := outcomes(fight)):
        return None
    return RollSummary([one.total for one in tried], tried[-1].success, tried[-1].critical, tried[-1].fumble)
