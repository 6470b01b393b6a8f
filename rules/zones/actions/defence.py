"""The defender's choice of dodge, parry or shield (Z10, Z11, Z17-Z19)."""

from typing import NamedTuple

from msgspec.structs import replace

from rules.common.events import Event, Modifier, Own, Public, Word, Working, add_up, total_of
from rules.engine.game import Question
from rules.zones.actions import equipping
from rules.zones.combat import figures
from rules.zones.combat.checks import ROLLS, check, passes, ways_to_pass
from rules.zones.combat.conditions import is_low, posture_of
from rules.zones.combat.damage import mean_damage
from rules.zones.sheet.schema import Weapon
from rules.zones.state import AskDefence, Combatant, Fight, Hit

PARRY_LEVEL = 2
MISSILE_PARRY_LEVEL = 5
_HELPLESS = "helpless"


class DefenceOffered(Event):
    who: Combatant
    attacker: Combatant


class DefenceChances(Event):
    who: Combatant
    defence: Word
    # Percentages. `halve` is the chance of halving and no better.
    avoid: Own[float]
    halve: Own[float]


class Defended(Event):
    who: Combatant
    defence: Word
    # "avoided", "halved" or "failed".
    outcome: Public[str]
    # None where no armour adds to the number.
    to_halve: Own[Working | None]


class Helpless(Event):
    who: Combatant


class Defence(NamedTuple):
    number: list[Modifier]
    armour: list[Modifier]
    weapon: Weapon | None = None

    @property
    def ways(self) -> tuple[int, int]:
        """Of the 216 rolls, how many avoid the damage and how many halve it."""
        number = total_of(self.number)
        avoid = ways_to_pass(number)
        return avoid, max(0, ways_to_pass(number + total_of(self.armour)) - avoid)

    def expected_damage(self, hit: Hit) -> float:
        avoid, halve = self.ways
        whole, half = mean_damage(hit)
        return (halve * half + (ROLLS - avoid - halve) * whole) / ROLLS


def uses_a_turn(who: Combatant) -> int:
    """Of each weapon's parry, and of the shield."""
    return {None: 1, "full_defence": 2}.get(who.turn.stance, 0)


def defences(who: Combatant, *, missile: bool = False) -> dict[str, Defence]:
    """Those that are legal and unspent, in the order that settles a tie."""
    if who.down:
        return {}
    shared = figures.from_effects(who, "evasion", "action") + figures.applying(
        ("full_defence", 1, who.turn.stance == "full_defence"),
        ("blind", -10, "blind" in who.conditions),
        (posture_of(who), -2, is_low(who)),
        ("prone", -4, "prone" in who.conditions),
    )
    base, armour, uses = figures.base_move(who), figures.armour(who), uses_a_turn(who)
    found = {"dodge": Defence(figures.dodge(who) + shared, armour)}
    for name, off_hand in (("parry", False), ("parry_off", True)):
        weapon = equipping.held(who, off_hand=off_hand)
        skilled = weapon and weapon.level >= (MISSILE_PARRY_LEVEL if missile else PARRY_LEVEL)
        if weapon and skilled and who.turn.parries.get(weapon.name, 0) < uses:
            own = [("skill_modifier", weapon.modifier), *figures.applying(("off_hand", -2, off_hand))]
            found[name] = Defence(base + own + shared, armour, weapon)
    if (shield := who.sheet.shield) and who.turn.blocks < uses:
        number = [*base, ("skill_modifier", shield.modifier), *shared]
        found["shield"] = Defence(number, [*armour, ("shield_value", shield.value)])
    return found


def best(options: dict[str, Defence], hit: Hit) -> str:
    """Rounded, so that a tie is one whatever order its floats were added in."""
    return min(options, key=lambda name: round(options[name].expected_damage(hit), 9))


def standing_answer(who: Combatant) -> str:
    return who.standing.get(AskDefence.kind) or ("ask" if who.side == "party" else "best")


def _options(fight: Fight, ask: AskDefence) -> dict[str, Defence]:
    return defences(fight.get(ask.who), missile=ask.hit.missile)


class DefenceQuestion(Question[Fight, AskDefence]):
    standing_choices = ("best", "dodge", "parry", "parry_off", "shield")

    def choices(self, fight: Fight, ask: AskDefence) -> list[str]:
        return list(_options(fight, ask)) or [_HELPLESS]

    def answer(self, fight: Fight, ask: AskDefence, choice: str) -> None:
        who = fight.get(ask.who)
        if choice == _HELPLESS:
            fight.tell(Helpless(who))
            fight.do_next(ask.hit)
            return
        defence = _options(fight, ask)[choice]
        if defence.weapon:
            who.turn.parries[defence.weapon.name] = who.turn.parries.get(defence.weapon.name, 0) + 1
        who.turn.blocks += choice == "shield"
        result = check(fight, who, choice, defence.number)
        to_halve = add_up([("", result.number), *defence.armour])
        outcome = "avoided" if result.passed else "halved" if passes(result.roll, to_halve.total) else "failed"
        fight.tell(Defended(who, Word(choice), outcome, to_halve if to_halve.total > result.number else None))
        if outcome != "avoided":
            fight.do_next(replace(ask.hit, halved=outcome == "halved"))

    def wording(self, fight: Fight, ask: AskDefence) -> Event:
        return DefenceOffered(fight.get(ask.who), fight.get(ask.actor))

    def label(self, fight: Fight, ask: AskDefence, choice: str) -> Event | None:
        avoid, halve = _options(fight, ask)[choice].ways
        return DefenceChances(fight.get(ask.who), Word(choice), 100 * avoid / ROLLS, 100 * halve / ROLLS)

    def passive(self, fight: Fight, ask: AskDefence) -> str:
        return best(_options(fight, ask), ask.hit)

    def standing(self, fight: Fight, ask: AskDefence, chosen: str | None) -> str | None:
        standing = standing_answer(fight.get(ask.who))
        return self.passive(fight, ask) if standing == "best" else standing
