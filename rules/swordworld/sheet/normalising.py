"""Putting a sheet's terms into their English form, and refusing one that could not fight."""

import re

from msgspec.structs import replace

from rules.common.events import Mistake
from rules.common.names import clean_name, pick
from rules.dice.formulas import formula
from rules.engine.sheet import require_distinct
from rules.swordworld.sheet import derived
from rules.swordworld.sheet.feats import normalise_feat
from rules.swordworld.sheet.resources import COLOURS, read_rank
from rules.swordworld.sheet.schema import Feat, Infliction, Modifiers, Part, Shards, Sheet, Skill, Spell
from rules.swordworld.sheet.vocabulary import (
    CALLINGS,
    CATEGORIES,
    CHECKS,
    CLASSES,
    CONDITIONS,
    ELEMENTS,
    FIGURES,
    KINDS,
    PACKAGES,
)

_STONE = re.compile(r"(?:魔晶石|mana stone)\D{0,3}(\d{1,2})\D{0,3}|(\d{1,2})点の?魔晶石", re.IGNORECASE)


def normalise_modifiers(modifiers: Modifiers) -> Modifiers:
    return {FIGURES.require(figure): value for figure, value in modifiers.items()}


def _by_class(values: dict[str, int]) -> dict[str, int]:
    return {CALLINGS.get(name) or CLASSES.require(name.removesuffix("技能")): value for name, value in values.items()}


def _class(name: str | None) -> str | None:
    return name and (CALLINGS.get(name) or CLASSES.or_itself(name))


def _still_cleared(entry: Spell | Skill) -> list[str]:
    """Those of its `cleared` keys that still have their default value."""
    blank = type(entry)(entry.name)
    return [
        key for key in entry.__struct_fields__ if key in entry.cleared and getattr(entry, key) == getattr(blank, key)
    ]


def normalise_spell(spell: Spell) -> None:
    spell.cleared = _still_cleared(spell)
    spell.class_ = _class(spell.class_)
    spell.modifiers = normalise_modifiers(spell.modifiers)
    spell.element = spell.element and ELEMENTS.or_itself(spell.element)
    spell.condition = spell.condition and CONDITIONS.require(spell.condition)
    spell.versus = [KINDS.or_itself(kind) for kind in spell.versus]
    if spell.damage:
        formula(spell.damage)


def normalise_own_feat(feat: Feat) -> Feat:
    weapons = [CATEGORIES.require(category) for category in feat.weapons]
    modifiers, drawback = normalise_modifiers(feat.modifiers), normalise_modifiers(feat.drawback)
    name = normalise_feat(clean_name(feat.name), strictly=False)
    return replace(
        feat,
        name=name,
        weapons=weapons,
        modifiers=modifiers,
        drawback=drawback,
        declared=feat.declared or bool(drawback),
    )


def _normalise_inflictions(inflictions: list[Infliction]) -> None:
    for one in inflictions:
        one.modifiers = normalise_modifiers(one.modifiers)
        one.condition = one.condition and CONDITIONS.require(one.condition)


def _normalised_cards(cards: dict[str, dict[str, int]]) -> dict[str, dict[str, int]]:
    """Where a colour is there under two spellings, the later counts win."""
    found: dict[str, dict[str, int]] = {}
    for colour, ranks in cards.items():
        found.setdefault(COLOURS.require(colour), {}).update({read_rank(rank): count for rank, count in ranks.items()})
    return found


def stone_points(name: str) -> int | None:
    """Returns the points of a mana stone whose name gives them, such as 魔晶石(5点)."""
    stone = _STONE.fullmatch(name)
    return int(stone[1] or stone[2]) if stone else None


def main_part(parts: list[Part]) -> Part:
    return next((part for part in parts if part.core), parts[0])


def _normalise_parts(sheet: Sheet) -> None:
    """Figures written on the monster stand for each part that gives none; its MP and shards go to the core."""
    for part in sheet.parts:
        part.name = clean_name(part.name)
        for figure in ("accuracy", "damage", "evasion", "defence"):
            if getattr(part, figure) is None:
                setattr(part, figure, getattr(sheet, figure))
        part.shielded_by = [pick(name, sheet.parts).name for name in part.shielded_by]
    core = main_part(sheet.parts)
    core.mp, sheet.mp = core.mp or sheet.mp or 0, None
    if (spread := sheet.shards) and (spread.hp or spread.damage or spread.accuracy):
        core.shards, sheet.shards = replace(spread, resistance=0), Shards(resistance=spread.resistance)


def normalise(sheet: Sheet) -> None:
    sheet.name = clean_name(sheet.name)
    sheet.classes, sheet.magic_powers = _by_class(sheet.classes), _by_class(sheet.magic_powers)
    sheet.checks = {
        CHECKS.get(kind) or PACKAGES.get(kind) or clean_name(kind): base for kind, base in sheet.checks.items()
    }
    sheet.conditions = list(dict.fromkeys(map(CONDITIONS.require, sheet.conditions)))
    sheet.cards = _normalised_cards(sheet.cards)
    sheet.kind = sheet.kind and KINDS.or_itself(sheet.kind)
    sheet.feats = [normalise_own_feat(feat) if isinstance(feat, Feat) else normalise_feat(feat) for feat in sheet.feats]
    sheet.reductions = {ELEMENTS.or_itself(element): value for element, value in sheet.reductions.items()}
    sheet.weak_point = {ELEMENTS.or_itself(kind): value for kind, value in sheet.weak_point.items()}
    for things in (sheet.weapons, sheet.spells, sheet.items, sheet.skills, sheet.parts):
        require_distinct(sheet, things)
    for weapon in sheet.weapons:
        weapon.hands = weapon.hands or (2 if weapon.category in ("bow", "crossbow") else 1)
        weapon.class_ = _class(weapon.class_)
        weapon.element = weapon.element and ELEMENTS.or_itself(weapon.element)
        _normalise_inflictions(weapon.on_hit)
    for skill in sheet.skills:
        skill.cleared = _still_cleared(skill)
        skill.class_ = _class(skill.class_)
        skill.modifiers = normalise_modifiers(skill.modifiers)
    for item in sheet.items:
        item.modifiers = normalise_modifiers(item.modifiers)
        if item.mana is None:
            item.mana = stone_points(item.name)
    if sheet.parts:
        _normalise_parts(sheet)
    elif not derived.max_hp(sheet):
        raise Mistake("missing-key", key="hp", where=sheet.name)
    attackers: list[Sheet | Part] = [sheet, *sheet.parts]
    for part_sheet in attackers:
        _normalise_inflictions(part_sheet.on_hit)
        for spell in part_sheet.spells:
            normalise_spell(spell)
        if part_sheet.damage:
            formula(part_sheet.damage)
