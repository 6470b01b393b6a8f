"""Exact odds for each form of roll. Nothing is sampled; an endless roll is followed until under 1e-13 is left."""

import heapq
import operator
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from itertools import accumulate, chain, product
from math import comb
from typing import NamedTuple

from rules.common.events import Mistake
from rules.dice.arithmetic import Factors, Node, Operation, Pool, Terms
from rules.dice.forms.damage import Damage
from rules.dice.forms.pools import Exploding, Successes
from rules.dice.forms.swordworld import Druid, OpenCheck
from rules.dice.power import Power
from rules.dice.results import Form, Target
from rules.dice.sums import Sum, dice_and_bonus

Chances = dict[int, float]

NEGLIGIBLE = 1e-13
# In steps of arithmetic: under a second's worth.
MAX_WORK = 3_000_000
MAX_TOTALS = 100_000


class Budget:
    """Refuses a calculation as soon as it is seen to be too long."""

    def __init__(self) -> None:
        self._left = MAX_WORK

    def spend(self, steps: int, totals: int = 0) -> None:
        self._left -= steps
        if self._left < 0 or totals > MAX_TOTALS:
            raise Mistake("odds-too-large")


def gathered(outcomes: Iterable[tuple[int, float]]) -> Chances:
    chances: Chances = defaultdict(float)
    for total, chance in outcomes:
        chances[total] += chance
    return dict(chances)


def mapped(chances: Chances, change: Callable[[int], int]) -> Chances:
    return gathered((change(total), chance) for total, chance in chances.items())


def mean(chances: Chances) -> float:
    return sum(total * chance for total, chance in chances.items())


def combined(left: Chances, right: Chances, budget: Budget, operation: Operation = operator.add) -> Chances:
    """Returns the chances of two independent rolls, joined by `operation`."""
    budget.spend(len(left) * len(right))
    chances: Chances = defaultdict(float)
    for first, first_chance in left.items():
        for second, second_chance in right.items():
            chances[operation(first, second)] += first_chance * second_chance
        budget.spend(1, len(chances))
    return dict(chances)


def repeated(one: Chances, count: int, budget: Budget, operation: Operation = operator.add) -> Chances:
    """Returns the chances of `count` like rolls, at least one, by doubling."""
    if count == 1:
        return one
    half = repeated(one, count // 2, budget, operation)
    both = combined(half, half, budget, operation)
    return combined(both, one, budget, operation) if count % 2 else both


def dice_sum(count: int, sides: int, budget: Budget) -> Chances:
    """Returns the chances of a sum of dice: the coefficients of ((1-x^s)/(1-x))^n, each from three before it."""
    span = count * (sides - 1)
    budget.spend(span * (4 + count * sides.bit_length() // 200), span)
    ways = [0] * sides + [1]
    for k in range(span):
        earlier = (k + 1 - sides - count * sides) * ways[k + 1] + (span + sides - k) * ways[k]
        ways.append(((k + count) * ways[-1] + earlier) // (k + 1))
    every = sides**count
    return {total: found / every for total, found in enumerate(ways[sides:], count)}


def kept_dice(count: int, faces: Sequence[int], keep: int, budget: Budget) -> Chances:
    """Returns the chances of the sum of `keep` dice, preferring the last of `faces`."""
    sides = len(faces)
    budget.spend(sides * keep, keep * (sides - 1))
    # By the number of dice placed so far, the ways to each total of theirs.
    placed: list[defaultdict[int, int]] = [defaultdict(int) for _ in range(keep)]
    placed[0][0] = 1
    ways: defaultdict[int, int] = defaultdict(int)
    weight = 1 + count * sides.bit_length() // 300
    for rank in range(sides, 0, -1):
        face = faces[rank - 1]
        for done in reversed(range(keep)):
            totals, left, wanted = placed[done], count - done, keep - done
            budget.spend((len(totals) + 4 * weight) * wanted * weight)
            too_few = sum(comb(left, shown) * (rank - 1) ** (left - shown) for shown in range(wanted))
            _add_shifted(ways, totals, wanted * face, rank**left - too_few)
            for shown in range(1, wanted):
                _add_shifted(placed[done + shown], totals, shown * face, comb(left, shown))
    every = sides**count
    return {total: found / every for total, found in ways.items() if found}


def _add_shifted(into: defaultdict[int, int], ways: dict[int, int], shift: int, times: int) -> None:
    for total, found in ways.items():
        into[total + shift] += found * times


def rolling_on(going: Chances, again: Chances, last: Chances, budget: Budget) -> Chances:
    """Totals that roll on from `going`: each turn adds one of `again` and rolls on, or one of `last` and stops.

    No step is negative, so each total can be settled once, in rising order, however many turns lead to it."""
    waiting, queue = dict(going), sorted(going)
    steps = [(step, chance) for step, chance in again.items() if step]
    visits = 1 / (1 - again.get(0, 0))
    reached: Chances = {}
    unsettled, stops = sum(going.values()), sum(last.values())
    while queue:
        budget.spend(len(steps) + 4)
        total = heapq.heappop(queue)
        reached[total] = here = waiting.pop(total) * visits
        for step, chance in steps:
            if total + step not in waiting:
                heapq.heappush(queue, total + step)
            waiting[total + step] = waiting.get(total + step, 0) + here * chance
        unsettled -= here * stops
        # The running figure is cheap but gathers rounding, so the last word goes to a fresh sum.
        if unsettled < 1e-9 and sum(waiting.values()) < NEGLIGIBLE:
            break
    return combined(reached, last, budget)


_FACES = range(1, 7)
_TWO_DICE = gathered((first + second, 1 / 36) for first in _FACES for second in _FACES)
# Past this a float no longer holds every whole number.
_MAX_TOTAL = 2**53


class Odds(NamedTuple):
    chances: Chances
    # Of each total, the chance of rolling it and succeeding. None where there is no target.
    successes: Chances | None = None
    critical: float = 0
    fumble: float = 0
    # No total is the highest.
    endless: bool = False

    @property
    def success(self) -> float | None:
        return None if self.successes is None else sum(self.successes.values())

    @property
    def mean(self) -> float:
        return mean(self.chances)

    def percentiles(self, *shares: float) -> list[int]:
        """For each share, the lowest total that at least that share of rolls do not exceed."""
        totals = sorted(self.chances)
        running = list(zip(totals, accumulate(map(self.chances.__getitem__, totals)), strict=True))
        return [next(total for total, so_far in running if so_far >= share - 1e-11) for share in shares]


def odds(form: Form) -> Odds:
    budget = Budget()
    match form:
        case Sum():
            found = _sum(form, budget)
        case Damage():
            found = _damage(form, budget)
        case OpenCheck():
            found = _open_check(form, budget)
        case Druid():
            found = Odds(mapped(_TWO_DICE, lambda roll: form.value(roll) + form.bonus))
        case Successes(target=Target() as target):
            found = _successes(form, target, budget)
        case Exploding():
            found = _exploding(form, budget)
        case _:
            raise Mistake("odds-no-total")
    _require_modest(found.chances)
    return found


def totals(node: Node, budget: Budget) -> Chances:
    match node:
        case int():
            return {node: 1.0}
        case Pool():
            return _pool(node, budget)
        case Terms():
            chances = {node.constant: 1.0}
            for sign, term in node.signed:
                chances = combined(chances, mapped(totals(term, budget), sign.__mul__), budget)
            return chances
        case Factors():
            return _factors(node, budget)


def power_chances(power: Power, per_critical: int = 0, budget: Budget | None = None) -> tuple[Chances, float]:
    """The table's part of a roll: the chance of each total without a fumble, and the chance of a fumble."""
    budget = budget or Budget()
    going, ended, fumble = _turn(power, 0, per_critical)
    turn = 1
    while sum(going.values()) > NEGLIGIBLE:
        again, last, _ = _turn(power, turn, per_critical)
        if power.power_at(turn) == power.power_at(turn + 1) and min(again, default=0) >= 0:
            return _either(ended, rolling_on(going, again, last, budget)), fumble
        for total, chance in combined(going, last, budget).items():
            ended[total] = ended.get(total, 0) + chance
        going = {total: chance for total, chance in combined(going, again, budget).items() if chance > 1e-20}
        turn += 1
    return ended, fumble


def _turn(power: Power, turn: int, per_critical: int) -> tuple[Chances, Chances, float]:
    """What one turn adds when it is a critical, what it adds when it is not, and its chance of a fumble."""
    read = [power.read(turn, faces) for faces in product(_FACES, repeat=power.dice_at(turn))]
    fair = [one for one in read if turn or one.roll > 2]
    again = gathered((one.value + per_critical, 1 / len(read)) for one in fair if one.roll >= power.critical)
    last = gathered((one.value, 1 / len(read)) for one in fair if one.roll < power.critical)
    return again, last, (len(read) - len(fair)) / len(read)


def _either(*cases: Chances) -> Chances:
    return gathered(chain.from_iterable(case.items() for case in cases))


def _where(chances: Chances, holds: Callable[[int], bool]) -> Chances:
    return {total: chance for total, chance in chances.items() if holds(total)}


def _require_modest(chances: Chances) -> None:
    if max(map(abs, chances)) > _MAX_TOTAL:
        raise Mistake("odds-too-large")


def _pool(pool: Pool, budget: Budget) -> Chances:
    if not pool.count or pool.keep == 0:
        return {0: 1.0}
    faces = sorted(map(pool.two_digits, product(_FACES, repeat=2))) if pool.order else range(1, pool.sides + 1)
    if pool.keep and pool.keep < pool.count:
        return kept_dice(pool.count, faces if pool.highest else faces[::-1], pool.keep, budget)
    if pool.order:
        return repeated(gathered((face, 1 / len(faces)) for face in faces), pool.count, budget)
    return dice_sum(pool.count, pool.sides, budget)


def _factors(node: Factors, budget: Budget) -> Chances:
    chances = {1: 1.0}
    for operation, factor in node.steps:
        try:
            chances = combined(chances, totals(factor, budget), budget, operation)
        except ZeroDivisionError:
            raise Mistake("odds-zero-divisor") from None
        _require_modest(chances)
    return chances


def _sum(form: Sum, budget: Budget) -> Odds:
    chances = totals(form.root, budget)
    if not (form.automatic and (parts := dice_and_bonus(form.root))):
        return Odds(chances, form.target and _where(chances, form.target.met))
    high = {roll + parts[1]: chances[roll + parts[1]] for roll in form.automatic.successes}
    low = {roll + parts[1]: chances[roll + parts[1]] for roll in form.automatic.failures}
    successes = form.target and _where(_where(chances, form.target.met), lambda total: total not in low) | high
    return Odds(chances, successes, sum(high.values()), sum(low.values()))


def _damage(form: Damage, budget: Budget) -> Odds:
    table, fumble = power_chances(form.power, form.per_critical, budget)
    landed = mapped(table, form.finish)
    critical = sum(_turn(form.power, 0, 0)[0].values())
    endless = bool(critical and _turn(form.power, 1, 0)[0])
    chances = _either(landed, {0: fumble} if fumble else {})
    return Odds(chances, form.target and _where(landed, form.target.met), critical, fumble, endless)


def _open_check(form: OpenCheck, budget: Budget) -> Odds:
    again = _where(_TWO_DICE, form.critical.__le__)
    last = _where(_TWO_DICE, form.critical.__gt__)

    def after(first: Chances) -> Chances:
        rolled_on = rolling_on(_where(first, again.__contains__), again, last, budget)
        return mapped(_either(rolled_on, _where(first, last.__contains__)), form.bonus.__add__)

    low, high = after({2: 1 / 36}), after({12: 1 / 36})
    ordinary = after(_where(_TWO_DICE, lambda roll: 2 < roll < 12))
    successes = form.target and _either(_where(ordinary, form.target.met), high)
    return Odds(_either(ordinary, high, low), successes, 1 / 36, 1 / 36, endless=bool(again))


def _one_die(sides: int, again: Target | None, worth: Callable[[int], int], budget: Budget) -> Chances:
    """What a die is worth, together with all that it adds."""
    faces = dice_sum(1, sides, budget)
    more = _where(faces, again.met) if again else {}
    last = _where(faces, lambda face: face not in more)
    return rolling_on({0: 1.0}, mapped(more, worth), mapped(last, worth), budget)


def _successes(form: Successes, target: Target, budget: Budget) -> Odds:
    dice = [_one_die(pool.sides, form.again, lambda face: int(target.met(face)), budget) for pool in form.pools]
    pools = (repeated(die, pool.count, budget) for die, pool in zip(dice, form.pools, strict=True))
    chances = reduce(lambda left, right: combined(left, right, budget), pools, {0: 1.0})
    return Odds(chances, endless=any(max(die) > 1 for die in dice))


def _exploding(form: Exploding, budget: Budget) -> Odds:
    target, chances = form.target, None
    for pool in form.pools:
        die = mapped(_one_die(pool.sides, Target(">=", form.threshold), int, budget), form.bonus.__add__)
        if target:
            die = mapped(die, lambda value: int(target.met(value)))
        operation = int.__add__ if target else max
        together = repeated(die, pool.count, budget, operation)
        chances = combined(chances, together, budget, operation) if chances else together
    assert chances
    return Odds(chances, endless=not target and any(pool.sides >= form.threshold for pool in form.pools))
