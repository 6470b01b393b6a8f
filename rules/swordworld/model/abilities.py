"""What a combatant has. By name, the sheet's own figures come first, then the server's, then the built-in ones."""

from collections.abc import Hashable, Iterator, Mapping
from functools import lru_cache
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from rules.abilities.model import Ability, Load, Trait
from rules.common.memo import Memo, digest
from rules.common.names import fold, fold_key
from rules.engine.combatants.roster import body_of
from rules.engine.library import EMPTY_LIBRARY, Library
from rules.swordworld.abilities import flat_keys
from rules.swordworld.abilities.arts import with_class_rules
from rules.swordworld.data.spells import built_in
from rules.swordworld.model.edition import Edition
from rules.swordworld.model.fight import Fight, Known
from rules.swordworld.model.state import Combatant
from rules.swordworld.notation.reader import Reading, read_abilities
from rules.swordworld.sheet.classes import level_in
from rules.swordworld.sheet.feats import NAMES, feat_key
from rules.swordworld.sheet.schema import Item, Sheet

MOST_WARDS = 20
_LOST_WITH = attrgetter("lost_with")
_gathered: Memo[Known] = Memo(512)


class Shelf(Struct, frozen=True):
    """Where a name's figures are found."""

    edition: Edition[Fight]
    library: Library[Ability] = EMPTY_LIBRARY
    # The server's abilities as a combat has used them, by folded name.
    kept: Mapping[str, Ability] = {}

    def key(self) -> Hashable:
        """The same for shelves that give the same figures for every name."""
        if not self.kept:
            return self.edition, self.library
        held = self.library.by_key
        return self.edition, self.library, *(kept for kept in self.kept.items() if held.get(kept[0]) != kept[1])

    def look_up(self, name: str, *, or_built_in: bool = True) -> Ability | None:
        found = self.kept.get(fold_key(name)) or self.library.get(name) or (built_in(name) if or_built_in else None)
        return found and _in_edition(self.edition, found)

    def under(self, entry: flat_keys.Entry) -> Ability | None:
        """What an entry's keys are laid over. An item that states its own effect takes nothing from a built-in."""
        is_stated = isinstance(entry, Item) and (
            entry.heal is not None or entry.heal_mp is not None or entry.boost or entry.modifiers
        )
        return self.look_up(entry.name, or_built_in=not is_stated)


def shelf_of(fight: Fight) -> Shelf:
    return Shelf(fight.edition, fight.library, fight.state.kept)


def abilities_of(fight: Fight, who: Combatant) -> list[Ability]:
    """All that it has, but for what it has lost with a part. Of a sheet's `feats`, only stances are listed."""
    known = _known(fight, who).abilities
    known = known and _not_lost(fight, who, known)
    return [*known, *_stances(fight, who)] if who.passives else [*known]


def abilities_named(fight: Fight, who: Combatant, name: str) -> list[Ability]:
    """A spell, a skill and an item can share a name."""
    named = _not_lost(fight, who, _known(fight, who).by_name.get(fold_key(name), []))
    stances = _stances(fight, who)
    return named + (stances and [feat for feat in stances if feat_key(name) in (feat.name, feat.name[:-2])])


@lru_cache(maxsize=1024)
def is_stance(feat: Ability) -> bool:
    """Whether it is used by itself, as Cover and Snipe are, and not with an attack or a spell."""
    timing = feat.use.timing if feat.use else ()
    return ("declared" in timing and "minor" in timing) or ("main" in timing and feat.name in NAMES.keys)


def _stances(fight: Fight, who: Combatant) -> list[Ability]:
    """Those among its feats that its `specials` do not write out."""
    stances = [*filter(is_stance, who.passives.values())]
    if not stances:
        return []
    written = {feat_key(one.name) or one.name for one in _known(fight, who).abilities if one.use}
    stances = [feat for feat in stances if feat.name not in written and f"{feat.name}_2" not in who.passives]
    if any(trait.name == "covers_several" for one in who.passives.values() for trait in one.passive.traits):
        return [_for_several(feat) if feat.name.startswith("cover") else feat for feat in stances]
    return stances


@lru_cache(maxsize=256)
def _for_several(cover: Ability) -> Ability:
    assert cover.use
    return replace(cover, use=replace(cover.use, targets=replace(cover.use.targets, most=MOST_WARDS)))


def has_lost(fight: Fight, who: Combatant, name: str) -> bool:
    return fold_key(name) in _known(fight, who).by_name and not abilities_named(fight, who, name)


def without_figures(fight: Fight, who: Combatant) -> list[Ability]:
    """The names on its sheet that nothing gives figures to. Items come last, since most never need any."""
    return _known(fight, who).without_figures


def specials_of(fight: Fight, who: Combatant) -> list[Ability]:
    """What its sheet's `specials` give, lost or not."""
    return list(_known(fight, who).written.values())


def is_parts_own(fight: Fight, who: Combatant, ability: Ability) -> bool:
    return ability.name in _known(fight, who).parts_own


def has_own_use(fight: Fight, part: Combatant) -> bool:
    """Whether a part has something to use that is not the whole monster's."""
    return any(one.use and is_parts_own(fight, part, one) for one in abilities_of(fight, part))


def look_up(fight: Fight, name: str) -> Ability | None:
    """The ability of that name as this combat has used it, or else the server's, or else the built-in one."""
    return shelf_of(fight).look_up(name)


def under_keys(fight: Fight, who: Combatant, name: str) -> Ability | None:
    """The ability that keys typed for that name are laid over."""
    return _known(fight, who).written.get(fold_key(name)) or look_up(fight, name)


def keep(fight: Fight, name: str) -> None:
    """Saves the server's figures for a name in the combat, so that editing the library changes nothing in it."""
    if ability := fight.library.get(name):
        fight.state.kept.setdefault(fold_key(name), ability)


def _not_lost(fight: Fight, who: Combatant, abilities: list[Ability]) -> list[Ability]:
    if not any(map(_LOST_WITH, abilities)):
        return abilities
    fallen = [fold(part.part_sheet.name) for part in body_of(fight, who) if part.fallen]
    return [one for one in abilities if not any(fold(needed) in name for needed in one.lost_with for name in fallen)]


def _known(fight: Fight, who: Combatant) -> Known:
    sheet, known = fight.known.get(who.id, (None, None))
    if known is None or sheet is not who.sheet:
        shelf = shelf_of(fight)
        known = _gathered.get((shelf.key(), digest(who.sheet)), gather, shelf, who.sheet)
        fight.known[who.id] = who.sheet, known
    return known


@lru_cache(maxsize=8192)
def _in_edition(edition: Edition[Fight], ability: Ability) -> Ability:
    """With the rules of its class, and the class that this edition has for it."""
    ability = edition.convert_ability(with_class_rules(ability))
    class_ = edition.convert_class(ability.class_, shot=bool(ability.use and ability.use.find(Load)))
    traits = tuple(
        replace(trait, subject=edition.convert_class(trait.subject)) if trait.name == "magic_power" else trait
        for trait in ability.passive.traits
    )
    return replace(ability, class_=class_, passive=replace(ability.passive, traits=traits))


@lru_cache(maxsize=4096)
def _readings(text: str) -> list[Reading]:
    return read_abilities(text)


def written_specials(shelf: Shelf, sheet: Sheet) -> tuple[dict[str, Ability], set[str]]:
    """Its `specials` and its parts', by folded name, and the names of whatever is a part's alone."""
    written: dict[str, Ability] = {}
    parts_own: set[str] = set()
    for text in sheet.specials:
        for ability, section in _specials(shelf, text):
            if section is None or _is_of_section(sheet, section):
                written[fold_key(ability.name)] = ability
                if section:
                    parts_own.add(ability.name)
    for part in sheet.parts:
        own = [ability for text in part.specials for ability, _ in _specials(shelf, text)]
        written |= {fold_key(ability.name): ability for ability in own}
        parts_own |= {ability.name for ability in own} | {spell.name for spell in part.spells}
    for ability in shelf.edition.racial_abilities(sheet):
        # A sheet may list it behind a heading, as 剣の加護／炎身.
        own_key = fold_key(ability.name)
        listed = next((key for key in written if key.rpartition("/")[2] == own_key), own_key)
        if listed not in written or not written[listed].has_figures:
            written.pop(listed, None)
            written[own_key] = shelf.look_up(ability.name) or ability
    if "geomancer" in sheet.classes and (points := shelf.look_up("命脈点の獲得")):
        written.setdefault(fold_key(points.name), points)
    traits = [trait for ability in written.values() for trait in ability.passive.traits]
    for name in (trait.subject for trait in traits if trait.name == "knows" and trait.subject):
        written.setdefault(fold_key(name), shelf.look_up(name) or Ability(name))
    return written, parts_own


def gather(shelf: Shelf, sheet: Sheet) -> Known:
    """What a sheet gives, together with the parts that it lists. It must have the edition's classes."""
    written, parts_own = written_specials(shelf, sheet)
    traits = [trait for ability in written.values() for trait in ability.passive.traits]
    abilities = [
        flat_keys.ability_of(entry, written.get(fold_key(entry.name)) or shelf.under(entry))
        for entry in _entries(sheet)
    ]
    listed = {fold_key(ability.name) for ability in abilities}
    abilities += [ability for key, ability in written.items() if key not in listed]
    bare = (one for one in abilities if not (one.has_figures or _is_built_in_feat(shelf, one.name)))
    lacking = sorted((Ability(one.name, one.kind, one.class_) for one in bare), key=lambda one: one.kind == "item")
    by_name: dict[str, list[Ability]] = {}
    for ability in abilities:
        by_name.setdefault(fold_key(ability.name), []).append(ability)
    if shelf.library or shelf.kept:
        elements = {trait.subject for trait in traits if trait.name == "fairy_contract"}
        for key, spell in _spells_by_level(shelf, sheet, traits):
            if key not in by_name and not _is_of_other_fairies(spell, elements):
                abilities.append(spell)
                by_name[key] = [spell]
    return Known(abilities, by_name, written, lacking, parts_own)


def _is_of_other_fairies(spell: Ability, elements: set[str | None]) -> bool:
    """Whether it is fairy magic of an element that a monster's 妖精魔法(風) leaves out."""
    return bool(elements) and spell.class_ == "fairy_tamer" and spell.element not in (None, *elements)


def _is_built_in_feat(shelf: Shelf, name: str) -> bool:
    key = feat_key(name)
    return key is not None and (key in shelf.edition.feats or key.partition("/")[0] in shelf.edition.feats)


def _is_of_section(sheet: Sheet, section: str) -> bool:
    """A ●section is for the parts of that name: ●翼 for 右翼 and 左翼, and ●全身 for all."""
    names = [fold(name) for name in section.replace("／", "/").replace("・", "/").replace("、", "/").split("/")]
    own = [fold(part.name) for part in sheet.parts]
    return not own or any(name in ("全身", "all", "body") or name in part for name in names for part in own)


def _specials(shelf: Shelf, text: str) -> Iterator[tuple[Ability, str | None]]:
    """Each ability in an entry of `specials`, and its ●section."""
    if len(text) <= 100 and (named := shelf.look_up(text)):
        yield named, None
        return
    for ability, section, _ in _readings(text):
        known = None if ability.has_figures else shelf.look_up(ability.name)
        if known and (known.kind != "spell" or ability.use is None):
            yield known, section
        else:
            yield _in_edition(shelf.edition, ability), section


def _entries(sheet: Sheet) -> Iterator[flat_keys.Entry]:
    """A part's own spell hides the monster's of that name. A mana stone only pays for other things."""
    own = [spell for part in sheet.parts for spell in part.spells]
    yield from own
    yield from (spell for spell in sheet.spells if all(spell.name != other.name for other in own))
    yield from sheet.skills
    yield from (item for item in sheet.items if item.mana is None)


def _spells_by_level(shelf: Shelf, sheet: Sheet, traits: list[Trait]) -> Iterator[tuple[str, Ability]]:
    """Those of its classes, and of a monster's 真語魔法5レベル, by folded name. One of no level is learnt by name."""
    by_name = {trait.subject for trait in traits if trait.name == "named_spells_only"}
    lists = (trait for trait in traits if trait.name == "spells" and trait.subject not in by_name)
    schools = {trait.subject: trait.amount or sheet.level or 0 for trait in lists}
    levels = (tuple(sheet.classes.items()), tuple(schools.items()))
    for key, spell in _of_levels(shelf.edition, shelf.library, *levels):
        yield key, _in_edition(shelf.edition, shelf.kept[key]) if key in shelf.kept else spell


@lru_cache(maxsize=256)
def _of_levels(
    edition: Edition[Fight],
    library: Library[Ability],
    classes: tuple[tuple[str, int], ...],
    schools: tuple[tuple[str | None, int], ...],
) -> list[tuple[str, Ability]]:
    by_class, by_school, found = dict(classes), dict(schools), []
    for school, abilities in library.by_class.items():
        for written in (one for one in abilities if one.kind == "spell" and one.level):
            spell = _in_edition(edition, written)
            if (written.level or 0) <= max(level_in(by_class, spell.class_), by_school.get(school, 0)):
                found.append((fold_key(spell.name), spell))
    return found
