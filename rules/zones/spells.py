"""A spell as an ability (Z9): a sheet's keys, laid over the server's Zones spell of that name."""

from functools import lru_cache
from typing import Any

import msgspec
from msgspec.structs import replace

from rules.abilities.model import Ability, AnyOperation, Apply, Bonus, Damage, Heal, Passive, Quantity, Targets, Use
from rules.common.events import Mistake
from rules.common.names import fold_key
from rules.zones.sheet.schema import Spell
from rules.zones.sheet.vocabulary import CONDITIONS, FIGURES
from rules.zones.state import Combatant, Fight, FightState

# The notation's figures that go by another name here.
_FIGURES = {"agi": "speed", "checks": "action"}


def use_of(spell: Ability) -> Use:
    assert spell.use
    return spell.use


def formula_of(operation: Damage | Heal | None) -> str | None:
    return f"{operation.amount.dice or ''}{operation.amount.flat:+}".removeprefix("+") if operation else None


def modifiers_of(effect: Apply) -> dict[str, int]:
    return {bonus.figure: bonus.amount for bonus in effect.passive.bonuses if isinstance(bonus.amount, int)}


def in_library(fight: Fight, name: str) -> Ability | None:
    """As this combat first cast it. A spell with no number to roll under is another game's."""
    found: Ability | None = fight.state.kept.get(fold_key(name)) or fight.library.get(name)
    return found if found and found.use and found.use.roll_under is not None else None


def spells_of(fight: Fight, who: Combatant) -> list[Ability]:
    return [ability_of(spell, in_library(fight, spell.name)) for spell in who.sheet.spells]


def ability_of(spell: Spell, known: Ability | None = None) -> Ability:
    use = (_in_own_terms(known) if known else None) or Use()
    effect = use.find(Apply) or Apply()
    modifiers = modifiers_of(effect) | spell.modifiers
    passive = Passive(tuple(Bonus(figure, amount) for figure, amount in modifiers.items()))
    effect = Apply(passive, spell.condition or effect.condition, spell.rounds or effect.rounds)
    run = (
        Damage(Quantity(dice=spell.damage)) if spell.damage else use.find(Damage),
        Heal(Quantity(dice=spell.heal)) if spell.heal else use.find(Heal),
        effect if modifiers or effect.condition else None,
    )
    metres = use.targets.range if spell.range is None else spell.range
    laid_over = Use(
        targets=Targets(metres, most=spell.max_targets or use.targets.most or 1),
        against="evasion" if (use.against == "evasion" if spell.defence is None else spell.defence) else Use().against,
        run=tuple(filter(None, run)),
        roll_under=use.roll_under if spell.check is None else spell.check,
        casting_time=spell.casting_time or use.casting_time,
    )
    return Ability(spell.name, "spell", use=laid_over)


def require_castable(fight: Fight, who: Combatant, spell: Ability) -> None:
    if (known := in_library(fight, spell.name)) and not _in_own_terms(known):
        raise Mistake("spell-beyond-zones", spell=spell.name)
    if use_of(spell).roll_under is None:
        raise Mistake("spell-not-on-sheet", who=who, spell=spell.name)


@lru_cache(maxsize=1024)
def _in_own_terms(spell: Ability) -> Use | None:
    """None if it has anything that this game has no rule for."""
    use, reach = use_of(spell), use_of(spell).targets
    run = tuple(filter(None, map(_operation, use.run)))
    plain = Use(
        targets=Targets(reach.range, "shot" if reach.shape == "shot" else "target", most=reach.most or None),
        against="evasion" if use.against == "evasion" else Use().against,
        resisted=use.resisted if use.resisted in ("sure", "none") or use.against == "evasion" else None,
        run=use.run,
        roll_under=use.roll_under,
        casting_time=use.casting_time,
    )
    is_plain = use == plain and use.resisted not in ("half", "shorten") and len({*map(type, run)}) == len(use.run)
    return replace(use, run=run) if is_plain and spell.passive == Passive() and not spell.only_while else None


def _operation(operation: AnyOperation) -> AnyOperation | None:
    match operation:
        case Damage(amount, _, "hp", False) | Heal(amount, "hp"):
            is_plain = isinstance(amount.flat, int) and amount == Quantity(amount.flat, amount.dice)
            return operation if is_plain else None
        case Apply(passive, condition, int() | None as rounds):
            stated = tuple(Bonus(figure, amount) for figure, amount in modifiers_of(operation).items())
            figures = [_FIGURES.get(bonus.figure) or FIGURES.get(bonus.figure) for bonus in stated]
            is_plain = operation == Apply(Passive(stated), condition, rounds)
            if is_plain and all(figures) and (condition is None or condition in CONDITIONS.keys):
                own = (replace(bonus, figure=figure) for bonus, figure in zip(passive.bonuses, figures, strict=True))
                return Apply(Passive(tuple(own)), condition, rounds)
    return None


def keep_figures(fight: Fight, later: FightState) -> None:
    fight.state.kept |= later.kept


def upgrade_1(saved: dict[str, Any]) -> None:
    """Format 1 saved the spell of a paused hit as its sheet's keys."""
    for step in saved.get("agenda", []):
        hit = step.get("blow", step)
        if spell := hit.get("spell"):
            hit["spell"] = msgspec.to_builtins(ability_of(msgspec.convert(spell, Spell)))
