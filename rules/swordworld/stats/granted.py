"""The passive and declared abilities that a sheet gives its combatant."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec.structs import replace

from rules.abilities.model import Ability, Passive, Scope, Trait
from rules.common.memo import Memo, digest
from rules.common.names import fold, fold_key
from rules.engine.library import Library
from rules.swordworld.abilities.flat_passives import joined, of_feat
from rules.swordworld.model.abilities import Shelf, is_stance, written_specials
from rules.swordworld.model.edition import Edition
from rules.swordworld.model.fight import Fight
from rules.swordworld.sheet.feats import NAMES, feat_key
from rules.swordworld.sheet.schema import Feat, Sheet
from rules.swordworld.sheet.vocabulary import CONDITIONS, TRAITS

_RULES_BY_NAME = frozenset(NAMES.keys) & frozenset(TRAITS.keys)
_OBSTACLES = ("obstacle", "untargetable")
_passives: Memo[dict[str, Ability]] = Memo(512)


def passives_of(shelf: Shelf, sheet: Sheet, tables_own: Sequence[Feat] = ()) -> dict[str, Ability]:
    """By key: its feats, those that its classes and race give, and its specials that are passive or declared."""
    if not (sheet.feats or sheet.classes or _has_specials(sheet)):
        return {}
    return _passives.get((shelf.key(), digest(sheet, tables_own)), _gather, shelf, sheet, tables_own).copy()


def _has_specials(sheet: Sheet) -> bool:
    return bool(sheet.specials or sheet.race) or any(part.specials for part in sheet.parts)


def _gather(shelf: Shelf, sheet: Sheet, tables_own: Sequence[Feat]) -> dict[str, Ability]:
    found = dict(_feats(shelf, sheet, tables_own))
    if _has_specials(sheet):
        found |= _specials(shelf, sheet)
    # A mastery's second grade is a total, so it replaces the first.
    return {
        key: under_rules(shelf.edition, feat)
        for key, feat in found.items()
        if "mastery" not in key or key.replace("mastery", "mastery_2") not in found
    }


def _split_category(key: str) -> tuple[str, str]:
    """A weapon mastery's key without its category, and that category."""
    general, _, category = key.partition("/")
    return (general, category) if key.startswith("weapon_mastery") else (key, "")


def feat_of(shelf: Shelf, key: str) -> Ability | None:
    """The server's feat of that key or name, or else the built-in one."""
    general, category = _split_category(key)
    feat = _servers(shelf, key) or _servers(shelf, general) or shelf.edition.feat_by_name(general)
    return feat and _for_category(feat, category) if category else feat


def servers_name(library: Library[Ability], key: str) -> str:
    """What the library calls the feat of that key."""
    return _names_by_key(library).get(key, key)


def condition_of(shelf: Shelf, key: str) -> Ability | None:
    """The server's own figures for a condition. A monster's 飛行 or 毒 is no such thing."""
    if not shelf.library:
        return None
    for name in (key, *(name for name, other in CONDITIONS.spelt.items() if other == key)):
        if (found := shelf.library.get(name)) and not found.use:
            is_plain = key in CONDITIONS.keys and key not in ("flying", "poisoned")
            if found.kind == "condition" or is_plain:
                return found
    return None


def is_passive(ability: Ability) -> bool:
    """Whether it does anything without being used by itself."""
    timing = ability.use.timing if ability.use else ()
    return ability.passive != Passive() or ("declared" in timing and has_effect(ability))


def _servers(shelf: Shelf, key: str) -> Ability | None:
    if not (shelf.library or shelf.kept):
        return None
    name = servers_name(shelf.library, key)
    found = shelf.kept.get(fold_key(name)) or shelf.library.get(name)
    is_used_alone = key in shelf.edition.feats and is_stance(shelf.edition.feats[key])
    return _keyed(shelf.edition, found) if found and (_is_a_feat(found) or (is_used_alone and found.use)) else None


def _is_a_feat(ability: Ability) -> bool:
    timing = ability.use.timing if ability.use else ()
    return ability.kind != "condition" and (is_passive(ability) or "after_roll" in timing)


@lru_cache(maxsize=64)
def _names_by_key(library: Library[Ability]) -> dict[str, str]:
    return {key: one.name for one in library if (_is_a_feat(one) or one.kind == "feat") and (key := _key(one.name))}


@lru_cache(maxsize=4096)
def _key(name: str) -> str | None:
    return feat_key(name)


@lru_cache(maxsize=1024)
def _keyed(edition: Edition[Fight], feat: Ability) -> Ability:
    """One with a built-in feat's name takes its key, and is in a sheet's totals if that one is."""
    if not (key := _key(feat.name)):
        return feat
    name, totalled = _split_category(key)[0], Trait("in_totals")
    if (built_in := edition.feats.get(name)) and totalled in built_in.passive.traits:
        feat = replace(feat, passive=joined([feat.passive, Passive(traits=(totalled,))]))
    return replace(feat, name=name)


def _feats(shelf: Shelf, sheet: Sheet, tables_own: Sequence[Feat]) -> Iterator[tuple[str, Ability]]:
    written = {feat.name: feat for feat in (*tables_own, *sheet.feats) if isinstance(feat, Feat)}
    named = (feat if isinstance(feat, str) else feat.name for feat in sheet.feats)
    for key in (*named, *shelf.edition.automatic_feats(sheet)):
        general, category = _split_category(key)
        if own := written.get(key) or written.get(general):
            yield key, _for_category(of_feat(own), category) if category else of_feat(own)
        elif feat := feat_of(shelf, key):
            yield key if _key(key) else feat.name, feat


def _specials(shelf: Shelf, sheet: Sheet) -> Iterator[tuple[str, Ability]]:
    """One that is only a feat's name is that feat."""
    written, parts_own = written_specials(shelf, sheet)
    for special in written.values():
        key = _key(special.name)
        if _is_a_feat(special) or any(trait.name == "flight" for trait in special.passive.traits):
            if not _shields_others(sheet, special, is_parts_own=special.name in parts_own):
                yield (
                    key or special.name,
                    _keyed(shelf.edition, _with_risk(special, feat_of(shelf, key) if key else None)),
                )
        elif key and (feat := feat_of(shelf, key)):
            yield key, replace(feat, lost_with=special.lost_with)


def _with_risk(special: Ability, feat: Ability | None) -> Ability:
    """A monster's 魔力撃＝+7ダメージ states only its amount, and has the risk of the feat of that name."""
    if special.kind != "special" or not (special.use and feat and feat.use) or special.use.risk:
        return special
    return replace(special, use=replace(special.use, risk=feat.use.risk))


def _shields_others(sheet: Sheet, special: Ability, *, is_parts_own: bool) -> bool:
    """A whole monster's obstacle is for its core, or for all but the parts that it is lost with."""
    if is_parts_own or not sheet.parts or all(trait.name not in _OBSTACLES for trait in special.passive.traits):
        return False
    part = sheet.parts[0]
    return any(fold(name) in fold(part.name) for name in special.lost_with) if special.lost_with else not part.core


@lru_cache(maxsize=256)
def _for_category(mastery: Ability, category: str) -> Ability:
    bonuses = tuple(replace(bonus, scope=Scope(weapons=(category,))) for bonus in mastery.passive.bonuses)
    return replace(mastery, passive=replace(mastery.passive, bonuses=bonuses))


@lru_cache(maxsize=1024)
def under_rules(edition: Edition[Fight], feat: Ability) -> Ability:
    """A feat with what its name brings, whatever figures it has been given: its rule, and the edition's weapons."""
    if feat.name in _RULES_BY_NAME and all(trait.name != feat.name for trait in feat.passive.traits):
        feat = replace(feat, passive=joined([feat.passive, Passive(traits=(Trait(feat.name),))]))
    if feat.use and feat.use.weapons and (further := edition.further_weapons(feat.name)):
        feat = replace(feat, use=replace(feat.use, weapons=tuple(dict.fromkeys((*feat.use.weapons, *further)))))
    return feat


def has_effect(feat: Ability) -> bool:
    use = feat.use
    return feat.passive != Passive() or bool(use and (use.run or use.risk or use.targets.most))
