"""The search itself: best first, with one queue for each level of progress.

Depth-first search can drown beneath one early mistake. Visiting the levels in turn, and expanding the best
state of each, keeps trying other openings while it presses on with the most advanced lines.
"""

from heapq import heappop, heappush
from typing import Any

from game.klondike.solver.bits import ALL, WIDTH
from game.klondike.solver.branches import branches
from game.klondike.solver.deadlock import is_deadlocked
from game.klondike.solver.model import Model, SolverStep, State
from game.klondike.solver.stock import TURNOVER, Stock
from game.search import Search, Verdict

_Node = tuple[int, State, tuple[SolverStep, ...], Any]
"""A priority, a state, the steps that led to it and the node they came from."""

_STATES_PER_SLICE = 4
_FREED_PER_SLICE = 500
_FULL_STOCK = 24


class LevelSearch:
    """A search in which only the first `in_order` stock cards keep their order.

    The rest are always within reach. That can only help, so a loss is a loss in the real game too.
    """

    def __init__(self, model: Model, in_order: int) -> None:
        face_up, locked, stock, wanted, cursor = model.start
        self.model = model
        self.row = Stock(model.stock.order[:in_order], model.stock.draw, model.stock.limited)
        self.states = 0
        waste = cursor % TURNOVER
        cursor += min(waste, in_order) - waste
        levels = (locked | self.row.cards).bit_count() + 1
        self._level = levels - 1
        """Whose turn it is. A state's level counts its locked cards and those left in the row."""
        self._queues: list[list[_Node]] = [[] for _ in range(levels)]
        self._queues[-1].append((0, (face_up, locked, stock, wanted, cursor), (), None))
        # A table for each level keeps the pause short when one of them has to grow.
        self._options_seen: list[dict[int, int]] = [{} for _ in range(levels)]
        self._times_met: list[dict[int, int]] = [{} for _ in range(levels)]

    def advance(self) -> Verdict:
        """Search for one slice. A win here unlocks every card and empties the row."""
        queues = self._queues
        for _ in range(_STATES_PER_SLICE):
            if queues[0]:
                return Verdict.WINNABLE
            if not any(queues):
                return Verdict.UNWINNABLE
            while not queues[self._level]:
                self._level = (self._level - 1) % len(queues)
            # A dead end or a forced move does not use up the level's turn.
            if self._expand(heappop(queues[self._level])) > 1:
                self._level -= 1
        return Verdict.UNKNOWN

    def winning_steps(self) -> list[SolverStep]:
        return steps_to(self._queues[0][0] if self._queues[0] else None)

    def release(self) -> Search[None]:
        return release(self._queues, self._options_seen)

    def _expand(self, node: _Node) -> int:
        """Queue the new states that follow a node, and count its branches."""
        if self._is_hopeless(node):
            return 0
        row = self.row
        found = branches(self.model, row, node[1])
        for state, steps in found:
            face_up, locked, stock, wanted, cursor = state
            level = (locked | stock & row.cards).bit_count()
            # The face-up cards follow from the rest, and locked cards are never stock cards.
            key = locked | stock | wanted << WIDTH
            options = row.reach(stock, cursor)[2]
            known = self._options_seen[level].get(key, 0)
            if not options & ~known:
                continue
            self._options_seen[level][key] = options | known if known else options
            self.states += 1
            # Marking down a tableau that has been met many times keeps the search from digging in.
            times_met = self._times_met[level]
            times = times_met[locked] = times_met.get(locked, 0) + 1
            cost = (face_up | locked | stock).bit_count() + 2 * times.bit_length()
            if row.limited:
                cost += 2 * (cursor % TURNOVER - _FULL_STOCK * (cursor // TURNOVER)) // row.draw**2
            heappush(self._queues[level], ((cost << 32) - self.states, state, steps, node))
        return len(found)

    def _is_hopeless(self, node: _Node) -> bool:
        _, state, _, parent = node
        if parent is None:
            return is_deadlocked(self.model, self.row, state, ALL, 0)
        face_up, locked, _, _, cursor = state
        _, was_locked, was_in_stock, _, earlier_cursor = parent[1]
        placed = face_up & ~locked & (was_locked | was_in_stock)
        if not placed and (not self.row.limited or cursor == earlier_cursor):
            return False
        return is_deadlocked(self.model, self.row, state, placed, earlier_cursor)


def steps_to(node: tuple[Any, ...] | None) -> list[SolverStep]:
    """The line to a node, whose last two items are its own steps and its parent."""
    steps: list[SolverStep] = []
    while node:
        *_, latest, node = node
        steps[:0] = latest
    return steps


def release(queues: list[list[Any]], tables: list[dict[int, int]]) -> Search[None]:
    """Give a search's memory back a little at a time: all at once would drop frames."""
    for queue, seen in zip(reversed(queues), reversed(tables), strict=True):
        while len(queue) > _FREED_PER_SLICE:
            del queue[-_FREED_PER_SLICE:]
            yield
        queue.clear()
        was_large = len(seen) > _FREED_PER_SLICE
        seen.clear()
        if was_large:
            yield
