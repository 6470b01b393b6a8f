"""Has a release write a database through its Discord client, and keeps what it then did with that database.

python -m tests.saves.release CHECKOUT_OF_THE_RELEASE
"""

import asyncio
import json
import re
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store.database import Database
from bot.store.tables import Tables
from tests.saves.record import gist
from tests.support.discord.fake_discord import FakeDiscord
from tests.support.paths import FIXTURES
from tests.support.program import ransen

DATABASE, EXPECTED = FIXTURES / "released" / "database.sqlite", FIXTURES / "released" / "expected.json"
GM, PLAYER = 1, 2
_DEFERRED = 5
# Each game's encounter, the player's character, a foe, and an attack that pauses on a question for the player.
_GAMES = {
    "sw2a": ("ambush.toml", "Aldo", "Goblin A", {"actor": "Goblin B", "target": "Mia"}),
    "zones": ("bridge.toml", "Bran", "Bandit B", {"actor": "Bandit A", "target": "Bran", "bonus": 20}),
}
_TABLES_ROWS = (("tables", "id", ""), ("revisions", "table_id", ""), ("documents", "owner", "table:"))
_STAGES = ("set-up", "running", "paused", "ended")
CHANNELS = {f"{game} {stage}": 500 + 10 * g + s for g, game in enumerate(_GAMES) for s, stage in enumerate(_STAGES)}


async def _play(discord, game, stage, file):
    """Takes a table to that stage, and returns each button that is then offered, with its reader."""
    _, hero, foe, attack = _GAMES[game]

    async def send(name, user=GM, /, **options):
        answer = await discord.slash(name, options, user=user, channel=CHANNELS[f"{game} {stage}"])
        assert answer.kind != _DEFERRED, "The machine is too busy to record on"
        return answer

    last = await send("combat start", file=file)
    if stage != "set-up":
        await send("combat join", PLAYER, name=hero)
        await send("combat begin")
        await send("gm damage", target=hero, amount=5)
        await send("gm effect", target=foe, condition="prone")
        await send("gm damage", target=foe, amount=2)
        await send("gm undo")
        last = await send("gm next")
    if stage == "running":
        await send("gm damage", target=foe, amount=3)
        await send("gm undo")
    if stage == "paused":
        await send("gm setting", name="strict", value="off")
        if game == "sw2a":
            await send("gm place", target="Goblin B", to="-4,1")
            await send("standing", PLAYER, question="cover", choice="ask")
        last = await send("attack", **attack)
    if stage == "ended":
        last = await send("combat end")
    offers = [(GM, last), (GM, await send("combat status")), (PLAYER, await send("combat status", PLAYER))]
    if stage in ("set-up", "paused"):
        offers.append((PLAYER, last))
    rows = [(user, row) for user, answer in offers for row in answer.data.get("components") or ()]
    buttons = ((user, one["custom_id"]) for user, row in rows for one in row["components"] if one["type"] == 2)
    return list(dict.fromkeys(buttons))


def copy_tables(path, copies):
    """Copies tables within a database. `copies` gives the original of each new id."""
    with closing(sqlite3.connect(path)) as database, database:
        # They are unique, and the next fake Discord will give out the same again.
        database.execute("UPDATE revisions SET interaction = NULL")
        for new, old in copies.items():
            for table, key, prefix in _TABLES_ROWS:
                database.execute(f"CREATE TEMP TABLE copy AS SELECT * FROM {table} WHERE {key} = ?", [f"{prefix}{old}"])
                database.execute(f"UPDATE copy SET {key} = ?", [f"{prefix}{new}"])
                database.execute(f"INSERT INTO {table} SELECT * FROM copy")
                database.execute("DROP TABLE copy")


def with_copies(folder, buttons):
    """The kept database, with a copy of each table for the terminal, and one for each button to be pressed at."""
    path = shutil.copy(DATABASE, folder / "ransen.db")
    copy_tables(path, {f"terminal:{name}": channel for name, channel in CHANNELS.items()})
    copy_tables(path, {f"terminal:{game} wounded": CHANNELS[f"{game} ended"] for game in _GAMES})
    copy_tables(path, {1000 + number: CHANNELS[table] for number, (table, *_) in enumerate(buttons)})
    return path


async def press_all(folder, buttons, **settings):
    """For each button: how many revisions it saves, and whether it is turned away as stale or unknown."""
    url = settings.get("DATABASE_URL", f"sqlite:///{folder}/ransen.db")
    async with FakeDiscord() as discord, discord.bot(folder, **settings), Database(url) as database:
        tables = Tables(database, 0)

        async def press(channel, user, button):
            before = (await tables.load(str(channel))).revision
            answer = await discord.send(click := discord.click({}, button, user=user, channel=channel))
            if answer.kind == _DEFERRED:
                await discord.until(lambda: sum(click["token"] in one.path for one in discord.requests) > 1)
            said = " ".join([answer.text, *discord.said("PATCH", click["token"])])
            dead = "moved on since" in said or "no longer works" in said
            return [(await tables.load(str(channel))).revision - before, dead]

        return await asyncio.gather(*(press(channel, *one[1:3]) for channel, one in enumerate(buttons, 1000)))


def _script():
    lines = []
    for game, (file, hero, *_) in _GAMES.items():
        lines += [f"!channel {game} set-up", "/combat status"]
        lines += [f"!channel {game} running", "/combat status", "/gm redo", *["/gm undo"] * 5, *["/gm redo"] * 5]
        lines += ["/combat log", f"!channel {game} paused", "/combat status", "/gm undo", "/gm redo"]
        lines += [f"!dice {'3 4 ' * 20}", "/answer choice:" + ("yes" if game == "sw2a" else "dodge"), "!dice"]
        lines += [f"!channel {game} ended", "/combat log", "/gm undo", "/gm redo"]
        lines += [f"!channel {game} wounded", f"/combat start file:{file}", f"@{PLAYER} /combat join name:{hero}"]
        lines += [f"!channel {game} sheets", f"/combat start ruleset:{game}", f"/combat join sheet:{hero}"]
        lines += [f"/sheet export name:{hero}", "/combat end"]
        lines += [f"!channel {game} saved", f"/combat start encounter:{game}"]
    return [line if line.startswith(("!", "@")) else f"@{GM} {line}" for line in lines]


def play_on(folder, **settings):
    """Each line of a script that visits every table, with the table as it then stands and the text of any file."""
    for file, *_ in _GAMES.values():
        (folder / file).write_text(re.sub(r"(?m)^player = .*", "", (FIXTURES / file).read_text("utf-8")), "utf-8")
    script = _script()
    printed = ransen(folder, "play", "--json", stdin="\n".join(script), **settings).stdout.splitlines()
    results = []
    for line, answer in zip((one for one in script if one[0] != "!"), map(json.loads, printed), strict=True):
        assert answer["ok"], (line, answer["text"])
        files = [one["text"] for one in answer["files"] if not one["name"].endswith(".html")]
        results.append([line, answer["combat"] and gist(answer), files])
    return results


async def record(folder, release):
    DATABASE.parent.mkdir(exist_ok=True)
    buttons = []
    async with FakeDiscord() as discord, discord.bot(folder, PYTHONPATH=release):
        for game, (name, *_) in _GAMES.items():
            file = name, (FIXTURES / name).read_bytes()
            await discord.slash("sheet import", {"file": file})
            await discord.slash("encounter save", {"name": game, "file": file})
            for stage in _STAGES:
                buttons += [[f"{game} {stage}", *one] for one in await _play(discord, game, stage, file)]
    DATABASE.unlink(missing_ok=True)
    with closing(sqlite3.connect(folder / "ransen.db")) as saved:
        saved.execute("VACUUM INTO ?", [str(DATABASE)])
    (again := folder / "again").mkdir()
    with_copies(again, buttons)
    pressed = await press_all(again, buttons, PYTHONPATH=release)
    expected = {"buttons": [a + b for a, b in zip(buttons, pressed, strict=True)]}
    expected["played"] = play_on(again, PYTHONPATH=release)
    rows = {name: ",\n".join(json.dumps(row, ensure_ascii=False) for row in part) for name, part in expected.items()}
    EXPECTED.write_text("{" + ",\n".join(f'"{name}": [\n{text}\n]' for name, text in rows.items()) + "}\n", "utf-8")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(record(Path(scratch), sys.argv[1]))
