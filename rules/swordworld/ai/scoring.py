"""The strikes open to a combatant, each with what it is worth in HP."""

from functools import lru_cache, partial

from msgspec import Struct

from rules.abilities.model import Ability
from rules.engine.actions import AnyAction, Attack
from rules.swordworld.abilities.flat_passives import as_feat
from rules.swordworld.ai.odds import strike_odds
from rules.swordworld.ai.outlook import Appraiser, Outlook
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
    methods = []
    for weapon in weapons_of(who):
        if weapon.name not in who.dropped and (weapon.power is not None or weapon.category == "gun"):
            methods.append(AttackMethod(weapon))
    natural = ((who.monster and who.sheet.kind != "familiar") or who.part_sheet.damage) and not in_hand(who)
    if natural and not (who.sheet.parts and who.sheet.parts[0].harmless):
        methods.append(AttackMethod(None))
    if not (methods and who.passives):
        return methods
    feats = [(feat,) for feat in who.passives.values() if is_used(feat) and not passives.is_lost(who, feat)]
    return [AttackMethod(method.weapon, named) for method in methods for named in ((), *feats)]


def with_two_feats(fight: Fight, who: Combatant, methods: list[AttackMethod]) -> list[AttackMethod]:
    """Each of those methods that has no feat, with each pair that it can declare."""
    if not (pairs := pairs_of(fight, who)):
        return []
    pairs = [pair for pair in pairs if all(map(is_used, pair))]
    return [AttackMethod(method.weapon, pair) for pair in pairs for method in methods if not method.feats]


def strikes(outlook: Outlook, methods: list[AttackMethod], targets: list[Combatant], *, weighed: bool) -> list[Option]:
    """The attacks that those methods offer. Against the unknown, their worth is worked out only if `weighed`."""
    fight, who, found = outlook.fight, outlook.who, []
    melee = melee_of(fight, who)
    close = [target for target in targets if target.id in melee.members] if melee else []
    # For shots and for blows.
    exposed: dict[bool, list[Combatant]] = {}
    for method in methods:
        weapon, feats = method.weapon, method.feats
        if feats and who.hp * 2 <= who.max_hp and any(feat.use and feat.use.risk for feat in feats):
            continue
        ranged = weapon is not None and weapon.category in RANGED
        if (most := declarations.most_targets(feats) if feats else 1) > 1:
            struck = close[:most]
        elif ranged in exposed:
            struck = exposed[ranged]
        else:
            struck = exposed[ranged] = _exposed(fight, who, close or targets, ranged=ranged)
        if not struck:
            continue
        within = fight.edition.weapon_range(who, weapon) if weapon and ranged else REACH
        work_out = partial(_worth, fight, who, method, targets[0])
        appraiser = Appraiser(outlook, (weapon and weapon.name, feats), work_out, None if weighed or most > 1 else 1)
        attack = method.action(who, [])
        if most > 1:
            attack.target = [target.id for target in struck]
            found.append(Option(sum(map(appraiser.against, struck)), attack, struck[0], within))
            continue
        for target in struck:
            action = Attack(who.id, [target.id], attack.weapon, attack.feat)
            found.append(Option(appraiser.against(target), action, target, within))
    return found


def _exposed(fight: Fight, who: Combatant, targets: list[Combatant], *, ranged: bool) -> list[Combatant]:
    """Those whom it can strike, and with no risk to a friend."""
    return [
        target
        for target in targets
        if not (ranged and risks_straying(fight, who, target, "precise_shot"))
        and obstacle(fight, who, target, ranged=ranged) != "untargetable"
    ]


def _worth(fight: Fight, who: Combatant, method: AttackMethod, named: Combatant, target: Combatant) -> float:
    """`target` may be a stand-in, which an attack cannot name."""
    declared = strikes_of(fight, who, method.action(who, [named.id]), method.maneuver())
    prospects = (strike_odds(fight, who, strike, target) for strike in declared)
    return _LAST_RESORT + sum(hit * damage for hit, damage in prospects)
