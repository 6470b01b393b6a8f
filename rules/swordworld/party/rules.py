"""What a member keeps from one state to the next, what helps whom, and the rewards (O47-O50)."""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from rules.abilities.model import Ability, Heal, Remove, Use, every_operation
from rules.common.events import Event, Mistake, Modifier, Public
from rules.common.names import pick
from rules.engine.actions import AnyAction, Check, Using, Wake
from rules.engine.combatants.roster import body_of
from rules.engine.interfaces.party_rules import PartyRules
from rules.engine.state import NextLevel, Origin, Prospects
from rules.swordworld.combat.conditions import EFFECTS
from rules.swordworld.combat.damage import protection
from rules.swordworld.combat.points import set_counter
from rules.swordworld.model.abilities import abilities_of
from rules.swordworld.model.effect import Effect
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.roster import loot
from rules.swordworld.sheet.classes import BY_KEY
from rules.swordworld.sheet.derived import level
from rules.swordworld.sheet.schema import Item, Sheet
from rules.swordworld.sheet.vocabulary import PACKAGES
from rules.swordworld.stats import check_classes
from rules.swordworld.stats.ability_figures import is_herb
from rules.swordworld.stats.passives import Situation
from rules.swordworld.uses import lasting
from rules.swordworld.uses.offers import offers, on_offer

XP_A_LEVEL, XP_FOR_GOAL, XP_WITHOUT_GOAL = 10, 1000, 500
MOST_OF_AN_ITEM = 9999


class HandedOver(Event):
    who: Combatant
    to: Combatant
    item: str
    count: Public[int]


class SwordWorldParty(PartyRules[Fight, Combatant]):
    effects = EFFECTS
    fields_of_place = frozenset({"master", "orders"})
    fields_of_one_fight = fields_of_place | {
        *("monster", "joined_without_evasion", "mp", "max_mp", "passives", "in_hand", "dropped", "shots_fired"),
        *("waiting", "in_turn", "used_in", "leaving", "attacked_by", "weak_point_multiplier", "studied_by"),
        *("written_classes", "condition_figures", "counters", "last_call"),
        *("declared_in", "paid_in", "covered_in", "hurt_in", "prepared", "recognised"),
    }
    scores = check_classes.ABILITIES
    shard_price = 200
    collect_loot = staticmethod(loot.collect)
    has_loot_to_roll = staticmethod(loot.is_left_to_roll)

    def take_over(self, who: Combatant, old: Combatant) -> None:
        who.mp = max(0, who.max_mp - (old.max_mp - old.mp))
        who.in_turn = who.in_turn and not who.down
        # A use in round 0 counts only against a limit for the day.
        who.uses = {name: [0] * len(rounds) for name, rounds in who.uses.items()}

    def restock(self, who: Combatant, old: Combatant, listed: Origin) -> None:
        """A count that the sheet's owner has changed is true as it stands. Any other is the party's."""
        was = {item["name"]: item.get("count", 1) for item in listed.items}
        held = {item.name: item for item in old.sheet.items}
        for item in who.sheet.items:
            left = held.pop(item.name, None)
            if was.get(item.name) == item.count:
                item.count = left.count if left else 0
        who.sheet.items += [item for name, item in held.items() if name not in was and item.count]
        for colour, ranks in who.sheet.cards.items():
            for rank, count in ranks.items():
                if listed.cards.get(colour, {}).get(rank) == count:
                    ranks[rank] = old.sheet.cards.get(colour, {}).get(rank, 0)

    def as_listed(self, sheet: Any, listed: Origin) -> Sheet:
        own: Sheet = replace(sheet, items=msgspec.convert(listed.items, list[Item]), cards=listed.cards or sheet.cards)
        return own

    def regroup(self, fight: Fight) -> None:
        for who in fight.everyone:
            who.at = fight.everyone[0].at

    def is_momentary(self, effect: Effect) -> bool:
        return effect.until is not None or effect.hold is not None

    def is_in_danger(self, fight: Fight, who: Combatant) -> bool:
        return fight.edition.is_in_danger(fight, who)

    def fall_asleep(self, fight: Fight, who: Combatant) -> None:
        for counter in [counter for counter, points in who.counters.items() if points]:
            set_counter(fight, who, counter, 0)
        who.last_call = None
        fight.edition.leave_lying(fight, who)

    def begin_day(self, who: Combatant) -> None:
        who.uses = {}

    def remedies(self, fight: Fight, who: Combatant, patients: Iterable[Combatant]) -> Iterator[AnyAction]:
        treatments = None
        for patient in patients:
            hurt, drained = patient.hp < patient.max_hp, patient.mp < patient.max_mp
            if not (hurt or drained or any(part.conditions or part.effects for part in body_of(fight, patient))):
                continue
            if "unconscious" in patient.conditions and not who.monster:
                yield Check(who.id, "first_aid", patient.reference)
            if "asleep" in patient.conditions:
                yield Wake(who.id, [patient.id])
            if treatments is None:
                treatments = _treatments(fight, who)
            for use, action in treatments:
                if use.targets.shape == "self" and patient is not who:
                    continue
                pools = {one.pool for one in use.run if isinstance(one, Heal)}
                cures = (cure := use.find(Remove)) is not None and lasting.finds_something(fight, patient, cure)
                if (hurt and "hp" in pools) or (drained and "mp" in pools) or cures:
                    yield replace(action, target=[patient.id])

    def give(self, fight: Fight, giver: Combatant, taker: Combatant, name: str, count: int) -> None:
        item = pick(name, giver.sheet.items)
        if item.count < count:
            raise Mistake("too-few-to-give", who=giver, item=item.name, count=item.count)
        item.count -= count
        if same := [own for own in taker.sheet.items if own.name == item.name]:
            same[0].count = min(MOST_OF_AN_ITEM, same[0].count + count)
        else:
            taker.sheet = replace(taker.sheet, items=[*taker.sheet.items, replace(item, count=count)])
        fight.tell(HandedOver(giver, taker, item.name, count))

    def protection(self, fight: Fight, who: Combatant, kind: str) -> list[Modifier]:
        return protection(who, Situation(elements=(kind,), defending=True)).reductions

    def own_checks(self, who: Combatant) -> Iterable[str]:
        return (kind for kind in who.sheet.checks if kind not in PACKAGES.keys)

    def is_spelt_out(self, kind: str) -> bool:
        return kind not in check_classes.WAYS and bool(check_classes.ways_to_roll(kind))

    def is_adventurer(self, who: Combatant) -> bool:
        return not (who.monster or who.sheet.master)

    def experience_for(self, fight: Fight, parts: list[Combatant]) -> int:
        """O48: ten for each level, for each part."""
        return XP_A_LEVEL * level(parts[0].sheet) * fight.edition.heads_for_experience(fight, parts)

    def goal_experience(self, reached: bool) -> int:
        return XP_FOR_GOAL if reached else XP_WITHOUT_GOAL

    def take_experience(self, who: Combatant) -> int:
        earned, who.xp = who.xp, 0
        return earned

    def prospects(self, fight: Fight, who: Combatant) -> Prospects | None:
        """O50: the next level of each of its classes. O49: each odd adventurer level brings a feat."""
        levels, highest = [], level(who.sheet)
        for name, reached in who.sheet.classes.items():
            costs = fight.edition.level_costs.get(BY_KEY[name].table or "", ())
            if reached < len(costs):
                levels.append(NextLevel(name, reached + 1, costs[reached], reached == highest and not reached % 2))
        return Prospects(who.sheet.experience, levels) if levels else None

    def growth_points(self, fight: Fight) -> int:
        return fight.edition.growth_points(fight)

    def roll_growth(self, fight: Fight, who: Combatant) -> list[str]:
        """O49: each of two dice names a score."""
        return list(dict.fromkeys(self.scores[face - 1] for face in fight.dice_for("growth", who).roll(2, 6)))


def _may_treat(ability: Ability) -> bool:
    return any(isinstance(one, Heal | Remove) for one in every_operation(ability.use.run if ability.use else ()))


def _treatments(fight: Fight, who: Combatant) -> list[tuple[Use, Using]]:
    """Its ways to heal or cure. Herbs come first, as they cannot be used in a fight, and then the other items."""
    ways = offers(fight, who, on_offer(fight, who, filter(_may_treat, abilities_of(fight, who))))
    in_order = sorted(ways, key=lambda way: (not is_herb(who, way[0]), way[0].kind != "item"))
    return [(ability.use, action) for ability, action in in_order if ability.use and not ability.use.harmful]
