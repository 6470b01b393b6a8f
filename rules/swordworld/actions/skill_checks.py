"""Checks rolled from the sheet, monster knowledge, first aid and waking a sleeper (B25, B26, B45)."""

from typing import NamedTuple

from rules.common.events import Event, Mistake, Modifier, Outcome, Own, Public, Refusal, Word
from rules.common.names import pick
from rules.common.signs import plain_number
from rules.engine.actions import Check, Wake
from rules.engine.combatants.hiding import unmask
from rules.engine.combatants.missing_figures import ask_for
from rules.engine.combatants.naming import apparent_kind
from rules.engine.combatants.roster import copies_of
from rules.engine.common_events import FiguresOpened, check_word
from rules.engine.effects import Change
from rules.swordworld.actions import escaping, items
from rules.swordworld.combat import effects, turn
from rules.swordworld.combat.conditions import lift
from rules.swordworld.combat.damage import revive
from rules.swordworld.combat.effects import NoEffect
from rules.swordworld.combat.missing_figures import is_unknown
from rules.swordworld.combat.rolls.checks import Result, check
from rules.swordworld.model.edition import Edition
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import KnowledgeCheck, OtherAction
from rules.swordworld.sheet.schema import Item
from rules.swordworld.stats import figures, passives, weapon_figures
from rules.swordworld.stats.weapon_figures import reach_of

_AIMED = ("monster_knowledge", "first_aid")


class StudiedAlready(Refusal):
    rule = "B45"
    who: Combatant
    target: Combatant


class SleeperOutOfReach(Refusal):
    rule = "B25"
    who: Combatant
    target: Combatant


class PatientOutOfReach(Refusal):
    rule = "B26"
    who: Combatant
    target: Combatant


class CannotShakeAwake(Refusal):
    rule = "B25"
    target: Combatant


class Tried(Outcome):
    who: Combatant
    kind: Word
    needed: Public[int | None]


class Identified(Event):
    bodily = True
    who: Combatant
    success: bool


class WeakPointFound(Event):
    bodily = True
    who: Combatant
    changes: Own[list[Event]]


class Shook(Event):
    opens = True
    who: Combatant
    target: Combatant


class Plan(NamedTuple):
    needed: int | None
    target: Combatant | None
    boost: Item | None


def modifiers_for(edition: Edition[Fight], who: Combatant, kind: str) -> list[Modifier]:
    match kind:
        case "fortitude" | "willpower":
            return figures.resistance(who, kind)
        case "death":
            return figures.death(who)
        case "loot":
            return figures.loot(who)
        case "evasion":
            return figures.evasion(who)
        case "accuracy":
            return weapon_figures.accuracy(edition, who, weapon_figures.wielding(who))
        case "casting":
            return figures.casting(who, None)
    return figures.other_check(edition, who, kind)


def _subject(fight: Fight, kind: str, name: str) -> Combatant:
    """Copies of a monster are identified together, so any of them stands for the rest."""
    found = fight.sight.find(name)
    alike = kind == "monster_knowledge" and all(
        other.sheet.name == found[0].sheet.name and fight.sight.sees_abilities(other) for other in found
    )
    return found[0] if alike else fight.sight.find_body(name)


def check_check(fight: Fight, who: Combatant, action: Check) -> Plan:
    """A check costs no action and needs no turn, but for first aid and breaking a hold."""
    number = plain_number(action.against or "")
    needed = int(number) if number.isdecimal() and len(number) < 5 else None
    target = _subject(fight, action.kind, action.against) if action.against and needed is None else None
    if target and action.kind not in _AIMED:
        raise Mistake("bad-number", option="against", text=action.against, limit=9999)
    fight.require_open_play()
    if is_unknown(who, action.kind):
        raise Mistake("figure-unknown", who=who, figure=Word(action.kind), key=action.kind)
    boost = pick(action.item, [item for item in who.sheet.items if item.boost]) if action.item else None
    if boost:
        items.require_item(fight, who, boost)
    if who.down and not who.in_turn and action.kind not in ("fortitude", "willpower"):
        fight.refuse(turn.Unconscious(who) if who.fallen else turn.Asleep(who))
    if action.kind == "escape" and escaping.way_to_escape(fight, who):
        escaping.check_escape(fight, who)
    elif target and action.kind == "first_aid":
        if "unconscious" not in target.conditions:
            raise Mistake("not-unconscious", who=target)
        turn.require_main(fight, who)
        if not fight.field.in_touch(fight, who, target):
            fight.refuse(PatientOutOfReach(who, target))
    elif target and who.id in target.studied_by:
        fight.refuse(StudiedAlready(who, target))
    return Plan(needed, target, boost)


def roll_check(fight: Fight, who: Combatant, action: Check, plan: Plan) -> None:
    if plan.boost:
        items.use_boost(fight, who, plan.boost)
    if action.kind == "escape" and escaping.way_to_escape(fight, who):
        turn.declare(fight, who, [OtherAction(who.id, "escape", bonus=action.bonus)])
    elif plan.target is None:
        _try(fight, who, action.kind, [("bonus", action.bonus)], plan.needed)
    elif action.kind == "first_aid":
        turn.declare(fight, who, [OtherAction(who.id, "first_aid", target=plan.target.id, bonus=action.bonus)])
    else:
        fight.state.agenda.append(KnowledgeCheck(who.id, plan.target.id, action.bonus))


def _try(fight: Fight, who: Combatant, kind: str, further: list[Modifier], needed: int | None = None) -> Result:
    result = check(fight, who, kind, modifiers_for(fight.edition, who, kind) + [one for one in further if one[1]])
    success = None if needed is None else result.reaches(needed)
    fight.tell(Tried(result.working.total, success, result.critical, result.fumble, who, check_word(kind), needed))
    return result


def roll_monster_knowledge(fight: Fight, step: KnowledgeCheck) -> None:
    """B45: the party shares the result, for every monster of that kind. Only a Sage finds the weak point."""
    who, target = fight.get(step.actor), fight.get(step.target)
    seeks_weakness = bool(target.sheet.weak_point and who.sheet.classes.get("sage"))
    needed = ("reputation", "weak_point_value") if seeks_weakness else ("reputation",)
    if ask_for(fight, [(target, figure) for figure in needed], then=step):
        return
    result = _try(fight, who, "monster_knowledge", [("bonus", step.bonus)])
    known = result.reaches(target.sheet.reputation or 0)
    # The same dice serve for the weak point, less whatever a higher class than Sage has added.
    levels = [who.sheet.classes.get(name, 0) for name in ("sage", *fight.edition.further_scholars)]
    lead = max(levels) - levels[0]
    found = known and seeks_weakness and result.reaches((target.sheet.weak_point_value or 0) + lead)
    times = (2 if passives.has(who, "weak_point_insight") else 1) if found else 0
    for copy in copies_of(fight, target):
        if known or apparent_kind(copy) == apparent_kind(target):
            copy.studied_by.append(who.id)
        copy.known, copy.weak_point_multiplier = copy.known or known, max(copy.weak_point_multiplier, times)
    if known:
        unmask(fight, copies_of(fight, target))
    fight.tell(Identified(target, known))
    if known:
        fight.tell(FiguresOpened(target))
    if found:
        changes = target.sheet.weak_point.items()
        fight.tell(WeakPointFound(target, [Change(Word(kind), f"{bonus * times:+}") for kind, bonus in changes]))


def first_aid(fight: Fight, who: Combatant, action: OtherAction) -> None:
    """B26. In a fight it is done in one round, at a penalty."""
    target = fight.get(action.target or who.id)
    haste = ("haste", fight.number("hasty_first_aid") if fight.state.round else 0)
    result = _try(fight, who, "first_aid", [haste, ("bonus", action.bonus)])
    if result.reaches(-target.hp):
        revive(fight, target)
    else:
        fight.tell(NoEffect(target))


def _is_quick_to_wake(who: Combatant, target: Combatant) -> bool:
    """Whether it is a friend in a sleep so light that ending it is a minor action."""
    is_friend = target.side == who.side and target.body != who.body
    return is_friend and not target.fallen and passives.has(target, "light_sleep")


def check_wake(fight: Fight, who: Combatant, action: Wake) -> Combatant:
    targets = [fight.get(target) for target in action.target]
    if len({target.body for target in targets}) != 1:
        raise Mistake("which-target", names=targets)
    target = targets[0]
    if not (target.down or any(effect.until_touched for effect in target.effects)):
        raise Mistake("not-asleep", who=target)
    if _is_quick_to_wake(who, target):
        turn.require_minor(fight, who)
    else:
        turn.require_main(fight, who)
    if target.fallen:
        fight.refuse(CannotShakeAwake(target))
    if not fight.field.in_touch(fight, who, target, reach_of(weapon_figures.in_hand(who))):
        fight.refuse(SleeperOutOfReach(who, target))
    return target


def wake(fight: Fight, who: Combatant, action: Wake, target: Combatant) -> None:
    """Where the GM allows it on the unconscious, it works as Awaken does."""
    shake = OtherAction(who.id, "wake", "unconscious" if target.fallen else "asleep", target.id)
    if _is_quick_to_wake(who, target):
        turn.begin(fight, who)
        fight.do_next(shake)
    else:
        turn.declare(fight, who, [shake])


def shake_awake(fight: Fight, who: Combatant, action: OtherAction) -> None:
    target = fight.get(action.target or who.id)
    fight.tell(Shook(who, target))
    effects.touch(fight, target)
    if action.text == "asleep":
        lift(fight, target, "asleep")
    else:
        revive(fight, target)
