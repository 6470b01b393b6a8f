"""What an adventure has earned, and sharing it out at the end (O47-O50)."""

from typing import NamedTuple

from msgspec.structs import replace

from rules.common.events import Modifier, Working, add_up
from rules.engine.combatants.naming import Creature, whole_alias, whole_name
from rules.engine.fight import AnyFight, AnyGame
from rules.engine.state import Combatant, Defeated, Party, Prospects, Rewards, Savings, Share, Treasure
from rules.party.members import owner_of, seated

# As many characters as a party remembers the experience of.
MOST_SAVERS = 100


class Totals(NamedTuple):
    """One character's part of the rewards, after the GM's corrections."""

    xp: Working
    money: int
    reputation: int


def note_defeated(fight: AnyFight, creatures: list[Creature]) -> None:
    """Notes the foes among them that the party has seen and beaten, by the names that it knows them by."""
    defeated = fight.state.party.defeated
    for parts in creatures:
        who = parts[0]
        if who.side == "foes" and not who.hidden and all(part.fallen and not part.departure for part in parts):
            name = (who.sheet.alias or alias) if (alias := whole_alias(who)) else who.sheet.name
            tally = defeated.setdefault(name, Defeated())
            tally.count += 1
            tally.xp += fight.game.party.experience_for(fight, parts)


def begin_adventure(game: AnyGame, party: Party, first: int) -> None:
    """Opens an adventure at that revision, unless one is under way."""
    if party.rewards:
        party.savings = dict([*_savings(game, party).items()][-MOST_SAVERS:])
        party.rewards, party.defeated, party.treasure, party.shards, party.first = None, {}, [], 0, 0
    party.first = party.first or first


def reveal_loot(party: Party) -> list[str]:
    """Lets the players see what disguised foes left, and counts it with its like. Returns those names."""
    names = [found.name for found in party.treasure if found.veiled]
    kinds: dict[tuple[str, int, str | None], Treasure] = {}
    for found in party.treasure:
        kinds.setdefault(
            (found.name, found.price, found.card), replace(found, count=0, veiled=False)
        ).count += found.count
    party.treasure = list(kinds.values())
    return names


def sharers(fight: AnyFight) -> list[Combatant]:
    """Those who would get a share of the rewards."""
    return [who for who, *_ in seated(fight) if fight.game.party.is_adventurer(who) and not (who.hidden or who.alias)]


def finish(fight: AnyFight, *, success: bool | None, money: int | None, sold_shards: int | None) -> Rewards:
    """Totals the adventure or, once it has been, changes what is given. No die is thrown twice."""
    party, rules = fight.state.party, fight.game.party
    rewards: Rewards = party.rewards or Rewards()
    given = {"success": success, "money": money, "sold_shards": sold_shards}
    rewards = replace(rewards, **{key: value for key, value in given.items() if value is not None})
    if (unrolled := party.shards - rewards.sold_shards - len(rewards.shard_faces)) > 0:
        rewards.shard_faces = [*rewards.shard_faces, *fight.dice_for("reputation").roll(unrolled, 6)]
    if not party.rewards:
        for who in sharers(fight):
            growth = rules.roll_growth(fight, who)
            share = Share(whole_name(who), owner_of([who]), rules.take_experience(who), growth)
            share.grown = growth[0] if len(growth) == 1 else None
            share.prospects = rules.prospects(fight, who)
            share.saved = _saved(party.savings.get(share.name), share.prospects)
            rewards.shares.append(share)
    party.rewards = rewards
    reveal_loot(party)
    return rewards


def takings(fight: AnyFight, rewards: Rewards) -> Working:
    """All the money that there is to share."""
    loot = sum(found.price * found.count for found in fight.state.party.treasure)
    sold = rewards.sold_shards * fight.game.party.shard_price
    return add_up([one for one in (("reward", rewards.money), ("loot", loot), ("shards", sold)) if one[1]])


def reputation(party: Party, rewards: Rewards) -> Working:
    """O47: a die for each shard that is handed in. Everyone gets the whole."""
    return add_up([], tuple(rewards.shard_faces[: party.shards - rewards.sold_shards]))


def _experience(game: AnyGame, party: Party, rewards: Rewards, share: Share) -> Working:
    earned: list[Modifier] = [
        ("goal_reached" if rewards.success else "goal_missed", game.party.goal_experience(rewards.success)),
        ("monsters", sum(tally.xp for tally in party.defeated.values())),
        ("fumbles", share.fumbles),
    ]
    return add_up([one for one in earned if one[1]]) if share.xp is None else Working(share.xp)


def totals(fight: AnyFight, rewards: Rewards, share: Share) -> Totals:
    party = fight.state.party
    money = takings(fight, rewards).total // len(rewards.shares)
    return Totals(
        _experience(fight.game, party, rewards, share),
        money if share.money is None else share.money,
        reputation(party, rewards).total if share.reputation is None else share.reputation,
    )


def _savings(game: AnyGame, party: Party) -> dict[str, Savings]:
    """With the adventure that has just been finished, if there is one. Its characters come last."""
    savings, rewards = dict(party.savings), party.rewards or Rewards()
    for share in rewards.shares:
        if share.prospects:
            savings.pop(share.name, None)
            savings[share.name] = Savings(share.prospects, share.saved + _experience(game, party, rewards, share).total)
    return savings


def _saved(savings: Savings | None, prospects: Prospects | None) -> int:
    """A sheet whose levels or experience have changed has been brought up to date by its owner."""
    return savings.experience if savings and savings.prospects == prospects else 0


def prospects_of(fight: AnyFight, who: Combatant) -> Prospects | None:
    """O50: with the experience of the finished adventures that its sheet does not have yet."""
    rules = fight.game.party
    if not (rules.is_adventurer(who) and (listed := rules.prospects(fight, who))):
        return None
    saved = _saved(_savings(fight.game, fight.state.party).get(whole_name(who)), listed)
    return replace(listed, experience=listed.experience + saved)


def prospects_after(fight: AnyFight, rewards: Rewards, share: Share) -> Prospects | None:
    """O50: as the adventure has left them."""
    if not (listed := share.prospects):
        return None
    return replace(listed, experience=listed.experience + share.saved + totals(fight, rewards, share).xp.total)
