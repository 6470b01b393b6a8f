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
OLDER_COLLECTIONS = (1, 4)
# How long a thread that draws or exports may keep the event loop waiting, each time that the loop wakes.
SECONDS_A_THREAD = 0.001

_this_thread = threading.local()


def run(program: Coroutine[Any, Any, None]) -> None:
    if sys.platform == "win32":
        asyncio.run(program)
    else:
        import uvloop

        uvloop.run(program)


def settle_in() -> None:
    """Tunes the collector and threads for serving. Call it once everything is loaded."""
    gc.freeze()
    gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS, *OLDER_COLLECTIONS)
    sys.setswitchinterval(SECONDS_A_THREAD)


def give_way() -> None:
    """Lets the event loop run. A thread calls it between snapshots.

    zlib lets go of the GIL too briefly for the loop to take it, yet each time restarts the loop's wait for its turn."""
    if time.monotonic() >= getattr(_this_thread, "busy_until", 0):
        time.sleep(SECONDS_A_THREAD / 4)
        _this_thread.busy_until = time.monotonic() + 3 * SECONDS_A_THREAD
