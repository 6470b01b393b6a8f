"""Losing and regaining HP and MP, and the death check (B13, B23, B24, B43)."""

from collections.abc import Iterable

from msgspec import Struct

from rules.common.events import Dealt, Event, Modifier, Own, Taken, Vital, Working, total_of
from rules.common.work_limit import checkpoint
from rules.engine.combatants.roster import body_of, set_hp
from rules.engine.common_events import Healed
from rules.swordworld.combat import effects
from rules.swordworld.combat.conditions import disable, impose, lift
from rules.swordworld.combat.rolls.checks import check
from rules.swordworld.combat.triggers import Fall, note_harm
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.stats import figures, passives
from rules.swordworld.stats.passives import Situation, Source


class Damaged(Event):
    who: Combatant
    by: Combatant
    amount: Taken[int]
    # All that was dealt; that halved, if it was; and what is left after reductions.
    dealt: Dealt[Working]
    halved: Dealt[int | None]
    applied: Own[Dealt[Working | None]]
    # The edition left its increases out of the halving.
    in_part: Dealt[bool] = False


class DeathChecked(Event):
    who: Combatant
    survived: bool
    needed: Vital[int]


class MpChanged(Event):
    who: Combatant
    before: Vital[int]
    after: Vital[int]


def weak_point(attacker: Combatant, target: Combatant, *kinds: str | None) -> list[Modifier]:
    """B46. Only the side that found it knows where to strike."""
    if not target.weak_point_multiplier or attacker.side == target.side:
        return []
    bonus = sum(target.sheet.weak_point.get(kind, 0) for kind in set(kinds) if kind)
    return [("weak_point", bonus * target.weak_point_multiplier)] if bonus else []


def harm(by: Combatant, kind: str, *elements: str | None) -> Situation:
    """Damage that is no attack's, as its target's bonuses see it."""
    return Situation(opponent=by, elements=(kind, *filter(None, elements)), defending=True)


class Protection(Struct):
    """What a target's own figures do to some damage."""

    reductions: list[Modifier]
    # What they add, which is halved or not as a weak point is.
    weaknesses: list[Modifier] = []
    halved: bool = False
    shrugs_off_criticals: bool = False
    # To anything at all.
    has_immunities: bool = False


def protection(target: Combatant, situation: Situation) -> Protection:
    if "physical" in situation.elements:
        points = figures.defence(target, situation)
    else:
        points = figures.magic_defence(target, situation)
    reduced = []
    for name, value in points:
        if value:
            reduced.append((name, -value))
    if not (found := passives.sources(target, ("damage_taken", "takes_half", "no_criticals", "immune"))):
        return Protection(reduced)
    taken = figures.adjustments(target, ("damage_taken",), situation=situation)
    increases = [one for one in taken if one[1] > 0]
    sorts = {None, *situation.elements}
    edge = {"edged"} if situation.weapon and passives.is_edged(situation.weapon) else set()
    return Protection(
        reduced + [one for one in taken if one[1] < 0],
        # O42 tells the increases by their coming after a weak point, and a working does not show a 0.
        increases and [("weak_point", 0), *increases],
        not sorts.isdisjoint(_subjects(found, "takes_half")),
        not sorts.union(edge).isdisjoint(_subjects(found, "no_criticals")),
        bool(_subjects(found, "immune")),
    )


def _subjects(found: list[Source], name: str) -> list[str | None]:
    return [trait.subject for trait in passives.traits_in(found, name)]


def deal(
    fight: Fight,
    by: Combatant,
    target: Combatant,
    dealt: Working,
    reduced: list[Modifier],
    sorts: Iterable[str],
    *,
    halved: bool = False,
    spare: bool = False,
) -> int:
    """Returns the HP lost, after any halving and then the reductions. `sorts` are its kind and elements.

    `spare` leaves 1 HP."""
    total = fight.edition.halve(dealt) if halved else max(0, dealt.total)
    amount = max(0, total + total_of(reduced))
    if fight.is_narrated:
        applied = Working(amount, (), (("", total), *reduced)) if reduced else None
        in_part = halved and total > max(0, dealt.total + 1) // 2
        fight.tell(Damaged(target, by, amount, dealt, total if halved else None, applied, in_part))
    if by.effects:
        effects.spend(fight, by, (name for name, _ in dealt.modifiers))
    if target.effects:
        effects.spend(fight, target, (name for name, _ in (*dealt.modifiers, *reduced)))
    if spare:
        # The whole amount has been told: what was held back would give the target's HP away.
        amount = max(0, min(amount, target.hp - 1))
    if amount and (target.passives or target.effects):
        note_harm(fight, target, sorts)
    hurt(fight, target, amount)
    return amount


def hurt(fight: Fight, who: Combatant, amount: int) -> None:
    if not amount:
        return
    set_hp(fight, who, who.hp - amount)
    if who.effects:
        effects.end(fight, who, lambda effect: effect.until_hurt)
    if who.hp > 0:
        fight.edition.on_loss(fight, who)
    elif "dead" not in who.conditions:
        fall = Fall(fight, who)
        if makes_death_checks(fight, who) and _is_vital(fight, who):
            death_check(fight, who)
        else:
            knock_out(fight, who)
        fall.set_off()


def _is_vital(fight: Fight, who: Combatant) -> bool:
    """Whether the body falls with this part: it is the last of the cores or, with no core, of all the parts."""
    if not who.is_part:
        return who.hp <= 0
    body = body_of(fight, who)
    vital = [part for part in body if part.sheet.parts[0].core] or body
    return any(part is who for part in vital) and all(part.hp <= 0 for part in vital)


def knock_out(fight: Fight, who: Combatant) -> None:
    who.later_death_checks = 0
    if _is_vital(fight, who):
        impose(fight, who, "unconscious")
    else:
        disable(fight, who)
        lift(fight, who, "asleep")


def makes_death_checks(fight: Fight, who: Combatant) -> bool:
    if who.side == "foes":
        return fight.setting("foe_death_checks") == "on"
    return not who.monster or (who.sheet.fortitude is not None and who.sheet.kind not in ("golem", "undead"))


def death_check(fight: Fight, who: Combatant) -> None:
    result = check(fight, who, "death", figures.death(who))
    survived = result.reaches(-who.hp)
    fight.tell(DeathChecked(who, survived, -who.hp))
    if result.critical:
        revive(fight, who)
    elif not survived:
        impose(fight, who, "dead")
    elif passives.has(who, "indomitable") and not who.fallen:
        lift(fight, who, "asleep")
    else:
        knock_out(fight, who)


def revive(fight: Fight, who: Combatant) -> None:
    """B25: awake, with at least 1 HP, and still lying where it fell."""
    if "dead" not in who.conditions:
        if who.hp <= 0:
            set_hp(fight, who, min(who.max_hp, fight.number("revived_hp")))
        lift(fight, who, "unconscious")
        lift(fight, who, "asleep")


def recover_if_healed(fight: Fight, who: Combatant) -> None:
    """B24: healing alone wakes nobody, but puts a part of a standing monster back in use."""
    if who.hp > 0 and (any(not part.fallen for part in body_of(fight, who)) or fight.edition.wakes_when_healed(fight)):
        lift(fight, who, "unconscious")


def heal(fight: Fight, who: Combatant, amount: Working, by: Combatant | None = None) -> None:
    gained = max(0, min(who.max_hp - who.hp, amount.total))
    fight.tell(Healed(who, by, amount, gained))
    set_hp(fight, who, who.hp + gained)
    recover_if_healed(fight, who)


def set_mp(fight: Fight, who: Combatant, mp: int) -> None:
    before, who.mp = who.mp, max(0, min(mp, who.max_mp))
    if who.mp != before:
        fight.tell(MpChanged(who, before, who.mp))
    if who.mp < before:
        fight.edition.on_loss(fight, who)


def is_there(who: Combatant) -> bool:
    """Whether anything can still be done to it."""
    return "dead" not in who.conditions and "fled" not in who.conditions


def vulnerable(fight: Fight) -> list[Combatant]:
    """Those to whom an area or a line can still matter."""
    checkpoint()
    return [
        who
        for who in fight.everyone
        if not (who.conditions and who.fallen) or who.in_turn or (makes_death_checks(fight, who) and is_there(who))
    ]
