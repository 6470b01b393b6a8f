"""O3, O8, O10: each side takes half of a round, and its members act in any order."""

from collections.abc import Sequence

from rules.engine.combatants.roster import body_of
from rules.engine.interfaces.turn_order import TurnOrder
from rules.engine.state import Side
from rules.swordworld.combat import effects
from rules.swordworld.combat.conditions import EFFECTS
from rules.swordworld.combat.turn import close
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.units import has_nothing_to_do

# The halves of a round, as `state.slot` holds them.
FIRST_HALF, SECOND_HALF = 2, 1


def other_side(side: Side) -> Side:
    return "foes" if side == "party" else "party"


def half_of(fight: Fight, side: Side) -> int:
    return FIRST_HALF if side == fight.state.first else SECOND_HALF


class BySide(TurnOrder[Fight, Combatant]):
    def sides(self, fight: Fight) -> tuple[Side, ...]:
        first = fight.state.first or "party"
        return first, other_side(first)

    def start_round(self, fight: Fight) -> None:
        state = fight.state
        if not state.round:
            state.turns.clear()
            state.first = state.first or "party"
        state.slot = None
        if fight.open_round():
            for who in fight.everyone:
                who.acted = who.waiting = False
            if state.round > 1:
                effects.count_down(fight, lambda effect: effect.source is None and effect.clock is None)
            self._open(fight, FIRST_HALF)

    def advance(self, fight: Fight) -> bool:
        half = fight.state.slot
        if fight.state.acting or half is None:
            return False
        if half == SECOND_HALF and (waiting := [who for who in fight.everyone if who.waiting and not who.down]):
            for who in waiting:
                who.waiting, who.in_turn = False, True
                fight.state.acting.append(who.id)
            return True
        # O10: what came from someone who had no turn counts down as their half ends.
        idle = {who.body for who in fight.everyone if half_of(fight, who.side) == half}
        idle -= {who.body for who in fight.everyone if who.acted or who.waiting}
        if fight.setting("idle_counts_down") == "off":
            idle.clear()
        effects.count_down(fight, lambda effect: effect.source in idle or effect.clock == half)
        if half == FIRST_HALF:
            self._open(fight, SECOND_HALF)
        else:
            self.start_round(fight)
        return True

    def cancel_call(self, who: Combatant) -> None:
        who.in_turn = False

    def pass_turn(self, fight: Fight, who: Combatant) -> None:
        close(fight, who)
        fight.run_agenda(passively=True)

    def call_if_due(self, fight: Fight, who: Combatant) -> None:
        """O44: someone has come round."""
        if fight.setting("woken_acts") == "on":
            self.call(fight, who)

    def call(self, fight: Fight, who: Combatant) -> None:
        """Gives it its turn, if it is its side's half and it has had none."""
        due = half_of(fight, who.side) == fight.state.slot and not (who.acted or who.down or who.in_turn or who.waiting)
        if due and not has_nothing_to_do(fight, who):
            if not any(part.in_turn for part in body_of(fight, who)):
                fight.state.turns.pop(who.body, None)
            who.in_turn = True
            fight.state.acting.append(who.id)

    def join_late(self, fight: Fight, who: Combatant) -> None:
        if not fight.edition.is_run_by_bot(fight, who):
            self.call(fight, who)

    def remove(self, fight: Fight, who: Combatant) -> None:
        fight.state.turns.pop(who.body, None)
        EFFECTS.disown(fight, who, half_of(fight, who.side) if fight.state.round else None)

    def is_still_to_act(self, fight: Fight, who: Combatant) -> bool:
        later = fight.state.slot == FIRST_HALF and half_of(fight, who.side) == SECOND_HALF
        waits = (
            half_of(fight, who.side) == fight.state.slot and not who.acted and fight.edition.is_run_by_bot(fight, who)
        )
        return who.id in fight.state.acting or ((later or waits or who.waiting) and not who.down)

    def following_up(self, fight: Fight) -> Sequence[int]:
        over = [body for body, turn in fight.state.turns.items() if turn.over]
        return over and [who.id for who in fight.everyone if who.body in over and not who.down]

    def _open(self, fight: Fight, half: int) -> None:
        fight.state.slot = half
        for who in fight.everyone:
            if who.master is None or not fight.edition.is_run_by_bot(fight, who):
                self.call(fight, who)
