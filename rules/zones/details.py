"""What the board and the map show of a Zones combat."""

from rules.common.events import AbilityName, Word, total_of
from rules.common.names import Named
from rules.engine.details import Details, Field
from rules.engine.effects import effect_views
from rules.zones.actions import equipping
from rules.zones.actions.defence import defences, uses_a_turn
from rules.zones.combat import figures
from rules.zones.combat.field import ROW, zones
from rules.zones.state import Combatant, Fight


def details(fight: Fight, who: Combatant, *, brief: bool = False) -> Details:
    initiative = figures.initiative(who)
    things: list[Named] = [*who.sheet.weapons, *who.sheet.spells]
    hampered = who.turn.earlier_damage if who.id in fight.state.acting else who.turn.damage
    return Details(
        initiative=initiative,
        at=who.at,
        slot=fight.game.order.slot_shown(who, initiative),
        to_act=fight.game.order.is_still_to_act(fight, who),
        effects=effect_views(who, who.effects),
        marks=[] if who.down else _marks(who),
        telling_marks=[Word("disruption")] if who.sheet.spells and hampered and not who.down else [],
        moving_to=who.moving_to,
        figures={} if brief else _figures(who),
        abilities=[AbilityName(one.name, who.body) for one in things],
    )


def _marks(who: Combatant) -> list[Word]:
    turn, uses = who.turn, uses_a_turn(who)
    marks = {
        turn.stance: turn.stance,
        "chanting": who.chant,
        "parry_spent": uses and uses in turn.parries.values(),
        "shield_spent": uses and turn.blocks >= uses,
    }
    return [Word(mark) for mark, applies in marks.items() if applies]


def _figures(who: Combatant) -> dict[str, int | str]:
    """The defences are those open to it now. A figure that nobody has given is left out."""
    weapon = equipping.weapon_for(who)
    accuracy = figures.accuracy(who, weapon)
    found: dict[str, int | str | None] = {
        "accuracy": total_of(accuracy) if accuracy else None,
        "damage": figures.damage(who, weapon),
        **{name: total_of(defence.number) for name, defence in defences(who).items()},
        "armour": total_of(figures.armour(who)),
        "vit": who.sheet.abilities.vit,
        "move": total_of(figures.move(who)),
    }
    return {key: value for key, value in found.items() if value is not None}


def field(fight: Fight, seen: list[Combatant]) -> Field:
    """A small field grows by any rear zone that the GM has allowed someone into."""
    used = {*zones(fight), *(zone for who in seen for zone in (who.at, who.moving_to))}
    return Field(zones=[zone for zone in ROW if zone in used])
