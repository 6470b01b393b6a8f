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


async def test_a_bard_plays_a_finale_into_a_melee_where_a_spell_could_stray(table):
    shot = "1体 30m/射撃 必中 3点"
    figures = f'能力値=12 12 12 12 12 12 位置=自軍後方 能力=["▶【礫】{shot}", "呪歌 ▶【終律：風】{shot}"]'
    await table.play(f"""/戦闘 準備 ルール:2.5
        /gm 追加 名前:カイ 陣営:味方 hp:20 データ:ファイター=2 能力値=12 12 12 12 12 12 位置=前線
        /gm 追加 名前:ノア 陣営:味方 データ:ソーサラー=2 バード=2 {figures}
        /gm 追加 名前:狼 hp:10 先制値:5 データ:位置=前線
        /戦闘 開始 先攻:味方""")
    assert "終律：風" in (await table.play("/gm auto target:ノア"))["text"]
    assert await table.hp("狼") < 10
