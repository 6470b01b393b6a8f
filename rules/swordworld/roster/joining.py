"""From a sheet to combatants, and back."""

from copy import deepcopy
from functools import lru_cache

from msgspec.structs import replace

from rules.abilities.model import Ability
from rules.common.events import Mistake
from rules.common.names import fold
from rules.engine.combatants import roster
from rules.engine.combatants.naming import creatures
from rules.engine.state import Side
from rules.swordworld.combat.conditions import impose, note_figures, update_flight
from rules.swordworld.model.abilities import keep, shelf_of
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.units import rider_of
from rules.swordworld.sheet.derived import listed_vitals
from rules.swordworld.sheet.normalising import normalise_own_feat
from rules.swordworld.sheet.schema import Scene, Sheet
from rules.swordworld.sheet.written_classes import classes_of, with_classes
from rules.swordworld.stats import passives, weapon_figures
from rules.swordworld.stats.granted import passives_of, servers_name
from rules.swordworld.stats.passives import Indexed, indexed

HP_PER_SHARD = 5
_OFF_THE_FIELD = (1e6, 0.0)


def is_monster(sheet: Sheet, side: Side) -> bool:
    if sheet.classes or sheet.abilities:
        return side == "foes" and bool(sheet.damage or sheet.parts)
    adventurous = sheet.weapons or sheet.spells or sheet.items or sheet.player
    return side == "foes" or bool(sheet.kind or sheet.parts) or not adventurous


def update_derived(fight: Fight, who: Combatant) -> None:
    """Brings what is derived from its sheet up to date. HP and MP move with their maximums."""
    sheet, part_sheet = who.sheet, who.part_sheet
    shards = part_sheet.shards.hp if part_sheet.shards else 0
    hp, mp = listed_vitals(sheet)
    update_passives(fight, who)
    if sheet.mp is None and passives.has(who, "no_mp"):
        mp = 0
    max_hp, max_mp = hp + HP_PER_SHARD * shards, mp + shards
    who.hp, who.max_hp = min(max_hp, who.hp + max(0, max_hp - who.max_hp)), max_hp
    who.mp, who.max_mp = min(max_mp, who.mp + max(0, max_mp - who.max_mp)), max_mp
    who.monster = is_monster(sheet, who.side)
    if not weapon_figures.in_hand(who):
        who.in_hand = sheet.weapons[0].name if sheet.weapons else None


def update_passives(fight: Fight, who: Combatant) -> None:
    """Reads its passives afresh. Once play has begun, the server's figures for those that always hold are kept."""
    was, who.passives = who.passives, indexed(passives_of(shelf_of(fight), who.sheet, fight.state.feats))
    if fight.state.round and fight.library:
        for key, passive in who.passives.items():
            if passive.use is None:
                keep(fight, servers_name(fight.library, key))
    if who.id in fight.by_id and who.passives != was:
        update_flight(fight, who, quietly=True)


def catch_up(fight: Fight) -> None:
    """Gives everyone what the server's library has come to hold, and passives to those who were saved with none."""
    for who in fight.everyone:
        if fight.library or not who.passives:
            update_passives(fight, who)
        elif not isinstance(who.passives, Indexed):
            who.passives = indexed({key: _shared(ability) for key, ability in who.passives.items()})
        for condition in who.conditions:
            note_figures(fight, who, condition)


@lru_cache(maxsize=1024)
def _shared(ability: Ability) -> Ability:
    """The first of its equals to have been loaded, which has all that was worked out from it."""
    return ability


def _take_sheet(fight: Fight, who: Combatant, written: Sheet) -> None:
    who.sheet, classes = fight.edition.convert(written), classes_of(written)
    who.written_classes = None if classes == classes_of(who.sheet) else classes


def _as_written(who: Combatant) -> Sheet:
    return with_classes(who.sheet, who.written_classes) if who.written_classes else who.sheet


def adopt(fight: Fight) -> None:
    """Everyone gets this edition's classes and feats, and lines up on its battlefield."""
    fight.state.first = None
    for who in fight.everyone:
        _take_sheet(fight, who, _as_written(who))
        update_derived(fight, who)
        who.at = _OFF_THE_FIELD
    for body in creatures(sorted(fight.everyone, key=lambda who: rider_of(fight, who) is not None)):
        fight.field.line_up(fight, body)
    if fight.state.between_fights:
        fight.game.party.regroup(fight)


def create_combatant(fight: Fight, sheet: Sheet, name: str, side: Side) -> list[Combatant]:
    if sheet.initiative is None and not sheet.classes and not sheet.abilities and sheet.kind != "mount":
        raise Mistake("missing-key", key="initiative", where=sheet.name)
    body: list[Combatant] = []
    for parts in [[part] for part in sheet.parts] or [[]]:
        number = roster.new_id(fight)
        who = Combatant(
            id=number,
            name=f"{name}/{parts[0].name}" if parts else name,
            side=side,
            body=body[0].id if body else number,
            hp=0,
            max_hp=0,
            sheet=sheet,
            at=(0.0, 0.0),
            hidden=sheet.hidden,
        )
        _take_sheet(fight, who, replace(sheet, parts=parts, count=1))
        who.joined_without_evasion = who.part_sheet.evasion is None
        update_derived(fight, who)
        roster.admit(fight, who)
        body.append(who)
    link_masters(fight)
    fight.field.line_up(fight, body)
    update_flight(fight, body[0], quietly=True)
    for condition in sheet.conditions:
        impose(fight, body[0], condition)
    if fight.state.round:
        for who in body:
            fight.order.join_late(fight, who)
    return body


def begin(fight: Fight) -> None:
    link_masters(fight)
    for who in fight.everyone:
        if who.sheet.master and who.master is None:
            raise Mistake("unknown-master", who=who, master=who.sheet.master)
    fight.edition.open_play(fight)


def set_scene(fight: Fight, scene: Scene) -> None:
    fight.state.feats = [normalise_own_feat(feat) for feat in scene.feats]


def scene_of(fight: Fight) -> Scene:
    return Scene(fight.state.feats)


def sheet_of(fight: Fight, who: Combatant) -> Sheet:
    body = roster.body_of(fight, who)
    at = fight.field.saved_place(fight, who)
    parts = [part_sheet for part in body for part_sheet in _as_written(part).parts]
    return deepcopy(replace(_as_written(who), at=at, parts=parts))


def link_masters(fight: Fight) -> None:
    """Finds the masters that sheets name, whichever joined first."""
    for who in fight.everyone:
        if who.sheet.master and who.master is None:
            wanted = fold(who.sheet.master)
            named = (one for one in fight.everyone if wanted in map(fold, (one.name, *one.groups)))
            # To the other side, a secret name is nobody's.
            known = (one for one in named if one.side == who.side or not (one.hidden or one.alias))
            who.master = next((master.id for master in known if master.body != who.body), None)
        if who.player is None and who.master in fight.by_id:
            who.player = fight.get(who.master).player
