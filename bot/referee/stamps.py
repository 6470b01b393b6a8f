"""The stamp by which a button says which revision it was made for.

A revision's own number would count what the GM did unseen. So a button that players can read has a negative stamp,
which counts only the revisions that they could notice. The table keeps the numbers of the others.
"""

from typing import NamedTuple

from bot.store.tables import Table
from rules.games import SharedFight

# Beside the table's settings: how many revisions went unseen, and then the numbers of the latest of them.
UNSEEN = "unseen_revisions"
KEPT_UNSEEN = 1000


def public_stamp(table: Table) -> int:
    return int(table.settings.get(UNSEEN, "0").partition(" ")[0]) - table.revision


def with_head_unseen(table: Table) -> str:
    """The new value of `UNSEEN`."""
    count, numbers = _unseen(table)
    return " ".join(map(str, [count + 1, *[*numbers, table.revision][-KEPT_UNSEEN:]]))


def stamped(table: Table, stamp: int) -> range:
    """The revision that a stamp was made for, and any unseen ones after it. Empty if that is no longer known."""
    if stamp >= 0:
        return range(stamp, stamp + 1)
    count, numbers = _unseen(table)

    def last_with(noticed: int) -> int:
        last = noticed + count
        for number in reversed(numbers):
            last -= number > last
        return last

    first = last_with(-stamp - 1) + 1
    forgotten = count > len(numbers) and first < numbers[0]
    return range(0) if forgotten else range(first, last_with(-stamp) + 1)


def unseen_revisions(table: Table) -> set[int]:
    """The numbers of the latest revisions that players could not notice."""
    return set(_unseen(table)[1])


def _unseen(table: Table) -> tuple[int, list[int]]:
    count, *numbers = map(int, table.settings.get(UNSEEN, "0").split())
    return count, numbers


class PublicState(NamedTuple):
    """What players can notice of a fight without being told."""

    waiting_for: object
    in_sight: list[int]


def public_state(fight: SharedFight) -> PublicState:
    combat, ask = fight.state, fight.question
    slot = combat.slot if any(not fight.get(who).hidden for who in combat.acting) else None
    asked = ask and (ask.kind, ask.who, len(combat.agenda))
    in_sight = [who.id for who in fight.everyone if not who.hidden]
    # The GM is called as a side falls, even in the middle of a turn.
    is_decided = bool(combat.round) and len(fight.sides_in_sight()) < 2
    return PublicState((combat.gm, combat.round, slot, asked, combat.ended, is_decided), in_sight)
