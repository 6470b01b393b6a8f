"""When a button made for an earlier revision is stale.

It is stale once anything has been undone, or what it is about has changed. So its own first press makes it stale, and
another player's action in the same slot does not.
"""

from itertools import pairwise

from bot.calls import Options, Reply
from bot.referee.context import Context
from bot.referee.declaration import Command
from bot.referee.refusals import naming_action
from bot.referee.stamps import stamped, unseen_revisions
from bot.text.buttons.action_buttons import options_of
from bot.text.buttons.party_buttons import party_button
from bot.text.buttons.prompt import panel_button, status_button
from rules.common.events import Refused
from rules.engine.actions import UseItem
from rules.engine.sight import Sight
from rules.engine.state import Combatant
from rules.games import GAMES, SharedFight
from rules.party.between_fights import party_after

_SET_UP = ("switch_game", "combat join", "combat leave", "combat begin", "party seat", "party claim")
# In revisions: more than the largest combat takes over one slot. It bounds what a press has to read.
LONGEST_LIFE = 1000


def _revision_of(ctx: Context, stamp: int) -> int:
    """What the GM has done unseen since a stamp must not show by making its button stale."""
    return max(stamped(ctx.table, stamp), default=-1)


async def fight_at(ctx: Context, stamp: int, options: Options, user: str) -> SharedFight | None:
    """The fight as it was at an earlier stamp, if it is still the same fight and `options` still name the same."""
    head, stamp = ctx.table.head, _revision_of(ctx, stamp)
    if not (head and (now := ctx.current)):
        return None
    # The party's first buttons come with the end of a combat.
    first = head.combat - 1 if now.state.between_fights else head.combat
    if not max(first, head.number - LONGEST_LIFE) <= stamp < head.number:
        return None
    if not (made := await ctx.tables.revision(ctx.table.id, stamp)):
        return None
    then: SharedFight | None = now.reopen(made.open(), GAMES[made.ruleset])
    then = party_after(then) if then and then.state.ended else then
    if not then or then.game is not now.game or then.state.between_fights != now.state.between_fights:
        return None
    then.sight = then.sight_of(user)
    return then if _named(then.sight, options) == _named(now.sight_of(user), options) else None


async def is_stale(ctx: Context, command: Command, options: Options, stamp: int) -> bool:
    head, number = ctx.table.head, _revision_of(ctx, stamp)
    if number == ctx.table.revision:
        return False
    if head and command.name == "gm undo" and number == head.undo and ctx.last_fight and ctx.last_fight.state.ended:
        # A panel that was open as the combat ended takes that back.
        return head.redo is not None
    if not (head and (then := await fight_at(ctx, stamp, options, ctx.call.user))):
        return True
    now = ctx.fight
    subject = _subject(then, command, options)
    if subject is None or subject != _subject(now, command, options):
        return True
    since = await ctx.tables.links(ctx.table.id, number)
    unseen = unseen_revisions(ctx.table)
    # Each one in sight follows the last, or is part of the same step. Missing ones were of an ended combat.
    unbroken = all(
        new.undo == old.number or (new.undo, new.redo) == (old.undo, old.redo)
        for old, new in pairwise(since)
        if new.number not in unseen
    )
    return not unbroken or len(since) <= head.number - number


async def refuse_further_item(ctx: Context, command: Command, options: Options, stamp: int) -> None:
    """Gives an item's button, gone stale as its user took one this round, the refusal that the GM can waive."""
    if command.name != "item" and options.get("kind") != "item":
        return
    then = await fight_at(ctx, stamp, options, ctx.call.user)
    if not then or then.state.round != (now := ctx.fight).state.round or now.setting("strict") == "off":
        return
    for who in now.everyone:
        is_meant = who.reference == options["actor"] if "actor" in options else who.player == ctx.call.user
        if not (is_meant and now.sight.controls(who) and who.deeds > then.by_id.get(who.id, who).deeds):
            continue
        items = [one for one in now.game.candidates(now, who) if isinstance(one, UseItem)]
        pressed = (one for one in items if command.name != "item" or options_of(now, one) == options)
        if (item := next(pressed, None)) and isinstance(now.objection(item), Refused):
            with naming_action(now, item):
                now.perform([item])


def _named(sight: Sight[Combatant], options: Options) -> list[int | None]:
    """The ids of those whom its references mean. A number can pass to another as someone is hidden or removed."""
    references = (part for value in options.values() for part in str(value).split(","))
    return [who.id if who else None for who in map(sight.numbered, references)]


def _subject(fight: SharedFight, command: Command, options: Options) -> object:
    """What the button is about. None is the whole table."""
    combat = fight.state
    if command.name in _SET_UP:
        return combat.round, [who.id for who in fight.everyone if who.player == fight.sight.viewer]
    if command.name == "answer":
        return combat.round, combat.slot, combat.agenda
    named = str(options.get("actor" if "actor" in command.options else "target", "")).split(",")
    found = [who for who in map(fight.sight.numbered, named) if who]
    if "actor" not in command.options:
        return found or None
    if command.name.startswith(("gm ", "fate", "boost")):
        return None
    found = found or [who for who in fight.everyone if (who.player or combat.gm) == fight.sight.viewer]
    # A friend who pressed first may have felled its target.
    aimed = [who.fallen for who in map(fight.sight.numbered, str(options.get("target", "")).split(",")) if who]
    return combat.round, combat.slot, [(who.id, who.id in combat.acting, who.deeds, who.down) for who in found], aimed


def stale_reply(ctx: Context) -> Reply:
    reply = Reply.error(ctx.say("mistake-stale-button"))
    reply.replaces = True
    if ctx.current:
        reply.buttons = [status_button(ctx.say) if ctx.running else party_button(ctx.say)]
        if ctx.sight.is_gm:
            reply.buttons.append(panel_button(ctx.say))
    return reply
