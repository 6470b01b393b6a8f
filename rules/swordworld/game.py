"""The base game, as the referee sees it. An edition subclasses it, and adds a turn order and a battlefield."""

from collections.abc import Callable, Mapping

from rules.abilities.model import Ability
from rules.dice.source import Dice
from rules.dice.sums import Automatic
from rules.engine.actions import (
    Attack,
    Cast,
    Check,
    Done,
    Equip,
    Improvise,
    LeaveMelee,
    Order,
    Posture,
    UseItem,
    UseSkill,
    Wake,
)
from rules.engine.common_events import Improvised
from rules.engine.game import Review, rule, step
from rules.engine.settings import Setting, figure
from rules.engine.state import AskFigure
from rules.swordworld.actions import equipping, escaping, posture, servants, skill_checks, withdrawal
from rules.swordworld.ai.autoplay import SwordWorldTactics
from rules.swordworld.ai.candidates import candidates
from rules.swordworld.ai.odds import attack_odds
from rules.swordworld.ai.offered_uses import OfferedUses
from rules.swordworld.ai.risks import may_stray
from rules.swordworld.attacks import declare_attack, resolve_attack
from rules.swordworld.attacks.reactions import CoverQuestion
from rules.swordworld.combat import triggers, turn
from rules.swordworld.combat.damage import heal, hurt
from rules.swordworld.combat.missing_figures import FigureQuestion
from rules.swordworld.combat.rolls import fate
from rules.swordworld.model.abilities import Shelf, abilities_of
from rules.swordworld.model.battlefield import REACH
from rules.swordworld.model.edition import Edition
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant, FightState
from rules.swordworld.model.steps import (
    AskCover,
    AskOutcome,
    AskTrigger,
    Casting,
    DeclareAfterMove,
    EndTurn,
    KnowledgeCheck,
    NextRound,
    Operating,
    OtherAction,
    Strike,
    Triggering,
)
from rules.swordworld.model.units import step_aside
from rules.swordworld.old_saves import upgrade_1
from rules.swordworld.party.rules import SwordWorldParty
from rules.swordworld.roster import corrections, joining, loot
from rules.swordworld.sheet.feats import NAMES
from rules.swordworld.sheet.normalising import normalise
from rules.swordworld.sheet.schema import Scene, Sheet
from rules.swordworld.sheet.vocabulary import CHECKS, CONDITIONS, KEYS
from rules.swordworld.stats import details as shown
from rules.swordworld.stats.review import review
from rules.swordworld.stats.variables import variables
from rules.swordworld.uses import blanks, declare_use, finding, offers, operations, resolve_use, triggering
from rules.swordworld.uses.gm_outcome import OutcomeQuestion

MONSTER_SETTINGS = {"monster_rolls": Setting(("fixed", "dice")), "foe_death_checks": Setting(("off", "on"))}
PLAY_SETTINGS = {"undefended_fumble": Setting(("hit", "miss")), "servants": Setting(("bot", "player"))}
FIGURE_SETTINGS = {
    "area_cap": Setting(("on", "off")),
    "caster_double_six": figure(5),
    "edged_against_metal": figure(1),
    "revived_hp": figure(1, range(1, 100)),
    "hasty_first_aid": figure(-4),
    "withdrawal_evasion": figure(-4),
    "area_targets": figure(5, range(1, 100)),
    "obstacle_evasion": figure(4),
    "loot_rolls": figure(1, range(10)),
    "charge_distance": figure(10, range(100)),
    "covers_per_round": figure(1, range(1, 100)),
    "blocking_holds": figure(4, range(1, 100)),
    "throw_power": figure(10, range(101)),
    "throw_critical": figure(12, range(8, 14)),
    "throw_parts": figure(1, range(1, 100)),
}

_OTHER_ACTIONS: dict[str, Callable[[Fight, Combatant, OtherAction], None]] = {
    "wake": skill_checks.shake_awake,
    "withdraw": withdrawal.withdraw,
    "reload": equipping.reload,
    "first_aid": skill_checks.first_aid,
    "escape": escaping.escape,
    "improvise": lambda fight, who, action: fight.tell(Improvised(who, action.text)),
}


def _run_other_action(fight: Fight, action: OtherAction) -> None:
    _OTHER_ACTIONS[action.kind](fight, fight.get(action.actor), action)


class SwordWorld(Edition[Fight]):
    state = FightState
    sheet = Sheet
    scene = Scene
    keys = KEYS
    conditions = CONDITIONS
    checks = CHECKS
    has_areas = True
    feat_names = NAMES.keys
    automatic = Automatic(2, (">=", ">", None), successes=(12,), failures=(2,))
    paused = turn.QuestionOpen
    tactics = SwordWorldTactics()
    party = SwordWorldParty()
    actions = dict(
        [
            rule(Attack, declare_attack.check_attack, declare_attack.attack),
            rule(Cast, declare_use.check_use, declare_use.use),
            rule(UseItem, declare_use.check_use, declare_use.use),
            rule(UseSkill, declare_use.check_use, declare_use.use),
            rule(Equip, equipping.check_equip, equipping.equip),
            rule(Check, skill_checks.check_check, skill_checks.roll_check),
            rule(Order, servants.check_order, servants.order),
            rule(Posture, posture.check_posture, posture.posture),
            rule(Wake, skill_checks.check_wake, skill_checks.wake),
            rule(LeaveMelee, withdrawal.check_leave, withdrawal.leave),
            rule(Improvise, turn.check_improvise, turn.improvise),
            rule(Done, turn.require_turn, turn.done),
        ]
    )
    steps = dict(
        [
            step(Strike, resolve_attack.run),
            step(Casting, resolve_use.run),
            step(Triggering, triggering.run),
            step(NextRound, triggers.next_round),
            step(Operating, operations.run),
            step(OtherAction, _run_other_action),
            step(DeclareAfterMove, declare_attack.arrive),
            step(EndTurn, turn.end_turn),
            step(KnowledgeCheck, skill_checks.roll_monster_knowledge),
        ]
    )
    questions = {
        AskCover: CoverQuestion(),
        AskFigure: FigureQuestion(),
        AskOutcome: OutcomeQuestion(),
        AskTrigger: triggering.TriggerQuestion(),
    }

    normalise = staticmethod(normalise)
    create_combatant = staticmethod(joining.create_combatant)
    sheet_of = staticmethod(joining.sheet_of)
    set_scene = staticmethod(joining.set_scene)
    scene_of = staticmethod(joining.scene_of)
    adopt = staticmethod(joining.adopt)
    begin = staticmethod(joining.begin)
    catch_up = staticmethod(joining.catch_up)
    end_round = staticmethod(triggers.end_round)
    turnable_rolls = staticmethod(fate.turnable_rolls)
    finish = staticmethod(loot.finish)
    is_special = staticmethod(finding.is_special)
    way_to_escape = staticmethod(escaping.way_to_escape)
    candidates = staticmethod(candidates)
    uses = staticmethod(OfferedUses)
    abilities_of = staticmethod(abilities_of)
    blanks_of = staticmethod(blanks.blanks_of)
    blank_in = staticmethod(blanks.blank_in)
    give_ability = staticmethod(blanks.give_ability)
    attack_odds = staticmethod(attack_odds)
    preview_area = staticmethod(declare_use.preview_area)
    helps_nobody = staticmethod(offers.helps_nobody)
    may_stray = staticmethod(may_stray)
    upgrade_1 = staticmethod(upgrade_1)
    details = staticmethod(shown.details)
    supplies = staticmethod(shown.supplies)
    field = staticmethod(shown.field)
    emerge = staticmethod(step_aside)
    release = staticmethod(corrections.release)
    damage = staticmethod(hurt)
    heal = staticmethod(heal)
    set_figures = staticmethod(corrections.set_figures)
    place = staticmethod(corrections.place)
    effect = staticmethod(corrections.effect)
    add_feat = staticmethod(corrections.add_feat)

    def open(self, state: FightState, dice: Dice, settings: Mapping[str, str], user: str) -> Fight:
        fight = self.resume(state, dice, settings, user)
        self.catch_up(fight)
        return fight

    def resume(self, state: FightState, dice: Dice, settings: Mapping[str, str], user: str) -> Fight:
        return Fight(self, state, dice, settings, user)

    def keep_figures(self, fight: Fight, later: FightState) -> None:
        fight.state.kept |= later.kept
        fight.known.clear()

    def sheet_with_ability(self, sheet: Sheet, ability: Ability) -> Sheet:
        return blanks.with_ability(Shelf(self), [sheet], ability)[0]

    def review(self, sheet: Sheet) -> Review:
        return review(self, sheet)

    def variables(self, sheet: Sheet, who: Combatant | None) -> dict[str, int]:
        return variables(self, sheet, who)

    def advance(self, fight: Fight) -> bool:
        return triggers.start_turns(fight) or super().advance(fight)

    def is_near_to_cover(self, fight: Fight, who: Combatant, ward: Combatant) -> bool:
        return fight.field.at_most(fight.field.distance(fight, who, ward), REACH)

    def vanish(self, fight: Fight, parts: list[Combatant]) -> None:
        fight.field.disengage(fight, parts)

    def close_ranks(self, fight: Fight, parts: list[Combatant]) -> None:
        fight.field.close_ranks(fight, parts)
