"""Combatants that play themselves. A game's tactics only propose actions; its rules judge them like anyone's."""

from abc import abstractmethod
from collections.abc import Iterable

from rules.common.events import Event
from rules.engine.actions import AnyAction
from rules.engine.combatants.roster import enemies_of
from rules.engine.fight import AnyFight, GameFight
from rules.engine.game import Tactics
from rules.engine.sight import rough_state
from rules.engine.state import C, Combatant

# Whatever the tactics propose, a turn ends after so many actions.
MOST_ACTIONS = 16
_SHARE_LEFT = {"unhurt": 1.0, "hurt": 0.75, "badly_hurt": 0.375, "near_death": 0.125, "spent": 0.0}


class AutomaticSet(Event):
    who: Combatant
    automatic: bool


def play_this_slot(fight: AnyFight, who: Combatant) -> None:
    """Has the bot play it for the rest of this slot, even after a pause for a question."""
    who.automatic_in = fight.state.round, fight.state.slot


def _is_played_this_slot(fight: AnyFight, who: Combatant) -> bool:
    return who.automatic_in == (fight.state.round, fight.state.slot)


class Autoplay(Tactics[GameFight, C]):
    @abstractmethod
    def preferred_actions(self, fight: GameFight, who: C) -> Iterable[AnyAction]:
        """What to do next, best first. Only the first that the rules accept is done."""

    @abstractmethod
    def pass_action(self, who: C) -> AnyAction:
        """What ends its turn when the rules accept no preferred action."""

    def plays_itself(self, fight: GameFight, who: C) -> bool:
        always = who.automatic
        if always is None:
            always = who.side == "foes" and who.player is None and fight.setting("auto_foes") == "on"
        return always or _is_played_this_slot(fight, who)

    def plays_anyone(self, fight: GameFight) -> bool:
        by_default = fight.setting("auto_foes") == "on"
        likely = [who for who in fight.everyone if by_default or who.automatic or who.automatic_in]
        return any(self.plays_itself(fight, who) for who in likely)

    def take_action(self, fight: GameFight) -> bool:
        for who in map(fight.get, fight.state.acting):
            # With nobody left to fight, play waits for the GM.
            if self.plays_itself(fight, who) and (enemies_of(fight, who) or _is_played_this_slot(fight, who)):
                turn = who.id, fight.state.round
                taken = fight.automatic_actions[turn] = fight.automatic_actions.get(turn, 0) + 1
                for action in self.preferred_actions(fight, who) if taken < MOST_ACTIONS else ():
                    if fight.attempt(action):
                        return True
                if taken <= MOST_ACTIONS and fight.attempt(self.pass_action(who)):
                    return True
        return False


def knows_figures(who: Combatant, other: Combatant) -> bool:
    """The party knows a foe's figures once it is identified. Foes never learn the party's."""
    return other.side == who.side or (other.known and other.side == "foes")


def target_priority(fight: AnyFight, enemy: Combatant) -> float:
    """How much more a strike is worth on the wounded. It goes by how the enemy looks, unless its HP is on show."""
    # A strike would wake a sleeper, so it is left till last.
    if enemy.conditions and enemy.down:
        return 0.1
    if enemy.hp == enemy.max_hp > 0:
        return 1.0
    shown = enemy.side == "foes" and fight.public_sight.sees_vitals(enemy)
    return 2 - (max(0, enemy.hp) / enemy.max_hp if shown else _SHARE_LEFT[rough_state(enemy)])
