"""The `ransen` program: the only place where things are wired together."""

import argparse
import asyncio
import io
import os
import sys
from collections.abc import AsyncIterator, Iterable
from contextlib import AsyncExitStack, asynccontextmanager, closing
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy.exc import SQLAlchemyError

from bot import config, runtime
from bot.calls import LANGUAGES, Language
from bot.commands import COMMANDS
from bot.randomness import SystemDice
from bot.store.backup import back_up
from bot.store.database import Database
from bot.store.moving import move
from bot.store.upkeep import keep_tidy
from bot.terminal.play import Console, open_demo, read_script
from bot.terminal.session import Session
from bot.text.catalogue import catalogue
from bot.text.markup import plain
from bot.text.narration import Narrator
from rules.events import Mistake

# Exit statuses: what may pass by itself, what the owner must change, and Ctrl-C.
FAILED, MISUSED, INTERRUPTED = 1, 2, 130
_MAY_PASS = {"unreachable", "database-unopenable", "backup-failed", "move-failed", "unhealthy"}


def main() -> None:
    _use_utf8()
    arguments = _parser().parse_args()
    try:
        config.load_env_file()
        runtime.run(arguments.run(arguments))
    except Mistake as mistake:
        _explain(mistake)
        sys.exit(FAILED if mistake.code in _MAY_PASS else MISUSED)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        # Or Python would fail again as it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(FAILED)


def _parser() -> argparse.ArgumentParser:
    language = config.system_language()
    say = catalogue(language)
    parser = argparse.ArgumentParser(prog="ransen", description=plain(say("usage")))
    parser.add_argument("--sync", action="store_true", help=plain(say("usage.sync")))
    parser.set_defaults(run=_serve, lang=language)
    programs = parser.add_subparsers()
    demo = programs.add_parser("demo", help=plain(say("usage.demo")))
    play = programs.add_parser("play", help=plain(say("usage.play")))
    play.add_argument("file", nargs="?", type=Path, metavar="FILE", help=plain(say("usage.file")))
    play.add_argument("--json", action="store_true", help=plain(say("usage.json")))
    backup = programs.add_parser("backup", help=plain(say("usage.backup")))
    backup.add_argument("path", type=Path, metavar="PATH", help=plain(say("usage.path")))
    moving = programs.add_parser("move", help=plain(say("usage.move")))
    source = plain(say("usage.source"))
    moving.add_argument("file", nargs="?", type=Path, default=config.DEFAULT_DATABASE, metavar="FILE", help=source)
    health = programs.add_parser("health", help=plain(say("usage.health")))
    for program, run in ((demo, _demo), (play, _play), (backup, _backup), (moving, _move), (health, _health)):
        program.add_argument("--lang", choices=LANGUAGES, default=language, help=plain(say("usage.lang")))
        program.set_defaults(run=run)
    return parser


async def _serve(arguments: argparse.Namespace) -> None:
    try:
        settings = config.discord_config()
    except Mistake as mistake:
        if mistake.code != "no-token" or not _has_terminal():
            raise
        _explain(mistake)
        await _demo(arguments)
        return
    # Only this program pays for importing discord.py and aiohttp.
    from bot.monitor import Monitor
    from bot.slash.service import serve

    def invite(link: str) -> None:
        print(*(plain(catalogue(one)("invite-link")) for one in LANGUAGES), link, sep="\n", flush=True)

    async with _opened(config.database_url()) as database:
        print(*(plain(catalogue(one)("data-location", place=database.location)) for one in LANGUAGES), sep="\n")
        monitor = Monitor(config.monitor_address(), database, SystemDice())
        async with monitor.listening():
            tidying = asyncio.create_task(keep_tidy(database))
            try:
                await serve(settings, monitor, COMMANDS, invite, arguments.sync)
            finally:
                tidying.cancel()
                await asyncio.wait([tidying])


async def _play(arguments: argparse.Namespace) -> None:
    script = read_script(arguments.file) if arguments.file else None
    async with _opened(config.database_url()) as database:
        session = Session(database, arguments.lang, arguments.file.parent if arguments.file else Path())
        await _converse(Console(session, json_lines=arguments.json), script, config.DATA_FOLDER / "history")


async def _demo(arguments: argparse.Namespace) -> None:
    with TemporaryDirectory(prefix="ransen-demo-") as folder:
        async with _opened(f"sqlite:///{Path(folder) / 'demo.db'}") as database:
            console = Console(Session(database, arguments.lang, Path()))
            await open_demo(console)
            await _converse(console, None, None)


async def _backup(arguments: argparse.Namespace) -> None:
    if not (source := _database(config.database_url()).path):
        raise Mistake("backup-sqlite-only")
    print(plain(catalogue(arguments.lang)("file-saved", path=str(back_up(source, arguments.path.expanduser())))))


async def _move(arguments: argparse.Namespace) -> None:
    source, url = arguments.file.expanduser(), config.database_url()
    if _database(url).location == str(source.resolve()):
        raise Mistake("move-nowhere")
    async with _opened(url) as target:
        try:
            rows = await move(source, target)
        except (SQLAlchemyError, OSError) as error:
            raise Mistake("move-failed", problem=_problem(error)) from None
    print(plain(catalogue(arguments.lang)("moved", rows=rows, place=target.location, path=str(source))))


async def _health(_: argparse.Namespace) -> None:
    if not (address := config.monitor_address()):
        raise Mistake("no-monitor")
    try:
        with closing(HTTPConnection(*address, timeout=5)) as connection:
            connection.request("GET", "/health")
            response = connection.getresponse()
            checks = response.read().decode(errors="replace")
    except (OSError, HTTPException) as error:
        raise Mistake("unhealthy", address=str(address), problem=_problem(error)) from None
    if response.status != HTTPStatus.OK:
        raise Mistake("unhealthy", address=str(address), problem=checks)
    print(checks)


async def _converse(console: Console, script: Iterable[str] | None, history: Path | None) -> None:
    runtime.settle_in()
    if script is None and _has_terminal() and not console.json_lines:
        from bot.terminal.interactive import converse  # Likewise for prompt-toolkit.

        await converse(console, history)
    else:
        await console.play(sys.stdin if script is None else script)


def _database(url: str) -> Database:
    try:
        return Database(url)
    except ImportError:
        raise Mistake("needs-postgres-extra") from None
    except (SQLAlchemyError, ValueError):
        raise Mistake("bad-database-url") from None


@asynccontextmanager
async def _opened(url: str) -> AsyncIterator[Database]:
    database = _database(url)
    async with AsyncExitStack() as stack:
        try:
            await stack.enter_async_context(database)
        except Mistake:
            raise
        except Exception as error:  # Each driver has errors of its own.
            raise Mistake("database-unopenable", place=database.location, problem=_problem(error)) from None
        yield database


def _problem(error: Exception) -> str:
    return str(getattr(error, "orig", error)) or type(error).__name__


def _explain(mistake: Mistake) -> None:
    """In both languages, since a server's locale says little about its owner."""
    languages: list[Language] = sorted(LANGUAGES, key=lambda language: language != config.system_language())
    for language in languages:
        print(plain(Narrator(catalogue(language), None).mistake(mistake)), end="\n\n", file=sys.stderr)


def _has_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def _use_utf8() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="strict" if stream is sys.stdin else "replace")
