"""Performing actions so that they can be repeated and amended."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from bot.referee import Changed
from bot.store.action_records import ActionRecord
from rules.engine.actions import AnyAction, Attack, Cast, Using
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
