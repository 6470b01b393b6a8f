"""A step's narration, turned from Discord's markdown into common Markdown and into HTML."""

import re
from collections.abc import Iterator
from html import escape

from bot.text.catalogue import Catalogue

_SMALL = "-# "
_HEADING = re.compile(r"^#+ (.*)", re.MULTILINE)
_HTML_MARKS = re.compile(r"\\(&\w+;|.)|\*\*((?:\\.|[^\\])+?)\*\*")


def _lines(say: Catalogue, story: str, undone: int) -> Iterator[tuple[bool, str]]:
    """Each line, and whether it is small print."""
    for line in _HEADING.sub(r"**\1**", story).split("\n"):
        yield line.startswith(_SMALL), line.removeprefix(_SMALL)
    if undone:
        yield True, f"↩️ {say('replay-undone', count=undone)}"


def markdown(say: Catalogue, story: str, undone: int = 0) -> str:
    """Returns the story as Markdown, with workings quoted and a hard break after each line."""
    text, was_small = "", False
    for small, line in _lines(say, story, undone):
        text += ("\n" if was_small and not small else "") + ("> " if small else "") + line + "  \n"
        was_small = small
    return text.replace("&", r"\&")


def _mark_as_html(mark: re.Match[str]) -> str:
    return mark[1] or f"<b>{_HTML_MARKS.sub(_mark_as_html, mark[2])}</b>"


def html(say: Catalogue, story: str, undone: int = 0) -> str:
    """Returns the story as escaped HTML, in which only bold becomes a tag."""
    lines = _lines(say, story, undone)
    shown = ((small, _HTML_MARKS.sub(_mark_as_html, escape(line, quote=False))) for small, line in lines)
    return f"<p>{''.join(f'<small>{line}</small>' if small else f'<span>{line}</span>' for small, line in shown)}</p>"
