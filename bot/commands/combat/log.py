"""Exporting one of a table's combats, which are numbered from 1."""

import asyncio
import re
import time
from collections.abc import Callable, Collection
from typing import Annotated

from bot.calls import Button, Options, Reply, Suggestion
from bot.referee import Context, Suggest, command
from bot.referee.autocomplete import MAX_SUGGESTION_LENGTH, MAX_SUGGESTIONS
from bot.referee.failures import without_damage
from bot.referee.user_locks import one_at_a_time
from bot.replay.export import Export, Opening, export
from bot.replay.timeline import History, timeline
from bot.store.maintenance.upkeep import DAY
from bot.store.snapshots import Damaged
from bot.store.tables import CombatEntry, Revision
from bot.text.buttons.action_buttons import seen_by
from bot.text.markup import MENTION, escape, lines, plain
from bot.text.narration import Narrator
from bot.text.summary import summary
from rules.common.events import Mistake, Word
from rules.common.signs import plain_number
from rules.engine.view import View, view

# The combats of a history that are shown, and those whose secrets are the reader's, by their first revisions.
Choose = Callable[[History], tuple[Collection[int], Collection[int]]]

# Each name is a request to Discord.
_MOST_NAMED = 20
_CHOICE = re.compile(r"(\d{1,9})")


async def _find_combat(ctx: Context, typed: str | None) -> tuple[int, Revision]:
    """The number and the last revision of the chosen combat, or with no choice of the latest."""
    if not (entries := await ctx.tables.combats(ctx.table.id)):
        raise Mistake("no-combat")
    choice = _CHOICE.fullmatch(plain_number(typed or str(len(entries))))
    if not (choice and 1 <= (number := int(choice[1])) <= len(entries)):
        raise Mistake("no-such-combat", count=len(entries))
    return number, await _last_revision(ctx, entries[number - 1])


async def _last_revision(ctx: Context, entry: CombatEntry) -> Revision:
    if not (revision := await ctx.tables.revision(ctx.table.id, entry.last)):
        raise Mistake("no-combat")
    return revision


def _foes(ctx: Context, revision: Revision) -> str:
    """The foes' names, as the players knew them."""
    try:
        fight = ctx.restore(revision)
    except Damaged:
        return ""
    return plain(Narrator(ctx.say, fight.sight_of(None)).names(who for who in fight.everyone if who.side == "foes"))


async def _suggestion(ctx: Context, number: int, entry: CombatEntry) -> Suggestion:
    revision = await _last_revision(ctx, entry)
    days = max(0, int(time.time()) - entry.created) // DAY
    label = ctx.say("past-combat", number=number, days=days, about=_foes(ctx, revision) or Word(revision.ruleset))
    return Suggestion(plain(label)[:MAX_SUGGESTION_LENGTH], str(number))


async def _latest_combats(ctx: Context, options: Options) -> list[Suggestion]:
    """The combats whose number begins as typed, latest first."""
    typed = plain_number(str(options.get("combat") or "")).partition(".")[0]
    entries = await ctx.tables.combats(ctx.table.id)
    matching = [(number, entry) for number, entry in enumerate(entries, 1) if str(number).startswith(typed)]
    return [await _suggestion(ctx, *one) for one in reversed(matching[-MAX_SUGGESTIONS:])]


PastCombat = Annotated[str | None, Suggest(_latest_combats, narrows=True)]


@command("combat log", locks=False, slow=True)
async def log(ctx: Context, shareable: bool = False, part: int = 1, combat: PastCombat = None) -> Reply:
    number, last = await _find_combat(ctx, combat)
    fight = ctx.restore(last)
    own = [last.combat] if fight.sight.is_gm and not shareable else []
    heading = ctx.announce("replay-title", game=Word(last.ruleset))
    again = Button("", "combat log", {"combat": str(number), "shareable": shareable, "part": part})
    with seen_by(fight, ctx.call.user if own else None):
        outcome = summary(fight, ctx.announce).text if fight.state.ended else ""
    revisions = range(last.combat, last.number + 1)
    return await export_log(ctx, Opening(heading, outcome), revisions, lambda _: ([last.combat], own), again)


async def _with_names(ctx: Context, history: History) -> History:
    """The history, with a name in place of each mention."""
    texts = (f"{record.players_text}{record.gm_text}" for _, record in history)
    mentioned = await asyncio.to_thread(dict.fromkeys, (user for text in texts for user in MENTION.findall(text)))
    users = [*mentioned][:_MOST_NAMED]
    found = await asyncio.gather(*map(ctx.call.name_of, users)) if ctx.call.name_of else []
    names = {user: escape(name) for user, name in zip(users, found, strict=False) if name}

    def named(text: str) -> str:
        return MENTION.sub(lambda mention: names.get(mention[1]) or ctx.announce("replay-someone"), text)

    renamed = (
        (revision, one._replace(players_text=named(one.players_text), gm_text=one.gm_text and named(one.gm_text)))
        for revision, one in history
    )
    return await asyncio.to_thread(lambda: [*renamed])


async def export_log(ctx: Context, opening: Opening, revisions: range, choose: Choose, call: Button) -> Reply:
    """The log and the replay of those revisions. `call` is the command that asks for them, with its `part`."""
    say, part = ctx.say, int(call.options["part"])

    def exported(history: History) -> tuple[Export, bool]:
        shown, own = choose(history)

        def look(revision: Revision) -> View:
            """A revision as the reader may see it: in full for the combat's last GM, whoever was GM then."""
            then = ctx.restore(revision)
            return view(then, then.state.gm if revision.combat in own else None, brief=True)

        if not (steps := [step for step in timeline(history, as_gm_of=own) if step.revision.combat in shown]):
            raise Mistake("no-combat")
        # The stored narration is in the table's language, so the rest of the files is too.
        return export(ctx.announce, opening, steps, look, part), bool(own)

    async with one_at_a_time(ctx.call.user):
        history = await _with_names(ctx, await ctx.tables.history(ctx.table.id, revisions[0], revisions[-1]))
        try:
            (files, parts), for_gm = await asyncio.to_thread(exported, history)
        except Damaged:
            (files, parts), for_gm = await asyncio.to_thread(lambda: exported(without_damage(history)))
    notes = [say("replay-attached"), say("replay-part", part=part, parts=parts) if parts > 1 else None]
    buttons = []
    if part < parts:
        buttons.append(Button(say("button-replay-next-part"), call.command, call.options | {"part": part + 1}))
    if for_gm:
        notes.append(say("replay-secret"))
        shareable = call.options | {"shareable": True, "part": 1}
        buttons.append(Button(say("button-replay-shareable"), call.command, shareable))
    return Reply(text=lines(notes), files=files, buttons=buttons, private=True)
