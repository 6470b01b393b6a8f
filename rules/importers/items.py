"""A character's belongings, from the free list that the tools keep them in."""

import re
from collections.abc import Iterable

from rules.abilities.model import Ability, AnyOperation, Heal, Quantity, Remove, Use
from rules.abilities.targets import Targets
from rules.common.names import fold
from rules.common.work_limit import checkpoint
from rules.importers.characters import add_ability
from rules.importers.draft import MAX_CELL, MAX_ROWS, Draft, Row, is_blank, name_of, narrow
from rules.swordworld.data.spells import built_in
from rules.swordworld.sheet.normalising import stone_points
from rules.swordworld.sheet.vocabulary import CLASSES

# What is used up in a fight, so that one of it is worth counting.
_USED_UP = re.compile(r"(?:ポーション(?:\+\d|I*)|[^\W\d]{2}草|魔香水|薬|符)$")
_UNUSED, _USED = "☐□", "☑☒■✓✔✅"
_COUNT = re.compile(
    r"(?:[×*|]|:(?!\s*\d{3})|(?<![a-z])x)\s*(?P<number>\d{1,4})[個本枚つ]?(?![\d.]|,\d|点|[gm]\b)"
    r"|(?<![\d(+])(?P<units>\d{1,4})[個本枚つ]|(?<=[\s〉])(?P<bare>\d{1,4})(?=$|[\s|(])"
    rf"|(?P<boxes>[{_UNUSED}{_USED}][{_UNUSED}{_USED}\s\ufe0f]*)",
    re.IGNORECASE,
)
_PRICE = re.compile(r"\s\(\d+\)$|\s?\([\d,]+G\)$")


def set_items(draft: Draft, lines: Iterable[str]) -> None:
    """Whatever is counted or can be used up becomes an item. The rest is kept as text."""
    found: dict[str, Row] = {}
    for line in lines:
        listed, _, remark = narrow(line).partition("......")
        for entry in re.split(r"、|,(?!\d{3})|(?<=〉)\s*(?=〈)", listed):
            checkpoint()
            for text, count in _counted(entry.strip()):
                name = name_of(_PRICE.sub("", re.sub("[〈〉]", "", text.partition("|")[0]).strip()))
                if name and (count is not None or is_consumable(name)) and len(found) < MAX_ROWS - 1:
                    item = found.setdefault(fold(name), {"name": name, "count": 0})
                    item["count"] = min(9999, item["count"] + (1 if count is None else count))
                elif not is_blank(text):
                    draft.keep("所持品", text)
        if remark.strip():
            draft.keep("所持品", line.strip())
    draft.data["items"] = list(found.values())
    for name, effect in _remedies(draft).items():
        if fold(name) in found:
            add_ability(draft, Ability(name, "item", use=Use(targets=Targets(range=0), run=(effect,))))


def is_consumable(name: str) -> bool:
    known = built_in(name)
    return bool((known and known.kind == "item") or stone_points(name) or _USED_UP.search(name))


def _remedies(draft: Draft) -> dict[str, AnyOperation]:
    """The two whose effects an item's own keys cannot say. 魔香水 rolls no dice, and needs a Ranger."""
    ranger = max((level for name, level in draft.data["classes"].items() if CLASSES.get(name) == "ranger"), default=0)
    remedies: dict[str, AnyOperation] = {"アウェイクポーション": Remove(("unconscious", "asleep"))}
    if ranger:
        remedies["魔香水"] = Heal(Quantity(ranger + draft.data["abilities"].get("int", 0) // 6), "mp")
    return remedies


def _counted(entry: str) -> list[tuple[str, int | None]]:
    """Each thing in `救命草×3 魔香草☐☐` with its count. What follows the last count is a remark on it."""
    entry = entry.lstrip(" |・*-")
    if len(entry) > MAX_CELL:
        return [(entry, None)]
    things: list[tuple[str, int | None]] = []
    start = 0
    for count in _COUNT.finditer(entry):
        name = entry[start : count.start()].strip(" |・/")
        # The number in 魔晶石 5 is its points.
        if name.strip("〈〉") == "魔晶石" and count["bare"]:
            continue
        boxes = sum(map((count["boxes"] or "").count, _UNUSED))
        if name:
            things.append((name, int(count["number"] or count["units"] or count["bare"] or boxes)))
        elif things and count["boxes"]:
            things[-1] = things[-1][0], boxes
        start = count.end()
    rest = entry[start:].strip(" |/")
    return [*things, (rest, None)] if rest else things
