"""The real `ransen` process against its speed targets, in one run. From the checkout, on Linux:

python -m benchmarks.speed [throughput] [memory] [age] [crowd] [--against ANOTHER_CHECKOUT]
"""

import argparse
import asyncio
import sys
from collections import Counter
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

from benchmarks.load import GM, Table, each, machine, running
from bot import runtime

TABLES, OPEN_TABLES, OLD = 200, 10_000, 5000
# The bots take turns, so that whatever else the machine is doing falls on them alike.
ROUNDS, ATTACKS = 7, 1600
# Seconds for the last board to be posted.
PATIENCE = 400
# Of the empty handler's rate.
TARGET = 0.3
_EMPTY_BOT = (sys.executable, str(Path(__file__).with_name("empty_bot.py")))


def verdict(name, figure, target, met):
    print(f"{name}: {figure} (target: {target}) {'met' if met else 'MISSED'}")


def show(name, rates):
    """The middle round. A driver that is busier than the bot would be what set the pace."""
    rate = sorted(rates, key=lambda one: one.per_second)[len(rates) // 2]
    print(
        f"{name:28} {rate.per_second:5.0f} a second, {rate.cpu_each * 1e6:5.0f} µs of CPU each;"
        f" bot {rate.cpu / rate.seconds:.0%} busy, driver {rate.driver_cpu / rate.seconds:.0%}"
    )
    return rate


async def opened(bot, count, size=8, first=0):
    """Each has fought a round, so that everyone is in a melee and has an attack to repeat."""
    tables = [Table(bot.discord, first + number, size) for number in range(count)]
    await each(tables, Table.open)
    for _ in range(size):
        await each(tables, Table.type_attack)
    return tables


async def throughput():
    async with running() as bot, running(command=_EMPTY_BOT) as empty:
        tables, theirs = await opened(bot, TABLES), [Table(empty.discord, number) for number in range(TABLES)]
        own, empties = {"typed": [], "by button": []}, []
        for _ in range(ROUNDS):
            own["typed"].append(await bot.flat_out(tables, Table.type_attack, ATTACKS))
            empties.append(await empty.flat_out(theirs, Table.type_attack, 3 * ATTACKS, saves=False))
            own["by button"].append(await bot.flat_out(tables, Table.tap_attack, ATTACKS))
        middle = {kind: show(f"Ransen, {kind}", rates) for kind, rates in own.items()}
        show("Empty handler", empties)
        for kind, rates in own.items():
            # Round by round. An empty handler that was kept waiting would flatter the first ratio, and not the second.
            pairs = list(zip(rates, empties, strict=True))
            by_rate = median(ours.per_second / other.per_second for ours, other in pairs)
            by_cpu = median(other.cpu_each / ours.cpu_each for ours, other in pairs)
            figure = f"{by_rate:.1%} by rate, {by_cpu:.1%} by CPU time"
            verdict(f"Against the empty handler, {kind}", figure, f"{TARGET:.0%}", min(by_rate, by_cpu) >= TARGET)
        rates = [rate for rates in own.values() for rate in rates]
        calls, actions = sum((rate.calls for rate in rates), Counter()), sum(rate.count for rate in rates)
        figure = f"{calls['reply'] / actions:.3f}, and {calls['board'] / actions:.3f} for boards"
        verdict("Discord calls an action", figure, 1, calls["reply"] == actions)
        await latency(bot, tables, middle["typed"].per_second / 2)


async def against(checkout):
    """Typed attacks by this code and by another checkout's, such as the first release's."""
    async with running() as bot, running(PYTHONPATH=str(checkout.resolve())) as other:
        tables, theirs = await opened(bot, TABLES), await opened(other, TABLES)
        ratios = []
        for _ in range(2 * ROUNDS):
            ours = await bot.flat_out(tables, Table.type_attack, ATTACKS)
            ratios.append(ours.per_second / (await other.flat_out(theirs, Table.type_attack, ATTACKS)).per_second)
        print(f"Against the other checkout, typed: {median(ratios):.2f}x its rate")


async def latency(bot, tables, per_second, seconds=12):
    """Attacks are due on a timetable and timed from then, so a stall counts against all whom it keeps waiting."""
    start, saved, waits = perf_counter(), bot.saved_attacks(), []
    turns = {table: asyncio.Lock() for table in tables}

    async def attack(table, due):
        async with turns[table]:
            await table.type_attack()
        waits.append(1000 * (perf_counter() - due))

    async with asyncio.TaskGroup() as group:
        for number, table in zip(range(int(per_second * seconds)), cycle(tables)):
            due = start + number / per_second
            await asyncio.sleep(due - perf_counter())
            group.create_task(attack(table, min(due, perf_counter())))
    assert bot.saved_attacks() - saved == len(waits)
    p99 = quantiles(waits, n=100)[-1]
    figure = f"{p99:.1f} ms; median {median(waits):.1f}, longest {max(waits):.1f}"
    verdict(f"p99 at {per_second:.0f} a second", figure, "50 ms", p99 < 50)


async def memory():
    """Boards are drawn no faster than Discord allows, so this takes minutes. Most tables have one waiting all along."""
    async with running() as bot:
        idle, tables = bot.peak_megabytes(), [Table(bot.discord, number) for number in range(OPEN_TABLES)]
        await each(tables, lambda table: table.open(players=False))
        for _ in range(PATIENCE):
            if (boards := bot.query("SELECT count(*) FROM documents WHERE kind = 'board'")) == OPEN_TABLES:
                break
            await asyncio.sleep(1)
        show(f"Over {OPEN_TABLES:,} tables", [await bot.flat_out(tables, Table.type_attack, 2 * OPEN_TABLES)])
        peak = bot.peak_megabytes()
        figure = f"{peak:.0f} MB with {boards:,} live boards, from {idle:.0f} MB at the start"
        verdict("Peak memory", figure, "200 MB", peak < 200 and boards == OPEN_TABLES)


async def timed(work):
    start = perf_counter()
    await work
    return 1000 * (perf_counter() - start)


async def age():
    """One command at a time, at the two tables in turn. By the end, each is 120 revisions older."""

    async def undo(table):
        for name in ("gm undo", "gm redo"):
            answer = await table.send(name)
            assert "↩" in answer.text or "↪" in answer.text, answer.text

    async def press_stale(table):
        answer = await table.press(table.first, GM)
        assert answer.private, answer.text

    async with running() as bot:
        old, young = Table(bot.discord, 0), Table(bot.discord, 1)
        for table, revision in ((old, OLD), (young, 5)):
            await table.open(players=False)
            await bot.flat_out([table], Table.type_attack, revision - 2)
        assert bot.query("SELECT max(number) FROM revisions") == OLD
        for name, act in {"stale button": press_stale, "attack": Table.type_attack, "undo and redo": undo}.items():
            pairs = [(await timed(act(young)), await timed(act(old))) for _ in range(40)]
            early, late = map(median, zip(*pairs, strict=True))
            figure = f"{late / early:.2f}x: {late:.2f} ms against {early:.2f}"
            verdict(f"Revision {OLD:,} against 5, {name}", figure, "the same, within 20%", late / early < 1.2)


async def crowd():
    async with running() as bot:
        tables = {size: await opened(bot, 32, size, first=size * 100) for size in (8, 60)}
        cpu = {size: [] for size in tables}
        for _ in range(ROUNDS):
            for size, own in tables.items():
                cpu[size].append((await bot.flat_out(own, Table.type_attack, 960)).cpu_each * 1000)
        few, many = map(median, cpu.values())
        figure = f"{many / few:.1f}x: {many:.2f} ms of CPU against {few:.2f}"
        verdict("60 combatants against 8", figure, "7.5x", many / few <= 60 / 8)


async def main():
    parts = {part.__name__: part for part in (throughput, memory, age, crowd)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="PART")
    parser.add_argument("--against", type=Path, metavar="ANOTHER_CHECKOUT")
    given = parser.parse_args()
    if unknown := set(given.names) - parts.keys():
        parser.error(f"no such part: {', '.join(unknown)}")
    print(machine())
    for name in given.names or parts:
        await parts[name]()
    if given.against:
        await against(given.against)
    print(machine())


if __name__ == "__main__":
    runtime.run(main())
