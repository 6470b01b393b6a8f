"""H28-H33: thrown weapons, bows and crossbows."""

from rules.common.events import Modifier, Refusal
from rules.swordworld.attacks.declare_attack import ShotAfterMove
from rules.swordworld.combat.turn import turn_of
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.units import melee_of
from rules.swordworld.sheet import derived
from rules.swordworld.sheet.schema import Sheet, Weapon
from rules.swordworld.sheet.vocabulary import ARMED
from rules.swordworld.stats import figures, passives

_CROSSBOW_DAMAGE = {"B": 3, "A": 4, "S": 5, "SS": 6}

_WITH_CROSSBOWS = ("lethal_strike", "mana_strike", "feint", "taunt", "multi_action")


class ShotIntoOwnMelee(Refusal):
    rule = "H28"
    weapon: str


def further_weapons(feat: str) -> tuple[str, ...]:
    """H33: the feats that go with more than melee weapons, at every grade and whatever figures a table gives them."""
    name = feat.rstrip("_23")
    if name in _WITH_CROSSBOWS:
        return "thrown", "bow", "crossbow"
    return ("thrown", "bow") if name == "power_attack" else ()


def check_shot(fight: Fight, who: Combatant, target: Combatant, weapon: Weapon) -> None:
    """H29: only a gun needs a limited move. H28: a two-handed weapon cannot shoot into its bearer's own melee."""
    if weapon.category == "gun" and turn_of(fight, who).pace not in (None, "limited"):
        fight.refuse(ShotAfterMove(who))
    own = melee_of(fight, who)
    if own and target.id in own.members and weapon.hands == 2 and not passives.has(who, "point_blank_shot"):
        fight.refuse(ShotIntoOwnMelee(weapon.name))


def shooting_classes(weapon: Weapon) -> tuple[str, ...]:
    """H30: fighters shoot and throw too."""
    return ("gunner", "shooter") if weapon.category == "gun" else ("shooter", *ARMED)


def weapon_range(who: Combatant, weapon: Weapon) -> int | None:
    """H31: a bow's range gains the Strength score, and a thrown weapon's half of it."""
    if weapon.range is None or weapon.category in ("crossbow", "gun"):
        return weapon.range
    strength = figures.present_score(who, "str")
    return weapon.range + (strength if weapon.category == "bow" else -(-strength // 2))


def crossbow_damage(sheet: Sheet, weapon: Weapon) -> list[Modifier]:
    """H32: the class level, and a figure by the crossbow's rank."""
    best = derived.best_class(sheet, (weapon.class_,) if weapon.class_ else shooting_classes(weapon))
    return [*([best] if best else []), ("rank", _CROSSBOW_DAMAGE[weapon.rank or "B"])]
