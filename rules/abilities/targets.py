"""Whom an ability reaches."""

from typing import Literal

from rules.abilities.data import Data


class Targets(Data, frozen=True):
    # In metres; 0 is touch. Left out, any distance will do.
    range: int | None = None
    shape: Literal["target", "shot", "pierce", "breakthrough", "self"] = "target"
    radius: int = 0
    # An area's cap, or how many may be named with one roll. 0 is all.
    most: int | None = None
    # "body" is every part of one monster, and "allies" all of the user's side but the user.
    # "parts" has each part paid for as a target. With "random", they are drawn from those named, or from everyone.
    group: Literal["body", "parts", "random", "allies", "everyone", "own_melee"] | None = None
    # It affects only these kinds of creature.
    kinds: tuple[str, ...] = ()
    except_kinds: tuple[str, ...] = ()
    # Whom an area, a line or a group leaves out. "friends" are the user and its side.
    spares: Literal["self", "friends", "enemies"] | None = None

    @property
    def is_for_a_group(self) -> bool:
        """Whether it finds its targets around the user, with no aim."""
        return self.group in ("allies", "everyone", "own_melee")

    def admits(self, kind: str | None) -> bool:
        """Whether it affects that kind of creature."""
        return (not self.kinds or kind in self.kinds) and kind not in self.except_kinds

    @property
    def has_shape(self) -> bool:
        """Whether it is an area or a line."""
        return bool(self.radius) or self.shape in ("pierce", "breakthrough")

    @property
    def is_open(self) -> bool:
        """Whether it is for any number of anyone, wherever they are."""
        return self.most == 0 and self.range is None and self.shape == "target" and not (self.radius or self.group)
