"""A Sword World combatant left to itself: its turn, its answers, and what it never thinks of."""

from collections.abc import Iterator

from rules.abilities.model import Heal
from rules.ai.automatic import Autoplay
from rules.common.events import Word, total_of
from rules.engine.actions import AnyAction, Done, Order, Posture
from rules.engine.combatants.roster import enemies_of
from rules.engine.game import AttackOdds
from rules.engine.state import Ask, AskFigure
from rules.swordworld.actions import escaping
from rules.swordworld.ai import scoring, stances, tactics, use_scoring
from rules.swordworld.ai.estimates import guess, known_or_assumed
from rules.swordworld.ai.odds import strike_odds, use_odds
from rules.swordworld.ai.outlook import Outlook
from rules.swordworld.attacks.attack_figures import missing_figures
from rules.swordworld.attacks.declare_attack import strikes_of
from rules.swordworld.attacks.reactions import counter_weapon
from rules.swordworld.combat import declarations
from rules.swordworld.field.places import distance
from rules.swordworld.model.abilities import abilities_of, is_stance
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import AskBlock, AskCounter, AskCover, AskOutcome, AskTarget, AskTrigger
from rules.swordworld.model.units import melee_of, rider_of
from rules.swordworld.sheet.schema import Item
from rules.swordworld.stats import weapon_figures
from rules.swordworld.stats.passives import Situation
from rules.swordworld.uses import finding
from rules.swordworld.uses.gm_outcome import NARRATED
from rules.swordworld.uses.offers import offers

# A lost counter is a sure hit at full force, so it takes a clear lead.
COUNTER_LEAD = 2
_USED_WITH_SPELLS = ("violent_cast", "magic_control")
_UNUSED_FEATS = ("charge", "trample", "dual_strike", "throw_attack", "magic_convergence", "word_break")


def _orders(fight: Fight, who: Combatant, targets: list[Combatant]) -> Iterator[AnyAction]:
    """An idle golem is set on the enemy, and a mount on whoever its rider is fighting."""
    for servant in fight.everyone:
        if servant.master == who.id and not servant.down:
            fighting = rider_of(fight, servant) and (melee := melee_of(fight, who)) and targets[0].id in melee.members
            if fighting or (fight.edition.is_run_by_bot(fight, servant) and not servant.orders):
                yield Order(who.id, servant.id, "attack", ",".join(target.reference for target in targets))


def _stay_with_friends(fight: Fight, who: Combatant) -> Iterator[AnyAction]:
    """A healer with nothing to do keeps its friends in range."""
    cures = (one.use for one in abilities_of(fight, who) if one.use and one.use.find(Heal))
    ranges = [cure.targets.range for cure in cures if cure.targets.range]
    friends = [other for other in fight.everyone if other.side == who.side and melee_of(fight, other)]
    if ranges and friends:
        yield from fight.field.close_in(
            fight, who, min(friends, key=lambda one: distance(fight, who, one)), min(ranges)
        )


def _spends(who: Combatant, item: Item) -> bool:
    """Whether it pays with that stone, or takes that boost when offered."""
    return bool(item.mana) or (bool(item.boost) and who.standing.get("boost") in ("best", item.name))


class SwordWorldTactics(Autoplay[Fight, Combatant]):
    def pass_action(self, who: Combatant) -> AnyAction:
        return Done(who.id)

    def preferred_actions(self, fight: Fight, who: Combatant) -> Iterator[AnyAction]:
        if fight.edition.is_run_by_bot(fight, who):
            return
        if "prone" in who.conditions:
            yield Posture(who.id, "standing")
        escape = escaping.way_to_escape(fight, who)
        if escape and escaping.is_worth_trying(fight, who):
            yield escape
        outlook = Outlook(fight, who)
        targets, known = tactics.shortlist(fight, who, enemies_of(fight, who)), use_scoring.repertoire(outlook)
        if targets:
            yield from _orders(fight, who, targets)
            if who.passives:
                yield from stances.protections(fight, who)
            if who.sheet.race:
                yield from stances.conversions(fight, who, minor=True)
            if known.preparations:
                yield from use_scoring.preparations(outlook, known, targets)
        others = use_scoring.healing_options(outlook, known.remedies)
        if "snipe" in who.passives:
            others += stances.aiming_options(fight, who, targets)
        yield from tactics.best_actions_against(outlook, known, targets, others)
        if targets:
            yield from stances.conversions(fight, who, minor=False)
            yield from use_scoring.support_actions(outlook, known, targets)
        if escape:
            yield escape
        yield from _stay_with_friends(fight, who)

    def answer(self, fight: Fight, ask: Ask) -> str:
        who = fight.get(ask.who)
        match ask:
            case AskFigure():
                return guess(fight, who, ask.figure)
            case AskOutcome():
                return NARRATED
            case AskTarget():
                return fight.choices(ask)[0]
            case AskTrigger():
                agrees = True
            case AskBlock():
                agrees = not weapon_figures.holds_ranged_weapon(who)
            case AskCover():
                ward = fight.get(ask.target)
                agrees = who.hp * 2 > who.max_hp and (ward.down or ward.hp * 2 <= ward.max_hp)
            case AskCounter():
                attacker = known_or_assumed(who, fight.get(ask.actor))
                own = weapon_figures.accuracy(fight.edition, who, Situation(counter_weapon(who), False))
                weapon = weapon_figures.in_hand(attacker)
                theirs = weapon_figures.accuracy(fight.edition, attacker, Situation(weapon, False))
                agrees = total_of(own) - total_of(theirs) >= COUNTER_LEAD
            case _:
                agrees = False
        return "yes" if agrees else "no"

    def threats(self, fight: Fight, who: Combatant, target: Combatant) -> Iterator[AttackOdds]:
        for method in scoring.attack_methods(who):
            strike = strikes_of(fight, who, method.action(who, [target.id]), method.maneuver())[0]
            # Nothing can be said against a figure that nobody has given.
            yield AttackOdds(1, 1) if missing_figures(fight, who, strike) else strike_odds(fight, who, strike, target)
        yield from (use_odds(fight, who, one, target) for one, _ in offers(fight, who) if one.use and one.use.attacks)

    def unused(self, fight: Fight, who: Combatant) -> Iterator[str]:
        for name, feat in who.passives.items():
            idle = declarations.is_declared(feat) and not (scoring.is_used(feat) or is_stance(feat))
            if (idle and not name.startswith(_USED_WITH_SPELLS)) or name.startswith(("expand_", *_UNUSED_FEATS)):
                yield Word(name)
        yield from (name for name in who.sheet.feats if isinstance(name, str) and name not in who.passives)
        served = {item.name for item in who.sheet.items if not item.count or _spends(who, item)}
        served |= {one.name for one in who.passives.values() if stances.is_protective(one)}
        served |= {one.name for one in abilities_of(fight, who) if who.sheet.race and stances.turns_hp_into_mp(one)}
        served |= {bullet.name for bullet, _ in weapon_figures.bullets_among(abilities_of(fight, who))[:1]}
        usable = (one for one in abilities_of(fight, who) if finding.is_usable(one) or not one.has_figures)
        yield from (one.name for one in usable if one.name not in served and not use_scoring.is_used(who, one))
        if who.sheet.weak_point and not who.weak_point_multiplier:
            yield Word("weak_point")
