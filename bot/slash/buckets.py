"""Keeping discord.py's rate-limit buckets few.

It keeps three for each table with a board, for five minutes, and looks through them all whenever it adds one. With
thousands of tables that takes more time than their commands, and more memory than their fights.
"""

import asyncio

from discord.http import HTTPClient, Ratelimit

SECONDS_IDLE = 10.0


def sweep_seldom(http: HTTPClient) -> None:
    """In place of its own sweep. There is no public way, which is one reason why discord.py is held to 2.7."""
    due = 0.0

    def sweep() -> None:
        nonlocal due
        if (now := asyncio.get_running_loop().time()) >= due:
            due = now + SECONDS_IDLE / 4
            for key in [key for key, bucket in http._buckets.items() if _is_spent(bucket, now)]:
                del http._buckets[key]

    http._try_clear_expired_ratelimits = sweep  # type: ignore[method-assign]


def _is_spent(bucket: Ratelimit, now: float) -> bool:
    """Nobody is using it, and the limit that it knew of has run out."""
    unused = not (bucket.outgoing or bucket._pending_requests) and now - bucket._last_request >= SECONDS_IDLE
    return unused and (bucket.expires or 0) < now
