"""O30, O32, O36: the rules of feats that 2.5 and 2.0 share, where they are more than figures."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from msgspec.structs import replace

from rules.abilities.model import Ability, Passive, Trait
from rules.abilities.targets import Targets
from rules.common.events import Refusal, Word
from rules.common.names import fold_key
from rules.swordworld.combat.declarations import is_declared
from rules.swordworld.model.abilities import abilities_named, is_stance
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import Casting
from rules.swordworld.sheet.schema import Sheet
from rules.swordworld.sheet.vocabulary import CLASSES

WIDEST, HEADS_A_STEP = 6, 5
_MP_SAVERS = ("mp軽減", "mpsaver")


class AreaTooWide(Refusal):
    rule = "O32"
    most: int


class NothingToConverge(Refusal):
    rule = "O30"
    spell: Word


def widen(fight: Fight, reach: Targets, steps: int) -> Targets:
    """O32: each step is 1 m and 5 heads. No such radius reaches the next area, so there only the heads count."""
    radius = max(1, reach.radius + steps)
    if steps > 0 and radius > WIDEST:
        fight.refuse(AreaTooWide(WIDEST))
    most = reach.most and max(min(reach.most, HEADS_A_STEP), reach.most + HEADS_A_STEP * steps)
    return replace(reach, radius=radius, most=most)


def check_convergence(fight: Fight, who: Combatant, casting: Casting) -> None:
    """O30: it is for an area that has a cap."""
    if "magic_convergence" in casting.feats:
        reaches = [one.use.targets for one in abilities_named(fight, who, casting.ability.name) if one.use]
        if reaches and not any(reach.radius and reach.most != 0 for reach in reaches):
            fight.refuse(NothingToConverge(Word(casting.ability.name)))


def lower_grades(feats: Mapping[str, Ability], sheet: Sheet) -> Iterator[str]:
    """O36: those that it can still declare. A stance's higher grade loses nothing, and answers to both names."""
    for name in sheet.feats:
        if isinstance(name, str) and name.endswith(("_2", "_3")):
            for lower in (name[:-2], f"{name[:-2]}_2"):
                if lower < name and (feat := feats.get(lower)) and is_declared(feat) and not is_stance(feat):
                    yield lower


@lru_cache(maxsize=1024)
def mp_saver(name: str) -> Ability | None:
    """O32: the feat that a name such as MP軽減／ソーサラー stands for."""
    stem, _, subject = fold_key(name).partition("/")
    if stem in _MP_SAVERS and (class_ := CLASSES.get(subject)):
        return Ability(name, "feat", passive=Passive(traits=(Trait("mp_discount", class_, 1),)))
    return None
