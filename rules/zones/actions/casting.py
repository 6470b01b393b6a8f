"""Casting, over one turn or several (Z2, Z9, Z21)."""

from typing import NamedTuple

from msgspec.structs import replace

from rules.abilities.model import Ability, Damage, Use
from rules.common.events import Event, Mistake, Own, Public, Refusal
from rules.common.names import clean_name, fold, fold_key, pick
from rules.engine.actions import Cast, Using
from rules.engine.combatants.hiding import reveal
from rules.engine.combatants.typed_spells import note_typed
from rules.files import reading, typed_figures
from rules.zones import spells
from rules.zones.actions import attack
from rules.zones.combat import field, figures, turn
from rules.zones.combat.checks import check
from rules.zones.sheet.normalising import normalise
from rules.zones.sheet.schema import Spell
from rules.zones.sheet.vocabulary import KEYS
from rules.zones.state import Chant, Combatant, Fight, Hit

SILENCING_DAMAGE = 10


class BeyondSpell(Refusal):
    rule = "Z2"
    spell: str
    target: Combatant
    metres: int
    most: int


class TooManyForSpell(Refusal):
    rule = "Z9"
    spell: str
    most: int


class TooShaken(Refusal):
    rule = "Z21"
    who: Combatant


class Chanted(Event):
    opens = True
    who: Combatant
    spell: str
    turns: Public[int]
    needed: Own[int]


class SpellTried(Event):
    opens = True
    who: Combatant
    spell: str
    targets: list[Combatant]


class SpellFizzled(Event):
    who: Combatant


class Plan(NamedTuple):
    # As the sheet is to list it.
    listed: Spell
    spell: Ability
    targets: list[Combatant]


def disruption(who: Combatant) -> int:
    damage = who.turn.earlier_damage
    return -2 if damage >= 5 else -1 if damage else 0


def with_spell(who: Combatant, spell: Spell) -> list[Spell]:
    return [*(old for old in who.sheet.spells if fold(old.name) != fold(spell.name)), spell]


def find_spell(fight: Fight, who: Combatant, action: Cast) -> Spell:
    """`figures` makes a new spell, or amends the one of exactly that name."""
    known = next((spell for spell in who.sheet.spells if fold(spell.name) == fold(action.spell)), None)
    if not known and (kept := spells.in_library(fight, action.spell)):
        known = Spell(kept.name)
    if not action.figures:
        try:
            return known or pick(action.spell, who.sheet.spells)
        except Mistake as mistake:
            if mistake.code == "ambiguous-name":
                raise
            raise Mistake("spell-not-on-sheet", who=who, spell=action.spell) from None
    given = typed_figures.figures(action.figures)
    if known:
        spell = reading.amend(known, given, KEYS)
    else:
        spell = reading.read(given | {"name": clean_name(action.spell)}, Spell, KEYS)
        if spell.check is None:
            raise Mistake("missing-key", key="check", where=spell.name)
    normalise(replace(who.sheet, spells=with_spell(who, spell)))
    return spell


def _chant_of(who: Combatant, spell: Ability) -> Chant:
    return who.chant if who.chant and who.chant.spell == spell.name else Chant(spell.name, 0, [])


def chant_targets(fight: Fight, chant: Chant) -> list[int]:
    """Those it is still aimed at. Going on at one who has hidden would give that one away."""
    return [target for target in chant.targets if target in fight.by_id and not fight.get(target).hidden]


def in_range(fight: Fight, who: Combatant, use: Use, target: Combatant) -> bool:
    return use.targets.range is None or field.metres_apart(fight, who, target) <= use.targets.range


def check_cast(fight: Fight, who: Combatant, action: Cast) -> Plan:
    turn.reject_options(fight, action, "at", "spare", "weapon", "stone", "expand", "feat", "rank", "choice", "main")
    listed = find_spell(fight, who, action)
    spell = spells.ability_of(listed, spells.in_library(fight, listed.name))
    use = spells.use_of(spell)
    if use.roll_under is None:
        raise Mistake("spell-not-on-sheet", who=who, spell=spell.name)
    turn.require_turn(fight, who)
    if who.turn.earlier_damage >= SILENCING_DAMAGE:
        fight.refuse(TooShaken(who))
    chant = _chant_of(who, spell)
    named = action.target or chant_targets(fight, chant)
    if chant.targets and not named:
        raise Mistake("needs-target")
    named = named or ([] if use.harmful else [who.id])
    targets = attack.aimed_at(fight, who, named, lambda other: in_range(fight, who, use, other))
    if len(targets) > (most := use.targets.most or 1):
        fight.refuse(TooManyForSpell(spell.name, most))
    for target in targets:
        attack.require_on_field(fight, target)
        if not in_range(fight, who, use, target):
            metres = field.metres_apart(fight, who, target)
            fight.refuse(BeyondSpell(spell.name, target, metres, use.targets.range or 0))
    return Plan(listed, spell, targets)


def cast(fight: Fight, who: Combatant, action: Cast, plan: Plan) -> None:
    listed, spell, targets = plan
    use = spells.use_of(spell)
    if action.figures:
        note_typed(fight, who, who.sheet.spells, listed)
    if listed not in who.sheet.spells:
        who.sheet.spells = with_spell(who, listed)
    if known := spells.in_library(fight, spell.name):
        fight.state.kept[fold_key(spell.name)] = known
    if so_far := _chant_of(who, spell).turns:
        who.chant = None
    reveal(fight, who)
    turn.spend(fight, who)
    if fight.state.round and so_far + 1 < use.casting_time:
        who.chant = Chant(spell.name, so_far + 1, [target.id for target in targets])
        fight.tell(Chanted(who, spell.name, so_far + 1, use.casting_time))
        return
    fight.tell(SpellTried(who, spell.name, targets))
    number = [("spell_check", use.roll_under or 0), ("disruption", disruption(who)), ("bonus", action.bonus)]
    result = check(fight, who, "casting_roll", number + figures.from_effects(who, "casting", "action"))
    if not result.passed:
        fight.tell(SpellFizzled(who))
        return
    hits = (Hit(who.id, target.id, spells.formula_of(use.find(Damage)), spell=spell) for target in targets)
    fight.do_next(*(attack.send(hit, defensible=use.against == "evasion" and not result.sure) for hit in hits))


def helps_nobody(fight: Fight, action: Using) -> bool:
    who = fight.get(action.actor)
    if who.chant or any(one.hp < one.max_hp for one in map(fight.get, action.target or [who.id])):
        return False
    named = (spells.use_of(spell) for spell in spells.spells_of(fight, who) if spell.name == action.ability)
    return any(use.restores for use in named)
