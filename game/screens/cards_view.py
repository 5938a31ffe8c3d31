"""The cards as they are seen: catching up with the position, held in a hand, or bouncing away."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Generic, TypeVar

from game.cards import Card
from game.screens.layout import Layout
from game.ui.cardset import CardSet
from game.ui.cascade import Cascade
from game.ui.display import deck_style
from game.ui.geometry import Box
from game.ui.hand import Hand
from game.ui.motion import Motion, Spot
from game.ui.stage import Sprite

if TYPE_CHECKING:
    from game.app import App

P = TypeVar("P")
BACKLOG_SECONDS = 2.5
SLOWEST_STEP = 0.13


class CardsView(Generic[P]):
    def __init__(self, app: "App", arrange: Callable[[P], Layout], position: P) -> None:
        self._app, self._arrange = app, arrange
        self.motion = Motion()
        self.hand: Hand | None = None
        self._position = position
        self._shown: Layout | None = None
        self._backlog: deque[P] = deque()
        self._next_step = self._step_seconds = 0.0
        self._cascade: Cascade | None = None
        self._table: tuple[list[Sprite], ...] = ([], [], [])
        """Places, the cards on them, and the two together: kept, because a drag asks for them every frame."""
        self._finale: Callable[[], Sequence[Spot]] | None = None

    @property
    def cards(self) -> CardSet:
        size = self._arrange(self._position).size
        return self._app.display.cards(size.width, deck_style(self._app.settings, size.large_index))

    @property
    def is_catching_up(self) -> bool:
        return bool(self._backlog)

    @property
    def is_cascading(self) -> bool:
        return self._cascade is not None

    @property
    def is_moving(self) -> bool:
        return bool(self._backlog or self.motion.is_active or self._cascade or self._finale)

    def show(self, *positions: P) -> None:
        """Move on to the last of these, passing through the others."""
        self._end_cascade()
        if self._app.calm:
            self._position = positions[-1]
            self.settle()
            return
        self._backlog = deque(positions)
        self._step_seconds = min(SLOWEST_STEP, BACKLOG_SECONDS / len(positions))
        self._next_step = self._app.now
        self.advance()

    def deal(self, source: Box, delays: dict[Card, float]) -> None:
        self.settle()
        if self._shown and not self._app.calm:
            self.motion.jump(Spot(spot.card, source.x, source.y, False) for spot in self._shown.spots)
            self.motion.glide(self._shown.spots, self._app.now, delays)

    def celebrate(self, order: Callable[[], Sequence[Spot]]) -> None:
        """Start the cascade once the last card has landed."""
        self._finale = None if self._app.calm else order

    def settle(self) -> None:
        self._position = self._backlog[-1] if self._backlog else self._position
        self._backlog.clear()
        self._end_cascade()
        self.hand = None
        self._shown = self._arrange(self._position)
        self.motion.jump(self._shown.spots)

    def let_go(self) -> None:
        if self.hand and not self._app.calm:
            self.motion.release(self.hand.places(), self._app.now)
        self.hand = None

    def advance(self) -> None:
        app = self._app
        if self._shown is None or self._arrange(self._position) != self._shown:
            self.settle()
        while self._backlog and app.now >= self._next_step:
            self._position = self._backlog.popleft()
            self._shown = self._arrange(self._position)
            self.motion.glide(self._shown.spots, app.now)
            self._next_step += self._step_seconds
            if not self._backlog:
                app.touch()
        if self._finale and self._shown and not (self._backlog or self.motion.is_active):
            self._cascade, self._finale = Cascade(self._finale(), self._shown.chrome.table, app.now), None
        if self._cascade:
            for sprite in self._cascade.advance(self.cards, app.now):
                app.display.stage.stamp(sprite)
            if self._cascade.is_over:
                self._end_cascade()

    def sprites(self, places: list[Sprite]) -> tuple[list[Sprite], list[Sprite]]:
        """What lies on the table, starting with these places, and what is above everything else on it."""
        cards, hand, cascade = self.cards, self.hand, self._cascade
        absent = hand.cards if hand else cascade.gone if cascade else ()
        lying, flying = self.motion.sprites(cards, self._app.now, absent)
        if cascade:
            # Its trails are on the felt itself, so the places would show over them.
            return lying + cascade.sprites(cards), flying
        if self._table[0] is not places or self._table[1] is not lying:
            self._table = places, lying, cards.uncovered(places, lying) + lying
        if hand is None:
            return self._table[2], flying
        return self._table[2] + hand.glows(), flying + hand.sprites()

    def _end_cascade(self) -> None:
        if self._cascade:
            self._app.display.stage.wipe()
        self._cascade = self._finale = None
