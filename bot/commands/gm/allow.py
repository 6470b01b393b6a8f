"""Allowing what a rule refused, a player's appeal for that, and declining it."""

from contextlib import suppress

from bot.calls import Reply
from bot.referee import COMMANDS, Changed, Context, command
from bot.referee.declaration import local_name
from bot.referee.refusals import REFUSALS, RefusedCall, gm_buttons, kept_refusals, kinds_of
from bot.referee.stale_buttons import fight_at
from bot.referee.stamps import public_stamp, stamped
from bot.store.documents import table_owner
from bot.text.buttons.prompt import prompt
from bot.text.markup import Markup, lines, mention
from bot.text.narration import Narrator
from rules.common.events import Mistake, Refused, Word
from rules.games import SharedFight


def _is_current(ctx: Context, refused: RefusedCall) -> bool:
    return ctx.table.revision in stamped(ctx.table, refused.revision)


def _refused(ctx: Context, kept: list[RefusedCall], number: int | None) -> RefusedCall:
    """A player's request waits for its answer. Any other refusal holds only until play moves on."""
    if not kept:
        raise Mistake("nothing-to-allow")
    meant = [one for one in kept if number in (None, one.number)]
    if meant and meant[-1].answered and number:
        raise Mistake("appeal-answered")
    waiting = [one for one in meant if not one.answered and (one.appealed or _is_current(ctx, one))]
    if not waiting:
        raise Mistake("refusal-outdated")
    # A later refusal that the GM never saw must not take the place of the one being answered.
    return ([one for one in waiting if one.appealed or one.user == ctx.call.user] or waiting)[-1]


def _save(ctx: Context, kept: list[RefusedCall]) -> None:
    ctx.changes.append(REFUSALS.put(table_owner(ctx.table.id), "", kept))


async def _still_stands(ctx: Context, refused: RefusedCall) -> bool:
    """Whether it is of this fight, and whoever asked has done nothing else since."""

    def deeds(fight: SharedFight) -> dict[int, int]:
        return {who.id: who.deeds for who in fight.everyone if who.player == refused.user}

    if _is_current(ctx, refused):
        return True
    then = await fight_at(ctx, refused.revision, refused.options, refused.user)
    return then is not None and deeds(then) == deeds(ctx.fight)


async def _run(ctx: Context, refused: RefusedCall, *, allowed: bool) -> Reply | Changed:
    """Gives the command again, on a fresh copy of the fight and as its caller sees that."""
    ctx.close()
    fight = ctx.fight
    fight.allowed, fight.sight = allowed, fight.sight_of(refused.user)
    return await COMMANDS[refused.command].call(ctx, refused.options)


@command("gm allow", secret=True)
async def allow(ctx: Context, refusal: int | None = None) -> Reply | Changed:
    ctx.gm_fight()
    refused = _refused(ctx, kept := await kept_refusals(ctx), refusal)
    if not refused.appealed:
        return await _run(ctx, refused, allowed=True)
    if await _still_stands(ctx, refused):
        done = await _grant(ctx, refused)
    else:
        done = _turn_down(ctx, refused, "appeal-lapsed")
    _save(ctx, kept)
    return done


async def _grant(ctx: Context, refused: RefusedCall) -> Reply | Changed:
    """Judges a request afresh. The GM is asked again if it now breaks a rule that they were not shown."""
    try:
        try:
            done = await _run(ctx, refused, allowed=_is_current(ctx, refused))
        except Refused as now:
            if not set(kinds_of(now)) <= set(refused.kinds):
                refused.note(ctx, now)
                return _request(ctx, refused, "appeal-again")
            done = await _run(ctx, refused, allowed=True)
    except Mistake as mistake:
        ctx.close()
        why = Narrator(ctx.announce, ctx.fight.sight_of(None)).mistake(mistake)
        return _turn_down(ctx, refused, "appeal-lapsed", f"-# {why}")
    refused.answered = ctx.fight.allowed = True
    return done.with_headline("appeal-allowed", user=mention(refused.user)) if isinstance(done, Changed) else done


@command("decline", listed=False)
async def decline(ctx: Context, refusal: int) -> Reply:
    ctx.gm_fight()
    reply = _turn_down(ctx, _refused(ctx, kept := await kept_refusals(ctx), refusal), "appeal-declined")
    _save(ctx, kept)
    return reply


def _turn_down(ctx: Context, refused: RefusedCall, message: str, why: str | None = None) -> Reply:
    """Tells whoever asked, with the buttons to go on by."""
    refused.answered = True
    next_up = prompt(ctx.fight, ctx.announce, public_stamp(ctx.table))
    told = ctx.announce(message, user=mention(refused.user), wish=_command_text(ctx, refused))
    return Reply(text=lines([told, why, next_up.text]), buttons=next_up.buttons, pings=[refused.user])


@command("switch_off", listed=False, secret=True)
async def switch_off(ctx: Context, refusal: int) -> Reply | Changed:
    """Switches off the unconfirmed rules that refused a command, and carries it out if no other rule objects."""
    settings = ctx.gm_fight().game.settings
    refused = _refused(ctx, kept := await kept_refusals(ctx), refusal)
    if not (refused.switches and all(name in settings for name in refused.switches)):
        raise Mistake("refusal-outdated")
    for name in refused.switches:
        ctx.set_setting(name, settings[name].off)
    done: Reply | Changed = Changed(step="same")
    if await _still_stands(ctx, refused):
        with suppress(Refused):
            done = await _run(ctx, refused, allowed=False)
            refused.answered = True
            _save(ctx, kept)
    values = dict.fromkeys(Word(settings[name].off) for name in refused.switches)
    shown = {"name": [*map(Word, refused.switches)], "value": [*values]}
    return done.with_headline("setting-changed", **shown) if isinstance(done, Changed) else done


@command("appeal", listed=False)
async def appeal(ctx: Context, refusal: int) -> Reply:
    kept = await kept_refusals(ctx)
    refused = next((one for one in kept if one.number == refusal), None)
    if refused and refused.user != ctx.call.user:
        raise Mistake("not-your-button")
    if refused and refused.appealed:
        raise Mistake("appealed-already")
    if not (refused and await _still_stands(ctx, refused)):
        raise Mistake("refusal-outdated")
    refused.appealed = True
    _save(ctx, kept)
    return _request(ctx, refused, "appeal")


def _request(ctx: Context, refused: RefusedCall, message: str) -> Reply:
    gm = ctx.fight.state.gm
    asking = ctx.announce(message, gm=mention(gm), user=mention(refused.user), wish=_command_text(ctx, refused))
    text = lines([asking, *(Markup(f"-# {reason}") for reason in refused.reason.splitlines())])
    if refused.switches:
        text = lines([text, ctx.announce("refusal-unconfirmed")])
    return Reply(text=text, buttons=gm_buttons(ctx.announce, refused), pings=[gm])


def _command_text(ctx: Context, refused: RefusedCall) -> Markup:
    """The command in the table's language, with names as the whole channel knows them.

    Only those that the caller knows are looked up, or a guess at a secret name would be confirmed.
    """
    say, sight = ctx.announce, ctx.fight.sight_of(refused.user)
    if not COMMANDS[refused.command].listed:
        return say("appeal-button")
    public = Narrator(say, ctx.fight.sight_of(None))
    named = {name: public.name(who) for who in sight.roster() for name in (who.reference, sight.name(who))}
    given = [
        part
        for name, value in refused.options.items()
        if name != "actor" and value is not False
        for part in (name if value is True else str(value)).split(",")
    ]
    return Markup(" ".join([local_name(say, refused.command), *(named.get(part) or say.term(part) for part in given)]))
