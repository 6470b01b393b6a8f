"""Rolling a check, and comparing two (B2-B4, B7)."""

from msgspec import Struct

from rules.common.events import Event, Modifier, Own, Public, Word, Working, add_up
from rules.engine.common_events import check_word
from rules.swordworld.combat import effects
from rules.swordworld.combat.rolls import fate
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.stats.figures import FIXED

FUMBLE_XP = 50


class Result(Struct, frozen=True):
    working: Working
    critical: bool = False
    fumble: bool = False

    def reaches(self, target: int) -> bool:
        return self.critical or (not self.fumble and self.working.total >= target)

    def beats(self, passive: "Result") -> bool:
        """Ties, 6-6 against 6-6 among them, go to the passive side."""
        if passive.critical or self.fumble:
            return False
        return self.critical or passive.fumble or self.working.total > passive.working.total


class Checked(Event):
    who: Combatant
    kind: Word
    roll: Own[Working]
    critical: bool
    fumble: bool


class FumbleEarned(Event):
    who: Combatant
    xp: Public[int]


def uses_fixed_values(fight: Fight, who: Combatant) -> bool:
    if not who.monster:
        return False
    return fight.setting("monster_rolls") == "fixed" or (
        who.orders is not None and fight.edition.is_run_by_bot(fight, who)
    )


def result_of(fight: Fight, modifiers: list[Modifier], faces: tuple[int, ...]) -> Result:
    """With no faces, a fixed value."""
    if not faces:
        return Result(add_up([*modifiers, ("fixed", FIXED)]))
    if faces in ((6, 6), (1, 1)) and fight.edition.has_automatic_results(fight):
        return Result(add_up(modifiers, faces), faces == (6, 6), faces == (1, 1))
    return Result(add_up(modifiers, faces))


def throw(fight: Fight, who: Combatant, kind: str, modifiers: list[Modifier]) -> Result:
    if uses_fixed_values(fight, who):
        return result_of(fight, modifiers, ())
    faces, added = fate.settle(fight, who, kind, who, fight.dice_for("check", who).roll(2, 6))
    result = result_of(fight, modifiers + added, faces)
    if not who.sheet.items or result.fumble or (result.critical and kind != "initiative"):
        return result
    late = fight.edition.after_dice(fight, who, kind, result.working.total)
    return result_of(fight, modifiers + added + late, faces) if late else result


def report(fight: Fight, who: Combatant, kind: str, result: Result) -> Result:
    if fight.is_narrated:
        fight.tell(Checked(who, check_word(kind), result.working, result.critical, result.fumble))
    if now := fight.state.turns.get(who.body):
        now.has_rolled = True
    if who.effects:
        who.effects = [effect for effect in who.effects if effect.until != "next_check"]
        effects.spend(fight, who, (name for name, _ in result.working.modifiers), sparing=effects.OF_A_HIT)
    if result.fumble and not who.monster:
        who.xp += FUMBLE_XP
        fight.tell(FumbleEarned(who, FUMBLE_XP))
    return result


def check(fight: Fight, who: Combatant, kind: str, modifiers: list[Modifier]) -> Result:
    result = throw(fight, who, kind, modifiers)
    # B48: loot never has an automatic result.
    return report(fight, who, kind, Result(result.working) if kind == "loot" else result)
