"""Playing a combat out again and again, on copies, with everyone left to the tactics."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from math import sqrt
from typing import Any, Literal

import msgspec

from rules.common.events import Event
from rules.dice.source import Dice
from rules.engine.combatants.naming import kind_of
from rules.engine.common_events import ConditionGained, FigureSet
from rules.engine.fight import AnyFight, AnyGame
from rules.engine.library import EMPTY_LIBRARY, Library
from rules.engine.state import Combatant, FightState, Side

MOST_ROUNDS = 50
# In standard deviations: 95% confidence.
_Z = 1.96
# A 6-6 against a 1-1 is as much as luck alone gives, in either game.
FLUKE = 0.06
SCRATCH = 0.3

Outcome = Literal["won", "lost", "drawn", "cut_off"]


@dataclass
class Tally:
    """Sums over the fights played. Combatants go by their ids."""

    fights: int = 0
    endings: Counter[tuple[Outcome, int]] = field(default_factory=Counter)
    falls: Counter[int] = field(default_factory=Counter)
    deaths: Counter[int] = field(default_factory=Counter)
    mp: Counter[int] = field(default_factory=Counter)
    items: Counter[tuple[int, str]] = field(default_factory=Counter)
    assumed: dict[tuple[int, str], str] = field(default_factory=dict)

    def add(self, other: "Tally") -> None:
        self.fights += other.fights
        self.endings.update(other.endings)
        self.falls.update(other.falls)
        self.deaths.update(other.deaths)
        self.mp.update(other.mp)
        self.items.update(other.items)
        self.assumed |= other.assumed

    def share(self, outcome: Outcome) -> float:
        return sum(times for (ending, _), times in self.endings.items() if ending == outcome) / self.fights

    @property
    def risk(self) -> float:
        return 1 - self.share("won")

    @property
    def margin(self) -> float:
        """To the farther end of Wilson's interval, which does not vanish when every fight goes one way."""
        won, pull = self.share("won"), _Z**2 / self.fights
        centre = (won + pull / 2) / (1 + pull)
        return abs(centre - won) + sqrt(pull * won * (1 - won) + pull**2 / 4) / (1 + pull)


class Simulation:
    """One combat, kept as bytes so that each fight starts from a fresh copy."""

    def __init__(
        self,
        game: AnyGame,
        state: FightState[Any, Any],
        settings: Mapping[str, str],
        library: Library[Any] = EMPTY_LIBRARY,
    ) -> None:
        self.game = game
        self._library = library
        self._settings = {**settings, "strict": "on"}
        self._saved = msgspec.msgpack.encode(state)
        self._decoder = msgspec.msgpack.Decoder(game.state)

    def open(self, dice: Dice) -> AnyFight:
        state = self._decoder.decode(self._saved)
        fight: AnyFight = self.game.open(state, dice, self._settings, state.gm)
        fight.is_narrated = False
        return fight.with_library(self._library)

    def tally(self, dice: Iterable[Dice], goes_on: Callable[[], bool]) -> Tally:
        """Plays one fight with each of `dice`. `goes_on` is asked after each round, and may call a halt."""
        tally = Tally()
        for fight in map(self.open, dice):
            party = [(who, *self.game.supplies(who)) for who in fight.everyone if who.side == "party"]
            fallen = {who.id for who in fight.everyone if who.fallen}
            if (outcome := _play_out(fight, goes_on)) is None:
                break
            tally.fights += 1
            tally.endings[outcome, fight.state.round] += 1
            fight.game.finish(fight)
            fight.run_agenda(passively=True)
            _count_falls(tally, fight, fallen)
            for who, mp, items in party:
                mp_left, items_left = self.game.supplies(who)
                tally.mp[who.id] += mp - mp_left
                for name, count in items.items():
                    tally.items[who.id, name] += count - items_left.get(name, 0)
        return tally


def _play_out(fight: AnyFight, goes_on: Callable[[], bool]) -> Outcome | None:
    """As `Fight.settle` does, but that a missing figure is guessed and no round waits for a person."""
    state, game = fight.state, fight.game
    last_round = max(state.round - 1, 0) + MOST_ROUNDS
    for who in fight.everyone:
        who.automatic = True
    if not state.round:
        game.begin(fight)
    while True:
        while not fight.run_agenda() and fight.question:
            fight.answer(game.tactics.answer(fight, fight.question))
        # Whoever fell in the open slot may still strike back.
        if len(standing := fight.sides_standing()) < 2 and not _has_last_blow(fight, standing):
            return "won" if "party" in standing else "lost" if standing else "drawn"
        if state.round > last_round:
            state.round = last_round
            return "cut_off"
        if fight.rounds_opened:
            fight.rounds_opened = 0
            if not goes_on():
                return None
        if not fight.play_on():
            fight.skip_slot()


def _has_last_blow(fight: AnyFight, standing: set[Side]) -> bool:
    return bool(standing) and any(fight.get(who).side not in standing for who in fight.state.acting)


def _count_falls(tally: Tally, fight: AnyFight, fallen_before: set[int]) -> None:
    fallen = fallen_before | {who.id for who in fight.everyone if who.fallen}
    for event in fight.events:
        if type(event) is ConditionGained and event.condition in ("unconscious", "dead"):
            fallen.add(event.who.id)
        elif type(event) is FigureSet:
            tally.assumed[event.who.id, event.figure] = event.value
    tally.falls.update(fallen)
    tally.deaths.update(who.id for who in fight.everyone if "dead" in who.conditions)


class CannotBeHit(Event):
    who: Combatant
    side: Side


class CannotBeHurt(Event):
    who: Combatant
    side: Side


class CannotHarm(Event):
    who: Combatant


def mismatches(fight: AnyFight) -> Iterator[Event]:
    """By the figures as they stand, wherever everyone is."""
    standing, threats = [who for who in fight.everyone if not who.fallen], fight.game.tactics.threats
    for who in standing:
        opponents = [other for other in standing if other.side != who.side]
        landing = (harm for other in opponents for hit, harm in threats(fight, other, who) if hit > FLUKE)
        if (first := next(landing, None)) is None:
            yield CannotBeHit(who, who.side)
        elif first < SCRATCH and all(harm < SCRATCH for harm in landing):
            yield CannotBeHurt(who, who.side)
        armed = any(True for _ in threats(fight, who, opponents[0]))
        own = (threat for other in opponents for threat in threats(fight, who, other))
        if armed and not any(hit > FLUKE and harm >= SCRATCH for hit, harm in own):
            yield CannotHarm(who)


def unused(fight: AnyFight) -> dict[str, list[str]]:
    """What the tactics leave unused, under each sheet's name, so that copies are named once."""
    found: dict[str, dict[str, None]] = {}
    for who in fight.everyone:
        found.setdefault(kind_of(who), {}).update(dict.fromkeys(fight.game.tactics.unused(fight, who)))
    return {name: list(things) for name, things in found.items() if things}
