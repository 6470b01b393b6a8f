"""Dice that are read one by one: successes (`5b6>=4`, `5r6>=4`), exploding dice (`3u6[6]`) and tallies (`20ty6`)."""

import re
from collections import deque

from msgspec import Struct

from rules.common.events import Mistake
from rules.dice.arithmetic import NUMBERS, Pool, checked_pool, read_bonus, read_bracketed, read_number, read_term
from rules.dice.limits import MAX_REROLLS, MAX_TALLY_SIDES
from rules.dice.results import Form, Result, Target, read_comparison, read_target
from rules.dice.scanner import Scanner
from rules.dice.source import Dice

KIND = re.compile(r"(?:[bru]|t[yz])(?=[\d(])")
_PLUS = re.compile(r" *\+")
_OPEN = re.compile(r" *\[(?= *[-+(\d<>=!≥≤≠])")
_AT = re.compile(r" *@(?= *[-+(\d<>=!≥≤≠])")


class SuccessesResult(Result):
    target: Target | None
    # Each pool's faces, then those of each re-roll.
    waves: list[tuple[int, ...]]


class Successes(Struct, frozen=True):
    pools: tuple[Pool, ...]
    target: Target | None
    # Each die that meets it adds another.
    again: Target | None = None
    rerolls: int = 0

    def roll(self, dice: Dice) -> SuccessesResult:
        waiting, waves, spare = deque(self.pools), [], self.rerolls
        while waiting:
            pool = waiting.popleft()
            waves.append(faces := dice.roll(pool.count, pool.sides))
            if self.again and (more := sum(map(self.again.met, faces))):
                spare = _spend(spare, more)
                waiting.append(Pool(more, pool.sides))
        total = sum(self.target.met(face) for faces in waves for face in faces) if self.target else 0
        return SuccessesResult(self.target, waves, total=total)


class ExplodingResult(Result):
    form: "Exploding"
    # Each die's faces.
    chains: list[tuple[int, ...]]


class Exploding(Struct, frozen=True):
    """The total is the highest die, or with a target the number of dice that meet it. The bonus goes to each."""

    pools: tuple[Pool, ...]
    threshold: int
    bonus: int
    target: Target | None
    rerolls: int

    def roll(self, dice: Dice) -> ExplodingResult:
        chains, spare = [], self.rerolls
        for pool in self.pools:
            for _ in range(pool.count):
                chain = [*dice.roll(1, pool.sides)]
                while chain[-1] >= self.threshold:
                    spare = _spend(spare, 1)
                    chain += dice.roll(1, pool.sides)
                chains.append(tuple(chain))
        values = [sum(chain) + self.bonus for chain in chains]
        return ExplodingResult(self, chains, total=sum(map(self.target.met, values)) if self.target else max(values))


class TallyResult(Result):
    faces: tuple[int, ...]
    counts: dict[int, int]


class Tally(Struct, frozen=True):
    pool: Pool
    with_zeros: bool

    def roll(self, dice: Dice) -> TallyResult:
        faces = dice.roll(self.pool.count, self.pool.sides)
        shown = range(1, self.pool.sides + 1) if self.with_zeros else sorted(set(faces))
        return TallyResult(faces, {face: faces.count(face) for face in shown})


def _spend(spare: int, rerolls: int) -> int:
    if rerolls > spare:
        raise Mistake("dice-too-many-rerolls", limit=MAX_REROLLS)
    return spare - rerolls


def read_pools(scanner: Scanner, count: int, kind: str, start: int) -> Form:
    """Reads pools, from just after the letter of the first, which began at `start`."""
    pools = [checked_pool(scanner, count, read_term(scanner), start)]
    while kind in "bru" and (pool := _further_pool(scanner, kind)):
        pools.append(pool)
    pools = [pool for pool in pools if pool.count]
    if not pools and kind not in "br":
        raise scanner.mistake("bad-count", start)
    if kind in ("ty", "tz"):
        if pools[0].sides > MAX_TALLY_SIDES:
            raise scanner.mistake("bad-sides", start, limit=MAX_TALLY_SIDES)
        return Tally(pools[0], with_zeros=kind == "tz")
    if kind == "b":
        return Successes(tuple(pools), read_target(scanner))
    return (_read_rerolled if kind == "r" else _read_exploding)(scanner, tuple(pools))


def _further_pool(scanner: Scanner, kind: str) -> Pool | None:
    start = scanner.at
    if scanner.take(_PLUS) and scanner.text[scanner.at :].lstrip()[:1] not in "+-":
        count = read_term(scanner)
        if (letter := scanner.take(KIND)) and letter[0] == kind:
            return checked_pool(scanner, count, read_term(scanner), start)
    scanner.at = start
    return None


def _read_rerolled(scanner: Scanner, pools: tuple[Pool, ...]) -> Successes:
    start = scanner.at
    comparison, threshold = (read_comparison(scanner), read_bracketed(scanner)) if scanner.take(_OPEN) else (None, None)
    target = read_target(scanner)
    if threshold is None and scanner.take(_AT):
        comparison, threshold = read_comparison(scanner), read_number(scanner)
    again = target if threshold is None else Target(comparison or (target.comparison if target else ">="), threshold)
    if again is None:
        raise scanner.mistake("needs-threshold", start)
    for pool in pools:
        # Whatever the comparison, a face that fails it is at an end of the die or is the number itself.
        if all(map(again.met, (1, pool.sides, min(max(again.number, 1), pool.sides)))):
            raise scanner.mistake("endless", start)
    return Successes(pools, target, again, MAX_REROLLS // scanner.repeats)


def _read_exploding(scanner: Scanner, pools: tuple[Pool, ...]) -> Exploding:
    start = scanner.at
    threshold = read_bracketed(scanner) if scanner.take(_OPEN) else None
    bonus, target = read_bonus(scanner, NUMBERS) or 0, read_target(scanner)
    if threshold is None and scanner.take(_AT):
        threshold = read_number(scanner)
    if threshold is None or threshold <= 1:
        raise scanner.mistake("needs-threshold" if threshold is None else "endless", start)
    return Exploding(pools, threshold, bonus, target, MAX_REROLLS // scanner.repeats)
