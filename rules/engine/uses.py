"""A combatant's spells, arts or items by name, each with the ways of using it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple

from rules.engine.actions import Using


class Extras(NamedTuple):
    """What can be added to a use, in more combinations than could each have a button."""

    # Those of whom it can take in several.
    targets: Sequence[int] = ()
    feats: Sequence[str] = ()
    # Kinds of 魔法拡大, other than of the number of targets, each with the most that gets a button.
    expansions: Mapping[str, int] = {}
    # The ranks of cards that can pay for the feats that it names, where it takes no cards itself.
    ranks: Sequence[str] = ()


class Uses(Mapping[str, Sequence[Using]]):
    """Those of one menu or, if `typed`, of the command of that name. A special is typed as a spell, and only a
    menu leaves out the heals that would help nobody.

    A game whose lists are long works out a name's ways only when they are asked for."""

    def __init__(self, fight: Any, who: Any, kind: str, *, typed: bool = False) -> None:
        self._fight = fight
        self._ways: dict[str, list[Using]] = {}
        self._left_out: list[str] = []
        for action in fight.game.candidates(fight, who):
            if not (isinstance(action, Using) and action.command == kind):
                continue
            if typed or not fight.game.helps_nobody(fight, action):
                self._ways.setdefault(action.ability, []).append(action)
            else:
                self._left_out.append(action.ability)

    @property
    def needless(self) -> list[str]:
        """The heals that are left out altogether."""
        return [name for name in dict.fromkeys(self._left_out) if name not in self._ways]

    def every_way(self) -> Iterator[Using]:
        return chain.from_iterable(self.values())

    def __getitem__(self, name: str) -> Sequence[Using]:
        return self._ways[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._ways)

    def __len__(self) -> int:
        return len(self._ways)

    def usable(self, names: Iterable[str]) -> Iterator[str]:
        """Those of the names that the rules accept in some way."""
        return (name for name in names if any(self._fight.objection(one) is None for one in self[name]))

    def has_figures(self, name: str) -> bool:
        """Whether it is more than a name, in a game that lets a mere name be used."""
        return True

    def extras(self, action: Using) -> Extras:
        return Extras()

    def mp_of(self, action: Using) -> int | None:
        """What an accepted use costs, where the game says."""
        return None
