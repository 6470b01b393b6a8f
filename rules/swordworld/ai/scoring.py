"""The strikes open to a combatant, each with what it is worth in HP."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from rules.abilities.model import Ability
from rules.ai.automatic import knows_figures
from rules.engine.actions import AnyAction, Attack
from rules.swordworld.abilities.flat_passives import as_feat
from rules.swordworld.ai.odds import strike_odds
from rules.swordworld.ai.outlook import Outlook
from rules.swordworld.attacks.attack_feats import Maneuver, pairs_of
from rules.swordworld.attacks.attack_figures import obstacle
from rules.swordworld.attacks.declare_attack import strikes_of
from rules.swordworld.combat import declarations
from rules.swordworld.combat.stray_shots import risks_straying
from rules.swordworld.model.battlefield import REACH
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.units import melee_of
from rules.swordworld.sheet.schema import Weapon
from rules.swordworld.sheet.vocabulary import RANGED
from rules.swordworld.stats import passives
from rules.swordworld.stats.weapon_figures import in_hand, weapons_of

# Even a strike that looks hopeless is better than standing still.
_LAST_RESORT = 0.01


class Option(Struct):
    worth: float
    action: AnyAction
    target: Combatant
    # How near it must be, in metres; None for any distance.
    within: float | None


class AttackMethod(Struct):
    """A way to strike. A weapon of None is a monster's own attack."""

    weapon: Weapon | None
    # Two are declared together.
    feats: tuple[Ability, ...] = ()

    def action(self, who: Combatant, targets: list[int]) -> Attack:
        weapon = self.weapon.name if self.weapon and self.weapon.name != who.in_hand else None
        return Attack(who.id, targets, weapon, ",".join([feat.name for feat in self.feats]) if self.feats else None)

    def maneuver(self) -> Maneuver:
        if self.feats and not declarations.is_declared(self.feats[0]):
            return Maneuver([self.weapon, self.weapon], [])
        return Maneuver([self.weapon], [*self.feats])


@lru_cache(maxsize=1024)
def is_used(feat: Ability) -> bool:
    """Whether the tactics ever name this feat in an attack."""
    if not declarations.goes_with_attacks(feat):
        return declarations.gives(feat, "ambidexterity")
    return not (as_feat(feat).taunts or any(declarations.gives(feat, trait) for trait in ("merciful", "adds_spell")))


def attack_methods(who: Combatant) -> list[AttackMethod]:
    weapons: list[Weapon | None] = []
    for weapon in weapons_of(who):
        if weapon.name not in who.dropped and (weapon.power is not None or weapon.category == "gun"):
            weapons.append(weapon)
    natural = not in_hand(who) and ((who.monster and who.sheet.kind != "familiar") or who.part_sheet.damage)
    if natural and not (who.sheet.parts and who.sheet.parts[0].harmless):
        weapons.append(None)
    if not who.passives:
        return [*map(AttackMethod, weapons)]
    feats = [(feat,) for feat in who.passives.values() if is_used(feat) and not passives.is_lost(who, feat)]
    return [AttackMethod(weapon, named) for weapon in weapons for named in ((), *feats)]


def with_two_feats(fight: Fight, who: Combatant, methods: list[AttackMethod]) -> list[AttackMethod]:
    """Each of those methods that has no feat, with each pair that it can declare."""
    pairs = [pair for pair in pairs_of(fight, who) if all(map(is_used, pair))]
    return [AttackMethod(method.weapon, pair) for pair in pairs for method in methods if not method.feats]


def strikes(outlook: Outlook, method: AttackMethod, targets: list[Combatant], *, weighed: bool) -> Iterator[Option]:
    """The attacks that this method offers. Their worth is worked out only if `weighed`."""
    fight, who, weapon, feats = outlook.fight, outlook.who, method.weapon, method.feats

    def worth(target: Combatant) -> float:
        declared = strikes_of(fight, who, method.action(who, [targets[0].id]), method.maneuver())
        prospects = (strike_odds(fight, who, strike, target) for strike in declared)
        return _LAST_RESORT + sum(hit * damage for hit, damage in prospects)

    ranged = weapon is not None and weapon.category in RANGED
    if feats and who.hp * 2 <= who.max_hp and any(feat.use and feat.use.risk for feat in feats):
        return
    melee = melee_of(fight, who)
    close = [target for target in targets if target.id in melee.members] if melee else []
    appraise = outlook.appraiser((weapon and weapon.name, feats), worth)
    within = fight.edition.weapon_range(who, weapon) if weapon and ranged else REACH
    if feats and (most := declarations.most_targets(feats)) > 1:
        if swept := close[:most]:
            total = sum(appraise(target) * outlook.priority(target) for target in swept)
            yield Option(total, method.action(who, [target.id for target in swept]), swept[0], within)
        return
    for target in close or targets:
        if ranged and risks_straying(fight, who, target, "precise_shot"):
            continue
        if obstacle(fight, who, target, ranged=ranged) != "untargetable":
            value = appraise(target) if weighed or knows_figures(who, target) else 1
            yield Option(value * outlook.priority(target), method.action(who, [target.id]), target, within)
