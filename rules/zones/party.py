"""The party in Zones, which has no items, MP or rewards of its own."""

from collections.abc import Iterable, Iterator

from rules.abilities.model import Heal
from rules.engine.actions import AnyAction, Cast
from rules.engine.interfaces.party_rules import PartyRules
from rules.zones.combat.conditions import EFFECTS
from rules.zones.combat.field import FRONTS
from rules.zones.spells import spells_of, use_of
from rules.zones.state import Combatant, Fight


class ZonesParty(PartyRules[Fight, Combatant]):
    effects = EFFECTS
    fields_of_one_fight = frozenset(
        {"moving_to", "main_hand", "off_hand", "dropped", "turn", "chant", "tactical", "slowed"}
    )

    def regroup(self, fight: Fight) -> None:
        for who in fight.everyone:
            who.at = FRONTS["party"]

    def remedies(self, fight: Fight, who: Combatant, patients: Iterable[Combatant]) -> Iterator[AnyAction]:
        if hurt := [patient for patient in patients if patient.hp < patient.max_hp]:
            cures = [spell for spell in spells_of(fight, who) if use_of(spell).find(Heal)]
            yield from (Cast(who.id, spell.name, [patient.id]) for patient in hurt for spell in cures)
