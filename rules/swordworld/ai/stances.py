"""What automatic play does with the feats and racial abilities that are used by themselves, such as Cover."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from rules.abilities.model import Ability, Apply, Heal
from rules.engine.actions import AnyAction, UseSkill
from rules.engine.combatants.roster import friends_of
from rules.swordworld.ai import scoring
from rules.swordworld.ai.outlook import Outlook
from rules.swordworld.combat import turn
from rules.swordworld.combat.declarations import gives
from rules.swordworld.model.abilities import abilities_of, is_stance
from rules.swordworld.model.effect import Effect
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.units import melee_of
from rules.swordworld.stats import passives
from rules.swordworld.stats.weapon_figures import holds_ranged_weapon, in_hand
from rules.swordworld.uses.finding import choices_of


@lru_cache(maxsize=1024)
def is_protective(ability: Ability) -> bool:
    """Whether it is used from here, and not weighed with its spells and arts."""
    is_defensive = is_stance(ability) and "evasion" in choices_of(ability)
    return is_defensive or gives(ability, "for_companion")


def protections(fight: Fight, who: Combatant) -> Iterator[AnyAction]:
    """A stance costs a declaration, so it waits until someone is badly hurt."""
    for ability in filter(is_protective, who.passives.values()):
        if not ability.use or ability.name in turn.turn_of(fight, who).feats:
            continue
        if not gives(ability, "for_companion"):
            if who.hp * 3 <= who.max_hp and melee_of(fight, who):
                yield UseSkill(who.id, ability.name, choice="evasion")
        elif is_stance(ability):
            hurt = [one for one in friends_of(fight, who) if one.hp * 2 <= one.max_hp]
            yield from _cover(who, ability, _beside(fight, who, hurt))
        elif not any(_bears(one, who, ability) for one in fight.everyone):
            for friend in _beside(fight, who, friends_of(fight, who))[:1]:
                yield UseSkill(who.id, ability.name, target=[friend.id])


def _beside(fight: Fight, who: Combatant, friends: list[Combatant]) -> list[Combatant]:
    return [one for one in friends if one is not who and not one.fallen and fight.field.in_touch(fight, who, one)]


def aiming_options(fight: Fight, who: Combatant, targets: list[Combatant]) -> Iterator[scoring.Option]:
    """Snipe takes two turns for one shot, which is worth it against a high defence."""
    snipe = who.passives.get("snipe")
    aim = snipe.use.find(Apply) if snipe and snipe.use else None
    if not (targets and aim and holds_ranged_weapon(who)) or passives.has(who, "doubles_shot"):
        return
    if snipe not in abilities_of(fight, who):
        return  # A special of its own has that name.
    aimed = replace(who, effects=[*who.effects, Effect.of("snipe", aim.passive)])
    for shot in scoring.strikes(Outlook(fight, aimed), [scoring.AttackMethod(in_hand(who))], targets, weighed=True):
        if fight.objection(shot.action) is None:
            yield scoring.Option(shot.worth / 2, UseSkill(who.id, "snipe"), shot.target, None)


def turns_hp_into_mp(ability: Ability) -> bool:
    chosen, gain = (ability.use.cost.chosen, ability.use.find(Heal)) if ability.use else (None, None)
    return bool(chosen and gain and chosen.of == "hp" and gain.pool == "mp")


def conversions(fight: Fight, who: Combatant, *, minor: bool) -> Iterator[AnyAction]:
    """One who can pay for no spell turns a third of its HP into MP, if that leaves it more than half."""
    amount = min(who.max_hp // 3, who.max_mp - who.mp)
    if not (amount and who.sheet.race) or (who.hp - amount) * 2 <= who.max_hp:
        return
    known = abilities_of(fight, who)
    if who.mp < min((one.use.cost.mp for one in known if one.use and one.kind == "spell"), default=0):
        for ability in filter(turns_hp_into_mp, known):
            if ability.use and ability.use.is_minor == minor:
                yield UseSkill(who.id, ability.name, choice=str(amount))


def _bears(bearer: Combatant, who: Combatant, ability: Ability) -> bool:
    return any(effect.name == ability.name and effect.source == who.body for effect in bearer.effects)


def _cover(who: Combatant, cover: Ability, hurt: list[Combatant]) -> Iterator[AnyAction]:
    wards = sorted(hurt, key=lambda one: one.hp)
    if wards and who.hp * 2 > who.max_hp:
        named = wards if passives.has(who, "covers_several") else wards[:1]
        yield UseSkill(who.id, cover.name, target=[one.id for one in named])
