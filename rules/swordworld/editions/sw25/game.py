"""Sword World 2.5: where it differs from what it shares with 2.0."""

from rules.abilities.model import Damage
from rules.common.events import Modifier, Refusal, Word
from rules.engine.actions import Check
from rules.engine.game import rule
from rules.engine.settings import figure, switch
from rules.engine.state import Side
from rules.swordworld.actions.equipping import CannotStow
from rules.swordworld.attacks.attack_feats import FeatBarred
from rules.swordworld.attacks.declare_attack import OutOfRange
from rules.swordworld.data.built_in import feats_in
from rules.swordworld.editions.published.game import Published
from rules.swordworld.editions.sw25 import knowledge, left_lying, preparation
from rules.swordworld.editions.sw25.cover import NamedCover, cover_from_use
from rules.swordworld.editions.sw25.races import RACES, BeastFormBarsMagic
from rules.swordworld.editions.sw25.second_target import SecondTargetQuestion
from rules.swordworld.field.ranges import SpellOutOfRange
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import AskCover, AskTarget, Casting
from rules.swordworld.sheet import derived
from rules.swordworld.sheet.schema import Sheet, Weapon
from rules.swordworld.uses.declare_use import MagicBarred

SHARDS_A_POINT, MOST_POINTS = 5, 4


class SwordWorld25(Published):
    name = "sw25"
    settings = {
        "preparation_limit": switch(),
        "prepare_own_side": switch(),
        "surprise_stops_preparation": switch(),
        **Published.settings,
        "beast_form_magic": switch(),
        "range_by_areas": switch(),
        "slow_stowing": switch(),
        "checks_to_wake": figure(6, range(19)),
    }
    switches = {
        **Published.switches,
        OutOfRange: "range_by_areas",  # O19
        SpellOutOfRange: "range_by_areas",
        CannotStow: "slow_stowing",
    }
    actions = Published.actions | dict([rule(Check, left_lying.check_check, left_lying.roll_check)])  # O43
    questions = {**Published.questions, AskCover: NamedCover(), AskTarget: SecondTargetQuestion()}  # O37, O38
    feats = feats_in(__package__, Published.feats)  # O30, O32, O33, O37
    declarations_last, declaring_is_free = False, True  # O34
    heaviest_paired = 20  # O37
    picks_second_target = True  # O37
    by_race = RACES  # O45
    loot_makes_cards = True  # O47

    is_preparing = staticmethod(preparation.is_preparing)  # O4
    is_in_danger = staticmethod(left_lying.is_in_danger)  # O43
    leave_lying = staticmethod(left_lying.leave_lying)  # O43
    cover_from_use = staticmethod(cover_from_use)  # O37

    def note_use(self, fight: Fight, who: Combatant, casting: Casting) -> None:
        super().note_use(fight, who, casting)
        preparation.note_use(fight, who, casting)  # O4

    def check_use(self, fight: Fight, who: Combatant, casting: Casting) -> None:
        super().check_use(fight, who, casting)
        preparation.check_use(fight, who, casting)  # O4
        only_damages = casting.use.run and all(isinstance(one, Damage) for one in casting.use.run)
        for feat in casting.feats:
            if feat.startswith("violent_cast") and not only_damages:
                fight.refuse(FeatBarred(Word(feat)))  # O37

    def open_play(self, fight: Fight) -> None:
        knowledge.recognise(fight)  # O5
        super().open_play(fight)

    def advance(self, fight: Fight) -> bool:
        knowledge.recognise(fight)  # O5, for a foe that has come into sight since
        return super().advance(fight)

    def name_first_side(self, fight: Fight, first: Side | None, surprised: Side | None) -> None:
        if surprised:
            preparation.check_surprised(fight, surprised)  # O7
        super().name_first_side(fight, first, surprised)

    def restate(self, fight: Fight, refusal: Refusal) -> Refusal:
        """O45: which magic 獣変貌 bars is unconfirmed."""
        if isinstance(refusal, MagicBarred) and refusal.cause == "獣変貌":
            return BeastFormBarsMagic(refusal.who, refusal.cause, refusal.caster)
        return super().restate(fight, refusal)

    def crossbow_damage(self, sheet: Sheet, weapon: Weapon) -> list[Modifier]:
        """B12: Shooter level, on top of the weapon's own figure."""
        best = derived.best_class(sheet, (weapon.class_ or "shooter",))
        return [best] if best else []

    def most_stones(self, who: Combatant) -> int:
        """B29."""
        return 2 if "stone_master" in who.passives else 1

    def shard_resistance(self, shards: int) -> int:
        """O46."""
        return min(MOST_POINTS, -(-shards // SHARDS_A_POINT))
