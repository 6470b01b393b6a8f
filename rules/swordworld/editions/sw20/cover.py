"""O37: with 鉄壁, Cover has one use for each ally. With ガーディアン and no 鉄壁, all its uses go to one."""

from rules.swordworld.attacks.reactions import YES_OR_NO, CoverQuestion, pending_target, unspent_cover
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import AskCover
from rules.swordworld.stats import passives


def _has_cover_for(fight: Fight, who: Combatant, ward: Combatant) -> bool:
    wards = [ally for ally, covered in who.covered_in.items() if covered == fight.state.round]
    is_new = ward.id not in wards
    several, repeats = passives.has(who, "covers_several"), passives.has(who, "covers")
    if several and not repeats and is_new:
        return not who.down
    if repeats and not several and is_new and len(wards) >= fight.number("covers_per_round"):
        return False
    return bool(unspent_cover(fight, who))


class CoverByFeats(CoverQuestion):
    def choices(self, fight: Fight, ask: AskCover) -> list[str]:
        who, ward = fight.get(ask.who), fight.get(ask.target)
        able = fight.edition.is_near_to_cover(fight, who, ward) and _has_cover_for(fight, who, ward)
        return YES_OR_NO if able and pending_target(fight, ward.id) else ["no"]

    def answer(self, fight: Fight, ask: AskCover, choice: str) -> None:
        if choice == "yes":
            fight.get(ask.who).covered_in[ask.target] = fight.state.round
        super().answer(fight, ask, choice)
