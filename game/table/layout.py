"""What a game's layout yields. It is a pure function of position, areas and settings."""

from collections.abc import Callable
from typing import NamedTuple

from game.art.deck import ASPECT, INDEX_HEIGHT, RADIUS
from game.ui.cards.motion import Spot
from game.ui.geometry import Box
from game.ui.notices.placement import NoticeArea
from game.ui.sheet import Target

SMALL_CARD = 85
"""Narrower cards get the large-index face."""


class CardSize(NamedTuple):
    width: float
    large_index: bool
    aspect: float = ASPECT

    @property
    def height(self) -> float:
        return self.width * self.aspect

    @property
    def index_height(self) -> float:
        """How much of a card's top must show for it to be read."""
        return self.height * INDEX_HEIGHT[self.large_index]

    @property
    def radius(self) -> float:
        return self.width * RADIUS

    def unscaled(self, text_scale: float) -> "CardSize":
        """Large text scales the whole screen up. This shrinks a card to match, so that its real size stays."""
        return self._replace(width=self.width / text_scale)

    def at(self, x: float, y: float) -> Box:
        return Box(x, y, self.width, self.height)


class Layout(NamedTuple):
    size: CardSize
    spots: list[Spot]
    """Every card, bottom first."""
    targets: dict[str, Target]
    notices: NoticeArea
    figures: Box


def card_size(faces: str, widest: Callable[[bool], float], small: float = SMALL_CARD) -> CardSize:
    """`widest` gives the width that fits, with and without the large index. Below `small`, it is needed."""
    large_index = faces == "large" or (faces == "auto" and widest(False) < small)
    return CardSize(max(8, int(min(widest(large_index), 240))), large_index)
