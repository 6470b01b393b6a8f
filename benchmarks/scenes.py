"""The inputs of benchmarks/everything.py: the tests' fixtures, as they are and many times over."""

import tomllib
from pathlib import Path
from typing import NamedTuple

import tomli_w

from benchmarks.imports import inputs

_FIXTURES = Path(__file__).parent.parent / "tests" / "fixtures"
_WORDS = {
    "sw2a": {"hero": "Mia", "caster": "Sera", "foe": "Goblin", "spell": "Fireball", "place": "0,0"},
    "zones": {"hero": "Bran", "caster": "Ysolde", "foe": "Bandit", "spell": "Spark", "place": "party_front"},
}
_WORDS["sw2a"] |= {"check": "fortitude", "question": "cover", "guard": "Aldo"}
_WORDS["zones"] |= {"check": "str", "question": "defence", "guard": "Ysolde"}
_SMALL = {"roll": "k20+5@9", "odds": "2d6+5>=12", "entries": ",".join(f"Gem {n}" for n in range(6))}
_LARGE = {"roll": "x100 100d1000", "odds": "100d100", "entries": ",".join(f"Gem {n}" for n in range(600))}


class Scene(NamedTuple):
    name: str
    files: dict[str, bytes]
    # Each line of the tour, and whether what it changes is kept.
    lines: list[tuple[str, bool]]


def scene(fixture, times):
    encounter = tomllib.loads((_FIXTURES / fixture).read_text("utf-8"))
    game, party = encounter["ruleset"], [{k: v for k, v in who.items() if k != "player"} for who in encounter["party"]]
    encounter["party"] = party + [who | {"name": f"{n} {who['name']}"} for n in range(1, times) for who in party]
    encounter["foes"] = [who | {"count": who.get("count", 1) * times} for who in encounter["foes"]]
    sheets = inputs()
    sheet, room = ("archer.json", "hydra.xml") if times == 1 else ("20 weapons, 170 kB", "room of 30")
    texts = {"fight.toml": tomli_w.dumps(encounter), "sheet.json": sheets[sheet], "room.xml": sheets[room]}
    words = _WORDS[game] | (_SMALL if times == 1 else _LARGE)
    words["party"] = ",".join(who["name"] for who in encounter["party"])
    lines = []
    for written in Path(__file__).with_name("tour.play").read_text("utf-8").splitlines():
        line, _, note = written.partition("#")
        if line and note.strip() in ("", "keep", game, "small" if times == 1 else ""):
            lines.append((line.strip().format(**words), note.strip() == "keep"))
    return Scene(f"{fixture} x{times}", {name: text.encode() for name, text in texts.items()}, lines)


def full_shelves():
    """A small fight, for someone who keeps nearly as much of everything as is allowed."""
    small = scene("ambush.toml", 1)
    filling = ["/sheet new name:Hero {n} hp:20", "/sheet new name:Beast {n} hp:20 side:foes"]
    filling += ["/encounter save name:Fight {n} file:fight.toml", "/macro save name:Blow {n} dice:k20+{n}"]
    lines = [line.format(n=n) for n in range(490) for line in filling]
    lines += ["/table save name:Long file:table.txt", "/table show name:Long", "/roll dice:x100 Long"]
    table = "\n".join(f"{n}: {'宝箱' * 150}" for n in range(1, 1001))
    files = small.files | {"table.txt": table.encode()}
    return Scene("full shelves", files, [(line, True) for line in lines] + small.lines)


def scenes():
    """The largest of each game has 200 combatants, which is the limit."""
    sizes = {"ambush.toml": (1, 10, 20), "bridge.toml": (1, 10, 50)}
    return [*(scene(fixture, times) for fixture, each in sizes.items() for times in each), full_shelves()]
