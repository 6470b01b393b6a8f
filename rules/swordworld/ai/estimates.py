"""Figures for those whose own are not known: what an ordinary monster of that level would have."""

from functools import lru_cache
from statistics import fmean

from rules.ai.automatic import knows_figures
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.sheet import derived
from rules.swordworld.sheet.schema import Sheet

_ABOVE_LEVEL = {"defence": -1, "reputation": 7, "weak_point_value": 10, "power": 10}


def _typical(level: int, figure: str) -> int:
    return max(0, level + _ABOVE_LEVEL.get(figure.rpartition(".")[2], 1))


def guess(fight: Fight, who: Combatant, figure: str) -> str:
    """By its level if it has one, and else by the party's."""
    levels = [derived.level(other.sheet) for other in fight.everyone if other.side == "party" and not other.monster]
    value = _typical(derived.level(who.sheet) or round(fmean(levels or [1])), figure)
    return f"2d+{value}" if figure == "damage" else str(value)


@lru_cache(maxsize=128)
def _stand_in(level: int) -> Combatant:
    sheet = Sheet(name="?")
    for figure in ("accuracy", "evasion", "defence", "fortitude", "willpower"):
        setattr(sheet, figure, _typical(level, figure))
    return Combatant(id=0, name="?", side="foes", body=0, hp=1, max_hp=1, sheet=sheet, at=(0, 0), monster=True)


def assumed_enemy(who: Combatant) -> Combatant:
    """The figures that it assumes of an unknown enemy: an even match for itself."""
    return _stand_in(derived.level(who.sheet) or max(0, (who.part_sheet.accuracy or 0) - 1))


def known_or_assumed(who: Combatant, other: Combatant) -> Combatant:
    return other if knows_figures(who, other) else assumed_enemy(who)
