"""Seeded fights of every game by buttons, menus and forms, in Japanese. `PRESSING_SEEDS=20` plays more."""

import os

import pytest

from rules.games import GAMES
from tests.support.discord.dead_ends import foreign_words
from tests.support.discord.random_table import RandomTable
from tests.support.discord.simulated import Server

SEEDS, TURNS = int(os.environ.get("PRESSING_SEEDS", 1)), 48


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(SEEDS))
async def test_no_message_is_a_dead_end_or_holds_a_word_of_the_code(tmp_path, game, seed):
    async with Server(tmp_path, locale="ja") as server:
        table = RandomTable(server, game, seed)
        await table.play(TURNS)
    if table.faults:
        pytest.fail("\n".join(f"{kind}: {instance}" for kind, instance in table.faults.items()), pytrace=False)
    assert {"combat join", "combat begin", "menu", "panel", "combat end"} <= table.accepted


def test_the_words_of_the_code_are_told_from_those_of_the_table():
    assert foreign_words("小鬼A に 2d6+3、HP 9 → 4（H39）<@12> 3m C値10") == []
    assert foreign_words("dual\\_strike 刃 False {'数': '3'}") == ["dual_strike", "False", "{", "}"]
