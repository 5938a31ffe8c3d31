"""The twelve court figures, in card units.

`weight` is the width of the pen that outlines a figure.
"""

from game.art.courts.heads import BEHIND, HEADS
from game.art.courts.paint import BLUE, INK, NAVY, RED, Livery
from game.art.courts.regalia import regalia_svg
from game.art.courts.robes import robe_svg, sash_svg
from game.art.svg import CARD_WIDTH, disc, edged, line, mirrored, placed, polar, polyline
from game.cards import Card

BUST_ZOOM = 1.62

_LOOKING_RIGHT = frozenset(("KS", "KC", "QH", "QD", "JS", "JC"))


def _livery(suit: str, ink: str) -> Livery:
    """Red suits dress in their own ink and black suits in blues, so a robe never belies its card."""
    main, second = {"S": (NAVY, RED), "C": (BLUE, RED), "H": (ink, NAVY), "D": (ink, BLUE)}[suit]
    return Livery(suit, main, second)


def _as_head(card: Card, drawing: str) -> str:
    return placed(mirrored(drawing) if card in _LOOKING_RIGHT else drawing, 0, 70, 1.06)


def _figure(card: Card, livery: Livery, hand_x: float, hand_y: float) -> str:
    return (
        (_as_head(card, BEHIND[card](livery)) if card in BEHIND else "")
        + robe_svg(card, livery)
        + _as_head(card, HEADS[card](livery))
        + placed(regalia_svg(card, livery), hand_x, hand_y)
    )


def _inked(drawing: str, weight: float) -> str:
    return f'<g stroke="{INK}" stroke-width="{weight:.2f}" stroke-linejoin="round">{drawing}</g>'


def _halo() -> str:
    rays = "".join(polyline((polar(47, angle), polar(52, angle))) for angle in range(-140, 141, 5))
    return placed(edged(disc(0, 0, 55), "#faf0d6", "#d9b566", 1) + line(rays, "#e3c683", 0.8), 0, 74)


def half_svg(card: Card, ink: str, weight: float) -> str:
    """The upper half of a two-headed card, to be cut at the middle."""
    livery = _livery(card[1], ink)
    figure = _figure(card, livery, 54 if card[0] == "Q" else 57, 137) + sash_svg(card, livery)
    return placed(_halo() + _inked(figure, weight), CARD_WIDTH / 2, 0)


def bust_svg(card: Card, ink: str, weight: float) -> str:
    """Head and shoulders, filling the foot of a large-index card."""
    return placed(_inked(_figure(card, _livery(card[1], ink), 50, 147), weight), 134, 80, BUST_ZOOM)
