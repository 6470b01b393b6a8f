"""Sleep (B52), coming round (B24), and putting a member back as its sheet has it."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from rules.common.events import Event, Vital, Working
from rules.dice.arithmetic import divide_up
from rules.engine.combatants.naming import Creature
from rules.engine.fight import AnyFight
from rules.engine.game import EffectOrder
from rules.engine.state import Combatant, Losses
from rules.party import members

ROUNDS_AN_HOUR = 360
NIGHT = 6
# By hours slept, what the maximums of HP and of MP are divided by.
_DIVISORS = {3: (10, 2), NIGHT: (5, 1)}
HOURS = tuple(_DIVISORS)


class MpRegained(Event):
    who: Combatant
    before: Vital[int]
    after: Vital[int]
    most: Vital[int]


def pass_time(fight: AnyFight, who: Any, over: Callable[[Any], bool]) -> None:
    """Ends the effects that are `over`, and those that last only until some moment of a fight."""
    rules = fight.game.party
    rules.effects.end(fight, who, lambda effect: over(effect) or rules.is_momentary(effect))


def come_round(fight: AnyFight, who: Combatant) -> None:
    """B24: left alone, the unconscious wake with 1 HP."""
    if "dead" in who.conditions:
        return
    if who.hp <= 0:
        fight.game.set_figures(fight, who, {"hp": 1})
    if "unconscious" in who.conditions:
        fight.game.effect(fight, who, EffectOrder(condition="unconscious", remove=True))
        who.conditions = [condition for condition in who.conditions if condition != "prone"]


def sleep(fight: AnyFight, who: Any, hours: int) -> None:
    """B52: a tenth of HP and half of MP in three hours; a fifth and all in six. Fractions round up."""
    for effect in who.effects:
        effect.rounds = effect.rounds and max(0, effect.rounds - hours * ROUNDS_AN_HOUR)
    pass_time(fight, who, lambda effect: effect.rounds == 0)
    fight.game.party.fall_asleep(fight, who)
    if "dead" in who.conditions:
        return
    come_round(fight, who)
    of_hp, of_mp = _DIVISORS[hours]
    if who.hp < who.max_hp:
        fight.game.heal(fight, who, Working(min(who.max_hp - who.hp, divide_up(who.max_hp, of_hp))))
    details = fight.game.details(fight, who, brief=True)
    if (most := details.max_mp or 0) > (mp := details.mp or 0):
        told, now = len(fight.events), min(most, mp + divide_up(most, of_mp))
        fight.game.set_figures(fight, who, {"mp": now})
        fight.events[told:] = [MpRegained(who, mp, now, most)]
    if hours == NIGHT:
        fight.game.party.begin_day(who)


def reset(fight: AnyFight, member: Creature) -> None:
    """Puts a seated member back as it joined: unhurt, and with all that its sheet lists."""
    sheet = fight.game.party.as_listed(members.sheet_of(fight, member), members.origin_of(member))
    members.renew(fight, member, replace(sheet, conditions=member[0].sheet.conditions), afresh=True)


def apply_losses(fight: AnyFight, who: Combatant, losses: Losses) -> None:
    """Takes from a fresh combatant what its table had carried for it."""
    figures: dict[str, Any] = {"hp": max(1, who.max_hp - losses.hp)}
    if most := fight.game.details(fight, who, brief=True).max_mp:
        figures["mp"] = max(0, most - losses.mp)
    if who.origin and (who.origin.items or losses.gained):
        left = {item["name"]: item for item in (*losses.gained, *who.origin.items)}
        figures["items"] = [
            item | {"count": max(0, item.get("count", 1) - losses.used.get(name, 0))} for name, item in left.items()
        ]
    fight.game.set_figures(fight, who, figures)


def rest(fight: AnyFight, member: Creature, hours: int | None) -> None:
    """Sleeps for those hours or, with none, resets."""
    if not hours:
        reset(fight, member)
        return
    for who in member:
        sleep(fight, who, hours)
