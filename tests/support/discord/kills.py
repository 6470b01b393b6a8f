"""Kills the real process at random moments under load, and audits what each next start finds.

The load is of commands that would show a half. Every table has damage to two. A combat also has a setting, which
writes both the table's row and a revision. A party between fights hands items over and calls for checks. The library
gains and loses abilities in pairs. Whatever went unanswered is then delivered again, and must end up applied once.
"""

import asyncio
import random
from collections import Counter
from itertools import count

from bot.store.database import Database
from bot.store.libraries import Libraries
from bot.store.tables import Tables
from rules.games import GAMES
from tests.support.discord.fake_discord import GUILD, FakeDiscord

HP, HERBS = 9999, 500
# Each table has two commands in flight, and at most this many between two kills.
MOST_COMMANDS = 60
# Past so many pairs in the library, its commands only delete.
MOST_PAIRS = 50
_PAIR = "".join(
    f'[[party]]\nname = "{name}"\nhp = {HP}\ninitiative = 9\nitems = [{{ name = "Herb", count = {HERBS}, heal = 1 }}]\n'
    for name in ("Ann", "Bob")
).encode()


def _shown(revision):
    """What the load changes in a revision."""
    fight = GAMES[revision.ruleset].open(revision.open(), None, {}, "1")
    calls = fight.state.party.calls
    return {
        "hp": [who.hp for who in fight.everyone],
        "herbs": [fight.game.details(fight, who).items["Herb"] for who in fight.everyone],
        "called": calls[-1].against if calls else None,
    }


def _after(shown, name, options):
    match name:
        case "gm damage":
            return shown | {"hp": [hp - options["amount"] for hp in shown["hp"]]}
        case "party give":
            gain = 1 if options["to"] == "Ann" else -1
            return shown | {"herbs": [shown["herbs"][0] + gain, shown["herbs"][1] - gain]}
        case "party check":
            return shown | {"called": options["against"]}
    return shown


class Trial:
    def __init__(self, discord, url, tables, seed):
        self.discord, self.url, self.random = discord, url, random.Random(seed)
        self.channels = range(500, 500 + tables)
        self.parties = self.channels[::2]
        # Each interaction's channel, command and options, by its id.
        self.sent = {}
        self.answered, self.unanswered = set(), {}
        # Each table's revision and setting: before this round of load, and as last seen.
        self._before, self._heads = {}, {}
        # The library's pairs before this round of load, and the pair that each interaction adds or deletes.
        self._pairs, self._pair_of, self._new_pairs = set(), {}, count()
        self.tally = Counter()

    async def set_up(self):
        for channel in self.channels:
            opening = [("combat start", {"file": ("pair.toml", _PAIR)})]
            if channel in self.parties:
                opening += [("combat end", {}), ("party check", {"kind": "fortitude"})]
            for name, options in opening:
                await self._whole_answer(self.discord.command(name, options, channel=channel))
            self._before[channel] = len(opening), None

    async def kill_under_load(self, process):
        load = [self._load(channel, self._table_command) for channel in self.channels for _ in range(2)]
        load = [*map(asyncio.create_task, [*load, self._load(self.channels[0], self._library_command)])]
        if self.tally["kills"] % 2 == 0:
            # Or on a slow machine every kill could come before any such answer.
            await self.discord.until(self._has_answered_each_kind)
        await asyncio.sleep(self.random.uniform(0.005, 0.3))
        process.kill()
        await process.wait()
        # An answer that left just before the kill still counts.
        await asyncio.wait(load, timeout=0.05)
        for task in load:
            task.cancel()
        self.tally.update(kills=1, kills_with_commands_in_flight=bool(self.unanswered))

    def _has_answered_each_kind(self):
        return {self.sent[key][1].split()[0] for key in self.answered} == {"gm", "party", "library"}

    def _table_command(self, channel):
        giver, taker = self.random.sample(["Ann", "Bob"], 2)
        commands = [("gm damage", {"target": "Ann,Bob", "amount": self.random.randint(1, 2)})]
        if channel in self.parties:
            commands.append(("party give", {"item": "Herb", "to": taker, "actor": giver}))
            commands.append(("party check", {"kind": "fortitude", "against": self.random.randint(1, 99)}))
        else:
            commands.append(("gm setting", {"name": "strict", "value": self.random.choice(["on", "off"])}))
        return *self.random.choice(commands), None

    def _library_command(self, channel):
        """Each pair is named by one command at most between two kills."""
        deletable = sorted(self._pairs - set(self._pair_of.values()))
        if deletable and (len(self._pairs) > MOST_PAIRS or self.random.random() < 0.4):
            pair = self.random.choice(deletable)
            return "library delete", {"name": f"Left{pair},Right{pair}"}, pair
        pair = next(self._new_pairs)
        return "library add", {"text": f"[Left{pair}] MP1 power 10\n[Right{pair}] MP2 power 20"}, pair

    async def _load(self, channel, next_command):
        for _ in range(MOST_COMMANDS // 2):
            name, options, pair = next_command(channel)
            interaction = self.discord.command(name, options, channel=channel)
            key = interaction["id"]
            self.sent[key], self.unanswered[key] = (channel, name, options), interaction
            if pair is not None:
                self._pair_of[key] = pair
            try:
                answer = await self.discord.send(interaction)
            except ConnectionError:
                return
            if answer.kind == 4:
                self.answered.add(self.unanswered.pop(key)["id"])

    async def _whole_answer(self, interaction):
        answer = await self.discord.send(interaction)
        if answer.kind != 5:
            return answer.text
        await self.discord.until(lambda: self.discord.said("PATCH", interaction["id"]))
        return self.discord.said("PATCH", interaction["id"])[0]

    async def audit_and_redeliver(self):
        saved, _ = await self._audit()
        assert self.answered <= saved, f"answered, but lost: {[self.sent[key] for key in self.answered - saved]}"
        self.tally.update(saved_but_unanswered=len(saved - self.answered), redelivered=len(self.unanswered))
        for key, interaction in self.unanswered.items():
            text = await self._whole_answer(interaction)
            # A library's command makes no revision to know it by, and doing it again changes nothing.
            assert key in self._pair_of or ("already" in text) == (key in saved), text
        saved, self._pairs = await self._audit()
        assert saved == set(self.sent)
        self.tally.update(answered=len(self.answered))
        self.tally.update(f"answered /{self.sent[key][1]}" for key in self.answered)
        self.answered, self.unanswered, self.sent, self._pair_of = set(), {}, {}, {}
        self._before = dict(self._heads)

    async def _audit(self):
        """The interactions saved since the last audit, once each is seen to be whole, and the library's pairs."""
        async with Database(self.url) as database:
            tables = Tables(database, 0)
            saved = [key for channel in self.channels for key in await self._audit_table(tables, channel)]
            library = await Libraries(database, shared=False).load(str(GUILD))
        assert len(saved) == len(set(saved))
        names = [ability.name for ability in library]
        pairs, right = (
            {int(name.removeprefix(half)) for name in names if name.startswith(half)} for half in ("Left", "Right")
        )
        assert pairs == right
        assert pairs ^ self._pairs <= set(self._pair_of.values())
        return {*saved, *(key for key, pair in self._pair_of.items() if pair in pairs ^ self._pairs)}, pairs

    async def _audit_table(self, tables, channel):
        table = await tables.load(str(channel))
        first, strict = self._before[channel]
        (start, _), *steps = await tables.history(table.id, first)
        assert [revision.number for revision, _ in steps] == list(range(first + 1, table.revision + 1))
        shown = _shown(start)
        for revision, record in steps:
            place, name, options = self.sent[record.interaction]
            shown, strict = _after(shown, name, options), options.get("value", strict)
            assert (place, _shown(revision)) == (channel, shown)
        assert table.settings.get("strict") == strict
        self._heads[channel] = table.revision, strict
        return [record.interaction for _, record in steps]


async def survive(folder, url, *, kills, tables, seed):
    """Raises AssertionError at the first command that is lost, half applied or applied twice."""
    async with FakeDiscord() as discord:
        trial = Trial(discord, url, tables, seed)
        for life in range(kills + 1):
            async with discord.bot(folder, DATABASE_URL=url, COMMANDS_A_MINUTE="0") as process:
                await (trial.audit_and_redeliver() if life else trial.set_up())
                if life < kills:
                    await trial.kill_under_load(process)
            discord.requests.clear()
    return trial.tally
