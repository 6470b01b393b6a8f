"""The one-line form for a name that has no figures yet, which then carries on with the action that used it."""

from typing import Literal

import msgspec
from msgspec.structs import replace

from bot.calls import Button, Form, FormField, Reply
from bot.commands.library.adding import keep_and_report
from bot.commands.library.foes import keep_on_foe, keep_on_saved_monster
from bot.commands.lookup import actors, controlled
from bot.commands.sheets.uploads import PASTED
from bot.referee import COMMANDS, Changed, Context, command
from bot.text.abilities import heading_of, written
from bot.text.buttons.action_buttons import Sent, menu_of, options_of
from bot.text.buttons.offering import USE_MENUS, any_on_offer
from bot.text.markup import escape, lines, plain
from rules.common.events import Mistake
from rules.common.names import fold_key
from rules.engine.actions import AnyAction, targets_of
from rules.engine.state import Combatant
from rules.games import LibraryAbility, usable_part
from rules.importers.abilities.formats import Reading, read_list

Onward = Literal["attack", "cast", "skill", "item", "menu"]


def _encoded(options: Sent) -> str:
    return msgspec.json.encode(options, enc_hook=str).decode()


def _ask(ctx: Context, name: str, heading: str, **onward: str) -> Reply:
    given: Sent = {"name": name, "heading": heading, **onward}
    field = FormField("text", plain(ctx.say("library-blank-text")), heading)
    form = Form(plain(ctx.say("library-blank", name=name)), "library fill", given, [field])
    return Reply(text=ctx.say("library-blank-wanted", name=name), form=form, private=True)


def ask_for_figures(ctx: Context, action: AnyAction) -> Reply | None:
    """The form, if the action uses a name with no figures and there is someone to fill it in."""
    fight = ctx.fight
    if not (ctx.call.takes_forms and (blank := fight.game.blank_in(fight, action))):
        return None
    options = _encoded(options_of(fight, action))
    return _ask(ctx, blank.name, heading_of(ctx.say, blank), then=action.command, options=options)


@command("library blank", locks=False, listed=False)
async def open_form(
    ctx: Context, name: str, heading: str, actor: str | None = None, foe: str | None = None, monster: str | None = None
) -> Reply:
    """With an actor, the answer leads on to that ability in its menu."""
    if actor:
        return _ask(ctx, name, heading, then="menu", options=_encoded({"kind": "skill", "actor": actor}))
    owner = {option: value for option, value in (("foe", foe), ("monster", monster)) if value}
    return _ask(ctx, name, heading, **owner)


@command("library fill", listed=False)
async def fill(
    ctx: Context,
    name: str,
    heading: str,
    text: str = "",
    then: Onward | None = None,
    options: str = "{}",
    foe: str | None = None,
    monster: str | None = None,
) -> Reply | Changed:
    """Keeps the figures, and calls `then` with those options. Given none, it uses the name as a mere label.

    They go into the library, unless they are for a `foe`, an actor that is one, or a saved `monster`."""
    try:
        sent = msgspec.json.decode(options, type=Sent)
    except msgspec.DecodeError:
        raise Mistake("stale-button") from None
    ctx.call.takes_forms = False
    if then and text in ("", heading):
        return await COMMANDS[then].call(ctx, sent)
    reading = _read(name, heading, text)
    if then or foe:
        ctx.fight.game.require_usable(reading.ability)
    if monster:
        kept = await keep_on_saved_monster(ctx, monster, reading)
        kept.buttons = _mend_buttons(ctx, reading, heading, monster=monster)
        return kept
    if owner := _foe_meant(ctx, foe, sent):
        return await _fill_for_foe(ctx, owner, reading, heading, then, sent)
    report = await keep_and_report(ctx, [reading])
    if not then:
        return report
    if reading.unread or usable_part(reading.ability) != reading.ability:
        report.buttons = [*_use_buttons(ctx, reading.ability, then, sent), report.buttons[0]]
        return report
    try:
        return await _carry_on(ctx, reading.ability, then, sent, report)
    except Mistake as mistake:
        return Reply.error(lines([report.text, ctx.narrator.mistake(mistake)]))


def _foe_meant(ctx: Context, foe: str | None, sent: Sent) -> Combatant | None:
    if foe:
        return controlled(ctx.fight, foe)[0]
    who = actors(ctx.fight, str(sent["actor"]))[0] if "actor" in sent else None
    return who if who and who.side != "party" else None


async def _fill_for_foe(
    ctx: Context, foe: Combatant, reading: Reading, heading: str, then: Onward | None, sent: Sent
) -> Changed:
    """The figures are a step of their own, so that refusing, undoing or amending the action leaves them."""
    changed = await keep_on_foe(ctx, foe, reading)
    if then:
        changed.buttons += _use_buttons(ctx, reading.ability, then, sent)
    reference = foe.private_reference if ctx.sight.is_gm else foe.reference
    changed.buttons += _mend_buttons(ctx, reading, heading, foe=reference)
    return changed


def _use_buttons(ctx: Context, ability: LibraryAbility, then: Onward, sent: Sent) -> list[Button]:
    """A button that goes on to use it, unless that would open a menu with nothing in it."""
    then, sent = _next_step(ctx, ability, then, sent)
    if then == "menu" and not any_on_offer(ctx.fight, _ways_to_use(ctx, ability, sent)):
        return []
    return [Button(ctx.say("library-button-use"), then, sent, ctx.stamp, "primary")]


def _ways_to_use(ctx: Context, ability: LibraryAbility, sent: Sent) -> list[AnyAction]:
    fight = ctx.fight
    who = actors(fight, str(sent.get("actor", "")))[0]
    return [one for menu in USE_MENUS for one in fight.game.uses(fight, who, menu).get(ability.name, ())]


def _mend_buttons(ctx: Context, reading: Reading, heading: str, **owner: str) -> list[Button]:
    """A button back to the form, if some words were not understood."""
    options: Sent = {"name": reading.ability.name, "heading": heading, **owner}
    return [Button(ctx.say("library-button-mend"), "library blank", options)] if reading.unread else []


def _read(name: str, heading: str, text: str) -> Reading:
    """The ability of that name, whether or not its heading was left in."""
    for whole in (text, f"{heading} {text}"):
        readings = read_list(PASTED, whole.encode(errors="ignore"))
        if len(readings) == 1 and fold_key(readings[0].ability.name) == fold_key(name):
            if not readings[0].ability.has_figures:
                raise Mistake("library-no-figures", names=[name])
            return readings[0]
    raise Mistake("library-one-ability", name=name)


def _next_step(ctx: Context, ability: LibraryAbility, then: Onward, sent: Sent) -> tuple[Onward, Sent]:
    """The action, or its menu where a target or an option has yet to be chosen."""
    ways = _ways_to_use(ctx, ability, sent)
    undecided = any(targets_of(one) for one in ways) and "target" not in sent and "at" not in sent
    undecided |= any(getattr(one, "choice", None) for one in ways) and "choice" not in sent
    if ways and (undecided or then == "menu"):
        return "menu", {
            "kind": menu_of(ctx.fight, ways[0]),
            "actor": ctx.fight.get(ways[0].actor).reference,
            "ability": ability.name,
        }
    return then, sent


async def _carry_on(ctx: Context, ability: LibraryAbility, then: Onward, sent: Sent, report: Reply) -> Reply | Changed:
    fight = ctx.fight
    who = actors(fight, str(sent.get("actor", "")))[0]
    then, sent = _next_step(ctx, ability, then, sent)
    result = await COMMANDS[then].call(ctx, sent)
    if isinstance(result, Reply):
        return replace(result, text=lines([report.text, result.text]))
    if fight.sight_of(None).sees_abilities(who):
        result.with_headline("library-kept", ability=escape(written(ctx.announce, ability)))
    else:
        result.notes.append(report.text)
    return result
