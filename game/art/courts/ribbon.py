"""A strip of cloth or hair between two curves.

NanoSVG has neither patterns nor clipping. Ornament is laid out in the strip's own coordinates instead, which
keeps it inside the strip and lets it follow the drape.
"""

from collections.abc import Iterable

from game.art.svg import Point


def _points(chain: str) -> list[Point]:
    numbers = [float(word) for word in chain.replace(",", " ").split()]
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def _spelled(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.1f} {y:.1f}" for x, y in points)


def _on(chain: list[Point], along: float) -> Point:
    curves = len(chain) // 3
    which = min(int(along * curves), curves - 1)
    t = along * curves - which
    s = 1 - t
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = chain[3 * which : 3 * which + 4]
    a, b, c, d = s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t
    return a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3


class Ribbon:
    """Each side is a start point and the same number of cubic curves. `across` and `along` run 0 to 1."""

    def __init__(self, one_side: str, other_side: str) -> None:
        self._pairs = list(zip(_points(one_side), _points(other_side), strict=True))

    def _chain(self, across: float) -> list[Point]:
        return [(x + (u - x) * across, y + (v - y) * across) for (x, y), (u, v) in self._pairs]

    def stripe(self, start: float = 0, end: float = 1) -> str:
        down, up = self._chain(start), self._chain(end)[::-1]
        return f"M{_spelled(down[:1])}C{_spelled(down[1:])}L{_spelled(up[:1])}C{_spelled(up[1:])}Z"

    def threads(self, *across: float) -> str:
        chains = map(self._chain, across)
        return "".join(f"M{_spelled(chain[:1])}C{_spelled(chain[1:])}" for chain in chains)

    def strands(self, count: int) -> str:
        return self.threads(*((step + 1) / (count + 1) for step in range(count)))

    def row(self, across: float, count: int, ends: bool = False) -> list[Point]:
        """The middles of `count` equal steps down the strip, or with `ends` the joints between them."""
        chain = self._chain(across)
        if ends:
            return [_on(chain, step / count) for step in range(count + 1)]
        return [_on(chain, (step + 0.5) / count) for step in range(count)]

    def zigzag(self, start: float, end: float, count: int) -> list[Point]:
        sides = self.row(start, count, ends=True), self.row(end, count, ends=True)
        return [sides[step % 2][step] for step in range(count + 1)]

    def scatter(self, across: float, down: float, margin: float) -> list[Point]:
        """An even half-drop repeat that keeps `margin` inside a shoulder.

        The first side must be the shoulder, running right and down. The other side is left ragged, for a
        border to cover.
        """
        edge = self.row(0, 32, ends=True)
        left, bottom = self._pairs[-1][1]
        points: list[Point] = []
        for row in range(int((bottom - edge[0][1]) / down) + 1):
            y = bottom - 1 - (row + 0.55) * down
            right = max((x for x, height in edge if height <= y - margin * 0.7), default=0) - margin * 0.7
            start = left + across * (0.4 + row % 2 / 2)
            points += [(start + step * across, y) for step in range(int((right - start) // across) + 1)]
        return points
