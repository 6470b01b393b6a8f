"""Seeded fights, in every game, of random legal actions, illegal ones and GM corrections."""

import random

import msgspec
import pytest

from rules.engine.common_events import ConditionGained
from rules.engine.view import view
from tests.support.driver import Driver
from tests.support.paths import FIXTURES
from tests.support.random_fights import ENCOUNTERS, SEEDS, SeededDice, assert_sound, play


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", ENCOUNTERS)
@pytest.mark.parametrize("unruly", [False, True], ids=["legal", "unruly"])
def test_a_fight_reloaded_after_every_command_equals_one_that_never_was(name, seed, unruly):
    twins = play(name, seed, unruly=unruly), play(name, seed, unruly=unruly, reload=True)
    for straight, reloaded in zip(*twins, strict=True):
        assert straight.state == reloaded.state
        assert_sound(straight)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", ENCOUNTERS)
def test_nobody_acts_twice_in_a_round_and_nobody_on_their_feet_is_skipped(name, seed):
    round_, acting, finished, due = 0, set(), set(), set()
    for fight in play(name, seed):
        seen = view(fight, "gm")
        # Waiting and cancelling give a turn back, and a fall excuses from one.
        giving_back = ("Waited", "HeldBack", "Cancelled")
        again = {event.who.body for event in fight.events if type(event).__name__ in giving_back}
        again = {who.id for who in fight.everyone if who.body in again}
        fell = {event.who.body for event in fight.events if isinstance(event, ConditionGained)}
        finished = (finished | (acting - set(seen.acting))) - again
        due = (due - acting) | (again & acting)
        due = {
            who for who in due if not servant(fight, who) and not (fight.get(who).down or fight.get(who).body in fell)
        }
        if seen.round != round_:
            assert due == set(), f"skipped in round {round_}"
            round_, finished = seen.round, set()
            due = {who.id for who in seen.combatants.values() if who.details.to_act}
        acting = set(seen.acting)
        assert acting & finished == set(), f"twice in round {round_}"


def servant(fight, who):
    """Its turn may come and go within one command."""
    return getattr(fight.get(who), "master", None) is not None


@pytest.mark.parametrize("name", ENCOUNTERS)
async def test_through_commands_a_refusal_changes_nothing_and_undo_restores_exactly(database, name):
    driver, chance = Driver(database, FIXTURES, "ja"), random.Random(name)
    driver.session.dice._real = SeededDice(name)
    await driver.play(f"/combat start file:{name}\n/combat begin")

    async def look():
        return await driver.session.referee.look(driver.session.call("gm"))

    states, refusals = [(await look()).fight.state], 0
    for _ in range(80):
        ctx = await look()
        answer = await driver.send(random_line(ctx.fight, chance))
        after = await look()
        if answer["ok"]:
            states.append(after.fight.state)
        else:
            refusals += 1
            assert after.table.head == ctx.table.head
    assert refusals > 3
    assert len(states) > 20
    for state in reversed(states[:-1]):
        await driver.play("/gm undo")
        assert (await look()).fight.state == state
    for state in states[1:]:
        await driver.play("/gm redo")
        assert (await look()).fight.state == state


def random_line(fight, chance):
    if (ask := fight.question) and chance.random() < 0.8:
        return f"/answer choice:{chance.choice(fight.choices(ask))}"
    if not fight.state.acting or chance.random() < 0.1:
        return chance.choice(("/gm next", "/gm allow"))
    who = fight.get(chance.choice(fight.state.acting)) if chance.random() < 0.9 else chance.choice(fight.everyone)
    action = chance.choice(list(fight.game.candidates(fight, who)))
    options = []
    for name, value in msgspec.structs.asdict(action).items():
        if name in ("actor", "servant") or isinstance(value, list):
            value = ",".join(f"#{one}" for one in (value if isinstance(value, list) else [value]))
        if value:
            options.append(f"{name.rstrip('_')}:{value}")
    return " ".join([f"/{action.command}", *options])
