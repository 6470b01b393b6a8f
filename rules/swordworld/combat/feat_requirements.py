"""What a feat asks of whoever declares it: a class, a pace, or that nothing has been rolled yet (B30)."""

from collections.abc import Iterable

from rules.abilities.model import Ability
from rules.common.events import Refusal, Word
from rules.swordworld.combat import turn
from rules.swordworld.combat.declarations import gives, traits_of
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant, Pace
from rules.swordworld.sheet.schema import Weapon


class FeatNeedsClass(Refusal):
    rule = "B30"
    who: Combatant
    feat: Word
    classes: list[Word]


class FeatNeedsLimitedMove(Refusal):
    rule = "B30"
    who: Combatant
    feat: Word


class FeatWithFullMove(Refusal):
    rule = "B30"
    who: Combatant
    feat: Word


class FeatAfterCheck(Refusal):
    rule = "B30"
    who: Combatant
    feat: Word


Unmet = FeatNeedsClass | FeatNeedsLimitedMove | FeatWithFullMove | FeatAfterCheck


def require(
    fight: Fight, who: Combatant, feats: Iterable[Ability], weapon: Weapon | None = None, pace: Pace | None = None
) -> None:
    """`pace` is that of a move which the action makes first."""
    for feat in feats:
        now = turn.turn_of(fight, who)
        _require_class(fight, who, feat, weapon)
        require_pace(fight, who, feat, pace or now.pace)
        if now.has_rolled and gives(feat, "before_checks"):
            fight.refuse(FeatAfterCheck(who, Word(feat.name)))


def _require_class(fight: Fight, who: Combatant, feat: Ability, weapon: Weapon | None) -> None:
    """Whoever has figures in place of classes needs none."""
    needed = [trait.subject for trait in traits_of(feat, "needs_class") if trait.subject]
    used = [weapon.class_] if weapon and weapon.class_ else who.sheet.classes
    if needed and who.sheet.classes and not any(name in needed for name in used):
        fight.refuse(FeatNeedsClass(who, Word(feat.name), [*map(Word, needed)]))


def require_pace(fight: Fight, who: Combatant, feat: Ability, pace: Pace | None) -> None:
    if pace not in (None, "limited") and gives(feat, "limited_move"):
        fight.refuse(FeatNeedsLimitedMove(who, Word(feat.name)))
    elif pace == "full" and gives(feat, "no_full_move"):
        fight.refuse(FeatWithFullMove(who, Word(feat.name)))
