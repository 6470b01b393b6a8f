"""A servant's standing orders, as they are saved."""

from rules.engine.details import Point
from rules.engine.state import State


class Orders(State):
    kind: str
    targets: list[int] = []
    place: Point | None = None
    # Kinds of enemy to attack, such as barbarous.
    kinds: list[str] = []
    # How far a guard may stray from its ward; None for any distance.
    leash: int | None = 10
    # Where a guard stands, measured from its ward, so that it keeps its distance as the ward moves.
    post: Point | None = None
