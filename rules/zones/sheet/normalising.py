"""Putting a sheet's terms into their English form, and refusing one that could not fight."""

from rules.common.events import Mistake
from rules.common.glossary import spelt
from rules.dice.formulas import formula
from rules.engine.sheet import require_distinct
from rules.zones.sheet.schema import Sheet
from rules.zones.sheet.vocabulary import CONDITIONS, FIGURES, KEYS


def normalise(sheet: Sheet) -> None:
    if (sheet.abilities.speed, sheet.move, sheet.initiative) == (None, None, None):
        raise Mistake("needs-speed", where=sheet.name)
    if sheet.tactics is not None and sheet.abilities.int is None:
        raise Mistake("missing-key", key=spelt("abilities.int", KEYS), where=sheet.name)
    require_distinct(sheet, sheet.weapons)
    require_distinct(sheet, sheet.spells)
    sheet.conditions = [CONDITIONS.require(condition) for condition in sheet.conditions]
    for spell in sheet.spells:
        spell.modifiers = {FIGURES.require(figure): value for figure, value in spell.modifiers.items()}
        spell.condition = spell.condition and CONDITIONS.require(spell.condition)
    dice = [sheet.damage, *(weapon.damage for weapon in sheet.weapons)]
    for text in filter(None, dice + [text for spell in sheet.spells for text in (spell.damage, spell.heal)]):
        formula(text)
