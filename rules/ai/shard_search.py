"""Finding the number of sword shards that gives a wanted risk, with as few fights as will do."""

from collections.abc import Callable
from math import sqrt

from rules.ai.forecast import Tally

MOST_SHARDS = 128
# In standard deviations. It is wider than the forecast's margin, since a trial is looked at many times.
_CLEARLY = 2.5


def deviation(risk: float, fights: int) -> float:
    """How far the luck of the dice typically moves a risk that is measured over so many fights."""
    return sqrt(risk * (1 - risk) / fights)


def is_clearly_off(tally: Tally, wanted: float) -> bool:
    """Whether more fights are needless, as the risk is plainly above or below the wanted one."""
    return abs(tally.risk - wanted) > _CLEARLY * deviation(wanted, tally.fights)


def count_for_risk(wanted: float, risk_with: Callable[[int], float | None], near_enough: float = 0) -> int:
    """The number of shards whose risk is nearest, or the first that is near enough: doubling, then closing in.

    `risk_with` gives None to call a halt."""
    risks: dict[int, float] = {}
    low, high, count = 0, None, 0
    while count not in risks and (risk := risk_with(count)) is not None:
        risks[count] = risk
        if abs(risk - wanted) < near_enough:
            break
        low, high = (count, high) if risk < wanted else (low, count)
        if high is None:
            count = min(max(4, 2 * low), MOST_SHARDS)
        elif high - low > 1:
            # Risk rises in an S, so a straight line's guess is kept off the ends.
            share = min(max((wanted - risks[low]) / (risks[high] - risks[low]), 0.3), 0.7)
            count = low + round(share * (high - low))
    # Counts that change nothing tie, and then the fewest will do.
    return min(risks, key=lambda count: (abs(risks[count] - wanted), count), default=0)
