"""What an edition of Sword World decides. Where a method has a body, that is the base game's rule."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy

from msgspec.structs import replace

from rules.abilities.model import Ability, Damage, Heal, Resisted, Use
from rules.abilities.targets import Targets
from rules.common.events import Modifier, Refusal, Working
from rules.engine.game import F, Game
from rules.engine.state import Step
from rules.swordworld.data.built_in import FEATS
from rules.swordworld.model.battlefield import Battlefield
from rules.swordworld.model.state import Combatant, FightState, Turn
from rules.swordworld.model.steps import Casting, Strike
from rules.swordworld.sheet.feats import ByClass, automatic_feats
from rules.swordworld.sheet.schema import Sheet, Weapon


class Edition(Game[F, FightState, Combatant]):
    # By the table's `distances` setting.
    battlefields: Mapping[str, Battlefield[F]]
    # The built-in feats, by key.
    feats: Mapping[str, Ability] = FEATS
    # A declared feat covers all of the turn's attacks, and not one alone.
    declarations_last = True
    # Declaring one is a minor action.
    declaring_is_minor = False
    # Declaring one is no action at all, even where it is declared by itself.
    declaring_is_free = False
    # Dual Strike picks its second target after the first result.
    picks_second_target = False
    # Those that classes give in this edition alone.
    further_automatic_feats: ByClass = {}
    # The classes besides Sage that roll monster knowledge. They never find a weak point.
    further_scholars: tuple[str, ...] = ()
    # By table, what each level of a class costs in turn. Empty where the bot does not know.
    level_costs: Mapping[str, Sequence[int]] = {}
    # An entry of loot says which card it makes.
    loot_makes_cards = False
    # The most Strength that a weapon can need and still be one of a pair.
    heaviest_paired = 15
    # An adventurer has a check for it, and no value.
    rolls_initiative = False
    # What one sword shard that is spent on damage adds.
    shard_damage = 0

    # Sheets and figures

    def convert(self, sheet: Sheet) -> Sheet:
        """A copy of a normalised sheet, with this edition's classes."""
        return deepcopy(sheet)

    def automatic_feats(self, sheet: Sheet) -> Iterable[str]:
        return automatic_feats(sheet, self.further_automatic_feats)

    def feat_by_name(self, name: str) -> Ability | None:
        """The built-in feat that a sheet's key or name stands for."""
        return self.feats.get(name)

    def racial_abilities(self, sheet: Sheet) -> Sequence[Ability]:
        return ()

    def further_weapons(self, feat: str) -> Sequence[str]:
        """The weapons that the feat of that key goes with besides its own."""
        return ()

    @abstractmethod
    def catch_up(self, fight: F) -> None:
        """Brings everyone's passives up to date with the server's library."""

    @abstractmethod
    def end_round(self, fight: F) -> bool:
        """Puts what is left of the round on the agenda, with the next round behind it, and says if there is any."""

    def convert_ability(self, ability: Ability) -> Ability:
        """One that is written in the notation, as this edition's rules bind it."""
        return ability

    def convert_class(self, name: str | None, *, shot: bool = False) -> str | None:
        return name

    @abstractmethod
    def initiative(self, who: Combatant) -> int: ...

    @abstractmethod
    def prefers_level(self, by_class: list[Modifier], by_level: list[Modifier]) -> bool:
        """Whether a check that allows either is rolled with adventurer level."""

    @abstractmethod
    def shooting_classes(self, weapon: Weapon) -> tuple[str, ...]: ...

    def weapon_range(self, who: Combatant, weapon: Weapon) -> int | None:
        """None where the sheet gives no range: the GM judges it."""
        return weapon.range

    @abstractmethod
    def crossbow_damage(self, sheet: Sheet, weapon: Weapon) -> list[Modifier]: ...

    @abstractmethod
    def weapons_for_effect(self, who: Combatant, names: str | None) -> Sequence[str | None]:
        """What a spell for weapons binds to. "" is a monster's own attack, and None the combatant itself."""

    def marks(self, fight: F, who: Combatant) -> Iterable[str]:
        """Passing states of the edition's own, for the board to show."""
        return ()

    def shard_resistance(self, shards: int) -> int:
        """What so many sword shards add to both resistances, besides their HP."""
        return 0

    def heads_for_experience(self, fight: F, parts: list[Combatant]) -> int:
        """How many times a defeated foe's level counts."""
        return len(parts)

    def growth_points(self, fight: F) -> int:
        """What the score that grows rises by."""
        return 1

    def open_play(self, fight: F) -> None:
        """Does whatever comes between set-up and round 1."""
        self.order.start_round(fight)

    # The turn

    @abstractmethod
    def out_of_turn(self, fight: F, who: Combatant) -> Refusal: ...

    @abstractmethod
    def main_actions(self, fight: F, who: Combatant) -> int: ...

    @abstractmethod
    def after_declaring(self, fight: F, who: Combatant) -> None:
        """Resolves or holds the main action that has just been declared."""

    def new_turn(self, fight: F, who: Combatant) -> Turn:
        """Its turn before it has done anything."""
        return Turn()

    def before_acting(self, fight: F, who: Combatant) -> None:
        """It is about to do something, which may be the first thing of its turn."""

    def end_turn(self, fight: F, who: Combatant, turn: Turn) -> None:
        """It has taken that turn."""

    def lose_turn(self, fight: F, who: Combatant) -> None:
        """It has gone down, and does not keep its turn."""

    def keeps_turn_when_down(self, who: Combatant) -> bool:
        return False

    def check_minor(self, fight: F, who: Combatant) -> None:
        """Refuses a minor action at this point of the turn."""

    def check_class(self, fight: F, who: Combatant, class_: str | None) -> None:
        """Refuses a minor action of that class."""

    def check_item(self, fight: F, who: Combatant) -> None:
        """Refuses to let it use a consumable."""

    def most_stones(self, who: Combatant) -> int:
        """How many mana stones can share one payment."""
        return 1

    def check_use(self, fight: F, who: Combatant, casting: Casting) -> None:
        """Refuses a spell, an art or an item for a reason of the edition's own."""

    def note_use(self, fight: F, who: Combatant, casting: Casting) -> None:
        """It has declared that use."""

    def check_equip(self, fight: F, who: Combatant) -> None:
        """Refuses a change of weapon at this point of the turn."""

    @abstractmethod
    def stows_quickly(self, weapon: Weapon) -> bool: ...

    @abstractmethod
    def check_shot(self, fight: F, who: Combatant, target: Combatant, weapon: Weapon) -> None:
        """Refuses a shot for any reason but range and cover."""

    # Before the dice

    def widen(self, fight: F, reach: Targets, steps: int) -> Targets:
        """B20: an area as metamagic widens it, or with negative steps shrinks it."""
        return replace(reach, radius=min(9999, max(1, reach.radius + steps)))

    @abstractmethod
    def is_near_to_cover(self, fight: F, who: Combatant, ward: Combatant) -> bool: ...

    def cover_from_use(self, fight: F, casting: Casting, targets: list[Combatant]) -> list[Combatant]:
        """The targets of a spell or a special, once anyone has stepped in for another."""
        return targets

    def spare(self, fight: F, reached: list[Combatant]) -> list[Combatant]:
        """Those of the reached whom an attack or a spell does affect."""
        return reached

    def on_targeted(self, fight: F, who: Combatant, targets: list[Combatant], harmed: list[Combatant]) -> None:
        """An attack or a spell has found its targets."""

    def counters(self, fight: F, action: Strike | Casting, targets: list[Combatant]) -> Sequence[Step]:
        """The questions that offer a counter."""
        return ()

    def boosts(self, attacker: Combatant, targets: list[Combatant], check: str) -> Sequence[Step]:
        """The questions that offer to raise the targets' check."""
        return ()

    def ignores_obstacle(self, fight: F, attacker: Combatant, target: Combatant) -> bool:
        return False

    # The dice and their results

    def has_automatic_results(self, fight: F) -> bool:
        """Whether 6-6 and 1-1 decide a check."""
        return True

    def after_dice(self, fight: F, who: Combatant, kind: str, total: int) -> list[Modifier]:
        """What it adds to a check whose dice it has seen."""
        return []

    def fate_bonus(self, level: int) -> int:
        """What 運命変転 adds to a roll that it has turned over."""
        return 0

    def late_counters(self, fight: F, strike: Strike) -> Sequence[Step]:
        """The questions that offer a counter once the accuracy roll is known."""
        return ()

    def on_hit(self, fight: F, target: Combatant) -> None:
        """An attack has hit it."""

    def counter_feats(self, fight: F, who: Combatant) -> list[str]:
        """The feats that it has declared which go with its counter."""
        return []

    def win_counter(self, fight: F, counterer: Combatant, action: Strike | Casting) -> int:
        """Returns the damage that the counter gains."""
        return 0

    def rolls_damage(self, fight: F, who: Combatant) -> bool:
        """Whether the dice of its own attack's damage are thrown, rather than taken at their mean."""
        return True

    def inflicts(self, moment: str, *, double_six: bool, wounded: bool) -> bool:
        """Whether a hit sets off the triggers of that moment."""
        return {"double_six": double_six, "wound": wounded}.get(moment, True)

    @abstractmethod
    def halve(self, dealt: Working) -> int: ...

    def resist_kind(self, use: Use) -> Resisted:
        """B18. What the bot cannot apply is left to the GM, and not to its target's consent."""
        if use.resisted:
            return use.resisted
        if use.harmful or use.find(Heal):
            return "half" if use.find(Damage) else "negate"
        return "none" if use.run else "sure"

    def resists_friends(self, fight: F, target: Combatant) -> bool:
        return False

    def on_loss(self, fight: F, who: Combatant) -> None:
        """It has lost HP or MP, and is still up or asleep."""

    def wakes_when_healed(self, fight: F) -> bool:
        return False

    def leave_lying(self, fight: F, who: Combatant) -> None:
        """Hours are about to pass, and it may be unconscious."""

    def is_in_danger(self, fight: F, who: Combatant) -> bool:
        """Whether it lies unconscious with death checks still to make."""
        return False

    # Servants

    def order_is_main(self, fight: F) -> bool:
        """Whether an order takes the main action, but for one to a ridden mount."""
        return False

    def check_order(self, fight: F, who: Combatant, servant: Combatant) -> None:
        """Refuses an order that is given during the fight."""

    def after_order(self, fight: F, who: Combatant, servant: Combatant) -> None:
        """It has ordered its mount to attack."""

    def is_run_by_bot(self, fight: F, servant: Combatant) -> bool:
        return False
