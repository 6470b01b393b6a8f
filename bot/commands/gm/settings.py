"""A table's settings, and the defaults that a server's managers set for all its tables."""

import re
from typing import Annotated

from bot.calls import LANGUAGES, Message, Options, Reply
from bot.referee import Changed, Context, Suggest, command
from bot.referee.declaration import Role
from bot.store.servers import ROLE
from bot.text.catalogue import canonical
from bot.text.markup import Markup, lines, role_mention
from rules.common.events import Mistake, Word
from rules.common.signs import plain_number
from rules.engine.settings import SHARED_SETTINGS, Setting
from rules.games import GAMES

SETTINGS = {"language": Setting(LANGUAGES), "ruleset": Setting(tuple(GAMES)), **SHARED_SETTINGS}
SETTINGS |= {name: setting for game in GAMES.values() for name, setting in game.settings.items()}


def _listed(ctx: Context) -> list[str]:
    """All but the unconfirmed figures and rules that the table's game has no use for."""
    own = GAMES[ctx.present_ruleset].settings
    return [name for name, setting in SETTINGS.items() if name in own or not setting.unconfirmed]


async def _names(ctx: Context, options: Options) -> list[Word]:
    return [Word(name) for name, setting in SETTINGS.items() if options.get("name") or not setting.unconfirmed]


async def _values(ctx: Context, options: Options) -> list[Word]:
    return [*map(Word, SETTINGS[canonical(options.get("name") or "", SETTINGS)].choices)]


Name = Annotated[str | None, Suggest(_names)]
Value = Annotated[str | None, Suggest(_values)]


def _value(name: str, value: str) -> str:
    setting, number = SETTINGS[name], plain_number(value)
    if setting.numbers and re.fullmatch(r"[+-]?\d{1,9}", number):
        if int(number) not in setting.numbers:
            raise Mistake("setting-range", name=Word(name), low=setting.numbers[0], high=setting.numbers[-1])
        return str(int(number))
    try:
        return str(canonical(value, setting.choices))
    except Mistake:
        raise Mistake("bad-choice", key=Word(name), text=value, choices=[*map(Word, setting.choices)]) from None


def _name_and_value(name: str | None, value: str | None) -> tuple[str | None, str | None]:
    """Also takes both in the name, as `strict:off`."""
    if name and not value:
        name, _, value = name.partition(":")
    return name, value


@command("gm setting", secret=True)
async def setting(ctx: Context, name: Name = None, value: Value = None) -> Reply | Changed:
    name, value = _name_and_value(name, value)
    names = [canonical(name, SETTINGS)] if name else _listed(ctx)
    if not value:
        settings = (ctx.running.state.settings if ctx.running else {}) | ctx.settings
        return Reply(text=lines(_line(ctx, settings, one) for one in names), private=True)
    if not name:
        raise Mistake("missing-option", command="gm setting", option="name")
    if ctx.has_party_gm:
        ctx.gm_party()
    elif not ctx.running:
        ctx.require_gm_role()
    elif not ctx.call.manager:
        ctx.gm_fight()
    ctx.set_setting(names[0], chosen := _value(names[0], value))
    shown = {"name": Word(names[0]), "value": Word(chosen)}
    if not ctx.running:
        notice = Message(text=ctx.announce("setting-changed", **shown))
        return Reply(text=ctx.say("setting-changed", **shown), private=True, notice=notice)
    return Changed(step="same").with_headline("setting-changed", **shown)


def _line(ctx: Context, settings: dict[str, str], name: str) -> Markup:
    value = settings.get(name, SETTINGS[name].choices[0])
    return ctx.say("setting-line", name=Word(name), value=Word(value), help=ctx.say(f"setting-{name}"))


async def _set_for_server(ctx: Context, name: str, value: str | None) -> None:
    if not (ctx.call.manager and ctx.call.server):
        raise Mistake("managers-only")
    await ctx.tables.servers.put(ctx.call.server, name, value)


def _role_line(ctx: Context, role: str | None) -> Markup:
    return ctx.say("server-role", role=role_mention(role)) if role else ctx.say("server-no-role")


@command("server setting", locks=False)
async def server_setting(ctx: Context, name: Name = None, value: Value = None) -> Reply:
    name, value = _name_and_value(name, value)
    names = [canonical(name, SETTINGS)] if name else _listed(ctx)
    if not value:
        settings = {"language": ctx.say("server-language-unset"), **ctx.server}
        listed = (_line(ctx, settings, one) for one in names)
        return Reply(
            text=lines([ctx.say("server-title"), *listed, _role_line(ctx, ctx.server.get(ROLE))]), private=True
        )
    if not name:
        raise Mistake("missing-option", command="server setting", option="name")
    await _set_for_server(ctx, names[0], chosen := _value(names[0], value))
    return ctx.private_reply("server-setting-changed", name=Word(names[0]), value=Word(chosen))


@command("server role", locks=False)
async def limit_to_role(ctx: Context, role: Role | None = None) -> Reply:
    await _set_for_server(ctx, ROLE, role)
    return Reply(text=_role_line(ctx, role), private=True)
