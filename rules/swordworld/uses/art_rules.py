"""How often a whole art may be used: one 賦術 a turn as a minor action, and one 鼓咆 a round, a rank at a time."""

from rules.abilities.model import Ability
from rules.common.events import Refusal
from rules.swordworld.abilities import arts
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant


class SecondMinorAlchemy(Refusal):
    rule = "B30"
    who: Combatant


class SecondCall(Refusal):
    rule = "B30"
    who: Combatant


class CallTooHigh(Refusal):
    rule = "B30"
    who: Combatant
    ability: str
    most: int


def _is_minor_alchemy(ability: Ability) -> bool:
    """One that is only a name, or is written as keys, has no cards and is not counted."""
    use = ability.use
    return arts.is_art_of(ability, "alchemist") and use is not None and use.is_minor and not use.targets.is_open


def _is_call(ability: Ability) -> bool:
    return arts.is_call(ability) and ability.use is not None and not ability.use.targets.is_open


def require(fight: Fight, who: Combatant, ability: Ability) -> None:
    now = fight.state.round
    if now and _is_minor_alchemy(ability) and who.used_in.get("alchemy") == now:
        fight.refuse(SecondMinorAlchemy(who))
    if _is_call(ability):
        if now and who.used_in.get("call") == now:
            fight.refuse(SecondCall(who))
        line, rank = arts.line_and_rank(ability.name)
        last_line, last_rank = arts.line_and_rank(who.last_call or "")
        kept_up = last_line == line and who.used_in.get("call", -2) >= now - 1
        if rank > (most := last_rank + 1 if kept_up else 1):
            fight.refuse(CallTooHigh(who, ability.name, most))


def note_use(fight: Fight, who: Combatant, ability: Ability) -> None:
    if _is_minor_alchemy(ability):
        who.used_in["alchemy"] = fight.state.round
    elif _is_call(ability):
        who.used_in["call"], who.last_call = fight.state.round, ability.name
