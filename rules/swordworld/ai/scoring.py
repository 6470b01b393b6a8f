"""The strikes open to a combatant, each with what it is worth in HP."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from rules.abilities.model import Ability
from rules.ai.automatic import knows_figures, target_priority
from rules.engine.actions import AnyAction, Attack
from rules.swordworld.abilities.flat_passives import as_feat
from rules.swordworld.ai.estimates import assumed_enemy
from rules.swordworld.ai.odds import strike_odds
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

# Even a strike that looks hopeless is better than standing still.
_LAST_RESORT = 0.01


class Option(NamedTuple):
    worth: float
    action: AnyAction
    target: Combatant
    # How near it must be, in metres; None for any distance.
    within: float | None


class AttackMethod(NamedTuple):
    """A way to strike. A weapon of None is a monster's own attack."""

    weapon: Weapon | None
    feat: Ability | None = None
    # Declared together with `feat`.
    second: Ability | None = None

    @property
    def feats(self) -> list[Ability]:
        return [feat for feat in (self.feat, self.second) if feat]

    def action(self, who: Combatant, targets: list[int]) -> Attack:
        weapon = self.weapon.name if self.weapon and self.weapon.name != who.in_hand else None
        return Attack(who.id, targets, weapon, ",".join(feat.name for feat in self.feats) or None)

    def maneuver(self) -> Maneuver:
        if self.feat and not declarations.is_declared(self.feat):
            return Maneuver([self.weapon, self.weapon], [])
        return Maneuver([self.weapon], self.feats)


def is_used(feat: Ability) -> bool:
    """Whether the tactics ever name this feat in an attack."""
    if not declarations.goes_with_attacks(feat):
        return declarations.gives(feat, "ambidexterity")
    return not (as_feat(feat).taunts or any(declarations.gives(feat, trait) for trait in ("merciful", "adds_spell")))


def attack_methods(who: Combatant) -> list[AttackMethod]:
    weapons: list[Weapon | None] = [
        weapon
        for weapon in who.sheet.weapons
        if weapon.name not in who.dropped and (weapon.power is not None or weapon.category == "gun")
    ]
    natural = who.part_sheet.damage or (who.monster and who.sheet.kind != "familiar")
    if natural and not who.in_hand and not any(part.harmless for part in who.sheet.parts):
        weapons.append(None)
    feats = [feat for feat in who.passives.values() if is_used(feat) and not passives.is_lost(who, feat)]
    return [AttackMethod(weapon, feat) for weapon in weapons for feat in (None, *feats)]


def with_two_feats(fight: Fight, who: Combatant, methods: list[AttackMethod]) -> list[AttackMethod]:
    """Each of those methods that has no feat, with each pair that it can declare."""
    pairs = [pair for pair in pairs_of(fight, who) if all(map(is_used, pair))]
    return [AttackMethod(method.weapon, *pair) for pair in pairs for method in methods if not method.feat]


def appraiser(who: Combatant, worth: Callable[[Combatant], float]) -> Callable[[Combatant], float]:
    """`worth` as `who` would reckon it. All unknown enemies are alike, so they are reckoned once."""
    unknown: list[float] = []

    def appraise(target: Combatant) -> float:
        if knows_figures(who, target):
            return worth(target)
        if not unknown:
            unknown.append(worth(assumed_enemy(who)))
        return unknown[0]

    return appraise


def strikes(
    fight: Fight, who: Combatant, method: AttackMethod, targets: list[Combatant], *, weighed: bool
) -> Iterator[Option]:
    """The attacks that this method offers. Their worth is worked out only if `weighed`."""

    def worth(target: Combatant) -> float:
        declared = strikes_of(fight, who, method.action(who, [targets[0].id]), method.maneuver())
        prospects = (strike_odds(fight, who, strike, target) for strike in declared)
        return _LAST_RESORT + sum(hit * damage for hit, damage in prospects)

    weapon, feats = method.weapon, method.feats
    ranged = weapon is not None and weapon.category in RANGED
    if who.hp * 2 <= who.max_hp and any(feat.use and feat.use.risk for feat in feats):
        return
    melee = melee_of(fight, who)
    close = [target for target in targets if target.id in melee.members] if melee else []
    appraise, within = appraiser(who, worth), fight.edition.weapon_range(who, weapon) if weapon and ranged else REACH
    if feats and (most := declarations.most_targets(feats)) > 1:
        if swept := close[:most]:
            total = sum(appraise(target) * target_priority(fight, target) for target in swept)
            yield Option(total, method.action(who, [target.id for target in swept]), swept[0], within)
        return
    for target in close or targets:
        if ranged and risks_straying(fight, who, target, "precise_shot"):
            continue
        if obstacle(fight, who, target, ranged=ranged) != "untargetable":
            value = appraise(target) if weighed or knows_figures(who, target) else 1
            yield Option(value * target_priority(fight, target), method.action(who, [target.id]), target, within)
