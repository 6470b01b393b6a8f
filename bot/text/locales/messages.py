"""One language's messages. Fluent is slow, so each is parsed on first use, and resolved once for each variant."""

import logging
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from operator import call
from typing import Any

from fluent.runtime import FluentBundle
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from bot.text.markup import Markup

log = logging.getLogger(__name__)
# An entry runs until the next line that begins with a name or a comment.
_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n(?!-?[a-zA-Z#]).*)*", re.MULTILINE)
# A value goes through Fluent as its own name between two of these, and so at any length.
_MARK = "\0"


class _Uses(Visitor):
    """The variables of a pattern, and the entries that it refers to."""

    def __init__(self, pattern: ast.BaseNode) -> None:
        self.variables: set[str] = set()
        self.entries: set[str] = set()
        # The variables that choose among variants, each with their keys.
        self.selectors: defaultdict[str, set[str]] = defaultdict(set)
        # Those with numbered variants, which Fluent matches only with a number.
        self.counts: set[str] = set()
        self.visit(pattern)

    def visit_SelectExpression(self, node: ast.SelectExpression) -> None:
        if isinstance(node.selector, ast.VariableReference):
            name, keys = node.selector.id.name, [variant.key for variant in node.variants]
            self.selectors[name] |= {key.name for key in keys if isinstance(key, ast.Identifier)}
            if any(isinstance(key, ast.NumberLiteral) for key in keys):
                self.counts.add(name)
        self.generic_visit(node)

    def visit_VariableReference(self, node: ast.VariableReference) -> None:
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node: ast.MessageReference) -> None:
        self.entries.add(node.id.name)

    def visit_TermReference(self, node: ast.TermReference) -> None:
        self.entries.add(f"-{node.id.name}")


class Pattern:
    """A message's value, or one of its attributes."""

    def __init__(self, name: str, bundle: FluentBundle, compiled: Any, uses: _Uses) -> None:
        self.variables = frozenset(uses.variables)
        self._name, self._bundle, self._compiled = name, bundle, compiled
        self._selectors = list(uses.selectors)
        # Each gives its selector's value if that chooses a variant, and otherwise None.
        self._choosers = [_chooser(keys, counts=name in uses.counts) for name, keys in uses.selectors.items()]
        self._template = lru_cache(maxsize=64)(self._resolve)
        # Its text, if it has no variables.
        self.constant = None if self.variables else self.fill({})

    def fill(self, shown: Mapping[str, str]) -> Markup:
        """Returns its text, with values that are text already."""
        chosen = map(call, self._choosers, map(shown.get, self._selectors)) if self._selectors else ()
        parts = self._template(self.variables.difference(shown), *chosen).copy()
        parts[1::2] = map(shown.__getitem__, parts[1::2])
        return Markup("".join(parts))

    def _resolve(self, lacking: frozenset[str], *chosen: str | int | None) -> list[str]:
        """Returns the variants for those values of its selectors, as text and variables' names by turns."""
        values: dict[str, str | int] = {name: _MARK + name + _MARK for name in self.variables - lacking}
        values |= {name: one for name, one in zip(self._selectors, chosen, strict=True) if one is not None}
        text, errors = self._bundle.format_pattern(self._compiled, values)
        if errors:
            log.error("Message %s in %s: %s", self._name, self._bundle.locales, errors)
        return str(text).split(_MARK)


def _chooser(keys: set[str], *, counts: bool) -> Callable[[Any], str | int | None]:
    known = {key: key for key in keys}.get
    return (lambda value: int(value) if value and value.isdecimal() else known(value)) if counts else known


class Messages:
    def __init__(self, language: str, sources: Iterable[str]) -> None:
        self._bundle = FluentBundle([language], use_isolating=False)
        self._sources = {entry[1]: entry[0] for source in sources for entry in _ENTRY.finditer(source)}
        self._parsed: dict[str, Any] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._sources

    def find(self, message: str) -> Pattern | None:
        """A message, or with `id.attribute` one of its attributes."""
        name, _, attribute = message.partition(".")
        if name not in self._sources or name.startswith("-"):
            return None
        entry = self._parse(name)
        if not (source := {"": entry.value, **{one.id.name: one.value for one in entry.attributes}}.get(attribute)):
            return None
        compiled = self._bundle.get_message(name)
        return Pattern(message, self._bundle, compiled.attributes.get(attribute, compiled.value), _Uses(source))

    def _parse(self, name: str) -> Any:
        if name not in self._parsed:
            resource = parse(self._sources[name], with_spans=False)
            self._bundle.add_resource(resource)
            for other in (_Uses(resource).entries - {name}) & self._sources.keys():
                self._parse(other)
            self._parsed[name] = resource.body[0]
        return self._parsed[name]
