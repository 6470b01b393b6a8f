"""The inverse of `typed_figures`: figures as a person would type them."""

import json
import re
from collections.abc import Mapping
from typing import Any

_BARE = re.compile(r"[^\s=＝\"\[\]{},、，;；-][^\n=＝\"\[\]{},、，;；]*(?<!\s)")
_KEY = re.compile(r"[^\s=＝\"\[\]{},、，.．]+")


def figure_texts(data: Mapping[str, Any]) -> list[str]:
    """Each figure as `key=value`."""
    texts = []
    for key, value in data.items():
        if isinstance(value, dict) and value and all(map(_KEY.fullmatch, value)):
            texts += [f"{key}.{text}" for text in figure_texts(value)]
        elif isinstance(value, list) and value and all(map(_is_bare, value)):
            texts.append(f"{key}={','.join(value)}")
        else:
            texts.append(f"{key}={value if _is_bare(value) else _inline(value)}")
    return texts


def value_text(value: object) -> str:
    """One figure's value, as it might have been typed."""
    if isinstance(value, dict):
        return " ".join(f"{key}{'.' if isinstance(one, dict) else '='}{value_text(one)}" for key, one in value.items())
    return ", ".join(map(value_text, value)) if isinstance(value, list | tuple) else str(value)


def path_of(text: str) -> tuple[str, ...]:
    """The steps of `weapons.Mk. II.power`, where only the name can have dots of its own."""
    table, _, rest = text.partition(".")
    return tuple(filter(None, (table, *rest.rpartition(".")[::2])))


def entry_text(entry: Mapping[str, Any]) -> str:
    """A weapon or the like, on one line."""
    if not _is_bare(entry.get("name")):
        return " ".join(figure_texts(entry))
    return " ".join([entry["name"], *figure_texts({key: entry[key] for key in entry if key != "name"})])


def _is_bare(value: object) -> bool:
    return isinstance(value, str) and bool(_BARE.fullmatch(value))


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_inline(key)} = {_inline(inner)}" for key, inner in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_inline, value)) + "]"
    return json.dumps(value, ensure_ascii=False)
