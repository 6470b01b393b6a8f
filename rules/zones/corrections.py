"""The GM's corrections, which no rule refuses."""

from typing import Any

from rules.common.glossary import spelt
from rules.common.names import pick
from rules.engine.combatants.roster import follow_correction, settable
from rules.engine.common_events import FigureSet
from rules.engine.game import EffectOrder
from rules.engine.sheet import Figure
from rules.engine.state import State
from rules.files import reading
from rules.files.writing import value_text
from rules.zones.actions import equipping, movement
from rules.zones.combat import damage, figures
from rules.zones.combat.conditions import EFFECTS, lift
from rules.zones.joining import require_zone
from rules.zones.sheet.normalising import normalise
from rules.zones.sheet.vocabulary import ABILITIES, KEYS
from rules.zones.state import Combatant, Fight


class _Present(State):
    hp: Figure


def place(fight: Fight, who: Combatant, to: str) -> None:
    """Puts it in a zone, even if it has fled."""
    movement.put(fight, who, require_zone(fight, movement.locate(fight, to)))
    lift(fight, who, "fled")


def set_figures(fight: Fight, who: Combatant, given: dict[str, Any]) -> None:
    """`hp` is the present value, and `max_hp` the sheet's. It is a correction, not a wound, so calls for no check."""
    given = settable(given, KEYS)
    if "mp" in given:
        raise fight.foreign_option("mp")
    hp = reading.read({"hp": given.pop("hp")}, _Present, KEYS).hp if "hp" in given else None
    if "at" in given:
        place(fight, who, str(given.pop("at")))
    if given:
        _amend(who, given)
        fight.events.extend(FigureSet(who, spelt(key, KEYS), value_text(value)) for key, value in given.items())
    if hp is not None:
        who.sheet.hp = who.max_hp = who.max_hp + follow_correction(who, "hp", hp, who.hp, who.max_hp)
        damage.restore(fight, who, hp)


def _amend(who: Combatant, given: dict[str, Any]) -> None:
    changes = {"hp" if key == "max_hp" else key: value for key, value in given.items() if key not in ABILITIES.keys}
    scores = {key: value for key, value in given.items() if key in ABILITIES.keys}
    if "initiative" in given and "speed" not in given:
        # Changing the order of play leaves a one-line foe's dodge as it was.
        who.sheet.move = figures.given_move(who.sheet)
    who.sheet = reading.amend(reading.amend(who.sheet, changes, KEYS), {"abilities": scores}, KEYS)
    normalise(who.sheet)
    if "max_hp" in given:
        who.hp, who.max_hp = min(who.hp, who.sheet.hp), who.sheet.hp
        who.raised.clear()
    if "weapons" in given:
        equipping.equip_starting_weapons(who)
    if "initiative" in given:
        who.tactical = False


def effect(fight: Fight, who: Combatant, order: EffectOrder) -> None:
    weapon = pick(order.weapon, who.sheet.weapons).name if order.weapon else None
    EFFECTS.carry_out(fight, who, order._replace(weapon=weapon))


def release(fight: Fight, who: Combatant) -> None:
    fight.game.order.remove(fight, who)
    for other in fight.everyone:
        if other.chant:
            other.chant.targets = [target for target in other.chant.targets if target != who.id]
