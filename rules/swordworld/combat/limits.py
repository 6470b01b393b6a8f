"""How often an ability may be used: so many times in some rounds, in a fight or in a day."""

from rules.abilities.costs import Limit
from rules.abilities.model import Ability
from rules.common.events import Refusal
from rules.engine.combatants.roster import body_of
from rules.swordworld.combat.turn import promised
from rules.swordworld.model.abilities import is_parts_own
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.stats.passives import is_so


class UsedUp(Refusal):
    rule = "B17"
    who: Combatant
    ability: str
    times: int
    # fight or day
    per: str


class UsedTooRecently(Refusal):
    rule = "B17"
    who: Combatant
    ability: str
    round: int


class ConditionUnmet(Refusal):
    rule = "B17"
    who: Combatant
    ability: str


def _keeper(fight: Fight, who: Combatant, ability: Ability) -> Combatant:
    """A monster's parts share the uses of an ability that belongs to none of them."""
    return who if not who.is_part or is_parts_own(fight, who, ability) else body_of(fight, who)[0]


def _counted(fight: Fight, who: Combatant, ability: Ability, limit: Limit) -> list[int]:
    """The rounds of the uses that count, with those that are declared and not yet rolled."""
    keeper, now = _keeper(fight, who, ability), fight.state.round
    waiting = (fight.get(one.actor) for one in promised(fight, who) if one.ability.name == ability.name)
    rounds = keeper.uses.get(ability.name, []) + [now for one in waiting if _keeper(fight, one, ability) is keeper]
    if limit.per == "day":
        return rounds
    since = max(0, now - limit.rounds) if limit.per == "rounds" else 0
    return [used for used in rounds if since < used <= now]


def refusal_of(fight: Fight, who: Combatant, ability: Ability) -> Refusal | None:
    """Why its limit keeps the ability from being used now, if it does."""
    if ability.only_while and not is_so(who, ability.only_while):
        return ConditionUnmet(who, ability.name)
    limit = ability.use.limit if ability.use else None
    if not limit or len(counted := _counted(fight, who, ability, limit)) < limit.times:
        return None
    if limit.per == "rounds":
        return UsedTooRecently(who, ability.name, counted[-limit.times] + limit.rounds)
    return UsedUp(who, ability.name, limit.times, limit.per)


def note_use(fight: Fight, who: Combatant, ability: Ability) -> None:
    if ability.use and ability.use.limit:
        _keeper(fight, who, ability).uses.setdefault(ability.name, []).append(fight.state.round)
