"""Which ability a command names, and in which form: its rank, its option and its timing."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from rules.abilities.model import Ability, Choose, Load, Timing, every_operation
from rules.common.events import Mistake, Refusal, Word
from rules.common.names import clean_name, fold, pick
from rules.common.signs import plain_signs
from rules.engine.actions import Cast, UseItem, UseSkill, Using
from rules.files import reading, typed_figures
from rules.swordworld.abilities import arts, flat_keys
from rules.swordworld.abilities.variants import option_names, variant
from rules.swordworld.combat.points import MOST_POINTS
from rules.swordworld.data.spells import built_in
from rules.swordworld.model.abilities import abilities_named, abilities_of, has_lost, look_up, under_keys
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.sheet.classes import level_in
from rules.swordworld.sheet.normalising import normalise_spell
from rules.swordworld.sheet.resources import COUNTERS
from rules.swordworld.sheet.schema import Skill, Spell
from rules.swordworld.sheet.vocabulary import CLASSES, CONDITIONS, FIGURES, KEYS, TRAITS
from rules.swordworld.stats import passives


class LacksClass(Refusal):
    rule = "B17"
    who: Combatant
    caster: Word
    spell: str


class NotLearnt(Refusal):
    rule = "B17"
    who: Combatant
    ability: str


class Found(NamedTuple):
    ability: Ability
    # It is the server's or a built-in one, and the sheet does not give it.
    unlisted: bool = False
    # What the sheet is to list from now on, if that is new or changed.
    learnt: Spell | None = None


def is_usable(ability: Ability) -> bool:
    return ability.use is not None and not {"main", "minor", "preparation"}.isdisjoint(ability.use.timing)


def command_of(ability: Ability) -> type[Using]:
    """The command that offers it."""
    if ability.kind == "item":
        return UseItem
    is_skill = (
        ability.use is not None and ability.use.is_minor and (ability.use.targets.is_open or ability.use.find(Load))
    )
    return UseSkill if ability.kind in ("art", "feat") or is_skill else Cast


def is_special(fight: Fight, action: Cast) -> bool:
    named = abilities_named(fight, fight.get(action.actor), action.spell)
    return bool(named) and all(one.kind == "special" for one in named)


def find(fight: Fight, who: Combatant, action: Using) -> Found:
    """/cast and /skill take each other's abilities by their whole names."""
    if isinstance(action, Cast) and action.figures:
        return _with_typed_figures(fight, who, action.spell, action.figures)
    name, wants_item = action.ability, isinstance(action, UseItem)
    same = [one for one in abilities_named(fight, who, name) if is_usable(one) and (one.kind == "item") == wants_item]
    if same:
        return Found(min(same, key=lambda one: command_of(one) is not type(action)) if len(same) > 1 else same[0])
    if has_lost(fight, who, name):
        raise Mistake("part-lost", who=who, ability=name)
    offered = [one for one in abilities_of(fight, who) if is_usable(one) and command_of(one) is type(action)]
    if wants_item:
        if not offered:
            raise Mistake("has-no-item", who=who, item=name)
        return Found(pick(name, offered))
    if (known := look_up(fight, name)) and is_usable(known) and known.kind != "item":
        return Found(known, True, Spell(known.name) if command_of(known) is Cast else None)
    if isinstance(action, UseSkill):
        with suppress(Mistake):
            return Found(pick(name, offered))
        return Found(flat_keys.ability_of(Skill(clean_name(name))))
    try:
        return Found(pick(name, offered))
    except Mistake as mistake:
        raise mistake if mistake.code == "ambiguous-name" else Mistake("unknown-spell", who=who, spell=name) from None


def _with_typed_figures(fight: Fight, who: Combatant, name: str, typed: str) -> Found:
    listed = next((spell for spell in who.spells if fold(spell.name) == fold(name)), None)
    known = under_keys(fight, who, name)
    blank = Spell(known.name if known else clean_name(name))
    spell = reading.amend(listed or blank, typed_figures.figures(typed), KEYS, merging=False)
    normalise_spell(spell)
    spell.class_ = fight.edition.convert_class(spell.class_)
    return Found(flat_keys.ability_of(spell, known), learnt=spell)


def require_known(fight: Fight, who: Combatant, ability: Ability) -> None:
    """What a sheet does not list is there for whoever has its class and level, or has figures in place of classes."""
    sheet = who.sheet
    if ability.kind == "spell" and ability.level and passives.has(who, "spells"):
        fight.refuse(NotLearnt(who, ability.name))
    if not sheet.classes or (ability.kind == "spell" and sheet.magic_power is not None):
        return
    if ability.kind == "art" and built_in(ability.name):
        return
    level = level_in(sheet.classes, ability.class_)
    if ability.kind == "spell" and ability.class_ and not (level or ability.class_ in sheet.classes):
        fight.refuse(LacksClass(who, Word(ability.class_), ability.name))
    elif level < (ability.level or 1):
        fight.refuse(NotLearnt(who, ability.name))


@lru_cache(maxsize=2048)
def choices_of(ability: Ability) -> Sequence[str]:
    run = ability.use.run if ability.use else ()
    choose = next((one for one in every_operation(run) if isinstance(one, Choose)), None)
    return option_names(choose) if choose else []


def _choice(ability: Ability, typed: str | None) -> int:
    names = choices_of(ability)
    if not names:
        if typed:
            raise Mistake("no-choice-to-make", ability=ability.name)
        return 0
    text = fold(typed or "")
    unsigned = text.rstrip("0123456789").rstrip("+-")
    meant = (text, *(terms.get(unsigned) for terms in (FIGURES, CONDITIONS, TRAITS, COUNTERS)), KEYS.get(text))
    for index, name in enumerate(names):
        if name in meant or text == str(index + 1):
            return index
    raise Mistake("choose-one", ability=ability.name, names=[*map(Word, names)])


def _option_and_points(ability: Ability, typed: str | None) -> tuple[int, int]:
    """`choice` gives an option, the amount for X, or both in that order."""
    if not (chosen := ability.use and ability.use.cost.chosen):
        return _choice(ability, typed), 0
    found = re.fullmatch(r"(?:(.*?)[\s,、:=]*)(?<![\d+-])(\d{1,4})点?", plain_signs(typed or "").strip())
    most = chosen.most or MOST_POINTS
    if not (found and chosen.least <= int(found[2]) <= most):
        raise Mistake("choose-amount", ability=ability.name, least=chosen.least, most=most)
    option = found[1].upper().removesuffix("X")
    return _choice(ability, option or None), int(found[2])


def as_used(fight: Fight, ability: Ability, action: Using, rank: str, *, several: bool) -> Ability:
    """With its rank and option settled, and as either a main or a minor action. A 賦術 for several is a main one."""
    if ability.use and (ability.use.roll_under is not None or ability.use.casting_time > 1):
        raise Mistake("spell-for-zones", spell=ability.name)
    ability = variant(ability, rank, *_option_and_points(ability, action.choice))
    assert ability.use
    timing, is_alchemy = ability.use.timing, arts.is_art_of(ability, "alchemist")
    as_main = not isinstance(action, UseItem) and action.main
    if as_main and not (is_alchemy or "main" in timing):
        raise Mistake("not-a-main-action", ability=ability.name)
    main = as_main or (is_alchemy and several) or ("main" in timing and "minor" not in timing)
    if timing != ("main" if main else "minor",):
        chosen: tuple[Timing, ...] = ("main",) if main else ("minor",)
        timing = (*chosen, "preparation") if "preparation" in timing else chosen
        ability = replace(ability, use=replace(ability.use, timing=timing))
    if isinstance(action, UseSkill) and action.class_:
        named = CLASSES.or_itself(clean_name(action.class_))
        loads = ability.use is not None and ability.use.find(Load) is not None
        ability = replace(ability, class_=fight.edition.convert_class(named, shot=loads))
    return ability
