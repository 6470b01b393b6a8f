"""Damage that the GM deals: a trap, a fall, a bad meal."""

from rules.common.events import Dealt, Event, Own, Taken, Working, total_of
from rules.dice.arithmetic import divide_up
from rules.engine.fight import AnyFight
from rules.engine.state import Combatant


class Trapped(Event):
    who: Combatant
    amount: Taken[int]
    # All that was dealt; that halved, if it was; and what is left after reductions.
    dealt: Dealt[Working]
    halved: Dealt[int | None]
    applied: Own[Dealt[Working | None]]


def spring(fight: AnyFight, who: Combatant, dealt: Working, kind: str | None, *, halved: bool) -> None:
    """Halves the damage, rounding up, and then takes off what protects against that `kind`."""
    total = max(0, divide_up(dealt.total, 2) if halved else dealt.total)
    reduced = fight.game.party.protection(fight, who, kind) if kind else []
    amount = max(0, total + total_of(reduced))
    applied = Working(amount, (), (("", total), *reduced)) if reduced else None
    fight.tell(Trapped(who, amount, dealt, total if halved else None, applied))
    fight.game.damage(fight, who, amount)
