"""Where a notice goes, so that it hides as little as it can, and never what it speaks of."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from game.ui.geometry import Box

SIDESTEPS = (0, -0.33, 0.33, -0.67, 0.67, -1, 1)
CLIMB = 40
CLEARANCE = 4
LEAST_WIDTH, LEAST_HEIGHT = 110, 40
"""In less than this, a notice could not be read even by scrolling."""


class NoticeArea(NamedTuple):
    """Where a scene has room for notices, and what they should not hide there, the most important first."""

    box: Box
    align: float
    """0 stacks them down from its top, 1 up from its bottom, 0.5 from its middle."""
    named: tuple[Box, ...] = ()
    """What a notice speaks of. It scrolls in a smaller place rather than hide any of these."""
    vital: tuple[Box, ...] = ()
    """The figures, and whatever else tells how the game stands."""
    spare: tuple[Box, ...] = ()
    avoid: tuple[Box, ...] = ()
    """A notice steps aside for these, but does not climb."""


@lru_cache(maxsize=8)
def clearest(area: NoticeArea, screen: Box, top: int, width: float, height: float, taken: tuple[Box, ...]) -> Box:
    """In the middle, unless it would hide less to one side or, where it must, higher up."""
    slack = max(0, area.box.w - width) / 2
    middle = min(max(area.box.cx - width / 2, screen.x), screen.right - width)
    lefts = dict.fromkeys(round(middle + slack * step) for step in SIDESTEPS)
    choices = [Box(left, top, width, height) for left in lefts]
    if all(area_hidden(box, taken + area.named + area.vital + area.spare) for box in choices):
        tops = [top, *range(top - CLIMB, round(min(top, area.box.y)), -CLIMB), screen.y]
        if area.named or taken:
            tops.append(round(screen.bottom - height))
        choices = [box._replace(y=y) for y in tops for box in choices]
    for boxes in (taken, area.named, area.vital, area.spare, area.avoid):
        hidden = [area_hidden(box, boxes) for box in choices]
        least = min(hidden)
        choices = [box for box, part in zip(choices, hidden, strict=True) if part <= least + 1]
    return choices[0]


def area_hidden(cover: Box, boxes: tuple[Box, ...]) -> float:
    return sum(map(cover.overlap, boxes))


@lru_cache(maxsize=4)
def free_places(screen: Box, boxes: tuple[Box, ...]) -> list[Box]:
    """The largest rectangles of the screen that none of the boxes reaches into."""
    boxes = tuple(box.grown(CLEARANCE) for box in boxes)
    edges = {screen.x, screen.right, *(x for box in boxes for x in (box.x, box.right) if screen.x < x < screen.right)}
    spans = (span for span in combinations(sorted(edges), 2) if span[1] - span[0] >= LEAST_WIDTH)
    found = [band for left, right in spans for band in _bands(Box(left, screen.y, right - left, screen.h), boxes)]
    largest: list[Box] = []
    for place in sorted(found, key=lambda place: -place.w * place.h):
        if all(other.overlap(place) < place.w * place.h - 1 for other in largest):
            largest.append(place)
    return largest


def _bands(column: Box, boxes: tuple[Box, ...]) -> Iterator[Box]:
    top = column.y
    crossing = sorted((box.y, box.bottom) for box in boxes if box.overlap(column) > 0.01)
    for start, end in (*crossing, (column.bottom, column.bottom)):
        if start - top >= LEAST_HEIGHT:
            yield column._replace(y=top, h=start - top)
        top = max(top, end)
