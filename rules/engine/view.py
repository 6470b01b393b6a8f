"""A combat as one viewer may see it. Boards, maps and the terminal's JSON are drawn from this alone."""

from collections.abc import Collection
from typing import Any, NamedTuple

from msgspec import Struct

from rules.common.events import AbilityName, Word
from rules.engine.details import Details, Field
from rules.engine.fight import AnyFight
from rules.engine.sight import Sight, rough_state
from rules.engine.state import Ask, Side


class CombatantView(Struct, kw_only=True):
    id: int
    body: int
    name: str
    side: Side
    player: str | None
    hp: int | None
    max_hp: int | None
    state: Word
    conditions: list[Word]
    hidden: bool
    figures_shown: bool
    # In the order of play, from 0. Allies who share a slot share it.
    rank: int = 0
    details: Details


class QuestionView(NamedTuple):
    kind: str
    who: int
    choices: list[str]


class View(Struct, kw_only=True):
    ruleset: str
    gm: str
    round: int
    slot: int | None
    # In their order, where play goes by sides.
    sides: tuple[Side, ...] = ()
    ended: bool
    between_fights: bool = False
    acting: list[int]
    question: QuestionView | None
    combatants: dict[int, CombatantView]
    field: Field


def view(fight: AnyFight, viewer: str | None, *, brief: bool = False) -> View:
    """`brief` is enough for a board or a map."""
    state, sight = fight.state, fight.sight_of(viewer)
    seen = {who.id: _combatant(sight, who, fight.game.details(fight, who, brief=brief)) for who in sight.roster()}
    _rank(fight, seen.values())
    acting = [who for who in state.acting if who in seen]
    field = fight.game.field(fight, sight.roster())
    melees = [melee._replace(members=[who for who in melee.members if who in seen]) for melee in field.melees]
    # A melee with one side in it would give away a hidden other.
    field.melees = [melee for melee in melees if len({seen[who].side for who in melee.members}) > 1]
    field.loot = [sight.word(item) if isinstance(item, AbilityName) else item for item in field.loot]
    ask = fight.question
    question = QuestionView(ask.kind, ask.who, choices_in_sight(fight, sight, ask)) if ask else None
    return View(
        ruleset=fight.game.name,
        gm=state.gm,
        round=state.round,
        slot=slot_in_sight(fight, sight),
        sides=fight.game.order.sides(fight),
        ended=state.ended,
        between_fights=state.between_fights,
        acting=acting,
        question=question if question and question.who in seen else None,
        combatants=seen,
        field=field,
    )


def _rank(fight: AnyFight, seen: Collection[CombatantView]) -> None:
    """Turns initiative into an order, and then withholds it where it is a secret."""
    sides = fight.game.order.sides(fight)

    def slot_of(who: CombatantView) -> tuple[int, bool]:
        if sides:
            return sides.index(who.side), False
        details = who.details
        return -((details.initiative or 0) if details.slot is None else details.slot), who.side != "party"

    ranks = {slot: rank for rank, slot in enumerate(sorted(set(map(slot_of, seen))))}
    for who in seen:
        who.rank = ranks[slot_of(who)]
        if fight.game.secret_initiative and not who.figures_shown:
            who.details.initiative = who.details.slot = None


def slot_in_sight(fight: AnyFight, sight: Sight[Any]) -> int | None:
    """None where it would give away someone hidden, or a secret initiative, and where play goes by sides."""
    if fight.game.order.sides(fight):
        return None
    slot: int | None = fight.state.slot
    holders = [*map(fight.get, fight.state.acting)] or [who for who in fight.everyone if who.slot == slot]
    shown = (sight.sees(who) and (sight.sees_figures(who) or not fight.game.secret_initiative) for who in holders)
    return slot if not holders or any(shown) else None


def choices_in_sight(fight: AnyFight, sight: Sight[Any], ask: Ask) -> list[str]:
    """Empty where they could tell what a foe carries or how it can defend."""
    who, choices = fight.get(ask.who), fight.choices(ask)
    question = fight.game.questions[type(ask)]
    generic = question.for_gm or set(question.standing_choices) == {"yes", "no"}
    return choices if generic or (sight.sees_figures(who) and sight.sees_abilities(who)) else []


def _combatant(sight: Sight[Any], who: Any, details: Details) -> CombatantView:
    vitals = sight.sees_vitals(who)
    if not vitals:
        details.mp = details.max_mp = None
    if not sight.sees_figures(who):
        details.figures = {}
    if not (sight.sees_figures(who) and sight.sees_abilities(who)):
        details.abilities, details.items, details.telling_marks = [], {}, []
        details.counters, details.cards, details.daily_uses = {}, {}, {}
        details.specials = []
    if not sight.controls(who):
        details.note = ""
    details.marks += details.telling_marks
    details.effects = [effect._replace(name=sight.word(effect.name)) for effect in details.effects]
    return CombatantView(
        id=who.id,
        body=who.body,
        name=sight.name(who),
        side=who.side,
        player=who.player,
        hp=who.hp if vitals else None,
        max_hp=who.max_hp if vitals else None,
        state=rough_state(who),
        conditions=[Word(condition) for condition in who.conditions],
        hidden=who.hidden,
        figures_shown=sight.sees_figures(who),
        details=details,
    )
