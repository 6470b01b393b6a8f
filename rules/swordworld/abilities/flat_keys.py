"""A sheet's spells, skills and items, written as keys such as `power=20 radius=3`, as abilities.

An entry's keys are laid over the server's or the built-in ability of its name, where there is one.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec.structs import asdict, replace

from rules.abilities.model import (
    Ability,
    Apply,
    Bonus,
    Damage,
    Heal,
    Load,
    Op,
    Passive,
    Quantity,
    Remove,
    Scope,
    TakeOver,
    Use,
)
from rules.abilities.targets import Targets
from rules.swordworld.sheet.schema import Item, Skill, Spell

Entry = Spell | Skill | Item
Keys = dict[str, Any]

_BLANK = {kind: asdict(kind("")) for kind in (Spell, Skill, Item)}
# These say what an entry is, and not what it does.
_LABELS = {"name", "class_", "cleared", "count", "special", "herb"}
_AWAKEN = Remove(("unconscious", "asleep"))


def has_figures(entry: Entry) -> bool:
    return not _given(entry).keys() <= _LABELS


def ability_of(entry: Entry, known: Ability | None = None) -> Ability:
    keys = _given(entry)
    base = known if known and known.use and _is_the_same_thing(entry, known) else _blank(entry)
    assert base.use
    use = replace(base.use, cost=replace(base.use.cost, **_renamed(keys, mp="mp")))
    if "minor" in keys:
        use = replace(use, timing=("minor" if keys["minor"] else "main",))
    kind = base.kind
    if isinstance(entry, Spell):
        use = _spell(use, keys)
    elif isinstance(entry, Skill):
        use, kind = _skill(use, keys), "spell" if entry.spell else kind
    else:
        use = _item(use, keys)
    return replace(base, name=entry.name, kind=kind, use=use, **_renamed(keys, class_="class_", element="element"))


def bonuses_of(modifiers: Mapping[str, int], scope: Scope | None = None) -> tuple[Bonus, ...]:
    return tuple(Bonus(figure, amount, scope=scope) for figure, amount in modifiers.items())


def _given(entry: Entry) -> Keys:
    blank, cleared = _BLANK[type(entry)], getattr(entry, "cleared", ())
    return {key: value for key, value in asdict(entry).items() if value != blank[key] or key in cleared}


def _renamed(keys: Keys, **fields: str) -> Keys:
    """Those of the keys that are given, by the field that each stands for."""
    return {field: keys[key] for field, key in fields.items() if key in keys}


def _blank(entry: Entry) -> Ability:
    if isinstance(entry, Spell):
        return Ability(entry.name, "special" if entry.special else "spell", use=Use())
    if isinstance(entry, Skill):
        return Ability(entry.name, "art", use=Use(("minor",), targets=Targets(most=0), resisted="sure"))
    return Ability(entry.name, "item", use=Use(targets=Targets(range=0), resisted="sure"))


def _is_the_same_thing(entry: Entry, known: Ability) -> bool:
    """ブレス is both Bless and a monster's breath."""
    assert known.use
    if isinstance(entry, Item) != (known.kind == "item"):
        return False
    if not isinstance(entry, Spell):
        return isinstance(entry, Item) or known.kind != "spell" or known.use.is_minor or not has_figures(entry)
    changes_hp = any(figure is not None for figure in (entry.power, entry.damage, entry.heal))
    if entry.special and known.kind == "spell":
        return False
    return not changes_hp or bool(known.use.find(Damage) or known.use.find(Heal))


def _with(use: Use, old: Op | None, new: Op | None) -> Use:
    """The use with one operation replaced, added or, where `new` is None, dropped."""
    run = [new if one is old else one for one in use.run] if old else [*use.run, new]
    return replace(use, run=tuple(one for one in run if one))


def _spell(use: Use, keys: Keys) -> Use:
    targets = replace(use.targets, **_renamed(keys, range="range", shape="shape", radius="radius", most="max_targets"))
    use = replace(use, targets=targets, **_renamed(keys, check="check", against="against", resisted="resist"))
    use = _damage(use, keys)
    if "heal" in keys and not use.find(Damage):
        use = _healing(use, keys["heal"], "hp")
    if "wakes" in keys:
        use = _with(use, use.find(Remove), _AWAKEN if keys["wakes"] else None)
    if "commands" in keys:
        use = _with(use, use.find(TakeOver), TakeOver() if keys["commands"] else None)
    return _effect(_weapon_effect(use, keys), keys)


def _skill(use: Use, keys: Keys) -> Use:
    old = use.find(Load)
    if old or keys.get("power") is not None:
        load = replace(old or Load(0), **_renamed(keys, power="power", critical="critical"))
        use = _with(use, old, None if load.power is None else load)
    if keys.get("modifiers") and not use.find(Apply):
        keys = {"rounds": 1} | keys
    return _effect(use, keys)


def _item(use: Use, keys: Keys) -> Use:
    if "heal" in keys:
        use = _healing(use, keys["heal"], "hp")
    if "heal_mp" in keys:
        use = _healing(use, keys["heal_mp"], "mp")
    if boost := keys.get("boost"):
        return replace(use, timing=("minor",), run=(Apply(Passive((Bonus("checks", boost),)), once=True),))
    return _effect(use, keys) if keys.get("modifiers") or use.find(Apply) else use


def _damage(use: Use, keys: Keys) -> Use:
    old = use.find(Damage)
    damage = old or Damage(Quantity())
    amount = replace(damage.amount, **_renamed(keys, power="power", critical="critical"))
    if keys.get("damage"):
        amount = Quantity(dice=keys["damage"])
    elif keys.get("power") is not None:
        amount = replace(amount, dice=None)
    if "physical" in keys:
        damage = replace(damage, kind="physical" if keys["physical"] else "magic")
    deals_any = amount.dice or amount.power is not None or amount.flat or amount.plus
    return _with(use, old, replace(damage, amount=amount) if deals_any else None)


def _healing(use: Use, power: int | None, pool: Any) -> Use:
    old = next((one for one in use.run if isinstance(one, Heal) and one.pool == pool), None)
    return _with(use, old, None if power is None else Heal(Quantity(power=power), pool))


def _effects(use: Use, *, on_weapon: bool) -> Iterator[Apply]:
    return (one for one in use.run if isinstance(one, Apply) and one.on_weapon == on_weapon)


def _weapon_effect(use: Use, keys: Keys) -> Use:
    old = next(_effects(use, on_weapon=True), None)
    effect = replace(old or Apply(on_weapon=True), **_renamed(keys, rounds="rounds"))
    known = effect.passive.bonuses
    amounts = {one.figure: one.amount for one in known}
    amounts |= _renamed(keys, damage="weapon_damage", accuracy="weapon_accuracy")
    scope = known[0].scope if known else None
    if "versus" in keys:
        scope = Scope(kinds=tuple(keys["versus"])) if keys["versus"] else None
    bonuses = tuple(Bonus(figure, amount, scope=scope) for figure, amount in amounts.items() if amount)
    if keys.keys() & {"weapon_damage", "weapon_accuracy", "versus"}:
        effect = replace(effect, passive=replace(effect.passive, bonuses=bonuses))
    return _with(use, old, effect if effect.passive != Passive() else None)


def _effect(use: Use, keys: Keys) -> Use:
    """A duration alone leaves an effect that is only a name."""
    old = next(_effects(use, on_weapon=False), None)
    effect = replace(old or Apply(), **_renamed(keys, condition="condition", rounds="rounds"))
    if "modifiers" in keys:
        effect = replace(effect, passive=replace(effect.passive, bonuses=bonuses_of(keys["modifiers"])))
    is_a_name = effect.rounds and not (use.find(Load) or any(_effects(use, on_weapon=True)))
    return _with(use, old, effect if effect.condition or effect.passive != Passive() or is_a_name else None)
