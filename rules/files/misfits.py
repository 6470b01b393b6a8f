"""Finding the value that a structure cannot hold, to name it in a mistake."""

from typing import Any

from msgspec import inspect

from rules.common.events import Mistake
from rules.files.shapes import fields_of, narrowed

# What the message `bad-value` calls each shape.
_WANTED: dict[type, str] = {
    inspect.IntType: "int",
    inspect.FloatType: "float",
    inspect.StrType: "str",
    inspect.BoolType: "bool",
    **dict.fromkeys((inspect.ListType, inspect.TupleType), "array"),
    **dict.fromkeys((inspect.StructType, inspect.DictType), "object"),
}


def check_value(value: Any, shape: inspect.Type, where: str, name: str = "") -> None:
    """Raises a Mistake for the first value that does not fit its shape. `name` is used where `where` is empty."""
    if value is None and isinstance(shape, inspect.UnionType) and shape.includes_none:
        return
    key = where.lstrip(".") or name
    match narrowed(shape, value), value:
        case inspect.StructType() as struct, dict():
            for field, inner in value.items():
                check_value(inner, fields_of(struct)[field], f"{where}.{field}")
            if missing := [one.encode_name for one in struct.fields if one.required and one.encode_name not in value]:
                raise Mistake("missing-key", key=missing[0], where=key)
        case inspect.DictType(value_type=inner), dict():
            for field, item in value.items():
                check_value(item, inner, f"{where}.{field[:100]}")
        case inspect.TupleType(item_types=items), list() | tuple() if len(items) != len(value):
            raise Mistake("bad-value", key=key, wanted="pair")
        case inspect.ListType(item_type=inner) | inspect.TupleType(item_types=(inner, *_)), list() | tuple():
            for index, item in enumerate(value):
                check_value(item, inner, f"{where}[{index}]")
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
