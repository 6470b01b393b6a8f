"""The classes that 2A replaced. A stored sheet keeps them, and they count as their successors in a fight."""

from copy import deepcopy

from rules.swordworld.sheet.schema import Sheet

# Magitech's first is for what is shot, and its last for what is cast.
_SUCCESSORS = {
    "fencer": ("light_fighter",),
    "sorcerer": ("high_sorcerer",),
    "conjurer": ("high_sorcerer",),
    "wizard": ("high_sorcerer",),
    "magitech": ("gunner", "mechanic"),
}
AUTOMATIC_FEATS = {
    "fighter": {"merciful_strike": 2},
    "light_fighter": {"merciful_strike": 2},
    "grappler": {"merciful_strike": 2},
    "driver": {"charge": 1, "trample": 5},
    "gunner": {"expand_targets": 1, "expand_certainty": 1},
}


def successor(name: str | None, *, shot: bool = False) -> str | None:
    return name and _SUCCESSORS.get(name, (name,))[0 if shot else -1]


def _by_successor(values: dict[str, int]) -> dict[str, int]:
    """Two classes with one successor give it the higher; Magitech gives its level to both of its own."""
    found: dict[str, int] = {}
    for name, value in values.items():
        for key in _SUCCESSORS.get(name, (name,)):
            found[key] = max(value, found.get(key, value))
    return found


def converted(sheet: Sheet) -> Sheet:
    """A copy of a normalised sheet, with only 2A's classes."""
    sheet = deepcopy(sheet)
    sheet.classes, sheet.magic_powers = _by_successor(sheet.classes), _by_successor(sheet.magic_powers)
    for weapon in sheet.weapons:
        weapon.class_ = successor(weapon.class_, shot=True)
    for skill in sheet.skills:
        skill.class_ = successor(skill.class_, shot=skill.power is not None)
    for spell in (*sheet.spells, *(spell for part in sheet.parts for spell in part.spells)):
        spell.class_ = successor(spell.class_)
    return sheet
