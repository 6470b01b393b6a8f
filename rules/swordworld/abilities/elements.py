"""Elements. Damage or an effect has its own, or else that of the effect or the ability that it comes from."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from msgspec.structs import replace

from rules.abilities.model import (
    Ability,
    AnyOperation,
    Apply,
    Damage,
    Passive,
    changed,
    every_operation,
)


def _elements(run: Iterable[AnyOperation], inherited: str | None) -> Iterator[str | None]:
    for operation in every_operation(run):
        if isinstance(operation, Damage):
            yield operation.element or inherited
        elif isinstance(operation, Apply):
            yield operation.element or inherited or _shared(_triggered(operation.passive))


def _triggered(passive: Passive) -> list[AnyOperation]:
    return [operation for trigger in passive.triggers for operation in trigger.run]


def _shared(run: Iterable[AnyOperation], inherited: str | None = None) -> str | None:
    found = set(_elements(run, inherited)) or {inherited}
    return found.pop() if len(found) == 1 else None


@lru_cache(maxsize=1024)
def element_of(ability: Ability, *run: AnyOperation) -> str | None:
    """The element of all the damage and effects among those operations, if they have the same one."""
    return _shared(run, ability.element)


def with_element(run: Iterable[AnyOperation], element: str) -> tuple[AnyOperation, ...]:
    """Gives the element to the damage and effects that have none."""

    def given(operation: AnyOperation) -> AnyOperation:
        if isinstance(operation, Damage | Apply) and operation.element is None:
            return replace(operation, element=element)
        return operation

    return changed(run, given)


def _without(run: Iterable[AnyOperation], element: str) -> tuple[AnyOperation, ...]:
    def stripped(operation: AnyOperation) -> AnyOperation:
        match operation:
            case Damage() if operation.element == element:
                return replace(operation, element=None)
            case Apply() if operation.element in (element, None):
                return replace(operation, element=None, passive=_passive_without(operation.passive, element))
        return operation

    return changed(run, stripped)


def _passive_without(passive: Passive, element: str) -> Passive:
    return replace(passive, triggers=tuple(replace(one, run=_without(one.run, element)) for one in passive.triggers))


def with_one_element(ability: Ability) -> Ability:
    """Makes an element that all its damage and effects state the whole ability's, and says that one only once."""
    use = ability.use
    stated = set(_elements([*(use.run if use else ()), *_triggered(ability.passive)], ability.element))
    element = ability.element or (stated.pop() if len(stated) == 1 else None)
    if not element:
        return ability
    use = use and replace(use, run=_without(use.run, element))
    return replace(ability, element=element, use=use, passive=_passive_without(ability.passive, element))
