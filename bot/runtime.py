"""How the interpreter is set up to serve many tables. docs/performance.md gives the reasons."""

import asyncio
import gc
import sys
import threading
import time
from collections.abc import Coroutine
from typing import Any

# A command makes and frees over a thousand containers, so at the default of 700 each would start a collection.
ALLOCATIONS_BETWEEN_COLLECTIONS = 10_000
# How many of each generation's collections lead to one of the next. At the default of 10 each, garbage would pile up
# by tens of megabytes, and going through it would hold up the event loop.
OLDER_COLLECTIONS = (1, 1)
# Whatever survives a full collection that took longer than this is frozen, so that later ones pass it by.
SECONDS_A_COLLECTION = 0.03
# A frozen object is freed as usual, unless it is part of a cycle. So now and then a collection goes through them all.
FREEZES_BETWEEN_THAWS = 32
# How long a thread that draws or exports may keep the event loop waiting, each time that the loop wakes.
SECONDS_A_THREAD = 0.001

_this_thread = threading.local()


def run(program: Coroutine[Any, Any, None]) -> None:
    if sys.platform == "win32":
        asyncio.run(program)
    else:
        import uvloop

        uvloop.run(program)


class Freezer:
    """A callback of the collector's, which keeps its pauses from growing with what the caches hold."""

    def __init__(self, seconds: float, freezes_between_thaws: int) -> None:
        self._seconds, self._most = seconds, freezes_between_thaws
        self._freezes, self._began = 0, 0.0

    def __call__(self, phase: str, collection: dict[str, int]) -> None:
        if collection["generation"] < 2:
            return
        if phase == "start":
            self._began = time.thread_time()
            if self._freezes >= self._most:
                self._freezes = 0
                gc.unfreeze()
        elif time.thread_time() - self._began >= self._seconds:
            self._freezes += 1
            gc.freeze()


_freezer = Freezer(SECONDS_A_COLLECTION, FREEZES_BETWEEN_THAWS)


def settle_in() -> None:
    """Tunes the collector and threads for serving. Call it once everything is loaded."""
    gc.freeze()
    gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS, *OLDER_COLLECTIONS)
    if _freezer not in gc.callbacks:
        gc.callbacks.append(_freezer)
    sys.setswitchinterval(SECONDS_A_THREAD)


def give_way() -> None:
    """Lets the event loop run. A thread calls it between snapshots.

    zlib lets go of the GIL too briefly for the loop to take it, yet each time restarts the loop's wait for its turn."""
    if time.monotonic() >= getattr(_this_thread, "busy_until", 0):
        time.sleep(SECONDS_A_THREAD / 4)
        _this_thread.busy_until = time.monotonic() + 3 * SECONDS_A_THREAD
