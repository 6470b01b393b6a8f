import random
from itertools import product
from math import hypot

import pytest

from bot.pictures.map_placement import CELL, Placer


def cells(column, row, columns, rows):
    return set(product(range(column, column + columns), range(row, row + rows)))


@pytest.mark.parametrize("seed", range(6))
def test_each_token_gets_the_nearest_free_place_until_there_is_none(seed):
    dice = random.Random(seed)
    width, height = dice.randint(20, 31), dice.randint(14, 25)
    placer, free = Placer(0, 0, width * CELL, height * CELL), cells(0, 0, width, height)
    # These hang over the edges.
    for column, row in ((0, 5), (width, 9), (7, 0), (9, height)):
        placer.reserve((column * CELL, row * CELL), 2 * CELL)
        free -= cells(column - 2, row - 2, 4, 4)
    places = []
    for _ in range(40):
        column, row, bias = dice.randint(-3, width), dice.randint(-3, height), dice.choice((-1, 1))
        columns, rows = dice.randint(2, 7), dice.randint(2, 4)
        fitting = [
            (hypot((x - column) * 0.8, y - row) - 0.3 * bias * (x - column), x, y)
            for x, y in free
            if (x - column) % 2 == (y - row) % 2 == 0 and cells(x, y, columns, rows) <= free
        ]
        near = (column + columns / 2) * CELL, (row + rows / 2) * CELL
        places.append(placer.claim(near, columns * CELL, rows * CELL, bias))
        if fitting:
            _, x, y = min(fitting)
            assert places[-1] == ((x + columns / 2) * CELL, (y + rows / 2) * CELL)
            free -= cells(x, y, columns, rows)
        else:
            assert places[-1] is None
    assert places[0]
    assert None in places
