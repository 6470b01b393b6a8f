"""Turning a file's tables, or typed figures, into checked structures."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

import msgspec

from rules.common.events import Mistake
from rules.common.glossary import spelt
from rules.common.size_limits import require_fit
from rules.files.conforming import conform, merge
from rules.files.misfits import check_value
from rules.files.shapes import shape_of

T = TypeVar("T")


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
        data = conform(data, shape_of(kind), keys, where)
        try:
            return msgspec.convert(data, kind)
        except msgspec.ValidationError:
            name = kind.__name__.lower()
            check_value(data, shape_of(kind), where, name)
            raise Mistake("bad-value", key=where or name, wanted=None) from None


def amend(thing: T, changes: Mapping[str, Any], keys: Mapping[str, str], *, merging: bool = True) -> T:
    """A checked copy of a structure with some keys changed.

    With `merging`, inner tables keep their other keys, and a table of names changes those entries of a list."""
    if merging:
        data = merged(thing, changes, keys)
    else:
        with _spelling_keys(keys):
            data = msgspec.to_builtins(thing) | merge({}, dict(changes), shape_of(type(thing)), keys, "")
    amended = read(data, type(thing), keys)
    require_fit(amended, thing)
    return amended


def merged(thing: object, changes: Mapping[str, Any], keys: Mapping[str, str]) -> Any:
    """A structure's tables with the changes made, still to be read."""
    with _spelling_keys(keys):
        return merge(msgspec.to_builtins(thing), dict(changes), shape_of(type(thing)), keys, "")


def conformed(data: Any, kind: type, keys: Mapping[str, str]) -> Any:
    """Returns `data` in the structure's own spelling, with only the keys that were given."""
    with _spelling_keys(keys):
        return conform(data, shape_of(kind), keys, "")
