"""ゆとシートII's JSON: one flat table of strings, with numbered keys for its rows."""

import re
from typing import Any

from rules.common.events import Mistake
from rules.importers import characters, monsters, palette
from rules.importers.characters import CLASS_CODES
from rules.importers.draft import Draft, Row, cell, name_of, prose_of, row_numbers, text_of
from rules.importers.items import set_items
from rules.importers.ytsheet.keys import LETTERS, packages, total
from rules.importers.ytsheet.rolls import palette_of
from rules.swordworld.sheet.resources import COLOURS, RANKS

_TOTALS = {
    "level": "level", "mp": "mpTotal", "move": "mobilityTotal", "fortitude": "vitResistTotal",
    "willpower": "mndResistTotal",
}  # fmt: skip
_WEAPON = {
    "name": "Name", "note": "Note", "class": "Class", "strength": "Reqd", "power": "Rate", "critical": "Crit",
    "accuracy": "AccTotal", "extra_damage": "DmgTotal", "damage_bonus": "Dmg", "usage": "Usage", "category": "Category",
}  # fmt: skip
# Each class's list of arts.
_ARTS = {
    "enhancer": "craftEnhance", "alchemist": "craftAlchemy", "bard": "craftSong", "rider": "craftRiding",
    "war_leader": "craftCommand", "geomancer": "craftGeomancy", "dark_hunter": "craftPsychokinesis",
    "mystic": "craftDivination", "physical_master": "craftPotential", "artisan": "craftSeal",
    "aristocracy": "craftDignity", "grimoire": "magicGramarye",
}  # fmt: skip
_MONSTER = {
    "level": "lv", "initiative": "initiative", "reputation": "reputation", "weak_point_value": "reputation+",
    "taxon": "taxa", "weakness": "weakness", "move": "mobility", "intellect": "intellect", "perception": "perception",
    "cores": "coreParts",
}  # fmt: skip
_PART = {"damage": "Damage", "defence": "Defense", "hp": "Hp", "mp": "Mp"}


def is_ytsheet(data: Row) -> bool:
    return bool(data.keys() & {"result", "characterName", "monsterName", "sheetURL"})


def require_readable(data: Row, *, fetched: bool) -> None:
    """The site serves the data of a page that `#login-only` hides, so only a file of it is taken."""
    message = text_of(data.get("message"))
    if "閲覧権限" in message or (fetched and "#login-only" in str(data.get("description"))):
        raise Mistake("sheet-hidden")
    if data.get("result", "OK") != "OK":
        raise Mistake("sheet-site-error", text=message[:200])


def read(data: Row, *, fetched: bool) -> Draft:
    require_readable(data, fetched=fetched)
    if data.get("type") == "a":
        raise Mistake("arts-sheet")
    if data.get("type") not in (None, "", "m"):
        raise Mistake("not-a-creature")
    draft = Draft()
    (_read_monster if data.get("type") else _read_character)(draft, data)
    if cell(data.get("gameVersion")) == "2.5" or ("gameVersion" not in data and "sw2.5" in str(data.get("sheetURL"))):
        draft.note("version", written_for="sw25")
    return draft


def _row(data: Row, prefix: str, keys: dict[str, str]) -> Row:
    return {key: data.get(prefix + suffix) for key, suffix in keys.items()}


def _name(data: Row, *keys: str) -> str:
    name = next(filter(None, (name_of(data.get(key)) for key in keys)), "")
    version = tuple(int(part) for part in re.findall(r"\d{1,4}", cell(data.get("ver")))[:2])
    # Before 1.13, a reading followed a colon.
    return name.partition(":")[0] if () < version < (1, 13) else name


def _read_character(draft: Draft, data: Row) -> None:
    first = "defenseTotalAll" if "defenseTotalAllDef" in data and "defenseTotal1Def" not in data else "defenseTotal1"
    sheet = draft.data
    sheet |= draft.numbers(data, _TOTALS | {"evasion": f"{first}Eva", "defence": f"{first}Def"})
    sheet |= {"name": _name(data, "characterName", "aka"), "hp": draft.hit_points(data.get("hpTotal"))}
    sheet["defence_is_total"] = True
    if re.fullmatch(r"-?[0-9]{1,6}", unspent := cell(data.get("expRest"))) and int(unspent):
        sheet["experience"] = int(unspent)
    characters.set_classes(
        draft,
        {name: data.get(f"lv{code}") for code, name in CLASS_CODES.items()},
        {name: data.get(f"magicPower{code}") for code, name in CLASS_CODES.items()},
    )
    scores = {
        ability: [data.get(key) for key in (f"stt{ability.title()}", f"sttAdd{letter}", f"sttEquip{letter}")]
        for ability, letter in LETTERS.items()
    }
    characters.set_abilities(draft, scores)
    characters.set_checks(
        draft, packages(data), monster_knowledge=data.get("monsterLore"), initiative=data.get("initiative")
    )
    _read_abilities(draft, data)
    _read_equipment(draft, data)
    palette.set_rolls(draft, palette.Palette(*palette_of(data)))


def _read_abilities(draft: Draft, data: Row) -> None:
    sheet = draft.data
    level = sheet["level"] or max(sheet["classes"].values(), default=0)
    dancers = [data.get("combatFeatsLv1bat")] if "battle_dancer" in sheet["classes"] else []
    chosen = [*dancers, *_learnt(data, "combatFeatsLv", level)]
    characters.add_feats(draft, [*chosen, *text_of(data.get("combatFeatsAuto")).split(",")])
    characters.set_race(draft, data.get("race"), data.get("raceAbility"))
    for name, prefix in _ARTS.items():
        if learnt := sheet["classes"].get(name):
            more = total(data, f"{prefix.removeprefix('craft').lower()}Addition")
            characters.add_specials(draft, _learnt(data, prefix, learnt + more))
    for prefix in ("mysticArts", "mysticMagic"):
        characters.add_specials(draft, (data.get(f"{prefix}{n}") for n in row_numbers(data, prefix)))
    casters = {name: code for code, name in CLASS_CODES.items() if name in characters.casters(draft)}
    casting, damage = (
        {name: total(data, f"{key}Add", f"{key}Equip", f"{key}Add{code}") for name, code in casters.items()}
        for key in ("magicCast", "magicDamage")
    )
    characters.set_magic_bonuses(draft, casting, damage)
    if "priest" in casters:
        draft.keep("信仰", text_of(data.get("faithOther") or data.get("faith")))


def _learnt(data: Row, prefix: str, level: int) -> list[Any]:
    return [data.get(f"{prefix}{n}") for n in row_numbers(data, prefix) if n <= level]


def _read_equipment(draft: Draft, data: Row) -> None:
    characters.set_weapons(draft, (_row(data, f"weapon{n}", _WEAPON) for n in row_numbers(data, "weapon")))
    rows = row_numbers(data, "armour")
    worn = [n for n in rows if data.get(f"defTotal1CheckArmour{n}")] or rows
    characters.set_armour(draft, ((data.get(f"armour{n}Category"), data.get(f"armour{n}Name")) for n in worn))
    for n in worn:
        if remark := text_of(data.get(f"armour{n}Note")):
            draft.keep("防具のメモ", f"{text_of(data.get(f'armour{n}Name'))} {remark}")
    for n in row_numbers(data, "defenseTotal")[1:]:
        evasion, defence = (total(data, f"defenseTotal{n}{key}") for key in ("Eva", "Def"))
        if evasion or defence:
            draft.keep("別の防具構成", f"回避{evasion} 防護点{defence} {text_of(data.get(f'defenseTotal{n}Note'))}")
    for key in data:
        if re.fullmatch(r"accessory\w{1,12}Name", key):
            draft.keep("装飾品", f"{text_of(data[key])} {text_of(data.get(key.removesuffix('Name') + 'Note'))}")
    set_items(draft, prose_of(data.get("items")))
    kinds = ((colour, rank) for colour in COLOURS for rank in RANKS)
    characters.set_cards(draft, {(colour, rank): data.get(f"card{colour[:3].title()}{rank}") for colour, rank in kinds})


def _with_fixed(data: Row, key: str) -> object:
    """A base value and its fixed value as a page shows them, `7(14)`, where the sheet has both."""
    base, fixed = data.get(key), cell(data.get(f"{key}Fix"))
    is_plain = not cell(base) or cell(base).isdecimal()
    return f"{cell(base)}({fixed})" if is_plain and fixed.isdecimal() and not data.get("statusTextInput") else base


def _read_monster(draft: Draft, data: Row) -> None:
    draft.data["name"] = _name(data, "characterName", "monsterName")
    facts = _row(data, "", _MONSTER)
    facts |= {"fortitude": _with_fixed(data, "vitResist"), "willpower": _with_fixed(data, "mndResist")}
    step = ""
    if cell(data.get("mount")) not in ("", "0"):
        facts["level"], step = _mount_step(draft, data)
        facts |= _row(data, f"status1{step}", {"fortitude": "Vit", "willpower": "Mnd"}) | {"taxon": "騎獣"}
    rows = []
    for n in row_numbers(data, "status"):
        row = _row(data, f"status{n}{step}", _PART)
        row |= {key: _with_fixed(data, f"status{n}{step}{key.title()}") for key in ("accuracy", "evasion")}
        if any(cell(value) not in ("", "2d+") for value in row.values()):
            rows.append(row | {"name": monsters.part_name(data.get(f"status{n}Style"))})
    loot = [(data.get(f"loots{n}Num"), data.get(f"loots{n}Item")) for n in row_numbers(data, "loots")]
    abilities, description = prose_of(data.get("skills")), prose_of(data.get("description"))
    monsters.read(draft, monsters.StatBlock(facts, rows, abilities, loot, description))
    palette.set_rolls(draft, palette.Palette("\n".join(prose_of(data.get("chatPalette"), markup=False)), {}))


def _mount_step(draft: Draft, data: Row) -> tuple[int, str]:
    """A mount's level, and what is added to the keys of its figures for that level."""
    given, lowest = draft.number(data.get("lv"), "level"), draft.number(data.get("lvMin"), "level") or 1
    highest = draft.number(data.get("lvMax"), "level") or lowest
    level = max(lowest, min(given or lowest, highest))
    if level != given:
        draft.note("mount-level", level=level)
    return level, f"-{level - lowest + 1}" if level > lowest else ""
