"""Numbered arrows, which draw a plan on the table."""

import math
from typing import NamedTuple

from game.art.svg import Point, edged, line, polyline
from game.ui.fonts import Face
from game.ui.geometry import Box, clamp
from game.ui.paint import CENTRE
from game.ui.sheet import Sheet

EDGE = "#14110a"
BEND = 0.22
"""How far an arrow bows, as a share of its length. Two that join the same piles then lie apart."""


class Arrow(NamedTuple):
    start: Point
    end: Point
    label: str = ""
    label_at: float = 0.5
    """How far along it."""

    def cut_to(self, length: float) -> "Arrow":
        """Its last stretch, which starts from its label."""
        (x, y), (to_x, to_y), share = self.start, self.end, min(1, length / max(1, math.dist(self.start, self.end)))
        return self._replace(start=(to_x + (x - to_x) * share, to_y + (y - to_y) * share), label_at=0)


def paint_arrows(sheet: Sheet, arrows: list[Arrow], colour: str, card_width: float) -> None:
    """The first is the boldest, and lies over the others."""
    taken: list[Box] = []
    labels = Sheet(sheet.painter)
    for rank, arrow in reversed(list(enumerate(arrows))):
        _paint_shaft(sheet, arrow, colour, clamp(card_width / 14, 3.5, 6) * (0.65 if rank else 1))
    height = round(clamp(card_width * 0.3, 20, 28))
    for rank, arrow in enumerate(arrows):
        if arrow.label:
            size = round(height * 0.62)
            width = max(height, sheet.painter.width(arrow.label, size, Face.BOLD) + 12)
            places = [
                Box(*_along(arrow, share), 0, 0).grown(width / 2, height / 2)
                for share in (arrow.label_at, 0.3, 0.7, 0.15)
            ]
            taken.append(box := min(places, key=lambda box: sum(map(box.overlap, taken))))
            labels.rounded_rect(box, height / 2, sheet.theme.panel, colour, 1.5 if rank else 2.5)
            labels.text(arrow.label, box, size, face=Face.BOLD, align=CENTRE)
    sheet.sprites += labels.sprites


def _control(arrow: Arrow) -> Point:
    (x, y), (to_x, to_y) = arrow.start, arrow.end
    bend = min(BEND, 40 / max(1, math.dist(arrow.start, arrow.end)))
    return (x + to_x) / 2 + (to_y - y) * bend, (y + to_y) / 2 - (to_x - x) * bend


def _along(arrow: Arrow, share: float) -> Point:
    first, middle, last = (1 - share) ** 2, 2 * share * (1 - share), share**2
    x, y = (first * a + middle * b + last * c for a, b, c in zip(arrow.start, _control(arrow), arrow.end, strict=True))
    return x, y


def _paint_shaft(sheet: Sheet, arrow: Arrow, colour: str, width: float) -> None:
    points, head = [_along(arrow, step / 16) for step in range(17)], 3 * width + 3
    xs, ys = zip(*points, strict=True)
    box = Box(round(min(xs)), round(min(ys)), max(xs) - min(xs), max(ys) - min(ys)).grown(round(head))
    points = [(x - box.x, y - box.y) for x, y in points]
    (x, y), (from_x, from_y) = points[-1], points[-3]
    angle = math.atan2(y - from_y, x - from_x)
    barbs = [(x - head * math.cos(angle + side), y - head * math.sin(angle + side)) for side in (0.5, -0.5)]
    neck = (barbs[0][0] + barbs[1][0]) / 2, (barbs[0][1] + barbs[1][1]) / 2
    shaft = polyline([*(point for point in points if math.dist(point, (x, y)) > head), neck])
    tip = edged(polyline([(x, y), *barbs]) + "z", colour, EDGE, 1.2)
    sheet.sprites.append(
        sheet.painter.drawing(box, line(shaft, EDGE, width + 2.4, 0.85) + tip + line(shaft, colour, width))
    )
