"""O2, O5-O7: monster knowledge, the initiative roll and surprise, before anyone is placed."""

from rules.common.events import Event, Modifier, Own, Public, Word, Working
from rules.engine.combatants.naming import apparent_kind, creatures
from rules.engine.state import Side
from rules.swordworld.combat.rolls.checks import throw
from rules.swordworld.editions.published.sides import other_side
from rules.swordworld.model.edition import Edition
from rules.swordworld.model.effect import Effect
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import AskPlacement, KnowledgeCheck, PlaceEveryone, RollInitiative
from rules.swordworld.sheet.derived import best_class
from rules.swordworld.stats.figures import FIXED, adjustments, other_check


class InitiativeRolled(Event):
    who: Combatant
    roll: Own[Working]
    fumble: bool


class InitiativeDecided(Event):
    first: Public[Side]
    best: Public[int | None]
    needed: Public[int | None]


class FirstSideNamed(Event):
    first: Word


class Surprised(Event):
    side: Word


def initiative_base(edition: Edition[Fight], who: Combatant) -> list[Modifier]:
    """O6: the check of that name. A listed value is a fixed one, and stands in for it."""
    listed = None if "initiative" in who.sheet.checks else who.sheet.initiative
    base = other_check(edition, who, "initiative") if listed is None else [("base", listed - FIXED)]
    return base + adjustments(who, ("initiative",))


def _present(fight: Fight, side: Side) -> list[Combatant]:
    """One part of each creature that is up and in sight."""
    return [
        parts[0]
        for parts in creatures(one for one in fight.everyone if one.side == side and not (one.down or one.hidden))
    ]


def _drop_steps(fight: Fight) -> None:
    """Takes what is left of an earlier opening off the agenda."""
    opening = KnowledgeCheck | RollInitiative | PlaceEveryone | AskPlacement
    fight.state.agenda[:] = [step for step in fight.state.agenda if not isinstance(step, opening)]


def name_first_side(fight: Fight, first: Side | None, surprised: Side | None) -> None:
    """O7: the surprised side acts second, with a penalty for round 1."""
    if surprised:
        fight.tell(Surprised(Word(surprised)))
        for who in fight.everyone:
            who.effects = [effect for effect in who.effects if effect.name != "surprised"]
            if who.side == surprised:
                who.effects.append(Effect("surprised", {"action": fight.number("surprise_penalty")}, rounds=1))
    fight.state.first = first = first or other_side(surprised or "foes")
    fight.state.won_initiative = []
    _drop_steps(fight)
    fight.tell(FirstSideNamed(Word(first)))


def _may_learn(who: Combatant, foe: Combatant) -> bool:
    """Of a foe that is known already, only the weak point is left to find."""
    return who.id not in foe.studied_by and (
        not foe.known or bool(foe.sheet.weak_point and who.sheet.classes.get("sage"))
    )


def begin(fight: Fight) -> None:
    """O2. O5: whoever has the class rolls once for each kind of foe that has a reputation.

    Beginning again accepts the placement."""
    if isinstance(fight.question, AskPlacement):
        fight.answer("yes")
        return
    _drop_steps(fight)
    classes = "sage", *fight.edition.further_scholars
    scholars = [who for who in _present(fight, "party") if best_class(who.sheet, classes) and not who.monster]
    kinds = {apparent_kind(foe): foe for foe in reversed(_present(fight, "foes")) if foe.sheet.reputation is not None}
    foes = sorted(kinds.values(), key=lambda foe: foe.id)
    studies = [KnowledgeCheck(who.id, foe.id) for foe in foes for who in scholars if _may_learn(who, foe)]
    fight.state.agenda += [*studies, RollInitiative(), PlaceEveryone()]


def _result(fight: Fight, who: Combatant) -> int | None:
    """O6: 6-6 is only 12. None for a 1-1 that fails."""
    if who.monster:
        return fight.edition.initiative(who)
    roll = throw(fight, who, "initiative", initiative_base(fight.edition, who)).working
    fumble = roll.faces == (1, 1) and fight.setting("initiative_fumble") == "on"
    fight.tell(InitiativeRolled(who, roll, fumble))
    return None if fumble else roll.total


def roll_initiative(fight: Fight, step: RollInitiative) -> None:
    """O6: the party is first if its best result reaches the foes' highest value. O3: servants go with their masters."""
    state = fight.state
    if state.first:
        return
    foes = {foe.body: fight.edition.initiative(foe) for foe in _present(fight, "foes") if foe.sheet.kind != "mount"}
    results = {who.body: _result(fight, who) for who in _present(fight, "party") if who.master is None}
    rolled = {body: result for body, result in results.items() if result is not None}
    needed, best = max(foes.values(), default=None), max(rolled.values(), default=None)
    state.won_initiative = [body for body, result in rolled.items() if needed is None or result >= needed]
    state.first = "party" if state.won_initiative else "foes"
    if state.first == "foes":
        state.won_initiative = [body for body, value in foes.items() if best is None or value > best]
    fight.tell(InitiativeDecided(state.first, best, needed))
