"""What a sheet lacks, what the rules derive for it, and which of its feats the bot applies."""

from collections.abc import Iterator

from rules.engine.game import Gap, Review
from rules.files.writing import path_of
from rules.swordworld.model.abilities import Shelf, gather
from rules.swordworld.model.edition import Edition
from rules.swordworld.model.fight import Fight
from rules.swordworld.notation.writer import write_heading
from rules.swordworld.sheet import derived
from rules.swordworld.sheet.schema import Part, Sheet, Weapon
from rules.swordworld.sheet.vocabulary import RANGED
from rules.swordworld.stats.granted import has_effect, passives_of
from rules.swordworld.stats.variables import variables

_DERIVED = ("level", "hp", "mp", "initiative", "evasion", "fortitude", "willpower")
# Unknown figures that need not keep a sheet out of a fight: the GM is asked when a rule needs one, or no rule does.
_CAN_WAIT = ("defence", "move", "strength", "range", "armour", "reputation", "weak_point_value")
_CAN_WAIT_FOR_MONSTERS = (*_CAN_WAIT, "accuracy", "damage", "evasion", "fortitude", "willpower", "magic_power")


def review(edition: Edition[Fight], written: Sheet) -> Review:
    sheet = edition.convert(written)
    applied = [key for key, feat in passives_of(Shelf(edition), sheet).items() if has_effect(feat)]
    named = (feat if isinstance(feat, str) else feat.name for feat in sheet.feats)
    # A mastery's first grade is missing from `applied` once the second has replaced it.
    labels = [name for name in named if name not in applied and name.replace("mastery", "mastery_2") not in applied]
    found = sorted((*_gaps(sheet), *_unknown(sheet)), key=lambda gap: not gap.vital)
    gaps = [gap for gap in dict.fromkeys(found) if gap.vital or Gap(gap.path, vital=True) not in found]
    values = variables(edition, sheet) if sheet.abilities else {}
    derived = {key: values[key] for key in _DERIVED if key in values and key not in sheet.unknown}
    if edition.rolls_initiative:
        derived.pop("initiative", None)
    return Review(gaps, derived, applied, labels, _blanks(edition, sheet))


def _blanks(edition: Edition[Fight], sheet: Sheet) -> dict[str, str]:
    blanks = gather(Shelf(edition), sheet).without_figures
    return {one.name: write_heading(one, "en" if one.name.isascii() else "ja") for one in blanks}


def _unknown(sheet: Sheet) -> list[Gap]:
    can_wait = _CAN_WAIT if sheet.classes or sheet.abilities or sheet.weapons else _CAN_WAIT_FOR_MONSTERS
    return [Gap(path, vital=path[-1] not in can_wait) for path in map(path_of, sheet.unknown) if path]


def _gaps(sheet: Sheet) -> Iterator[Gap]:
    character = bool(sheet.classes or sheet.abilities)
    # A chat palette can give away a level, from which alone HP would come out far too low.
    if not sheet.parts and sheet.hp is None and (sheet.rolls or not derived.max_hp(sheet)):
        yield Gap(("hp",), vital=not derived.score(sheet, "vit"))
    yield from (Gap(("parts", part.name, "hp"), vital=True) for part in sheet.parts if not part.hp)
    if sheet.kind == "mount":
        yield from (Gap((key,)) for key in _blank(sheet, "master", "initiative"))
    elif sheet.initiative is None and not character:
        yield Gap(("initiative",), vital=True)
    for weapon in sheet.weapons:
        yield from (Gap(("weapons", weapon.name, key)) for key in _weapon_gaps(weapon))
    if character:
        if sheet.defence is None:
            yield Gap(("defence",))
        return
    for part in sheet.parts:
        yield from (Gap(("parts", part.name, key)) for key in _blank(part, *_attack(part), "evasion", "defence"))
    active = () if derived.is_structure(sheet) else (*_attack(sheet), "evasion")
    own = () if sheet.parts else (*active, "defence")
    yield from (Gap((key,)) for key in _blank(sheet, *own, "fortitude", "willpower"))


def _attack(own: Sheet | Part) -> tuple[str, ...]:
    without = own.harmless if isinstance(own, Part) else bool(own.weapons)
    return () if without else ("accuracy", "damage")


def _blank(thing: object, *keys: str) -> list[str]:
    return [key for key in keys if getattr(thing, key) is None]


def _weapon_gaps(weapon: Weapon) -> list[str]:
    wanted = {
        "power": weapon.category != "gun",
        "range": weapon.category in RANGED,
        "rank": weapon.category == "crossbow" and weapon.extra_damage is None,
    }
    gaps = _blank(weapon, *(key for key, needed in wanted.items() if needed))
    # An imported weapon of no category may well be a bow.
    return ["category", *gaps] if weapon.category == "other" and weapon.accuracy is not None else gaps
