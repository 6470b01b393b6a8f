"""Finding room for tokens, so that none covers another."""

from functools import lru_cache
from math import ceil, dist, floor, hypot, inf, sqrt

from rules.engine.details import Point

CELL = 8
# What a column sideways counts for beside a row, and how much less on a token's own side or more on the other.
_SIDEWAYS, _OWN_SIDE = 0.8, 0.3
# So for each row up or down, the nearest place is this many columns to its own side, and counts as this far.
_BEST_SLANT = _OWN_SIDE / _SIDEWAYS / sqrt(_SIDEWAYS**2 - _OWN_SIDE**2)
_LEAST_A_ROW = sqrt(1 - (_OWN_SIDE / _SIDEWAYS) ** 2)


@lru_cache(maxsize=64)
def _every(step: int, count: int) -> int:
    """Returns that many bits, each a step above the last."""
    return ((1 << step * count) - 1) // ((1 << step) - 1)


def _runs(bits: int, length: int, step: int) -> int:
    """Returns the bits at which a run of that length begins."""
    found = 1
    while found < length:
        more = min(found, length - found)
        bits &= bits >> more * step
        found += more
    return bits


def _on_either_side(bits: int, place: int) -> list[int]:
    """Returns the highest bit up to that place and the lowest above it, where there are any."""
    split = max(0, place + 1)
    low, high = bits & (1 << split) - 1, bits >> split
    return ([low.bit_length() - 1] if low else []) + ([split + (high & -high).bit_length() - 1] if high else [])


class Placer:
    """A rectangle of cells, kept row after row as the bits of one number, which are set where a cell is free."""

    def __init__(self, left: float, top: float, width: float, height: float) -> None:
        self._left, self._top = left, top
        self._columns, self._rows = int(width // CELL), int(height // CELL)
        # A cell that is never free ends each row, so that no run goes on into the next.
        self._stride = self._columns + 1
        self._free = self._block(self._columns, self._rows)

    def _cell(self, x: float, y: float) -> tuple[int, int]:
        return round((x - self._left) / CELL), round((y - self._top) / CELL)

    def _block(self, columns: int, rows: int) -> int:
        first_column = _every(self._stride, rows)
        return (first_column << columns) - first_column

    def _take(self, column: int, row: int, columns: int, rows: int) -> None:
        left, top = max(0, column), max(0, row)
        columns, rows = min(self._columns, column + columns) - left, row + rows - top
        if columns > 0 and rows > 0:
            self._free ^= self._free & self._block(columns, rows) << top * self._stride + left

    def reserve(self, centre: Point, radius: float) -> None:
        cells = ceil(2 * radius / CELL)
        self._take(*self._cell(centre[0] - radius, centre[1] - radius), cells, cells)

    def reserve_line(self, start: Point, end: Point) -> None:
        steps = ceil(dist(start, end) / CELL)
        for share in (step / steps for step in range(steps)):
            self.reserve((start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share), CELL / 2)

    def claim(self, near: Point, width: float, height: float, bias: int) -> Point | None:
        """The middle of the free place of that size that is nearest; None if there is none.

        `bias` favours the left (-1) or the right (1)."""
        columns, rows = ceil(width / CELL), ceil(height / CELL)
        corners = _runs(_runs(self._free, columns, 1), rows, self._stride)
        wanted = self._cell(near[0] - columns * CELL / 2, near[1] - rows * CELL / 2)
        if not (corner := self._nearest(corners, *wanted, bias)):
            return None
        x, y = corner
        self._take(x, y, columns, rows)
        return self._left + (x + columns / 2) * CELL, self._top + (y + rows / 2) * CELL

    def _nearest(self, cells: int, column: int, row: int, bias: int) -> tuple[int, int] | None:
        """The nearest of those cells that is an even number of columns and rows away, so that tokens line up."""
        in_line, best = _every(2, self._stride // 2) << column % 2, (inf, 0, 0)
        for away in range(0, max(row + 1, self._rows - row), 2):
            if away * _LEAST_A_ROW > best[0]:
                break
            for y in (row - away, row + away) if away else (row,):
                if y >= 0 and (bits := cells >> y * self._stride & in_line):
                    for x in _on_either_side(bits, column + floor(bias * away * _BEST_SLANT)):
                        right = x - column
                        best = min(best, (hypot(right * _SIDEWAYS, away) - _OWN_SIDE * bias * right, x, y))
        return best[1:] if best[0] < inf else None
