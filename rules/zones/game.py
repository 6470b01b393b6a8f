"""Zones, as the referee sees it."""

from collections.abc import Mapping

from rules.dice.source import Dice
from rules.dice.sums import Automatic
from rules.engine.actions import Attack, Cast, Check, Defend, Done, Equip, Improvise, Move, Posture
from rules.engine.game import Game, rule, step
from rules.engine.settings import ANY_NUMBER, Setting
from rules.engine.state import AskFigure
from rules.zones import blanks, corrections, initiative, joining, spells
from rules.zones.actions import ability_checks, attack, casting, equipping, movement
from rules.zones.actions.defence import DefenceQuestion
from rules.zones.ai.candidates import candidates
from rules.zones.ai.odds import attack_odds
from rules.zones.ai.tactics import ZonesTactics
from rules.zones.combat import turn
from rules.zones.combat.checks import SURE_FAILURES, SURE_SUCCESSES
from rules.zones.combat.damage import apply_hit, finish, heal, hurt, roll_wound_check
from rules.zones.combat.missing_figures import FigureQuestion
from rules.zones.details import details, field
from rules.zones.party import ZonesParty
from rules.zones.sheet.normalising import normalise
from rules.zones.sheet.schema import Scene, Sheet
from rules.zones.sheet.vocabulary import ABILITIES, CONDITIONS, KEYS
from rules.zones.state import AbilityCheck, AskDefence, Combatant, Fight, FightState, Hit, Strike, WoundCheck


class Zones(Game[Fight, FightState, Combatant]):
    name = "zones"
    secret_initiative = True
    state = FightState
    sheet = Sheet
    scene = Scene
    keys = KEYS
    settings = {"indoor_polearm": Setting(("-1", "-2"), ANY_NUMBER)}
    conditions = CONDITIONS
    checks = ABILITIES
    actions = dict(
        [
            rule(Attack, attack.check_attack, attack.attack),
            rule(Cast, casting.check_cast, casting.cast),
            rule(Move, movement.check_move, movement.move),
            rule(Equip, equipping.check_equip, equipping.equip),
            rule(Check, ability_checks.check_ability_check, ability_checks.start_ability_check),
            rule(Defend, turn.require_turn, turn.defend),
            rule(Posture, turn.check_posture, turn.posture),
            rule(Improvise, turn.require_turn, turn.improvise),
            rule(Done, turn.require_turn, turn.done),
        ]
    )
    steps = dict(
        [
            step(Strike, attack.roll_to_hit),
            step(Hit, apply_hit),
            step(WoundCheck, roll_wound_check),
            step(AbilityCheck, ability_checks.roll_ability_check),
        ]
    )
    questions = {AskDefence: DefenceQuestion(), AskFigure: FigureQuestion()}
    paused = turn.AnswerAwaited
    candidates = staticmethod(candidates)
    attack_odds = staticmethod(attack_odds)
    helps_nobody = staticmethod(casting.helps_nobody)
    order = initiative.BySlotAndSide()
    keep_figures = staticmethod(spells.keep_figures)
    blank_in = staticmethod(blanks.blank_in)
    require_usable = staticmethod(blanks.require_usable)
    give_ability = staticmethod(blanks.give_ability)
    upgrade_1 = staticmethod(spells.upgrade_1)
    tactics = ZonesTactics()
    party = ZonesParty()
    set_scene = staticmethod(joining.set_scene)
    normalise = staticmethod(normalise)
    create_combatant = staticmethod(joining.create_combatant)
    scene_of = staticmethod(joining.scene_of)
    sheet_of = staticmethod(joining.sheet_of)
    variables = staticmethod(joining.variables)
    begin = staticmethod(initiative.begin)
    finish = staticmethod(finish)
    release = staticmethod(corrections.release)
    damage = staticmethod(hurt)
    heal = staticmethod(heal)
    set_figures = staticmethod(corrections.set_figures)
    place = staticmethod(corrections.place)
    effect = staticmethod(corrections.effect)
    details = staticmethod(details)
    field = staticmethod(field)
    change_field = staticmethod(joining.change_field)
    automatic = Automatic(3, ("<=", "<"), successes=SURE_SUCCESSES, failures=SURE_FAILURES)

    def resume(self, state: FightState, dice: Dice, settings: Mapping[str, str], user: str) -> Fight:
        return Fight(self, state, dice, settings, user)
