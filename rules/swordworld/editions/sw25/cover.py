"""O37, O38: Cover names its ally beforehand, and then takes the first attack that could be evaded, by itself."""

from rules.swordworld.attacks.reactions import CoverQuestion, pending_action, pending_target, take_cover, unspent_cover
from rules.swordworld.editions.published import companions
from rules.swordworld.model.effect import Effect
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import AskCover, Casting, Strike

_GRADES = ("cover", "cover_2")


def _promise(fight: Fight, who: Combatant, ward: Combatant) -> Effect | None:
    """The naming of that ward, if it can be made good now."""
    named = next((one for one in ward.effects if one.name in _GRADES and one.source == who.body), None)
    return named if named and fight.edition.is_near_to_cover(fight, who, ward) and unspent_cover(fight, who) else None


def _end_if_spent(fight: Fight, who: Combatant) -> None:
    if not unspent_cover(fight, who):
        for grade in _GRADES:
            companions.withdraw(fight, who, grade)


class NamedCover(CoverQuestion):
    standing_choices = ()

    def choices(self, fight: Fight, ask: AskCover) -> list[str]:
        who, ward, strike = fight.get(ask.who), fight.get(ask.target), pending_action(fight)
        is_sure = isinstance(strike, Strike) and strike.weapon is not None and strike.weapon.sure
        is_due = pending_target(fight, ward.id) and not (is_sure or pending_target(fight, who.id))
        return ["yes" if is_due and _promise(fight, who, ward) else "no"]

    def answer(self, fight: Fight, ask: AskCover, choice: str) -> None:
        super().answer(fight, ask, choice)
        if choice == "yes":
            _end_if_spent(fight, fight.get(ask.who))


def cover_from_use(fight: Fight, casting: Casting, targets: list[Combatant]) -> list[Combatant]:
    """The targets of a special that is evaded, with each coverer in its ward's place."""
    if casting.use.against != "evasion" or fight.edition.resist_kind(casting.use) in ("sure", "none"):
        return targets
    others = [one for one in fight.everyone if one.id != casting.actor and all(one is not each for each in targets)]
    struck = []
    for ward in targets:
        who = next((one for one in others if _promise(fight, one, ward)), None)
        if who:
            take_cover(fight, who, ward)
            _end_if_spent(fight, who)
            casting.covered_by.append(who.id)
        struck.append(who or ward)
    return struck
