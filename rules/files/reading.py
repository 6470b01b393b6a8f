"""Turning a file's tables, or a typed line of `key=value` figures, into checked structures."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from rules.common.events import Mistake
from rules.common.glossary import spelt, unknown_key
from rules.common.names import fold, fold_key, split_list
from rules.common.signs import plain_number, plain_signs, without_fixed_value
from rules.common.size_limits import MAX_DEPTH, require_fit
from rules.common.work_limit import checkpoint
from rules.files.toml import read_toml

T = TypeVar("T")

_KEY = re.compile(r"(?:^|(?<=[\s,、，]))([^\s=＝,、，]+)\s*[=＝]")
_PAIR = re.compile(r"([^\d\s=:,、/+-][^\d=:,、/+-]{0,40}?)\s*+(?:lv\.?)?[=:]?\s*+([+-]?\d+)[\s,、/]*", re.IGNORECASE)
_GROUP = re.compile(
    r"([^\W\d]{1,20}?)(?:\s+|(?<![a-z]))((?:[a-z]{1,2}\s?[×:]?\s?\d{1,9}枚?[\s,、·・/]*+)++)", re.IGNORECASE
)
_BARE_FIGURE = re.compile(r"(?<![^\s,、，])([^\W\d]{1,20})\s?(?:[:：]\s?|(?<![^ -~][xｘ])(?=[+＋\-－]?\d))")
_COUNTED = re.compile(r"(.{1,200}?)\s?(?:(?:[×*＊]|(?<![a-z])[xｘ])\s?(\d{1,4})[個本枚つ]?|(?<!\d)(\d{1,4})[個本枚つ])")
_OUTER_COMMA = re.compile(r"[,、，](?![^(（]{0,60}[)）])")
_PLAIN_FIGURE = re.compile(r"[=＝]\s?[\ddｄ+＋\-－]+[mｍ点個]?\s*$")
_NUMBER = re.compile(r"(?:威力)?([+-]?\d{1,9}(\.\d{1,9})?)(?:m|点|個|ラウンド)?")
# As a value, this takes a key or a list's entry away.
REMOVE = "-"
_BOOLEANS = dict.fromkeys(("true", "yes", "on", "はい"), True) | dict.fromkeys(("false", "no", "off", "いいえ"), False)
# What the message `bad-value` calls each shape.
_WANTED: dict[type, str] = {
    inspect.IntType: "int",
    inspect.FloatType: "float",
    inspect.StrType: "str",
    inspect.BoolType: "bool",
    **dict.fromkeys((inspect.ListType, inspect.TupleType), "array"),
    **dict.fromkeys((inspect.StructType, inspect.DictType), "object"),
}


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
    try:
        return read_toml("figures", f"value = {text}")["value"]
    except ValueError:
        if re.fullmatch(r"\[[^][{}]*]", text):
            return split_list(text[1:-1])
        raise Mistake("bad-figures", text=text[:100]) from None


@contextmanager
def _spelling_keys(keys: Mapping[str, str]) -> Iterator[None]:
    """Gives the keys and choices that a mistake names their Japanese spellings too."""
    try:
        yield
    except Mistake as mistake:
        for name in mistake.values.keys() & {"key", "where", "choices", "order"}:
            match mistake.values[name]:
                case str() as path:
                    mistake.values[name] = spelt(path, keys)
                case list() as listed:
                    mistake.values[name] = [spelt(one, keys) for one in listed]
        raise


def read(data: Any, kind: type[T], keys: Mapping[str, str], where: str = "") -> T:
    """`data` as a `kind`. `keys` gives other spellings of keys; a misspelt one is named with the nearest right one."""
    with _spelling_keys(keys):
        data = _conform(data, _shape(kind), keys, where)
        try:
            return msgspec.convert(data, kind)
        except msgspec.ValidationError:
            name = kind.__name__.lower()
            _check_value(data, _shape(kind), where, name)
            raise Mistake("bad-value", key=where or name, wanted=None) from None


def _check_value(value: Any, shape: inspect.Type, where: str, name: str = "") -> None:
    """Raises a Mistake for the first value that does not fit its shape. `name` is used where `where` is empty."""
    if value is None and isinstance(shape, inspect.UnionType) and shape.includes_none:
        return
    key = where.lstrip(".") or name
    match _narrowed(shape, value), value:
        case inspect.StructType() as struct, dict():
            for field, inner in value.items():
                _check_value(inner, _fields(struct)[field], f"{where}.{field}")
            if missing := [one.encode_name for one in struct.fields if one.required and one.encode_name not in value]:
                raise Mistake("missing-key", key=missing[0], where=key)
        case inspect.DictType(value_type=inner), dict():
            for field, item in value.items():
                _check_value(item, inner, f"{where}.{field[:100]}")
        case inspect.TupleType(item_types=items), list() | tuple() if len(items) != len(value):
            raise Mistake("bad-value", key=key, wanted="pair")
        case inspect.ListType(item_type=inner) | inspect.TupleType(item_types=(inner, *_)), list() | tuple():
            for index, item in enumerate(value):
                _check_value(item, inner, f"{where}[{index}]")
        case (inspect.IntType() as number, int()) | (inspect.FloatType() as number, int() | float()) if not isinstance(
            value, bool
        ):
            _check_bounds(key, value, number.ge, number.le, text=False)
        case inspect.StrType(min_length=least, max_length=most), str():
            _check_bounds(key, len(value), least, most, text=True)
        case inspect.LiteralType(values=choices), _:
            if type(value) is not type(choices[0]):
                raise Mistake("bad-value", key=key, wanted=type(choices[0]).__name__)
            if value not in choices:
                raise Mistake("bad-value", key=key, wanted=None)
        case inspect.BoolType(), bool():
            pass
        case other, _:
            raise Mistake("bad-value", key=key, wanted=_WANTED.get(type(other)))


def _check_bounds(key: str, size: float, least: float | None, most: float | None, *, text: bool) -> None:
    if least is not None and not size >= least:  # Unlike `<`, this refuses NaN.
        raise Mistake("past-bound", key=key, text=text, over=False, bound=least)
    if most is not None and size > most:
        raise Mistake("past-bound", key=key, text=text, over=True, bound=most)


def amend(thing: T, changes: Mapping[str, Any], keys: Mapping[str, str], *, merging: bool = True) -> T:
    """A checked copy of a structure with some keys changed.

    With `merging`, inner tables keep their other keys, and a table of names changes those entries of a list."""
    if merging:
        data = merged(thing, changes, keys)
    else:
        with _spelling_keys(keys):
            data = msgspec.to_builtins(thing) | _merge({}, dict(changes), _shape(type(thing)), keys, "")
    amended = read(data, type(thing), keys)
    require_fit(amended, thing)
    return amended


def merged(thing: object, changes: Mapping[str, Any], keys: Mapping[str, str]) -> Any:
    """A structure's tables with the changes made, still to be read."""
    with _spelling_keys(keys):
        return _merge(msgspec.to_builtins(thing), dict(changes), _shape(type(thing)), keys, "")


def conformed(data: Any, kind: type, keys: Mapping[str, str]) -> Any:
    """Returns `data` in the structure's own spelling, with only the keys that were given."""
    with _spelling_keys(keys):
        return _conform(data, _shape(kind), keys, "")


def _merge(old: Any, new: Any, shape: inspect.Type, keys: Mapping[str, str], where: str) -> Any:
    shape = _narrowed(shape, new)
    if isinstance(shape, inspect.ListType) and isinstance(new, dict):
        return _merge_entries(list(old or ()), new, shape.item_type, keys, where)
    if not (isinstance(shape, inspect.StructType | inspect.DictType) and isinstance(new, dict)):
        return _conform(new, shape, keys, where)
    merged = dict(old) if isinstance(old, dict) else {}
    loose = _loose_keys(new, shape, keys)
    for key, value in new.items():
        if key in loose:
            continue
        if isinstance(shape, inspect.DictType):
            inner = shape.value_type
            key = next((known for known in merged if fold_key(known) == fold_key(keys.get(key, key))), key)
        else:
            key = _known_key(key, _fields(shape), keys, where)
            inner = _fields(shape)[key]
        if _removes(value):
            merged.pop(key, None)
        else:
            merged[key] = _merge(merged.get(key), value, inner, keys, f"{where}.{key}")
    if loose and isinstance(shape, inspect.StructType):
        _file_away(merged, new, loose, shape, keys, where)
    return merged


def _loose_keys(table: dict[str, Any], shape: inspect.Type, keys: Mapping[str, str]) -> dict[str, str]:
    """Returns the table's keys that the structure's `filed_under` puts inside a field, each with that field."""
    if not (isinstance(shape, inspect.StructType) and (fields := getattr(shape.cls, "filed_under", None))):
        return {}
    return {key: field for key in table if (field := fields.get(key) or fields.get(keys.get(key, key)))}


def _file_away(
    table: dict[str, Any],
    given: dict[str, Any],
    loose: dict[str, str],
    struct: inspect.StructType,
    keys: Mapping[str, str],
    where: str,
) -> None:
    """Adds each loose key's value to its field: to a list as further entries, and to a table under that key."""
    for key, field in loose.items():
        value, old, shape = given[key], table.get(field), _fields(struct)[field]
        if not isinstance(shape, inspect.ListType):
            table[field] = _merge(old, {key: value}, shape, keys, f"{where}.{field}")
            continue
        if _removes(value) or not isinstance(value, str | list | dict) or not isinstance(old, list | None):
            raise Mistake("bad-value", key=f"{where}.{key}".lstrip("."), wanted="array")
        kept = [] if isinstance(value, dict) else old or []
        entries = _merge(old, value, shape, keys, f"{where}.{key}")
        table[field] = [*kept, *(entry for entry in entries if entry not in kept)]


def _merge_entries(
    entries: list[Any], changes: dict[str, Any], shape: inspect.Type, keys: Mapping[str, str], where: str
) -> list[Any]:
    """Changes entries by name: `weapons.Bow.range=30` or, as one entry, `weapons.name=Bow weapons.range=30`."""
    names = [value for key, value in changes.items() if keys.get(key, key) == "name" and isinstance(value, str)]
    for name, change in ({names[0]: changes} if names else changes).items():
        checkpoint()
        named = [fold(str(entry.get("name", "") if isinstance(entry, dict) else entry)) for entry in entries]
        if fold(name) not in named:
            if _removes(change):
                raise Mistake("nothing-to-choose", text=name)
            entries.append({"name": name})
            named.append(fold(name))
        index = named.index(fold(name))
        if _removes(change):
            del entries[index]
        elif not isinstance(change, dict):
            raise Mistake("bad-entry", key=f"{where}.{name}".lstrip(".")[:100])
        else:
            entries[index] = _merge(entries[index], change, shape, keys, f"{where}.{name}")
    return entries


def _removes(value: Any) -> bool:
    return isinstance(value, str) and plain_number(value) == REMOVE


def _fields(shape: inspect.StructType) -> dict[str, inspect.Type]:
    return {field.encode_name: field.type for field in shape.fields}


def _narrowed(shape: inspect.Type, value: Any) -> inspect.Type:
    """Returns the bare shape: of a union, the member that `value` is meant for."""
    if isinstance(shape, inspect.Metadata):
        return _narrowed(shape.type, value)
    if isinstance(shape, inspect.UnionType):
        real = [option for option in shape.types if not isinstance(option, inspect.NoneType)]
        tables = [option for option in real if isinstance(option, inspect.StructType | inspect.DictType)]
        words = [option for option in real if isinstance(option, inspect.LiteralType)]
        if isinstance(value, str) and words and not any(map(str.isdigit, value)):
            return words[0]
        return _narrowed((tables if isinstance(value, dict) and tables else real)[0], value)
    return shape


def _with_equals_signs(text: str, known: Sequence[str], keys: Mapping[str, str]) -> str:
    """Rewrites figures as a book prints them, `剣 威力13` or `剣（カテゴリ：ソード）`, as `key=value`."""
    if text.isascii() or '"' in text:
        return text
    words = sorted((one for one, key in keys.items() if key in known and not one.isascii()), key=len, reverse=True)
    key = "|".join(map(re.escape, [*words, *({"hp", "mp"} & set(known))])) or "(?!)"
    figure = rf"({key})(?:\s*[:：]\s*|\s*(?=[+＋\-－]?\d))"
    text = re.sub(rf"[(（]((?:{key})[^()（）]*)[)）]\s*$", lambda found: _unbracketed(found, figure), text, flags=re.I)
    return re.sub(rf"[\s、，,/／]\s*{figure}", r" \1=", text, flags=re.IGNORECASE)


def _unbracketed(found: re.Match[str], figure: str) -> str:
    return f" {found[1]}" if re.match(figure, found[1], re.IGNORECASE) else found[0]


def _typed_table(text: str, order: Sequence[str], keys: Mapping[str, str], where: str) -> dict[str, Any]:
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


def _typed_groups(text: str, keys: Mapping[str, str], where: str) -> dict[str, Any]:
    """Reads `green B5 A2, gold A1` as a table of tables."""
    text = plain_signs(text[:1000], keys).strip()
    if _GROUP.sub("", text):
        raise Mistake("bad-groups", key=where.lstrip("."), text=text[:100])
    table: dict[str, Any] = {}
    for name, pairs in _GROUP.findall(text):
        table.setdefault(name, {}).update(re.findall(r"([A-Za-z]+)\D*(\d+)", pairs))
    return table


def _typed_entries(text: str, order: Sequence[str], keys: Mapping[str, str]) -> Iterator[str]:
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


_shape: Callable[[Any], inspect.Type] = cache(inspect.type_info)


def _conform(value: Any, shape: inspect.Type, keys: Mapping[str, str], where: str) -> Any:
    """Converts what people type, such as full-width digits or a list without brackets, to a value of that shape."""
    checkpoint()
    shape = _narrowed(shape, value)
    match shape, value:
        case inspect.StructType() as struct, str():
            return _conform(_typed_table(value, list(_fields(struct)), keys, where), shape, keys, where)
        case inspect.StructType() as struct, int() if "name" not in _fields(struct):
            return _conform(str(value), struct, keys, where)
        case inspect.DictType(value_type=inspect.DictType()), str():
            return _conform(_typed_groups(value, keys, where), shape, keys, where)
        case inspect.DictType(), str():
            return _conform(_typed_table(value, (), keys, where), shape, keys, where)
        case inspect.ListType(item_type=inspect.StructType() as struct), str():
            return _conform(list(_typed_entries(value, list(_fields(struct)), keys)), shape, keys, where)
        case inspect.ListType(item_type=inner), dict():
            return _merge_entries([], value, inner, keys, where)
        case inspect.StructType() as struct, dict():
            shapes, loose = _fields(struct), _loose_keys(value, struct, keys)
            named = {_known_key(key, shapes, keys, where): inner for key, inner in value.items() if key not in loose}
            table = {key: _conform(inner, shapes[key], keys, f"{where}.{key}") for key, inner in named.items()}
            _file_away(table, value, loose, struct, keys, where)
            return _noting_cleared(table, struct, keys) if "cleared" in shapes else table
        case inspect.DictType(value_type=inner), dict():
            return {key: _conform(item, inner, keys, f"{where}.{key}") for key, item in value.items()}
        case inspect.TupleType(), str():
            return _conform(split_list(value.strip("()（）［］「」")), shape, keys, where)
        case inspect.ListType(), str():
            return _conform(split_list(value), shape, keys, where)
        case inspect.ListType(item_type=inner), list():
            return [_conform(item, inner, keys, f"{where}[{index}]") for index, item in enumerate(value)]
        case inspect.TupleType(item_types=(inner, *_)), list():
            return [_conform(item, inner, keys, where) for item in value]
        case ((inspect.IntType() | inspect.FloatType()), str()):
            number = _NUMBER.fullmatch(without_fixed_value(value))
            return value if not number else float(number[1]) if number[2] else int(number[1])
        case inspect.IntType(), float() if value.is_integer():
            return int(value)
        case inspect.BoolType(), str():
            return _BOOLEANS.get(fold_key(value), value)
        case inspect.StrType(), int() if not isinstance(value, bool):
            return str(value)
        case inspect.LiteralType(values=choices), str():
            spelt = {fold_key(str(choice)): choice for choice in choices}
            others = (spelt.get(fold_key(key)) for other, key in keys.items() if fold_key(other) == fold_key(value))
            if (choice := spelt.get(fold_key(value)) or next(filter(None, others), None)) is None:
                raise Mistake("bad-choice", key=where.lstrip("."), text=value, choices=list(map(str, choices)))
            return choice
    return value


def _noting_cleared(table: dict[str, Any], shape: inspect.StructType, keys: Mapping[str, str]) -> dict[str, Any]:
    """Lists in `cleared` the keys that are given their default value, which the structure alone could not show."""
    cleared = table.get("cleared", [])
    if isinstance(cleared, list):
        cleared = [keys.get(key, key) if isinstance(key, str) else key for key in cleared]
    for field in shape.fields:
        default = field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
        if isinstance(cleared, list) and table.get(field.encode_name, msgspec.UNSET) == default:
            cleared = [*cleared, field.name]
    return table | {"cleared": cleared} if cleared else table


def _known_key(key: str, known: Mapping[str, object], keys: Mapping[str, str], where: str) -> str:
    if key in known:
        return key
    spellings = {name: name for name in known} | {other: name for other, name in keys.items() if name in known}
    for spelling, name in spellings.items():
        if fold_key(spelling) == fold_key(key):
            return name
    raise unknown_key(f"{where}.{key}".lstrip("."), key, known, keys)
