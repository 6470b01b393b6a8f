"""What creatures are called. A public name is chosen from what players can see, and a secret one makes way for it."""

import re
from collections.abc import Iterable
from typing import Any

from rules.common.names import clean_name, fold, letters
from rules.engine.fight import AnyFight
from rules.engine.state import Combatant, Side

# The parts of one monster, or one combatant.
Creature = list[Any]


def creatures(combatants: Iterable[Any]) -> list[Creature]:
    by_body: dict[int, Creature] = {}
    for who in combatants:
        by_body.setdefault(who.body, []).append(who)
    return list(by_body.values())


def kind_of(who: Combatant) -> str:
    """`Wyrm` for Wyrm A/Head."""
    return who.groups[0] if who.groups else who.name


def apparent_kind(who: Combatant) -> str | int:
    """The same for those whom players can tell to be copies. A disguised creature is like no other."""
    return who.body if who.alias else kind_of(who)


def whole_name(who: Combatant) -> str:
    """`Wyrm A` for Wyrm A/Head."""
    return who.groups[-1] if who.groups and who.name.startswith(f"{who.groups[-1]}/") else who.name


def whole_alias(who: Combatant) -> str | None:
    """`Beast A` for a part that is disguised as Beast A/2."""
    return who.alias.rsplit("/", 1)[0] if who.alias and who.is_part else who.alias


def unlettered_alias(who: Combatant) -> str | None:
    """`Beast` for a part that is disguised as Beast B/2."""
    return (alias := whole_alias(who)) and re.sub(r" [A-Z]{1,2}$", "", alias)


def new_name(fight: AnyFight, kind: str, *, secret: bool, lettered: bool) -> str:
    """Copies, and latecomers of a name in use, take the next free letter."""
    taken = _all_names(fight) if secret else _public_names(fight)
    return _lettered(kind, taken) if lettered or fold(kind) in taken else kind


def rename(fight: AnyFight, parts: Creature, kind: str, name: str) -> None:
    """A creature that had the name in secret takes another letter."""
    old = whole_name(parts[0])
    for part in parts:
        part.name = name + part.name.removeprefix(old)
    group(parts, kind, name)
    make_way(fight, parts)


def group(parts: Creature, kind: str, name: str) -> None:
    for part in parts:
        part.groups = [one for one in dict.fromkeys((kind, name)) if one != part.name]


def make_way(fight: AnyFight, parts: Creature) -> None:
    """Renames any creature whose secret name is one that `parts` now answers to in public."""
    if _is_secret(parts[0]):
        return
    wanted = {fold(name) for part in parts for name in (part.name, *part.groups)}
    for other in creatures(who for who in fight.everyone if _is_secret(who) and fold(whole_name(who)) in wanted):
        kind = kind_of(other[0])
        rename(fight, other, kind, _lettered(kind, _all_names(fight)))


def publish(fight: AnyFight, parts: Creature, *, familiar: bool = False) -> None:
    """Names a creature that has come into sight or lost its disguise. A `familiar` name is kept if it is still free."""
    who, taken = parts[0], _public_names(fight, parts)
    if alias := whole_alias(who):
        give_alias(fight, [parts], alias)
        return
    kind = kind_of(who)
    if familiar and fold(whole_name(who)) not in taken:
        make_way(fight, parts)
    elif fold(kind) not in taken:
        rename(fight, parts, kind, kind)
    else:
        letter_lone_copy(fight, kind, who.side, but=parts)
        rename(fight, parts, kind, _lettered(kind, _public_names(fight, parts)))


def letter_lone_copy(fight: AnyFight, kind: str, side: Side, but: Creature | None = None) -> None:
    """A lone Wolf becomes Wolf A as a second appears."""
    for copy in _copies_in_sight(fight, kind, side):
        is_lone = whole_name(copy[0]) == kind and not (but and copy[0] is but[0])
        if is_lone and fold(f"{kind} A") not in _public_names(fight, but or ()):
            rename(fight, copy, kind, f"{kind} A")


def give_alias(fight: AnyFight, disguised: list[Creature], alias: str) -> None:
    """The second under one alias is lettered B. The hidden are lettered as they appear."""
    alias, taken = clean_name(alias), _public_names(fight, [part for parts in disguised for part in parts])
    for parts in disguised:
        own = alias
        if not parts[0].hidden:
            own = _lettered(alias, taken | {fold(f"{alias} A")}) if fold(alias) in taken else alias
            taken.add(fold(own))
        # Parts go by number, since their names would tell what it is.
        for number, part in enumerate(parts, 1):
            part.alias = f"{own}/{number}" if len(parts) > 1 else own


def close_letters(fight: AnyFight, gone: Iterable[Combatant]) -> None:
    """Letters the copies that are still in sight as if those `gone` from it had never been among them."""
    for who in {(kind_of(one), one.side): one for one in gone}.values():
        kind, copies = kind_of(who), _copies_in_sight(fight, kind_of(who), who.side)
        taken = _public_names(fight, [part for copy in copies for part in copy])
        for copy in copies:
            name = _lettered(kind, taken) if len(copies) > 1 or fold(kind) in taken else kind
            taken.add(fold(name))
            rename(fight, copy, kind, name)


def _copies_in_sight(fight: AnyFight, kind: str, side: Side) -> list[Creature]:
    """A player's character is nobody's copy."""
    unplayed = (one for one in fight.everyone if one.side == side and not (one.player or _is_secret(one)))
    return creatures(one for one in unplayed if kind_of(one) == kind)


def _is_secret(who: Combatant) -> bool:
    return who.hidden or bool(who.alias)


def _public_names(fight: AnyFight, but: Iterable[Combatant] = ()) -> set[str]:
    left_out, names = {who.id for who in but}, set()
    for who in fight.everyone:
        if not (who.hidden or who.id in left_out):
            names.update([alias] if (alias := whole_alias(who)) else [who.name, *who.groups])
    return set(map(fold, names))


def _all_names(fight: AnyFight) -> set[str]:
    return {fold(name) for who in fight.everyone for name in (who.name, *who.groups)}


def _lettered(base: str, taken: set[str]) -> str:
    names = (f"{base} {letters(index)}" for index in range(len(taken) + 1))
    return next(name for name in names if fold(name) not in taken)
