"""How long /gm forecast takes, and what it does to other tables meanwhile.

    python benchmarks/forecast.py [ANOTHER_CHECKOUT] [--runs 3]

Given another checkout, such as the first release's, it runs the two in turn and prints this one's times as ratios to
the other's. It then exits 1 if a reply misses its target. CPU time is that of all the worker's processes, start-up
included. Each figure is the least of its runs.
"""

import argparse
import asyncio
import json
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store.database import Database
from bot.terminal.session import Session

HERE = Path(__file__).resolve().parent.parent
# The encounter, how many times over, the options, and the most of the first release's time that the reply may take.
CASES = {
    "ambush.toml": ("ambush.toml", 1, "", 1 / 2),
    "ambush.toml, risk:30": ("ambush.toml", 1, "risk:30", 1 / 3),
    "bridge.toml (Zones)": ("bridge.toml", 1, "", None),
    "ambush.toml four times over": ("ambush.toml", 4, "", None),
}


async def send(session, line):
    reply = await session.run(line)
    assert reply.ok, reply.text
    return reply


async def seated(database, channel, file, copies=1):
    session = Session(database, "en", Path.cwd() / "tests" / "fixtures", cached_tables=8)
    session.channel = channel
    await send(session, f"/combat start file:{file}")
    for _ in range(copies - 1):
        await send(session, f"/gm add file:{file}")
    return session


def workers_cpu():
    times = os.times()
    return times.children_user + times.children_system


async def time_case(database, name):
    file, copies, options, _ = CASES[name]
    session = await seated(database, name, file, copies)
    cpu, start = workers_cpu(), time.perf_counter()
    reply = await send(session, f"/gm forecast {options}")
    assert "Time ran out" not in reply.text, "The machine is too busy: a forecast that is cut short cannot be compared"
    result = next(line for line in reply.text.splitlines() if "±" in line)
    print(json.dumps([workers_cpu() - cpu, time.perf_counter() - start, result]))


async def command_times(session, goes_on):
    """Milliseconds for each saved command."""
    times = []
    while goes_on(len(times)):
        start = time.perf_counter()
        await send(session, "/gm heal target:Mia amount:1")
        times.append(1000 * (time.perf_counter() - start))
        await asyncio.sleep(0.005)
    return f"median {statistics.median(times):.1f} ms, 99th percentile {statistics.quantiles(times, n=100)[-1]:.1f} ms"


async def time_another_table(database):
    busy, other = await seated(database, "busy", "ambush.toml"), await seated(database, "other", "ambush.toml")
    print("Another table, alone:            ", await command_times(other, lambda done: done < 400))
    forecast = asyncio.create_task(send(busy, "/gm forecast"))
    print("Another table, during a forecast:", await command_times(other, lambda _: not forecast.done()))
    await forecast


async def with_database(measure, *arguments):
    with TemporaryDirectory() as folder:
        async with Database(f"sqlite:///{folder}/ransen.db") as database:
            await measure(database, *arguments)


def run_in(checkout, name):
    """CPU time, the reply's time and its result, by that checkout's code and with its encounters."""
    command = [sys.executable, Path(__file__).resolve(), "--case", name]
    environment = os.environ | {"PYTHONPATH": str(checkout)}
    return json.loads(subprocess.check_output(command, cwd=checkout, env=environment))


def compare(checkouts, runs):
    """Prints each case, and says whether any missed its target."""
    missed = False
    for name, (*_, target) in CASES.items():
        turns = [[run_in(checkout, name) for checkout in checkouts] for _ in range(runs)]
        (cpu, reply, result), *others = (map(min, zip(*own, strict=True)) for own in zip(*turns, strict=True))
        print(f"{name:28} CPU {cpu:5.1f} s   reply {reply:5.1f} s   {result}")
        for other_cpu, other_reply, _ in others:
            aim = f"   the target is {target:.2f}x" if target else ""
            print(f"{'  against the other':28} CPU {cpu / other_cpu:5.2f}x    reply {reply / other_reply:5.2f}x{aim}")
            missed |= bool(target) and reply / other_reply > target
    return missed


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("other", nargs="?", type=Path, help="another checkout")
    parser.add_argument("--runs", type=int, default=1)
    parser.add_argument("--case", choices=CASES, help="time one case alone, as JSON")
    given = parser.parse_args()
    if given.case:
        return asyncio.run(with_database(time_case, given.case))
    missed = compare([HERE, given.other.resolve()] if given.other else [HERE], given.runs)
    os.chdir(HERE)
    asyncio.run(with_database(time_another_table))
    return missed


if __name__ == "__main__":
    sys.exit(main())
