"""Automatic play from wherever random play has left a fight."""

from itertools import islice

import pytest

from rules.ai import automatic
from rules.ai.forecast import Simulation, mismatches, unused
from rules.ai.shard_search import count_for_risk
from rules.engine.common_events import Warned
from tests.support.random_fights import ENCOUNTERS, SEEDS, SeededDice, assert_sound, play


def simulations(name, seed):
    for fight in islice(play(name, seed, unruly=True), 0, None, 15):
        if len(fight.sides_standing()) == 2:
            yield Simulation(fight.game, fight.state, fight.settings)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", ENCOUNTERS)
def test_any_fight_can_be_forecast(name, seed):
    for simulation in simulations(name, seed):
        fight = simulation.open(SeededDice(seed))
        assert all(event.who in fight.everyone for event in mismatches(fight))
        assert all(unused(fight).values())
        assert simulation.tally([SeededDice(seed)] * 2, lambda: True).endings.total() == 2


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", ENCOUNTERS)
def test_the_tactics_end_each_turn_by_themselves_and_break_no_rule_at_a_lenient_table(name, seed):
    for simulation in simulations(name, seed):
        fight = simulation.open(SeededDice(seed))
        fight.use_settings({**fight.settings, "strict": "off"})
        for who in fight.everyone:
            who.automatic = True
        fight.settle()
        assert_sound(fight)
        assert max(fight.automatic_actions.values(), default=0) < automatic.MOST_ACTIONS
        assert not any(isinstance(event, Warned) for event in fight.events)


@pytest.mark.parametrize(("wanted", "count"), [(0.05, 0), (0.31, 11), (0.89, 40), (0.99, 64)])
def test_the_search_finds_the_count_whose_risk_is_nearest(wanted, count):
    assert count_for_risk(wanted, lambda shards: min(0.09 + shards / 50, 0.95)) == count


def test_the_search_ends_at_a_count_that_is_near_enough():
    assert count_for_risk(0.5, {0: 0.1, 4: 0.48, 8: 0.5}.get, near_enough=0.03) == 4


def test_a_search_that_is_halted_gives_the_nearest_so_far():
    assert count_for_risk(0.5, {0: 0.1, 4: 0.3}.get) == 4
