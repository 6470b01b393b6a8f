"""An effect on a combatant, as it is saved."""

from typing import Any, Literal, Self

from rules.abilities.model import Passive
from rules.engine import effects
from rules.engine.state import State


class Hold(State):
    """Who keeps an effect on its bearer, and the check and target that break it."""

    holder: int
    by: str
    target: int


class Effect(effects.Effect):
    terms = ("taunted", "rising")
    until: Literal["next_turn", "turn_end", "next_check", "left", "cast"] | None = None
    element: str | None = None
    # The result of the casting check.
    result: int | None = None
    # All that it does besides its `modifiers`.
    passive: Passive | None = None
    # It is spent by its first use.
    once: bool = False
    # Only one ability's effects can be held in it.
    slot: str | None = None
    # A spell left it, so it can be dispelled.
    is_spell: bool = False
    until_hurt: bool = False
    until_touched: bool = False
    hold: Hold | None = None

    def changes(self) -> list[tuple[str, int]]:
        scoped = self.passive.bonuses if self.passive else ()
        stated = [(one.figure, one.amount) for one in scoped if isinstance(one.amount, int) and one.amount]
        return super().changes() + stated

    @classmethod
    def of(cls, name: str, passive: Passive, **fields: Any) -> Self:
        """An effect whose `modifiers` are the passive's plain bonuses, and whose `passive` is the rest."""
        modifiers: dict[str, int] = {}
        others = []
        for bonus in passive.bonuses:
            if isinstance(bonus.amount, int) and not (bonus.scope or bonus.plus):
                modifiers[bonus.figure] = modifiers.get(bonus.figure, 0) + bonus.amount
            else:
                others.append(bonus)
        rest = Passive(tuple(others), passive.traits, passive.triggers)
        return cls(name, modifiers, passive=None if rest == Passive() else rest, **fields)
