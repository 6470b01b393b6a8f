"""Playing one forecast's fights, in batches that several processes can share."""

import random
import time
from collections import defaultdict
from collections.abc import Callable
from multiprocessing import TimeoutError, get_context
from multiprocessing.pool import ThreadPool
from typing import Any, NamedTuple

from rules.ai.forecast import Simulation, Tally, mismatches, unused
from rules.ai.shard_search import count_for_risk, deviation, is_clearly_off
from rules.common.events import Event, Mistake
from rules.engine.fight import AnyGame
from rules.engine.library import Library
from rules.engine.state import FightState

FIGHTS = 1000
# For each number of shards that is tried: the most, and how many go between two looks at the result.
TRIAL_FIGHTS = 200
_TRIAL_STEP = 20
_SMALLEST_BATCH, _LARGEST_BATCH = 5, 40
_SECONDS_BETWEEN_REPORTS = 0.5


class Job(NamedTuple):
    game: AnyGame
    combat: FightState[Any, Any]
    settings: dict[str, str]
    library: Library[Any]
    seed: int
    seconds: float
    # The wanted chance of not winning, and the foe who would take the shards.
    risk: float | None = None
    bearer: int = 0


class Report(NamedTuple):
    tally: Tally
    mismatches: list[Event]
    unused: dict[str, list[str]]
    shards: dict[str, int]


class SeededDice:
    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed).random

    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        draw = self._random
        if count == 2:
            return int(draw() * sides) + 1, int(draw() * sides) + 1
        return tuple([int(draw() * sides) + 1 for _ in range(count)])


class Batch(NamedTuple):
    shards: int
    # Each fight has its own dice, so the result is the same however the fights are shared out.
    seeds: range
    deadline: float


class Simulations:
    """A job's combat with any number of shards."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._by_shards = {0: Simulation(job.game, job.combat, job.settings, job.library)}

    def with_shards(self, count: int) -> Simulation:
        if count not in self._by_shards:
            fight = self._by_shards[0].open(SeededDice(self._job.seed))
            fight.game.add_shards(fight, [fight.get(self._job.bearer)], fight.game.spread_shards(count), [])
            self._by_shards[count] = Simulation(fight.game, fight.state, fight.settings, fight.library)
        return self._by_shards[count]


# What this process of the pool plays.
_simulations: Simulations


def _take_on(simulations: Simulations) -> None:
    global _simulations
    _simulations = simulations


def _play_batch(batch: Batch) -> Tally:
    simulation = _simulations.with_shards(batch.shards)
    return simulation.tally(map(SeededDice, batch.seeds), lambda: time.monotonic() < batch.deadline)


class Forecaster:
    """`progress` is told now and then how many fights have been played. More than one process needs `os.fork`."""

    def __init__(self, job: Job, progress: Callable[[int], None], processes: int = 1) -> None:
        self._job = job
        self._progress = progress
        self._processes = processes
        self._began = self._reported = time.monotonic()
        self._played = 0
        self._simulations = Simulations(job)
        # By number of shards. Every number meets the same dice, in the same order.
        self._tallies: defaultdict[int, Tally] = defaultdict(Tally)
        # Before the pool, whose processes then inherit the built-in abilities that this has had to read.
        self._as_it_stands = self._review(0)
        pool = get_context("fork").Pool if processes > 1 else ThreadPool
        self._pool = pool(processes, _take_on, (self._simulations,))

    def report(self) -> Report:
        job = self._job
        with self._pool:
            count = count_for_risk(job.risk, self._risk_with, deviation(job.risk, TRIAL_FIGHTS)) if job.risk else 0
            tally = self._play_until(FIGHTS, count, job.seconds)
        if not tally.fights:
            raise Mistake("forecast-too-slow", seconds=job.seconds)
        if not count:
            return Report(tally, *self._as_it_stands, {})
        return Report(tally, *self._review(count), job.game.spread_shards(count))

    def _review(self, shards: int) -> tuple[list[Event], dict[str, list[str]]]:
        fight = self._simulations.with_shards(shards).open(SeededDice(self._job.seed))
        return [*mismatches(fight)], unused(fight)

    def _risk_with(self, count: int) -> float | None:
        """None once half of the time has gone."""
        for fights in (*range(_TRIAL_STEP, TRIAL_FIGHTS, _TRIAL_STEP), TRIAL_FIGHTS):
            if (tally := self._play_until(fights, count, self._job.seconds / 2)).fights < fights:
                # Some of its dice were left out, and playing on would use others twice.
                del self._tallies[count]
                return None
            if is_clearly_off(tally, self._job.risk or 0):
                break
        return tally.risk

    def _play_until(self, fights: int, shards: int, seconds: float) -> Tally:
        """Adds to the fights that have been played with those shards."""
        tally, seed = self._tallies[shards], self._job.seed
        seeds = range(seed + tally.fights, seed + fights)
        batches = []
        while seeds:
            # The last ones are small, so that the processes finish together.
            size = min(_LARGEST_BATCH, max(_SMALLEST_BATCH, len(seeds) // (2 * self._processes)))
            batches.append(Batch(shards, seeds[:size], self._began + seconds))
            seeds = seeds[size:]
        results, left = self._pool.imap(_play_batch, batches), len(batches)
        while left:
            try:
                more = results.next(_SECONDS_BETWEEN_REPORTS)
            except TimeoutError:
                pass
            else:
                tally.add(more)
                self._played, left = self._played + more.fights, left - 1
            if (now := time.monotonic()) >= self._reported + _SECONDS_BETWEEN_REPORTS:
                self._reported = now
                self._progress(self._played)
        return tally
