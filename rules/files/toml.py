"""Reading TOML that anyone may have written. tomllib's time and memory grow with the square of a dotted key."""

import re
import tomllib
import unicodedata
from itertools import islice
from typing import Any

from rules.common.events import Mistake
from rules.common.size_limits import MAX_DEPTH, MAX_TEXT, extent_of

MAX_WORDS = 100_000

# Where tomllib has them, up to the first error, past which it does not read.
_STRING_OR_COMMENT = re.compile(
    r'"""(?:[^"\\]|\\[\s\S]|"(?!""))*+"{0,5}'
    r"|'''(?:[^']|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|#.*"
)
_DEEP_KEY = re.compile(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{MAX_DEPTH}}}")
_WORD = re.compile(r"[\w-]+|[\[{]")
# A string or a comment; one in an IME's quotation marks; or a run of words and wide characters.
_TOKEN = re.compile(
    r"""(?P<kept>"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'|\#.*)"""
    r"""|(?P<quoted>[“”＂][^“”＂"\n]*+[“”＂"]|"[^“”＂"\n]*+[“”＂](?![^"\n]*+")"""
    r"""|[‘’＇][^‘’＇'"\n]*+[‘’＇']|「[^「」"\n]*+」)"""
    r"""|(?P<unclosed>["'].*)|(?:\w|[^\x00-\x7f“”＂‘’＇「])+"""
)


def as_strict_toml(text: str) -> str:
    """Forgives a Japanese keyboard: full-width digits, signs and quotation marks, and keys in Japanese."""
    return _TOKEN.sub(_strict_token, text)


def _strict_token(token: re.Match[str]) -> str:
    if token["quoted"]:
        return f'"{token[0][1:-1]}"'
    if token["kept"] or token["unclosed"] or token[0].isascii():
        return token[0]
    text = unicodedata.normalize("NFKC", token[0]).replace("、", ",").replace("−", "-")
    return re.sub(
        r"[\w・]+", lambda word: word[0] if word[0].isascii() else f'"{word[0]}"', re.sub(r"\bー(?=\d)", "-", text)
    )


def read_toml(name: str, text: str) -> dict[str, Any]:
    """Parses TOML. Raises ValueError for what is not TOML, and Mistake for what is too large."""
    bare = _STRING_OR_COMMENT.sub("_", text)
    if _DEEP_KEY.search(bare):
        raise Mistake("too-deep", limit=MAX_DEPTH)
    if next(islice(_WORD.finditer(bare), MAX_WORDS, None), None):
        raise Mistake("too-many-values", name=name, limit=f"{MAX_WORDS:,}")
    try:
        data = tomllib.loads(text)
    except RecursionError:
        raise Mistake("too-deep", limit=MAX_DEPTH) from None
    extent = extent_of(data)
    if extent.depth > MAX_DEPTH:
        raise Mistake("too-deep", limit=MAX_DEPTH)
    if extent.text > MAX_TEXT:
        raise Mistake("text-too-long", name=name, limit=MAX_TEXT)
    return data
