"""What a game provides for its party."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, Generic, TypeVar, cast

from rules.common.events import Mistake, Modifier
from rules.engine.actions import AnyAction
from rules.engine.sheet import Sheet
from rules.engine.state import C, Origin, Prospects

# A game's own kind of `Fight`.
F = TypeVar("F")


class PartyRules(ABC, Generic[F, C]):
    """What is the game's own about a party. See `rules.party`."""

    # Its `rules.engine.effects.Effects`.
    effects: Any
    # Its combatants' fields that a member does not take from one state to the next, and those of them that say
    # where it belongs, which a new sheet leaves alone.
    fields_of_one_fight: frozenset[str]
    fields_of_place: frozenset[str] = frozenset()
    # The scores that can grow.
    scores: tuple[str, ...] = ()
    shard_price = 0

    def take_over(self, who: C, old: C) -> None:
        """Adjusts what a combatant has just taken over from the member that it was."""

    def restock(self, who: C, old: C, listed: Origin) -> None:
        """Gives a member with a new sheet the supplies that it has left. `listed` is what its old sheet gave it."""

    def as_listed(self, sheet: Any, listed: Origin) -> Sheet:
        """The sheet with the supplies that it joined with."""
        return cast(Sheet, sheet)

    @abstractmethod
    def regroup(self, fight: F) -> None:
        """Puts everyone in one place."""

    def is_momentary(self, effect: Any) -> bool:
        """Whether the effect means nothing outside its fight."""
        return False

    def is_in_danger(self, fight: F, who: C) -> bool:
        """Whether it must be helped, or roll, before it can come round."""
        return False

    def fall_asleep(self, fight: F, who: C) -> None:
        """Takes away what no sleep leaves, however short."""

    def begin_day(self, who: C) -> None:
        """It has had a night's sleep."""

    @abstractmethod
    def remedies(self, fight: F, who: C, patients: Iterable[C]) -> Iterable[AnyAction]:
        """What it could try that would do each patient in turn good, legal or not."""

    def give(self, fight: F, giver: C, taker: C, name: str, count: int) -> None:
        raise Mistake("nothing-to-choose", text=name)

    def protection(self, fight: F, who: C, kind: str) -> list[Modifier]:
        """What is taken off "physical" or "magic" damage."""
        return []

    def own_checks(self, who: C) -> Iterable[str]:
        """The checks that its sheet gives a base for."""
        return ()

    def is_spelt_out(self, kind: str) -> bool:
        """Whether it says how to roll a check, rather than naming one."""
        return False

    def has_loot_to_roll(self, fight: F) -> bool:
        return False

    def collect_loot(self, fight: F, looter: C | None) -> None:
        """Adds what the fallen foes leave to the party's treasure."""

    def is_adventurer(self, who: C) -> bool:
        """Whether it shares in the rewards."""
        return True

    def experience_for(self, fight: F, parts: list[C]) -> int:
        """What defeating that foe earns each adventurer."""
        return 0

    def goal_experience(self, reached: bool) -> int:
        return 0

    def take_experience(self, who: C) -> int:
        """What it has earned by itself, which is then counted afresh."""
        return 0

    def prospects(self, fight: F, who: C) -> Prospects | None:
        """By its sheet alone. None where the cost of levels is not known."""
        return None

    def growth_points(self, fight: F) -> int:
        """What the chosen score rises by."""
        return 1

    def roll_growth(self, fight: F, who: C) -> list[str]:
        """The scores that it may choose between."""
        return []
