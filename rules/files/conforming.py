"""Bringing plain tables, and changes to them, into a structure's own keys and types."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

import msgspec
from msgspec import inspect

from rules.common.events import Mistake
from rules.common.glossary import unknown_key
from rules.common.names import fold, fold_key, split_list
from rules.common.signs import plain_number, without_fixed_value
from rules.common.work_limit import checkpoint
from rules.files.shapes import fields_of, narrowed
from rules.files.typed_figures import typed_entries, typed_groups, typed_table

_NUMBER = re.compile(r"(?:威力)?([+-]?\d{1,9}(\.\d{1,9})?)(?:m|点|個|ラウンド)?")
# As a value, this takes a key or a list's entry away.
REMOVE = "-"
_BOOLEANS = dict.fromkeys(("true", "yes", "on", "はい"), True) | dict.fromkeys(("false", "no", "off", "いいえ"), False)


def conform(value: Any, shape: inspect.Type, keys: Mapping[str, str], where: str) -> Any:
    """Converts what people type, such as full-width digits or a list without brackets, to a value of that shape."""
    checkpoint()
    shape = narrowed(shape, value)
    match shape, value:
        case inspect.StructType() as struct, str():
            return conform(typed_table(value, list(fields_of(struct)), keys, where), shape, keys, where)
        case inspect.StructType() as struct, int() if "name" not in fields_of(struct):
            return conform(str(value), struct, keys, where)
        case inspect.DictType(value_type=inspect.DictType()), str():
            return conform(typed_groups(value, keys, where), shape, keys, where)
        case inspect.DictType(), str():
            return conform(typed_table(value, (), keys, where), shape, keys, where)
        case inspect.ListType(item_type=inspect.StructType() as struct), str():
            return conform(list(typed_entries(value, list(fields_of(struct)), keys)), shape, keys, where)
        case inspect.ListType(item_type=inner), dict():
            return _merge_entries([], value, inner, keys, where)
        case inspect.StructType() as struct, dict():
            shapes, loose = fields_of(struct), _loose_keys(value, struct, keys)
            named = {_known_key(key, shapes, keys, where): inner for key, inner in value.items() if key not in loose}
            table = {key: conform(inner, shapes[key], keys, f"{where}.{key}") for key, inner in named.items()}
            _file_away(table, value, loose, struct, keys, where)
            return _noting_cleared(table, struct, keys) if "cleared" in shapes else table
        case inspect.DictType(value_type=inner), dict():
            return {key: conform(item, inner, keys, f"{where}.{key}") for key, item in value.items()}
        case inspect.TupleType(), str():
            return conform(split_list(value.strip("()（）［］「」")), shape, keys, where)
        case inspect.ListType(), str():
            return conform(split_list(value), shape, keys, where)
        case inspect.ListType(item_type=inner), list():
            return [conform(item, inner, keys, f"{where}[{index}]") for index, item in enumerate(value)]
        case inspect.TupleType(item_types=(inner, *_)), list():
            return [conform(item, inner, keys, where) for item in value]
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


def merge(old: Any, new: Any, shape: inspect.Type, keys: Mapping[str, str], where: str) -> Any:
    shape = narrowed(shape, new)
    if isinstance(shape, inspect.ListType) and isinstance(new, dict):
        return _merge_entries(list(old or ()), new, shape.item_type, keys, where)
    if not (isinstance(shape, inspect.StructType | inspect.DictType) and isinstance(new, dict)):
        return conform(new, shape, keys, where)
    merged = dict(old) if isinstance(old, dict) else {}
    loose = _loose_keys(new, shape, keys)
    for key, value in new.items():
        if key in loose:
            continue
        if isinstance(shape, inspect.DictType):
            inner = shape.value_type
            key = next((known for known in merged if fold_key(known) == fold_key(keys.get(key, key))), key)
        else:
            key = _known_key(key, fields_of(shape), keys, where)
            inner = fields_of(shape)[key]
        if _removes(value) and isinstance(shape, inspect.DictType) and key not in merged:
            raise Mistake("nothing-to-choose", text=key)
        if _removes(value):
            merged.pop(key, None)
        else:
            merged[key] = merge(merged.get(key), value, inner, keys, f"{where}.{key}")
    if loose and isinstance(shape, inspect.StructType):
        _file_away(merged, new, loose, shape, keys, where)
    return merged


def _loose_keys(table: dict[str, Any], shape: inspect.Type, keys: Mapping[str, str]) -> dict[str, str]:
    """Returns the table's keys that the structure's `filed_under` puts inside a field, each with that field."""
    if not (isinstance(shape, inspect.StructType) and _filed_under(shape.cls)):
        return {}
    fields = {key: filed_in(shape.cls, key) or filed_in(shape.cls, keys.get(key, key)) for key in table}
    return {key: field for key, field in fields.items() if field}


def filed_in(kind: type, key: str) -> str | None:
    """The field that a key belongs inside, by the structure's `filed_under`."""
    return _filed_under(kind).get(fold_key(key))


@cache
def _filed_under(kind: type) -> dict[str, str]:
    return {fold_key(key): field for key, field in getattr(kind, "filed_under", {}).items()}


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
        value, old, shape = given[key], table.get(field), fields_of(struct)[field]
        if not isinstance(shape, inspect.ListType):
            table[field] = merge(old, {key: value}, shape, keys, f"{where}.{field}")
            continue
        if _removes(value) or not isinstance(value, str | list | dict) or not isinstance(old, list | None):
            raise Mistake("bad-value", key=f"{where}.{key}".lstrip("."), wanted="array")
        kept = [] if isinstance(value, dict) else old or []
        entries = merge(old, value, shape, keys, f"{where}.{key}")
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
            entries[index] = merge(entries[index], change, shape, keys, f"{where}.{name}")
    return entries


def _removes(value: Any) -> bool:
    return isinstance(value, str) and plain_number(value) == REMOVE
