"""The cards as they are seen: catching up with the position, being dragged, or bouncing away."""

import math
from collections import deque
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from game.cards import RANK, Card
from game.player.settings import SPEEDS
from game.table.layout import Layout
from game.table.view import View
from game.ui.cards.cascade import Cascade
from game.ui.cards.drag import Drag
from game.ui.cards.images import CardImages
from game.ui.cards.motion import FLIP, Motion, Spot
from game.ui.input.presses import Sight
from game.ui.renderer import Sprite
from game.ui.scene import Aim
from game.ui.sheet import Target

P = TypeVar("P")
QUICK_PACE, TEACHING_PACE = 0.13, 0.32
"""Seconds from one position of a series to the next."""
DEAL_PACE = 0.036
LONGEST_HOLD = 1.5
PACED_STEPS = 19
"""A longer series takes no longer than this many."""


class CardAnimation(Generic[P]):
    def __init__(self, view: View[P], position: P) -> None:
        self._view, self._window, self._arrange = view, view.context.window, view.arrange
        self._motion = Motion()
        self.drag: Drag | None = None
        self._position = position
        self._shown: Layout | None = None
        self._backlog: deque[P] = deque()
        self._next_step = self._step_seconds = 0.0
        self._cascade: Cascade | None = None
        self._table: tuple[list[Sprite], ...] = ([], [], [])
        """Places, the cards on them, and the two together: kept, because a drag asks for them every frame."""
        self._finale: Callable[[], Sequence[Spot]] | None = None
        self._sight: Sight[tuple[P, Layout]] = Sight()
        self._landings: dict[Card, float] = {}
        """When each card of a deal reaches its place."""

    @property
    def position(self) -> P:
        """The one that the cards have got to."""
        return self._position

    @property
    def cards(self) -> CardImages:
        size = self._arrange(self._position).size
        return self._view.context.cards(*size)

    @property
    def speed(self) -> float:
        return SPEEDS[self._view.context.settings["speed"]]

    @property
    def _now(self) -> float:
        """The cards' own time, which runs at the chosen speed."""
        return self._window.now * self.speed

    @property
    def is_catching_up(self) -> bool:
        return bool(self._backlog)

    @property
    def is_cascading(self) -> bool:
        return self._cascade is not None

    @property
    def is_moving(self) -> bool:
        return bool(self._backlog or self._motion.is_active or self._cascade or self._finale)

    def has_shown(self, position: P, target: Target, meaning: Callable[[P, Target], object], aim: Aim) -> bool:
        """Whether the place that was aimed at has meant all along what this target now means."""
        since, meant = self._window.now - aim.age, meaning(position, target)

        def means_it(picture: tuple[P, Layout]) -> bool:
            under = (one for one in reversed(picture[1].targets.values()) if one.box.contains(aim.x, aim.y))
            return (top := next(under, None)) is not None and meaning(picture[0], top) == meant

        return self._landings.get(target.id, since) <= since and self._sight.has_held(means_it, since)

    def show(self, *positions: P, pace: float = QUICK_PACE) -> None:
        """Move on to the last of these, passing through the others."""
        self._end_cascade()
        if self._window.reduced_motion:
            self._position = positions[-1]
            self.settle()
            return
        self._backlog = deque(positions)
        self._step_seconds = pace * min(1, PACED_STEPS / len(positions))
        self._next_step = self._now
        self.advance()

    def deal(self) -> None:
        """The cards of a new game fly to their places."""
        self.settle()
        source = self._view.dealt_from(self._position)
        if self._shown and source and not self._window.reduced_motion:
            delays = {card: index * DEAL_PACE for index, card in enumerate(self._view.dealing_order(self._position))}
            self._motion.jump(Spot(spot.card, source.x, source.y, False) for spot in self._shown.spots)
            self._motion.glide(self._shown.spots, self._now, delays)
            self._landings = {card: (self._now + delay + FLIP) / self.speed for card, delay in delays.items()}

    def shake(self, cards: Sequence[Card]) -> None:
        if not self._window.reduced_motion:
            self._motion.shake(cards, self.cards.width * 0.09, self._now)

    def lean(self, cards: Sequence[Card], dx: float, dy: float) -> None:
        """The cards sway a little way in this direction, and back."""
        if not self._window.reduced_motion:
            share = self.cards.width * 0.35 / max(1, math.hypot(dx, dy))
            self._motion.nudge(cards, dx * share, dy * share, self._now)

    def celebrate(self, won: P) -> None:
        if self._window.reduced_motion:
            return
        if self._view.wins_with_cascade:
            # It starts once the last card has landed, with the kings.
            self._finale = lambda: sorted(self._arrange(won).spots, key=lambda spot: -RANK[spot.card])
            return
        spots = self._arrange(won).spots
        rows, columns = sorted({spot.y for spot in spots}), sorted({spot.x for spot in spots})
        for spot in spots:
            start = self._now + 0.3 + 0.14 * rows.index(spot.y) + 0.04 * columns.index(spot.x)
            self._motion.nudge([spot.card], 0, -self.cards.width * 0.2, start)

    def settle(self) -> None:
        if self._backlog:
            self._position = self._backlog[-1]
            self._window.invalidate()
        self._backlog.clear()
        self._end_cascade()
        self.drag = None
        self._shown = self._arrange(self._position)
        self._motion.jump(self._shown.spots)
        self._sight.show((self._position, self._shown), self._window.now)
        self._landings = {card: min(at, self._window.now) for card, at in self._landings.items()}

    def let_go(self) -> None:
        if self.drag and not self._window.reduced_motion:
            self._motion.release(self.drag.places(), self._now)
        self.drag = None

    def advance(self) -> None:
        if self._shown is None or self._arrange(self._position).spots != self._shown.spots:
            self.settle()
        while self._backlog and self._now >= self._next_step:
            self._position = self._backlog.popleft()
            self._shown = self._arrange(self._position)
            self._motion.glide(self._shown.spots, self._now)
            # Half way through its turn a card shows its face, and one in flight is nearly there.
            self._sight.show((self._position, self._shown), self._window.now + FLIP / 2 / self.speed)
            self._next_step += self._step_seconds
            self._window.invalidate()
        # A search would take a share of every frame, so the cascade waits a little for it.
        is_held = self._view.context.jobs and self._now < self._next_step + LONGEST_HOLD
        if self._finale and self._shown and not (self._backlog or self._motion.is_active or is_held):
            self._cascade, self._finale = Cascade(self._finale(), self._view.areas.table, self._window.now), None
        if self._cascade:
            for sprite in self._cascade.advance(self.cards, self._window.now):
                self._window.display.renderer.stamp(sprite)
            if self._cascade.is_over:
                self._end_cascade()

    def paint_ahead(self) -> bool:
        """Paint one card in a quiet moment, so that turning it up later costs no frame. Whether any is left."""
        card = self.cards.unpainted(spot.card for spot in self._arrange(self._position).spots)
        # A frame that answers the player is no quiet moment.
        if card and self._window.is_quiet:
            self.cards.image(card)
        return card is not None

    def sprites(self, places: list[Sprite]) -> tuple[list[Sprite], list[Sprite]]:
        """What lies on the table, starting with these places, and what is above everything else on it."""
        cards, drag, cascade = self.cards, self.drag, self._cascade
        absent = drag.cards if drag else cascade.gone if cascade else ()
        lying, flying = self._motion.sprites(cards, self._now, absent)
        if cascade:
            # Its trails are on the felt itself, so the places would show over them.
            return lying + cascade.sprites(cards), flying
        if self._table[0] is not places or self._table[1] is not lying:
            self._table = places, lying, cards.uncovered(places, lying) + lying
        if drag is None:
            return self._table[2], flying
        return self._table[2] + drag.glows(), flying + drag.sprites()

    def _end_cascade(self) -> None:
        if self._cascade:
            self._window.display.renderer.wipe()
        self._cascade = self._finale = None
