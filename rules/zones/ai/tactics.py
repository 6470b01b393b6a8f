"""A Zones combatant left to itself. No attack here can catch a friend."""

from collections.abc import Iterator

from rules.abilities.model import Ability, Apply, Damage, Heal
from rules.ai.automatic import Autoplay, knows_figures, target_priority
from rules.common.events import total_of
from rules.common.names import fold_key
from rules.common.work_limit import checkpoint
from rules.dice.formulas import formula
from rules.engine.actions import AnyAction, Attack, Cast, Defend, Move, Posture
from rules.engine.combatants.roster import enemies_of, friends_of
from rules.engine.game import AttackOdds
from rules.engine.state import Ask
from rules.zones.actions import attack, casting, equipping
from rules.zones.actions.defence import defences
from rules.zones.ai.odds import attack_odds
from rules.zones.combat import field, figures, missing_figures
from rules.zones.combat.checks import ROLLS, ways_to_pass
from rules.zones.combat.conditions import posture_of
from rules.zones.sheet.schema import Weapon
from rules.zones.spells import formula_of, spells_of, use_of
from rules.zones.state import Combatant, Fight, Strike

# An action, and what it is worth in HP.
Option = tuple[float, AnyAction]
# How often an enemy whose figures are unknown is taken to avoid a hit.
UNKNOWN_DEFENCE = 0.25
# A spell that neither wounds nor heals is for a turn with nothing better in it.
ENCHANTMENT = 0.01


def _weapons(who: Combatant) -> list[Weapon]:
    """Empty hands are for those with nothing else, but not for a caster whose sheet gives them no damage."""
    carried = [weapon for weapon in who.sheet.weapons if weapon.name not in who.dropped]
    return carried or ([equipping.named(who, None)] if who.sheet.damage or not who.sheet.spells else [])


def _attack_odds(fight: Fight, who: Combatant, weapon: Weapon, target: Combatant, *, known: bool) -> AttackOdds:
    checkpoint()
    if missing_figures.missing_for_weapon(who, weapon):
        return AttackOdds(1, 1)
    if known:
        return attack_odds(fight, Attack(who.id, [target.id], weapon.name or None))
    number = total_of(attack.accuracy(fight, Strike(who.id, target.id, weapon.name)))
    hit = ways_to_pass(number) / ROLLS * (1 - UNKNOWN_DEFENCE)
    return AttackOdds(hit, formula(figures.damage(who, weapon) or "1d6").mean)


def _attacks(fight: Fight, who: Combatant, enemies: list[Combatant]) -> Iterator[Option]:
    """All-out, unless it is badly hurt and would give up a parry or a shield (Z11)."""
    mode = "all_out" if who.hp * 2 > who.max_hp or len(defences(who)) == 1 else None
    for weapon in _weapons(who):
        for enemy in enemies:
            if attack.in_reach(fight, who, weapon, enemy):
                hit, damage = _attack_odds(fight, who, weapon, enemy, known=knows_figures(who, enemy))
                worth = (2 if mode else 1) * hit * damage * target_priority(fight, enemy)
                yield worth, Attack(who.id, [enemy.id], weapon.name or None, mode=mode)


def _mean(operation: Damage | Heal | None) -> float:
    return formula(text).mean if (text := formula_of(operation)) else 0


def _worth_on(fight: Fight, spell: Ability, target: Combatant) -> float:
    checkpoint()
    use = use_of(spell)
    if use.attacks:
        return _mean(use.find(Damage)) * target_priority(fight, target)
    if use.find(Heal) and not use.harmful:
        # Z23: above 0 HP, the fainted come round.
        urgency = 3 if target.hp * 3 <= target.max_hp else 1 if target.hp * 2 <= target.max_hp else 0
        return urgency * min(_mean(use.find(Heal)), target.max_hp - target.hp)
    fresh = not target.down and all(fold_key(effect.name) != fold_key(spell.name) for effect in target.effects)
    return ENCHANTMENT if fresh and use.find(Apply) else 0


def _spells(fight: Fight, who: Combatant, enemies: list[Combatant]) -> Iterator[Option]:
    for spell in spells_of(fight, who):
        use, friends = use_of(spell), (one for one in friends_of(fight, who) if _is_in_the_fight(one))
        near = (one for one in (enemies if use.harmful else friends) if casting.in_range(fight, who, use, one))
        worths = sorted(((_worth_on(fight, spell, one), one.id) for one in near), key=lambda pair: -pair[0])
        if best := [(worth, target) for worth, target in worths[: use.targets.most] if worth > 0]:
            chance = ways_to_pass((use.roll_under or 0) + casting.disruption(who)) / ROLLS
            total = chance * sum(worth for worth, _ in best) / use.casting_time
            yield total, Cast(who.id, spell.name, [target for _, target in best])


def _is_in_the_fight(who: Combatant) -> bool:
    """Or would be again, once healed."""
    return not {"dead", "fled", "surrendered"}.intersection(who.conditions)


class ZonesTactics(Autoplay[Fight, Combatant]):
    def pass_action(self, who: Combatant) -> AnyAction:
        return Defend(who.id)

    def preferred_actions(self, fight: Fight, who: Combatant) -> Iterator[AnyAction]:
        if posture_of(who) != "standing":
            yield Posture(who.id, "standing")
        if who.chant and any(not fight.get(target).fallen for target in casting.chant_targets(fight, who.chant)):
            yield Cast(who.id, who.chant.spell)
        enemies = sorted(enemies_of(fight, who), key=lambda enemy: field.zones_apart(fight, who, enemy))
        found = [*_attacks(fight, who, enemies), *_spells(fight, who, enemies)]
        yield from (action for _, action in sorted(found, key=lambda option: -option[0]))
        if enemies and not found and (_weapons(who) or any(use_of(one).attacks for one in spells_of(fight, who))):
            # Z7: by where they will be, or two who made for each other would change places for ever.
            places = [enemy.moving_to if enemy.moving_to in field.ROW else enemy.at for enemy in enemies]
            if steps := min((field.steps(who.at, place) for place in places), key=abs):
                yield Move(who.id, field.ROW[field.ROW.index(who.at) + (1 if steps > 0 else -1)])

    def answer(self, fight: Fight, ask: Ask) -> str:
        """The best defence, or an ordinary person's figure."""
        return fight.game.questions[type(ask)].passive(fight, ask)

    def threats(self, fight: Fight, who: Combatant, target: Combatant) -> Iterator[AttackOdds]:
        yield from (_attack_odds(fight, who, weapon, target, known=True) for weapon in _weapons(who))
        for use in map(use_of, spells_of(fight, who)):
            if use.attacks:
                yield AttackOdds(ways_to_pass(use.roll_under or 0) / ROLLS, _mean(use.find(Damage)))

    def unused(self, fight: Fight, who: Combatant) -> Iterator[str]:
        """Spells whose sheet does not say what they do."""
        return (spell.name for spell in spells_of(fight, who) if not use_of(spell).run)
