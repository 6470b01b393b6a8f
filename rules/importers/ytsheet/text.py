"""ゆとシートII's text download of a character: sections that open with ●, and tables drawn with spaces and bars."""

import re
from collections import defaultdict
from collections.abc import Iterable

from rules.importers import characters
from rules.importers.characters import ABILITIES, ARTS, SCHOOLS
from rules.importers.draft import MAX_CELL, Draft, arithmetic, cell, name_of, narrow, prose_of
from rules.importers.items import set_items
from rules.swordworld.sheet.resources import RANKS
from rules.swordworld.sheet.vocabulary import CLASSES

_WEAPON = {
    "名前": "name", "用法": "usage", "必筋": "strength", "命中": "accuracy", "威力": "power", "C値": "critical",
    "ダメ修正": "damage_bonus", "追加ダメ": "extra_damage", "メモ": "note",
}  # fmt: skip
_TOTALS = {"fortitude": "生命抵抗", "willpower": "精神抵抗", "mp": "MP", "move": "通常移動"}
_HEADING = re.compile(rf"●(能力値|レベル・技能|戦闘特技|魔力|装備|所持品|習得言語|名誉点|成長|{ARTS.pattern})")
# In the order of the table's columns.
_COLOURS = {"赤": "red", "緑": "green", "黒": "black", "白": "white", "金": "gold"}
_CARD_COLUMN = 5


def is_ytsheet_text(text: str) -> bool:
    return "キャラクター名" in text and "●能力値" in text


def read(text: str) -> Draft:
    draft = Draft({"defence_is_total": True})
    sections: defaultdict[str, list[str]] = defaultdict(list)
    section = sections[""]
    # The history at its end can be of any length.
    for line in prose_of(text.partition("●資金")[0], markup=False):
        if heading := _HEADING.match(line.strip()):
            section = sections[heading[1]]
        else:
            section.append(line)
    title = dict(_pairs(sections[""]))
    draft.data["name"] = name_of(re.sub(r"^“[^”]*”(?=.)", "", title.get("キャラクター名", "")))
    checks = _read_figures(draft, [*map(narrow, sections["能力値"])])
    levels, powers = dict(_pairs(sections["レベル・技能"])), dict(_pairs(sections["魔力"]))
    draft.data["level"] = draft.number(levels.get("冒険者レベル"), "level")
    classes = {key: level for name, level in levels.items() if (key := CLASSES.get(name))}
    characters.set_classes(draft, classes, {name: powers.get(school) for name, school in SCHOOLS.items()})
    characters.set_checks(draft, {}, **checks)
    feats, level = _pairs(sections["戦闘特技"]), draft.data["level"] or max(draft.data["classes"].values(), default=0)
    characters.add_feats(draft, (name for at, name in feats if at.isdecimal() and int(at[:4]) <= level))
    characters.set_race(draft, *re.split(r"(?=[\[［])", title.get("種族", ""), maxsplit=1))
    for name, lines in sections.items():
        if ARTS.fullmatch(name):
            characters.add_specials(draft, (art for _, art in _pairs(lines)))
    characters.add_specials(draft, (name for at, name in feats if at == "秘伝" and name != "undefined"))
    if "priest" in classes:
        draft.keep("信仰", title.get("信仰"))
    _read_equipment(draft, [*map(narrow, sections["装備"])])
    _read_belongings(draft, sections["所持品"])
    return draft


def _pairs(lines: list[str]) -> list[tuple[str, str]]:
    split = (re.split("[:：]", line, maxsplit=1) for line in lines)
    return [(cell(pair[0]), pair[1].strip()) for pair in split if len(pair) == 2]


def _by_column(cells: Iterable[re.Match[str]], ends: dict[str, int]) -> dict[str, str]:
    """Blank cells are only spaces, so a number belongs to the column whose end it lines up with."""
    return {min((abs(end - one.end()), heading) for heading, end in ends.items())[1]: one[0] for one in cells}


def _read_belongings(draft: Draft, lines: list[str]) -> None:
    """An Alchemist's list ends with a table of cards."""
    start = next((at for at, line in enumerate(lines) if line.split() == ["カード", *_COLOURS]), len(lines))
    set_items(draft, prose_of("\n".join(lines[:start])))
    counts: dict[tuple[str, str], str] = {}
    for line in filter(str.strip, map(narrow, lines[start + 1 :])):
        rank, *cells = re.finditer(r"\S+", line)
        if rank[0] in RANKS:
            ends = {colour: rank.end() + _CARD_COLUMN * n for n, colour in enumerate(_COLOURS.values(), 1)}
            counts |= {(colour, rank[0]): count for colour, count in _by_column(cells, ends).items()}
    characters.set_cards(draft, counts)


def _read_figures(draft: Draft, lines: list[str]) -> dict[str, object]:
    """Returns the totals of checks, by their kind."""
    totals: dict[str, str] = {}
    boosts: dict[str, str] = {}
    bonuses: dict[str, str] = {}
    headings: list[str] = []
    ends: dict[str, int] = {}
    for line in filter(str.strip, (line[:MAX_CELL] for line in lines)):
        label, *cells = re.finditer(r"\S+", line)
        if label[0] in ("器用", "生命抵抗", "先制"):
            headings, ends = line.split(), {}
        elif label[0] == "合計" and len(cells) == len(headings):
            totals |= {heading: one[0] for heading, one in zip(headings, cells, strict=True)}
            ends = {heading: one.end() for heading, one in zip(headings, cells, strict=True)}
        elif label[0] == "合計":
            # There is no telling which cell is blank, so none of them is read.
            totals |= dict.fromkeys(headings, line)
        elif label[0] == "修正" and ends:
            boosts |= _by_column(cells, ends)
        elif label[0] == "ボーナス" and len(cells) == len(headings):
            bonuses = {heading: one[0] for heading, one in zip(headings, cells, strict=True)}
    scores = {key: (totals.get(name[:2]), boosts.get(name[:2])) for key, name in ABILITIES.items()}
    characters.set_abilities(draft, scores)
    # What equipment adds to a score shows only in its bonus.
    for key, score in (abilities := draft.data["abilities"]).items():
        abilities[key] = max(score, 6 * (arithmetic(bonuses.get(ABILITIES[key][:2], "")) or 0))
    draft.data |= draft.numbers(totals, _TOTALS) | {"hp": draft.hit_points(totals.get("HP"))}
    return {"monster_knowledge": totals.get("魔物知識"), "initiative": totals.get("先制")}


def _read_equipment(draft: Draft, lines: list[str]) -> None:
    headings: list[str] = []
    weapons, worn = [], []
    for line in lines:
        cells = [one.strip() for one in line.split("|")]
        row = dict(zip(headings, cells, strict=False))
        if len(cells) == 1:
            draft.keep("装飾品", " ".join(line.partition(":")[2].replace(" / ", " ").split()).removesuffix(" /"))
        elif "必筋" in cells:
            headings = cells
        elif "威力" in headings:
            named = re.fullmatch(r"(.*?)(?:\(専\))?(?:\s*\((\w+(?:\(物理\))?)\))?", cells[0][:MAX_CELL])
            assert named
            weapons.append({key: row.get(theirs) for theirs, key in _WEAPON.items()})
            weapons[-1] |= {"name": named[1], "category": named[2]}
        elif cells[0] == "合計" and "defence" not in draft.data:
            draft.data |= draft.numbers(row, {"evasion": "回避力", "defence": "防護点"})
        elif cells[0] == "合計":
            draft.keep("別の防具構成", f"回避{row.get('回避力')} 防護点{row.get('防護点')} {row.get('メモ', '')}")
        else:
            if cells[0].startswith("鎧"):
                worn.append(("", row.get("名前")))
            draft.keep("防具のメモ", row.get("メモ") and f"{row.get('名前')} {row['メモ']}")
    characters.set_weapons(draft, weapons)
    characters.set_armour(draft, worn)
