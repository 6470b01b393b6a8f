"""Times /library add of 1,000 abilities, in words and in prose, and a fight's commands with 30 and with those.

Run it from the project's root: python -m benchmarks.library
"""

import asyncio
import statistics
import tempfile
import time
import tomllib
from pathlib import Path

from bot import runtime
from bot.commands import COMMANDS
from bot.store.database import Database
from bot.terminal.session import Session
from rules.swordworld.notation.entries import entries

RUNS = 31
CORPORA = Path("tests/fixtures/abilities")
SCHOOLS = ("真語魔法", "操霊魔法", "神聖魔法", "妖精魔法", "魔動機術", "森羅魔法", "召異魔法", "練技", "賦術", "呪歌")
EFFECTS = (
    "1体 2(30m)/射撃 半減 純エネルギー 威力{n}",
    "1体 1(10m) 消滅 回復 威力{n}",
    "1エリア(半径3m)/5 2(30m) 半減 炎 威力{n}",
    "1体 2(30m) 18ラウンド 器用+6|敏捷+6",
    "1体 2(30m) 消滅 6ラウンド 命中-1 回避-1",
    "1体 接触 必中 解除:毒",
)
ENCOUNTER = """
[[party]]
name = "Sera"
classes = { priest = 10 }
hp = 60
mp = 90
initiative = 20
magic_power = 12
weapons = [{ name = "Mace", power = 20, accuracy = 9, extra_damage = 5 }]
[[party]]
name = "Ally"
count = 3
hp = 50
initiative = 5
[[foes]]
name = "Goblin"
count = 4
hp = 900
initiative = 1
evasion = 3
defence = 2
willpower = 3
"""


def library(count: int) -> str:
    """Shared among ten classes and fifteen levels, so that of 1,000 a level 10 priest has 70."""
    return "\n".join(
        f"{SCHOOLS[(n + 2) % 10]}{n // 10 % 15 + 1}【技{n}】MP{n % 9 + 1} {EFFECTS[n // 10 % 6].format(n=n % 50)}"
        for n in range(count)
    )


def prose(count: int) -> str:
    """Monsters' texts from the tests, each different, up to that many abilities."""
    texts = []
    for corpus in ("voices", "wordings", "compound_sentences"):
        texts += [case["text"] for case in tomllib.loads((CORPORA / f"{corpus}.toml").read_text("utf-8"))["ability"]]
    chosen = []
    for text in dict.fromkeys(texts):
        if "●" not in text and count > 0:
            chosen.append(text)
            count -= sum(1 for _ in entries(text))
    return "\n\n".join(chosen)


async def cpu_ms(work) -> float:
    start = time.process_time()
    answer = await work
    spent = 1000 * (time.process_time() - start)
    assert getattr(answer, "ok", True), answer.text
    return spent


async def measure(folder: Path, count: int) -> dict[str, float]:
    async with Database(f"sqlite:///{folder}/{count}.db") as database:
        session = Session(database, "ja", folder, cached_tables=8)
        for warm_up in ("/library add text:【技0】MP1 威力1", "/roll 2d6"):
            await session.run(warm_up)
        times = {"/library add": await cpu_ms(session.run(f"/library add file:{count}.txt"))}
        times["/library export"] = await cpu_ms(session.run("/library export"))
        session.referee.tables.forget_all()
        times["first command after a restart"] = await cpu_ms(session.run("/roll 2d6"))
        await session.run("/combat start file:fight.toml")
        await session.run("/combat begin")

        def suggest(command: str, option: str):
            return session.referee.suggest(COMMANDS[command].options[option], session.call("gm"), {}, "")

        works = {
            "/attack": lambda: session.run("/attack target:Goblin A"),
            "/cast": lambda: session.run("/cast spell:技0 target:Goblin A"),
            "the spell menu": lambda: session.run("/menu kind:cast"),
            "autocomplete of /cast": lambda: suggest("cast", "spell"),
            "autocomplete of a target": lambda: suggest("cast", "target"),
            "autocomplete of /library show": lambda: suggest("library show", "name"),
            "/library list": lambda: session.run("/library list"),
        }
        for name, work in works.items():
            runs = []
            for _ in range(RUNS):
                runs.append(await cpu_ms(work()))
                if name in ("/attack", "/cast"):
                    await cpu_ms(session.run("/gm undo"))
            times[name] = statistics.median(runs)
    async with Database(f"sqlite:///{folder}/prose-{count}.db") as database:
        session = Session(database, "ja", folder, cached_tables=8)
        times["/library add, all in prose"] = await cpu_ms(session.run(f"/library add file:prose-{count}.txt"))
    return times


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "fight.toml").write_text(ENCOUNTER, "utf-8")
        for size in (30, 1000):
            Path(scratch, f"{size}.txt").write_text(library(size), "utf-8")
            Path(scratch, f"prose-{size}.txt").write_text(prose(size), "utf-8")
        runtime.settle_in()
        small, large = (asyncio.run(measure(Path(scratch), size)) for size in (30, 1000))
    print(f"{'CPU time, ms':32}{30:>8}{1000:>8}")
    for label, value in small.items():
        print(f"{label:32}{value:8.1f}{large[label]:8.1f}")
