"""/fate (運命変転) and /boost: the last action is worked out again, with one of the caller's own rolls changed."""

import re
from collections.abc import Callable
from typing import Annotated, TypeVar

from msgspec.structs import replace

from bot.calls import Options
from bot.commands.lookup import Actor, controlled
from bot.commands.replaying import play_again, play_as_it_was
from bot.referee import Changed, Context, Suggest, command
from bot.referee.last_action import last_record
from bot.store.action_records import ActionRecord
from bot.text.catalogue import canonical
from rules.common.events import Mistake, Word
from rules.common.names import choose
from rules.engine.own_rolls import LateBoost, OwnRoll
from rules.games import SharedFight

R = TypeVar("R", OwnRoll, LateBoost)
_NO_ROLL, _NO_CHECK = "no-roll-to-turn", "no-check-to-boost"
_USUAL_ROLLS = ("accuracy", "table", "evasion", "casting", "fortitude", "willpower", "death")


async def _kinds(ctx: Context, options: Options) -> list[Word]:
    return [*map(Word, _USUAL_ROLLS)]


Roll = Annotated[str | None, Suggest(_kinds)]


def _chosen(rolls: list[R], named: str | None, none: str) -> R:
    """The lowest, of the kind that is named. A button gives its roll's place, counted from the last."""
    if named and (place := re.fullmatch(r"-(\d{1,3})", named)):
        if not 0 < int(place[1]) <= len(rolls):
            raise Mistake(none)
        return rolls[-int(place[1])]
    if named:
        kind = canonical(
            "table" if named in ("damage", "power", "ダメージ", "威力") else named, {roll.kind for roll in rolls}
        )
        rolls = [roll for roll in rolls if roll.kind == kind]
    return min(rolls, key=lambda roll: roll.total)


async def _replay_with(
    ctx: Context,
    actor: str | None,
    open_rolls: Callable[[SharedFight], list[R]],
    change: Callable[[ActionRecord, list[R]], ActionRecord],
    none: str,
) -> Changed:
    """Plays the last action again, changed for one of the caller's open rolls. `none` is the mistake of having none."""
    now = ctx.fight
    own = controlled(now, actor) if actor else [who for who in now.everyone if now.sight.controls(who)]
    if not (last := await last_record(ctx)):
        raise Mistake(none)
    record, base = last
    earlier = await play_as_it_was(ctx, base, record)
    fight, ids = ctx.fight, {who.id for who in own}
    if not (rolls := [one for one in open_rolls(fight) if one.who in ids]):
        raise Mistake(none)
    if len(rollers := {one.who for one in rolls}) > 1:
        raise Mistake("which-actor", names=[who for who in fight.everyone if who.id in rollers])
    changed = await play_again(ctx, base, change(record, rolls), earlier)
    # The buttons for a call's rolls are on the call's own message.
    changed.updates = bool(changed.page) and ctx.call.pressed
    return changed


@command("fate")
async def fate(ctx: Context, roll: Roll = None, actor: Actor = None) -> Changed:
    def turn_over(record: ActionRecord, rolls: list[OwnRoll]) -> ActionRecord:
        return replace(record, turned=[*record.turned, _chosen(rolls, roll, _NO_ROLL).id])

    changed = await _replay_with(ctx, actor, lambda fight: fight.game.turnable_rolls(fight), turn_over, _NO_ROLL)
    return changed.with_headline("fate-changed")


@command("boost")
async def boost(ctx: Context, item: str | None = None, roll: Roll = None, actor: Actor = None) -> Changed:
    def spend(record: ActionRecord, boosts: list[LateBoost]) -> ActionRecord:
        name = item and choose(item, {one.item: one.item for one in boosts})
        chosen = _chosen([one for one in boosts if name in (None, one.item)], roll, _NO_CHECK)
        return replace(record, boosted=[*record.boosted, (chosen.roll, chosen.item)])

    changed = await _replay_with(ctx, actor, lambda fight: fight.game.late_boosts(fight), spend, _NO_CHECK)
    return changed.with_headline("check-boosted")
