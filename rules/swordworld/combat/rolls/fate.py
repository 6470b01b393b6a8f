"""運命変転 (O45): once a day, the two dice of one's own check or power roll are turned over."""

from msgspec.structs import replace

from rules.abilities.costs import Limit
from rules.abilities.model import Ability, Use
from rules.common.events import Event, Modifier, Own, total_of
from rules.dice.power import Power, PowerTurn
from rules.engine.own_rolls import OwnRoll
from rules.swordworld.combat import limits
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.sheet import derived
from rules.swordworld.stats import passives

_ONCE_A_DAY = Use(("after_roll",), limit=Limit("day"))
# One who plays itself turns over a 1-1, and a death check as low as this.
_DEADLY = 5


class FateChanged(Event):
    who: Combatant
    before: Own[list[int]]
    after: Own[list[int]]


def may_change(who: Combatant) -> bool:
    """False if it lacks the ability."""
    return passives.may_mention(who, "change_fate")


def _unspent(fight: Fight, who: Combatant) -> tuple[Ability, int] | None:
    """Its ability to change fate, and what that adds to the roll."""
    for ability in who.passives.values():
        for trait in ability.passive.traits:
            if trait.name == "change_fate":
                limited = ability if ability.use and ability.use.limit else replace(ability, use=_ONCE_A_DAY)
                if not limits.refusal_of(fight, who, limited):
                    return limited, trait.amount or fight.edition.fate_bonus(derived.level(who.sheet))
    return None


def turnable_rolls(fight: Fight) -> list[OwnRoll]:
    """Those of this command that can still be turned over, in the order that they were rolled."""
    rolls = (roll for roll in fight.own_rolls if roll.id not in fight.turning and roll.who in fight.by_id)
    return [roll for roll in rolls if _unspent(fight, fight.get(roll.who))]


def settle(
    fight: Fight, who: Combatant, kind: str, about: Combatant, faces: tuple[int, ...]
) -> tuple[tuple[int, ...], list[Modifier]]:
    """The faces that count for a roll that has just been made, and what turning them over has added."""
    if not (may_change(who) and (unspent := _unspent(fight, who))):
        return faces, []
    ability, bonus = unspent
    turned, purpose = tuple(7 - face for face in faces), (who.id, kind, about.id)
    earlier = sum(roll.id[:3] == purpose for roll in fight.own_rolls)
    roll = OwnRoll((*purpose, earlier), sum(faces), sum(turned) + bonus)
    fight.own_rolls.append(roll)
    is_dire = roll.total <= (_DEADLY if kind == "death" else 2)
    if roll.id not in fight.turning and not (is_dire and fight.game.tactics.plays_itself(fight, who)):
        return faces, []
    limits.note_use(fight, who, ability)
    fight.tell(FateChanged(who, list(faces), list(turned)))
    return turned, [("change_fate", bonus)] if bonus else []


def read_power(
    fight: Fight, by: Combatant, target: Combatant, power: Power, turn: int, faces: tuple[int, ...]
) -> PowerTurn:
    """Reads one roll on the power table, as its roller's fate settles it."""
    faces, added = settle(fight, by, "table", target, faces)
    return (replace(power, shift=power.shift + total_of(added)) if added else power).read(turn, faces)
