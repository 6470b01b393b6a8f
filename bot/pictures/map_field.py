"""The map of a field measured in metres."""

from collections.abc import Iterator
from math import ceil, dist, floor, hypot
from typing import NamedTuple

from bot.pictures.canvas import FAINT, GRID, INK, PAPER, WIDTH
from bot.pictures.map_marks import MARGIN, SMALL_TEXT, Box, Disc, Drawing, Line, Mark, Text, text_width
from bot.pictures.map_placement import Placer
from bot.pictures.map_tokens import GREEN, HEIGHT, RED, Token, token_marks, width_for
from bot.text.catalogue import Catalogue
from bot.text.markup import plain
from rules.engine.details import Point, Shape
from rules.engine.view import View

TOP, LEFT = 64, 84
SPAN = WIDTH - LEFT - MARGIN
PURPLE = "#c79bff"
LONGEST_CAPTION, GAP, DOT = 300, 13, 9
# The most of a square field that tokens may cover with names; the rest get numbers and a list.
CROWDED = 0.3 * SPAN**2
# Among so few, there is room to keep tokens off each other's lines too.
FEW = 16
# Pixels a metre, at the closest.
CLOSEST = 44


class Frame(NamedTuple):
    """The part of the field that is shown. On the field y rises upwards."""

    middle: Point
    scale: float
    height: int

    def pixel(self, at: Point) -> Point:
        x, y = at[0] - self.middle[0], at[1] - self.middle[1]
        return LEFT + SPAN / 2 + x * self.scale, TOP + self.height / 2 - y * self.scale

    @property
    def step(self) -> int:
        """Metres between the lines of the grid."""
        steps: Iterator[int] = (one * 10**power for power in range(9) for one in (1, 2, 5))
        return next(step for step in steps if step * self.scale >= 110)


def _frame(circles: list[tuple[Point, float]], least_height: float) -> Frame:
    low = [floor(min(at[axis] - radius for at, radius in circles)) for axis in (0, 1)]
    high = [ceil(max(at[axis] + radius for at, radius in circles)) for axis in (0, 1)]
    scale = min(CLOSEST, (SPAN - 140) / max(1, high[0] - low[0], high[1] - low[1]))
    height = max(420, least_height, (high[1] - low[1]) * scale + 140)
    return Frame(((low[0] + high[0]) / 2, (low[1] + high[1]) / 2), scale, ceil(height / 60) * 60)


def _area(captions: list[str]) -> float:
    return sum((width_for(caption) + GAP) * (HEIGHT + GAP) for caption in captions)


def _naming_choices(tokens: list[Token]) -> Iterator[list[bool]]:
    """Who carries a name rather than a number: everyone, those still up, only the party's of those, or nobody."""
    yield [True for _ in tokens]
    yield [not token.down for token in tokens]
    yield [not token.down and token.lead.side == "party" for token in tokens]
    yield [False for _ in tokens]


def _captions(tokens: list[Token], named: list[bool]) -> list[str]:
    numbers = iter(range(1, len(tokens) + 1))
    pairs = zip(tokens, named, strict=True)
    return [
        token.caption(LONGEST_CAPTION + text_width(token.notes)) if by_name else str(next(numbers))
        for token, by_name in pairs
    ]


def _grid(frame: Frame) -> tuple[list[Mark], list[Mark]]:
    """Returns the grid's lines, and the coordinates that go beside them."""
    rules: list[Mark] = []
    labels: list[Mark] = []
    for axis, pixels in enumerate((SPAN, frame.height)):
        middle, half = frame.middle[axis], (pixels / 2 - 14) / frame.scale
        for metres in range(ceil((middle - half) / frame.step) * frame.step, floor(middle + half) + 1, frame.step):
            (x, y), width = frame.pixel((metres, metres)), text_width(str(metres), SMALL_TEXT)
            rules.append(
                Line((LEFT, y), (LEFT + SPAN, y), GRID) if axis else Line((x, TOP), (x, TOP + frame.height), GRID)
            )
            left = max(0, LEFT - 8 - width) if axis else min(WIDTH - width, x - width / 2)
            labels.append(Text(left, y if axis else TOP + frame.height + 22, str(metres), FAINT, SMALL_TEXT))
    return rules, labels


def _shape(frame: Frame, shape: Shape, colour: str) -> Mark:
    """Returns the mark of an area or a line, cut to the frame's diagonal."""
    start, longest = frame.pixel(shape.start), hypot(SPAN, frame.height)
    if shape.end is None:
        return Disc(start, min(longest, max(DOT, shape.radius * frame.scale)), f"{colour}40", colour)
    end = frame.pixel(shape.end)
    share = min(1, longest / max(1, dist(start, end)))
    end = start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
    return Line(start, end, f"{colour}70", max(6, 2 * shape.radius * frame.scale))


def _place(frame: Frame, tokens: list[Token], captions: list[str], spots: list[Point]) -> list[Point] | None:
    placer = Placer(LEFT, TOP, SPAN, frame.height)
    for spot in spots:
        placer.reserve(spot, DOT + 6)
    places = {}
    # The fallen make way for the living.
    for index, token in sorted(enumerate(tokens), key=lambda pair: pair[1].down):
        bias = -1 if token.lead.side == "party" else 1
        if not (place := placer.claim(spots[index], width_for(captions[index]) + GAP, HEIGHT + GAP, bias)):
            return None
        places[index] = place
        if len(tokens) <= FEW:
            placer.reserve_line(spots[index], place)
    return [places[index] for index in range(len(tokens))]


def _tokens(
    tokens: list[Token], captions: list[str], spots: list[Point], places: list[Point], engaged: list[bool]
) -> list[Mark]:
    """Returns the tokens, each with a line to where it stands: if engaged, its melee's centre."""
    strings: list[Mark] = []
    dots: dict[Point, Mark] = {}
    plates: list[Mark] = []
    for token, caption, spot, (x, y), in_melee in zip(tokens, captions, spots, places, engaged, strict=True):
        colour = GREEN if in_melee else FAINT if token.down else token.colour
        strings.append(Line(spot, (x, y), colour, 4 if in_melee else 3))
        if in_melee or spot not in dots:
            dots[spot] = Disc(spot, DOT, colour)
        plates += token_marks(token, caption, x - width_for(caption) / 2, y - HEIGHT / 2, engaged=in_melee)
    return [*strings, *dots.values(), *plates]


def _key(say: Catalogue, frame: Frame, circles: list[tuple[str, str]], y: float) -> list[Mark]:
    """The scale, and what the colours of the circles mean."""
    x = MARGIN + frame.step * frame.scale
    marks: list[Mark] = [
        Line((MARGIN, y), (x, y), INK, 4),
        *(Line((end, y - 9), (end, y + 9), INK, 4) for end in (MARGIN, x)),
    ]
    for colour, text in [("", plain(say("map-metres", metres=frame.step))), *circles]:
        if colour:
            marks.append(Disc((x + 13, y), 13, f"{colour}40", colour))
            x += 26
        marks.append(Text(x + 10, y, text, INK, SMALL_TEXT))
        x += text_width(text, SMALL_TEXT) + 40
    return marks


def _name_list(listed: list[tuple[Token, str]], top: int) -> Drawing:
    """The names that go with the numbers, in as many columns as leave them whole, or in a crowd nearly so."""
    badge = max(width_for(number) for _, number in listed) + 14
    widest = badge + max(text_width(token.name + token.notes) for token, _ in listed)
    columns = max(1 if len(listed) <= 8 else 2, min(3, int((WIDTH - MARGIN) // (widest + MARGIN))))
    rows, width = ceil(len(listed) / columns), (WIDTH - MARGIN) / columns
    marks: list[Mark] = []
    for index, (token, number) in enumerate(listed):
        x, y = MARGIN + index // rows * width, top + index % rows * (HEIGHT + GAP)
        marks += token_marks(token, number, x, y)
        marks.append(
            Text(x + badge, y + HEIGHT / 2, token.caption(width - badge - MARGIN), FAINT if token.down else INK)
        )
    return Drawing(top + rows * (HEIGHT + GAP) + MARGIN, marks)


def _arrange(
    tokens: list[Token], points: list[Point], circles: list[tuple[Point, float]]
) -> tuple[Frame, list[bool], list[str], list[Point]]:
    """Names as many as there is room for, and makes the frame taller until every token has a place."""
    for named in _naming_choices(tokens):
        captions = _captions(tokens, named)
        names = [caption for caption, by_name in zip(captions, named, strict=True) if by_name]
        if _area(names) <= CROWDED and len(set(captions)) == len(captions):
            break
    frame = _frame(circles, 2 * _area(captions) / SPAN)
    while (places := _place(frame, tokens, captions, [*map(frame.pixel, points)])) is None:
        frame = frame._replace(height=frame.height + 180)
    return frame, named, captions, places


def field_map(say: Catalogue, seen: View, tokens: list[Token], proposed: Shape | None) -> Drawing:
    melees, shape = seen.field.melees, proposed or seen.field.last_shape
    centres = {member: melee.centre for melee in melees for member in melee.members}
    engaged = [next((centres[part.id] for part in token.parts if part.id in centres), None) for token in tokens]
    own = [(0, 0) if isinstance(at := token.lead.details.at, str) else at for token in tokens]
    points = [centre or at for centre, at in zip(engaged, own, strict=True)]
    circles: list[tuple[Point, float]] = [*((at, 0) for at in points), *((one.centre, one.radius) for one in melees)]
    if shape:
        circles.append((shape.start, min(shape.radius, 15)))
    frame, named, captions, places = _arrange(tokens, points, circles or [((0, 0), 0)])

    (marks, coordinates), bottom = _grid(frame), TOP + frame.height
    meanings = [(GREEN, plain(say("map-melee")))] if melees else []
    marks += [Disc(frame.pixel(one.centre), max(DOT, one.radius * frame.scale), f"{GREEN}28", GREEN) for one in melees]
    if shape:
        colour, meaning = (RED, say("map-proposed-shape")) if proposed else (PURPLE, say("map-last-shape"))
        marks.append(_shape(frame, shape, colour))
        meanings.append((colour, plain(meaning)))
    listed = [(token, number) for token, number, by_name in zip(tokens, captions, named, strict=True) if not by_name]
    below = _name_list(listed, bottom + 104) if listed else Drawing(bottom + 100, [])
    # Whatever ran out of the frame is painted over.
    marks += [Box(0, 0, WIDTH, TOP, PAPER), Box(0, bottom, WIDTH, below.height - bottom, PAPER)]
    marks += [Box(0, 0, LEFT, bottom, PAPER), Box(LEFT + SPAN, 0, MARGIN, bottom, PAPER)]
    marks += [Box(LEFT, TOP, SPAN, frame.height, None, 0, GRID), *coordinates, *_key(say, frame, meanings, bottom + 70)]
    marks += _tokens(tokens, captions, [*map(frame.pixel, points)], places, [one is not None for one in engaged])
    return Drawing(below.height, marks + below.marks)
