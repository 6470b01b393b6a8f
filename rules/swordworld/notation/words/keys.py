"""A sheet's keys among the notation's words, as in `【火球】mp=8 power=20 半減`."""

import re
from collections.abc import Sequence
from typing import Any

from rules.abilities.model import Ability
from rules.common.events import Mistake
from rules.files.reading import read
from rules.files.typed_figures import figures
from rules.swordworld.abilities import flat_keys, flat_passives
from rules.swordworld.notation.lazy_patterns import lazily
from rules.swordworld.notation.quoting import unseal
from rules.swordworld.sheet.normalising import normalise_modifiers, normalise_own_feat, normalise_spell
from rules.swordworld.sheet.schema import Feat, Item, Skill, Spell
from rules.swordworld.sheet.vocabulary import CLASSES, KEYS

_SHAPES: dict[str, Any] = {"feat": Feat, "item": Item, "art": Skill}
# These describe one sheet's copy, and not the ability.
_OF_A_SHEET = {"name", "count", "cleared", "herb", "mana", "special", "spell"}
_NEEDS_ANOTHER = lazily("critical|versus|heal|回復|c値|クリティカル", re.IGNORECASE)
_FIELDS = {name for shape in (Spell, Skill, Item, Feat) for name in shape.__struct_encode_fields__} - _OF_A_SHEET
FLAT_KEYS = _FIELDS | {spelling for spelling, key in KEYS.items() if key in _FIELDS}


def ability_of_keys(keys: Sequence[str], kind: str) -> tuple[Ability, list[str]]:
    """Returns what the keys say, and those that say nothing or have a value that does not fit."""
    shape, taken = _SHAPES.get(kind, Spell), list(dict.fromkeys(keys))[: len(_FIELDS)]
    if not (whole := _ability(taken, shape)):
        taken = [key for key in taken if _ability([key], shape)]
        whole = _ability(taken, shape)
    idle = {key for key in taken if _NEEDS_ANOTHER.match(key) and _ability([*{*taken} - {key}], shape) == whole}
    used = {*taken} - idle if whole else set()
    return whole or Ability(""), [key for key in keys if key not in used]


def _ability(keys: Sequence[str], shape: Any) -> Ability | None:
    try:
        entry = read({**figures(unseal(" ".join(keys))), "name": "-"}, shape, KEYS)
        if isinstance(entry, Feat):
            return flat_passives.of_feat(normalise_own_feat(entry))
        entry.modifiers = normalise_modifiers(entry.modifiers)
        if not isinstance(entry, Item):
            entry.class_ = entry.class_ and CLASSES.or_itself(entry.class_)
        if isinstance(entry, Spell):
            normalise_spell(entry)
    except Mistake:
        return None
    return flat_keys.ability_of(entry)
