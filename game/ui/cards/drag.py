"""Cards that are being dragged."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.cards import Card
from game.ui.cards.images import CardImages
from game.ui.cards.motion import Spot
from game.ui.events import Pointer
from game.ui.geometry import Box
from game.ui.paint import Painter
from game.ui.renderer import Sprite, shifted
from game.ui.sheet import Target

LEAST_OVERLAP = 0.1
MOST_GLOWS = 9
"""Where nearly every place is legal, only the one aimed at lights up."""
SLIP = 20
"""A drag that stays within this many pixels was meant as a tap."""


class Drop(NamedTuple):
    move: str
    zone: Box
    glow: Box


class Drag:
    def __init__(
        self,
        target: Target,
        spots: Sequence[Spot],
        drops: Sequence[Drop],
        grip: Pointer,
        painter: Painter,
        cards: CardImages,
    ) -> None:
        self.target = target
        self.cards = frozenset(spot.card for spot in spots)
        self.travelled = False
        self._spots, self._drops, self._painter = spots, drops, painter
        self._grip = self._pointer = grip
        self._home = Box(spots[0].x, spots[0].y, cards.width, cards.height)
        self._radius = cards.radius
        self._glows: dict[Drop | None, list[Sprite]] = {}
        whole = self._home._replace(h=cards.height + spots[-1].y - spots[0].y)
        faces = cards.fanned([cards.sprite(spot.card, spot.x, spot.y) for spot in spots])
        # The run has one shadow, so each card's own shows only where it falls on another.
        outline = painter.pixels(whole.grown(0.5))
        self._at_home = [painter.shadow(whole, cards.radius, 8, 4), *(face.cut_to(outline) for face in faces)]

    @property
    def _offset(self) -> tuple[float, float]:
        return self._pointer.x - self._grip.x, self._pointer.y - self._grip.y

    def move_to(self, pointer: Pointer) -> None:
        self._pointer = pointer
        self.travelled |= math.hypot(*self._offset) > SLIP

    def places(self) -> dict[Card, tuple[float, float]]:
        dx, dy = self._offset
        return {spot.card: (spot.x + dx, spot.y + dy) for spot in self._spots}

    def aim(self) -> Drop | None:
        """The legal place under the pointer, or else the one that the card overlaps most."""
        dx, dy = self._offset
        card = self._home.moved(dx, dy)
        if abs(dx) < card.w * 0.3 and abs(dy) < card.h * 0.3:
            return None

        def closeness(drop: Drop) -> float:
            return drop.zone.overlap(card) / (card.w * card.h) + drop.zone.contains(self._pointer.x, self._pointer.y)

        best = max(self._drops, key=closeness, default=None)
        return best if best and closeness(best) >= LEAST_OVERLAP else None

    def glows(self) -> list[Sprite]:
        aim, painter = self.aim(), self._painter
        if aim not in self._glows:
            lit = [drop for drop in self._drops if drop is aim or len(self._drops) <= MOST_GLOWS]
            self._glows[aim] = [
                sprite
                for drop in lit
                for sprite in painter.glow(drop.glow, self._radius, "#ffffff" if drop is aim else painter.theme.accent)
            ]
        return self._glows[aim]

    def sprites(self) -> list[Sprite]:
        dx, dy = self._offset
        return shifted(self._at_home, self._painter.px(dx), self._painter.px(dy))
