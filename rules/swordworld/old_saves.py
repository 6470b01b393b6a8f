"""Reading format 1, which saved a paused spell, item or bullet as its sheet's keys, and a scope as `versus`."""

from typing import Any

import msgspec

from rules.abilities.model import Passive, Scope
from rules.swordworld.abilities.flat_keys import ability_of, bonuses_of
from rules.swordworld.sheet.schema import Item, Spell


def upgrade_1(saved: dict[str, Any]) -> None:
    """Changes a format 1 combat, as a plain dict, in place."""
    items = {who["id"]: who["sheet"].get("items", []) for who in saved.get("combatants", [])}
    for who in saved.get("combatants", []):
        for effect in who.get("effects", []):
            if kinds := effect.pop("versus", None):
                bonuses = bonuses_of(effect.pop("modifiers", {}), Scope(kinds=tuple(kinds)))
                effect["passive"] = msgspec.to_builtins(Passive(bonuses))
    for holder in (*saved.get("agenda", []), *saved.get("turns", {}).values()):
        for step in (holder, *holder.get("declared", [])):
            _upgrade(step, items)
        _list_feats(holder)
    _name_taunters(saved.get("combatants", []))


def _upgrade(step: dict[str, Any], items: dict[int, list[dict[str, Any]]]) -> None:
    if bullet := step.get("bullet"):
        step["bullet"] = {"type": "Load", "power": bullet["power"], "critical": bullet.get("critical", 0)}
    if step.get("type") == "Casting":
        step["ability"] = msgspec.to_builtins(ability_of(msgspec.convert(step.pop("spell"), Spell)))
    elif step.get("type") == "Deed" and step["kind"] == "item":
        actor, name, target = step["actor"], step["text"], step.get("target")
        item = next((one for one in items[actor] if one["name"] == name), {"name": name})
        ability = msgspec.to_builtins(ability_of(msgspec.convert(item, Item)))
        step.clear()
        step |= {"type": "Casting", "actor": actor, "ability": ability, "targets": [target or actor]}


def _list_feats(holder: dict[str, Any]) -> None:
    """A turn or a step named one declared feat, where it now lists them."""
    if feat := holder.pop("feat", None):
        holder["feats"] = [feat]
    for step in holder.get("declared", []):
        _list_feats(step)


def _name_taunters(combatants: list[dict[str, Any]]) -> None:
    """A taunt had a field of its own, where it is now a trait of an effect that the taunter caused."""
    bodies = {who["id"]: who["body"] for who in combatants}
    for who in combatants:
        for effect in who.get("effects", []):
            if taunter := effect.pop("taunter", None):
                effect |= {"source": bodies.get(taunter), "passive": {"traits": [{"name": "must_attack"}]}}
