"""What Sword World 2.5 and 2.0 have in common as published, where that is not the base game's already."""

from collections.abc import Mapping
from itertools import dropwhile
from typing import get_args

from rules.abilities.model import Ability
from rules.abilities.targets import Targets
from rules.common.events import Modifier, Refusal, Word, Working, total_of
from rules.engine.actions import AnyAction, Attack, Cast, LeaveMelee, Move, Order, UseItem, UseSkill, Wait
from rules.engine.game import rule, step
from rules.engine.settings import Setting, figure, switch
from rules.engine.state import Side
from rules.swordworld.actions import servants
from rules.swordworld.actions.skill_checks import StudiedAlready
from rules.swordworld.attacks.attack_feats import FeatRepeated
from rules.swordworld.attacks.counters import CounterQuestion, can_counter
from rules.swordworld.attacks.declare_attack import OutOfRange, ShotAfterMove
from rules.swordworld.combat import effects
from rules.swordworld.combat.conditions import lift
from rules.swordworld.combat.declarations import FeatNeedsLevel, SecondFeat
from rules.swordworld.combat.feat_requirements import FeatNeedsLimitedMove, Unmet
from rules.swordworld.combat.rolls.checks import uses_fixed_values
from rules.swordworld.combat.triggers import start_turns
from rules.swordworld.combat.turn import Unconscious, turn_of
from rules.swordworld.data.built_in import feats_in
from rules.swordworld.editions.published import companions, feats, golems, late_items, opening, races, shards, turns
from rules.swordworld.editions.published.field import fleeing, movement, placement, targeting
from rules.swordworld.editions.published.field.areas import FRONT
from rules.swordworld.editions.published.field.three_areas import AreasWithNoDistances, ThreeAreas
from rules.swordworld.editions.published.sides import BySide
from rules.swordworld.field.movement import HeldInMelee, MovedAlready
from rules.swordworld.field.ranges import SpellOutOfRange
from rules.swordworld.game import FIGURE_SETTINGS, MONSTER_SETTINGS, PLAY_SETTINGS, SwordWorld
from rules.swordworld.model.battlefield import OutOfReach
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import AskCounter, AskPlacement, Casting, PlaceEveryone, RollInitiative, Strike, Walk
from rules.swordworld.sheet.schema import Sheet, Weapon
from rules.swordworld.sheet.vocabulary import ARMED, RIDERS
from rules.swordworld.stats.figures import FIXED
from rules.swordworld.uses.art_rules import SecondMinorAlchemy
from rules.swordworld.uses.declare_use import MinorSpellAfterMove, SpellAfterMove

_AFTER_A_NORMAL_MOVE = (
    FeatNeedsLimitedMove,
    MovedAlready,
    ShotAfterMove,
    SpellAfterMove,
    MinorSpellAfterMove,
    movement.OtherArea,
)
# In a working, the increases begin at one of these.
_FIRST_INCREASE = ("magic_damage", "weak_point")
_LEVEL_COSTS = {
    "A": (1000, 1000, 1500, 1500, 2000, 2500, 3000, 4000, 5000, 6000, 7500, 9000, 10500, 12000, 13500),
    "B": (500, 1000, 1000, 1500, 1500, 2000, 2500, 3000, 4000, 5000, 6000, 7500, 9000, 10500, 12000),
}
# What three areas have no use for.
_PLANE_ONLY = ("area_cap", "blocking_holds")


class Published(SwordWorld):
    rules_page = "published"
    order: BySide = BySide()  # O3, O8, O10
    battlefields = {"on": ThreeAreas(), "off": AreasWithNoDistances()}  # O1, O13
    settings = {
        **MONSTER_SETTINGS,
        **PLAY_SETTINGS,
        **{name: setting for name, setting in FIGURE_SETTINGS.items() if name not in _PLANE_ONLY},
        "initiative_fumble": switch(),
        "surprise_penalty": figure(-2),
        "study_once": switch(),
        "front_minimum": Setting(("one_head", "half_of_first"), unconfirmed=True, off="one_head"),
        "rear_stays_back": switch(),
        "still_to_shoot": switch(),
        "holding_ratio": figure(2, range(100)),
        "withdraw_to_rear": switch(),
        "screen_spells": switch(),
        "melee_stops_shots": switch(),
        "line_hits_target": switch(),
        "cover_same_area": switch(),
        "line_catches": figure(3, range(7)),
        "order_is_main": switch(),
        "no_waiting": switch(),
        "round_1_counts": switch(),
        "idle_counts_down": switch(),
        "flee_unengaged": switch(),
        "melee_holds": switch(),
        "stays_unconscious": switch(),
        "woken_acts": switch(),
        "experience_by_part": switch(),
        "downed_leave_melee": switch(),
        "stray_includes_target": switch(),
        "monster_damage_rolled": switch(),
        "one_minor_alchemy": switch(),
        "growth_points": figure(1, range(1, 10)),
    }
    actions = SwordWorld.actions | dict(
        [
            rule(Move, movement.check_move, movement.move),  # O16, O17
            rule(LeaveMelee, movement.check_leave, movement.leave),  # O23, O24, O25
            rule(Wait, turns.check_wait, turns.wait),  # O8
            rule(Order, golems.check_order, servants.order),  # O3
            *((kind, fleeing.sparing_the_fled(SwordWorld.actions[kind])) for kind in (Attack, Cast, UseItem, UseSkill)),
        ]
    )
    steps = SwordWorld.steps | dict(
        [
            step(Walk, movement.walk),
            step(RollInitiative, opening.roll_initiative),  # O6
            step(PlaceEveryone, placement.propose),  # O14
        ]
    )
    questions = {**SwordWorld.questions, AskCounter: CounterQuestion(), AskPlacement: placement.PlacementQuestion()}
    citations = {
        OutOfReach: "O18",
        OutOfRange: "O19",
        SpellOutOfRange: "O19",
        HeldInMelee: "O25",
        SecondFeat: "O33",
        FeatNeedsLevel: "O33",
        FeatRepeated: "O34",
        **dict.fromkeys(get_args(Unmet), "O37"),
    }
    # The base game's refusals that are unconfirmed here.
    switches: Mapping[type[Refusal], str] = {
        StudiedAlready: "study_once",
        ShotAfterMove: "still_to_shoot",
        HeldInMelee: "melee_holds",
        SecondMinorAlchemy: "one_minor_alchemy",
    }
    conditions = fleeing.CONDITIONS  # O12
    feats = feats_in(__package__)  # O30, O37
    by_race = races.SHARED
    further_scholars = RIDERS  # O5
    level_costs = _LEVEL_COSTS  # O50
    has_shards = rolls_initiative = True

    name_first_side = staticmethod(opening.name_first_side)  # O7
    out_of_turn = staticmethod(turns.out_of_turn)  # O8
    after_declaring = staticmethod(turns.after_declaring)  # O9
    end_turn = staticmethod(turns.end_turn)  # O9
    before_acting = staticmethod(turns.before_acting)  # O9, O10
    new_turn = staticmethod(placement.new_turn)  # O15
    check_shot = staticmethod(targeting.check_shot)
    main_actions = staticmethod(turns.main_actions)  # O39
    fate_bonus = staticmethod(races.fate_bonus)  # O45
    lose_turn = staticmethod(turns.lose_turn)  # O44
    add_shards = staticmethod(shards.add_shards)  # O46
    after_dice = staticmethod(late_items.after_dice)
    late_boosts = staticmethod(late_items.offers)
    is_run_by_bot = staticmethod(golems.is_run_by_bot)  # O3
    after_order = staticmethod(turns.after_order)

    def advance(self, fight: Fight) -> bool:
        """O3: a servant that the bot runs is called once its master has no turn left to take."""
        for who in fight.everyone:
            if who.master is not None and who.sheet.kind in servants.OBEDIENT and self._moves_servant(fight, who):
                return True
        return super().advance(fight)

    def _moves_servant(self, fight: Fight, who: Combatant) -> bool:
        by_bot = self.is_run_by_bot(fight, who)
        if who.in_turn:
            return by_bot and who.id in fight.state.acting and (start_turns(fight) or golems.obey(fight, who))
        master = fight.by_id.get(who.master or 0)
        if not (by_bot and master and master.in_turn):
            self.order.call(fight, who)
        return who.in_turn

    def check_order(self, fight: Fight, who: Combatant, servant: Combatant) -> None:
        turns.check_order(fight, who, servant)

    def order_is_main(self, fight: Fight) -> bool:
        return fight.setting("order_is_main") == "on"

    def wakes_when_healed(self, fight: Fight) -> bool:
        """O44."""
        return fight.setting("stays_unconscious") == "off"

    def open_play(self, fight: Fight) -> None:
        golems.give_opening_orders(fight)  # O3
        opening.begin(fight)  # O2, O5

    def heads_for_experience(self, fight: Fight, parts: list[Combatant]) -> int:
        """O48."""
        return len(parts) if fight.setting("experience_by_part") == "on" else 1

    def growth_points(self, fight: Fight) -> int:
        """O49."""
        return fight.number("growth_points")

    def rolls_damage(self, fight: Fight, who: Combatant) -> bool:
        """O41."""
        return fight.setting("monster_damage_rolled") == "on" or not uses_fixed_values(fight, who)

    def initiative(self, who: Combatant) -> int:
        """O6: a monster's or a foe's fixed value, and what an adventurer of the party adds to the dice."""
        return total_of(opening.initiative_base(self, who)) + (FIXED if who.monster or who.side == "foes" else 0)

    def restate(self, fight: Fight, refusal: Refusal) -> Refusal:
        """O15: the move that stands in the way may be one that placement made."""
        if isinstance(refusal, _AFTER_A_NORMAL_MOVE):
            who = refusal.who
            if who.at == FRONT and placement.started_first(fight, who) and not turn_of(fight, who).metres:
                return placement.StartedInFront(who)
        if isinstance(refusal, Unconscious) and (how := refusal.who.departure):
            return fleeing.LeftTheFight(refusal.who, Word(how))  # O12
        refusal.setting = self.switches.get(type(refusal), refusal.setting)
        return super().restate(fight, refusal)

    def needs_round(self, fight: Fight, action: AnyAction) -> bool:
        """O13: in set-up, a move chooses where to start."""
        return action.needs_round and (fight.state.between_fights or not isinstance(action, Move))

    def racial_abilities(self, sheet: Sheet) -> list[Ability]:
        return races.abilities_of(self.by_race, sheet)  # O45

    def automatic_feats(self, sheet: Sheet) -> list[str]:
        return [*super().automatic_feats(sheet), *feats.lower_grades(self.feats, sheet)]  # O36

    def feat_by_name(self, name: str) -> Ability | None:
        return super().feat_by_name(name) or feats.mp_saver(name)  # O32

    def widen(self, fight: Fight, reach: Targets, steps: int) -> Targets:
        return feats.widen(fight, reach, steps)  # O32

    def check_use(self, fight: Fight, who: Combatant, casting: Casting) -> None:
        feats.check_convergence(fight, who, casting)  # O30
        companions.check_use(fight, who, casting)  # O37, O45

    def note_use(self, fight: Fight, who: Combatant, casting: Casting) -> None:
        companions.note_use(fight, who, casting)

    def is_near_to_cover(self, fight: Fight, who: Combatant, ward: Combatant) -> bool:
        """O38."""
        return fight.setting("cover_same_area") == "off" or fight.field.in_touch(fight, who, ward)

    def on_hit(self, fight: Fight, target: Combatant) -> None:
        """O37: a decoy's penalty ends when its victim fails to evade."""
        effects.end(fight, target, lambda effect: effect.name.startswith("decoy_attack") and effect.until is None)

    def late_counters(self, fight: Fight, strike: Strike) -> list[AskCounter]:
        """O40."""
        open_to_it = (fight.get(struck.target) for struck in strike.targets if not (struck.covered or strike.ranged))
        return [AskCounter(target.id, strike.actor) for target in open_to_it if can_counter(target)]

    def prefers_level(self, by_class: list[Modifier], by_level: list[Modifier]) -> bool:
        return total_of(by_level) > total_of(by_class)

    def shooting_classes(self, weapon: Weapon) -> tuple[str, ...]:
        return ("shooter",) if weapon.category in targeting.SHOT else ("shooter", *ARMED)

    def stows_quickly(self, weapon: Weapon) -> bool:
        return weapon.category in ("sword", "grapple") or (weapon.category == "gun" and weapon.hands == 1)

    def weapons_for_effect(self, who: Combatant, names: str | None) -> list[str | None]:
        """The effect is on the character, whatever its weapon."""
        return [None]

    def halve(self, dealt: Working) -> int:
        """O42: increases are added after halving."""
        increases = total_of(dropwhile(lambda modifier: modifier[0] not in _FIRST_INCREASE, dealt.modifiers))
        return max(0, -(-(dealt.total - increases) // 2) + increases)

    def on_loss(self, fight: Fight, who: Combatant) -> None:
        lift(fight, who, "asleep")

    def create_combatant(self, fight: Fight, sheet: Sheet, name: str, side: Side) -> list[Combatant]:
        body = super().create_combatant(fight, sheet, name, side)
        if bonus := shards.resistance_from(fight, body[0]):
            shards.set_resistance(fight, body[0], bonus)
        return body

    def spread_shards(self, count: int) -> dict[str, int]:
        return {"hp": count}
