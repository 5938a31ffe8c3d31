"""Compares two lines of play as the review does, by letting the coach play on from both.

Both lines meet the same shuffles of the face-down cards, which are called redeals. This uses the compiled coach, so it
needs numba (requirements/train.txt). game/klondike/coach/redeals.py does the same in plain Python, which is a hundred
times too slow for mining.
"""

from collections.abc import Sequence
from functools import cache, reduce
from math import sqrt
from random import Random

import numpy as np

from game.klondike.coach.policy import CERTAIN, POLICIES, Policy
from game.klondike.coach.redeals import FEW, HORIZON, STATES, Comparison
from game.klondike.coach.steps import SearchContext
from game.klondike.coach.weights import BANDS, load_weights, weights_file
from game.klondike.rules import Position, play
from game.klondike.solver.bits import BIT, each
from game.klondike.solver.model import Model, SolverStep, State
from game.search import finish
from tools.train import export
from tools.train.compiled import Array, chance_of, covering_cards, jit, jit_allocating, take, turn_up
from tools.train.compiled_search import CHANCE, TURNING, Workspace, can_finish, choose, logit_of, state_in, workspace
from tools.train.games import game_from

PlanEnd = tuple[State, int]
"""The state just before a card is uncovered, and how many lie face down in its pile: 0 if the coach is stuck."""
_GLANCE_STATES = 80


@cache
def _workspace(draw: int) -> Workspace:
    return workspace(export.read(weights_file(draw)))


@jit
def _best_end(state: State, context: SearchContext, policy: Policy, work: Workspace) -> tuple[State, int, float]:
    """The two fields of the `PlanEnd` of the coach's best plan, and its chance of winning before calibration."""
    best = choose(state, context, policy, work)
    if best < 0:
        return state, 0, 0.0
    return state_in(work.rivals, best), work.rivals[best, TURNING], work.rivals[best, CHANCE] / CERTAIN


@jit_allocating
def _play_on(plan_end: PlanEnd, orders: Array, context: SearchContext, policy: Policy, work: Workspace) -> Array:
    """For each order of the face-down cards, the coach plays on, uncovering them in that order.

    Returns the chance of winning, before calibration, at the end of each such game.
    """
    chances = np.zeros(len(orders))
    for row in range(len(orders)):
        state, depth = plan_end
        for card in orders[row]:
            if not depth:
                break
            state = turn_up(state, card, depth - 1, context)
            if state[1] & ~state[0]:
                state, depth, chances[row] = _best_end(state, context, policy, work)
            else:
                chances[row] = can_finish(state, context, work)
    return chances


@jit_allocating
def _glance(start: State, steps: Array, context: SearchContext, policy: Policy, work: Workspace) -> Array:
    chances = np.zeros(len(steps))
    covering = covering_cards(start, context)
    for index in range(len(steps)):
        card = abs(steps[index])
        state = take(start, steps[index], context)[0]
        if card & covering:
            logit = logit_of(state, context.depths[card.bit_length()], context, work)
            chances[index] = chance_of(round(logit)) / CERTAIN
        else:
            chances[index] = _best_end(state, context, policy, work)[2]
    return chances


class Playouts:
    """Compares lines from one position. Like the coach, it never uses where each face-down card really lies."""

    def __init__(self, position: Position) -> None:
        self._position, self._work = position, _workspace(position.draw)
        self._start, self._context, _ = game_from(position)
        self._policy = POLICIES[position.draw]
        self._face_down = each(self._start[1] & ~self._start[0])
        self._random = Random(sum(self._face_down))
        self._orders: dict[tuple[int, bool], Array] = {}
        self._values: dict[tuple[PlanEnd, int, bool], Array] = {}

    def glance(self, steps: Sequence[SolverStep]) -> list[float]:
        """A quick estimate of the chance of winning after each step, with no redeals or calibration."""
        policy = self._policy._replace(states=_GLANCE_STATES, rivals=1)
        return list(_glance(self._start, np.array(steps), self._context, policy, self._work))

    def after(self, moves: Sequence[str]) -> PlanEnd:
        """Where a line ends. If it uncovers no card, the coach's best plan is added to it."""
        end = reduce(play, moves, self._position)
        face_up, locked, stock, wanted, waste = Model(end).start
        for pile, was, now in zip(end.piles, self._position.hidden, end.hidden, strict=True):
            if was != now:
                return (face_up ^ BIT[pile[-1]], locked | BIT[pile[-1]], stock, wanted, waste), was
        state, depth, _ = _best_end((face_up, locked, stock, wanted, waste), self._context, self._policy, self._work)
        return state, depth

    def compare(self, better: PlanEnd, played: PlanEnd, redeals: int, to_the_end: bool = False) -> Comparison:
        """Each value of `redeals` gets its own shuffles, so a second, larger comparison is independent of the first."""
        first, second = (self._values_after(plan_end, redeals, to_the_end) for plan_end in (better, played))
        return Comparison(
            float(first.mean()), float(second.mean()), float((first - second).std(ddof=1)) / sqrt(redeals)
        )

    def _values_after(self, plan_end: PlanEnd, redeals: int, to_the_end: bool) -> Array:
        if (plan_end, redeals, to_the_end) not in self._values:
            draw = self._position.draw
            quick = self._policy._replace(states=STATES[draw], rivals=1)
            raw = _play_on(plan_end, self._orders_for(redeals, to_the_end), self._context, quick, self._work)
            curve = np.array(finish(load_weights(draw)).curve) / CERTAIN
            calibrated = np.interp(raw, np.linspace(0, 1, BANDS + 1), curve)
            self._values[plan_end, redeals, to_the_end] = np.where((raw == 0) | (raw == 1), raw, calibrated)
        return self._values[plan_end, redeals, to_the_end]

    def _orders_for(self, redeals: int, to_the_end: bool) -> Array:
        if (redeals, to_the_end) not in self._orders:
            cards, orders = self._face_down, list[list[int]]()
            while len(orders) < redeals:
                # Use every rotation of a shuffle, so that each card is uncovered first, second and so on equally often.
                order = self._random.sample(cards, len(cards))
                orders += [order[start:] + order[:start] for start in range(len(order))]
            length = len(cards) if to_the_end or len(cards) <= FEW else HORIZON
            self._orders[redeals, to_the_end] = np.array([order[:length] for order in orders[:redeals]])
        return self._orders[redeals, to_the_end]
