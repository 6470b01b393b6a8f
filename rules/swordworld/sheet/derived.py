"""The figures that follow from a sheet alone (B1, B2, B6)."""

from collections.abc import Iterable

from rules.common.events import Modifier
from rules.swordworld.sheet.schema import Sheet
from rules.swordworld.sheet.vocabulary import CASTERS, KINDS


def score(sheet: Sheet, ability: str) -> int:
    value: int = getattr(sheet.abilities, ability) if sheet.abilities else 0
    return value


def level(sheet: Sheet) -> int:
    return sheet.level if sheet.level is not None else max(sheet.classes.values(), default=0)


def best_class(sheet: Sheet, classes: Iterable[str]) -> Modifier | None:
    best, held = None, sheet.classes
    for name in classes:
        if name in held and held[name] > (best[1] if best else 0):
            best = name, held[name]
    return best


def by_class(sheet: Sheet, classes: Iterable[str], ability: str) -> list[Modifier]:
    """Class level and ability bonus; nothing at all without the class (B2)."""
    best = best_class(sheet, classes)
    return [best, (f"{ability}_bonus", score(sheet, ability) // 6)] if best else []


def by_level(sheet: Sheet, ability: str) -> list[Modifier]:
    return [("level", level(sheet)), (f"{ability}_bonus", score(sheet, ability) // 6)]


def max_hp(sheet: Sheet) -> int:
    return sheet.hp if sheet.hp is not None else 3 * level(sheet) + score(sheet, "vit")


def max_mp(sheet: Sheet) -> int:
    if sheet.mp is not None:
        return sheet.mp
    return 3 * sum(sheet.classes.get(name, 0) for name in CASTERS) + score(sheet, "mnd")


def listed_vitals(sheet: Sheet) -> tuple[int, int]:
    """The most HP and MP, before shards."""
    return (sheet.parts[0].hp, sheet.parts[0].mp) if sheet.parts else (max_hp(sheet), max_mp(sheet))


def is_structure(sheet: Sheet) -> bool:
    return sheet.kind is not None and KINDS.get(sheet.kind) == "structure"
