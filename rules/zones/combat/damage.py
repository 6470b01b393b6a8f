"""Damage and what follows from it: knock-down, fainting, death and fatigue (Z20, Z22-Z25)."""

from functools import lru_cache

from msgspec.structs import replace

from rules.abilities.model import Apply, Heal
from rules.common.events import Caused, Event, Own, Public, Word, Working, add_up, total_of
from rules.dice.formulas import formula
from rules.dice.odds import Budget, dice_sum
from rules.engine.combatants.missing_figures import ask_for
from rules.engine.combatants.roster import set_hp
from rules.engine.common_events import Healed
from rules.engine.effects import Effect
from rules.zones import spells
from rules.zones.combat import figures
from rules.zones.combat.checks import check
from rules.zones.combat.conditions import EFFECTS, impose, lift
from rules.zones.state import Combatant, Fight, Hit, Turn, WoundCheck


class Wounded(Event):
    who: Combatant
    by: Combatant
    amount: Public[int]
    roll: Caused[Working]
    halved: bool


class Fatigued(Event):
    who: Combatant
    amount: Own[Working]


class Endured(Event):
    who: Combatant
    check: Word


def dealt(rolled: int, *, halved: bool) -> int:
    return max(0, (rolled + 1) // 2 if halved else rolled)


def mean_damage(hit: Hit) -> tuple[float, float]:
    """In full, and halved. A spell that deals none counts as one point, which only avoiding it prevents."""
    return _mean_damage(hit.damage or "1d1", total_of(hit.extra), hit.critical)


@lru_cache(maxsize=1024)
def _mean_damage(text: str, extra: int, critical: bool) -> tuple[float, float]:
    damage, faces = formula(text), range(1, 7) if critical else range(1)
    whole = half = 0.0
    for value, chance in dice_sum(damage.number, damage.sides, Budget()).items():
        for face in faces:
            whole += chance * dealt(value + damage.bonus + extra + face, halved=False)
            half += chance * dealt(value + damage.bonus + extra + face, halved=True)
    return whole / len(faces), half / len(faces)


def apply_hit(fight: Fight, hit: Hit) -> None:
    who, by, spell = fight.get(hit.target), fight.get(hit.actor), hit.spell
    if hit.damage:
        rolled = formula(hit.damage).roll(fight.dice_for("damage", who))
        die = [("critical_die", fight.dice_for("critical", who).roll(1, 6)[0])] if hit.critical else []
        labels = {effect.name: effect.label(by) for effect in by.effects}
        extra = [(labels.get(name, name), value) for name, value in hit.extra]
        roll = replace(add_up([*rolled.modifiers, *extra, *die], rolled.faces), sides=rolled.sides)
        amount = dealt(roll.total, halved=hit.halved)
        fight.tell(Wounded(who, by, amount, roll, hit.halved))
        hurt(fight, who, amount)
    if not spell:
        return
    use = spells.use_of(spell)
    if (healing := spells.formula_of(use.find(Heal))) and "dead" not in who.conditions:
        heal(fight, who, formula(healing).roll(fight.dice_for("healing", who)), by)
    if effect := use.find(Apply):
        rounds = effect.rounds if isinstance(effect.rounds, int) else None
        EFFECTS.add(fight, who, Effect(spell.name, spells.modifiers_of(effect), effect.condition, rounds, hit.actor))


def hurt(fight: Fight, who: Combatant, amount: int, *, fatigue: bool = False) -> None:
    if amount:
        set_hp(fight, who, who.hp - amount)
        if not fight.state.round:
            # With no turns, each wound stands alone.
            who.turn = Turn()
        who.turn.damage += amount
        roll_wound_check(fight, WoundCheck(who.id, fatigue))


def roll_wound_check(fight: Fight, step: WoundCheck) -> None:
    """Rolls the check that a wound calls for. The unconscious check only against death."""
    who = fight.get(step.who)
    conscious = "unconscious" not in who.conditions
    can_stagger = conscious and not (step.fatigue or who.turn.staggered)
    if "dead" in who.conditions or not (can_stagger or who.hp <= 0) or ask_for(fight, [(who, "vit")], step):
        return
    vitality = total_of(figures.ability(who, "vit"))
    if can_stagger and who.turn.damage >= vitality:
        who.turn.staggered = True
        _endure(fight, who, "knock_down_check", "prone")
    if who.hp <= min(0, -vitality):
        _endure(fight, who, "death_check", "dead")
        impose(fight, who, "unconscious")
    elif who.hp <= 0 and conscious:
        _endure(fight, who, "fainting_check", "unconscious")


def _endure(fight: Fight, who: Combatant, kind: str, otherwise: str) -> None:
    if check(fight, who, kind, figures.ability(who, "vit")).passed:
        fight.tell(Endured(who, Word(kind)))
    else:
        impose(fight, who, otherwise)


def heal(fight: Fight, who: Combatant, amount: Working, by: Combatant | None = None) -> None:
    gained = max(0, min(who.max_hp - who.hp, amount.total))
    fight.tell(Healed(who, by, amount, gained))
    restore(fight, who, who.hp + gained)


def restore(fight: Fight, who: Combatant, hp: int) -> None:
    """Sets HP with no check. Above 0 again, the fainted come round (Z23)."""
    revives = who.hp <= 0 < hp
    set_hp(fight, who, hp)
    if revives:
        lift(fight, who, "unconscious")


def finish(fight: Fight) -> None:
    """Z25. What was under way is dropped."""
    if fight.state.round:
        for who in fight.everyone:
            who.moving_to = who.chant = None
            if "dead" not in who.conditions:
                amount = add_up([("load", who.sheet.load), ("", 1)])
                fight.tell(Fatigued(who, amount))
                hurt(fight, who, amount.total, fatigue=True)
                fight.run_agenda(passively=True)
