"""The GM's call for a check: one message that each player answers with a tap, and that gathers the results."""

import dataclasses

from msgspec.structs import replace

from bot.calls import Reply
from bot.commands.checking import Kind, check_kind, summary_of
from bot.commands.lookup import Anyone, bodies, those_able
from bot.commands.performing import call_page, find_call, roll_checks, roll_for_call
from bot.commands.replaying import play_as_it_was
from bot.commands.sheets.own_sheets import follow_sheets
from bot.referee import Changed, Context, command
from bot.referee.last_action import last_record
from bot.referee.refusals import naming_action
from bot.referee.stamps import public_stamp
from bot.store.action_records import ActionRecord
from bot.text.markup import Markup, lines
from bot.text.narration import Narrator
from bot.text.party import call_message, call_title
from rules.common.events import Mistake
from rules.common.signs import plain_number
from rules.engine.actions import Check
from rules.engine.state import CheckCall

KEPT_CALLS = 5


def _action(call: CheckCall, who: int) -> Check:
    return Check(who, call.kind, None if call.against is None else str(call.against), call.bonus)


@command("party check", secret=True)
async def call_for_check(
    ctx: Context,
    kind: Kind,
    against: int | None = None,
    actor: Anyone | None = None,
    bonus: int = 0,
    secret: bool = False,
) -> Changed:
    ctx.require_party()
    fight = ctx.gm_fight()
    await follow_sheets(ctx)
    call = CheckCall(-public_stamp(ctx.table), check_kind(fight, kind), against, bonus, secret)
    named = bodies(who for who in (fight.sight.find(actor) if actor else fight.sight.party()) if not who.hidden)
    if not named:
        raise Mistake("nobody-here")
    checks = those_able(fight, [_action(call, who.id) for who in named])
    if fight.question:
        raise Mistake("answer-first")
    if isinstance(objection := fight.objection(checks[0]), Mistake):
        raise objection
    call.waiting = [check.actor for check in checks]
    calls = [one for one in fight.state.party.calls if one.number != call.number]
    fight.state.party.calls = [*calls, call][-KEPT_CALLS:]
    return Changed(page=call_message(ctx.announce, fight, call))


@command("party roll", listed=False)
async def roll(ctx: Context, call: int, everyone: bool = False, here: bool = False) -> Reply | Changed:
    """Rolls for the caller's characters or, for the GM, all who are left. `here` says that the call was pressed."""
    fight = ctx.gm_fight() if everyone else ctx.fight
    called = find_call(fight, call)
    waiting = [fight.get(who) for who in called.waiting if who in fight.by_id]
    rollers = [who for who in waiting if everyone or (who.player or fight.state.gm) == ctx.call.user]
    if not waiting and here:
        # Two taps at once can leave the message a step behind.
        page = call_message(ctx.announce, fight, called)
        return Reply(text=page.text, buttons=page.buttons, updates=True)
    if not rollers:
        raise Mistake("nothing-to-roll")
    checks = those_able(fight, [Check(who.id, called.kind) for who in rollers])
    called.waiting = [who.id for who in waiting if who not in rollers]
    with naming_action(fight, checks[0]):
        return await _answer(ctx, called, checks, updates=here)


async def _answer(ctx: Context, call: CheckCall, checks: list[Check], *, updates: bool = False) -> Changed:
    """Rolls the checks against the call's target and with its bonus, and shows the call with their results."""
    fight = ctx.fight
    checks = [
        replace(one, against=_action(call, one.actor).against or one.against, bonus=one.bonus + call.bonus)
        for one in checks
    ]
    is_alone = not fight.events
    roll_for_call(ctx, call, checks)
    changed = Changed(page=call_page(ctx, call), updates=updates, secret_events=call.secret)
    if not call.secret:
        changed.roll = summary_of(fight)
        changed.record = await _record_of_answers(ctx, call, checks) if is_alone else None
    return changed


async def _record_of_answers(ctx: Context, call: CheckCall, checks: list[Check]) -> ActionRecord:
    """Answers in a row are one action, so that each roll stays open to 運命変転 and items while the others roll."""
    fight = ctx.fight
    last = await last_record(ctx)
    if not last or last[0].call != call.number:
        return ActionRecord([*checks], user=fight.state.gm, allowed=fight.allowed, call=call.number)
    record, base = last
    aside = dataclasses.replace(ctx, changes=[])
    await play_as_it_was(aside, base, record)
    fight.own_rolls[:0], fight.late_boosts[:0] = aside.fight.own_rolls, aside.fight.late_boosts
    fight.turning, fight.boosting = record.turned, record.boosted
    actions, faces = [*record.actions, *checks], [*record.faces, *ctx.dice.faces]
    return replace(record, actions=actions, faces=faces, base=base.number, allowed=record.allowed or fight.allowed)


async def answer_open_call(ctx: Context, checks: list[Check]) -> Changed | None:
    """Rolls the checks if a call waits for any of them, as answers to the latest that does."""
    fight = ctx.fight
    for call in reversed(fight.state.party.calls):
        if asked := [check for check in checks if _is_asked_for(call, check)]:
            roll_checks(fight, [check for check in checks if check not in asked])
            unasked = Narrator(ctx.announce, fight.sight_of(None)).story(fight.events)
            changed = await _answer(ctx, call, asked)
            assert changed.page
            changed.page.text = lines([unasked, changed.page.text])
            return changed
    return None


def _is_asked_for(call: CheckCall, check: Check) -> bool:
    """A check on someone, such as first aid, is the roller's own."""
    is_plain = not check.against or plain_number(check.against).isdecimal()
    return is_plain and check.kind == call.kind and check.actor in call.waiting


@command("party results", listed=False, locks=False)
async def results(ctx: Context, call: int) -> Reply:
    called = find_call(ctx.gm_fight(), call)
    return Reply(text=lines([call_title(ctx.say, called, open_=True), *map(Markup, called.results)]), private=True)
