"""Rectangles and the viewport, in CSS pixels."""

from typing import NamedTuple

MAX_PIXELS = 15_000_000
"""Enough for a 5K screen. Beyond it the picture is scaled up, to bound memory."""
SMALLEST = 160
"""The narrowest, and the lowest, that everything can be laid out in."""


def clamp(value: float, low: float, high: float) -> float:
    return max(low, min(high, value))


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.x + self.w and self.y <= y < self.y + self.h

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def grown(self, dx: float, dy: float | None = None) -> "Box":
        dy = dx if dy is None else dy
        return Box(self.x - dx, self.y - dy, self.w + 2 * dx, self.h + 2 * dy)

    def union(self, other: "Box") -> "Box":
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Box(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def clipped(self, other: "Box") -> "Box":
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Box(x, y, max(0, right - x), max(0, bottom - y))

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        width = (self.w - gap * (count - 1)) / count
        return [Box(self.x + index * (width + gap), self.y, width, self.h) for index in range(count)]

    def shares(self, weights: list[float]) -> list["Box"]:
        """Columns as wide as their weights make them."""
        scale = self.w / sum(weights)
        return [self._replace(x=self.x + sum(weights[:at]) * scale, w=own * scale) for at, own in enumerate(weights)]

    def grid(self, count: int, across: int, gap: float = 0) -> list["Box"]:
        """Rows of so many boxes; those of a short last row share its whole width."""
        rows = self.rows(-(-count // across), gap)
        return [box for index, row in enumerate(rows) for box in row.columns(min(across, count - index * across), gap)]

    def overlap(self, other: "Box") -> float:
        common = self.clipped(other)
        return common.w * common.h

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        height = (self.h - gap * (count - 1)) / count
        return [Box(self.x, self.y + index * (height + gap), self.w, height) for index in range(count)]


class Viewport(NamedTuple):
    width: float
    height: float
    density: float = 1
    insets: tuple[float, ...] = (0, 0, 0, 0)
    """What notches take from the top, right, bottom and left."""
    zoom: float = 1
    """CSS pixels to each of this viewport's. Large text is a smaller viewport, drawn larger."""

    def zoomed(self, zoom: float) -> "Viewport":
        insets = tuple(inset / zoom for inset in self.insets)
        return Viewport(self.width / zoom, self.height / zoom, self.density * zoom, insets, zoom)

    @property
    def plain(self) -> "Viewport":
        """The same screen with text of the usual size."""
        screen = self.zoomed(1 / self.zoom)
        zoom = zoom_for(screen, 1)
        return screen.zoomed(zoom) if self.zoom > zoom * 1.001 else self

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def safe(self) -> Box:
        """Where things can be put. Below a usable size they are cut off rather than crushed."""
        top, right, bottom, left = self.insets
        return Box(left, top, max(SMALLEST, self.width - left - right), max(SMALLEST, self.height - top - bottom))

    @property
    def scale(self) -> float:
        limit: float = (MAX_PIXELS / max(1, self.width * self.height)) ** 0.5
        return min(self.density, limit)

    @property
    def pixels(self) -> tuple[int, int]:
        return max(2, round(self.width * self.scale)), max(2, round(self.height * self.scale))


def zoom_for(screen: Viewport, text_scale: float) -> float:
    """As large as the text is wanted, up to twice; larger on a vast screen; and never too large for a layout."""
    vast = max(1, min(screen.width / 1920, screen.height / 1080))
    return max(0.5, min(clamp(text_scale, 1, 2) * vast, min(screen.width, screen.height) / SMALLEST))
