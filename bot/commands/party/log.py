"""/party log: the whole adventure, with its fights and what came between them."""

from bot.calls import Button, Reply
from bot.commands.combat.log import export_log
from bot.referee import Context, command
from bot.replay.export import Opening
from bot.replay.timeline import History
from bot.text.party import party_board
from rules.common.events import Word
from rules.engine.view import view
from rules.games import editions_of

# A table that never finishes an adventure gets its latest combats.
MOST_COMBATS = 20
# For the party's board, with which the log opens.
_ROOM = 4000


@command("party log", locks=False, slow=True)
async def log(ctx: Context, shareable: bool = False, part: int = 1) -> Reply:
    fight, user = ctx.require_party(), ctx.call.user
    ruleset, began = fight.game.name, fight.state.party.first
    editions = editions_of(ruleset)
    for_gm = user == (fight.state.party.gm or fight.state.gm) and not shareable

    def choose(history: History) -> tuple[list[int], list[int]]:
        """Leaves out demos and other games. A combat that a guest ran keeps its secrets."""
        ends = {revision.combat: revision for revision, _ in history if revision.ruleset in editions}
        states = {first: revision.open() for first, revision in ends.items()}
        shown = [first for first, state in states.items() if first == began or not state.apart]
        return shown, [first for first in shown if for_gm and not states[first].party.gm]

    too_old = (await ctx.tables.combats(ctx.table.id))[:-MOST_COMBATS]
    start = max(began, too_old[-1].last + 1 if too_old else 1)
    heading = ctx.announce("replay-adventure-title", game=Word(ruleset))
    seen = view(fight, None, brief=True).combatants.values()
    members = party_board(ctx.announce, [who for who in seen if who.side == "party"], _ROOM)
    again = Button("", "party log", {"shareable": shareable, "part": part})
    return await export_log(ctx, Opening(heading, members), range(start, ctx.table.revision + 1), choose, again)
