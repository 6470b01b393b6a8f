"""Drawing targets at random (B39)."""

from rules.common.events import Event, Public
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant


class Drawn(Event):
    most: Public[int]
    chosen: list[Combatant]


def draw(fight: Fight, candidates: list[Combatant], most: int) -> list[Combatant]:
    """B39: too many are thinned out at random. The hidden only fill places left over, or a gap would show them."""
    if len(candidates) <= most:
        return candidates
    left = [who for who in candidates if not who.hidden]
    if len(left) <= most:
        return [*left, *(who for who in candidates if who.hidden)][:most]
    chosen = sorted(
        (left.pop(fight.dice_for("targets").roll(1, len(left))[0] - 1) for _ in range(most)), key=lambda who: who.number
    )
    fight.tell(Drawn(most, chosen))
    return chosen
