"""Performing actions so that they can be repeated and amended."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from bot.calls import Message
from bot.referee import Changed, Context
from bot.store.action_records import ActionRecord
from bot.text.narration import Narrator
from bot.text.party import call_message
from rules.common.events import Mistake
from rules.engine.actions import AnyAction, Attack, Cast, Check, Using
from rules.engine.state import CheckCall
from rules.games import SharedFight

# A row of buttons.
MOST_RECENT = 5


def perform_actions(fight: SharedFight, actions: Sequence[AnyAction], plans: Sequence[object] = ()) -> Changed:
    """Performs the actions, and notes each actor's attack or spell for its repeat button and its menus."""
    fight.perform(actions, plans)
    for action in actions:
        who = fight.get(action.actor)
        who.deeds += 1
        if isinstance(action, Using):
            who.recent = [action.ability, *(name for name in who.recent if name != action.ability)][:MOST_RECENT]
        # What was meant for this once is not repeated.
        if isinstance(action, Attack):
            who.habit = msgspec.to_builtins(replace(action, bonus=0, to=None))
        elif isinstance(action, Cast) and not (action.at or action.expand):
            who.habit = msgspec.to_builtins(
                Cast(who.id, action.spell, action.target, rank=action.rank, choice=action.choice, main=action.main)
            )
    return Changed(record=ActionRecord(list(actions), user=fight.sight.viewer, allowed=fight.allowed))


def roll_checks(fight: SharedFight, checks: Sequence[Check]) -> None:
    for check in checks:
        fight.perform([check])
        fight.run_agenda()


def find_call(fight: SharedFight, number: int) -> CheckCall:
    if not (found := [call for call in fight.state.party.calls if call.number == number]):
        raise Mistake("stale-button")
    return found[0]


def roll_for_call(ctx: Context, call: CheckCall, checks: Sequence[Check]) -> None:
    """Rolls the checks, and notes each result on the GM's call."""
    fight = ctx.fight
    narrator = Narrator(ctx.announce, fight.sight_of(fight.state.gm if call.secret else None))
    for check in checks:
        told = len(fight.events)
        roll_checks(fight, [check])
        call.results.append(str(narrator.story(fight.events[told:])))
        call.waiting = [who for who in call.waiting if who != check.actor]


def call_page(ctx: Context, call: CheckCall) -> Message:
    """The call with its results so far, calling nobody again."""
    return replace(call_message(ctx.announce, ctx.fight, call), pings=[])
