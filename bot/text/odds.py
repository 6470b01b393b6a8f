"""Odds as words."""

from bot.text.catalogue import Catalogue
from bot.text.markup import Markup, lines
from rules.dice.forms.damage import Damage
from rules.dice.notation import Roll
from rules.dice.odds import Odds
from rules.engine.game import AttackOdds

_SHARES = (0.05, 0.25, 0.5, 0.75, 0.95)


def percent(chance: float) -> Markup:
    """A chance in percent: never 0% for what can happen, nor 100% for what can fail."""
    if 0 < chance < 0.00005:
        return Markup("<0.01%")
    if 0.99995 <= chance < 1 - 1e-11:
        return Markup(">99.99%")
    return Markup(f"{round(chance * 100, 2):g}%")


def decimal(number: float) -> Markup:
    return Markup(f"{round(number, 2) + 0:.2f}".rstrip("0").rstrip("."))


def tell_odds(say: Catalogue, roll: Roll, odds: Odds) -> Markup:
    shares = zip(_SHARES, odds.percentiles(*_SHARES), strict=True)
    rare = {"high": percent(odds.critical), "low": percent(odds.fumble)}
    of_rare = say("odds-power", **rare) if isinstance(roll.form, Damage) else say("odds-automatic", **rare)
    return lines(
        [
            say("odds-heading", label=roll.label, expression=Markup(f"`{roll.expression}`")),
            None if odds.success is None else say("odds-success", chance=percent(odds.success)),
            say("odds-mean", mean=decimal(odds.mean), low=min(odds.chances), high=_highest(odds)),
            of_rare if odds.critical or odds.fumble else None,
            say("odds-percentiles", totals=Markup(" / ".join(f"{share:.0%}: {total}" for share, total in shares))),
            say("odds-each-repeat", count=roll.repeats) if roll.repeats > 1 else None,
            say("roll-doubt", word=roll.doubt[:40]) if roll.doubt else None,
        ]
    )


def _highest(odds: Odds) -> int | None:
    return None if odds.endless else max(odds.chances)


def tell_attack_odds(say: Catalogue, target: Markup, attack_odds: AttackOdds) -> Markup:
    hit, on_hit = attack_odds.hit, attack_odds.damage_on_hit
    return say("odds-prospect", target=target, hit=percent(hit), on_hit=decimal(on_hit), mean=decimal(hit * on_hit))
