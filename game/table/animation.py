"""The cards as they are seen: catching up with the position, being dragged, or bouncing away."""

import math
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import Generic, TypeVar

from game.cards import RANK, Card
from game.player.settings import SPEEDS
from game.table.layout import Layout
from game.table.view import View
from game.ui.cards.cascade import Cascade
from game.ui.cards.drag import Drag
from game.ui.cards.images import CardImages
from game.ui.cards.motion import FLIP, Motion, Spot
from game.ui.renderer import Sprite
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
        self._first_on_view: dict[Card, float] = {}
        """When each card's face could first be made out in this game."""
        self._last_changed: dict[str, float] = {}
        """When what each target holds was last seen to change."""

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

    def count_as_seen(self, cards: Iterable[Card]) -> None:
        self._first_on_view.update(dict.fromkeys(cards, -math.inf))

    def first_on_view(self, card: Card) -> float:
        """By the window's clock. It is in the future for a card that has yet to be shown."""
        return self._first_on_view.get(card, math.inf)

    def last_changed(self, identity: str) -> float:
        return self._last_changed.get(identity, -math.inf)

    def shows(self, target: Target, x: float, y: float) -> bool:
        """Whether the screen has this target at a point. While the cards catch up, it may still have another."""
        targets = reversed(self._arrange(self._position).targets.values())
        top = next((one for one in targets if one.is_control and one.box.contains(x, y)), None)
        return top is not None and (top.id, top.data) == (target.id, target.data)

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
            for spot in self._shown.spots:
                if spot.face_up:
                    self._first_on_view[spot.card] = (self._now + delays.get(spot.card, 0) + FLIP) / self.speed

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
        self._first_on_view = {card: min(at, self._window.now) for card, at in self._first_on_view.items()}
        # The cards of a game that is opened were seen when it was last played.
        self._motion.jump(self._lay_out(on_view_at=self._window.now if self._shown else -math.inf).spots)

    def let_go(self) -> None:
        if self.drag and not self._window.reduced_motion:
            self._motion.release(self.drag.places(), self._now)
        self.drag = None

    def advance(self) -> None:
        if self._shown is None or self._arrange(self._position).spots != self._shown.spots:
            self.settle()
        while self._backlog and self._now >= self._next_step:
            self._position = self._backlog.popleft()
            # A card shows its face half way through its turn.
            layout = self._lay_out(on_view_at=self._window.now + FLIP / 2 / self.speed)
            self._motion.glide(layout.spots, self._now)
            self._next_step += self._step_seconds
            self._window.invalidate()
        # A search would take a share of every frame, so the cascade waits a little for it.
        is_held = self._view.context.jobs.is_busy and self._now < self._next_step + LONGEST_HOLD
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

    def _lay_out(self, on_view_at: float) -> Layout:
        """Shows the position that the cards have got to, and notes the time for whatever is new in it."""
        before = self._shown.targets if self._shown else {}
        self._shown = layout = self._arrange(self._position)
        for spot in layout.spots:
            if spot.face_up:
                self._first_on_view.setdefault(spot.card, on_view_at)
        for identity, target in layout.targets.items():
            if identity in before and before[identity].data != target.data:
                self._last_changed[identity] = on_view_at
        return layout

    def _end_cascade(self) -> None:
        if self._cascade:
            self._window.display.renderer.wipe()
        self._cascade = self._finale = None
