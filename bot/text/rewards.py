"""The end of an adventure as text: the totals for the table, and each character's record."""

from bot.calls import Button, Message
from bot.text.buttons.action_buttons import in_rows
from bot.text.catalogue import Catalogue
from bot.text.markup import Markup, escape, lines, plain
from bot.text.party import defeated, next_levels, spoils
from rules.common.events import Word
from rules.engine.state import Rewards, Share
from rules.games import SharedFight
from rules.party.adventure import prospects_after, reputation, takings, totals


def rewards_message(say: Catalogue, fight: SharedFight, rewards: Rewards) -> Message:
    party, money, heads = fight.state.party, takings(fight, rewards), len(rewards.shares)
    text = [say("reward-title", success=rewards.success), spoils(say, party, fight.sight_of(None))]
    unrated = [name for name, tally in party.defeated.items() if not tally.xp]
    if unrated and fight.game.party.goal_experience(rewards.success):
        text.append(say("reward-no-level", names=unrated))
    if money.total:
        each, left = divmod(money.total, heads)
        text.append(say("reward-money", money=money, heads=heads, each=f"{each:,}", left=left or None))
    if (honour := reputation(party, rewards)).total:
        text.append(say("reward-reputation", roll=honour))
    for share in rewards.shares:
        xp = totals(fight, rewards, share).xp
        text += [
            Markup(f"**{escape(share.name)}**　{_figures(say, fight, rewards, share)}"),
            _growth(say, fight, share),
        ]
        if len(xp.modifiers) > 1:
            text.append(Markup(f"-# {say.working(xp)}"))
        if prospects := prospects_after(fight, rewards, share):
            text.append(Markup(f"-# 📈 {' · '.join(next_levels(say, prospects))}"))
    choices = [
        [
            Button(f"{one.name}: {plain(say.term(score))}", "party grow", {"name": one.name, "score": score})
            for score in one.growth
        ]
        for one in rewards.shares
        if not one.grown
    ]
    for button in (button for row in choices for button in row):
        button.style = "primary"
    rest = [
        Button(say("button-own-record"), "party record", style="success"),
        Button(say("button-correct-rewards"), "party correct"),
        Button(say("button-log"), "party log"),
        *_shard_buttons(say, fight, rewards),
    ]
    # Discord has five rows, so past four characters they share them.
    rows = choices if len(choices) < 5 else [[button for row in choices for button in row]]
    return Message(text=lines(text), buttons=in_rows([*rows, rest]))


def _shard_buttons(say: Catalogue, fight: SharedFight, rewards: Rewards) -> list[Button]:
    """O47: to sell one more shard, or to hand one more in."""
    sold, price = rewards.sold_shards, fight.game.party.shard_price
    offers = {"button-sell-shard": sold + 1, "button-hand-in-shard": sold - 1}
    return [
        Button(say(label, price=price), "party finish", {"sell_shards": count})
        for label, count in offers.items()
        if 0 <= count <= fight.state.party.shards
    ]


def _figures(say: Catalogue, fight: SharedFight, rewards: Rewards, share: Share) -> Markup:
    xp, money, honour = totals(fight, rewards, share)
    figures = {"xp": xp.total, "money": money, "reputation": honour}
    return say.join(say(f"record-{key}", amount=f"{amount:,}") for key, amount in figures.items() if amount)


def _growth(say: Catalogue, fight: SharedFight, share: Share) -> Markup:
    if share.grown:
        return say("record-grown", score=Word(share.grown), points=fight.game.party.growth_points(fight))
    return say("record-growth", one=Word(share.growth[0]), other=Word(share.growth[1])) if share.growth else Markup()


def record(say: Catalogue, fight: SharedFight, rewards: Rewards, share: Share) -> Markup:
    """A few plain lines for a sheet's history."""
    party, prospects = fight.state.party, prospects_after(fight, rewards, share)
    return lines(
        [
            say("record-title", who=share.name, success=rewards.success),
            _figures(say, fight, rewards, share),
            _growth(say, fight, share),
            *(next_levels(say, prospects) if prospects else ()),
            say("record-defeated", names=defeated(party)) if party.defeated else None,
            say("record-companions", names=[one.name for one in rewards.shares if one is not share])
            if len(rewards.shares) > 1
            else None,
        ]
    )
