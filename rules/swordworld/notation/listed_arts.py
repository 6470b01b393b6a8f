"""A monster's arts, listed under their class with their figures: `【猫の目】（命中力+1）と…を使います。`."""

import re
from collections.abc import Sequence

from rules.swordworld.notation.lazy_patterns import lazily
from rules.swordworld.notation.sharing import share_out

_ART = lazily(r"【([^【】]{1,60})】(?:[(（]((?:[^()（）]|[(（][^()（）]{1,20}[)）]){1,200})[)）])?")
_USES_THEM = r"を(?:それぞれ)?(?:使用|習得|修得|使)[ぁ-ゖ]{0,8}"
_LIST = lazily(rf"(?:{_ART.pattern}(?:[と、,・\s]|および){{0,3}}){{1,40}}(?:{_USES_THEM})?(?:。|$)")


def lists_figures(line: str) -> bool:
    """Whether the line begins with a list of arts, of which some have figures."""
    listed = _LIST.match(line)
    return bool(listed and any(re.search(r"\d", figures) for _, figures in _ART.findall(listed[0])))


def listed_arts(lines: Sequence[str]) -> dict[str, list[str]]:
    """Returns each art's lines by its name. A later sentence that names none is about all that have figures."""
    arts: dict[str, list[str]] = {}
    rest = []
    for line in lines:
        listed = _LIST.match(line)
        for name, figures in _ART.findall(listed[0] if listed else ""):
            arts[name] = [f"{figures}。"] if figures else []
        rest.append(line[listed.end() :] if listed else line)
    with_figures = [at for at, own in enumerate(arts.values()) if own]
    shares = share_out(list(arts), with_figures, rest, are_alike=True)
    return {name: [*own, *share] for (name, own), share in zip(arts.items(), shares, strict=True)}
