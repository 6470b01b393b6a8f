"""From a combat to the party, and from the party to the next combat."""

from copy import deepcopy
from typing import Any

import msgspec
from msgspec.structs import replace

from rules.common.size_limits import size_of
from rules.engine.combatants.naming import Creature
from rules.engine.fight import AnyFight, AnyGame
from rules.engine.sheet import MAX_COMBATANTS
from rules.engine.state import FightState
from rules.engine.view import CombatantView, view
from rules.games import GAMES, editions_of, family
from rules.party.members import admit, in_joining_order, origin_of, owner_of, seated, sheet_of
from rules.party.resting import pass_time

AnyState = FightState[Any, Any]
# Of those who sit a combat out. Past either, the party forgets some: first those who have left, or have no player.
MAX_BENCHED, MAX_BENCHED_BYTES = 100, 500_000
# Ten minutes. A timed effect with no more than this left does not outlast its fight.
BRIEF_ROUNDS = 60
_PASSING_CONDITIONS = ("prone", "sitting", "kneeling", "asleep", "entangled", "fled", "surrendered")


def has_members(fight: AnyFight) -> bool:
    return bool(seated(fight) or fight.state.bench or fight.state.party.carried)


def on_the_bench(fight: AnyFight) -> list[Creature]:
    """The members who are not in this combat."""
    return [member for member in fight.state.bench if not origin_of(member).left]


def party_after(combat: AnyFight) -> AnyFight | None:
    """The party that a combat leaves, as a state of its own. One that had no members leaves the one set aside."""
    state = combat.state
    if not state.apart and (has_members(combat) or not state.set_aside):
        return _gathered(combat)
    if not state.set_aside:
        return None
    others = dict(state.set_aside)
    ruleset, saved = others.popitem()
    party = _taken_up(GAMES[ruleset], saved)
    party.gm, party.set_aside = state.party.gm or state.gm, others
    return combat.reopen(party, GAMES[ruleset])


def _gathered(combat: AnyFight) -> AnyFight:
    state = combat.state
    party = combat.reopen(combat.game.state(gm=state.party.gm or state.gm, between_fights=True))
    party.state.party, party.state.set_aside = replace(deepcopy(state.party), gm=None, calls=[]), state.set_aside
    for rank, member in enumerate(in_joining_order(state.bench + seated(combat)), 1):
        if origin_of(member).left or len(party.everyone) + len(member) > MAX_COMBATANTS:
            party.state.bench.append(_keeping_secrets(combat, deepcopy(member)))
            continue
        parts = admit(party, _keeping_secrets(combat, member), sheet_of(combat, member))
        origin_of(parts).rank = rank
        if state.round and combat.by_id.get(member[0].id) is member[0]:
            stand_down(party, parts)
    combat.game.party.regroup(party)
    party.events.clear()
    return party


def _keeping_secrets(combat: AnyFight, member: Creature) -> Creature:
    """The member, with no name on any effect that came from a foe who stayed disguised or hidden."""
    secret = {who.body for who in combat.everyone if who.side != "party" and (who.alias or who.hidden)}
    if not secret:
        return member
    return [
        replace(who, effects=[replace(one, nameless=True) if one.source in secret else one for one in who.effects])
        for who in member
    ]


def stand_down(fight: AnyFight, member: Creature) -> None:
    """Ends what does not outlast a fight: postures, brief effects, and maximums that a correction pushed up."""
    for who in member:
        pass_time(fight, who, lambda effect: effect.rounds is not None and effect.rounds <= BRIEF_ROUNDS)
        lasting = {effect.condition for effect in who.effects}
        who.conditions = [one for one in who.conditions if one in lasting or one not in _PASSING_CONDITIONS]
        most = {"hp": who.max_hp, "mp": fight.game.details(fight, who, brief=True).max_mp or 0}
        if who.raised:
            fight.game.set_figures(fight, who, {f"max_{key}": most[key] - more for key, more in who.raised.items()})


def _within_limits(bench: list[Creature]) -> list[Creature]:
    kept, room = set(), MAX_BENCHED_BYTES
    by_claim = sorted(bench, key=lambda one: (origin_of(one).left, not owner_of(one)))
    for member in by_claim[:MAX_BENCHED]:
        if (room := room - size_of(member)) >= 0:
            kept.add(id(member))
    return [member for member in bench if id(member) in kept]


def _taken_up(game: AnyGame, saved: dict[str, Any]) -> AnyState:
    state: AnyState = msgspec.convert(saved, game.state)
    return state


def set_aside(party: AnyFight | None) -> dict[str, dict[str, Any]]:
    """A table's parties by game, with this one last."""
    if not party:
        return {}
    own = msgspec.to_builtins(replace(party.state, set_aside={}), enc_hook=str)
    return {**party.state.set_aside, party.game.name: own}


def party_for(game: AnyGame, party: AnyFight) -> AnyState:
    """The table's party for that game and its other editions, which may be new, with those of other games set aside."""
    if family(game.name) == family(party.game.name):
        state: AnyState = party.state
        return state
    others = set_aside(party)
    saved = next((others.pop(name) for name in editions_of(game.name) if name in others), None)
    state = _taken_up(game, saved) if saved else game.state(gm=party.state.gm, between_fights=True)
    state.gm, state.set_aside = party.state.gm, others
    return state


def bring_along(combat: AnyFight, party: AnyFight, *, apart: bool) -> None:
    """Gives a new combat the party, on its bench. A combat `apart` only keeps it safe."""
    state = combat.state
    if apart:
        state.set_aside = set_aside(party)
    else:
        own = combat.reopen(party_for(combat.game, party))
        state.set_aside, state.party = own.state.set_aside, replace(own.state.party, calls=[])
        for rank, member in enumerate(seated(own), 1):
            origin_of(member).rank = rank
        state.bench = _within_limits(seated(own) + own.state.bench)
    state.party.gm = None if party.state.gm == state.gm else party.state.gm


def party_view(fight: AnyFight, viewer: str | None) -> list[CombatantView]:
    """Every member as it now stands, whether or not it is in this fight."""
    seen = [who for who in view(fight, viewer).combatants.values() if who.side == "party"]
    absent = fight.reopen(fight.game.state(gm=fight.state.gm, between_fights=True))
    for member in on_the_bench(fight):
        if len(absent.everyone) + len(member) <= MAX_COMBATANTS:
            admit(absent, member, sheet_of(fight, member))
    names = {who.name for who in seen}
    for who in view(absent, viewer).combatants.values():
        while who.name in names:
            who.name += "*"
        seen.append(who)
    return seen
