"""The cards that bounce off the table after a win."""

import random
from collections.abc import Sequence

from game.cards import Card
from game.ui.cards.images import CardImages
from game.ui.cards.motion import Spot
from game.ui.geometry import Box
from game.ui.renderer import Sprite

TICK = 1 / 60
MAX_TICKS_A_FRAME = 3
IN_THE_AIR = 3
TICKS_BETWEEN_CARDS = 14
BOUNCE = 0.78


class _Bouncer:
    def __init__(self, spot: Spot, table: Box, chance: random.Random) -> None:
        self.card, self.x, self.y = spot.card, spot.x, spot.y
        towards_room = -1 if spot.x > table.cx else 1
        direction = towards_room if chance.random() < 0.75 else -towards_room
        self.vx = direction * chance.uniform(0.007, 0.014) * table.w
        self.vy = -chance.uniform(0, 0.014) * table.h


class Cascade:
    def __init__(self, spots: Sequence[Spot], table: Box, now: float) -> None:
        """`spots` are in the order in which the cards leave."""
        self.gone: frozenset[Card] = frozenset()
        self._waiting = list(reversed(spots))
        self._flying: list[_Bouncer] = []
        self._table = table
        self._time = now
        self._pause = 0
        self._chance = random.Random(now)

    @property
    def is_over(self) -> bool:
        return not (self._waiting or self._flying)

    def advance(self, cards: CardImages, now: float) -> list[Sprite]:
        """The prints that the cards have left since the last frame."""
        ticks = int((now - self._time) / TICK + 0.5)
        self._time += ticks * TICK
        prints = []
        for _ in range(min(ticks, MAX_TICKS_A_FRAME)):
            self._tick(cards)
            prints += self.sprites(cards)
        return prints

    def sprites(self, cards: CardImages) -> list[Sprite]:
        return [cards.sprite(bouncer.card, bouncer.x, bouncer.y) for bouncer in self._flying]

    def _tick(self, cards: CardImages) -> None:
        table = self._table
        self._pause -= 1
        if self._waiting and self._pause <= 0 and len(self._flying) < IN_THE_AIR:
            self._flying.append(_Bouncer(self._waiting.pop(), table, self._chance))
            self.gone |= {self._flying[-1].card}
            self._pause = TICKS_BETWEEN_CARDS
        for bouncer in self._flying:
            bouncer.vy += table.h * 0.0017
            bouncer.x += bouncer.vx
            bouncer.y = max(table.y, bouncer.y + bouncer.vy)
            if bouncer.y > table.bottom - cards.height:
                bouncer.y, bouncer.vy = table.bottom - cards.height, -bouncer.vy * BOUNCE
        self._flying = [bouncer for bouncer in self._flying if table.x - cards.width < bouncer.x < table.right]
