"""Work that grows with a fight is done in a thread, so that other tables need not wait for it."""

import threading

import pytest

from bot.referee.context import LARGEST_ON_THE_LOOP
from rules.ai.automatic import Autoplay
from rules.engine import view
from tests.support.paths import FIXTURES


def threads_of(monkeypatch, owner, name):
    """Gathers whether each call of that function is made in a thread."""
    found, function = set(), getattr(owner, name)

    def noting(*arguments):
        found.add(threading.current_thread() is not threading.main_thread())
        return function(*arguments)

    monkeypatch.setattr(owner, name, noting)
    return found


@pytest.mark.parametrize("line", ["/combat map", "/figures", "/panel", "/panel target:Mia"])
@pytest.mark.parametrize("crowded", [False, True])
async def test_a_crowd_is_looked_at_in_a_thread(table, monkeypatch, line, crowded):
    await table.play(f"/combat start file:{FIXTURES}/ambush.toml")
    await table.play(f"/gm add name:Imp hp:5 initiative:1 count:{LARGEST_ON_THE_LOOP if crowded else 1}")
    in_a_thread = threads_of(monkeypatch, view, "_rank")
    assert (await table.session.run(line)).ok
    assert in_a_thread == {crowded}


@pytest.mark.parametrize(
    "line", ["/gm auto", "/gm auto actor:Mia,Sera,Aldo,Dorn always:true", "/gm setting name:auto_foes value:on"]
)
async def test_the_bot_plays_in_a_thread(table, monkeypatch, line):
    await table.play(f"/combat start file:{FIXTURES}/ambush.toml\n/combat begin")
    in_a_thread = threads_of(monkeypatch, Autoplay, "take_action")
    await table.play(line)
    assert in_a_thread == {True}
