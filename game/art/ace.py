"""The aces of the classic face. The origin is the middle of the card."""

from game.art.pips import OUTLINES, pip_svg
from game.art.svg import around, disc, fill, line, lozenge, paired, placed, polar

_GOLD = "#c89b3c"
_BRIGHT_GOLD = "#e3b95f"

# The right half of the scrollwork inside the spade.
_STEMS = (
    "M0 26C2 8 14-6 30-6C44-6 52 4 52 15C52 26 44 33 35 33"
    "C27 33 22 27 22 21C22 15 26 11 31 11C35 11 38 14 38 18"
    "M0 8C0-10 4-28 15-28C22-28 25-22 24-18C23-14 19-13 16-15"
)
_LEAF = "M0 0C4-4 4-10 0-15C-4-10-4-4 0 0Z"
_LEAVES = ((27, -7, 0.8, 38), (38, -5, 0.7, 70), (13, 2, 0.8, 80), (8, 12, 0.9, 128), (41, 1, 0.6, 215))
_FLOURISH = "M0 100C10 100 16 88 32 88C44 88 50 94 48 100C46 106 37 105 37 99"
_SPRAYS = ((42, 89, 0.9, 72), (14, 95, 0.85, 118), (37, 101, 0.4, 20))


def _spade(ink: str, paper: str) -> str:
    leaves = "".join(placed(fill(_LEAF, _BRIGHT_GOLD), *leaf) for leaf in _LEAVES)
    sprays = "".join(placed(fill(_LEAF, _GOLD), *leaf) for leaf in _SPRAYS)
    scrolls = line(_STEMS, paper, 2.2) + leaves + fill(disc(35, 19, 3.6) + disc(17, -17, 2.6), paper)
    border = "M0-68C10-54 26-42 40-29C53-17 65-5 65 15C65 33 53 45 38 45C22 45 10 36 0 16"
    return (
        pip_svg("S", 0, 0, 158, ink)
        + paired(line(border, _BRIGHT_GOLD, 1.4) + scrolls)
        + placed(fill(_LEAF, _BRIGHT_GOLD), 0, -28, 1.7)
        + fill(lozenge(0, 66, 3.5, 6), _BRIGHT_GOLD)
        + paired(line(_FLOURISH, _GOLD, 1.7) + sprays)
        + fill(lozenge(0, 108, 4, 7), ink)
        + placed(around(fill(_LEAF, _GOLD), (-60, 0, 60)), 0, -88, 1.3)
    )


def _wreathed(suit: str, ink: str) -> str:
    beads = "".join(disc(*polar(75, angle), 1.3) for angle in range(0, 360, 10) if 10 < angle % 180 < 170)
    sprig = placed(around(fill(_LEAF, _GOLD), (-55, 0, 55)), 0, -74, 1.1)
    return (
        line(disc(0, 0, 69), _GOLD, 1.3)
        + fill(beads, _GOLD)
        + around(sprig, (0, 180))
        + placed(fill(OUTLINES[suit], ink), 0, {"H": 5, "C": -4}.get(suit, 0), 0.96)
    )


def ace_svg(suit: str, ink: str, paper: str) -> str:
    return placed(_spade(ink, paper), 0, -6, 1.04) if suit == "S" else _wreathed(suit, ink)
