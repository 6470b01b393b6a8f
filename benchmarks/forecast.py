"""How long /gm forecast takes, and what it does to other tables meanwhile.

    python benchmarks/forecast.py

Exits 1 if 1,000 fights of ambush.toml take over 10 s of one core. The worker's CPU time includes its start-up.
"""

import asyncio
import os
import statistics
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store.database import Database
from bot.terminal.session import Session

FIXTURES = Path(__file__).parent.parent / "tests" / "fixtures"
TARGET_SECONDS = 10
CASES = {
    "ambush.toml": ("ambush.toml", 1, ""),
    "ambush.toml, risk:30": ("ambush.toml", 1, "risk:30"),
    "bridge.toml (Zones)": ("bridge.toml", 1, ""),
    "ambush.toml four times over": ("ambush.toml", 4, ""),
}


async def send(session, line):
    reply = await session.run(line)
    assert reply.ok, reply.text
    return reply


async def seated(database, channel, file, copies=1):
    session = Session(database, "en", FIXTURES, cached_tables=8)
    session.channel = channel
    await send(session, f"/combat start file:{file}")
    for _ in range(copies - 1):
        await send(session, f"/gm add file:{file}")
    return session


def workers_cpu():
    times = os.times()
    return times.children_user + times.children_system


async def command_times(session, goes_on):
    """Milliseconds for each saved command."""
    times = []
    while goes_on(len(times)):
        start = time.perf_counter()
        await send(session, "/gm heal target:Mia amount:1")
        times.append(1000 * (time.perf_counter() - start))
        await asyncio.sleep(0.005)
    return f"median {statistics.median(times):.1f} ms, 99th percentile {statistics.quantiles(times, n=100)[-1]:.1f} ms"


async def measure(database):
    costs = {}
    for name, (file, copies, options) in CASES.items():
        session = await seated(database, name, file, copies)
        cpu, start = workers_cpu(), time.perf_counter()
        reply = await send(session, f"/gm forecast {options}")
        costs[name] = workers_cpu() - cpu
        result = next(line for line in reply.text.splitlines() if "±" in line)
        print(f"{name:28} CPU {costs[name]:5.1f} s   reply {time.perf_counter() - start:5.1f} s   {result}")

    busy, other = await seated(database, "busy", "ambush.toml"), await seated(database, "other", "ambush.toml")
    print("Another table, alone:            ", await command_times(other, lambda done: done < 400))
    forecast = asyncio.create_task(send(busy, "/gm forecast"))
    print("Another table, during a forecast:", await command_times(other, lambda _: not forecast.done()))
    await forecast
    return costs["ambush.toml"]


async def main():
    with TemporaryDirectory() as folder:
        async with Database(f"sqlite:///{folder}/ransen.db") as database:
            return await measure(database)


if __name__ == "__main__":
    sys.exit(asyncio.run(main()) > TARGET_SECONDS)
