"""Cutting what people type, `key=value` figures or an entry as a book prints it, into plain tables."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rules.common.events import Mistake
from rules.common.names import split_list
from rules.common.signs import plain_signs
from rules.common.size_limits import MAX_DEPTH
from rules.common.work_limit import checkpoint
from rules.files.toml import as_strict_toml, read_toml

_KEY = re.compile(r"(?:^|(?<=[\s,、，]))([^\s=＝,、，]+)\s*[=＝]")
_PAIR = re.compile(r"([^\d\s=:,、/+-][^\d=:,、/+-]{0,40}?)\s*+(?:lv\.?)?[=:]?\s*+([+-]?\d+)[\s,、/]*", re.IGNORECASE)
_GROUP = re.compile(
    r"([^\W\d]{1,20}?)(?:\s+|(?<![a-z]))((?:[a-z]{1,2}\s?[×:]?\s?\d{1,9}枚?[\s,、·・/]*+)++)", re.IGNORECASE
)
_BARE_FIGURE = re.compile(r"(?<![^\s,、，])([^\W\d]{1,20})\s?(?:[:：]\s?|(?<![^ -~][xｘ])(?=[+＋\-－]?\d))")
_COUNTED = re.compile(r"(.{1,200}?)\s?(?:(?:[×*＊]|(?<![a-z])[xｘ])\s?(\d{1,4})[個本枚つ]?|(?<!\d)(\d{1,4})[個本枚つ])")
_OUTER_COMMA = re.compile(r"[,、，](?![^(（]{0,60}[)）])")
_PLAIN_FIGURE = re.compile(r"[=＝]\s?[\ddｄ+＋\-－]+[mｍ点個]?\s*$")


def figures(line: str) -> dict[str, Any]:
    """`power=20 classes.fighter=3 name=Long sword` as nested tables. A value runs up to the next key."""
    if not line.isascii():
        # As a book prints them: `命中力3 種族：人間`. After a `key=`, such words may be part of its value.
        start = _first_key(line)
        line = _BARE_FIGURE.sub(r"\1=", line[:start]) + line[start:]
    keys = list(_outer_keys(line))
    if line.strip() and (not keys or line[: keys[0].start()].strip()):
        raise Mistake("bad-figures", text=line[:100])
    table: dict[str, Any] = {}
    for key, end in zip(keys, [*(key.start() for key in keys[1:]), len(line)], strict=False):
        *outer, last = unicodedata.normalize("NFKC", key[1]).replace('"', "").split(".")
        if len(outer) >= MAX_DEPTH:
            raise Mistake("too-deep", limit=MAX_DEPTH)
        inner = table
        for name in outer:
            inner = inner.setdefault(name, {})
            if not isinstance(inner, dict):
                raise Mistake("bad-figures", text=line[:100])
        inner[last] = _value(line[key.end() : end].strip().rstrip(",、，"))
    return table


def _first_key(text: str) -> int:
    """Returns where the first `key=` starts, or else the text's length."""
    return key.start() if (key := _KEY.search(text)) else len(text)


def _outer_keys(line: str) -> Iterator[re.Match[str]]:
    """Yields the keys that are not inside quotation marks or brackets."""
    quotes = brackets = counted = 0
    for key in _KEY.finditer(line):
        before, counted = line[counted : key.start()], key.start()
        quotes += before.count('"')
        brackets += sum(map(before.count, "[{")) - sum(map(before.count, "]}"))
        if quotes % 2 == 0 and brackets <= 0:
            yield key


def _value(text: str) -> Any:
    if not text.startswith(("[", "{", '"')):
        return text
    # A plain list keeps its names letter for letter.
    strict = as_strict_toml(text) if "{" in text else text
    try:
        return read_toml("figures", f"value = {strict}")["value"]
    except ValueError:
        if re.fullmatch(r"\[[^][{}]*]", text):
            return split_list(text[1:-1])
        raise Mistake("bad-figures", text=text[:100]) from None


def _with_equals_signs(text: str, known: Sequence[str], keys: Mapping[str, str]) -> str:
    """Rewrites `Sword power 13`, `剣 威力13` or `剣（カテゴリ：ソード）` with `key=value`."""
    if '"' in text:
        return text
    if text.isascii():
        spaced = rf"(?<=\s)({'|'.join(known)}) (?=[+-]?\d)"
        return text if "=" in text else re.sub(spaced, r"\1=", text)
    words = sorted((one for one, key in keys.items() if key in known and not one.isascii()), key=len, reverse=True)
    key = "|".join(map(re.escape, [*words, *({"hp", "mp"} & set(known))])) or "(?!)"
    figure = rf"({key})(?:\s*[:：]\s*|\s*(?=[+＋\-－]?\d))"
    text = re.sub(rf"[(（]((?:{key})[^()（）]*)[)）]\s*$", lambda found: _unbracketed(found, figure), text, flags=re.I)
    return re.sub(rf"[\s、，,/／]\s*{figure}", r" \1=", text, flags=re.IGNORECASE)


def _unbracketed(found: re.Match[str], figure: str) -> str:
    return f" {found[1]}" if re.match(figure, found[1], re.IGNORECASE) else found[0]


def typed_table(text: str, order: Sequence[str], keys: Mapping[str, str], where: str) -> dict[str, Any]:
    """Reads `Long sword power=20`, `fighter 3, scout 2`, or a number for each key in `order`, as a table."""
    if "name" in order:
        text = _with_equals_signs(text, order, keys)
        start = _first_key(text)
        name = text[:start].strip().rstrip(",、，")
        if "count" in order and (counted := _COUNTED.fullmatch(name)):
            return {"name": counted[1], "count": counted[2] or counted[3]} | figures(text[start:])
        return ({"name": name} if name else {}) | figures(text[start:])
    text = plain_signs(text[:1000], keys).strip()
    if len(numbers := re.split(r"[\s,、/]+", text)) == len(order) and all(map(str.isdecimal, numbers)):
        return dict(zip(order, numbers, strict=True))
    if _PAIR.sub("", text):
        raise Mistake("bad-pairs", key=where.lstrip("."), text=text[:100], order=list(order) or None)
    return dict(_PAIR.findall(text))


def typed_groups(text: str, keys: Mapping[str, str], where: str) -> dict[str, Any]:
    """Reads `green B5 A2, gold A1` as a table of tables."""
    text = plain_signs(text[:1000], keys).strip()
    if _GROUP.sub("", text):
        raise Mistake("bad-groups", key=where.lstrip("."), text=text[:100])
    table: dict[str, Any] = {}
    for name, pairs in _GROUP.findall(text):
        table.setdefault(name, {}).update(re.findall(r"([A-Za-z]+)\D*(\d+)", pairs))
    return table


def typed_entries(text: str, order: Sequence[str], keys: Mapping[str, str]) -> Iterator[str]:
    """Yields a list's entries, parted by lines or semicolons, or by a comma between a name or number and a new name."""
    for line in filter(str.strip, re.split("[\n;；]", text)):
        if "name" not in order or re.search(r'["[{]', line):
            yield line
            continue
        entry, *pieces = _OUTER_COMMA.split(line)
        for piece in filter(str.strip, pieces):
            checkpoint()
            figured = _with_equals_signs(f" {piece}", order, keys)
            starts_with_name = re.match(r"\s*[^\W\d]", figured[: _first_key(figured)])
            so_far = _with_equals_signs(entry, order, keys)
            counted = "count" in order and re.fullmatch(r"[^=＝]+[×*＊]\s?\d+\s*", piece)
            if (starts_with_name or counted) and (not _KEY.search(so_far) or _ends_in_plain_figure(so_far)):
                yield entry
                entry = piece
            else:
                entry = f"{entry},{piece}"
        yield entry


def _ends_in_plain_figure(entry: str) -> bool:
    """Whether the last value is a number or dice, and so no list that a comma could carry on."""
    return bool(_PLAIN_FIGURE.search(entry[-40:]))
