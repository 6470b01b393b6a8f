"""Members of the party entering a combat, and leaving it for the bench."""

from collections.abc import Sequence

from rules.common.events import Event, Vital
from rules.common.names import fold
from rules.engine.combatants import roster
from rules.engine.combatants.naming import Creature, creatures
from rules.engine.common_events import Joined, Removed
from rules.engine.fight import AnyFight
from rules.engine.sheet import Sheet
from rules.engine.state import Combatant, Side
from rules.party import members
from rules.party.adventure import note_defeated
from rules.party.between_fights import stand_down
from rules.party.members import fingerprint, is_named, origin_of, owner_of
from rules.party.resting import apply_losses, come_round


class StillWorn(Event):
    who: Combatant
    hp: Vital[int]
    most: Vital[int]
    mp_spent: Vital[int | None]
    dead: bool


class JoinedParty(Event):
    gathers = True
    who: Combatant


class LeftParty(Event):
    bodily = True
    who: Combatant


class SheetRenewed(Event):
    bodily = True
    who: Combatant


def own_on_bench(fight: AnyFight, user: str | None, name: str) -> Creature | None:
    found = (one for one in fight.state.bench if user and owner_of(one) == user and is_named(one, name))
    return next(found, None)


def _on_bench(fight: AnyFight, sheet: Sheet) -> Creature | None:
    """The member whom a sheet stands for: its player's of that name, or else one made from a sheet like it."""
    if own := own_on_bench(fight, sheet.player, sheet.name):
        return own
    mark = fingerprint(sheet)
    bench: list[Creature] = fight.state.bench
    for member in bench:
        # One that joined before there were fingerprints goes by its name.
        alike = is_named(member, sheet.name) and origin_of(member).fingerprint in (0, mark)
        if alike and not (sheet.player and owner_of(member)):
            return member
    return None


def _take_off_bench(fight: AnyFight, member: Creature) -> None:
    fight.state.bench = [other for other in fight.state.bench if other[0] is not member[0]]


def recognise(
    fight: AnyFight, entries: Sequence[tuple[Side, Sheet]], added: list[Combatant], *, strangers: bool = False
) -> None:
    """Those who have just entered from these sheets go on from where the party has them, unless `strangers`."""
    sheets = [sheet for _, sheet in entries for _ in range(sheet.count)]
    for sheet, parts in zip(sheets, creatures(added), strict=True):
        if parts[0].side != "party":
            continue
        if not strangers and (member := _on_bench(fight, sheet)):
            resume(fight, parts, member)
        else:
            if not strangers:
                _bear_carried_losses(fight, parts)
            _arrive(fight, parts)
        origin_of(parts).fingerprint = fingerprint(sheet)


def resume(fight: AnyFight, parts: Creature, member: Creature, *, under_way: bool = False) -> None:
    """A creature that has entered from a sheet turns out to be that member. One that is `under_way` stays as it is."""
    _take_off_bench(fight, member)
    if under_way:
        return
    members.take_over(fight, parts, member, new_sheet=True)
    _arrive(fight, parts)


def seat(fight: AnyFight, member: Creature, sheet: Sheet | None = None) -> Creature:
    """Brings a member in from the bench: as it stands, or with a newer `sheet`."""
    _take_off_bench(fight, member)
    parts = members.admit(fight, member, sheet or members.sheet_of(fight, member), new_sheet=bool(sheet))
    _arrive(fight, parts)
    return parts


def _bear_carried_losses(fight: AnyFight, parts: Creature) -> None:
    carried, told = fight.state.party.carried, len(fight.events)
    for who in parts:
        losses = carried.get(fold(who.name))
        if losses and len({losses.player, who.player} - {None}) < 2:
            apply_losses(fight, who, carried.pop(fold(who.name)))
    del fight.events[told:]


def _arrive(fight: AnyFight, parts: Creature) -> None:
    """B24: by the next combat, whoever fell has come round, unless its sheet has it unconscious or (O43) it has
    death checks still to make.

    Those who are not at their best are named."""
    told = len(fight.events)
    if fight.state.between_fights:
        fight.game.party.regroup(fight)
        fight.events[:] = [JoinedParty(one.who) if isinstance(one, Joined) else one for one in fight.events]
    elif not fight.state.round:
        in_danger = fight.game.party.is_in_danger(fight, parts[0])
        for who in parts:
            if not (in_danger or "unconscious" in who.sheet.conditions):
                come_round(fight, who)
    del fight.events[told:]
    for who in parts:
        details = fight.game.details(fight, who, brief=True)
        spent, dead = (details.max_mp or 0) - (details.mp or 0), "dead" in who.conditions
        if who.hp < who.max_hp or spent or dead:
            fight.tell(StillWorn(who, who.hp, who.max_hp, spent or None, dead))


def remove(fight: AnyFight, named: list[Combatant], *, leaving: bool = False) -> None:
    """Takes combatants out. A member stays in the party unless it is `leaving`, and keeps its state even then."""
    state, ids = fight.state, {who.id for who in named}
    whole = [parts for parts in creatures(named) if all(part.id in ids for part in roster.body_of(fight, parts[0]))]
    note_defeated(fight, whole)
    for parts in whole:
        if parts[0].side == "party" and not _is_a_slip(fight, parts):
            alone = fight.reopen(fight.game.state(gm=state.gm))
            body = roster.body_of(fight, parts[0])
            member = members.admit(alone, body, members.sheet_of(fight, body))
            if state.round:
                stand_down(alone, member)
            origin_of(member).left = leaving or state.between_fights
            state.bench.append(member)
    for who in named:
        roster.remove(fight, who)
    if leaving or state.between_fights:
        fight.events[:] = [event for event in fight.events if not isinstance(event, Removed)]
        fight.events += [LeftParty(parts[0]) for parts in whole]


def _is_a_slip(fight: AnyFight, parts: Creature) -> bool:
    """Whether it was added to this combat's set-up, and nothing has happened to it."""
    untouched = all(who.hp == who.max_hp and not who.deeds for who in parts)
    return untouched and not (fight.state.round or fight.state.between_fights or origin_of(parts).rank)
