"""Rolling damage or healing: on the power table (B8, B9), or with plain dice (B15)."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from rules.common.events import Dealt, Event, Modifier, Own, Public, Word, Working, add_up, total_of
from rules.dice.formulas import formula
from rules.dice.power import MIN_CRITICAL, NO_CRITICAL, Power, PowerRoll, PowerTurn
from rules.swordworld.combat import effects
from rules.swordworld.combat.rolls import fate
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.stats import passives


class PowerRolled(Event):
    who: Combatant
    by: Combatant
    roll: Dealt[PowerRoll]
    criticals: Public[int | None]
    fumble: bool


class PowerRerolled(Event):
    who: Combatant
    before: Own[list[int]]


def _read(fight: Fight, by: Combatant, target: Combatant, power: Power, turn: int, faces: tuple[int, ...]) -> PowerTurn:
    """O32: 威力確実化 makes one low roll again."""
    source = passives.source_of(by, "rerolls_power") if by.effects else None
    if source and source.effect and sum(faces) <= passives.count(by, "rerolls_power"):
        effects.end(fight, by, lambda effect: effect is source.effect, quietly=True)
        fight.tell(PowerRerolled(by, list(faces)))
        faces = fight.dice_for("power", target).roll(len(faces), 6)
    return fate.read_power(fight, by, target, power, turn, faces)


def roll_table(fight: Fight, by: Combatant, target: Combatant, power: Power, first: int | None = None) -> PowerRoll:
    """`first` stands in for the first roll and draws no dice."""
    read = partial(_read, fight, by, target, power) if by.effects or fate.may_change(by) else None
    roll = power.roll(fight.dice_for("power", target), first, read)
    if fight.is_narrated:
        fight.tell(PowerRolled(target, by, roll, len(roll.turns) - 1 or None, roll.fumble))
    return roll


def power_total(
    fight: Fight, by: Combatant, target: Combatant, power: int, added: list[Modifier], critical: int = NO_CRITICAL
) -> Working | None:
    """None on a 1-1, which voids all that would have been added."""
    roll = roll_table(fight, by, target, Power(power, max(critical, MIN_CRITICAL)))
    return None if roll.fumble else add_up([("table", roll.total), *added])


def dice_total(
    fight: Fight, target: Combatant, text: str, added: list[Modifier], *, failed_counter: bool = False
) -> Working:
    damage = formula(text)
    if failed_counter:
        return add_up([("lost_counter", damage.number * damage.sides), ("", damage.bonus), *added])
    rolled = damage.roll(fight.dice_for("damage", target))
    return Working(rolled.total + total_of(added), rolled.faces, (*rolled.modifiers, *added), rolled.sides)


def increased(dealt: Working, further: Sequence[Modifier], doubled_by: Word | None) -> Working:
    """A hit's damage with what its triggers add, and then doubled if something does that."""
    if doubled_by:
        further = [*further, (doubled_by, max(0, dealt.total + total_of(further)))]
    if not further:
        return dealt
    return replace(dealt, total=dealt.total + total_of(further), modifiers=(*dealt.modifiers, *further))
