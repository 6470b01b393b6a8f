"""A forecast's fights leave out some events, and nothing else."""

from itertools import islice

import pytest

from rules.ai.forecast import Simulation
from tests.support.random_fights import ENCOUNTERS, SeededDice, play


class Watched(Simulation):
    """Keeps the fight that it last opened."""

    is_narrated = False

    def open(self, dice):
        self.fight = super().open(dice)
        self.fight.is_narrated |= self.is_narrated
        return self.fight


@pytest.mark.parametrize("name", ENCOUNTERS)
def test_a_fight_goes_as_it_would_if_it_were_narrated(name):
    (start,) = islice(play(name, 0), 1)
    quiet, narrated = (Watched(start.game, start.state, start.settings) for _ in range(2))
    narrated.is_narrated = True
    for seed in range(3):
        assert quiet.tally([SeededDice(seed)], lambda: True) == narrated.tally([SeededDice(seed)], lambda: True)
        assert quiet.fight.state == narrated.fight.state
        assert len(quiet.fight.events) < len(narrated.fight.events)
