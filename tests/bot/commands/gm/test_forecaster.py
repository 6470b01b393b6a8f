"""How a forecast's fights are shared out, and how few the search for shards needs."""

import pytest

from bot.forecasts import forecaster
from rules.ai.forecast import Simulation
from tests.support.stage import HERO, ORC, stage


@pytest.fixture
async def job(table, tmp_path):
    await stage(table, tmp_path, [HERO | {"hp": 60}], [ORC])
    fight = (await table.session.referee.look(table.session.call("gm"))).fight
    return forecaster.Job(fight.game, fight.state, {}, fight.library, 1, 600, bearer=fight.everyone[-1].id)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
async def test_a_seed_gives_one_answer_however_many_processes_play(job, monkeypatch):
    monkeypatch.setattr(forecaster, "FIGHTS", 50)
    monkeypatch.setattr(forecaster, "TRIAL_FIGHTS", 20)
    alone, shared = (forecaster.Forecaster(job._replace(risk=0.5), print, count).report() for count in (1, 3))
    assert alone == shared
    assert alone.tally.fights == 50 and 0 < alone.tally.risk < 1


async def test_a_count_that_is_plainly_wrong_is_given_up_early(job, monkeypatch):
    played, tally = [], Simulation.tally
    monkeypatch.setattr(Simulation, "tally", lambda *given: played.append(tally(*given)) or played[-1])
    monkeypatch.setattr(forecaster, "FIGHTS", 1)
    assert forecaster.Forecaster(job._replace(risk=0.5), print).report().shards
    assert sum(one.fights for one in played) < 3 * forecaster.TRIAL_FIGHTS
