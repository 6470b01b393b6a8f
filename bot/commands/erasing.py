"""The button of /sheet delete that deletes all of a user's data."""

from bot.calls import Reply
from bot.context import Context
from bot.declaration import command
from bot.referee import REFUSALS, RefusedCall
from bot.store.erasing import erase_own, erase_within
from bot.store.sheets import LEDGERS, Ledger
from bot.text.markup import lines


def _ledger_without(ledger: Ledger, user: str) -> Ledger:
    before, after = (
        {name: worn for name, worn in party.items() if worn.player != user} for party in (ledger.before, ledger.after)
    )
    return Ledger(ledger.combat, before, after)


def _refusals_without(kept: list[RefusedCall], user: str) -> list[RefusedCall]:
    """Their numbers stay taken, or an old Allow button could come to mean a later refusal."""
    return [RefusedCall(one.number, -1, "", "", {}, "", "") if one.user == user else one for one in kept]


@command("sheet erase", anywhere=True, locks=False, listed=False)
async def erase_everything(ctx: Context) -> Reply:
    user = ctx.call.user
    ctx.changes += erase_own(user)
    ctx.changes += await erase_within(ctx.database, LEDGERS, user, _ledger_without)
    ctx.changes += await erase_within(ctx.database, REFUSALS, user, _refusals_without)
    return Reply(text=lines([ctx.say("sheet-erased"), ctx.say("sheet-erase-rest")]), private=True)
