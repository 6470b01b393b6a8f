"""Fitting a message of any size into Discord's limits, with nothing left out."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.calls import Button, File
from bot.text.markup import fits, plain, utf16_length

MAX_TEXT = 2000
MAX_FILES = 10
# Five selects of 25 options.
MAX_CONTROLS = 125
# Longer text is attached instead, so that it does not flood the channel.
MAX_TEXT_PAGES = 3
FULL_TEXT = "full-text.txt"

_FENCE, _SMALL = "```", "-# "
# Leaves room to close and reopen a code block.
_ROOM = MAX_TEXT - 2 * len(f"{_FENCE}\n")


# A button and its token.
Control = tuple[Button, str]


class Page(NamedTuple):
    """What one Discord message can hold."""

    text: str
    controls: tuple[Control, ...] = ()
    files: tuple[File, ...] = ()


def clip(text: str, limit: int) -> str:
    """Returns the text as a label: never empty, and no longer than `limit`."""
    return (text.strip() or "…") if fits(text, limit) else f"{_head(text, limit - 1)}…"


def paginate(text: str, controls: list[Control], files: list[File]) -> list[Page]:
    """Splits a message into pages. Files and controls go with the last of the text, and on further pages."""
    texts = [text] if fits(text, MAX_TEXT) else _split(text)
    if len(texts) > MAX_TEXT_PAGES:
        texts, files = [_abridged(text)], [File(FULL_TEXT, plain(text).encode()), *files]
    pages = [Page(one) for one in texts[:-1]]
    last = texts[-1] if texts else ""
    while last or controls or files:
        pages.append(Page(last, tuple(controls[:MAX_CONTROLS]), tuple(files[:MAX_FILES])))
        last, controls, files = "", controls[MAX_CONTROLS:], files[MAX_FILES:]
    return pages


def _abridged(text: str) -> str:
    """Returns the opening, and the last line, which calls whoever is next."""
    body, _, last = text.rpartition("\n")
    ending = f"\n… 📎 {FULL_TEXT}" + (
        f"\n{last}" if body and utf16_length(last) < MAX_TEXT // 2 and last != _FENCE else ""
    )
    return _split(text, _ROOM - utf16_length(ending))[0] + ending


def _split(text: str, room: int = _ROOM) -> list[str]:
    """Splits text into pages, between lines where it can. It stops once there are too many pages to send."""
    pages: list[str] = []
    page: list[str] = []
    used, in_code = 0, False
    for line in _short_lines(text, room):
        if used + utf16_length(line) > room:
            if "".join(page).strip():
                pages.append("\n".join([*page, _FENCE] if in_code else page))
            page, used = [_FENCE] if in_code else [], 0
            if len(pages) > MAX_TEXT_PAGES:
                return pages
        page.append(line)
        used += utf16_length(line) + 1
        in_code ^= line.count(_FENCE) % 2 == 1
    return [*pages, "\n".join(page)] if "".join(page).strip() else pages


def _short_lines(text: str, room: int) -> Iterator[str]:
    for line in text.split("\n"):
        style = _SMALL if line.startswith(_SMALL) else ""
        while utf16_length(line) > room:
            head = _head(line, room)
            if (gap := head.rfind(" ")) > room // 2:
                head = head[: gap + 1]
            elif (len(head) - len(head.rstrip("\\"))) % 2:  # An escape stays with what it escapes.
                head = head[:-1]
            yield head
            line = style + line[len(head) :]
        yield line


def _head(text: str, limit: int) -> str:
    return text[:limit].encode("utf-16-le", "replace")[: limit * 2].decode("utf-16-le", "ignore")
