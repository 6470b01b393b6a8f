"""A spell's name that nothing gives figures to yet, and entering them."""

from msgspec.structs import replace

from rules.abilities.model import Ability
from rules.common.events import Mistake
from rules.common.names import clean_name
from rules.common.size_limits import require_fit
from rules.engine.actions import AnyAction, Cast
from rules.zones import spells
from rules.zones.actions.casting import find_spell, with_spell
from rules.zones.sheet.normalising import normalise
from rules.zones.sheet.schema import Spell
from rules.zones.state import Combatant, Fight


def blank_in(fight: Fight, action: AnyAction) -> Ability | None:
    """The spell that the action names, if that has no figures and they would replace nothing in the library."""
    if not isinstance(action, Cast) or action.figures:
        return None
    try:
        listed = find_spell(fight, fight.get(action.actor), action)
    except Mistake as mistake:
        if mistake.code != "spell-not-on-sheet":
            return None
        listed = Spell(clean_name(action.spell))
    is_known = listed.check is not None or spells.in_library(fight, listed.name) or fight.library.get(listed.name)
    return None if is_known else Ability(listed.name, "spell")


def require_usable(ability: Ability) -> None:
    if not ability.use or ability.use.roll_under is None:
        raise Mistake("spell-needs-number", spell=ability.name)


def give_ability(fight: Fight, parts: list[Combatant], ability: Ability) -> None:
    for who in parts:
        sheet = replace(who.sheet, spells=with_spell(who, spells.as_listed(ability)))
        normalise(sheet)
        require_fit(sheet, who.sheet)
        who.sheet = sheet
