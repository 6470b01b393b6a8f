"""A spell as an ability (Z9): a sheet's keys, laid over the server's Zones spell of that name."""

from functools import lru_cache
from typing import Any

import msgspec
from msgspec.structs import replace

from rules.abilities.model import Ability, AnyOperation, Apply, Bonus, Damage, Heal, Passive, Quantity, Use
from rules.abilities.targets import Targets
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
    use = use_of(usable_part(known)) if known else Use()
    effect = use.find(Apply) or Apply()
    modifiers = {_figure(name) or name: amount for name, amount in modifiers_of(effect).items()} | spell.modifiers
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


def as_listed(spell: Ability) -> Spell:
    """Its figures as a sheet's keys."""
    use = use_of(ability_of(Spell(spell.name), spell))
    effect = use.find(Apply) or Apply()
    return Spell(
        spell.name,
        check=use.roll_under,
        casting_time=use.casting_time,
        range=use.targets.range,
        max_targets=use.targets.most,
        damage=formula_of(use.find(Damage)),
        heal=formula_of(use.find(Heal)),
        defence=use.against == "evasion",
        condition=effect.condition,
        modifiers=modifiers_of(effect),
        rounds=effect.rounds if isinstance(effect.rounds, int) else None,
    )


def usable_part(ability: Ability) -> Ability:
    """A Zones spell without whatever this game has no rule for. Any other ability is returned as it is."""
    return _usable_part(ability) if ability.use and ability.use.roll_under is not None else ability


@lru_cache(maxsize=1024)
def _usable_part(spell: Ability) -> Ability:
    use, reach = use_of(spell), use_of(spell).targets
    first_of_each: dict[type, AnyOperation] = {}
    for operation in filter(None, map(_operation, use.run)):
        first_of_each.setdefault(type(operation), operation)
    is_evaded = use.against == "evasion"
    plain = Use(
        targets=Targets(reach.range, "shot" if reach.shape == "shot" else "target", most=reach.most or None),
        against=use.against if is_evaded else Use().against,
        resisted=use.resisted if use.resisted in ("sure", "none") or (is_evaded and use.resisted == "negate") else None,
        run=tuple(first_of_each.values()),
        roll_under=use.roll_under,
        casting_time=use.casting_time,
    )
    return replace(spell, use=plain, passive=Passive(), only_while=None)


def _figure(name: str) -> str | None:
    return _FIGURES.get(name) or FIGURES.get(name)


def _operation(operation: AnyOperation) -> AnyOperation | None:
    match operation:
        case Damage(Quantity(int(flat), dice), _, "hp") if flat or dice:
            return replace(operation, amount=Quantity(flat, dice), drains=False)
        case Heal(Quantity(int(flat), dice), "hp") if flat or dice:
            return Heal(Quantity(flat, dice))
        case Apply(passive, condition, rounds):
            plain = (
                one for one in passive.bonuses if isinstance(one.amount, int) and one == Bonus(one.figure, one.amount)
            )
            bonuses = tuple(one for one in plain if _figure(one.figure))
            condition = condition if condition in CONDITIONS.keys else None
            if bonuses or condition:
                return Apply(Passive(bonuses), condition, rounds if isinstance(rounds, int) else None)
    return None


def keep_figures(fight: Fight, later: FightState) -> None:
    fight.state.kept |= later.kept


def upgrade_1(saved: dict[str, Any]) -> None:
    """Format 1 saved the spell of a paused hit as its sheet's keys."""
    for step in saved.get("agenda", []):
        hit = step.get("blow", step)
        if spell := hit.get("spell"):
            hit["spell"] = msgspec.to_builtins(ability_of(msgspec.convert(spell, Spell)))
