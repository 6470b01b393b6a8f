"""Discord's markdown: keeping users' text as text, and measuring it."""

import re
from collections.abc import Iterable
from functools import lru_cache

_SPECIAL = re.compile(r"[\\*_~`|<>\[\]@#]|:(?=//|\w+:)|^[-+](?= )|(?<=^\d)\.(?= )")
_MARKS = re.compile(r"\\(.)|\*\*|^-# |^#{1,3} |`", re.MULTILINE)
# Users' text is escaped, so a bare `<@…>` is one of the bot's own mentions.
MENTION = re.compile(r"<@(\d+)>")


class Markup(str):
    """Text that is markdown already. Any other string is escaped on its way into a message."""

    __slots__ = ()


@lru_cache(maxsize=4096, typed=True)
def escape(text: str) -> Markup:
    if isinstance(text, Markup):
        return text
    return Markup(_SPECIAL.sub(r"\\\g<0>", " ".join(text.splitlines())))


def plain(text: str) -> str:
    """Markdown as it reads, for buttons, autocomplete and the terminal."""
    return _MARKS.sub(lambda mark: mark[1] or "", text)


def quoted_start(text: str) -> Markup:
    """The first two lines of finished markdown as a quotation, without small print unless there is nothing else."""
    every = text.split("\n")
    start = [line for line in every if not line.startswith("-# ")][:2] or every[:1]
    return lines(f"> {re.sub('^-?#+ ', '', line)}" for line in start)


def mention(user: str) -> Markup:
    return Markup(f"<@{user}>" if user.isdecimal() else f"@{escape(user)}")


def role_mention(role: str) -> Markup:
    return Markup(f"<@&{role}>") if role.isdecimal() else mention(role)


def lines(parts: Iterable[str | None]) -> Markup:
    """Joins finished markdown, leaving out what is empty."""
    return Markup("\n".join(filter(None, parts)))


def utf16_length(text: str) -> int:
    """The length that Discord's limits are held to: the stricter of the two ways to count."""
    return len(text.encode("utf-16-le", "replace")) // 2


def fits(text: str, limit: int) -> bool:
    return 2 * len(text) <= limit or utf16_length(text) <= limit
