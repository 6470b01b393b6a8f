"""The classes, as data: the base game's, and those in the `classes.toml` of any edition's folder.

Editions share their sheets, so a class is understood wherever its sheet is played.
"""

from collections.abc import Mapping
from importlib.resources import files
from typing import Literal

from msgspec import Struct, toml

# A warrior evades, and the armed fight with any melee weapon. Armour hinders a sorcerer's casting (B17), a gun caster
# casts bullets (B16), and "potions" adds its level to one (B29).
Role = Literal["warrior", "armed", "evades_shots", "caster", "sorcerer", "gun_caster", "potions", "rider"]
# The schools of magic that have no class of their own, and take the level in all of these.
JOINT_SCHOOLS = {"wizard": ("sorcerer", "conjurer")}


class Class(Struct, forbid_unknown_fields=True):
    # In Japanese.
    name: str
    roles: tuple[Role, ...] = ()
    # The table that its levels are bought on (O50).
    table: Literal["A", "B"] | None = None
    # The base game's classes whose spells and arts it has.
    kin: tuple[str, ...] = ()


def _read() -> dict[str, Class]:
    """An edition's class comes just after its kin, since the first of two equal classes is the one that is used."""
    game = files("rules.swordworld")
    found: dict[str, Class] = {}
    for folder in (game / "data", *sorted((game / "editions").iterdir(), key=lambda one: one.name)):
        if (folder / "classes.toml").is_file():
            found |= toml.decode((folder / "classes.toml").read_bytes(), type=dict[str, Class])
    places = {key: place for place, key in enumerate(found)}
    return dict(sorted(found.items(), key=lambda one: places[one[1].kin[-1] if one[1].kin else one[0]]))


BY_KEY = _read()
_STAND_INS = {key: [other for other, class_ in BY_KEY.items() if key in class_.kin] for key in BY_KEY}


def having(*roles: Role) -> tuple[str, ...]:
    """The classes that have any of those roles."""
    return tuple(key for key, class_ in BY_KEY.items() if set(roles) & set(class_.roles))


def serving(school: str) -> list[str]:
    """The classes that can use a school's spells or arts, its own first."""
    return [key for own in JOINT_SCHOOLS.get(school, (school,)) for key in (own, *_STAND_INS.get(own, ()))]


def level_in(levels: Mapping[str, int], school: str | None) -> int:
    """The level up to which those classes have a school's spells or arts."""
    if school in JOINT_SCHOOLS:
        return min(level_in(levels, own) for own in JOINT_SCHOOLS[school])
    return max(levels.get(key, 0) for key in serving(school or ""))
