"""The GM's corrections, which no rule refuses."""

from typing import Any

from msgspec.structs import fields

from rules.common.events import Event, Mistake, Public, Word
from rules.common.glossary import spelt
from rules.engine.combatants.naming import creatures
from rules.engine.combatants.roster import body_of, follow_correction, set_hp, settable
from rules.engine.common_events import FigureSet
from rules.engine.details import Point
from rules.engine.game import EffectOrder
from rules.files import reading, typed_figures
from rules.files.conforming import filed_in
from rules.files.writing import value_text
from rules.swordworld.abilities.flat_passives import as_feat
from rules.swordworld.combat import damage, turn
from rules.swordworld.combat.conditions import EFFECTS, let_go, lift
from rules.swordworld.combat.points import set_counter
from rules.swordworld.model.abilities import shelf_of
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import AskOutcome, Casting, DeclareAfterMove, Strike
from rules.swordworld.model.units import rider_of, unit_of
from rules.swordworld.roster.joining import update_derived
from rules.swordworld.sheet.derived import listed_vitals
from rules.swordworld.sheet.feats import feat_key
from rules.swordworld.sheet.normalising import normalise, normalise_own_feat
from rules.swordworld.sheet.resources import COUNTERS
from rules.swordworld.sheet.schema import Feat, Part, Sheet
from rules.swordworld.sheet.vocabulary import AREAS, CONDITIONS, KEYS
from rules.swordworld.stats.granted import condition_of, feat_of

_PART_KEYS = {key.encode_name for key in fields(Part)}


class Placed(Event):
    bodily = True
    who: Combatant
    at: Public[Point | Word]


class FigureAdded(FigureSet):
    """To a list, which keeps its other entries."""


def place(fight: Fight, who: Combatant, to: str) -> None:
    spot, unit = fight.field.locate(fight, to), unit_of(fight, who)
    fight.field.disengage(fight, unit)
    fight.field.place(fight, who, spot)
    if now := fight.state.turns.get(who.body):
        now.left = None
    fight.tell(Placed(who, fight.field.show_place(who.at)))


def set_figures(fight: Fight, who: Combatant, given: dict[str, Any]) -> None:
    """`hp` and `mp` are the present values, as are counters; `max_hp` and `max_mp` the sheet's."""
    given = settable(given, KEYS, "parts")
    present = {key: reading.read(given.pop(key), int, KEYS, key) for key in ("hp", "mp") if key in given}
    for key in [key for key in given if COUNTERS.get(key) or key in who.counters]:
        set_counter(fight, who, COUNTERS.or_itself(key), reading.read(given.pop(key), int, KEYS, key))
    if "at" in given:
        at = given.pop("at")
        area = AREAS.get(at) if isinstance(at, str) else None
        place(fight, who, area or "{},{}".format(*reading.read(at, tuple[float, float], KEYS, "at")))
    for key, value in given.items():
        adds = filed_in(Sheet, key) == "specials" and not isinstance(value, dict)
        fight.tell((FigureAdded if adds else FigureSet)(who, spelt(key, KEYS), value_text(value)))
    changes = {key.removeprefix("max_") if key in ("max_hp", "max_mp") else key: value for key, value in given.items()}
    who.raised = {key: value for key, value in who.raised.items() if key not in changes}
    if changes:
        _amend(fight, who, changes)
    if "mp" in present:
        _move_maximum(fight, who, "mp", follow_correction(who, "mp", present["mp"], who.mp, who.max_mp))
        damage.set_mp(fight, who, present["mp"])
    if "hp" in present:
        _set_hp(fight, who, present["hp"])


def _amend(fight: Fight, who: Combatant, changes: dict[str, Any]) -> None:
    """A part's own figures change for it alone, and the rest for its whole body."""
    own = {key: value for key, value in changes.items() if who.sheet.parts and key in _PART_KEYS}
    shared = {key: value for key, value in changes.items() if key not in own}
    body = body_of(fight, who)
    parts = [reading.amend(one, own, KEYS) if part is who else one for part in body for one in part.sheet.parts]
    for index, part in enumerate(body):
        if not shared and part is not who:
            continue
        sheet = reading.amend(part.sheet, shared, KEYS)
        sheet.parts = parts
        normalise(sheet)
        sheet.parts = parts[index : index + 1]
        if any(key in ("classes", "magic_powers") or filed_in(Sheet, key) == "classes" for key in shared):
            part.written_classes = None
        part.sheet = fight.edition.convert(sheet)
        update_derived(fight, part)


def _move_maximum(fight: Fight, who: Combatant, key: str, change: int) -> None:
    """Changes a maximum on the sheet, so that it outlasts the next change of any figure."""
    if change:
        before, (hp, mp) = (who.hp, who.mp), listed_vitals(who.sheet)
        _amend(fight, who, {key: (hp if key == "hp" else mp) + change})
        who.hp, who.mp = before


def _set_hp(fight: Fight, who: Combatant, hp: int) -> None:
    """A correction, not a wound: at 0 or less it is out, with no death check."""
    _move_maximum(fight, who, "hp", follow_correction(who, "hp", hp, who.hp, who.max_hp))
    lost = hp < who.hp
    set_hp(fight, who, hp)
    if hp <= 0:
        damage.knock_out(fight, who)
        return
    damage.recover_if_healed(fight, who)
    if lost:
        fight.edition.on_loss(fight, who)


def effect(fight: Fight, who: Combatant, order: EffectOrder) -> None:
    """A name alone that the library has as a condition is that condition."""
    if order.name and not (order.condition or order.modifier) and (own := condition_of(shelf_of(fight), order.name)):
        order = order._replace(name=None, condition=CONDITIONS.or_itself(own.name))
    weapons = fight.edition.weapons_for_effect(who, order.weapon) if order.weapon and not order.remove else [None]
    for weapon in weapons:
        EFFECTS.carry_out(fight, who, order._replace(weapon=weapon))


def add_feat(fight: Fight, named: list[Combatant], name: str, figures: str | None) -> None:
    """A built-in feat, one of the table's own, or either of them changed by `figures`."""
    key = feat_key(name)
    own = next((feat for feat in fight.state.feats if feat.name == (key or name)), None)
    known = feat_of(shelf_of(fight), key or name)
    feat: Feat | str = key or name
    if figures:
        feat = reading.amend(own or (as_feat(known) if known else Feat(name)), typed_figures.figures(figures), KEYS)
    elif not (key or own or known):
        raise Mistake("feat-needs-figures", name=name)
    for who, *_ in creatures(named):
        grant_feat(fight, who, feat)


def grant_feat(fight: Fight, who: Combatant, feat: Feat | str) -> None:
    """Gives the whole body a feat, replacing one of the same name."""
    feat = normalise_own_feat(feat) if isinstance(feat, Feat) else feat
    name = feat if isinstance(feat, str) else feat.name
    for part in body_of(fight, who):
        kept = (old for old in part.sheet.feats if (old if isinstance(old, str) else old.name) != name)
        part.sheet.feats = [*kept, feat]
        update_derived(fight, part)
    fight.tell(FigureAdded(who, Word("feats"), Word(name)))


def release(fight: Fight, who: Combatant) -> None:
    """Cancels what needed it. Its effects on others go on counting down."""
    state, rest = fight.state, [part for part in body_of(fight, who) if part is not who]
    if not rest:
        lift(fight, rider_of(fight, who) or who, "mounted")
    let_go(fight, who)
    fight.field.disengage(fight, [who])
    if not rest:
        fight.order.remove(fight, who)
    for now in state.turns.values():
        now.declared = [step for step in now.declared if _goes_on(step, who.id)]
        now.spent = [part for part in now.spent if part != who.id]
    state.agenda[:] = [step for step in state.agenda if _goes_on(step, who.id)]
    state.acting = [other for other in state.acting if other != who.id]
    waiting_on_it = who.in_turn and not any(part.id in state.acting for part in rest)
    if waiting_on_it and rest and not any(getattr(step, "body", None) == who.body for step in state.agenda):
        queued, state.agenda[:] = state.agenda[:], []
        turn.close(fight, rest[0])
        state.agenda[:0] = queued


def _goes_on(step: Any, gone: int) -> bool:
    """Strikes the one who has gone from a step's targets."""
    if step.needs(gone):
        return False
    if isinstance(step, DeclareAfterMove):
        step.declared = [one for one in step.declared if _goes_on(one, gone)]
        return bool(step.declared)
    if isinstance(step, Strike):
        step.targets = [struck for struck in step.targets if struck.target != gone]
        return bool(step.targets)
    if isinstance(step, AskOutcome):
        step.steps = [one for one in step.steps if not one.needs(gone)]
    if isinstance(step, Casting):
        step.targets = [target for target in step.targets if target != gone]
    return True
