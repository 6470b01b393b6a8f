"""The process that plays one forecast. It imports only the rules of the game in hand.

It reads a pickled Job. It writes the count of fights played, a line at a time; then an empty line; then a pickled
Report or Mistake. If the bot dies, the next write ends it.
"""

import gc
import os
import pickle
import signal
import sys
from contextlib import suppress

from bot.forecasts.forecaster import Forecaster, Report
from rules.common.events import Mistake

MOST_PROCESSES = 4
# For each process.
MOST_BYTES = 512 * 2**20


def _keep_out_of_the_way() -> int:
    """Lowers its priority and caps its memory where the system can, and returns how many processes to use."""
    # Ctrl-C is the bot's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)
    if sys.platform != "linux":
        return 1
    import resource

    os.setpgid(0, 0)
    # A lower cap may be in force already.
    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    return min(MOST_PROCESSES, len(os.sched_getaffinity(0)))


def _write(data: bytes) -> None:
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()


def _forecast(processes: int) -> Report | Mistake:
    # Unpickling imports the game, and nearly all that this makes is kept to the end.
    gc.disable()
    job = pickle.load(sys.stdin.buffer)
    gc.freeze()
    gc.set_threshold(20_000)
    gc.enable()
    try:
        return Forecaster(job, lambda played: _write(b"%d\n" % played), processes).report()
    except Mistake as mistake:
        return mistake
    except MemoryError:
        return Mistake("forecast-too-slow", seconds=job.seconds)


def main() -> None:
    with suppress(BrokenPipeError):
        _write(b"\n" + pickle.dumps(_forecast(_keep_out_of_the_way())))
    # The bot waits for the exit, and freeing everything first would only delay it.
    os._exit(0)
