"""What one combatant makes of the fight as it chooses an action, and what is remembered from one choice to the next."""

from collections.abc import Callable, Hashable
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from rules.ai.automatic import knows_figures, target_priority
from rules.common.memo import Memo, digest
from rules.swordworld.ai.estimates import assumed_enemy
from rules.swordworld.attacks.attack_figures import is_shielded
from rules.swordworld.combat.damage import vulnerable
from rules.swordworld.combat.triggers import harm_this_round
from rules.swordworld.model.abilities import shelf_of
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.units import is_flying
from rules.swordworld.stats import passives

# The fields that change from turn to turn and that no figure depends on, but as `_likeness` says. Any other counts.
_PASSING = frozenset({
    "hp", "mp", "at", "effects", "slot", "acted", "in_turn", "waiting", "used_in", "uses", "shots_fired", "attacked_by",
    "xp", "counters", "deeds", "habit", "recent", "origin", "automatic_in", "declared_in", "paid_in", "covered_in",
    "hurt_in", "prepared", "recognised",
})  # fmt: skip
_lasting_fields = attrgetter(*(name for name in Combatant.__struct_fields__ if name not in _PASSING))
_place = attrgetter("id", "body", "side", "at", "conditions", "hidden", "master", "sheet.kind")
_only_while = attrgetter("only_while")
_worths: Memo[float] = Memo(8192)


def _rules(fight: Fight) -> object:
    return fight.edition.name, fight.settings, fight.state.settings


def _likeness(fight: Fight, who: Combatant) -> bytes:
    """The same for as long as its figures are, both in attack and in defence."""
    further: list[object] = []
    for effect in who.effects:
        further.append(replace(effect, rounds=None, counted_in=0, result=None))
    if any(map(_only_while, who.passives.values())):
        further.append(who.hp)
    if who.sheet.parts:
        further.append(is_shielded(fight, who))
    if who.conditions:
        further.append(is_flying(fight, who))
    turn = fight.state.turns.get(who.body)
    if turn and turn.ranks:
        further.append(turn.ranks)
    return digest(_rules(fight), _lasting_fields(who), further, turn and turn.bullet, harm_this_round(fight, who))


class Outlook:
    """It holds only until something happens in the fight."""

    def __init__(self, fight: Fight, who: Combatant) -> None:
        self.fight = fight
        self.who = who
        self._key: Hashable = None
        self._layout: Hashable = None
        self._likenesses: dict[int, bytes] = {}
        self.priorities: dict[int, float] = {}

    def key(self) -> Hashable:
        """Stands for the rules in force, and for all that its own figures depend on."""
        if not self._key:
            self._key = shelf_of(self.fight).key(), _likeness(self.fight, self.who)
        return self._key

    def layout(self) -> Hashable:
        """Stands for the settings, where everyone is, who can be reached, and how well it aims."""
        if not self._layout:
            fight, state = self.fight, self.fight.state
            places = [*map(_place, state.combatants)], state.melees, [who.id for who in vulnerable(fight)]
            skills = [source.passive for source in passives.sources(self.who, ("magic_control", "guided_magic"))]
            self._layout = fight.field, digest(_rules(fight), self.who.id, places, state.round > 0), *skills
        return self._layout

    def worth(self, deed: Hashable, target: Combatant | None, work_out: Callable[[Combatant], float]) -> float:
        """What a deed is worth against a target, by their figures alone. None is an enemy whose figures are unknown."""
        if target is None:
            return _worths.get((self.key(), deed), lambda: work_out(assumed_enemy(self.who)))
        if target.id not in self._likenesses:
            self._likenesses[target.id] = _likeness(self.fight, target)
        return _worths.get((self.key(), deed, self._likenesses[target.id]), work_out, target)


class Appraiser(Struct):
    """What a combatant reckons one deed to be worth."""

    outlook: Outlook
    deed: Hashable
    work_out: Callable[[Combatant], float]
    # Enemies whose figures it does not know are all alike, so they are reckoned once.
    unknown: float | None = None

    def against(self, enemy: Combatant) -> float:
        """By their figures, and by how wounded the enemy looks."""
        outlook = self.outlook
        if knows_figures(outlook.who, enemy):
            worth = outlook.worth(self.deed, enemy, self.work_out)
        elif self.unknown is None:
            worth = self.unknown = outlook.worth(self.deed, None, self.work_out)
        else:
            worth = self.unknown
        if enemy.id not in outlook.priorities:
            outlook.priorities[enemy.id] = target_priority(outlook.fight, enemy)
        return worth * outlook.priorities[enemy.id]
