"""The `ransen` program: the only place where things are wired together."""

import argparse
import asyncio
import sys
from pathlib import Path

from bot.config import load_config
from bot.store.database import Database
from bot.terminal.play import play_lines
from bot.terminal.session import Session


async def _play(arguments: argparse.Namespace) -> None:
    async with Database(load_config().database_url) as database:
        file = arguments.file
        session = Session(database, arguments.lang, file.parent if file else Path())
        await play_lines(
            session, file.read_text("utf-8-sig").splitlines() if file else sys.stdin, json_lines=arguments.json
        )


def main() -> None:
    parser = argparse.ArgumentParser(prog="ransen")
    play = parser.add_subparsers(dest="command", required=True).add_parser("play")
    play.add_argument("file", nargs="?", type=Path)
    play.add_argument("--json", action="store_true")
    play.add_argument("--lang", choices=("ja", "en"), default="en")
    asyncio.run(_play(parser.parse_args()))
