"""Everything worth offering to a combatant. The rules' own checks then say which of it is legal."""

from collections.abc import Iterable, Iterator
from math import dist

from msgspec.structs import replace

from rules.abilities.model import Ability, Earn, ForKinds, Use
from rules.engine import actions
from rules.engine.actions import AnyAction, Attack, Cast, Using
from rules.engine.combatants.naming import apparent_kind
from rules.swordworld.actions.items import carried
from rules.swordworld.attacks.attack_feats import among_several_attacks, pairs_of
from rules.swordworld.combat import declarations
from rules.swordworld.combat.damage import is_there
from rules.swordworld.combat.points import ranks_held
from rules.swordworld.field.places import position
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.sheet.vocabulary import CHECKS, RANGED
from rules.swordworld.stats.weapon_figures import weapons_of
from rules.swordworld.uses import lasting
from rules.swordworld.uses.offers import offers, on_offer

_WAYS_TO_STRIKE = ("ambidexterity", "throw_attack")


class Surroundings:
    """Those in sight of a combatant to whom anything can still be done. Each list is made when it is first needed."""

    def __init__(self, fight: Fight, who: Combatant) -> None:
        self._fight, self._who = fight, who
        self._enemies: list[Combatant] | None = None
        self._allies: list[Combatant] | None = None

    @property
    def enemies(self) -> list[Combatant]:
        """Those who are standing, nearest first."""
        if self._enemies is None:
            side, seen = self._who.side, self._fight.sight.roster()
            standing = [one for one in seen if one.side != side and not (one.conditions and one.fallen)]
            self._enemies = self._nearest_first(standing)
        return self._enemies

    @property
    def allies(self) -> list[Combatant]:
        """Worst hurt first."""
        if self._allies is None:
            there = [one for one in self._fight.sight.roster() if one.side == self._who.side and is_there(one)]
            self._allies = sorted(self._nearest_first(there), key=lambda one: one.hp / one.max_hp)
        return self._allies

    def _nearest_first(self, others: list[Combatant]) -> list[Combatant]:
        fight = self._fight
        here = position(fight, self._who)
        return sorted(others, key=lambda other: dist(here, position(fight, other)))


def candidates(fight: Fight, who: Combatant, *, uses: bool = True) -> Iterator[AnyAction]:
    """The plainest form of each comes first, and nearer targets before farther."""
    around = Surroundings(fight, who)
    enemies = around.enemies
    yield from _attacks(fight, who, enemies)
    if uses:
        yield from aimed_uses(fight, who, on_offer(fight, who), around)
    allies = around.allies
    yield from _moves(fight, who, enemies, allies)
    for weapon in weapons_of(who):
        yield actions.Equip(who.id, weapon.name)
        if weapon.name != who.in_hand:
            yield actions.Equip(who.id, weapon.name, "drop")
    for servant in (other for other in allies if other.master == who.id and other.id == other.body):
        yield from (actions.Order(who.id, servant.id, "attack", enemy.reference) for enemy in enemies)
        yield actions.Order(who.id, servant.id, "guard")
    yield from _checks(who, enemies, allies)
    yield from (actions.Wait(who.id), actions.Done(who.id), actions.Cancel(who.id))


def _attacks(fight: Fight, who: Combatant, enemies: list[Combatant]) -> Iterator[AnyAction]:
    for enemy in enemies:
        yield Attack(who.id, [enemy.id])
    for key, feat in who.passives.items():
        ranks: list[str | None] = [*ranks_held(who, feat)] or [None]
        if (most := declarations.most_targets([feat])) > 1:
            yield from (Attack(who.id, _swept(fight, who, enemies[:most]), feat=key, rank=rank) for rank in ranks)
        if declarations.goes_with_attacks(feat) or any(declarations.gives(feat, way) for way in _WAYS_TO_STRIKE):
            yield from (Attack(who.id, [enemy.id], feat=key, rank=rank) for rank in ranks for enemy in enemies)
        if most == 1 and declarations.goes_with_attacks(feat):
            for names in among_several_attacks(fight, who, key):
                yield from (Attack(who.id, [enemy.id], feat=names, rank=rank) for rank in ranks for enemy in enemies)
        for mode in ("charge", "trample"):
            if declarations.gives(feat, mode):
                yield from (Attack(who.id, [enemy.id], mode=mode) for enemy in enemies)
    yield from _with_two_feats(fight, who, enemies)
    for weapon in weapons_of(who):
        if weapon.name != who.in_hand:
            yield from (Attack(who.id, [enemy.id], weapon.name) for enemy in enemies)
        if weapon.range and weapon.category not in RANGED:
            yield from (Attack(who.id, [enemy.id], weapon.name, mode="throw") for enemy in enemies)


def _swept(fight: Fight, who: Combatant, enemies: list[Combatant]) -> list[int]:
    """Those of them whom one swing at the first can reach."""
    touch = fight.field.in_touch
    return [one.id for one in enemies if touch(fight, enemies[0], one) or touch(fight, who, one)]


def _with_two_feats(fight: Fight, who: Combatant, enemies: list[Combatant]) -> Iterator[AnyAction]:
    for pair in pairs_of(fight, who):
        names, most = ",".join(feat.name for feat in pair), declarations.most_targets(pair)
        aims = [_swept(fight, who, enemies[:most])] if most > 1 else [[enemy.id] for enemy in enemies]
        yield from (Attack(who.id, aim, feat=names) for aim in aims)


def aimed_uses(fight: Fight, who: Combatant, abilities: Iterable[Ability], around: Surroundings) -> Iterator[Using]:
    for ability, action in offers(fight, who, abilities):
        assert ability.use
        aimed = []
        for aim in _aims(fight, who, ability, ability.use, around):
            aimed.append(replace(action, target=aim))
            yield aimed[-1]
        if ability.use.cost.mp:
            stones = (item.name for item in who.sheet.items if item.mana and item.count)
            yield from (replace(one, stone=stone) for stone in stones for one in aimed if isinstance(one, Cast))


def _aims(fight: Fight, who: Combatant, ability: Ability, use: Use, around: Surroundings) -> Iterable[list[int]]:
    """Each list of targets worth offering. With nobody to use it on, it is still a name to complete."""
    reach = use.targets
    if reach.shape == "self" or reach.is_for_a_group or (reach.is_open and not use.attacks):
        return [[]]
    if use.run and all(isinstance(one, Earn) for one in use.run) and not ability.note:
        return [[]]
    if ability.kind == "item" and not use.harmful:
        return _item_aims(fight, who, ability, use, around)
    enemies, allies = around.enemies, _patients(fight, use, around)
    if use.harmful or (who.monster and not use.run):
        targets = [*enemies, *(one for one in allies if _helps(use, one))] if use.find(ForKinds) else enemies
    elif declarations.gives(ability, "for_companion"):
        targets = [ally for ally in allies if ally is not who]
    else:
        targets = allies
    if reach.group in ("body", "parts"):
        targets = list({one.body: one for one in targets}.values())
    aims = [[target.id] for target in targets]
    if reach.group == "random":
        return [[], *([[target.id for target in targets]] if len(targets) > 1 else []), *aims]
    if len(targets) > 1 and reach.most not in (None, 1) and not reach.has_shape:
        aims.insert(0, [target.id for target in targets[: reach.most or None]])
    return aims or [[]]


def _item_aims(fight: Fight, who: Combatant, ability: Ability, use: Use, around: Surroundings) -> Iterator[list[int]]:
    """Its bearer, and then each other whom the bearer can reach."""
    yield []
    if not ((item := carried(who, ability.name)) and item.boost):
        others = (one for one in _patients(fight, use, around) if one is not who)
        yield from ([one.id] for one in others if fight.field.in_touch(fight, who, one))


def _patients(fight: Fight, use: Use, around: Surroundings) -> list[Combatant]:
    """The allies or, for a use that only removes something, whoever has that."""
    if not (cure := lasting.only_cure(use)):
        return around.allies
    bearers = [*around.allies, *around.enemies] if "magic" in cure.what else around.allies
    return [one for one in bearers if lasting.finds_something(fight, one, cure)]


def _helps(use: Use, target: Combatant) -> bool:
    met = use.for_kind(target.sheet.kind)
    return bool(met.run) and not met.harmful


def _moves(fight: Fight, who: Combatant, enemies: list[Combatant], allies: list[Combatant]) -> Iterator[AnyAction]:
    if "prone" in who.conditions:
        yield actions.Posture(who.id, "standing")
    yield from fight.field.moves(fight, who, [*enemies, *allies])
    yield actions.LeaveMelee(who.id)


def _checks(who: Combatant, enemies: list[Combatant], allies: list[Combatant]) -> Iterator[AnyAction]:
    for ally in allies:
        if "asleep" in ally.conditions or (ally is not who and any(one.until_touched for one in ally.effects)):
            yield actions.Wake(who.id, [ally.id])
        if "unconscious" in ally.conditions and not who.monster:
            yield actions.Check(who.id, "first_aid", ally.reference)
    unknown = {
        apparent_kind(enemy): enemy for enemy in enemies if not enemy.known and who.side == "party" and not who.monster
    }
    yield from (actions.Check(who.id, "monster_knowledge", enemy.reference) for enemy in unknown.values())
    yield from (actions.Check(who.id, kind) for kind in CHECKS.keys)
    yield from (actions.Check(who.id, "evasion", item=item.name) for item in who.sheet.items if item.boost)
