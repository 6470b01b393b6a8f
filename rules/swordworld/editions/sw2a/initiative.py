"""H1-H6: slots by initiative, the dying blow, Fast Action and waiting."""

from rules.common.events import Event, Refusal, total_of
from rules.engine.actions import Wait
from rules.engine.combatants.roster import body_of
from rules.engine.slots import Slot, SlotOrder
from rules.swordworld.combat.conditions import EFFECTS, collapse
from rules.swordworld.combat.turn import close, require_turn, stop_acting
from rules.swordworld.editions.sw2a import melees, sleep
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.units import has_nothing_to_do
from rules.swordworld.sheet.derived import level
from rules.swordworld.sheet.vocabulary import RIDERS
from rules.swordworld.stats import passives
from rules.swordworld.stats.figures import FIXED, adjustments, present_score

# H2: the classes that give initiative, each with its ability score.
_ON_FOOT = {"scout": "agi", "sage": "int"}
_MOUNTED = _ON_FOOT | dict.fromkeys(RIDERS, "agi")


class NotYourSlot(Refusal):
    rule = "H1"
    who: Combatant


class TurnOver(Refusal):
    rule = "H22"
    who: Combatant


class CannotWait(Refusal):
    rule = "H6"
    who: Combatant


class DyingCannotWait(Refusal):
    rule = "H4"
    who: Combatant


class Waited(Event):
    bodily = True
    who: Combatant


def initiative_formulas(who: Combatant) -> dict[str, int]:
    """H2: the values that an adventurer takes the highest of, without the 7."""
    sheet = who.sheet
    formulas = {}
    for name, ability in (_MOUNTED if "mounted" in who.conditions else _ON_FOOT).items():
        if levels := sheet.classes.get(name):
            formulas[name] = levels + present_score(who, ability) // 6
    formulas["level"] = level(sheet)
    return formulas


def initiative(who: Combatant) -> int:
    listed = who.sheet.initiative
    value = listed if listed is not None else max(initiative_formulas(who).values()) + FIXED
    changes = adjustments(who, ("initiative",))
    return value + total_of(changes) if changes else value


class BySlot(SlotOrder[Fight, Combatant]):
    """H1: everyone acts by initiative, highest first. H3: equal values share a slot, whatever their side."""

    effects = EFFECTS
    initiative = staticmethod(initiative)

    def turn_slot(self, who: Combatant) -> Slot | None:
        return (0, "party") if who.waiting else self.own_slot(who)

    def slots_held(self, fight: Fight) -> set[Slot | None]:
        held: set[Slot | None] = set()
        for who in fight.everyone:
            if who.slot is not None:
                held.add((who.slot, "party"))
            if who.waiting:
                held.add((0, "party"))
        return held

    def prepare_round(self, fight: Fight) -> None:
        for who in fight.everyone:
            who.slot, who.waiting, who.acted = initiative(who), False, False
        self.count_down_round(fight)
        melees.shrink(fight)

    def open(self, fight: Fight, slot: Slot) -> None:
        fight.state.turns.clear()
        value = slot[0]
        due, own = [], {}
        for who in fight.everyone:
            if who.slot == value or who.waiting:
                due.append(who)
                if who.slot == value and not (who.conditions and who.fallen):
                    own[who.body] = who
        self.count_down_slot(fight, slot)
        for who in own.values():
            if "asleep" in who.conditions and not sleep.try_to_wake(fight, who):
                note_turn_taken(fight, who)
        for who in due:
            self.call_if_due(fight, who)

    def call(self, fight: Fight, who: Combatant) -> None:
        if not (who.in_turn or has_nothing_to_do(fight, who)):
            who.in_turn = True
            fight.state.acting.append(who.id)

    def cancel_call(self, who: Combatant) -> None:
        who.in_turn = False

    def pass_turn(self, fight: Fight, who: Combatant) -> None:
        close(fight, who)
        fight.run_agenda(passively=True)


def out_of_turn(fight: Fight, who: Combatant) -> Refusal:
    had_turn = (who.acted or who.in_turn) and (0 if who.waiting else who.slot) == fight.state.slot
    return TurnOver(who) if had_turn else NotYourSlot(who)


def keeps_turn_when_down(who: Combatant) -> bool:
    """H4: someone who falls during their own slot still takes that turn."""
    return who.in_turn


def has_fast_action(fight: Fight, who: Combatant) -> bool:
    """H5: round 1, nobody ahead has acted, and Scout gives its highest value."""
    state = fight.state
    if state.round != 1 or who.waiting or state.first_slot not in (None, who.slot):
        return False
    if not passives.has(who, "fast_action"):
        return False
    formulas = initiative_formulas(who)
    return not who.sheet.classes or formulas.get("scout") == max(formulas.values())


def note_turn_taken(fight: Fight, who: Combatant) -> None:
    """H5: the first slot in which anyone takes a turn is the last with Fast Action. An unseen turn does not count."""
    if fight.state.first_slot is None and not who.hidden:
        fight.state.first_slot = fight.state.slot


def check_wait(fight: Fight, who: Combatant, action: Wait) -> None:
    """H6: before doing anything else, one may wait and act in slot 0."""
    require_turn(fight, who)
    if who.down:
        fight.refuse(DyingCannotWait(who))
    if who.waiting or (fight.state.slot or 0) <= 0 or who.body in fight.state.turns:
        fight.refuse(CannotWait(who))


def wait(fight: Fight, who: Combatant, action: Wait) -> None:
    """From slot 0, which the GM alone can allow, there is nowhere later to go, and the turn stays open."""
    fight.tell(Waited(who))
    if (fight.state.slot or 0) > 0:
        body = body_of(fight, who)
        fight.state.turns.pop(who.body, None)
        stop_acting(fight, body)
        for part in body:
            was_in_turn, part.waiting, part.in_turn, part.acted = part.in_turn, True, False, False
            if was_in_turn and part.down:
                collapse(fight, part)
