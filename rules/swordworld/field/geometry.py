"""Points, circles and straight paths, in metres."""

import re
from math import asin, atan2, dist, pi, sqrt

from rules.common.signs import plain_number
from rules.engine.details import Point
from rules.swordworld.model.battlefield import SLACK

_COORDINATE = r"([+-]?\d{1,4}(?:\.\d{1,6})?)m?"
_POINT = re.compile(rf"[(\[「]?{_COORDINATE}[,、]{_COORDINATE}[)\]」]?")


def within(one: Point, other: Point, metres: float) -> bool:
    return dist(one, other) <= metres + SLACK


def toward(start: Point, aim: Point, metres: float) -> Point:
    length = dist(start, aim)
    if length < SLACK:
        return start
    share = metres / length
    return start[0] + (aim[0] - start[0]) * share, start[1] + (aim[1] - start[1]) * share


def along_and_aside(start: Point, end: Point, point: Point) -> tuple[float, float]:
    """How far along the line from `start` through `end` a point lies, and how far to one side."""
    length = dist(start, end)
    if length < SLACK:
        return 0, dist(start, point)
    dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    px, py = point[0] - start[0], point[1] - start[1]
    return px * dx + py * dy, abs(px * dy - py * dx)


def beside_path(start: Point, end: Point, point: Point, metres: float) -> bool:
    """Within `metres` of a path. What is no further ahead of its start than to one side is abreast, and is not."""
    along, aside = along_and_aside(start, end, point)
    return aside + SLACK < along <= dist(start, end) + SLACK and aside <= metres + SLACK


def entry(start: Point, end: Point, centre: Point, radius: float) -> float | None:
    """How far along a path it first comes within a circle; None if it never does, or only moves away."""
    along, aside = along_and_aside(start, end, centre)
    if along <= SLACK or aside > radius + SLACK:
        return None
    metres = max(0.0, along - sqrt(max(0.0, radius**2 - aside**2)))
    return metres if metres <= dist(start, end) + SLACK else None


def one_line_holds(centre: Point, one: Point, other: Point, half_width: float) -> bool:
    """Whether some line out from `centre` passes within `half_width` of both."""

    def bearing(point: Point) -> tuple[float, float]:
        metres = dist(centre, point)
        leeway = asin(half_width / metres) if metres > half_width else pi / 2
        return atan2(point[1] - centre[1], point[0] - centre[0]), leeway

    (first, first_leeway), (second, second_leeway) = bearing(one), bearing(other)
    apart = abs(first - second)
    return min(apart, 2 * pi - apart) <= first_leeway + second_leeway + SLACK


def read_point(text: str) -> Point | None:
    match = _POINT.fullmatch(plain_number(text))
    return (float(match[1]), float(match[2])) if match else None
