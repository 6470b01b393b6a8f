"""Turning a file's tables, or a typed line of `key=value` figures, into checked structures."""

import re
import tomllib
import unicodedata
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from rules.events import Mistake
from rules.names import fold_key, nearest, split_list

T = TypeVar("T")

_KEY = re.compile(r"(?:^|(?<=[\s,、，]))([^\s=＝,、，]+)\s*[=＝]")
_SIGNS = str.maketrans("ー−‐–—", "-----")
_WORDS = {
    "true": True,
    "yes": True,
    "on": True,
    "はい": True,
    "false": False,
    "no": False,
    "off": False,
    "いいえ": False,
}


def plain_number(text: str) -> str:
    """`－３` and `ー3` as `-3`."""
    return unicodedata.normalize("NFKC", text).translate(_SIGNS).replace(" ", "")


def figures(line: str) -> dict[str, Any]:
    """`power=20 classes.fighter=3 name=Long sword` as nested tables. A value runs up to the next key."""
    keys = [key for key in _KEY.finditer(line) if not _inside_value(line[: key.start()])]
    if line.strip() and (not keys or line[: keys[0].start()].strip()):
        raise Mistake("bad-figures", text=line[:100])
    table: dict[str, Any] = {}
    for key, end in zip(keys, [*(key.start() for key in keys[1:]), len(line)], strict=False):
        *outer, last = unicodedata.normalize("NFKC", key[1]).split(".")
        inner = table
        for name in outer:
            inner = inner.setdefault(name, {})
            if not isinstance(inner, dict):
                raise Mistake("bad-figures", text=line[:100])
        inner[last] = _value(line[key.end() : end].strip().rstrip(",、，"))
    return table


def _inside_value(before: str) -> bool:
    return before.count('"') % 2 == 1 or sum(map(before.count, "[{")) > sum(map(before.count, "]}"))


def _value(text: str) -> Any:
    if not text.startswith(("[", "{", '"')):
        return text
    try:
        return tomllib.loads(f"value = {text}")["value"]
    except (tomllib.TOMLDecodeError, RecursionError):
        if re.fullmatch(r"\[[^][{}]*]", text):
            return split_list(text[1:-1])
        raise Mistake("bad-figures", text=text[:100]) from None


def read(data: Any, kind: type[T], keys: Mapping[str, str], where: str = "") -> T:
    """`data` as a `kind`. `keys` gives other spellings of keys; a misspelt one is named with the nearest right one."""
    try:
        return msgspec.convert(_conform(data, _shape(kind), keys, where), kind)
    except msgspec.ValidationError as error:
        problem, _, path = str(error).partition(" - at `$")
        key = f"{where}{path.rstrip('`')}".lstrip(".") or kind.__name__.lower()
        if missing := re.search(r"missing required field `(.+)`", problem):
            raise Mistake("missing-key", key=missing[1], where=key) from None
        raise Mistake("bad-value", key=key, problem=problem.replace("`", "")) from None


def amend(thing: T, changes: Mapping[str, Any], keys: Mapping[str, str], *, merging: bool = True) -> T:
    """A checked copy of a structure with some keys changed. With `merging`, inner tables keep their other keys."""
    data = msgspec.to_builtins(thing)
    for key, value in _conform(dict(changes), _shape(type(thing)), keys, "").items():
        both_tables = merging and isinstance(value, dict) and isinstance(data.get(key), dict)
        data[key] = data[key] | value if both_tables else value
    return read(data, type(thing), keys)


_shape: Callable[[Any], inspect.Type] = cache(inspect.type_info)


def _conform(value: Any, shape: inspect.Type, keys: Mapping[str, str], where: str) -> Any:
    """Forgives what people type for a value of that shape: full-width digits, a list without brackets."""
    match shape, value:
        case inspect.Metadata(type=inner), _:
            return _conform(value, inner, keys, where)
        case inspect.UnionType(types=options), _:
            real = [option for option in options if not isinstance(option, inspect.NoneType)]
            tables = [option for option in real if isinstance(option, inspect.StructType | inspect.DictType)]
            return _conform(value, (tables if isinstance(value, dict) and tables else real)[0], keys, where)
        case inspect.StructType(fields=fields), dict():
            shapes = {field.encode_name: field.type for field in fields}
            named = {_known_key(key, shapes, keys, where): inner for key, inner in value.items()}
            return {key: _conform(inner, shapes[key], keys, f"{where}.{key}") for key, inner in named.items()}
        case inspect.DictType(value_type=inner), dict():
            return {key: _conform(item, inner, keys, f"{where}.{key}") for key, item in value.items()}
        case ((inspect.ListType() | inspect.TupleType()), str()):
            return _conform(split_list(value), shape, keys, where)
        case inspect.ListType(item_type=inner), list():
            return [_conform(item, inner, keys, f"{where}[{index}]") for index, item in enumerate(value)]
        case inspect.TupleType(item_types=(inner, *_)), list():
            return [_conform(item, inner, keys, where) for item in value]
        case ((inspect.IntType() | inspect.FloatType()), str()):
            number = re.fullmatch(r"([+-]?\d{1,9}(\.\d{1,9})?)m?", plain_number(value))
            return value if not number else float(number[1]) if number[2] else int(number[1])
        case inspect.IntType(), float() if value.is_integer():
            return int(value)
        case inspect.BoolType(), str():
            return _WORDS.get(fold_key(value), value)
        case inspect.StrType(), int() if not isinstance(value, bool):
            return str(value)
        case inspect.LiteralType(values=choices), str():
            spelt = {fold_key(str(choice)): choice for choice in choices}
            if (choice := spelt.get(fold_key(value), spelt.get(fold_key(keys.get(value.strip(), ""))))) is None:
                raise Mistake("bad-choice", key=where.lstrip("."), text=value, choices=list(map(str, choices)))
            return choice
    return value


def _known_key(key: str, known: Mapping[str, object], keys: Mapping[str, str], where: str) -> str:
    if key in known:
        return key
    spellings = {name: name for name in known} | {other: name for other, name in keys.items() if name in known}
    for spelling, name in spellings.items():
        if fold_key(spelling) == fold_key(key):
            return name
    raise Mistake("unknown-key", key=f"{where}.{key}".lstrip("."), nearest=nearest(key, spellings))
