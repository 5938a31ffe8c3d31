"""Animation: cards catch up with where the layout has already put them."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from game.cards import Card
from game.ui.cards.images import CardImages
from game.ui.renderer import Sprite

FLIGHT = 0.24
FLIP = 0.2
SHAKE = 0.34
NUDGE = 0.7
"""How many seconds each kind of movement takes."""


class Spot(NamedTuple):
    """Where a card lies, and which way up."""

    card: Card
    x: float
    y: float
    face_up: bool


class _Flight(NamedTuple):
    x: float
    y: float
    start: float


class _Wobble(NamedTuple):
    dx: float
    dy: float
    start: float
    seconds: float
    swings: int


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


class Motion:
    def __init__(self) -> None:
        self._spots: dict[Card, Spot] = {}
        self._flights: dict[Card, _Flight] = {}
        self._flips: dict[Card, float] = {}
        self._wobbles: dict[Card, _Wobble] = {}
        self._resting: tuple[object, list[Sprite]] = (None, [])
        """The last sprites of a table at rest, with all that they depend on."""
        self._version = 0

    @property
    def is_active(self) -> bool:
        return bool(self._flights or self._flips or self._wobbles)

    def jump(self, spots: Iterable[Spot]) -> None:
        """Puts the cards on these spots at once."""
        self._spots = {spot.card: spot for spot in spots}
        self._flights, self._flips, self._wobbles = {}, {}, {}
        self._version += 1

    def glide(self, spots: Sequence[Spot], now: float, delays: Mapping[Card, float] | None = None) -> None:
        """The cards fly and turn over to reach these spots."""
        for spot in spots:
            card, old = spot.card, self._spots.get(spot.card, spot)
            if old == spot:
                continue
            start = now + (delays.get(card, 0) if delays else 0)
            if (old.x, old.y) != (spot.x, spot.y):
                self._flights[card] = _Flight(*self._place(old, now), start)
                self._wobbles.pop(card, None)
            if old.face_up != spot.face_up:
                self._flips[card] = start
        self._spots = {spot.card: spot for spot in spots}
        self._version += 1

    def release(self, places: Mapping[Card, tuple[float, float]], now: float) -> None:
        """Dragged cards have been let go at these places, and fly on from there."""
        self._flights.update({card: _Flight(x, y, now) for card, (x, y) in places.items()})

    def shake(self, cards: Iterable[Card], reach: float, now: float) -> None:
        self._wobbles.update(dict.fromkeys(cards, _Wobble(reach, 0, now, SHAKE, 5)))

    def nudge(self, cards: Iterable[Card], dx: float, dy: float, now: float) -> None:
        self._wobbles.update(dict.fromkeys(cards, _Wobble(dx, dy, now, NUDGE, 1)))

    def sprites(
        self, cards: CardImages, now: float, absent: Collection[Card] = ()
    ) -> tuple[list[Sprite], list[Sprite]]:
        """The cards that lie on the table, and those in the air."""
        state = (self._version, cards, cards.budget and cards.budget.retries, absent)
        if not self.is_active and self._resting[0] == state:
            return self._resting[1], []
        self._expire(now)
        lying: dict[object, tuple[Spot, float, float]] = {}
        waiting: dict[object, tuple[Spot, float, float]] = {}
        flying = []
        for card, spot in self._spots.items():
            if card in absent:
                continue
            x, y = self._place(spot, now)
            flight = self._flights.get(card)
            if flight and flight.start > now:
                waiting[x, y] = spot, x, y
            elif flight or (card in self._wobbles and self._wobbles[card].swings == 1):
                flying.append(self._sprite(cards, spot, x, y, now))
            else:
                # Of the cards stacked on one place only the top shows, unless it is turning over.
                key = card if card in self._flips else (x, y)
                lying.pop(key, None)
                lying[key] = spot, x, y
        resting = cards.fanned([self._sprite(cards, *place, now) for place in (*lying.values(), *waiting.values())])
        self._resting = (None if self.is_active else state), resting
        return resting, flying

    def _expire(self, now: float) -> None:
        self._flights = {card: flight for card, flight in self._flights.items() if now < flight.start + FLIGHT}
        self._flips = {card: start for card, start in self._flips.items() if now < start + FLIP}
        self._wobbles = {card: sway for card, sway in self._wobbles.items() if now < sway.start + sway.seconds}

    def _place(self, spot: Spot, now: float) -> tuple[float, float]:
        x, y = spot.x, spot.y
        if flight := self._flights.get(spot.card):
            left = 1 - ease_out(min(1, max(0, now - flight.start) / FLIGHT))
            x, y = x + (flight.x - x) * left, y + (flight.y - y) * left
        if sway := self._wobbles.get(spot.card):
            progress = min(1, max(0, now - sway.start) / sway.seconds)
            reach = math.sin(progress * math.pi * sway.swings) * math.sin(progress * math.pi)
            x, y = x + sway.dx * reach, y + sway.dy * reach
        return x, y

    def _sprite(self, cards: CardImages, spot: Spot, x: float, y: float, now: float) -> Sprite:
        face_up, turned = spot.face_up, 1.0
        if spot.card in self._flips:
            progress = max(0, now - self._flips[spot.card]) / FLIP
            face_up, turned = face_up == (progress > 0.5), abs(math.cos(progress * math.pi))
        return cards.sprite(spot.card if face_up else None, x, y, turned)
