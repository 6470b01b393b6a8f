"""The end of an adventure: its rewards, the GM's corrections, growth, and each player's record."""

from typing import Annotated

from bot.calls import Form, FormField, Options, Reply
from bot.commands.sheets.own_sheets import remember_spells
from bot.referee import Changed, Context, Suggest, command
from bot.text.catalogue import canonical
from bot.text.markup import plain
from bot.text.rewards import record, rewards_message
from rules.common.events import Mistake, Word
from rules.common.names import choose, fold, split_list
from rules.engine.sight import EVERYONE
from rules.engine.state import Rewards, Share
from rules.games import SharedFight
from rules.party import adventure


def _rewards(fight: SharedFight) -> Rewards:
    if not (rewards := fight.state.party.rewards):
        raise Mistake("not-finished")
    return rewards


def _page(ctx: Context, *, updates: bool = False) -> Changed:
    return Changed(page=rewards_message(ctx.announce, ctx.fight, _rewards(ctx.fight)), updates=updates)


def _require_not_negative(**given: int | None) -> None:
    for option, value in given.items():
        if value is not None and value < 0:
            raise Mistake("negative-reward", option=option)


@command("party finish")
async def finish(
    ctx: Context, success: bool | None = None, money: int | None = None, sell_shards: int | None = None
) -> Changed:
    """Totals the adventure. Given again, it changes what its options name and throws no die twice."""
    if ctx.running:
        raise Mistake("combat-running")
    fight = ctx.gm_party()
    # The shards' buttons are on the rewards' own message, which may be of an earlier adventure.
    if by_button := ctx.call.pressed and sell_shards is not None:
        _rewards(fight)
    _require_not_negative(money=money, sell_shards=sell_shards)
    if (sell_shards or 0) > fight.state.party.shards:
        raise Mistake("too-few-shards", count=fight.state.party.shards)
    if not adventure.finish(fight, success=success, money=money, sold_shards=sell_shards).shares:
        raise Mistake("nobody-to-reward")
    await remember_spells(ctx, fight)
    return _page(ctx, updates=by_button)


@command("party reveal", listed=False)
async def reveal(ctx: Context) -> Changed:
    """Names the loot of disguised foes before the finish does."""
    if not (names := adventure.reveal_loot(ctx.gm_party().state.party)):
        raise Mistake("stale-button")
    return Changed().with_headline("loot-revealed", items=names)


async def _names(ctx: Context, options: Options) -> list[str]:
    return [share.name for share in _rewards(ctx.fight).shares]


async def _scores(ctx: Context, options: Options) -> list[Word]:
    return [*map(Word, ctx.fight.game.party.scores)]


@command("party correct")
async def correct(
    ctx: Context,
    target: Annotated[str | None, Suggest(_names, many=True)] = None,
    xp: int | None = None,
    money: int | None = None,
    reputation: int | None = None,
    growth: Annotated[str | None, Suggest(_scores)] = None,
) -> Reply | Changed:
    """Replaces figures of those named, or of everyone. With none given, it asks for them in a form."""
    fight = ctx.gm_party()
    by_name = {share.name: share for share in _rewards(fight).shares}
    if (xp, money, reputation, growth) == (None, None, None, None):
        options = ("target", "xp", "money", "reputation", "growth")
        fields = [FormField(one, plain(ctx.say(f"reward-field-{one}"))) for one in options]
        return Reply.asking(Form(plain(ctx.say("reward-form")), "party correct", {}, fields))
    _require_not_negative(xp=xp, money=money, reputation=reputation)
    if growth and not fight.game.party.scores:
        raise fight.foreign_option("growth")
    named = split_list(target) if target and fold(target) not in EVERYONE else []
    for share in [choose(name, by_name) for name in named] or by_name.values():
        share.xp = share.xp if xp is None else xp
        share.money = share.money if money is None else money
        share.reputation = share.reputation if reputation is None else reputation
        share.grown = str(canonical(growth, fight.game.party.scores)) if growth else share.grown
    return _page(ctx)


def _own(ctx: Context, shares: list[Share]) -> list[Share]:
    """The caller's. The GM's are those whom nobody plays."""
    return [share for share in shares if (share.player or ctx.fight.state.gm) == ctx.call.user]


@command("party grow", listed=False)
async def grow(ctx: Context, name: str, score: str) -> Changed:
    """O49: picks one of the two scores that were rolled."""
    fight = ctx.fight
    if not (found := [share for share in _rewards(fight).shares if share.name == name and score in share.growth]):
        raise Mistake("stale-button")
    if not (fight.sight.is_gm or _own(ctx, found)):
        raise Mistake("not-your-button")
    found[0].grown = score
    return _page(ctx, updates=True).with_headline("reward-grown", who=name, score=Word(score))


@command("party record", listed=False, locks=False)
async def own_record(ctx: Context) -> Reply:
    """The caller's record as a message of its own, since a phone copies whole messages."""
    rewards = _rewards(ctx.fight)
    shares = _own(ctx, rewards.shares) or rewards.shares
    return Reply(text="\n\n".join(record(ctx.say, ctx.fight, rewards, share) for share in shares), private=True)
