"""The feats that an attack declares: which go with which weapon, and how many strikes they make (B30)."""

import re
from collections.abc import Iterator
from itertools import combinations

from msgspec import Struct

from rules.abilities.model import Ability
from rules.common.events import Mistake, Refusal, Word
from rules.common.names import split_list
from rules.dice.power import NO_CRITICAL
from rules.engine.actions import Attack
from rules.engine.combatants.roster import body_of
from rules.swordworld.combat import declarations
from rules.swordworld.combat.declarations import LacksFeat, gives
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.sheet.schema import Infliction, Weapon
from rules.swordworld.sheet.vocabulary import RANGED
from rules.swordworld.stats import passives, weapon_figures

PAIRED = -2
# A feat's name, and the attack that it is for: 全力攻撃@2 or 全力攻撃(2回目).
_FOR_AN_ATTACK = re.compile(r"(.+?)\s*(?:[@＠]([1-9１-９])|[(（]?([1-9１-９])[回撃]目[)）]?)")
_TWO_WEAPONS = ("ambidexterity", "twin_blades", "dual_strike")


class WrongWeaponForFeat(Refusal):
    rule = "B30"
    feat: Word
    weapon: str | Word
    # All that is wrong is that it is held in one hand.
    one_handed: bool = False
    # It is for melee, and this is a shot.
    at_range: bool = False


class FeatBarred(Refusal):
    rule = "B30"
    feat: Word


class FeatRepeated(Refusal):
    rule = "B30"
    feat: Word


class Maneuver(Struct):
    # None stands for a monster's own attack.
    weapons: list[Weapon | None]
    feats: list[Ability]
    # O34: by a feat's name, how many attacks come before the first that it is for.
    skipped: dict[str, int] = {}


def _named_feats(fight: Fight, who: Combatant, names: str | None) -> tuple[list[Ability], dict[str, int]]:
    """With how many attacks each one skips."""
    named, skipped = [], dict[str, int]()
    for name in split_list(names or ""):
        later = _FOR_AN_ATTACK.fullmatch(name)
        if later and fight.edition.declarations_last:
            raise Mistake("feat-covers-all-attacks")
        named += declarations.find_feats(fight, who, later[1] if later else name)
        skipped.setdefault(named[-1].name, int(later[2] or later[3]) - 1 if later else 0)
    return named, skipped


def plan(fight: Fight, who: Combatant, action: Attack, targets: list[Combatant]) -> Maneuver:
    weapon, feat = action.weapon, action.feat
    if not (feat or weapon) and len(targets) == 1:
        return Maneuver(named_weapons(who, None), declarations.declared_feats(fight, who, ()))
    named, skipped = _named_feats(fight, who, feat)
    throws = any(gives(one, "throw_attack") for one in named)
    weapons: list[Weapon | None] = [_throw(fight, who, targets[0])] if throws else named_weapons(who, weapon)
    chosen = declarations.declared_feats(fight, who, named, action.rank)
    if idle := [one for one in named if not (declarations.goes_with_attacks(one) or is_way_to_strike(one))]:
        raise Mistake("feat-not-declared", feat=Word(idle[0].name))
    most, distinct = declarations.most_targets(chosen), len({target.id for target in targets})
    pairs = len(weapons) > 1 or any(gives(one, trait) for one in named for trait in _TWO_WEAPONS)
    attacks = passives.count(who, "attacks")
    spreads = len(targets) > most and passives.has(who, "dual_strike")
    if not throws and (pairs or (spreads and attacks == 1)):
        weapons = _pair(fight, who, weapons, distinct)
    if distinct > max(len(weapons), most, attacks if spreads else 1):
        raise Mistake("which-target", names=targets)
    return Maneuver(weapons, chosen, skipped)


def pairs_of(fight: Fight, who: Combatant) -> list[tuple[Ability, Ability]]:
    """Each two of its highest grades, for one who can declare two feats for one attack."""
    if fight.edition.declarations_last or declarations.most_declarations(who, ()) < 2:
        return []
    highest = {key.rstrip("_23"): who.passives[key] for key in sorted(who.passives)}
    return list(combinations(filter(declarations.goes_with_attacks, highest.values()), 2))


def among_several_attacks(fight: Fight, who: Combatant, key: str) -> Iterator[str]:
    """The ways to declare a feat for one of two attacks, where it covers only one, as `feat` takes them."""
    if fight.edition.declarations_last:
        return
    if passives.has(who, "extra_attack") or passives.count(who, "attacks") > 1:
        yield f"{key}@2"
    elif "ambidexterity" in who.passives:
        yield from (f"ambidexterity,{key}", f"ambidexterity,{key}@2")


def is_way_to_strike(feat: Ability) -> bool:
    """Whether an attack can name it, though it is no declaration."""
    return any(gives(feat, trait) for trait in (*_TWO_WEAPONS, "throw_attack"))


def named_weapons(who: Combatant, names: str | None) -> list[Weapon | None]:
    if names:
        return [*weapon_figures.named(who, names)[:2]]
    if (weapon := weapon_figures.in_hand(who)) or who.part_sheet.damage or who.monster:
        if not weapon and who.is_part and who.sheet.parts[0].harmless:
            raise Mistake("no-weapon", who=who)
        return [weapon]
    # Its hands are empty, as when a granted weapon has gone.
    if ready := [one for one in weapon_figures.weapons_of(who) if one.name not in who.dropped]:
        return [ready[0]]
    raise Mistake("no-weapon", who=who)


def _throw(fight: Fight, who: Combatant, target: Combatant) -> Weapon:
    improved = passives.has(who, "improved_throw")
    if len(body_of(fight, target)) > max(fight.number("throw_parts"), 2 if improved else 1):
        fight.refuse(FeatBarred(Word("throw_attack")))
    fall = Infliction(condition="prone")
    power = max(fight.number("throw_power"), 20 if improved else 0)
    return Weapon("throw_attack", "grapple", 2, power=power, critical=fight.number("throw_critical"), on_hit=[fall])


def _pair(fight: Fight, who: Combatant, weapons: list[Weapon | None], targets: int) -> list[Weapon | None]:
    """The second is the next one-handed weapon of the same sort; with none, the first is taken to be a pair."""
    first = weapons[0]
    if not any(passives.has(who, trait) for trait in _TWO_WEAPONS):
        fight.refuse(LacksFeat(who, Word("ambidexterity")))
    if targets > 1 and not passives.has(who, "dual_strike"):
        fight.refuse(LacksFeat(who, Word("dual_strike")))
    if len(weapons) == 1:
        fitting = (
            other
            for other in weapon_figures.weapons_of(who)
            if first
            and other is not first
            and other.hands == 1
            and (other.category in RANGED) == (first.category in RANGED)
        )
        weapons = [first, next(fitting, first)]
    if any(weapon and (weapon.hands == 2 or weapon.strength > fight.edition.heaviest_paired) for weapon in weapons):
        fight.refuse(FeatBarred(Word("ambidexterity")))
    return weapons


def require_fit(fight: Fight, feat: Ability, weapon: Weapon | None, *, ranged: bool) -> None:
    if feat.use and not passives.fits(feat.use.weapons, weapon, ranged=ranged):
        one_handed = passives.fits([one for one in feat.use.weapons if one != "two_handed"], weapon, ranged=ranged)
        name, at_range = weapon.name if weapon else Word("attack"), ranged and "melee" in feat.use.weapons
        fight.refuse(WrongWeaponForFeat(Word(feat.name), name, one_handed, at_range))
    bonuses = declarations.declaration_of(feat).changes.bonuses
    raised = sum(one.amount for one in bonuses if one.figure == "critical" and isinstance(one.amount, int))
    if weapon and raised > 0 and weapon.critical + raised > NO_CRITICAL:
        fight.refuse(FeatBarred(Word(feat.name)))
