"""The card backs. Each is symmetric both ways, so only its top left quarter is drawn.

The origin is the middle of the card: the quarter runs from (-125, -175) to (0, 0).
"""

import math
from collections.abc import Callable

from game.art.svg import (
    around,
    disc,
    edged,
    fill,
    line,
    lozenge,
    placed,
    polar,
    polyline,
    repeated,
    rounded,
    star,
)
from game.language import mark

BACKS = {
    "ruby": mark("Ruby"),
    "sapphire": mark("Sapphire"),
    "amber": mark("Amber"),
    "midnight": mark("Midnight"),
    "contrast": mark("High contrast"),
}

_IVORY = "#fffdf7"
_GOLD = "#e3b95f"
# It overshoots the middle, which a card of odd size shares between its quarters.
_QUARTER = "M-126-176H6V6H-126Z"
_SPARK = "m0-6q.8 5.2 5 6q-4.2.8-5 6q-.8-5.2-5-6q4.2-.8 5-6z"


def _inset(by: float, radius: float) -> str:
    return rounded(by - 125, by - 175, 250 - 2 * by, 350 - 2 * by, radius)


def _margin(width: float, radius: float, colour: str) -> str:
    """Covers the pattern's ragged edge, since NanoSVG cannot clip."""
    x, y = width - 125, width - 175
    return fill(f"M-126-176H6V{y}H{x + radius}A{radius} {radius} 0 0 0 {x} {y + radius}V6H-126Z", colour)


def _border(paper: str, band: str, trim: str) -> str:
    """The part that shows in a pile: a paper margin, then a band of colour with a rule in it."""
    beads = [(-x * 10.0, -155.0) for x in range(11)] + [(-105.0, -y * 10.0) for y in range(16)]
    return (
        _margin(25, 3, band)
        + _margin(7, 12, paper)
        + line(_inset(14.5, 7), trim, 1.8)
        + line(_inset(25, 3), trim, 1.1)
        + fill("".join(lozenge(x, y, 2.4, 2.4) for x, y in beads), trim)
    )


def _quadrant(step: float, start: float = 0) -> list[float]:
    return [start - step * count for count in range(round(90 / step) + 1)]


def _ruby() -> str:
    """A damask trellis around a rose window."""
    ground, deep = "#a81c30", "#7c1022"
    ogee = "m0-20c2 9 12.5 11 12.5 20s-10.5 11-12.5 20c-2-9-12.5-11-12.5-20s10.5-11 12.5-20z"
    petal = "M0-14C9-22 11-33 0-45C-11-33-9-22 0-14Z"
    return (
        fill(_QUARTER, ground)
        + edged(repeated(ogee, [(-x * 25, -y * 40) for x in range(5) for y in range(5)]), deep, "#dd8a6a", 1)
        + fill(repeated(_SPARK, [(-x * 25, -y * 40) for x in range(5) for y in range(5)]), _GOLD)
        + fill("".join(disc(-12.5 - x * 25, -20 - y * 40, 2) for x in range(4) for y in range(4)), "#f6d9c0")
        + around(edged("M-11-55Q-9-66 0-72Q9-66 11-55Z", ground, _GOLD, 1.5), _quadrant(22.5))
        + edged(disc(0, 0, 58), deep, _GOLD, 2.4)
        + fill("".join(disc(*polar(53, angle), 1.5) for angle in _quadrant(7.5)), _IVORY)
        + edged(disc(0, 0, 48), ground, _GOLD, 1.2)
        + around(fill("M0-20L6-36L0-44L-6-36Z", _GOLD), (-22.5, -67.5))
        + around(edged(petal, _IVORY, deep, 1.2) + fill("M0-20Q5-29 0-37Q-5-29 0-20Z", ground), _quadrant(45))
        + edged(disc(0, 0, 13), _GOLD, deep, 1.5)
        + fill(star(8, 10, 4.5), deep)
        + _border(_IVORY, ground, _GOLD)
    )


def _sapphire() -> str:
    """Engine-turned waves, as on a watch dial, around a compass rose."""
    ground, deep, pale = "#1f4b94", "#14326b", "#a9c6f2"
    waves = "".join(
        polyline(polar(radius + sign * 6 * math.cos(math.radians(a * 20)), -a) for a in range(-2, 93, 2))
        for radius in range(66, 190, 15)
        for sign in (1, -1)
    )
    point = fill("M0 0L-9-10L0-52Z", _IVORY) + fill("M0 0L9-10L0-52Z", _GOLD)
    return (
        fill(_QUARTER, ground)
        + f'<path d="{waves}" fill="none" stroke="{pale}" stroke-width="1.1" stroke-opacity=".75"/>'
        + edged(disc(0, 0, 57), deep, _IVORY, 2.2)
        + line("".join(polyline((polar(46, a), polar(52, a))) for a in _quadrant(5)), pale, 1)
        + line(disc(0, 0, 42), _GOLD, 1.2)
        + around(fill("M0 0L-7-9L0-40L7-9Z", pale), (-45,))
        + point
        + placed(fill("M0 0L9-10L0-52Z", _GOLD), 0, 0, turn=-90)
        + edged(disc(0, 0, 6), deep, _GOLD, 2)
        + _border(_IVORY, ground, "#dbe7fb")
    )


def _amber() -> str:
    """Overlapping fans around a palmette."""
    ground, deep, pale = "#b9681c", "#7d3c10", "#fbdf9f"
    fan = "m-20 0a20 20 0 0 1 40 0l-20 22z"
    ribs = "m0 3v-19m0 19l-7-17m7 17l7-17m-7 17l-13-12m13 12l13-12"
    rows = ""
    for row in range(8, -1, -1):
        centres = [(-(column + row % 2 / 2) * 40, -row * 19.0) for column in range(4)]
        rows += edged(repeated(fan, centres), deep if row % 2 else ground, pale, 1.4)
        rows += line(repeated(ribs, centres), pale, 0.9, 0.8)
    leaf = fill("M0-8C7-18 7-30 0-40C-7-30-7-18 0-8Z", pale)
    return (
        fill(_QUARTER, ground)
        + rows
        + edged("M0-78C14-56 56-44 56 0V6H-56V0C-56-44-14-56 0-78Z", deep, pale, 2.4)
        + line("M0-67C-14-49-49-39-49 0", pale, 1)
        + around(leaf, _quadrant(30))
        + fill(lozenge(0, -50, 4, 7) + disc(0, 0, 5), _IVORY)
        + _border(_IVORY, ground, pale)
    )


def _midnight() -> str:
    """A gold sunburst and stars on a night sky."""
    ground = "#191d2e"
    rays = "".join(polyline((polar(50, a), polar(190 if a % 10 else 84, a))) for a in _quadrant(5))
    stars = [polar(radius, a) for a in _quadrant(10) for radius in ((100, 146) if a % 20 else (122, 168))]
    return (
        fill(_QUARTER, ground)
        + line(rays, _GOLD, 0.9, 0.55)
        + fill(repeated(_SPARK, stars), _GOLD)
        + edged(disc(0, -104, 21), ground, _GOLD, 1.3)
        + fill("M-11-114A15 15 0 1 0 11-114A11.5 11.5 0 1 1-11-114Z", _GOLD)
        + edged(disc(0, 0, 50), ground, _GOLD, 2)
        + fill(star(16, 43, 24), "#8f7238")
        + fill(star(8, 45, 17), _GOLD)
        + edged(disc(0, 0, 15), ground, _GOLD, 1)
        + placed(fill("M0 0" + _SPARK, _IVORY), 0, 0, 2)
        + _border("#2b3149", ground, _GOLD)
    )


def _contrast() -> str:
    """Bold black and yellow, so that a back is never taken for a face."""
    black, yellow = "#000000", "#ffd92e"
    rings = "".join(lozenge(0, 0, 30 * ring, 42 * ring) for ring in range(2, 8))
    return (
        fill(_QUARTER, black)
        + f'<path d="{rings}" fill="none" stroke="{yellow}" stroke-width="7"/>'
        + fill(lozenge(0, 0, 32, 45), "#ffffff")
        + _margin(24, 2, black)
        + _margin(15, 6, yellow)
        + _margin(6, 13, black)
    )


_PAINTERS: dict[str, Callable[[], str]] = {
    "ruby": _ruby,
    "sapphire": _sapphire,
    "amber": _amber,
    "midnight": _midnight,
    "contrast": _contrast,
}


def back_quarter_svg(back: str) -> str:
    """The top left quarter of a back in card units, with square corners."""
    return placed(_PAINTERS[back](), 125, 175)
