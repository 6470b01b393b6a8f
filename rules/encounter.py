"""Encounters: a game, its scene, and the sheets on each side."""

from collections import Counter
from typing import Any, NamedTuple

import msgspec

from rules.common.events import Mistake, Word
from rules.common.glossary import spelt, unknown_key
from rules.common.names import choose, fold, fold_key
from rules.common.size_limits import MAX_ENTERING_BYTES, require_fit, size_of
from rules.engine.combatants import roster
from rules.engine.combatants.naming import whole_alias
from rules.engine.fight import AnyFight, AnyGame
from rules.engine.game import Gap
from rules.engine.sheet import MAX_COMBATANTS, Sheet
from rules.engine.state import Combatant, Origin, Side
from rules.files.reading import amend, conformed, merged, read
from rules.files.writing import path_of
from rules.games import DEFAULT_GAME, GAMES, family

SIDES: tuple[Side, ...] = ("party", "foes")
_KEYS = {"ルール": "ruleset", "味方": "party", "敵": "foes"} | {key: key for key in ("ruleset", *SIDES)}


class Encounter(NamedTuple):
    game: AnyGame
    scene: Any
    sheets: list[tuple[Side, Sheet]]
    # Its game was named, by its file or by whoever asked for it.
    named: bool = False

    def by_default_in(self, ruleset: str) -> "Encounter":
        """The encounter in that edition, if it names no game and can be played in it."""
        fits = not self.named and family(ruleset) == family(self.game.name)
        return self._replace(game=GAMES[ruleset]) if fits else self


def read_encounter(data: dict[str, Any], ruleset: str | None = None, *, saved: bool = False) -> Encounter:
    """`ruleset` is the game that is wanted: a file that names none, or another edition, is taken to be for it.

    A file with a name at its top is one sheet of the party. One that was `saved` is read whatever its size."""
    data = _top_level(data)
    named = bool(ruleset) or "ruleset" in data
    written = choose(str(data.pop("ruleset", ruleset or DEFAULT_GAME)), GAMES)
    require_game(written.name, ruleset)
    game = GAMES[ruleset] if ruleset else written
    if not data.keys() & SIDES and any(game.keys.get(key, key) == "name" for key in data):
        data = {"party": [data]}
    known = ["ruleset", *SIDES, *(key.encode_name for key in msgspec.structs.fields(game.scene))]
    if unknown := [key for key in data if fold_key(game.keys.get(key, key)) not in map(fold_key, known)]:
        raise unknown_key(unknown[0], unknown[0], known, game.keys)
    sheets: list[tuple[Side, Sheet]] = []
    for side in SIDES:
        entries = data.pop(side, [])
        if len(entries) > MAX_COMBATANTS:
            raise Mistake("too-many-combatants", limit=MAX_COMBATANTS)
        for index, entry in enumerate(entries):
            sheets.append((side, read_sheet(game, entry, f"{side}[{index}]", was=entry if saved else None)))
    scene = read(data, game.scene, game.keys)
    require_fit(scene, data if saved else None)
    return Encounter(game, scene, sheets, named)


def _top_level(data: dict[str, Any]) -> dict[str, Any]:
    """A side is a list, of the entries under all its spellings."""
    top: dict[str, Any] = {}
    for spelling, value in data.items():
        if (key := _KEYS.get(fold_key(spelling), spelling)) in SIDES:
            top.setdefault(key, []).extend(value if isinstance(value, list) else [value])
        else:
            top[key] = value
    return top


def require_game(found: str, wanted: str | None) -> None:
    if wanted and family(found) != family(wanted):
        raise Mistake("wrong-ruleset", found=Word(found), wanted=Word(wanted))


def read_sheet(game: AnyGame, data: Any, where: str = "", *, was: object = None) -> Sheet:
    """`was` is the sheet that it replaces, which may be past a limit on size."""
    name = data.get("name") if isinstance(data, dict) else None
    return _normalised(
        game, read(data, game.sheet, game.keys, name[:60] if isinstance(name, str) else where), data, was
    )


def amend_sheet(game: AnyGame, sheet: Sheet, changes: dict[str, Any]) -> Sheet:
    data = merged(sheet, changes, game.keys)
    return _normalised(game, read(_spread_hp(sheet, data), game.sheet, game.keys), data, sheet)


def _spread_hp(sheet: Sheet, data: dict[str, Any]) -> dict[str, Any]:
    """A body of parts has no HP of its own, so HP newly given to it goes to the parts that lack theirs."""
    if not data.get("parts") or data.get("hp") in (None, getattr(sheet, "hp", None)):
        return data
    if not (lacking := [part for part in data["parts"] if "hp" not in part]):
        raise Mistake("hp-by-part", name=sheet.name, part=fold(data["parts"][0].get("name", "")))
    hp = data.pop("hp")
    for part in lacking:
        part["hp"] = hp
    return data


def _normalised(game: AnyGame, sheet: Sheet, data: Any, was: object) -> Sheet:
    """One that only lacks figures can be kept until they are filled in. `enter` keeps it out of a fight."""
    require_fit(sheet, was)
    try:
        game.normalise(sheet)
    except Mistake as mistake:
        if mistake.code != "missing-key" or not vital_gaps(game, sheet):
            raise
    # Normalising writes out what was left to defaults.
    require_fit(sheet, was)
    if unknown := getattr(sheet, "unknown", None):
        own = msgspec.to_builtins(sheet)
        left = [path for path in unknown if _lacks(own, *path_of(path))]
        # A figure may have been given its default value, which only `data` shows.
        if left:
            given = conformed(data, game.sheet, game.keys)
            left = [path for path in left if _lacks(given, *path_of(path))]
        return msgspec.structs.replace(sheet, unknown=left)
    return sheet


def _lacks(data: Any, key: str = "", *rest: str) -> bool:
    """An entry that has been removed lacks nothing."""
    if isinstance(data, list):
        return any(isinstance(one, dict) and one.get("name") == key and _lacks(one, *rest) for one in data)
    if not key or not isinstance(data, dict):
        return False
    return _lacks(data.get(key, [] if len(rest) > 1 else {}), *rest) if rest else key not in data


def vital_gaps(game: AnyGame, sheet: Sheet) -> list[Gap]:
    return [gap for gap in game.review(sheet).gaps if gap.vital]


def encounter_data(encounter: Encounter) -> dict[str, Any]:
    """The inverse of `read_encounter`."""
    data = {"ruleset": encounter.game.name, **msgspec.to_builtins(encounter.scene)}
    for side, sheet in encounter.sheets:
        data.setdefault(side, []).append(msgspec.to_builtins(sheet))
    return data


def standalone(encounter: Encounter) -> Encounter:
    """With the table's own feats written out on the sheets that have them, which can then go anywhere."""
    game, shared = encounter.game, listed(encounter.scene, "feats")
    if not shared or not encounter.sheets:
        return encounter
    # Through a sheet, to have their names as sheets do.
    normalised = listed(amend_sheet(game, encounter.sheets[0][1], {"feats": shared}), "feats")
    known = {fold(feat["name"]): feat for feat in normalised}

    def written_out(sheet: Sheet) -> Sheet:
        own: list[Any] = listed(sheet, "feats")
        names = {feat if isinstance(feat, str) else feat["name"] for feat in own}
        own += [name for name in game.review(sheet).applied if name not in names and fold(name) in known]
        feats = [known.get(fold(feat), feat) if isinstance(feat, str) else feat for feat in own]
        return amend_sheet(game, sheet, {"feats": feats})

    return encounter._replace(sheets=[(side, written_out(sheet)) for side, sheet in encounter.sheets])


def listed(sheet: object, key: str) -> list[dict[str, Any]]:
    """A sheet's items or spells, if its game has them."""
    return list(msgspec.to_builtins(getattr(sheet, key, [])))


def origin_for(sheet: Sheet) -> Origin:
    """With the supplies that the sheet lists."""
    return Origin(listed(sheet, "items"), msgspec.to_builtins(getattr(sheet, "cards", {})))


def enter(fight: AnyFight, sheets: list[tuple[Side, Sheet]]) -> list[Any]:
    """Entries of one name are lettered like copies. One whose name is secret brings no letter on the others."""
    if size_of(fight.everyone) + sum(_size_of_copies(sheet) for _, sheet in sheets) > MAX_ENTERING_BYTES:
        raise Mistake("combat-too-large", limit=MAX_ENTERING_BYTES // 1000)
    times, added = Counter(fold(sheet.name) for _, sheet in sheets), []
    times_in_sight = Counter(fold(sheet.name) for _, sheet in sheets if not (sheet.hidden or sheet.alias))
    for side, sheet in sheets:
        if gaps := vital_gaps(fight.game, sheet):
            raise Mistake("missing-key", key=spelt(".".join(gaps[0].path), fight.game.keys), where=sheet.name)
        namesakes = (times if sheet.hidden or sheet.alias else times_in_sight)[fold(sheet.name)]
        for who in roster.add(fight, sheet, side, lettered=namesakes > 1):
            if who.id == who.body and (side == "party" or listed(sheet, "items")):
                who.origin = origin_for(sheet)
            added.append(who)
    return added


def _size_of_copies(sheet: Sheet) -> int:
    """Each part of each copy holds the rest of the sheet, and the items are kept a second time as they came."""
    parts = getattr(sheet, "parts", [])
    shared = size_of(sheet) - size_of(parts)
    return sheet.count * (shared * max(1, len(parts)) + size_of(parts) + size_of(getattr(sheet, "items", [])))


def stage(fight: AnyFight, encounter: Encounter) -> None:
    fight.game.set_scene(fight, encounter.scene)
    enter(fight, encounter.sheets)


def encounter_of(fight: AnyFight) -> Encounter:
    """Everyone where they stand, unhurt, and with the items and the secrets that they came with."""
    bodies: dict[int, Combatant] = {}
    for who in fight.everyone:
        bodies.setdefault(who.body, who)
    sheets = []
    for who in bodies.values():
        sheet = fight.game.sheet_of(fight, who)
        sheet = amend(sheet, {"items": who.origin.items} if who.origin and who.origin.items else {}, fight.game.keys)
        sheet.count, sheet.player, sheet.hidden = 1, who.player, sheet.hidden or who.hidden
        sheet.alias = sheet.alias or whole_alias(who)
        sheets.append((who.side, sheet))
    return Encounter(fight.game, fight.game.scene_of(fight), sheets)
