"""How far a layer is scrolled."""

from typing import NamedTuple

from game.ui.geometry import Box, clamp

MARGIN = 30


class Scroll(NamedTuple):
    """A window through which part of a taller sheet shows."""

    window: Box
    height: float
    offset: float
    jumps: int
    """How often the game itself has set the offset, so that the page knows when to follow."""


class Scroller:
    def __init__(self) -> None:
        self.offset = 0.0
        self.window = Box(0, 0, 0, 0)
        self._jumps = 0

    def jump(self, distance: float) -> None:
        self.offset += distance
        self._jumps += 1

    def reveal(self, box: Box) -> None:
        if box.y < self.window.y:
            self.jump(box.y - self.window.y - MARGIN)
        elif box.bottom > self.window.bottom:
            self.jump(min(box.bottom - self.window.bottom + MARGIN, box.y - self.window.y))

    def fit(self, window: Box, height: float) -> Scroll:
        self.window, self.offset = window, clamp(self.offset, 0, max(0, height - window.h))
        return Scroll(window, height, self.offset, self._jumps)
