"""Finds the ways to uncover the next card, and puts them in order.

tools/train/compiled_search.py does the same over arrays: change both together.
"""

from typing import NamedTuple

from game.klondike.coach.features import find_features
from game.klondike.coach.policy import MAX_STATES, POLICIES, chance_of, less_draws, merit_of
from game.klondike.coach.steps import SearchContext, covering_cards, identity, open_steps, take, turn_up
from game.klondike.coach.view import View, position_of
from game.klondike.coach.weights import Weights
from game.klondike.rules import PILES
from game.klondike.solver.bits import BIT, WIDTH, each
from game.klondike.solver.model import Model, SolverStep, State
from game.moves import Move
from game.search import Search

_STEPS_PER_SLICE = 40


class Line(NamedTuple):
    """Steps that end as a card is about to be uncovered."""

    steps: tuple[SolverStep, ...]
    state: State
    turning: int
    """The face-down cards in the pile where one is uncovered."""
    draws: int
    chance: int
    """Of winning after it, in parts of CERTAIN."""
    merit: int
    """What lines are ranked by: the chance, less a little for each draw and each step that cannot be undone."""


class _Node:
    __slots__ = ("commitments", "draws", "early_placing", "early_rising", "state", "steps")

    def __init__(self, state: State, steps: tuple[SolverStep, ...] = (), draws: int = 0, commitments: int = 0) -> None:
        self.state, self.steps, self.draws, self.commitments = state, steps, draws, commitments
        self.early_rising = self.early_placing = 0
        """Cards that could have uncovered one a step sooner. It is better to see that card first, and then decide."""


class Pathfinder:
    """Finds lines without the learned weights. It prefers those with the fewest steps that cannot be undone."""

    def __init__(self, view: View) -> None:
        model = Model(position_of(view))
        before, depths = [0] * (WIDTH + 1), [0] * (WIDTH + 1)
        for card, cards in model.stock.before.items():
            before[card.bit_length()] = cards
        for face_up, hidden in zip(view.face_up, view.hidden, strict=True):
            if face_up:
                depths[BIT[face_up[0]].bit_length()] = min(hidden, PILES - 1)
        self.start = model.start
        self.context = SearchContext(view.draw, model.stock.order, before, depths)

    def find_lines(self, start: State, states: int) -> Search[list[Line]]:
        context = self.context
        covering = covering_cards(start, context)
        queue = [_Node(start)]
        met = {identity(start, context): queue[0]}
        lines: list[Line] = []
        work = 0
        for node in queue:
            rising, placing, forced = open_steps(node.state, covering, context)
            if len(queue) >= (states if lines else MAX_STATES):
                rising, placing = rising & covering, placing & covering
            for step in each(rising & ~node.early_rising) + [-card for card in each(placing & ~node.early_placing)]:
                state, draws, commitments = take(node.state, step, context)
                steps, draws, commitments = (*node.steps, step), node.draws + draws, node.commitments + commitments
                work += 1
                if abs(step) & covering:
                    lines.append(self._judged(steps, state, draws, commitments))
                    yield
                    continue
                child = met.get(key := identity(state, context))
                if child is None:
                    child = met[key] = _Node(state, steps, draws, commitments)
                    queue.append(child)
                elif len(child.steps) == len(steps) and draws < child.draws:
                    child.state, child.steps, child.draws, child.commitments = state, steps, draws, commitments
                child.early_rising |= node.early_rising if forced else rising & covering
                child.early_placing |= node.early_placing if forced else placing & covering
            work += 1
            if work >= _STEPS_PER_SLICE:
                work = 0
                yield
        return lines

    def can_finish(self, start: State) -> Search[bool]:
        """With no card face down: whether the stock can be emptied, which wins."""
        stack = [start]
        met: set[tuple[int, int]] = set()
        while self.context.draw > 1 and stack and stack[-1][2] and len(met) < MAX_STATES:
            state = stack.pop()
            rising, placing, _ = open_steps(state, 0, self.context)
            for step in [-card for card in each(placing)] + each(rising):
                after = take(state, step, self.context)[0]
                if (key := identity(after, self.context)) not in met:
                    met.add(key)
                    stack.append(after)
            yield
        return bool(stack) and len(met) < MAX_STATES

    def _judged(self, steps: tuple[SolverStep, ...], state: State, draws: int, commitments: int) -> Line:
        return Line(steps, state, self.context.depths[abs(steps[-1]).bit_length()], draws, 0, -commitments)


class Planner(Pathfinder):
    """Finds lines, and values each with the learned weights."""

    def __init__(self, view: View, weights: Weights) -> None:
        super().__init__(view)
        self._weights = weights
        self._policy = POLICIES[view.draw]
        self.states = self._policy.states

    def best_line(self, start: State, states: int) -> Search[Line | None]:
        return max((yield from self.find_lines(start, states)), key=lambda line: line.merit, default=None)

    def lines(self, states: int | None = None) -> Search[list[Line]]:
        """Every line found, best first, as the weights alone rank them."""
        return _by_merit((yield from self.find_lines(self.start, states or self.states)))

    def ranked_lines(self) -> Search[list[Line]]:
        """The same, except that a close call is settled by looking one card further."""
        lines = yield from self.lines()
        rivals = [line for line in lines[: self._policy.rivals] if line.merit >= lines[0].merit - self._policy.margin]
        if len(rivals) > 1:
            for index, line in enumerate(rivals):
                rivals[index] = yield from self.look_ahead(line)
        return _by_merit(rivals) + lines[len(rivals) :]

    def look_ahead(self, line: Line) -> Search[Line]:
        """The line judged by the best reply to each card that might be uncovered."""
        face_down = each(line.state[1] & ~line.state[0])
        if len(face_down) == 1:
            return line
        chances = merits = 0
        for card in face_down:
            state = turn_up(line.state, card, line.turning - 1, self.context)
            if best := (yield from self.best_line(state, self._policy.reply_states)):
                chances += best.chance
                merits += best.merit
        merit = less_draws(merits // len(face_down), line.draws, self._policy)
        return line._replace(chance=chances // len(face_down), merit=(line.merit + 3 * merit) // 4)

    def line_of(self, move: str) -> Line:
        """The line of one move that uncovers a card."""
        parts = Move.parse(move)
        step = BIT[parts.card] if parts.goes_up else -BIT[parts.card]
        state, draws, commitments = take(self.start, step, self.context)
        return self._judged((step,), state, draws, commitments)

    def _judged(self, steps: tuple[SolverStep, ...], state: State, draws: int, commitments: int) -> Line:
        turning = self.context.depths[abs(steps[-1]).bit_length()]
        features: list[int] = []
        find_features(state, turning, self.context, features)
        logit = self._weights.logit(features)
        return Line(steps, state, turning, draws, chance_of(logit), merit_of(logit, commitments, draws, self._policy))


def _by_merit(lines: list[Line]) -> list[Line]:
    return sorted(lines, key=lambda line: -line.merit)
