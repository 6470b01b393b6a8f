from bot.store import snapshots
from bot.store.open_states import OpenState, OpenStates
from bot.store.tables import Revision
from rules.engine.library import EMPTY_LIBRARY, Library
from rules.games import GAMES


def saved(gm):
    state = GAMES["sw2a"].state(gm=gm)
    return snapshots.pack(state), OpenState(state, 10)


def test_a_state_is_given_out_once():
    kept, (snapshot, state) = OpenStates(1000), saved("a")
    kept.keep(snapshot, EMPTY_LIBRARY, state)
    assert kept.take(snapshot, EMPTY_LIBRARY) is state
    assert kept.take(snapshot, EMPTY_LIBRARY) is None


def test_a_state_is_not_given_out_with_another_library():
    kept, (snapshot, state) = OpenStates(1000), saved("a")
    kept.keep(snapshot, EMPTY_LIBRARY, state)
    assert kept.take(snapshot, Library({})) is None


def test_the_oldest_makes_room():
    pairs = [saved(gm) for gm in "abc"]
    kept = OpenStates(25)
    for snapshot, state in pairs:
        kept.keep(snapshot, EMPTY_LIBRARY, state)
    assert [kept.take(snapshot, EMPTY_LIBRARY) for snapshot, _ in pairs] == [None, pairs[1][1], pairs[2][1]]


async def test_an_action_hands_its_state_to_the_next_command_and_a_refused_one_drops_it(table, opening, monkeypatch):
    opened, decode, session = [], Revision.open, table.session
    monkeypatch.setattr(Revision, "open", lambda revision: opened.append(revision) or decode(revision))
    assert (await session.run("@alice /done")).ok
    opened.clear()
    assert (await session.run("@bob /done")).ok
    assert not opened
    assert not (await session.run("@bob /attack target:Ogre King")).ok
    assert (await session.run("/done actor:Ogre King")).ok
    assert len(opened) == 1


async def test_a_correction_made_while_a_question_waits_hands_on_no_state(table, opening):
    await table.play("""
        /gm setting name:strict value:off
        /gm place target:Goblin B to:-4,1
        /standing question:cover choice:ask actor:Aldo
        /attack actor:Goblin B target:Mia
    """)
    assert (await table.session.run("/gm feat target:Goblin A,Goblin B name:Grit figures:taunts=true")).ok
    tables = table.session.referee.tables
    assert tables.open_states.take((await tables.load("terminal:main")).head.snapshot, EMPTY_LIBRARY) is None


async def test_exporting_a_log_in_its_thread_leaves_the_kept_state_alone(table, opening):
    for line in ("@alice /done", "/combat log"):
        assert (await table.session.run(line)).ok
    tables = table.session.referee.tables
    assert tables.open_states.take((await tables.load("terminal:main")).head.snapshot, EMPTY_LIBRARY)
