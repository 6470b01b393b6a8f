"""H34, H35: sleepers and the unconscious."""

from rules.common.events import Event
from rules.engine.combatants.roster import body_of
from rules.swordworld.combat.conditions import lift
from rules.swordworld.combat.rolls.checks import Result, check
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.stats import figures

DEFAULT_WAKE_TARGET = 10


class Stirred(Event):
    bodily = True
    who: Combatant
    woke: bool
    needed: int


def _roll(fight: Fight, who: Combatant, kind: str) -> Result:
    return check(fight, who, kind, figures.other_check(fight.edition, who, kind))


def try_to_wake(fight: Fight, sleeper: Combatant) -> bool:
    """H34: combat is always noisy enough for a danger-sense check."""
    setting = fight.setting("wake_target")
    spells = (effect for part in body_of(fight, sleeper) for effect in part.effects if effect.condition == "asleep")
    results = (effect.result for effect in spells if effect.result is not None)
    needed = max(results, default=DEFAULT_WAKE_TARGET) if setting == "spell" else int(setting)
    woke = _roll(fight, sleeper, "danger_sense").reaches(needed)
    fight.tell(Stirred(sleeper, woke, needed))
    if woke:
        lift(fight, sleeper, "asleep")
    return woke


def roll_stealth(fight: Fight, who: Combatant, targets: list[Combatant]) -> None:
    """H34's optional contest: a sleeper who wins it wakes first."""
    sleepers = []
    for one in targets:
        if "asleep" in one.conditions and one.side != who.side and not one.hidden:
            sleepers.append(one)
    if sleepers and fight.setting("sleep_stealth") == "on":
        stealth = _roll(fight, who, "stealth")
        for sleeper in sleepers:
            if _roll(fight, sleeper, "danger_sense").beats(stealth):
                lift(fight, sleeper, "asleep")


def wake_on_loss(fight: Fight, who: Combatant) -> None:
    """H34: any loss of HP or MP wakes a sleeper. H35: nothing but Awaken wakes the unconscious."""
    lift(fight, who, "asleep")


def resists_friends(fight: Fight, target: Combatant) -> bool:
    """H34, H35: those who cannot tell friend from foe resist both."""
    return target.down and fight.setting("resist_friends") == "on"
