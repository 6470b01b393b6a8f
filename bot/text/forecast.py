"""A forecast in words, for the GM alone."""

from collections import Counter
from collections.abc import Iterator
from math import ceil

from bot.forecasts.forecaster import FIGHTS, Report
from bot.text.catalogue import Catalogue
from bot.text.markup import Markup, lines
from bot.text.names import is_part
from bot.text.narration import Narrator
from rules.ai.forecast import MOST_ROUNDS, Tally
from rules.common.events import Word
from rules.engine.combatants.naming import kind_of
from rules.engine.state import Combatant
from rules.games import SharedFight

# Past this, the forecast for a proposal is said to miss the wanted risk.
_NEAR_ENOUGH = 0.1


def tell_forecast(say: Catalogue, fight: SharedFight, report: Report) -> Markup:
    tally, narrator = report.tally, Narrator(say, fight.sight)
    assumed = dict.fromkeys(
        say("forecast-figure", who=_sheet_name(fight.get(who)), figure=Word(figure), value=value)
        for (who, figure), value in sorted(tally.assumed.items())
    )
    ignored = [say("forecast-unused", who=name, things=things) for name, things in report.unused.items()]
    return lines(
        [
            *_outcomes(say, tally),
            *(_fate(say, tally, who) for who in fight.everyone if who.side == "party"),
            *map(narrator.sentence, report.mismatches),
            say("forecast-assumed", figures=[*assumed]) if assumed else None,
            f"-# {say('forecast-tactics')}",
            f"-# {say('forecast-ignored', things=ignored)}" if ignored else None,
        ]
    )


def tell_proposal(say: Catalogue, report: Report, bearer: Combatant, risk: int) -> Markup:
    found = report.tally.risk
    if not report.shards and found + _NEAR_ENOUGH >= risk / 100:
        return say("forecast-no-shards", risk=risk)
    spread = [say("forecast-shards", kind=Word(kind), count=count) for kind, count in report.shards.items()]
    count = sum(report.shards.values())
    return lines(
        [
            say("forecast-off-target", risk=100 * found) if abs(found - risk / 100) > _NEAR_ENOUGH else None,
            say("forecast-proposal", risk=risk, who=bearer.name, count=count, spread=spread) if count else None,
        ]
    )


def _sheet_name(who: Combatant) -> str:
    return who.name if is_part(who) else kind_of(who)


def _outcomes(say: Catalogue, tally: Tally) -> Iterator[str]:
    # Rounded up, so that it is never understated.
    margin = ceil(1000 * tally.margin) / 10
    yield say("forecast-win", chance=100 * tally.share("won"), margin=margin, fights=f"{tally.fights:,}")
    if tally.fights < FIGHTS:
        yield say("forecast-short", wanted=f"{FIGHTS:,}")
    if lost := tally.share("lost"):
        yield say("forecast-lost", chance=100 * lost)
    if drawn := tally.share("drawn"):
        yield say("forecast-drawn", chance=100 * drawn)
    if cut_off := tally.share("cut_off"):
        yield say("forecast-cut-off", chance=100 * cut_off, rounds=MOST_ROUNDS)
    ended = Counter({ending: times for ending, times in tally.endings.items() if ending[0] != "cut_off"})
    if rounds := sorted(number for _, number in ended.elements()):
        tenth = len(rounds) // 10
        yield say("forecast-rounds", mean=sum(rounds) / len(rounds), low=rounds[tenth], high=rounds[-1 - tenth])


def _fate(say: Catalogue, tally: Tally, who: Combatant) -> Markup:
    falls, dies = (100 * times[who.id] / tally.fights for times in (tally.falls, tally.deaths))
    fate = say("forecast-character", who=who.name, falls=falls, dies=dies)
    spent = [say("forecast-mp", amount=_mean(tally, tally.mp[who.id]))] if tally.mp[who.id] > 0 else []
    for (owner, name), used in tally.items.items():
        if owner == who.id and used > 0:
            spent.append(say("forecast-item", name=name, amount=_mean(tally, used)))
    return say("forecast-spends", fate=fate, spent=spent) if spent else fate


def _mean(tally: Tally, total: int) -> float | str:
    """The mean for one fight, with enough digits that a rare use does not read as none."""
    mean = total / tally.fights
    return mean if mean >= 0.1 else f"{mean:.1g}"
