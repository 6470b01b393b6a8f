"""Turn order by initiative: those with the same value share a slot, and the slots open from the highest down."""

from abc import abstractmethod
from typing import Any

from rules.engine.effects import Effect, Effects
from rules.engine.fight import GameFight
from rules.engine.interfaces.turn_order import TurnOrder
from rules.engine.state import C, Side

# A value and a side. "party" sorts after "foes", so where the sides are kept apart the party's slot opens first.
Slot = tuple[int, Side]


class SlotOrder(TurnOrder[GameFight, C]):
    effects: Effects[Any]

    @abstractmethod
    def initiative(self, who: C) -> int: ...

    @abstractmethod
    def prepare_round(self, fight: GameFight) -> None:
        """Reads everyone's initiative, and calls `count_down_round`."""

    @abstractmethod
    def open(self, fight: GameFight, slot: Slot) -> None:
        """Calls the slot's members, and `count_down_slot`."""

    @abstractmethod
    def call(self, fight: GameFight, who: C) -> None:
        """Starts the turn of someone who is due."""

    def open_slot(self, fight: GameFight) -> Slot | None:
        """None in set-up, and while play has stalled and waits for the GM."""
        return None if fight.state.slot is None else (fight.state.slot, "party")

    def own_slot(self, who: C) -> Slot | None:
        return None if who.slot is None else (who.slot, "party")

    def turn_slot(self, who: C) -> Slot | None:
        """Where it acts this round, if that can differ from its own slot."""
        return self.own_slot(who)

    def slots_held(self, fight: GameFight) -> set[Slot | None]:
        """Everyone's own slot, and any other in which someone acts."""
        return set(map(self.own_slot, fight.everyone))

    def start_round(self, fight: GameFight) -> None:
        fight.state.slot = None
        if fight.open_round():
            self.prepare_round(fight)
            self._open_next(fight, None)

    def advance(self, fight: GameFight) -> bool:
        if fight.state.acting or not (now := self.open_slot(fight)):
            return False
        if not self._open_next(fight, now):
            self.start_round(fight)
        return True

    def call_if_due(self, fight: GameFight, who: C) -> None:
        if not (who.acted or who.down) and (now := self.open_slot(fight)) and self.turn_slot(who) == now:
            self.call(fight, who)

    def join_late(self, fight: GameFight, who: C) -> None:
        """A newcomer acts this round only if its slot has not closed."""
        who.slot = self.initiative(who)
        self.call_if_due(fight, who)

    def remove(self, fight: GameFight, who: C) -> None:
        self.effects.disown(fight, who, who.slot)

    def is_still_to_act(self, fight: GameFight, who: C) -> bool:
        now, own = self.open_slot(fight), self.turn_slot(who)
        return who.id in fight.state.acting or bool(now and own and own < now and not who.down)

    def slot_shown(self, who: C, initiative: int) -> int:
        return slot[0] if (slot := self.turn_slot(who)) else initiative

    def count_down_round(self, fight: GameFight) -> None:
        if fight.state.round > 1:
            self.effects.count_down(fight, lambda effect: effect.source is None and effect.clock is None)

    def count_down_slot(self, fight: GameFight, slot: Slot) -> None:
        def is_due(effect: Effect) -> bool:
            sources = (who for who in fight.everyone if who.body == effect.source)
            return effect.clock == slot[0] or any(self.own_slot(who) == slot for who in sources)

        self.effects.count_down(fight, is_due)

    def _open_next(self, fight: GameFight, now: Slot | None) -> bool:
        """Opens the highest slot below `now`, if only for an effect to count down, and says whether there was one."""
        slots = self.slots_held(fight)
        for who in fight.everyone:
            for effect in who.effects:
                if effect.clock is not None:
                    slots.add((effect.clock, "party"))
        if not (later := [slot for slot in slots if slot and (not now or slot < now)]):
            return False
        slot = max(later)
        fight.state.slot = slot[0]
        self.open(fight, slot)
        return True
