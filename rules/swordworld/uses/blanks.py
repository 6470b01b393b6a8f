"""Names that nothing gives figures to yet, each as the heading under which to enter them, and entering them."""

from msgspec.structs import replace

from rules.abilities.model import Ability, Kind
from rules.common.events import Mistake
from rules.common.names import clean_name, fold_key, split_list
from rules.common.size_limits import require_fit
from rules.engine.actions import AnyAction, Attack, Cast, Using
from rules.swordworld.model.abilities import Shelf, look_up, shelf_of, without_figures, written_specials
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.notation.reader import read_abilities
from rules.swordworld.notation.terms import kind_of_class
from rules.swordworld.notation.writer import write_ability
from rules.swordworld.roster.joining import update_derived
from rules.swordworld.sheet.schema import Part, Sheet
from rules.swordworld.stats.granted import feat_of
from rules.swordworld.uses import finding


def blanks_of(fight: Fight, who: Combatant) -> list[Ability]:
    """Those on its sheet, and its feats that are only labels."""
    shelf = shelf_of(fight)
    labels = (feat for feat in who.sheet.feats if isinstance(feat, str) and feat not in who.passives)
    feats = [Ability(name, "feat") for name in labels if not (feat_of(shelf, name) or shelf.look_up(name))]
    return [*without_figures(fight, who), *feats]


def blank_in(fight: Fight, action: AnyAction) -> Ability | None:
    """The name that the action uses, if that has no figures."""
    who = fight.get(action.actor)
    if isinstance(action, Attack):
        named = [*map(fold_key, split_list(action.feat or ""))]
        return next((one for one in blanks_of(fight, who) if fold_key(one.name) in named), None) if named else None
    if not isinstance(action, Using) or (isinstance(action, Cast) and action.figures):
        return None
    name = action.ability
    try:
        found = finding.find(fight, who, action).ability
    except Mistake as mistake:
        if mistake.code != "unknown-spell" or look_up(fight, name):
            return None
    else:
        if found.has_figures or look_up(fight, found.name):
            return None
        name = found.name
    blank = next((one for one in blanks_of(fight, who) if fold_key(one.name) == fold_key(name)), None)
    if blank and (blank.class_ or blank.kind in ("item", "feat")):
        return blank
    return _guessed(who, blank.name if blank else clean_name(name), "spell" if isinstance(action, Cast) else "art")


def _guessed(who: Combatant, name: str, kind: Kind) -> Ability:
    """Of the user's highest class that has abilities of that kind."""
    classes = [class_ for class_ in who.sheet.classes if kind_of_class(class_) == kind]
    return Ability(name, kind, max(classes, key=who.sheet.classes.__getitem__)) if classes else Ability(name)


def give_ability(fight: Fight, parts: list[Combatant], ability: Ability) -> None:
    """Writes those figures on one creature's sheet."""
    sheets = with_ability(shelf_of(fight), [part.sheet for part in parts], ability)
    for part, sheet in zip(parts, sheets, strict=True):
        part.sheet = sheet
        update_derived(fight, part)


def with_ability(shelf: Shelf, sheets: list[Sheet], ability: Ability) -> list[Sheet]:
    """One creature's sheets, with it in the `specials` of the parts whose own it is, or else of the whole."""
    key, line = fold_key(ability.name), write_ability(ability, "ja")

    def owns(sheet: Sheet, part: Part) -> bool:
        return key in map(fold_key, written_specials(shelf, replace(sheet, parts=[part]))[1])

    def rewritten(specials: list[str]) -> list[str]:
        others = (text for text in specials if [fold_key(one.ability.name) for one in read_abilities(text)] != [key])
        return [*others, line]

    def on_its_parts(sheet: Sheet) -> Sheet:
        parts = [replace(one, specials=rewritten(one.specials)) if owns(sheet, one) else one for one in sheet.parts]
        return replace(sheet, parts=parts)

    if any(owns(sheet, part) for sheet in sheets for part in sheet.parts):
        changed = [*map(on_its_parts, sheets)]
    else:
        changed = [replace(sheet, specials=rewritten(sheet.specials)) for sheet in sheets]
    for new, old in zip(changed, sheets, strict=True):
        require_fit(new, old)
    return changed
