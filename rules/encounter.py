"""Encounters: a game, its scene, and the sheets on each side."""

from typing import Any, NamedTuple

import msgspec

from rules import roster
from rules.combat import Side
from rules.events import Mistake, Word
from rules.fight import AnyFight
from rules.game import AnyGame
from rules.games import DEFAULT_GAME, GAMES
from rules.names import choose, nearest
from rules.reading import read
from rules.sheet import MAX_COMBATANTS, Sheet

SIDES: tuple[Side, ...] = ("party", "foes")


class Encounter(NamedTuple):
    game: AnyGame
    scene: Any
    sheets: list[tuple[Side, Sheet]]


def read_encounter(data: dict[str, Any], ruleset: str | None = None) -> Encounter:
    """`ruleset` is the game that is wanted: a file that names none is taken to be for it."""
    game = choose(str(data.get("ruleset", ruleset or DEFAULT_GAME)), GAMES)
    if ruleset and game.name != ruleset:
        raise Mistake("wrong-ruleset", found=Word(game.name), wanted=Word(ruleset))
    known = ["ruleset", *SIDES, *game.scene.__struct_encode_fields__]
    if unknown := [key for key in data if game.keys.get(key, key) not in known]:
        raise Mistake("unknown-key", key=unknown[0], nearest=nearest(unknown[0], known))
    sheets: list[tuple[Side, Sheet]] = []
    for side in SIDES:
        entries = data.get(side, [])
        entries = entries if isinstance(entries, list) else [entries]
        if len(entries) > MAX_COMBATANTS:
            raise Mistake("too-many-combatants", limit=MAX_COMBATANTS)
        sheets += [(side, read_sheet(game, entry, f"{side}[{index}]")) for index, entry in enumerate(entries)]
    scene = {key: value for key, value in data.items() if key not in ("ruleset", *SIDES)}
    return Encounter(game, read(scene, game.scene, game.keys), sheets)


def read_sheet(game: AnyGame, data: Any, where: str = "") -> Sheet:
    name = data.get("name") if isinstance(data, dict) else None
    sheet = read(data, game.sheet, game.keys, name[:60] if isinstance(name, str) else where)
    game.tidy(sheet)
    return sheet


def encounter_data(encounter: Encounter) -> dict[str, Any]:
    """The inverse of `read_encounter`."""
    data = {"ruleset": encounter.game.name, **msgspec.to_builtins(encounter.scene)}
    for side, sheet in encounter.sheets:
        data.setdefault(side, []).append(msgspec.to_builtins(sheet))
    return data


def stage(fight: AnyFight, encounter: Encounter) -> None:
    fight.game.set_scene(fight, encounter.scene)
    for side, sheet in encounter.sheets:
        roster.add(fight, sheet, side)
