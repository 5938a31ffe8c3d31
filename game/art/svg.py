"""Small builders for the part of SVG that NanoSVG draws. It has no <use>, so repeats are spelled out."""

import math
from collections.abc import Iterable

Point = tuple[float, float]

CARD_WIDTH = 250
CARD_HEIGHT = 350
"""Every card is drawn in these units, whatever its size in pixels."""


def fill(outline: str, colour: str, opacity: float = 1) -> str:
    return f'<path d="{outline}" fill="{colour}" stroke="none" fill-opacity="{opacity}"/>'


def line(outline: str, colour: str, width: float, opacity: float = 1) -> str:
    return (
        f'<path d="{outline}" fill="none" stroke="{colour}" stroke-width="{width:.2f}" '
        f'stroke-opacity="{opacity}" stroke-linecap="round"/>'
    )


def edged(outline: str, colour: str, edge: str, width: float) -> str:
    return f'<path d="{outline}" fill="{colour}" stroke="{edge}" stroke-width="{width:.2f}"/>'


def placed(body: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    return f'<g transform="translate({x:.2f} {y:.2f}) rotate({turn:.1f}) scale({scale:.4f})">{body}</g>'


def mirrored(body: str) -> str:
    """The reflection of `body` in the line x = 0."""
    return f'<g transform="scale(-1 1)">{body}</g>'


def paired(body: str) -> str:
    return body + mirrored(body)


def around(body: str, angles: Iterable[float]) -> str:
    return "".join(f'<g transform="rotate({angle:.1f})">{body}</g>' for angle in angles)


def disc(x: float, y: float, radius: float) -> str:
    across = f"a{radius:g} {radius:g} 0 0 1"
    return f"M{x - radius:.2f} {y:.2f}{across} {2 * radius:g} 0{across} {-2 * radius:g} 0z"


def lozenge(x: float, y: float, half_width: float, half_height: float) -> str:
    w, h = half_width, half_height
    return f"M{x:.1f} {y - h:.1f}l{w:g} {h:g} {-w:g} {h:g} {-w:g} {-h:g}z"


def rounded(x: float, y: float, width: float, height: float, radius: float) -> str:
    r = round(radius, 2)
    wide, high, corner = width - 2 * r, height - 2 * r, f"a{r} {r} 0 0 1"
    return (
        f"M{x + r:.2f} {y:.2f}h{wide:.2f}{corner} {r} {r}v{high:.2f}{corner} {-r} {r}"
        f"h{-wide:.2f}{corner} {-r} {-r}v{-high:.2f}{corner} {r} {-r}z"
    )


def polar(radius: float, degrees: float) -> Point:
    """Angles run clockwise from straight up, as rotate() turns."""
    angle = math.radians(degrees)
    return radius * math.sin(angle), -radius * math.cos(angle)


def polyline(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in points)


def star(points: int, outer: float, inner: float) -> str:
    steps = range(2 * points)
    return polyline(polar(inner if step % 2 else outer, step * 180 / points) for step in steps) + "z"


def repeated(motif: str, points: Iterable[Point]) -> str:
    """One outline holding a motif, written in relative commands, at each point."""
    return "".join(f"M{x:.1f} {y:.1f}{motif}" for x, y in points)
