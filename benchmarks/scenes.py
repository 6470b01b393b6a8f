"""The inputs of benchmarks/everything.py: the tests' fixtures, as they are and many times over."""

import tomllib
from functools import partial
from pathlib import Path
from typing import NamedTuple

import tomli_w

from benchmarks.imports import inputs
from benchmarks.library import library

_FIXTURES = Path(__file__).parent.parent / "tests" / "fixtures"
_SWORD_WORLD = {"check": "fortitude", "question": "counter"}
_GAMES = {
    "sw2a": _SWORD_WORLD | {"hero": "Mia", "caster": "Sera", "guard": "Aldo", "spell": "Fireball", "place": "0,0"},
    "sw25": _SWORD_WORLD | {"hero": "Nia", "caster": "Mei", "guard": "Garm", "spell": "Blast", "place": "front"},
    "zones": {"hero": "Bran", "caster": "Ysolde", "guard": "Ysolde", "spell": "Spark", "place": "party_front"}
    | {"check": "str", "question": "defence"},
}
_SMALL = {"roll": "k20+5@9", "odds": "2d6+5>=12", "entries": ",".join(f"Gem {n}" for n in range(6))}
_LARGE = {"roll": "x100 100d1000", "odds": "100d100", "entries": ",".join(f"Gem {n}" for n in range(600))}
_CALLINGS = (
    ("fencer", "scout", "enhancer", "alchemist"),
    ("sorcerer", "conjurer", "sage", "demon_ruler"),
    ("fighter", "enhancer", "bard", "magitech"),
    ("priest", "fairy_tamer", "druid", "ranger"),
)
_BOSS_SPECIALS = [
    "○再生＝10点",
    "○炎無効",
    "▶真語魔法15レベル／魔力20（27）",
    "▶神聖魔法15レベル／魔力20（27）",
    "▶【火の息】18(25)/生命抵抗力/半減 1エリア(半径6m)/20 30m 2d+18 炎",
]


class Scene(NamedTuple):
    files: dict[str, bytes]
    # Each line of the tour, and whether what it changes is kept.
    lines: list[tuple[str, bool]]
    # What is played first, untimed.
    history: list[str]


def tour():
    """Each line of tour.play, with the words of its note."""
    written = (line.partition("#") for line in Path(__file__).with_name("tour.play").read_text("utf-8").splitlines())
    return [(line.strip(), set(note.split())) for line, _, note in written if line]


def _encounter(fixture, times=1):
    encounter = tomllib.loads((_FIXTURES / fixture).read_text("utf-8"))
    party = [{key: value for key, value in who.items() if key != "player"} for who in encounter["party"]]
    if encounter["ruleset"] != "zones":
        party[0]["race"] = party[1]["race"] = "人間"
        items = [{"name": "Tonic", "count": 9, "heal": 20}, {"name": "Ring", "count": 9, "boost": 2}]
        party = [who | {"items": who.get("items", []) + items, "specials": ["Unheard of"]} for who in party]
    encounter["party"] = party + [who | {"name": f"{n} {who['name']}"} for n in range(1, times) for who in party]
    encounter["foes"] = [who | {"count": who.get("count", 1) * times} for who in encounter["foes"]]
    return encounter


def _scene(encounter, *, large, history=(), files=None, **words):
    game, foe, sheets = encounter["ruleset"], encounter["foes"][0]["name"], inputs()
    sheet, room = ("20 weapons, 170 kB", "room of 30") if large else ("archer.json", "hydra.xml")
    texts = {"fight.toml": tomli_w.dumps(encounter), "sheet.json": sheets[sheet], "room.xml": sheets[room]}
    texts |= {"abilities.txt": library(300 if large else 30).replace("【技", "【新技"), **(files or {})}
    named = {"game": game, "foe": foe, "mark": f"{foe} B", "party": ",".join(who["name"] for who in encounter["party"])}
    words = _GAMES[game] | (_LARGE if large else _SMALL) | named | words
    holds = {"keep", game, game[:2], "larger" if large or history else "smallest"}
    lines = [(line.format(**words), "keep" in note) for line, note in tour() if note <= holds]
    return Scene({name: text.encode() for name, text in texts.items()}, lines, list(history))


def fight(fixture, times):
    return _scene(_encounter(fixture, times), large=times > 1)


def full_shelves():
    """A small fight, for someone who keeps nearly as much of everything as is allowed."""
    filling = ["/sheet new name:Hero {n} hp:20", "/sheet new name:Beast {n} hp:20 side:foes"]
    filling += ["/encounter save name:Fight {n} file:fight.toml", "/macro save name:Blow {n} dice:k20+{n}"]
    files = {"table.txt": "\n".join(f"{n}: {'宝箱' * 150}" for n in range(1, 1001)), "library.txt": library(1900)}
    history = [line.format(n=n) for n in range(490) for line in filling]
    scene = _scene(_encounter("ambush.toml"), large=False, history=history, files=files)
    first = ["/table save name:Long file:table.txt", "/table show name:Long", "/roll dice:x100 Long"]
    return scene._replace(lines=[(line, True) for line in (*first, "/library add file:library.txt")] + scene.lines)


def boss():
    """Eight at level 15 in four classes each, with 1,000 abilities in the library, against a boss of ten parts."""
    encounter = _encounter("ambush.toml", 2)
    for who, classes in zip(encounter["party"], _CALLINGS * 2, strict=True):
        who |= {"classes": dict.fromkeys(classes, 15), "abilities": dict.fromkeys(who["abilities"], 30)}
        who["cards"] = {colour: {"B": 9, "A": 9, "S": 9} for colour in ("red", "green", "gold")}
    part = {"hp": 180, "mp": 120, "accuracy": 19, "damage": "2d+20", "evasion": 17, "defence": 15}
    parts = [part | {"name": f"Head {n}", "core": not n} for n in range(10)]
    hydra = {"name": "Hydra", "at": [3, 0], "initiative": 25, "move": 20, "fortitude": 22, "willpower": 22}
    encounter["foes"] = [encounter["foes"][0] | {"count": 3}, hydra | {"parts": parts, "specials": _BOSS_SPECIALS}]
    history, files = ["/library add file:library.txt"], {"library.txt": library(1000)}
    return _scene(encounter, large=True, history=history, files=files, mark="Hydra/Head 1", spell="技8")


def fiftieth_adventure():
    """Each of the 49 before had two fights, checks and a rest. This one has had ten fights."""
    encounter = _encounter("ambush.toml")
    foes = [who | {"level": 3, "loot": [{"item": "Fang (50 G)"}]} for who in encounter["foes"]]
    combat = ["/combat start file:foes.toml party:true", "/combat begin", *["/gm auto"] * 8, "/combat end", "/gm rest"]
    between = ["/check kind:search actor:all", "/gm damage target:all amount:2d", "/gm rest hours:6"]
    history = ["/combat start file:fight.toml", "/combat end"]
    history += [*combat, *between, *combat, "/party finish money:1000", "/party start"] * 49
    history += [*combat, *between] * 10
    files = {"foes.toml": tomli_w.dumps({"ruleset": "sw2a", "foes": foes})}
    return _scene(encounter, large=False, history=history, files=files)


# The largest of each game has 200 combatants, which is the limit.
_SIZES = {"sw2a": ("ambush.toml", 1, 10, 20), "sw25": ("watchtower.toml", 1, 10), "zones": ("bridge.toml", 1, 10, 50)}
SCENES = {
    f"{game}-x{times}": partial(fight, fixture, times) for game, (fixture, *sizes) in _SIZES.items() for times in sizes
} | {"shelves": full_shelves, "boss": boss, "fiftieth": fiftieth_adventure}
