"""What a large library costs the party's messages."""

import threading

import pytest

from bot.referee.context import LARGEST_LIBRARY_ON_THE_LOOP
from rules.swordworld.party import rules
from tests.support.paths import FIXTURES


@pytest.mark.parametrize("line", ["/gm damage target:all amount:1", "/party status"])
@pytest.mark.parametrize("large", [False, True])
async def test_each_carers_remedies_are_listed_once_and_off_the_loop_if_it_is_large(table, monkeypatch, line, large):
    if large:
        text = " ".join(f"[Dart{n}] MP1 power 10" for n in range(LARGEST_LIBRARY_ON_THE_LOOP + 1))
        await table.play(f"/library add text:{text}")
    await table.play(f"/combat start file:{FIXTURES}/ambush.toml\n/combat end\n/gm damage target:all amount:1")
    listed, treatments = [], rules._treatments

    def noting(fight, who):
        listed.append((who.id, threading.current_thread() is not threading.main_thread()))
        return treatments(fight, who)

    monkeypatch.setattr(rules, "_treatments", noting)
    await table.play(line)
    assert len(listed) == len(set(listed)) == 4
    assert {in_a_thread for _, in_a_thread in listed} == {large}
