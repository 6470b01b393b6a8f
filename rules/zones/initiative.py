"""The order of play, and each combatant's own clock (Z4, Z5)."""

from rules.common.events import Event
from rules.engine.slots import Slot, SlotOrder
from rules.zones.actions import movement
from rules.zones.combat import figures, turn
from rules.zones.combat.checks import check
from rules.zones.combat.conditions import EFFECTS
from rules.zones.state import Combatant, Fight, Turn


class TacticsTried(Event):
    opens = True
    who: Combatant
    passed: bool


def begin(fight: Fight) -> None:
    for who in fight.everyone:
        who.turn = Turn()
        _try_tactics(fight, who)
    fight.game.order.start_round(fight)


def _try_tactics(fight: Fight, who: Combatant) -> None:
    if who.sheet.tactics is not None and not who.down:
        fight.tell(tried := TacticsTried(who, passed=False))
        number = [*figures.ability(who, "int"), ("skill_modifier", who.sheet.tactics)]
        who.tactical = tried.passed = check(fight, who, "tactics", number).passed


class BySlotAndSide(SlotOrder[Fight, Combatant]):
    """Z4: each initiative value is two slots, the party's and then the foes'."""

    effects = EFFECTS
    initiative = staticmethod(figures.initiative)

    def open_slot(self, fight: Fight) -> Slot | None:
        return None if fight.state.slot is None else (fight.state.slot, fight.state.side)

    def own_slot(self, who: Combatant) -> Slot | None:
        return None if who.slot is None else (who.slot, who.side)

    def prepare_round(self, fight: Fight) -> None:
        self.count_down_round(fight)
        for who in fight.everyone:
            who.slowed, who.acted = who.hp <= 0, False
            who.slot = figures.initiative(who)

    def open(self, fight: Fight, slot: Slot) -> None:
        fight.state.side = slot[1]
        for who in fight.everyone:
            if self.own_slot(who) == slot:
                who.turn = Turn(earlier_damage=who.turn.damage)
                movement.complete_move(fight, who)
                self.call_if_due(fight, who)
        self.count_down_slot(fight, slot)

    def call(self, fight: Fight, who: Combatant) -> None:
        if who.id not in fight.state.acting:
            fight.state.acting.append(who.id)

    def pass_turn(self, fight: Fight, who: Combatant) -> None:
        turn.spend(fight, who)

    def join_late(self, fight: Fight, who: Combatant) -> None:
        _try_tactics(fight, who)
        super().join_late(fight, who)
