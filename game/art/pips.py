"""The four suit signs, and where they stand on the number cards."""

import pygame

from game.art.raster import draw
from game.art.svg import Point, fill, placed

# Each is centred on the origin, in a box of 100.
OUTLINES = {
    "C": "M0-49C13-49 22-39 22-27C22-20 19-15 15-10C19-13 23-14 27-14C40-14 49-4 49 9C49 22 39 32 27 32"
    "C17 32 8 26 3.5 17C4 31 8 41 18 46V49H-18V46C-8 41-4 31-3.5 17C-8 26-17 32-27 32C-39 32-49 22-49 9"
    "C-49-4-40-14-27-14C-23-14-19-13-15-10C-19-15-22-20-22-27C-22-39-13-49 0-49Z",
    "D": "M0-50C11-32 25-15 41 0C25 15 11 32 0 50C-11 32-25 15-41 0C-25-15-11-32 0-50Z",
    "H": "M0 48C7 35 18 24 29 12C39 1 47-8 47-21C47-36 37-46 24-46C12-46 3-38 0-26C-3-38-12-46-24-46"
    "C-37-46-47-36-47-21C-47-8-39 1-29 12C-18 24-7 35 0 48Z",
    "S": "M0-50C7-38 18-29 28-20C37-12 45-3 45 10C45 23 36 32 24 32C15 32 8 27 3.5 19C4 32 8 41 18 46V49"
    "H-18V46C-8 41-4 32-3.5 19C-8 27-15 32-24 32C-36 32-45 23-45 10C-45-3-37-12-28-20C-18-29-7-38 0-50Z",
}


def _pair(y: float) -> tuple[Point, Point]:
    return (-1, y), (1, y)


_FOUR = (*_pair(-1), *_pair(1))
_SIX = (*_FOUR, *_pair(0))
_EIGHT = (*_FOUR, *_pair(-1 / 3), *_pair(1 / 3))
LAYOUTS: dict[str, tuple[Point, ...]] = {
    "2": ((0, -1), (0, 1)),
    "3": ((0, -1), (0, 0), (0, 1)),
    "4": _FOUR,
    "5": (*_FOUR, (0, 0)),
    "6": _SIX,
    "7": (*_SIX, (0, -1 / 2)),
    "8": (*_SIX, (0, -1 / 2), (0, 1 / 2)),
    "9": (*_EIGHT, (0, 0)),
    "T": (*_EIGHT, (0, -2 / 3), (0, 2 / 3)),
}
"""Pip centres from -1 to 1 each way. Those below the middle stand on their heads."""


def pip_svg(suit: str, x: float, y: float, size: float, colour: str, turn: float = 0) -> str:
    return placed(fill(OUTLINES[suit], colour), x, y, size / 100, turn)


def pip(suit: str, size: int, colour: str) -> pygame.Surface:
    return draw(pip_svg(suit, 50, 50, 100, colour), (size, size), size / 100)
