"""Tries lines against each other on the same redeals of the face-down cards, with the coach playing on."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import islice, permutations
from math import sqrt
from typing import NamedTuple

from game.cards import random_stream
from game.klondike.coach.search import Line, Planner
from game.klondike.coach.steps import turn_up
from game.klondike.coach.view import View, position_of
from game.klondike.coach.weights import Weights
from game.klondike.rules import play
from game.klondike.solver.bits import BIT, each
from game.klondike.solver.model import Model, State
from game.search import Search

FEW = 5
"""With so many cards face down or fewer, every order of them is played to the end."""
HORIZON = 4
"""Otherwise a redeal is played until so many cards are uncovered, and the weights say what is left."""
STATES = {1: 20, 3: 40}
"""By cards drawn: the size of the coach's search as it plays on."""
BATCH = 20
"""Redeals are played this many at a time."""

# Shares of the chance of winning. To count, a cost must also stand clear of its standard error.
WORSE_BY = 0.04
MUCH_WORSE_BY = 0.10
SOUND_WITHIN = 0.06


class Comparison(NamedTuple):
    better: float
    played: float
    """The chance after each line."""
    error: float
    """The standard error of their difference. It is 0 where every order was played."""

    @property
    def cost(self) -> float:
        return self.better - self.played

    @property
    def is_worse(self) -> bool:
        """The one rule for whether the line played is worse. Hints, the review and puzzles all use it."""
        return self.cost >= max(WORSE_BY, 2 * self.error)

    @property
    def is_much_worse(self) -> bool:
        return self.cost >= max(MUCH_WORSE_BY, 2.5 * self.error)

    @property
    def is_sound(self) -> bool:
        """Whether the line played is shown to cost little. A close call is neither this nor worse."""
        return self.cost + self.error < SOUND_WITHIN and not self.is_worse


class Redeals:
    """A redeal is the order in which cards are uncovered, on whichever pile. Both lines then meet the same luck."""

    def __init__(self, view: View, weights: Weights) -> None:
        self._position, self._weights, self._planner = position_of(view), weights, Planner(view, weights)
        self._cards = [BIT[card] for card in view.face_down]
        self._depths = list(self._planner.context.depths)
        self._chosen: dict[object, Line | None] = {}
        self._values: dict[tuple[str, ...], list[float]] = {}
        self.is_exhaustive = len(self._cards) <= FEW

    def settle(self, better: Sequence[str], played: Sequence[str], most_batches: int) -> Search[Comparison]:
        """Compares two lines on one batch of redeals, and on more while the call is close."""
        for batches in range(1, most_batches + 1):
            comparison = yield from self.compare(better, played, batches)
            is_clearly_small = comparison.cost + 2 * comparison.error < SOUND_WITHIN
            is_clearly_large = comparison.cost - comparison.error >= MUCH_WORSE_BY and comparison.is_worse
            if is_clearly_small or is_clearly_large:
                break
        return comparison

    def compare(self, better: Sequence[str], played: Sequence[str], batches: int) -> Search[Comparison]:
        """Redeals that were played before are not played again."""
        first = yield from self._values_after(tuple(better), batches)
        second = yield from self._values_after(tuple(played), batches)
        count, cost = len(first), (sum(first) - sum(second)) / len(first)
        squares = sum((one - other - cost) ** 2 for one, other in zip(first, second, strict=True))
        error = 0 if self.is_exhaustive else sqrt(squares / (count - 1) / count)
        return Comparison(sum(first) / count, sum(second) / count, error)

    def _values_after(self, moves: tuple[str, ...], batches: int) -> Search[list[float]]:
        values, count = self._values.setdefault(moves, []), None if self.is_exhaustive else batches * BATCH
        state, turning = self._state_after(moves)
        for order in islice(self._orders(), len(values), count):
            values.append((yield from self._play_on(state, turning, order)))
        return values[:count]

    def _orders(self) -> Iterator[Sequence[int]]:
        if self.is_exhaustive:
            yield from permutations(self._cards)
            return
        stream = random_stream(sum(self._cards))
        while True:
            # Every rotation of a shuffle, so that each card comes as often as any other at each turn.
            order = sorted(self._cards, key=lambda _: next(stream))
            yield from (order[start:] + order[:start] for start in range(len(order)))

    def _state_after(self, moves: Sequence[str]) -> tuple[State, int]:
        """The state before any card that the moves uncover is seen, and how many lie face down in its pile, or 0."""
        before, after = self._position, reduce(play, moves, self._position)
        face_up, locked, stock, wanted, waste = Model(after).start
        for pile, was, now in zip(after.piles, before.hidden, after.hidden, strict=True):
            if was != now:
                return (face_up ^ BIT[pile[-1]], locked | BIT[pile[-1]], stock, wanted, waste), was
        return (face_up, locked, stock, wanted, waste), 0

    def _play_on(self, state: State, turning: int, order: Sequence[int]) -> Search[float]:
        context = self._planner.context
        context.depths[:] = self._depths
        line = None if turning else (yield from self._choose(state, self._planner.states))
        for card in order if self.is_exhaustive else order[:HORIZON]:
            if line:
                state, turning = line.state, line.turning
            elif not turning:
                return 0.0
            state, turning = turn_up(state, card, turning - 1, context), 0
            if not state[1] & ~state[0]:
                return float((yield from self._planner.can_finish(state)))
            line = yield from self._choose(state, STATES[context.draw])
        return self._weights.calibrated(line.chance) if line else 0.0

    def _choose(self, state: State, states: int) -> Search[Line | None]:
        key = state, *(self._planner.context.depths[card.bit_length()] for card in each(state[0] & state[1]))
        if key not in self._chosen:
            self._chosen[key] = yield from self._planner.best_line(state, states)
        return self._chosen[key]
