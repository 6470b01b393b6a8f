import gc
import weakref
from math import inf

import pytest

from bot.runtime import Freezer


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
def collect_with():
    """Makes that the collector's only callback, and leaves it no collections but the test's own."""
    callbacks = gc.callbacks[:]
    gc.disable()

    def use(freezer):
        gc.callbacks[:] = [freezer]

    yield use
    gc.callbacks[:] = callbacks
    gc.unfreeze()
    gc.enable()


def dropped_after_a_collection(generation=2):
    cycle = Cycle()
    gc.collect(generation)
    return weakref.ref(cycle)


def test_what_survives_a_slow_collection_is_passed_by_until_a_thaw(collect_with):
    collect_with(Freezer(seconds=0, freezes_between_thaws=3))
    for _ in range(2):
        cycle = dropped_after_a_collection()
        gc.collect()
        gc.collect()
        assert cycle()
        gc.collect()
        assert not cycle()
        gc.collect()
        gc.collect()


@pytest.mark.parametrize(("seconds", "generation"), [(inf, 2), (0, 1)])
def test_nothing_is_frozen_after_a_quick_or_a_partial_collection(collect_with, seconds, generation):
    collect_with(Freezer(seconds, freezes_between_thaws=3))
    cycle = dropped_after_a_collection(generation)
    gc.collect()
    assert not cycle()
