"""B53: which classes may roll each check, and the ability that they add."""

import re
from typing import NamedTuple

from rules.swordworld.sheet.vocabulary import CLASSES, FIGURES, RIDERS

ABILITIES = ("dex", "agi", "str", "vit", "int", "mnd")


class Way(NamedTuple):
    """One way to roll a check. With no class, it goes by adventurer level."""

    class_: str | None
    ability: str
    # The sheet's total for it is `checks.CLASS_PACKAGE`, as in `scout_observation`.
    package: str | None = None


def _ways(package: str, ability: str, *classes: str) -> tuple[Way, ...]:
    return tuple(Way(name, ability, package) for name in classes)


def _technique(*classes: str) -> tuple[Way, ...]:
    return _ways("technique", "dex", *classes)


def _movement(*classes: str) -> tuple[Way, ...]:
    return _ways("movement", "agi", *classes)


def _observation(*classes: str) -> tuple[Way, ...]:
    return _ways("observation", "int", *classes)


def _knowledge(*classes: str) -> tuple[Way, ...]:
    return _ways("knowledge", "int", *classes)


WAYS: dict[str, tuple[Way, ...]] = {
    **dict.fromkeys(("search", "listen", "danger_sense", "avoid_traps"), _observation("scout", "ranger")),
    **dict.fromkeys(("track", "notice", "weather"), _observation("scout", "ranger")),
    **dict.fromkeys(("conceal", "disable", "set_trap"), _technique("scout", "ranger")),
    **dict.fromkeys(("pickpocket", "disguise"), _technique("scout")),
    "first_aid": _technique("ranger", *RIDERS),
    **dict.fromkeys(("stealth", "tumble", "acrobatics", "follow"), _movement("scout", "ranger")),
    "climb": (*_movement("scout", "ranger"), Way(None, "str")),
    "initiative": _movement("scout", "war_leader"),
    "cartography": _observation("scout", "ranger") + _knowledge("sage"),
    "appraise": _observation("scout") + _knowledge("sage"),
    "pathology": _observation("ranger") + _knowledge("sage"),
    "herbology": _observation("ranger") + _knowledge("sage", "alchemist"),
    "insight": _knowledge("sage", "bard", "alchemist"),
    "literature": _knowledge("sage", "alchemist"),
    **dict.fromkeys(("civilisation", "monster_knowledge"), _knowledge("sage")),
    **dict.fromkeys(("jump", "swim"), (Way(None, "agi"),)),
    **dict.fromkeys(("muscle", "escape"), (Way(None, "str"),)),
    "detect_lies": (Way(None, "int"),),
    **{ability: (Way(None, ability),) for ability in ABILITIES},
}
_LEVEL = ("level", "冒険者", "冒険者レベル", "レベル")


def ways_to_roll(kind: str) -> tuple[Way, ...]:
    """Those of a listed check, or of one that is spelt out, such as `スカウト+知力`."""
    if kind in WAYS:
        return WAYS[kind]
    name, _, score = kind.replace("＋", "+").partition("+")
    ability = FIGURES.get(re.sub("(?i)(b|ボーナス|bonus)$", "", score.strip()))
    if ability not in ABILITIES or not (CLASSES.get(name) or name.strip() in _LEVEL):
        return ()
    return (Way(CLASSES.get(name), ability),)
