"""What goes without saying for every ability of a class or a kind, such as a technique's 3 MP."""

import re
import unicodedata
from functools import lru_cache

from msgspec.structs import replace

from rules.abilities.costs import Cost
from rules.abilities.model import Ability, AnyOperation, Apply, Choose, Earn, Use, changed, every_operation
from rules.abilities.targets import Targets

TECHNIQUE_MP = 3
_NUMERALS = {"I": 1, "II": 2, "III": 3, "IV": 4, "V": 5}
_RANKED_CALL = re.compile(r"(.+?)\s*(?<![A-Za-z])(IV|V|I{1,3}|[1-5])\s*(?::.*)?")


def is_art_of(ability: Ability, class_: str) -> bool:
    return ability.kind == "art" and ability.class_ == class_


def is_song(ability: Ability) -> bool:
    """A 呪歌. A bard's 終律 spends 楽素 instead."""
    spends = ability.use is not None and bool(ability.use.cost.counters)
    return is_art_of(ability, "bard") and not (spends or ability.name.startswith("終律"))


def is_call(ability: Ability) -> bool:
    """A 鼓咆, which a war leader's 陣率 is not."""
    return is_art_of(ability, "war_leader") and not ability.name.startswith("陣率")


def slot_of(ability: Ability) -> str | None:
    """Each can hold only one 鼓咆."""
    return ability.slot or ("鼓咆" if is_call(ability) else None)


def line_and_rank(name: str) -> tuple[str, int]:
    """Of a 鼓咆, by its name: 怒涛の攻陣Ⅱ：烈火 is the second rank of 怒涛の攻陣."""
    if ranked := _RANKED_CALL.fullmatch(unicodedata.normalize("NFKC", name)):
        return ranked[1], _NUMERALS.get(ranked[2]) or int(ranked[2])
    return name, 1


@lru_cache(maxsize=4096)
def with_class_rules(ability: Ability) -> Ability:
    use = ability.use
    if use is None:
        return ability
    unaimed = use.targets == Targets()
    if is_art_of(ability, "enhancer"):
        cost = Cost(TECHNIQUE_MP) if use.cost == Cost() else use.cost
        targets = Targets(shape="self") if unaimed and not use.attacks else use.targets
        use = _lasting_a_round(replace(_as_minor(use), cost=cost, targets=targets))
    elif is_song(ability):
        heard = replace(use.targets, group="everyone", range=use.targets.radius or use.targets.range, radius=0)
        heard = replace(heard, shape="target", most=None) if unaimed or use.targets.radius else use.targets
        resisted = use.resisted if use.harmful and use.resisted != "none" else "sure"
        use = _lasting_a_round(replace(use, targets=heard, resisted=resisted))
    elif is_call(ability):
        use = _lasting_a_round(replace(_as_minor(use), targets=Targets(group="allies") if unaimed else use.targets))
    elif is_art_of(ability, "geomancer"):
        is_drawn = unaimed and any(not isinstance(one, Earn | Choose) for one in every_operation(use.run))
        use = _lasting_a_round(replace(use, targets=Targets(group="random") if is_drawn else use.targets))
    elif ability.kind == "item" and unaimed:
        use = replace(use, targets=Targets(range=0))
    if use.resisted is None and ability.kind in ("art", "item") and not use.harmful:
        use = replace(use, resisted="sure")
    return replace(ability, use=use)


def _as_minor(use: Use) -> Use:
    return replace(use, timing=tuple(dict.fromkeys("minor" if one == "main" else one for one in use.timing)))


def _lasting_a_round(use: Use) -> Use:
    """Where no duration is written."""

    def lasting(one: AnyOperation) -> AnyOperation:
        return replace(one, rounds=1) if isinstance(one, Apply) and one.rounds is None else one

    return replace(use, run=changed(use.run, lasting))
