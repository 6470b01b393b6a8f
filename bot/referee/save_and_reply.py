"""The end of a command that changed a fight: its revision, and what each reader is told."""

from msgspec.structs import replace

from bot.calls import Button, Message, Options, Reply
from bot.referee import storage_limits
from bot.referee.context import Context
from bot.referee.declaration import Command
from bot.referee.last_action import last_record
from bot.referee.result import Changed, UndoLinks, Unseen
from bot.referee.stamps import UNSEEN, public_stamp, public_state, with_head_unseen
from bot.store import snapshots
from bot.store.action_records import ActionRecord, write_actions
from bot.store.tables import Record, Revision, append
from bot.text.buttons import panel
from bot.text.buttons.fate import after_dice_buttons
from bot.text.buttons.prompt import prompt
from bot.text.markup import Markup, lines
from bot.text.narration import Narrator
from bot.text.stat_block import stat_blocks
from rules.common.events import Outcome
from rules.engine.common_events import FigureSet, FiguresOpened, Revealed
from rules.engine.view import view
from rules.games import SharedFight


async def save_and_reply(ctx: Context, command: Command, options: Options, changed: Changed) -> Reply:
    """Plays on to the next decision, queues the revision, and narrates it."""
    is_an_answer = changed.record and not (changed.record.actions or changed.record.command)
    if is_an_answer and changed.step == "next" and not await last_record(ctx):
        # A correction has come between it and its action, so it can only be played again as a command of its own.
        changed.record = _record_of(ctx, command, options, changed)
    reply = await ctx.run_on_fight(lambda: _save_and_reply(ctx, command, options, changed))
    await storage_limits.require_room_for_revision(ctx)
    # Only play is known to leave a state just as reloading it would, since forecasts go on from it too.
    if changed.record and not changed.record.command:
        ctx.keep_played()
    if changed.then_unseen:
        _queue_unseen(ctx, command, changed.then_unseen)
    reply.roll = changed.roll
    return reply


def _save_and_reply(ctx: Context, command: Command, options: Options, changed: Changed) -> Reply:
    (fight, since), call = ctx.to_save, ctx.call
    # Judged before play goes on by itself, which looks up names of its own.
    about_a_secret = _is_about_a_secret(fight, changed.record or ActionRecord())
    if not isinstance(changed.step, UndoLinks):
        fight.settle()
        if changed.step == "same" and fight.automatic_actions:
            # A change of setting let someone play, and that is a step to undo by itself.
            changed.step = "next"
    if not changed.record and (fight.own_rolls or fight.late_boosts or fight.question):
        changed.record = _record_of(ctx, command, options, changed)
    if changed.record and not isinstance(changed.step, UndoLinks):
        changed.record.undoable_by = call.user if _is_a_players_slip(ctx, fight, changed) else None
    storage_limits.require_few_events(ctx, fight, changed)
    narrator = Narrator(ctx.announce, fight.sight_of(None))
    public = _story(fight, changed, narrator)
    for_gm = public
    if narrator.withheld or changed.secret_headlines or changed.secret_events:
        for_gm = _story(fight, changed, Narrator(ctx.announce, fight.sight_of(fight.state.gm), after=narrator))
    if (page := changed.page) and not changed.updates and not any(isinstance(one, Outcome) for one in fight.events):
        public, for_gm = lines([public, page.text]), lines([for_gm, page.text])
    _queue_revision(ctx, fight, since, changed, command, public, for_gm)
    if page:
        if changed.record:
            page.buttons += after_dice_buttons(fight, ctx.announce, public_stamp(ctx.table))
        return _page_reply(ctx, fight, command, page, updates=changed.updates)

    now, before = public_state(fight), None if changed.step == "first" else ctx.before
    notice = _notice(ctx, fight, public, moved_on=not before or now.waiting_for != before.waiting_for)
    if not notice and now == before:
        ctx.set_setting(UNSEEN, with_head_unseen(ctx.table))
    if notice and narrator.veiled:
        notice.buttons.append(Button(ctx.announce("button-working"), "working", {"revision": public_stamp(ctx.table)}))
    if notice and changed.record and (fight.own_rolls or fight.late_boosts) and not fight.state.ended:
        notice.buttons += after_dice_buttons(fight, ctx.announce, public_stamp(ctx.table))
    if notice and changed.record and changed.record.undoable_by == call.user:
        notice.buttons.append(Button(ctx.announce("button-take-back"), "gm undo", {}, public_stamp(ctx.table)))
    is_gm = call.user == fight.state.gm
    # Only a private page has a positive stamp.
    ended_privately = fight.state.ended and (call.stamp or 0) > 0
    from_panel = call.pressed and is_gm and (command.name.startswith("gm ") or ended_privately) and not fight.allowed
    # Discord shows the options of a typed command to whoever can see its reply.
    telling = command.secret or changed.secret_events or (is_gm and about_a_secret)
    telling |= is_gm and (bool(options.get("figures")) or any(isinstance(one, FigureSet) for one in fight.events))
    if notice and not from_panel and not (telling and not (call.pressed and public)):
        return Reply(text=notice.text, buttons=notice.buttons, pings=notice.pings, changed=True)
    told = is_gm and ctx.say is ctx.announce
    own = for_gm if told else _story(fight, changed, ctx.narrator)
    reply = Reply(text=own or ctx.say("done"), private=True, notice=notice, changed=True)
    if call.pressed and is_gm:
        page = _panel_page(ctx, fight, changed, options if from_panel else {})
        reply.text, reply.buttons, reply.replaces = lines([own, page.text]), page.buttons, True
    reply.text, reply.buttons = lines([reply.text, *changed.notes]), changed.buttons + reply.buttons
    return reply


def _is_a_players_slip(ctx: Context, fight: SharedFight, changed: Changed) -> bool:
    """Whether a player's action or answer can be taken back with nothing learnt from it."""
    record = changed.record
    rolled_in_sight = len(ctx.dice.faces) > fight.unseen_dice
    if not record or record.faces or record.command not in (None, "answer"):
        return False
    if rolled_in_sight or ctx.call.user == fight.state.gm:
        return False
    came_to_light = any(isinstance(event, Revealed | FiguresOpened) for event in fight.events)
    hidden = {who.id for who in fight.everyone if who.hidden}
    return not came_to_light and all(who in hidden for who, _ in fight.automatic_actions)


def _record_of(ctx: Context, command: Command, options: Options, changed: Changed) -> ActionRecord | None:
    """The record of a command that is no action, if running it again would do all that it did and no more."""
    given = {name: value for name, value in options.items() if value is not None}
    is_plain = changed.step == "next" and not (ctx.changes or command.prepare or changed.page or changed.secret_events)
    if is_plain and all(isinstance(value, str | int) for value in given.values()):
        return ActionRecord(user=ctx.call.user, command=command.name, options=given)
    return None


def _page_reply(ctx: Context, fight: SharedFight, command: Command, page: Message, *, updates: bool) -> Reply:
    """The command's own message, with any question that it has raised."""
    asking = prompt(fight, ctx.announce, public_stamp(ctx.table)) if fight.question else None
    if command.secret:
        return Reply(text=ctx.say("done"), private=True, notice=page, changed=True)
    return Reply(text=page.text, buttons=page.buttons, pings=page.pings, notice=asking, updates=updates, changed=True)


def _is_about_a_secret(fight: SharedFight, record: ActionRecord) -> bool:
    """Whether the command's options could give away a secret. A hidden or disguised bystander makes no difference."""
    actors = {*(action.actor for action in record.actions), *(answer.who for answer in record.answers)}
    revealed = any(isinstance(event, Revealed) for event in fight.events)
    secret = any(who.hidden or who.alias for who in fight.everyone if who.id in actors)
    return secret or revealed or fight.sight.named_a_secret


def _story(fight: SharedFight, changed: Changed, narrator: Narrator) -> Markup:
    headlines = []
    if not changed.secret_headlines or narrator.viewer == fight.state.gm:
        headlines = [narrator.say(message, **values) for message, values in changed.headlines.items()]
    if changed.secret_events and narrator.viewer != fight.state.gm:
        return lines(headlines)
    opened = [event.who.body for event in fight.events if isinstance(event, FiguresOpened)]
    blocks = stat_blocks(narrator.say, view(fight, narrator.viewer), opened) if opened else None
    return lines([*headlines, narrator.story(fight.events), blocks])


def _notice(ctx: Context, fight: SharedFight, public: Markup, *, moved_on: bool) -> Message | None:
    """The public message, unless the players could have noticed nothing. It pings only if play has moved on."""
    if not (moved_on or public):
        return None
    asker = fight.sight.viewer if fight.sight.viewer != ctx.call.user else None
    next_up = prompt(fight, ctx.announce, public_stamp(ctx.table))
    # Whoever asked the GM has been waiting.
    pings = next_up.pings if moved_on else [user for user in next_up.pings if user == asker]
    return Message(text=lines([public, next_up.text]), buttons=next_up.buttons, pings=pings)


def _panel_page(ctx: Context, fight: SharedFight, changed: Changed, options: Options) -> Message:
    """The page of the panel that the GM was on."""
    who = fight.sight.numbered(str(options.get("target")))
    if who:
        return panel.card(fight, ctx.say, ctx.table.revision, who)
    return panel_overview(ctx, fight, changed.record)


def panel_overview(ctx: Context, fight: SharedFight, last: ActionRecord | None) -> Message:
    """The panel's first page. `last` is what made the latest revision."""
    head = ctx.table.head
    assert head
    amend = bool(last and last.takes_a_bonus)
    return panel.overview(fight, ctx.say, head.number, undo=bool(head.undo), redo=bool(head.redo), amend=amend)


def _queue_revision(
    ctx: Context, fight: SharedFight, since: int | None, changed: Changed, command: Command, public: str, for_gm: str
) -> None:
    head, number = ctx.table.head, ctx.table.revision + 1
    if head is None or changed.step == "first":
        links = UndoLinks(None, None)
    elif isinstance(changed.step, UndoLinks):
        links = changed.step
    elif changed.step == "same" and since:
        links = UndoLinks(head.undo, head.redo)
    else:
        links = UndoLinks(head.number, None)
    snapshot = storage_limits.snapshot_of(ctx, fight, changed)
    revision = Revision(number, since or number, *links, fight.game.name, snapshots.FORMAT, snapshot)
    dice, actions = " ".join(map(str, ctx.dice.faces)), changed.record
    played = write_actions(replace(actions, faces=actions.faces or ctx.dice.faces)) if actions else None
    differing = for_gm if for_gm != public else None
    record = Record(ctx.call.user, ctx.call.interaction, command.name, dice, public, differing, played)
    ctx.changes.append(append(ctx.table.id, revision, record))
    ctx.table = ctx.table._replace(head=revision)


def _queue_unseen(ctx: Context, command: Command, unseen: Unseen) -> None:
    head, fight = ctx.table.head, unseen.fight
    assert head
    number, snapshot = head.number + 1, snapshots.pack(fight.state)
    since = number if ctx.to_save[0].state.ended else head.combat
    revision = Revision(number, since, head.number, None, fight.game.name, snapshots.FORMAT, snapshot)
    ctx.changes.append(append(ctx.table.id, revision, Record(fight.state.gm, None, command.name, "", "", unseen.text)))
    ctx.table = ctx.table._replace(head=revision)
    ctx.set_setting(UNSEEN, with_head_unseen(ctx.table))
