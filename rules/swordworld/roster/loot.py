"""The end of a combat: loot (B48), sword shards (O47), and the experience that fumbles earned (B4)."""

import re
import unicodedata

from msgspec.structs import astuple, replace

from rules.common.events import Event, Mistake, Modifier, Public, Working, add_up, total_of
from rules.dice.formulas import formula
from rules.engine.combatants.naming import creatures
from rules.engine.state import Treasure
from rules.swordworld.model.fight import Fight
from rules.swordworld.model.state import Combatant
from rules.swordworld.sheet.schema import Loot
from rules.swordworld.stats import figures

# As books print an entry: `牙(50G/赤B)×1d`.
_COUNT = re.compile(
    r"\s*(?:[×*]|(?<![a-z])x)\s*\(?(\d{0,2}d6?(?:[+-]\d{1,2})?|\d{1,3})\)?個?\s*(?=$|\()", re.IGNORECASE
)
_PRICE = re.compile(r"\s*(\()?(?<![\d,])(\d[\d,]{0,9})\s*(?:G|ガメル)(?![a-z])(?(1)([^)]*)\))", re.IGNORECASE)
_CARD = re.compile("[赤緑黒白金]+(?:SS|[SAB])")
_SHARDS = ("剣のかけら", "sword shard", "sword shards")
_NOTHING = ("なし", "nothing", "none")


class LooterChosen(Event):
    who: Combatant


class LootCounted(Event):
    who: Combatant
    item: str
    roll: Public[Working]


class ShardsFound(Event):
    bodily = True
    who: Combatant
    count: Public[int]


class Looted(Event):
    bodily = True
    who: Combatant
    items: list[str]
    rolls: Public[list[Working]]


class XpEarned(Event):
    who: Combatant
    xp: Public[int]


def _best_search(fight: Fight) -> list[Modifier]:
    searchers = (who for who in fight.everyone if who.side == "party" and not who.fallen)
    return max(map(figures.loot, searchers), key=total_of, default=[])


def _is_on(entry: Loot, total: int) -> bool:
    return (entry.low is None or entry.low <= total) and (entry.high is None or total <= entry.high)


def _rolled_entries(body: list[Combatant]) -> list[Loot]:
    return [entry for entry in body[0].sheet.loot if (entry.low, entry.high) != (None, None)]


def _treasure(fight: Fight, foe: Combatant, entry: str) -> Treasure:
    """What an entry finds, with its count rolled."""
    text, count, price = unicodedata.normalize("NFKC", entry), None, 0
    if counted := _COUNT.search(text):
        text, count = _COUNT.sub("", text, 1), counted[1]
    if priced := _PRICE.search(text):
        text, price = _PRICE.sub("", text, 1).strip() or text, int(priced[2].replace(",", ""))
    found = Treasure(text if counted or priced else entry, price, 1, veiled=bool(foe.alias))
    if fight.edition.loot_makes_cards and priced and (card := _CARD.search(priced[3] or "")):
        found.card = card[0]
    if count and count.isdecimal():
        found.count = int(count)
    elif count:
        roll = formula(count if count[0].isdecimal() else f"1{count}").roll(fight.dice_for("loot"))
        fight.tell(LootCounted(foe, found.name, roll))
        found.count = max(0, roll.total)
    return found


def _keep(fight: Fight, found: Treasure) -> None:
    state = fight.state
    (state.nameless_loot if found.veiled else state.loot).extend([found.name] * found.count)
    alike = (one for one in state.party.treasure if one == replace(found, count=one.count))
    if found.name.lower() in _SHARDS:
        state.party.shards += found.count
    elif same := next(alike, None):
        same.count += found.count
    else:
        state.party.treasure.append(found)


def _loot(fight: Fight, body: list[Combatant], search: list[Modifier]) -> None:
    """Each part is rolled for, and then any counts. 6-6 is just 12."""
    by_roll = _rolled_entries(body)
    times = len(body) * fight.number("loot_rolls") if by_roll else 0
    rolls = [add_up(search, fight.dice_for("loot").roll(2, 6)) for _ in range(times)]
    entries = [entry.item for entry in body[0].sheet.loot if entry not in by_roll]
    entries += [entry.item for roll in rolls for entry in by_roll if _is_on(entry, roll.total)]
    fight.tell(Looted(body[0], entries, rolls))
    for entry in entries:
        if entry.lower() not in _NOTHING and (found := _treasure(fight, body[0], entry)).count:
            _keep(fight, found)


def _shards_in(fight: Fight, body: list[Combatant]) -> int:
    """Resistance that an edition gives for the others took no shard of its own."""
    listed = [body[0].sheet.shards, *(part.part_sheet.shards for part in body if part.is_part)]
    spreads = [spread for spread in listed if spread]
    free = fight.edition.shard_resistance(sum(spread.hp for spread in spreads))
    free = min(free, sum(spread.resistance for spread in spreads))
    return sum(sum(astuple(spread)) for spread in spreads) - free + sum(part.aptitude_shards for part in body)


def _beaten(fight: Fight) -> list[list[Combatant]]:
    """The foes who can be searched: nobody searches one that they never saw."""
    if "party" not in fight.sides_standing():
        return []
    foes = creatures(who for who in fight.everyone if who.side == "foes" and not who.hidden)
    return [body for body in foes if all(part.fallen and not part.departure for part in body)]


def is_left_to_roll(fight: Fight) -> bool:
    return any(map(_rolled_entries, _beaten(fight)))


def collect(fight: Fight, looter: Combatant | None) -> None:
    """With no `looter`, whoever is best at it searches."""
    if looter and (looter.side != "party" or looter.down):
        raise Mistake("cannot-loot", who=looter)
    if looter and is_left_to_roll(fight):
        fight.tell(LooterChosen(looter))
    for body in _beaten(fight):
        if body[0].sheet.loot:
            _loot(fight, body, figures.loot(looter) if looter else _best_search(fight))
        if shards := _shards_in(fight, body):
            fight.state.party.shards += shards
            fight.tell(ShardsFound(body[0], shards))


def finish(fight: Fight) -> None:
    fight.state.turns.clear()
    fight.events.extend(XpEarned(who, who.xp) for who in fight.everyone if who.xp and who.side == "party")
