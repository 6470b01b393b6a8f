"""O4, O7: what set-up allows, since it is also the preparation."""

from rules.common.events import Refusal, Word
from rules.engine.state import Side
from rules.swordworld.abilities import arts
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import Casting
from rules.swordworld.stats.ability_figures import is_herb


class NotForPreparation(Refusal):
    rule = "O4"
    ability: str


class PreparedAlready(Refusal):
    rule = "O4"
    setting = "preparation_limit"
    who: Combatant
    kind: Word


class OwnSideOnly(Refusal):
    rule = "O4"
    setting = "prepare_own_side"
    ability: str


class PreparedThoughSurprised(Refusal):
    rule = "O7"
    setting = "surprise_stops_preparation"
    who: Combatant


def is_preparing(fight: Fight) -> bool:
    return not (fight.state.round or fight.state.between_fights)


def _kind(casting: Casting) -> str:
    """What it counts as for the limits. Only "other" has none."""
    ability = casting.ability
    if arts.is_art_of(ability, "alchemist"):
        return "alchemy"
    return ability.kind if ability.kind in ("spell", "feat", "item") else "other"


def _is_marked(who: Combatant, casting: Casting) -> bool:
    """An art that is only a name, or is written as keys, has nowhere to bear the mark."""
    if casting.ability.kind == "item" and "potion_master" in who.passives:
        return not is_herb(who, casting.ability)
    return "preparation" in casting.use.timing or (casting.ability.kind == "art" and casting.reach.is_open)


def _is_hostile(fight: Fight, who: Combatant, casting: Casting) -> bool:
    finds_enemies = casting.use.harmful and (casting.reach.has_shape or not casting.targets)
    return finds_enemies or any(fight.get(target).side != who.side for target in casting.targets)


def check_use(fight: Fight, who: Combatant, casting: Casting) -> None:
    if not is_preparing(fight):
        return
    kind = _kind(casting)
    if not _is_marked(who, casting):
        fight.refuse(NotForPreparation(Word(casting.ability.name)))
    if _is_hostile(fight, who, casting):
        fight.refuse(OwnSideOnly(Word(casting.ability.name)))
    if _is_marked(who, casting) and kind != "other" and kind in who.prepared:
        fight.refuse(PreparedAlready(who, Word(f"prepared_{kind}")))


def note_use(fight: Fight, who: Combatant, casting: Casting) -> None:
    if is_preparing(fight) and (kind := _kind(casting)) not in who.prepared:
        who.prepared.append(kind)


def check_surprised(fight: Fight, side: Side) -> None:
    for who in fight.everyone:
        if who.side == side and who.prepared:
            fight.refuse(PreparedThoughSurprised(who))
