"""The steps of a combat or an adventure as it finally went: without what was undone, and with what was redone."""

from bisect import bisect_left, bisect_right
from collections.abc import Container, Iterator
from itertools import groupby
from typing import NamedTuple

from bot.runtime import give_way
from bot.store.action_records import read_actions
from bot.store.tables import Record, Revision

History = list[tuple[Revision, Record]]


class Step(NamedTuple):
    # The state that it left.
    revision: Revision
    # The round in which it was taken. None is between fights.
    round: int | None
    # Discord's markdown, as the reader was told it.
    text: str
    # How many steps were taken back after this one.
    undone: int


def _surviving(revisions: list[Revision]) -> tuple[list[int], set[int]]:
    """The numbers of the steps that lead to the last state, and of all that were steps rather than undo or redo."""
    # For each revision, the latest step that its state holds; and for each step, the one before it.
    latest: dict[int | None, int | None] = {None: None}
    before: dict[int, int | None] = {}
    links = {revision.number: (revision.undo, revision.redo) for revision in revisions}
    previous = None
    for revision in revisions:
        if previous and revision.redo == previous.number:
            restored = previous.undo
            # A player's taking back also passes over the unseen revisions around the step.
            while restored and restored in links and links[restored][0] != revision.undo:
                restored -= 1
            latest[revision.number] = latest.get(restored)
        elif previous and previous.redo and links[revision.number] == links.get(previous.redo):
            latest[revision.number] = latest[previous.redo]
        else:
            latest[revision.number], before[revision.number] = revision.number, previous and latest[previous.number]
        previous = revision
    kept, step = [], latest[revisions[-1].number]
    while step is not None:
        kept.append(step)
        step = before[step]
    return kept[::-1], set(before)


def _replaced_by_amending(history: History, kept: list[int]) -> set[int]:
    """Returns the steps that an amendment retells: all since the state that it was played from."""
    gone: set[int] = set()
    for revision, record in history:
        if record.command == "gm amend" and revision.number in kept and (play := read_actions(record.played)):
            gone.update(kept[bisect_right(kept, play.base or 0) : bisect_left(kept, revision.number)])
    return gone


def _rounds(revisions: list[Revision]) -> list[int]:
    """Returns each revision's round, found by bisection so that few snapshots are opened."""
    opened: dict[int, int] = {}

    def round_at(index: int) -> int:
        if index not in opened:
            opened[index] = revisions[index].open().round
            give_way()
        return opened[index]

    rounds: list[int] = []
    while (first := len(rounds)) < len(revisions):
        current = round_at(first)
        rounds += [current] * (bisect_left(range(len(revisions)), current + 1, first + 1, key=round_at) - first)
    return rounds


def _rounds_taken_in(revisions: list[Revision]) -> Iterator[tuple[int, int | None]]:
    """Each one's number and round. The step that ends a round belongs to it, though it leaves the next one open."""
    for _, alike in groupby(revisions, lambda revision: revision.combat):
        steps = list(alike)
        if steps[0].open().between_fights:
            yield from ((step.number, None) for step in steps)
        else:
            rounds = _rounds(steps)
            yield from ((step.number, was or now) for step, was, now in zip(steps, [0, *rounds], rounds, strict=False))


def timeline(history: History, *, as_gm_of: Container[int]) -> list[Step]:
    """Returns the steps that the reader was told of. Even the number of the others could give a secret away.

    `as_gm_of` holds the first revisions of the combats whose secrets the reader may know."""
    kept, taken = _surviving([revision for revision, _ in history])
    gone = _replaced_by_amending(history, kept)
    kept, taken = [number for number in kept if number not in gone], taken - gone
    by_number = {revision.number: revision for revision, _ in history}
    round_of = dict(_rounds_taken_in([by_number[number] for number in kept]))
    steps: list[Step] = []
    for revision, record in history:
        text = (revision.combat in as_gm_of and record.gm_text) or record.players_text
        if revision.number in round_of and text:
            steps.append(Step(revision, round_of[revision.number], text, 0))
        elif revision.number in round_of and steps:
            # It may still have hidden someone.
            steps[-1] = steps[-1]._replace(revision=revision)
        elif revision.number in taken and text and steps:
            steps[-1] = steps[-1]._replace(undone=steps[-1].undone + 1)
    return steps
