"""The arrow that shows a move on the table."""

import math

from game.art.svg import Point, edged, line, polyline
from game.ui.geometry import Box, clamp
from game.ui.sheet import Sheet

EDGE = "#14110a"
SEGMENTS = 16


def paint_arrow(
    sheet: Sheet, start: Point, end: Point, colour: str, card_width: float, is_crossed: bool = False
) -> None:
    """A crossed arrow shows a move that should not be made."""
    width = clamp(card_width / 12, 4, 7)
    head = 3 * width + 3
    points = _curve(start, end, sag=card_width * 0.8)
    middle = Box(*points[SEGMENTS // 2], 0, 0).grown(round(head * 0.7))
    xs, ys = zip(*points, strict=True)
    box = Box(round(min(xs)), round(min(ys)), max(xs) - min(xs), max(ys) - min(ys)).grown(round(head))
    points = [(x - box.x, y - box.y) for x, y in points]

    (x, y), (from_x, from_y) = points[-1], points[-3]
    angle = math.atan2(y - from_y, x - from_x)
    barbs = [(x - head * math.cos(angle + side), y - head * math.sin(angle + side)) for side in (0.5, -0.5)]
    neck = (barbs[0][0] + barbs[1][0]) / 2, (barbs[0][1] + barbs[1][1]) / 2
    shaft = polyline([*(point for point in points if math.dist(point, (x, y)) > head), neck])
    tip = edged(polyline([(x, y), *barbs]) + "z", colour, EDGE, 1.2)
    drawing = line(shaft, EDGE, width + 2.4, 0.85) + tip + line(shaft, colour, width)
    sheet.sprites.append(sheet.painter.drawing(box, drawing))
    if is_crossed:
        sheet.rounded_rect(middle, middle.w / 2, colour, EDGE, 1.2)
        sheet.icon("close", middle.cx, middle.cy, middle.w * 0.7, "#ffffff")


def _curve(start: Point, end: Point, sag: float) -> list[Point]:
    """It sags towards the bottom of the table, where it hides fewer cards."""
    (x, y), (to_x, to_y) = start, end
    length = max(1, math.dist(start, end))
    downwards = math.copysign(sag / length, to_x - x)
    control = (x + to_x) / 2 - (to_y - y) * downwards, (y + to_y) / 2 + (to_x - x) * downwards
    return [_along(start, control, end, step / SEGMENTS) for step in range(SEGMENTS + 1)]


def _along(start: Point, control: Point, end: Point, share: float) -> Point:
    first, middle, last = (1 - share) ** 2, 2 * share * (1 - share), share**2
    x, y = (first * a + middle * b + last * c for a, b, c in zip(start, control, end, strict=True))
    return x, y
