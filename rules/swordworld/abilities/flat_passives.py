"""A sheet's feats, `on_hit` and `reductions`, written as keys such as `modifiers.damage=4`, as abilities."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from rules.abilities.model import (
    Ability,
    AnyOperation,
    Apply,
    Bonus,
    Damage,
    Moment,
    Passive,
    Quantity,
    Scope,
    Trait,
    Trigger,
    Use,
)
from rules.abilities.targets import Targets
from rules.swordworld.abilities.variants import at_rank
from rules.swordworld.sheet.schema import Feat, Infliction

LOWEST_CRITICAL = 8
_NOTHING = Passive()
_TWO_HANDED = Scope(weapons=("two_handed",))
_TAUNT = Trigger("hit", (Apply(Passive(traits=(Trait("must_attack"),))),))
_MOMENTS: dict[str, Moment] = {"hit": "hit", "wound": "wound", "automatic": "double_six"}
_FLAGS = ("in_totals", "merciful", "adds_spell")
_NEEDS = {"needs_two_hands": "two_handed", "needs_edge": "edged"}


def plain(modifiers: Mapping[str, int], besides: Passive | None = None) -> Passive:
    """Figures and their changes as bonuses, together with another passive."""
    if not modifiers:
        return besides or _NOTHING
    return _plain(tuple(modifiers.items()), besides or _NOTHING)


@lru_cache(maxsize=1024)
def _plain(modifiers: tuple[tuple[str, int], ...], besides: Passive) -> Passive:
    return Passive((*(Bonus(*one) for one in modifiers), *besides.bonuses), besides.traits, besides.triggers)


def joined(passives: Iterable[Passive]) -> Passive:
    whole = _NOTHING
    for one in passives:
        whole = Passive(whole.bonuses + one.bonuses, whole.traits + one.traits, whole.triggers + one.triggers)
    return whole


@lru_cache(maxsize=256)
def reduction(element: str, amount: int) -> Passive:
    return Passive((Bonus("damage_taken", -amount, scope=Scope(elements=(element,))),))


def of_infliction(infliction: Infliction) -> Passive:
    run: list[AnyOperation] = []
    if infliction.damage:
        run.append(Damage(Quantity(infliction.damage), "physical"))
    if infliction.condition or infliction.modifiers:
        run.append(Apply(plain(infliction.modifiers), infliction.condition, infliction.rounds))
    return Passive(triggers=(Trigger(_MOMENTS[infliction.when], tuple(run)),))


def of_feat(feat: Feat) -> Ability:
    declared = feat.declared or feat.targets > 1
    scope = Scope(weapons=tuple(feat.weapons)) if feat.weapons and not declared else None
    bonuses = [Bonus(figure, amount, scope=scope) for figure, amount in feat.modifiers.items()]
    if feat.two_handed:
        bonuses.append(Bonus("damage", feat.two_handed, scope=_TWO_HANDED))
    if feat.adds_magic_power:
        bonuses.append(Bonus("damage", plus="magic_power"))
    traits = [Trait(flag) for flag in _FLAGS if getattr(feat, flag)]
    if feat.critical_floor != LOWEST_CRITICAL:
        traits.append(Trait("critical_floor", amount=feat.critical_floor))
    passive = Passive(tuple(bonuses), tuple(traits), (_TAUNT,) if feat.taunts else ())
    if not declared:
        return Ability(feat.name, "feat", passive=passive)
    use = Use(
        ("declared",),
        targets=Targets(most=feat.targets if feat.targets > 1 else None),
        run=(Apply(passive),) if passive != _NOTHING else (),
        risk=plain(feat.drawback).bonuses,
        weapons=(*feat.weapons, *(need for key, need in _NEEDS.items() if getattr(feat, key))),
    )
    return Ability(feat.name, "feat", use=use)


def as_feat(ability: Ability) -> Feat:
    """As much of a feat as keys can say, for other keys to change."""
    use = ability.use if ability.use and "declared" in ability.use.timing else None
    passive = joined(one.passive for one in use.run if isinstance(one, Apply)) if use else ability.passive
    traits = {trait.name: trait.amount for trait in passive.traits}
    feat = Feat(ability.name, use is not None, critical_floor=traits.get("critical_floor", LOWEST_CRITICAL))
    for flag in _FLAGS:
        setattr(feat, flag, flag in traits)
    feat.taunts = _TAUNT in passive.triggers
    for bonus in passive.bonuses:
        amount = at_rank(bonus.amount)
        feat.adds_magic_power |= bonus.plus == "magic_power"
        if bonus.scope == _TWO_HANDED:
            feat.two_handed = amount
        elif amount:
            feat.modifiers[bonus.figure] = amount
    if use:
        feat.drawback = {one.figure: one.amount for one in use.risk if isinstance(one.amount, int)}
        feat.weapons = [kind for kind in use.weapons if kind not in _NEEDS.values()]
        feat.targets = use.targets.most or 1
        for key, need in _NEEDS.items():
            setattr(feat, key, need in use.weapons)
    return feat
