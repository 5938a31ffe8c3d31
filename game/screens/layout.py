"""What a game's layout yields. It is a pure function of position, viewport and settings."""

from collections.abc import Callable
from typing import NamedTuple

from game.art.deck import ASPECT, INDEX_HEIGHT
from game.screens.chrome import Chrome
from game.ui.geometry import Box
from game.ui.motion import Spot
from game.ui.notices import Perch
from game.ui.sheet import Target

SMALL_CARD = 85
"""Narrower cards get the large-index face."""


class CardSize(NamedTuple):
    width: float
    large_index: bool

    @property
    def height(self) -> float:
        return self.width * ASPECT

    @property
    def index_height(self) -> float:
        """How much of a card's top must show for it to be read."""
        return self.height * INDEX_HEIGHT[self.large_index]

    def at(self, x: float, y: float) -> Box:
        return Box(x, y, self.width, self.height)


class Layout(NamedTuple):
    chrome: Chrome
    size: CardSize
    spots: list[Spot]
    """Every card, bottom first."""
    targets: dict[str, Target]
    perch: Perch
    facts: Box


def card_size(faces: str, widest: Callable[[bool], float]) -> CardSize:
    """`widest` gives the width that fits, with and without the large index."""
    large_index = faces == "large" or (faces == "auto" and widest(False) < SMALL_CARD)
    return CardSize(max(16, int(min(widest(large_index), 240))), large_index)
