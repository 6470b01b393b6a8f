"""Starting workers, no more than a few at once, and making sure that each one ends."""

import asyncio
import os
import pickle
import signal
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.forecasts.forecaster import Job, Report
from rules.common.events import Mistake

MOST_AT_ONCE = 2
# A worker keeps to its time by itself. This much later, it is killed.
GRACE_SECONDS = 10
# -P: a folder called `rules` or `bot` in the working directory must not be taken for ours.
_WORKER = (sys.executable, "-P", "-c", "from bot.forecasts.worker import main; main()")

# The server of each user whose forecast is running.
_running: dict[str, str] = {}


async def run(user: str, server: str, job: Job, progress: Callable[[int], Awaitable[None]]) -> Report:
    if user in _running or server in _running.values():
        raise Mistake("forecast-yours-running")
    if len(_running) >= MOST_AT_ONCE:
        raise Mistake("forecast-busy")
    _running[user] = server
    try:
        worker = await asyncio.create_subprocess_exec(*_WORKER, stdin=PIPE, stdout=PIPE)
        try:
            async with asyncio.timeout(job.seconds + GRACE_SECONDS):
                return await _converse(worker, job, progress)
        except TimeoutError:
            raise Mistake("forecast-too-slow", seconds=job.seconds) from None
        finally:
            if worker.returncode is None:
                _kill(worker)
                await worker.communicate()
    finally:
        del _running[user]


def _kill(worker: Process) -> None:
    """With any processes that it has started, which are in a group of its own."""
    worker.kill()
    if sys.platform == "linux":
        with suppress(ProcessLookupError):
            os.killpg(worker.pid, signal.SIGKILL)


async def _converse(worker: Process, job: Job, progress: Callable[[int], Awaitable[None]]) -> Report:
    assert worker.stdin and worker.stdout
    worker.stdin.write(pickle.dumps(job))
    worker.stdin.close()
    while line := (await worker.stdout.readline()).strip():
        await progress(int(line))
    answer = await worker.stdout.read()
    if status := await worker.wait():
        raise ChildProcessError(f"The forecast's worker ended with status {status}")
    result: Report | Mistake = pickle.loads(answer)
    if isinstance(result, Mistake):
        raise result
    return result
