"""Feeding lines to a session and printing what comes back."""

import json
import sys
from collections.abc import Iterable
from pathlib import Path

from bot.terminal.output import as_json, as_text, save
from bot.terminal.session import Session
from bot.text.catalogue import catalogue
from bot.text.markup import plain
from rules.events import Mistake


async def play_line(session: Session, line: str, *, json_lines: bool = False) -> None:
    try:
        reply = await session.run(line)
    except Mistake as mistake:
        print(plain(session.explain(mistake)), file=sys.stderr)
        return
    if reply is None:
        return
    if json_lines:
        print(json.dumps(as_json(reply, await session.seen(), len(session.dice.faces)), ensure_ascii=False), flush=True)
        return
    print(as_text(reply))
    for file in reply.files:
        print(plain(catalogue(session.language)("file-saved", path=str(save(file, Path.cwd())))))
    print(flush=True)


async def play_lines(session: Session, lines: Iterable[str], *, json_lines: bool) -> None:
    for line in lines:
        await play_line(session, line, json_lines=json_lines)
