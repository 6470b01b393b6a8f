"""The types of a structure's fields, as msgspec describes them."""

from collections.abc import Callable
from functools import cache
from typing import Any

from msgspec import inspect

shape_of: Callable[[Any], inspect.Type] = cache(inspect.type_info)


def fields_of(shape: inspect.StructType) -> dict[str, inspect.Type]:
    return {field.encode_name: field.type for field in shape.fields}


def narrowed(shape: inspect.Type, value: Any) -> inspect.Type:
    """Returns the bare shape: of a union, the member that `value` is meant for."""
    if isinstance(shape, inspect.Metadata):
        return narrowed(shape.type, value)
    if isinstance(shape, inspect.UnionType):
        real = [option for option in shape.types if not isinstance(option, inspect.NoneType)]
        tables = [option for option in real if isinstance(option, inspect.StructType | inspect.DictType)]
        words = [option for option in real if isinstance(option, inspect.LiteralType)]
        if isinstance(value, str) and words and not any(map(str.isdigit, value)):
            return words[0]
        return narrowed((tables if isinstance(value, dict) and tables else real)[0], value)
    return shape
