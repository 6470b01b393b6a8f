"""Working the last action out again from the state before it, with the dice that it rolled."""

import dataclasses
from collections import defaultdict, deque
from collections.abc import Callable, Iterable

from msgspec.structs import replace

from bot.commands.performing import call_page, find_call, perform_actions, roll_for_call
from bot.referee import COMMANDS, Changed, Context
from bot.store.action_records import ActionRecord
from bot.store.tables import Revision
from rules.common.events import Mistake
from rules.dice.source import Dice
from rules.engine.actions import Check
from rules.engine.game import EffectOrder
from rules.games import SharedFight

_AMENDMENT = "amendment"
Rolls = dict[object, deque[tuple[int, int]]]


class _SameDice:
    """Gives each roll its earlier dice, even if an earlier one now needs more or fewer than it did."""

    def __init__(self, fight: SharedFight, fresh: Dice, earlier: Rolls) -> None:
        self._fight, self._fresh, self._earlier = fight, fresh, earlier
        self.faces: list[int] = []
        # Sides and face, by the paragraph that they were rolled in and what they were for.
        self.rolls: Rolls = defaultdict(deque)

    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        roll = sum(event.opens for event in self._fight.events), self._fight.rolling
        kept = self._earlier.get(roll)
        faces = [
            kept.popleft()[1] if kept and kept[0][0] == sides else self._fresh.roll(1, sides)[0] for _ in range(count)
        ]
        self.rolls[roll] += [(sides, face) for face in faces]
        self.faces += faces
        return tuple(faces)


class _ListedDice:
    """Rolls the recorded faces, and fresh ones if a changed setting calls for more."""

    def __init__(self, faces: Iterable[int], fresh: Dice) -> None:
        self._faces, self._fresh = deque(faces), fresh

    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        return tuple(self._faces.popleft() if self._faces else self._fresh.roll(1, sides)[0] for _ in range(count))


async def _replay(
    ctx: Context, base: Revision, record: ActionRecord, dice: Callable[[SharedFight], _SameDice]
) -> _SameDice:
    latest = ctx.fight.state
    ctx.restore(base)
    fight = ctx.fight
    fight.game.keep_figures(fight, latest)
    fight.dice = rolled = dice(fight)
    for who, modifier in record.modifiers:
        fight.game.effect(fight, fight.get(who), EffectOrder(_AMENDMENT, modifier=modifier, stacks=True))
    fight.events.clear()
    fight.allowed, fight.sight = record.allowed, fight.sight_of(record.user)
    fight.turning, fight.boosting = record.turned, record.boosted
    if record.command:
        as_then = dataclasses.replace(ctx, call=replace(ctx.call, user=record.user or latest.gm), changes=[])
        await COMMANDS[record.command].call(as_then, record.options)
    elif record.call is not None:
        roll_for_call(ctx, find_call(fight, record.call), [one for one in record.actions if isinstance(one, Check)])
    else:
        await ctx.run_on_fight(lambda: perform_actions(fight, record.actions))
    await ctx.run_on_fight(lambda: _settle_as_answered(fight, record))
    if record.modifiers and fight.question:
        raise Mistake("amend-unfinished")
    told = len(fight.events)
    for who in dict(record.modifiers):
        fight.game.effect(fight, fight.get(who), EffectOrder(_AMENDMENT, remove=True))
    del fight.events[told:]
    # Who is GM is no move in the game.
    fight.state.gm, fight.state.party.gm = latest.gm, latest.party.gm
    fight.allowed = False
    fight.sight = fight.sight_of(ctx.call.user)
    return rolled


def _settle_as_answered(fight: SharedFight, record: ActionRecord) -> None:
    fight.settle()
    answers = list(record.answers)
    while (ask := fight.question) and (given := [one for one in answers if (one.kind, one.who) == (ask.kind, ask.who)]):
        answers.remove(given[0])
        if not (fight.game.questions[type(ask)].open_ended or given[0].choice in fight.choices(ask)):
            break
        fight.answer(given[0].choice)
        fight.settle()


async def play_as_it_was(ctx: Context, base: Revision, record: ActionRecord) -> Rolls:
    """Leaves the fight as the record did, and returns what each die was rolled for."""
    return (
        await _replay(ctx, base, record, lambda fight: _SameDice(fight, _ListedDice(record.faces, ctx.dice), {}))
    ).rolls


async def play_again(ctx: Context, base: Revision, record: ActionRecord, earlier: Rolls) -> Changed:
    """Plays a changed record with those dice, and with new ones for any roll that it had not made."""
    rolled = await _replay(ctx, base, record, lambda fight: _SameDice(fight, ctx.dice, earlier))
    page = None if record.call is None else call_page(ctx, find_call(ctx.fight, record.call))
    return Changed(record=replace(record, base=base.number, faces=rolled.faces), page=page)
