"""Sword World 2.5: where it differs from what it shares with 2.0."""

from rules.common.events import Modifier, Word
from rules.engine.settings import switch
from rules.engine.state import Side
from rules.swordworld.abilities.model import Damage
from rules.swordworld.attacks.attack_feats import FeatBarred
from rules.swordworld.combat import effects
from rules.swordworld.data.built_in import feats_in
from rules.swordworld.editions.published.game import Published
from rules.swordworld.editions.sw25 import knowledge, preparation
from rules.swordworld.editions.sw25.cover import NamedCover
from rules.swordworld.editions.sw25.races import RACES
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import AskCover, Casting, Combatant
from rules.swordworld.sheet import derived
from rules.swordworld.sheet.schema import Sheet, Weapon

SHARDS_A_POINT, MOST_POINTS = 5, 4


class SwordWorld25(Published):
    name = "sw25"
    settings = {"preparation_limit": switch(), "surprise_stops_preparation": switch(), **Published.settings}
    questions = {**Published.questions, AskCover: NamedCover()}  # O38
    feats = feats_in(__package__)  # O30, O32, O33, O37
    declarations_last = False  # O34
    heaviest_paired = 20  # O37
    by_race = RACES  # O45
    loot_makes_cards = True  # O47

    note_use = staticmethod(preparation.note_use)  # O4

    def check_use(self, fight: Fight, who: Combatant, casting: Casting) -> None:
        preparation.check_use(fight, who, casting)  # O4
        only_damages = casting.use.run and all(isinstance(one, Damage) for one in casting.use.run)
        for feat in casting.feats:
            if feat.startswith("violent_cast") and not only_damages:
                fight.refuse(FeatBarred(Word(feat)))  # O37

    def open_play(self, fight: Fight) -> None:
        knowledge.recognise(fight)  # O5
        super().open_play(fight)

    def advance(self, fight: Fight) -> bool:
        knowledge.recognise(fight)  # O5, for a foe that has come into sight since
        return super().advance(fight)

    def name_first_side(self, fight: Fight, first: Side | None, surprised: Side | None) -> None:
        if surprised:
            preparation.check_surprised(fight, surprised)  # O7
        super().name_first_side(fight, first, surprised)

    def on_hit(self, fight: Fight, target: Combatant) -> None:
        """O37: a decoy's penalty ends when its victim fails to evade."""
        effects.end(fight, target, lambda effect: effect.name.startswith("decoy_attack") and effect.until is None)

    def crossbow_damage(self, sheet: Sheet, weapon: Weapon) -> list[Modifier]:
        """B12: Shooter level, on top of the weapon's own figure."""
        best = derived.best_class(sheet, (weapon.class_ or "shooter",))
        return [best] if best else []

    def shard_resistance(self, shards: int) -> int:
        """O46."""
        return min(MOST_POINTS, -(-shards // SHARDS_A_POINT))
