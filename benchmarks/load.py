"""Tables that fight without end through the fake gateway, and what that costs the process that serves them."""

import asyncio
import json
import os
import sqlite3
from collections import Counter
from contextlib import asynccontextmanager, closing
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from typing import NamedTuple

import tomli_w

from tests.support.discord.fake_discord import Answer, FakeDiscord, output

GM = 1
# Commands in flight at full load, each at a table of its own.
AT_ONCE = 64
_HERO = {
    "classes": {"fighter": 5, "ranger": 2},
    "abilities": {"dex": 18, "agi": 14, "str": 21, "vit": 20, "int": 10, "mnd": 13},
    "defence": 6,
    "feats": ["power_attack"],
    "weapons": [{"name": "バスタードソード", "category": "sword", "hands": 2, "power": 27, "critical": 10}],
    "items": [{"name": "ヒーリングポーション", "count": 2, "heal": 20}],
}
_FOE = {"move": 14, "accuracy": 8, "damage": "2d+6", "evasion": 6, "defence": 4, "fortitude": 6, "willpower": 5}


def encounter(size):
    """Sword World, half of them a side, who act in turn and have too much HP to fall. Each eight make a melee."""
    party, foes = [], []
    for n in range(size // 2):
        first, y = 2 * (size - n), n + n // 4 * 30
        party.append({"name": f"戦士{n}", "initiative": first, "hp": 9999, "at": [0, y]} | _HERO)
        foes.append({"name": f"蛮族{n}", "initiative": first - 1, "hp": 9999, "at": [5, y]} | _FOE)
    return tomli_w.dumps({"ruleset": "sw2a", "party": party, "foes": foes}).encode()


class Counting(FakeDiscord):
    """Counts requests in place of keeping them."""

    def __init__(self):
        super().__init__()
        self.calls = Counter()
        self._edits = {}

    def submit(self, form, components, **where):
        return self._interaction(5, {"custom_id": form, "components": components}, **where)

    async def answered(self, interaction):
        """When the first response came, and the whole answer. After a deferral, that is the last edit of it."""
        answer = await self.send(interaction)
        first, token = perf_counter(), interaction["token"]
        if answer.kind == 5:
            # Progress comes with no list of attachments.
            await self.until(lambda: "attachments" in self._edits.get(token, ()))
            answer = Answer(4, self._edits.pop(token))
        return first, answer

    async def _rest(self, request):
        path = request.match_info["path"]
        if not path.startswith("interactions") or request.content_type != "application/json":
            answer = await super()._rest(request)
            kept = self.requests.pop()
            if kept.method == "PATCH" and path.startswith("webhooks"):
                self._edits[path.split("/")[2]] = kept.body
            # Only the board is posted silently, edited or pinned.
            is_board = path.startswith("channels") and (kept.method != "POST" or kept.body.get("flags", 0) & 4096)
            self.calls["board" if is_board else "reply"] += 1
            return answer
        self.calls["reply"] += 1
        return self._route(request, path.split("/"), json.loads(await request.read()))


class Table:
    """Each hero has a player, and trades blows with one foe."""

    def __init__(self, discord, number, size=8):
        self.discord, self.size = discord, size
        self.where = {"channel": 10**6 + number, "guild": (1 + number // 2) << 22, "locale": "ja"}
        pairs = (((100 + n, f"蛮族{n}"), (GM, f"戦士{n}")) for n in range(size // 2))
        self._turns = cycle([turn for pair in pairs for turn in pair])
        self.first = self.last = None
        self._players = True

    async def send(self, name, options=None, user=GM):
        return await self.discord.slash(name, options, user=user, **self.where)

    async def open(self, *, players=True):
        self._players = players
        options = {"file": ("fight.toml", encounter(self.size))}
        # With many starting at once, the answer may be deferred.
        await self.discord.answered(self.discord.command("combat start", options, user=GM, **self.where))
        for n in range(self.size // 2 if players else 0):
            await self.send("combat join", {"name": f"戦士{n}"}, 100 + n)
        self.first = self.last = await self.send("combat begin")

    async def type_attack(self):
        user, target = next(self._turns)
        self._heard(await self.send("attack", {"target": target}, user if self._players else GM))

    async def tap_attack(self):
        self._heard(await self.press(self.last, next(self._turns)[0]))

    async def press(self, answer, user):
        """Its first button, which attacks, or repeats the last attack."""
        button = answer.data["components"][0]["components"][0]["custom_id"]
        return await self.discord.send(self.discord.click(answer.data, button, user=user, **self.where))

    def _heard(self, answer):
        assert answer.kind == 4 and not answer.private, answer.text
        self.last = answer


class Rate(NamedTuple):
    count: int
    seconds: float
    cpu: float
    driver_cpu: float
    calls: Counter

    @property
    def per_second(self):
        return self.count / self.seconds

    @property
    def cpu_each(self):
        return self.cpu / self.count


def cpu_of(pid):
    """Seconds, over all the process's threads."""
    return sum(int(one.read_text().split()[0]) for one in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9


class Bot(NamedTuple):
    discord: Counting
    folder: Path
    pid: int

    def cpu(self):
        return cpu_of(self.pid)

    def peak_megabytes(self):
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6

    def query(self, statement):
        with closing(sqlite3.connect(self.folder / "ransen.db")) as connection:
            return connection.execute(statement).fetchone()[0]

    def saved_attacks(self):
        return self.query("SELECT count(*) FROM revisions WHERE command IN ('attack', 'again')")

    async def flat_out(self, tables, act, count, *, saves=True):
        """`count` attacks, over the tables in turn. Every one of them must be in the database afterwards."""
        saved, calls = saves and self.saved_attacks(), self.discord.calls.copy()
        start, cpu, driver_cpu = perf_counter(), self.cpu(), process_time()
        await each(tables, act, count)
        spent = perf_counter() - start, self.cpu() - cpu, process_time() - driver_cpu
        assert not saves or self.saved_attacks() - saved == count
        return Rate(count, *spent, self.discord.calls - calls)


async def each(tables, act, count=None):
    idle, left = asyncio.Queue(), iter(range(count or len(tables)))
    for table in tables:
        idle.put_nowait(table)

    async def work():
        for _ in left:
            await act(table := await idle.get())
            idle.put_nowait(table)

    await asyncio.gather(*(work() for _ in range(min(AT_ONCE, len(tables)))))


@asynccontextmanager
async def running(*arguments, **settings):
    """The real `ransen`, or with `command` another bot, on a database of its own."""
    with TemporaryDirectory(prefix="ransen-speed-") as scratch:
        folder = Path(scratch)
        async with Counting() as discord, discord.bot(folder, *arguments, COMMANDS_A_MINUTE="0", **settings) as process:
            yield Bot(discord, folder, process.pid)
        assert "Traceback" not in output(folder), output(folder)


def machine():
    model = Path("/proc/cpuinfo").read_text().partition("model name")[2].partition("\n")[0].strip("\t :")
    return f"{os.cpu_count()} cores, {model}, load average {os.getloadavg()[0]:.1f}"
