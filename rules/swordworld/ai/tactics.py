"""Whom automatic play attacks, and how it gets there, as ordinary actions that the rules then judge."""

from collections.abc import Iterable, Iterator
from math import dist
from operator import attrgetter

from rules.engine.actions import AnyAction, Attack, Cast, Equip, Posture
from rules.swordworld.ai import scoring, use_scoring
from rules.swordworld.ai.outlook import Outlook
from rules.swordworld.ai.scoring import Option
from rules.swordworld.ai.use_scoring import Repertoire
from rules.swordworld.combat import effects
from rules.swordworld.field.places import distance, position
from rules.swordworld.model.battlefield import LIMITED
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.units import melee_of, members
from rules.swordworld.sheet.vocabulary import RANGED
from rules.swordworld.stats import weapon_figures

# Only so many enemies are weighed, so that a turn takes no longer in a crowd.
SHORTLIST = 8
_worth = attrgetter("worth")


def first_legal(fight: Fight, actions: Iterable[AnyAction]) -> AnyAction | None:
    return next((action for action in actions if fight.objection(action) is None), None)


def attack_engaged_enemies(fight: Fight, who: Combatant) -> Iterator[AnyAction]:
    """Attacks on whoever holds it."""
    melee = melee_of(fight, who)
    if melee:
        yield from (
            Attack(who.id, [one.id]) for one in members(fight, melee) if one.side != who.side and not one.fallen
        )


def shortlist(fight: Fight, who: Combatant, targets: list[Combatant]) -> list[Combatant]:
    """The nearest first, whoever has taunted it before them, and sleepers last."""
    if len(targets) < 2:
        return targets
    here = position(fight, who)
    nearest = sorted(targets, key=lambda one: (one.down, dist(here, position(fight, one))))
    if taunters := effects.taunters(fight, who):
        first = {taunter.id for taunter in taunters}
        nearest.sort(key=lambda one: one.id not in first)
    return nearest[:SHORTLIST]


def best_actions_against(
    outlook: Outlook,
    known: Repertoire,
    targets: list[Combatant],
    others: list[Option],
    otherwise: Iterable[AnyAction] = (),
) -> Iterator[AnyAction]:
    """The worthiest of its strikes, its spells and `others`; failing those, whatever would make one possible."""
    fight, who, found = outlook.fight, outlook.who, [*others]
    for means in known.attacks:
        found += use_scoring.attack_options(outlook, means, targets)
    methods = scoring.attack_methods(who) if targets else []
    if methods and len(who.passives) > 1:
        methods += scoring.with_two_feats(fight, who, methods)
    if methods:
        found += scoring.strikes(outlook, methods, targets, weighed=bool(found) or len(methods) > 1)
    found.sort(key=_worth, reverse=True)
    for option in found:
        # B31: a spell goes with a limited move.
        if isinstance(option.action, Cast) and option.within and not melee_of(fight, who):
            near = distance(fight, who, option.target) - option.within < LIMITED - 0.01
            if near:
                yield from fight.field.close_in(fight, who, option.target, option.within)
        yield option.action
    yield from _rearm(fight, who, found)
    yield from otherwise
    for option in sorted(found, key=lambda option: distance(fight, who, option.target) - (option.within or 0)):
        if option.within is not None:
            yield from fight.field.close_in(fight, who, option.target, option.within)


def _rearm(fight: Fight, who: Combatant, found: list[Option]) -> Iterator[AnyAction]:
    """Reloads an empty gun, or drops a bow that has no safe shot for a weapon that has a use."""
    held = weapon_figures.in_hand(who)
    if held and weapon_figures.is_empty(who, held):
        yield Equip(who.id, held.name)
    if held and held.category in RANGED:
        wanted = [one.action.weapon for one in found if isinstance(one.action, Attack)]
        if melee_of(fight, who) or None not in wanted:
            yield from (Equip(who.id, name, "drop") for name in wanted if name)


def pursue(fight: Fight, who: Combatant, targets: list[Combatant]) -> Iterator[AnyAction]:
    """Best first: strike one of them, strike whoever is in the way, or close in."""
    if targets:
        if "prone" in who.conditions:
            yield Posture(who.id, "standing")
        outlook, nearest = Outlook(fight, who), shortlist(fight, who, targets)
        otherwise = attack_engaged_enemies(fight, who)
        yield from best_actions_against(outlook, use_scoring.repertoire(outlook), nearest, [], otherwise)
