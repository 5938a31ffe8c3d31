"""The courts' palette, and shapes that take their outline from the figure's pen."""

from typing import NamedTuple

from game.art.svg import disc, fill

INK = "#23202b"
WHITE = "#fffdf7"
LINEN = "#e9e1cd"
GOLD = "#e8be62"
OLD_GOLD = "#b5832c"
RED = "#bd1e33"
BLUE = "#27508f"
NAVY = "#222c50"
GREEN = "#2f7355"
STEEL = "#e4eaf0"
DARK_STEEL = "#9fadc0"
SKIN = "#fce8d0"
SKIN_SHADE = "#eec6a3"
SKIN_LINE = "#8a5540"


class Livery(NamedTuple):
    suit: str
    main: str
    second: str


def shape(outline: str, colour: str) -> str:
    return f'<path d="{outline}" fill="{colour}"/>'


def contour(outline: str) -> str:
    return shape(outline, "none")


def jewel(x: float, y: float, radius: float, colour: str) -> str:
    glint = disc(x - radius * 0.3, y - radius * 0.3, round(radius * 0.3, 2))
    return shape(disc(x, y, radius), colour) + fill(glint, WHITE, 0.85)
