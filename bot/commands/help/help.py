"""/help, and the demo in a channel."""

import asyncio
from typing import Annotated

from bot import config
from bot.calls import LANGUAGES, Button, Options, Reply, Suggestion
from bot.commands.combat.starting import open_combat
from bot.commands.sheets.editing import Ruleset
from bot.commands.sheets.uploads import load_source
from bot.demo import demo_encounter
from bot.referee import COMMANDS, Changed, Context, Suggest, command
from bot.referee.declaration import Command, command_wording, local_name, option_wording
from bot.text.buttons.action_buttons import in_rows
from bot.text.catalogue import Catalogue, catalogue
from bot.text.markup import Markup, escape, lines
from rules.common.events import Mistake
from rules.common.names import fold
from rules.importers.formats import Source

PAGES = ("start", "players", "gm", "party", "dice", "commands", "privacy")


def _listed() -> list[Command]:
    return sorted((one for one in COMMANDS.values() if one.listed), key=lambda one: one.name.split()[0])


async def _topics(ctx: Context, options: Options) -> list[Suggestion]:
    pages = [Suggestion(ctx.say(f"help-{page}.title"), page) for page in PAGES]
    return pages + [Suggestion(f"/{local_name(ctx.say, one.name)}", f"/{one.name}") for one in _listed()]


@command("help", anywhere=True, locks=False)
async def show_help(ctx: Context, topic: Annotated[str, Suggest(_topics)] = "start") -> Reply | Changed:
    say, wanted = ctx.say, fold(topic)
    both = [catalogue(language) for language in LANGUAGES]
    page = next((one for one in PAGES if wanted in (one, *(fold(say(f"help-{one}.title")) for say in both))), None)
    if page:
        text = _page(say, page)
    elif found := [one for one in _listed() if wanted.lstrip("/") in _spellings(both, one.name)]:
        text = lines(line for one in found for line in _usage(say, one, with_options=len(found) == 1))
    else:
        return await COMMANDS["rule"].run(ctx, topic=topic)
    pages = [Button(say(f"help-{one}.title"), "help", {"topic": one}) for one in PAGES if one != page]
    demo = [Button(say("button-demo"), "demo", style="success")] if page == "start" and ctx.call.server else []
    return Reply(text=text, buttons=in_rows([demo, pages]), private=True, replaces=True)


def _page(say: Catalogue, page: str) -> str:
    parts: list[str] = [say(f"help-{page}")]
    if page == "commands":
        parts += _index(say)
    elif page == "privacy":
        # The owner's own words, so a link or a mention in them works.
        contact = config.contact()
        parts.append(say("privacy-contact", contact=Markup(contact)) if contact else say("privacy-no-contact"))
    return lines(parts)


def _spellings(both: list[Catalogue], name: str) -> set[str]:
    """A command's whole name and its group's, in both languages."""
    return {fold(local_name(say, one)) for say in both for one in (name, name.split()[0])}


def _index(say: Catalogue) -> list[str]:
    families: dict[str, list[str]] = {}
    for one in _listed():
        group, _, leaf = local_name(say, one.name).partition(" ")
        families.setdefault(group if leaf else "", []).append(leaf or f"/{group}")
    return [
        f"- **/{group}** {say.show(names)}" if group else f"- {say.show(names)}" for group, names in families.items()
    ]


def _usage(say: Catalogue, one: Command, *, with_options: bool) -> list[str]:
    options = [option_wording(say, one.name, name) for name in one.options] if with_options else []
    heading = f"**/{local_name(say, one.name)}** {escape(command_wording(say, one.name).description)}"
    return [heading, *(f"- `{name}` {escape(description)}" for name, description in options)]


async def _load_demo(ctx: Context, options: Options) -> Source | None:
    ruleset = COMMANDS["demo"].options["ruleset"].convert(options.get("ruleset") or ctx.default_ruleset)
    return await load_source({"file": demo_encounter(ctx.announce.language, ruleset)}, ruleset)


@command("demo", prepare=_load_demo)
async def demo(ctx: Context, source: Source | None, /, ruleset: Ruleset | None = None) -> Changed:
    if ctx.running or not source:
        raise Mistake("combat-running")
    changed = await asyncio.to_thread(open_combat, ctx, source.encounter, apart=True)
    ctx.fight.state.settings = {"foe_figures": "open"}
    return changed.with_headline("demo-in-channel")
