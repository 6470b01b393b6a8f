"""Sword World 2A: where each house rule replaces the base game's."""

from collections.abc import Iterator

from rules.abilities.model import Remove, Resisted, Use
from rules.common.events import Modifier, Working
from rules.engine.actions import Cancel, JoinMelee, Move, Wait
from rules.engine.details import Point
from rules.engine.game import rule, step
from rules.engine.settings import ANY_NUMBER, Setting
from rules.swordworld.actions import equipping
from rules.swordworld.actions.servants import NotYourServant
from rules.swordworld.actions.skill_checks import CannotShakeAwake, SleeperOutOfReach
from rules.swordworld.attacks.attack_feats import WrongWeaponForFeat
from rules.swordworld.attacks.declare_attack import OutOfRange, ShotAfterMove
from rules.swordworld.combat import turn
from rules.swordworld.combat.familiars import without_sheltered_familiars
from rules.swordworld.data.built_in import feats_in
from rules.swordworld.editions.sw2a import (
    areas_and_lines,
    blocking,
    classes,
    consumables,
    familiars_and_golems,
    melees,
    ranged_weapons,
    shards,
    sleep,
    turns,
)
from rules.swordworld.editions.sw2a import initiative as slots
from rules.swordworld.editions.sw2a.counters import EarlyCounterQuestion, counters, win_counter
from rules.swordworld.editions.sw2a.weapon_effects import bound_to_weapons
from rules.swordworld.field import movement
from rules.swordworld.field.metres import Metres
from rules.swordworld.field.no_distances import NoDistances
from rules.swordworld.game import FIGURE_SETTINGS, MONSTER_SETTINGS, PLAY_SETTINGS, SwordWorld
from rules.swordworld.model.battlefield import OutOfReach
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant, Turn
from rules.swordworld.model.steps import AskBlock, AskBoost, AskCounter, Walk
from rules.swordworld.stats import weapon_figures
from rules.swordworld.uses.declare_use import SpellAfterMove


class HouseMetres(Metres):
    engage = staticmethod(melees.engage)  # H7, H8, H16
    disengage = staticmethod(melees.disengage)  # H8
    approach = staticmethod(melees.approach)  # H8
    is_safe_bystander = staticmethod(melees.is_safe_bystander)  # H9
    first_block = staticmethod(blocking.first_block)  # H10, H11, H12, H13
    is_held = staticmethod(blocking.is_held)  # H10
    route_start = staticmethod(melees.route_start)  # H15
    in_area = staticmethod(areas_and_lines.in_area)  # H17
    check_sparing = staticmethod(areas_and_lines.check_sparing)  # H18
    line_may_reach = staticmethod(areas_and_lines.line_may_reach)  # H19
    line_reaches = staticmethod(areas_and_lines.line_reaches)  # H19
    line_outline = staticmethod(areas_and_lines.line_outline)  # H19
    run_down = staticmethod(areas_and_lines.run_down)  # H19

    def check_cover(self, fight: Fight, who: Combatant, aim: Point, *, shot: bool, radius: int = 0) -> None:
        super().check_cover(fight, who, aim, shot=shot, radius=radius)
        if shot:
            blocking.check_blocker_cover(fight, who, aim)  # H13


class HouseNoDistances(NoDistances, HouseMetres):
    pass


class SwordWorld2A(SwordWorld):
    name = "sw2a"
    order = slots.BySlot()  # H1, H3
    battlefields = {"on": HouseMetres(), "off": HouseNoDistances()}
    settings = {
        **MONSTER_SETTINGS,
        "resist_friends": Setting(("on", "off")),
        "wake_target": Setting(("spell",), ANY_NUMBER),
        "sleep_stealth": Setting(("off", "on")),
        **PLAY_SETTINGS,  # H37, H45
        **FIGURE_SETTINGS,
    }
    actions = SwordWorld.actions | dict(
        [
            rule(Move, movement.check_move, movement.move),
            rule(Wait, slots.check_wait, slots.wait),  # H6
            rule(JoinMelee, melees.check_join, melees.join),  # H9
            rule(Cancel, turns.check_cancel, turns.cancel),  # H24
        ]
    )
    steps = SwordWorld.steps | dict([step(Walk, movement.walk)])
    questions = {
        **SwordWorld.questions,
        AskBlock: blocking.BlockQuestion(),  # H10
        AskCounter: EarlyCounterQuestion(),  # H40
        AskBoost: consumables.BoostQuestion(),  # H25
    }
    # The base game's refusals that these rules restate.
    citations = {
        OutOfReach: "H8",
        movement.HeldInMelee: "H10",
        equipping.CannotStow: "H21",
        equipping.WeaponDropped: "H21",
        movement.MovedAlready: "H22",
        turn.QuestionOpen: "H24",
        turn.NoActionAfterFullMove: "H26",
        ShotAfterMove: "H29",
        SpellAfterMove: "H29",
        OutOfRange: "H31",
        WrongWeaponForFeat: "H33",
        turn.Asleep: "H34",
        SleeperOutOfReach: "H34",
        turn.Unconscious: "H35",
        CannotShakeAwake: "H35",
        NotYourServant: "H43",
    }

    feats = feats_in(__package__)
    further_automatic_feats = classes.AUTOMATIC_FEATS
    convert = staticmethod(classes.converted)
    convert_class = staticmethod(classes.successor)
    convert_ability = staticmethod(bound_to_weapons)  # H27
    out_of_turn = staticmethod(slots.out_of_turn)  # H1
    initiative = staticmethod(slots.initiative)  # H2
    keeps_turn_when_down = staticmethod(slots.keeps_turn_when_down)  # H4
    ignores_obstacle = staticmethod(blocking.ignores_obstacle)  # H14
    stows_quickly = staticmethod(turns.stows_quickly)  # H21
    check_minor = staticmethod(turns.check_minor)  # H22
    check_equip = staticmethod(turns.check_equip)  # H22
    check_class = staticmethod(turns.check_class)  # H23
    after_declaring = staticmethod(turns.after_declaring)  # H24
    boosts = staticmethod(consumables.boosts)  # H25
    check_shot = staticmethod(ranged_weapons.check_shot)  # H28, H29
    shooting_classes = staticmethod(ranged_weapons.shooting_classes)  # H30
    weapon_range = staticmethod(ranged_weapons.weapon_range)  # H31
    crossbow_damage = staticmethod(ranged_weapons.crossbow_damage)  # H32
    further_weapons = staticmethod(ranged_weapons.further_weapons)  # H33
    on_loss = staticmethod(sleep.wake_on_loss)  # H34
    resists_friends = staticmethod(sleep.resists_friends)  # H34, H35
    check_item = staticmethod(consumables.check_item)  # H39
    counters = staticmethod(counters)  # H40, H41
    win_counter = staticmethod(win_counter)  # H41
    spare = staticmethod(without_sheltered_familiars)  # H42
    check_order = staticmethod(familiars_and_golems.check_order)  # H43
    is_run_by_bot = staticmethod(familiars_and_golems.is_run_by_bot)  # H45
    has_shards, aptitudes, shard_damage = True, shards.APTITUDES, 3  # H47
    add_shards = staticmethod(shards.add_shards)  # H47
    spread_shards = staticmethod(shards.spread_shards)  # H47

    def end_turn(self, fight: Fight, who: Combatant, turn: Turn) -> None:
        slots.note_turn_taken(fight, who)  # H5

    def main_actions(self, fight: Fight, who: Combatant) -> int:
        return 2 if slots.has_fast_action(fight, who) else 1  # H5

    def resist_kind(self, use: Use) -> Resisted:
        """H34: Awaken always works."""
        cure = use.find(Remove)
        return "sure" if cure and {"asleep", "unconscious"} & set(cure.what) else super().resist_kind(use)

    def on_targeted(self, fight: Fight, who: Combatant, targets: list[Combatant], harmed: list[Combatant]) -> None:
        familiars_and_golems.note_attack(who, harmed)  # H45
        sleep.roll_stealth(fight, who, targets)  # H34

    def advance(self, fight: Fight) -> bool:
        return familiars_and_golems.obey(fight) or super().advance(fight)  # H44, H45, H46

    def marks(self, fight: Fight, who: Combatant) -> Iterator[str]:
        if fight.state.round and who.used_in.get("item") == fight.state.round:
            yield "item_used"

    def halve(self, dealt: Working) -> int:
        """H20: the total with all its increases is halved, rounding up."""
        return -(-max(0, dealt.total) // 2)

    def weapons_for_effect(self, who: Combatant, names: str | None) -> list[str]:
        """H27: an effect binds to the named weapons, else the one in hand, else a monster's own attack."""
        if names and weapon_figures.weapons_of(who):
            return list(dict.fromkeys(weapon.name for weapon in weapon_figures.named(who, names)))
        return [held.name if (held := weapon_figures.in_hand(who)) else ""]

    def has_automatic_results(self, fight: Fight) -> bool:
        """H36: 6-6 and 1-1 count only in combat."""
        return fight.state.round > 0

    def prefers_level(self, by_class: list[Modifier], by_level: list[Modifier]) -> bool:
        """H36: whoever has the class rolls with it, even where adventurer level would give more."""
        return not by_class

    # H37, H38: as in the base game, a 6-6 alone is an automatic hit, and a hit for 0 is a hit but no wound.
