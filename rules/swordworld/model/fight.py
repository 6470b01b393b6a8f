"""A Sword World fight, with the parts that its edition has chosen."""

from collections.abc import Mapping
from typing import Any, Self

from msgspec import Struct

from rules.abilities.model import Ability
from rules.dice.source import Dice
from rules.engine import fight
from rules.engine.library import Library
from rules.swordworld.model.battlefield import Battlefield
from rules.swordworld.model.edition import Edition
from rules.swordworld.model.state import Combatant, FightState
from rules.swordworld.sheet.schema import Sheet


class Known(Struct, frozen=True):
    """What a sheet gives its combatant."""

    abilities: list[Ability]
    # By folded name: all of them, and those that its `specials` give.
    by_name: dict[str, list[Ability]]
    written: dict[str, Ability]
    without_figures: list[Ability]
    # The names of those that are its part's alone.
    parts_own: set[str]


class Fight(fight.Fight[FightState, Combatant]):
    def __init__(
        self, edition: "Edition[Fight]", state: FightState, dice: Dice, settings: Mapping[str, str], user: str
    ) -> None:
        self.edition = edition
        self.order = edition.order
        # By combatant. Whoever changes a sheet's abilities in place drops its entry.
        self.known: dict[int, tuple[Sheet, Known]] = {}
        # How many operations, one setting off the next, led to what is happening now.
        self.depth = 0
        super().__init__(edition, state, dice, settings, user)

    def use_settings(self, settings: Mapping[str, str]) -> None:
        super().use_settings(settings)
        self.field: Battlefield[Fight] = self.edition.battlefields[self.setting("distances")]

    def with_library(self, library: Library[Any]) -> Self:
        super().with_library(library)
        if self.library:
            self.edition.catch_up(self)
        return self

    def open_round(self) -> bool:
        return not (self.state.round and self.edition.end_round(self)) and super().open_round()
