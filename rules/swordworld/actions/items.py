"""Spending what is carried: a consumable (B29), a boost, and MP or a mana stone."""

from msgspec.structs import replace

from rules.common.events import Event, Own, Refusal, Vital
from rules.common.names import find_named, pick, split_list
from rules.swordworld.combat import effects, turn
from rules.swordworld.combat.damage import set_mp
from rules.swordworld.model.effect import Effect
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.sheet.schema import Item


class NoneLeft(Refusal):
    rule = "B29"
    who: Combatant
    item: str


class TooManyStones(Refusal):
    rule = "B29"
    who: Combatant
    most: int


class TooLittleMp(Refusal):
    rule = "B17"
    who: Combatant
    cost: int
    has: Vital[int]


class ItemUsed(Event):
    opens = True
    who: Combatant
    item: str
    left: Own[int | None]


class StonePaid(Event):
    who: Combatant
    mp: Vital[Own[int]]


def require_item(fight: Fight, who: Combatant, item: Item | None) -> None:
    """With no entry under `items`, it is one that is not used up."""
    fight.edition.check_item(fight, who)
    if item and not item.count:
        fight.refuse(NoneLeft(who, item.name))


def carried(who: Combatant, name: str | None) -> Item | None:
    return find_named(who.sheet.items, name)


def consume(fight: Fight, who: Combatant, name: str) -> None:
    if item := carried(who, name):
        item.count = max(0, item.count - 1)
    who.used_in["item"] = fight.state.round
    fight.tell(ItemUsed(who, name, item.count if item else None))


def use_boost(fight: Fight, who: Combatant, item: Item) -> None:
    """Spends it on whatever check comes next."""
    consume(fight, who, item.name)
    effects.add(fight, who, Effect(item.name, {"checks": item.boost or 0}, until="next_check"))


def require_mp(fight: Fight, who: Combatant, cost: int) -> None:
    promised = 0
    for one in turn.promised(fight, who):
        promised += own_share(who, one.cost, *one.stones) if one.actor == who.id else 0
    if cost > who.mp - promised:
        fight.refuse(TooLittleMp(who, cost, who.mp - promised))


def own_share(who: Combatant, cost: int, *stones: str) -> int:
    for stone in stones:
        if item := carried(who, stone):
            cost = max(0, cost - (item.mana or 0))
    return cost


def pay(fight: Fight, who: Combatant, cost: int, *stones: str) -> None:
    """The stones pay first, as far as they are needed. What is left in one is kept as a smaller stone."""
    for index, stone in enumerate(stones):
        if (cost or not index) and (item := carried(who, stone)):
            paid = min(cost, item.mana or 0)
            consume(fight, who, item.name)
            fight.tell(StonePaid(who, paid))
            if left := (item.mana or 0) - paid:
                _keep_remainder(who, item, left)
            cost -= paid
    set_mp(fight, who, who.mp - cost)


def find_stones(fight: Fight, who: Combatant, names: str) -> list[Item]:
    """A list of its stones, or one whose own name has a comma in it."""
    stones = [_find_stone(who, name) for name in ([names] if carried(who, names) else split_list(names) or [names])]
    if len(stones) > (most := fight.edition.most_stones(who)):
        fight.refuse(TooManyStones(who, most))
    for stone in stones[1:]:
        if stone.count < stones.count(stone):
            fight.refuse(NoneLeft(who, stone.name))
    return stones


def _find_stone(who: Combatant, name: str) -> Item:
    """Once the whole ones are gone, their name means what is left of them."""
    stones = [item for item in who.sheet.items if item.mana]
    stone = pick(name, stones)
    return next((one for one in stones if one.count and not stone.count and _sort_of(one) == stone.name), stone)


def _sort_of(stone: Item) -> str:
    return stone.name.removesuffix(f" ({stone.mana})")[:90]


def _keep_remainder(who: Combatant, stone: Item, mana: int) -> None:
    name = f"{_sort_of(stone)} ({mana})"
    if same := carried(who, name):
        same.count += 1
    else:
        who.sheet.items.append(replace(stone, name=name, count=1, mana=mana))
