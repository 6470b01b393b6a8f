"""Covering an ally, and what any reaction needs to know of the action that it interrupts."""

from rules.common.events import Event
from rules.engine.combatants.hiding import reveal
from rules.engine.game import Question
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import AskCover, Casting, Strike, StrikeTarget
from rules.swordworld.sheet.schema import Weapon
from rules.swordworld.sheet.vocabulary import RANGED
from rules.swordworld.stats import passives, weapon_figures

YES_OR_NO = ["yes", "no"]
MOST_COVERS = 99


class CoverOffered(Event):
    who: Combatant
    attacker: Combatant
    target: Combatant


class Covered(Event):
    who: Combatant
    target: Combatant


def pending_action(fight: Fight) -> Strike | Casting:
    """The action that the open question interrupts."""
    return next(step for step in fight.state.agenda if isinstance(step, Strike | Casting))


def pending_target(fight: Fight, target: int) -> StrikeTarget | None:
    strike = pending_action(fight)
    for struck in strike.targets if isinstance(strike, Strike) else []:
        if struck.target == target and not struck.covered:
            return struck
    return None


def can_react(fight: Fight, who: Combatant, reaction: str) -> bool:
    return not who.down and who.used_in.get(reaction) != fight.state.round


def unspent_cover(fight: Fight, who: Combatant) -> str | None:
    """Each of a round's covers has its own entry in `used_in`."""
    if can_react(fight, who, "cover"):
        return "cover"
    for later in range(1, max(fight.number("covers_per_round"), min(MOST_COVERS, passives.count(who, "covers")))):
        if can_react(fight, who, entry := f"cover {later}"):
            return entry
    return None


def take_cover(fight: Fight, who: Combatant, ward: Combatant) -> None:
    who.used_in[unspent_cover(fight, who) or "cover"] = fight.state.round
    reveal(fight, who)
    fight.tell(Covered(who, ward))


def covers(fight: Fight, attacker: Combatant, targets: list[Combatant]) -> list[AskCover]:
    asks = []
    for ally in passives.concerned(fight.everyone, "cover"):
        for target in targets:
            if ally.side == target.side and ally is not target and ally is not attacker:
                asks.append(AskCover(ally.id, attacker.id, target.id))
    return asks


def counter_weapon(who: Combatant) -> Weapon | None:
    held = weapon_figures.in_hand(who)
    if held and held.category not in RANGED:
        return held
    return next((weapon for weapon in weapon_figures.weapons_of(who) if weapon.category == "grapple"), None)


class CoverQuestion(Question[Fight, AskCover]):
    standing_choices: tuple[str, ...] = ("yes", "no")

    def choices(self, fight: Fight, ask: AskCover) -> list[str]:
        who, target = fight.get(ask.who), fight.get(ask.target)
        near = fight.edition.is_near_to_cover(fight, who, target)
        return YES_OR_NO if near and unspent_cover(fight, who) and pending_target(fight, target.id) else ["no"]

    def answer(self, fight: Fight, ask: AskCover, choice: str) -> None:
        if choice == "yes" and (struck := pending_target(fight, ask.target)):
            struck.target, struck.covered = ask.who, True
            take_cover(fight, fight.get(ask.who), fight.get(ask.target))

    def wording(self, fight: Fight, ask: AskCover) -> Event:
        return CoverOffered(fight.get(ask.who), fight.get(ask.actor), fight.get(ask.target))
