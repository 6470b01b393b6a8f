"""Sword World 2.0: where it differs from what it shares with 2.5."""

from rules.common.events import Modifier, Refusal
from rules.engine.actions import Order
from rules.engine.game import rule
from rules.engine.settings import switch
from rules.swordworld.actions.items import TooManyStones
from rules.swordworld.attacks.attack_feats import WrongWeaponForFeat
from rules.swordworld.attacks.reactions import counter_weapon
from rules.swordworld.combat import declarations
from rules.swordworld.combat.familiars import without_sheltered_familiars
from rules.swordworld.combat.feat_requirements import Unmet
from rules.swordworld.combat.turn import turn_of
from rules.swordworld.data.built_in import feats_in
from rules.swordworld.editions.published import golems
from rules.swordworld.editions.published.game import Published
from rules.swordworld.editions.sw20 import orders
from rules.swordworld.editions.sw20.cover import CoverByFeats
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.model.steps import AskCover
from rules.swordworld.sheet.schema import Sheet, Weapon
from rules.swordworld.stats.passives import fits

# O37: the feats whose requirements are taken to be as in 2.5.
_UNCONFIRMED = ("sweep", "return_stroke", "defence_stance")


class SwordWorld20(Published):
    name = "sw20"
    settings = {
        **Published.settings,
        "order_by_touch": switch(),
        "familiar_sheltered": switch(),
        "feat_requirements": switch(),
        "feats_in_melee": switch(),
        "one_stone": switch(),
    }
    switches = {**Published.switches, TooManyStones: "one_stone"}
    actions = Published.actions | dict([rule(Order, golems.check_order, orders.order)])  # O3
    questions = {**Published.questions, AskCover: CoverByFeats()}  # O37
    feats = feats_in(__package__, Published.feats)  # O30, O32, O37
    declaring_is_minor = True  # O34
    further_automatic_feats = {"grappler": {"armour_piercer": 5}}  # O37

    def restate(self, fight: Fight, refusal: Refusal) -> Refusal:
        if isinstance(refusal, WrongWeaponForFeat) and refusal.at_range and refusal.feat not in _UNCONFIRMED:
            refusal.setting = "feats_in_melee"
        elif isinstance(refusal, Unmet | WrongWeaponForFeat) and refusal.feat in _UNCONFIRMED:
            is_switched = isinstance(refusal, Unmet) or refusal.one_handed or refusal.at_range
            refusal.setting = "feat_requirements" if is_switched else ""
        return super().restate(fight, refusal)

    def after_declaring(self, fight: Fight, who: Combatant) -> None:
        for name in turn_of(fight, who).feats:
            who.declared_in[name] = fight.state.round
        super().after_declaring(fight, who)

    def counter_feats(self, fight: Fight, who: Combatant) -> list[str]:
        """O34: a declaration covers all of that round's attacks, wherever the weapon suits it."""
        names = (name for name, declared in who.declared_in.items() if declared == fight.state.round)
        return [
            feat.name
            for feat in declarations.feats_named(fight, who, names)
            if feat.use and declarations.goes_with_attacks(feat) and declarations.most_targets([feat]) == 1
            if fits(feat.use.weapons, counter_weapon(who), ranged=False)
        ]

    def check_order(self, fight: Fight, who: Combatant, servant: Combatant) -> None:
        super().check_order(fight, who, servant)
        orders.require_contact(fight, who, servant)  # O3

    def spare(self, fight: Fight, reached: list[Combatant]) -> list[Combatant]:
        """O3: a familiar in its master's area is passed over by what reaches both."""
        return without_sheltered_familiars(fight, reached) if fight.setting("familiar_sheltered") == "on" else reached

    def crossbow_damage(self, sheet: Sheet, weapon: Weapon) -> list[Modifier]:
        """B12: only the weapon's own figure."""
        return []
