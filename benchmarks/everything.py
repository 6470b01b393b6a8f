"""Times every command, button and autocomplete of the real process, in Discord and the terminal.

From the checkout, on Linux: python -m benchmarks.everything [SCENE...]
"""

import argparse
import asyncio
import json
import shutil
import socket
import sqlite3
import subprocess
import sys
import traceback
from collections import Counter
from contextlib import closing
from itertools import chain
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time, time
from typing import NamedTuple

import aiohttp

from benchmarks.load import cpu_of, machine, running
from benchmarks.scenes import SCENES
from bot import runtime
from bot.calls import Upload
from bot.commands import COMMANDS
from bot.store.archives import fold_finished
from bot.store.database import Database
from bot.store.snapshots import decompress
from bot.terminal.completion import completions
from bot.terminal.parser import find_command, parse
from bot.terminal.session import Session
from tests.support.discord.fake_discord import CHANNEL, GUILD
from tests.support.program import COMMAND, environment, ransen

_MODAL = 9
_WHO = {"locale": "ja", "permissions": 8}
# The fake Discord's user, under that name in the terminal too.
_USER = "1"
_SECONDS_BETWEEN_PINGS = 0.01
_SUGGESTED = [(one, option) for one in COMMANDS.values() for option in one.options.values() if option.suggest]
# No undo would take these back, so the tour has them as lines.
_NOT_PRESSED = {"gm undo", "gm redo", "demo", "combat start", "sheet delete", "sheet erase"}
_NOT_PRESSED |= {"gm allow", "decline", "switch_off"}
# Only the smallest scenes have these.
_NOT_RANKED = {"gm forecast", "sheet erase"}
_COLUMNS = (
    "Scene",
    "Median in Discord: command, button, autocomplete",
    "Median in the terminal: command, completion",
    "Slowest in Discord",
    "Slowest in the terminal",
    "Longest pause",
)


class Timing(NamedTuple):
    command: str
    name: str
    # Of CPU time, until the answer is whole.
    seconds: float
    # The longest that the process left a trivial HTTP request waiting meanwhile.
    pause: float = 0
    # The most CPU time that the event loop's own thread used during one such request.
    on_loop: float = 0


def with_numbers(line, folder):
    """The line, with the table's latest refusal and call for a check in place of `$refusal` and `$call`."""
    if "$" not in line:
        return line
    with closing(sqlite3.connect(folder / "ransen.db")) as database:
        if "$refusal" in line:
            query = "SELECT coalesce(max(body ->> '$[#-1].number'), 1) FROM documents WHERE kind = 'refusals'"
            return line.replace("$refusal", str(database.execute(query).fetchone()[0]))
        (snapshot,) = database.execute("SELECT snapshot FROM revisions ORDER BY number DESC").fetchone()
        return line.replace("$call", str(json.loads(decompress(snapshot))["party"]["calls"][-1]["number"]))


class Tour:
    """One scene in Discord. Each kind of button in each answer is pressed, and so on down."""

    def __init__(self, bot, scene, ping):
        self.bot, self.discord, self.scene, self.ping = bot, bot.discord, scene, ping
        self.timings = {"commands": [], "buttons": [], "autocomplete": []}
        self._pressed = set()

    async def take(self):
        for line, keep in self.scene.lines:
            command, options = parse(with_numbers(line, self.bot.folder))
            given = {name: self._value(command.options[name], text) for name, text in options.items()}
            send = self.discord.command if command.listed else self._click
            before = self._revision()
            answer = await self._time("commands", command.name, line[:40], send(command.name, given, **_WHO))
            await self._explore(answer)
            if not keep:
                await self._undo(before)
            if line in ("/combat status", "/party correct xp:1200"):
                await self._complete()
            if line in ("/combat begin", "/gm rest"):
                self._pressed.clear()

    def _value(self, option, text):
        return (text, self.scene.files[text]) if option.kind is Upload else option.convert(text)

    def _click(self, command, options, **who):
        """With no stamp, since undoing would have made it stale."""
        return self.discord.click({}, f"0:{json.dumps([command, options])}", **who)

    def _revision(self):
        return self.bot.query("SELECT max(number) FROM revisions")

    async def _undo(self, before):
        """Only a step: after a change of setting, it would take back the step before."""
        if before and self.bot.query("SELECT undo FROM revisions ORDER BY number DESC") == before:
            await self._time("commands", "gm undo", "/gm undo", self.discord.command("gm undo", **_WHO))

    async def _complete(self):
        for command, option in _SUGGESTED:
            asking = self.discord.command(command.name, {option.name: ""}, focused=option.name, **_WHO)
            await self._time("autocomplete", command.name, f"/{command.name} {option.name}", asking)

    async def _explore(self, answer):
        for command, name, interaction in self._controls(answer):
            if name not in self._pressed and command not in _NOT_PRESSED:
                self._pressed.add(name)
                before = self._revision()
                following = await self._time("buttons", command, name, interaction)
                await self._explore(following)
                await self._undo(before)

    def _stored(self, kind, command):
        """What a token that was too long stands for."""
        query = f"SELECT body FROM documents WHERE kind = '{kind}' AND key = '{command[1:]}'"
        return json.loads(self.bot.query(query))

    def _controls(self, answer):
        """Yields the command, a name for its kind and the interaction of each button, or of the form."""
        if answer.kind == _MODAL:
            _, command, *_ = self._stored("forms", json.loads(answer.data["custom_id"])[0])
            fields = [label["component"] for label in answer.data["components"]]
            filled = [{"type": 18, "component": one | {"value": one.get("value") or "1"}} for one in fields]
            yield command, f"form {command}", self.discord.submit(answer.data["custom_id"], filled, **_WHO)
            return
        for item in (item for row in answer.data.get("components") or () for item in row["components"]):
            for token in [option["value"] for option in item.get("options", ())] or [item["custom_id"]]:
                command, options, *_ = [*json.loads(token.partition(":")[2]), {}]
                if command.startswith("@"):
                    command, options, *_ = self._stored("buttons", command)
                page = options.get("kind") or options.get("page", "") if command in ("menu", "panel") else ""
                name, click = f"{command} {page} {','.join(options)}", self._click(command, options, **_WHO)
                if command.startswith("+"):
                    _, command, *_ = self._stored("forms", command)
                    name = f"back to form {command}"
                yield command, name, click

    async def _time(self, kind, command, name, interaction):
        start, pings = self.bot.cpu(), [(0, 0)]
        work = asyncio.create_task(self.discord.answered(interaction))
        while not (await asyncio.wait([work], timeout=_SECONDS_BETWEEN_PINGS))[0]:
            pings.append(await self.ping())
        pauses = map(max, zip(*pings, strict=True))
        self.timings[kind].append(Timing(command, name, self.bot.cpu() - start, *pauses))
        return work.result()[1]


def _main_thread(pid):
    """The seconds for which it has run, and for which it has waited for a core."""
    ran, queued, _ = Path(f"/proc/{pid}/schedstat").read_text().split()
    return int(ran) / 1e9, int(queued) / 1e9


async def in_discord(scene, folder):
    with closing(sqlite3.connect(folder / "ransen.db")) as database, database:
        database.execute("UPDATE documents SET owner = ? WHERE owner = 'server:terminal'", [f"server:{GUILD}"])
        database.execute("DELETE FROM tables")
        for table in ("revisions", "archives"):
            database.execute(f"UPDATE {table} SET table_id = ?", [str(CHANNEL)])
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    settings = {"MONITOR_PORT": str(port), "MONITOR_HOST": "127.0.0.1", "DATABASE_URL": f"sqlite:///{folder}/ransen.db"}
    async with running(**settings) as bot, aiohttp.ClientSession() as http:

        def clocks():
            (on_loop, queued), (_, driver_queued) = _main_thread(bot.pid), _main_thread("self")
            return perf_counter() - queued - driver_queued, bot.cpu(), on_loop

        async def ping():
            """Leaves out what a busy machine adds: the wait for a core, and any time in which the bot did no work."""
            before = clocks()
            async with http.get(f"http://127.0.0.1:{port}/nothing") as response:
                await response.read()
            waited, worked, on_loop = (now - then for now, then in zip(clocks(), before, strict=True))
            return min(waited, worked), on_loop

        await (tour := Tour(bot._replace(folder=folder), scene, ping)).take()
    return tour


class Terminal:
    """One scene in `ransen play --json`. A button is typed as its line, if no line of the tour has its command."""

    def __init__(self, process, folder):
        self.process, self.folder = process, folder
        self.timings, self.refused = [], []
        # The commands that were accepted.
        self.commands, self._typed = set(), set()

    def take(self, scene):
        self._run("/help")
        self.timings.clear()
        self._typed = _NOT_PRESSED | {find_command(line)[0].name for line, _ in scene.lines}
        for line, keep in scene.lines:
            self._play(with_numbers(line, self.folder), keep=keep)

    def _play(self, line, *, keep=False):
        before, _ = self._head()
        if (answer := self._run(line))["ok"]:
            self.commands.add(find_command(line)[0].name)
        else:
            self.refused.append(f"{line[:60]}: {answer['text'][:100]!r}")
        for button in answer["buttons"]:
            if (command := find_command(button["line"])[0].name) not in self._typed:
                self._typed.add(command)
                self._play(button["line"])
        if not keep and before and self._head()[1] == before:
            self._run("/gm undo")

    def _head(self):
        with closing(sqlite3.connect(self.folder / "ransen.db")) as database:
            return database.execute("SELECT max(number), undo FROM revisions").fetchone()

    def _run(self, line):
        start = cpu_of(self.process.pid)
        print(f"@{'manager' if line.startswith('/server') else _USER} {line}", file=self.process.stdin, flush=True)
        answer = json.loads(self.process.stdout.readline())
        self.timings.append(Timing(find_command(line)[0].name, line[:40], cpu_of(self.process.pid) - start))
        return answer


def in_terminal(scene, folder):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([*COMMAND, "play", "--json"], cwd=folder, env=environment(folder), **pipes) as process:
        (terminal := Terminal(process, folder)).take(scene)
    return terminal


async def completing(folder):
    """As the prompt does on each key, but in this process."""
    timings = []
    async with Database(f"sqlite:///{folder}/ransen.db") as database:
        session = Session(database, "ja", folder)
        runtime.settle_in()
        for line in ("/combat start file:fight.toml", "/combat begin", "/answer choice:yes"):
            await session.run(f"@{_USER} {line}")
        for line in ["/", *(f"/{command.name} {option.name}:" for command, option in _SUGGESTED)]:
            start = process_time()
            await completions(session, f"@{_USER} {line}")
            timings.append(Timing("", line, process_time() - start))
    return timings


async def prepare(scene, folder):
    """Writes the scene's files, and a database with its history."""
    folder.mkdir()
    for name, content in scene.files.items():
        (folder / name).write_bytes(content)
    async with Database(f"sqlite:///{folder}/ransen.db") as database:
        session = Session(database, "ja", folder, cached_tables=1)
        for line in scene.history:
            reply = await session.run(f"@{_USER} {line}")
            assert reply.ok or line == "/gm auto", (line, reply.text)
        await fold_finished(database, time() + 1)


def start_up(folder):
    def once():
        start = perf_counter()
        ransen(folder, "play", stdin="/roll dice:2d6")
        return perf_counter() - start

    first, later = once(), median(once() for _ in range(3))
    print(f"ransen play, to its end after one roll: {first:.2f} s on a new database, then {later:.2f} s")


def report(name, timings, worst):
    def highest(figure):
        most = Counter({one.name: figure(one) for one in sorted(timings, key=figure)})
        return "; ".join(f"{label} {seconds * 1000:.0f}" for label, seconds in most.most_common(worst))

    print(f"  {name}: {len(timings)}, median {median(one.seconds for one in timings) * 1000:.1f}")
    print("    slowest:", highest(lambda one: one.seconds))
    if any(one.pause for one in timings):
        print("    pauses: ", highest(lambda one: one.pause))
        print("    on the loop's thread:", highest(lambda one: one.on_loop))


class Measured(NamedTuple):
    discord: Tour
    terminal: Terminal
    completion: list[Timing]

    def row(self):
        """The cells of its row in docs/performance.md."""

        def medians(*kinds):
            return ", ".join(f"{median(one.seconds for one in timings) * 1000:.1f}" for timings in kinds)

        def slowest(timings):
            worst = max((one for one in timings if one.command not in _NOT_RANKED), key=lambda one: one.seconds)
            return f"`/{worst.command}`, {worst.seconds * 1000:,.0f}"

        kinds, typed = self.discord.timings.values(), (self.terminal.timings, self.completion)
        longest = max(chain(*kinds), key=lambda one: one.pause)
        pause = f"`/{longest.command}`, {longest.pause * 1000:.0f}"
        return medians(*kinds), medians(*typed), slowest(chain(*kinds)), slowest(typed[0]), pause


async def measure(scene, scratch, worst):
    await prepare(scene, scratch / "start")
    folders = [shutil.copytree(scratch / "start", scratch / name) for name in ("discord", "terminal")]
    tour = await in_discord(scene, folders[0])
    for kind, timings in tour.timings.items():
        report(f"Discord {kind}", timings, worst)
    terminal, completion = in_terminal(scene, folders[1]), await completing(scratch / "start")
    report("terminal commands", terminal.timings, worst)
    report("terminal completion", completion, worst)
    print("  timed as refusals:", *terminal.refused, sep="\n    ", flush=True)
    return Measured(tour, terminal, completion)


def unreached(measured):
    """Says how many commands each front has timed, and returns a complaint for each that should have timed more."""
    ran = (one.discord.timings[kind] for one in measured for kind in ("commands", "buttons"))
    in_discord = {timing.command for timing in chain(*ran)}
    typed = set().union(*(one.terminal.commands for one in measured))
    print(f"Of {len(COMMANDS)} commands, buttons' included, {len(in_discord)} ran in Discord.")
    print(f"{len(typed)} were accepted in the terminal, but not: {', '.join(sorted(COMMANDS.keys() - typed))}")
    missed = {
        "Not in tour.play, nor reached by a button": COMMANDS.keys() - in_discord,
        "Never accepted in the terminal": {name for name, one in COMMANDS.items() if one.listed} - typed,
    }
    return [f"{why}: {', '.join(sorted(names))}" for why, names in missed.items() if names]


async def main(scenes, worst):
    """A scene that fails does not keep the others from being measured."""
    measured, faults, start = {}, [], perf_counter()
    for name in scenes or SCENES:
        print(f"{name}, in ms of CPU time", flush=True)
        try:
            with TemporaryDirectory() as scratch:
                measured[name] = await measure(SCENES[name](), Path(scratch), worst)
        except Exception:
            traceback.print_exc()
            faults.append(f"{name} failed")
    print(f"\n| {' | '.join(_COLUMNS)} |\n{'|---' * len(_COLUMNS)}|")
    for name, one in measured.items():
        print(f"| `{name}` | {' | '.join(one.row())} |")
    print()
    if not scenes:
        faults += unreached(measured.values())
        with TemporaryDirectory() as scratch:
            start_up(Path(scratch))
    print(f"{machine()}; the run took {(perf_counter() - start) / 60:.1f} minutes")
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", nargs="*", metavar="SCENE", help=f"{', '.join(SCENES)}; by default, all")
    parser.add_argument("--worst", type=int, default=4, help="how many of the slowest to name")
    arguments = parser.parse_args()
    if unknown := set(arguments.scenes) - SCENES.keys():
        parser.error(f"no such scene: {', '.join(unknown)}")
    runtime.run(main(**vars(arguments)))
