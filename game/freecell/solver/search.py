"""A cyclic best-first search.

Positions wait in one queue for each number of moves from the start. The search sweeps from the first queue to the
last, trying the best few of each, and then sweeps again. So it finds short lines, as a beam search does, and no single
dead end can hold it up; but it throws nothing away, so empty queues prove a loss.
"""

from heapq import heappop, heappush

from game.freecell.solver.model import WON, Child, Model, State, key_of
from game.search import Search, Verdict

_START = -1


class Sweeps:
    def __init__(self, model: Model) -> None:
        self._model = model
        key = key_of(model.start)
        self.queues: list[list[tuple[int, int, State]]] = [[(0, key, model.start)]]
        self._parents = {key: _START}
        self._win = key if model.start[2] == WON else None

    @property
    def states(self) -> int:
        """How many it has met, and so holds in memory."""
        return len(self._parents)

    def run(self, width: int, max_states: int) -> Search[Verdict]:
        """`width` is how many positions the first sweep tries from each queue."""
        while self._win is None and any(self.queues):
            # The loop also reaches the queues that are added while it runs.
            for depth, queue in enumerate(self.queues):
                for _ in range(min(width, len(queue))):
                    if self.states >= max_states:
                        return Verdict.UNKNOWN
                    self.expand(depth)
                    if self._win is not None:
                        return Verdict.WINNABLE
                    yield
            width += 1
        return Verdict.UNWINNABLE if self._win is None else Verdict.WINNABLE

    def winning_line(self) -> list[Child]:
        assert self._win is not None
        keys = [self._win]
        while self._parents[keys[-1]] != _START:
            keys.append(self._parents[keys[-1]])
        line, state = [], self._model.start
        for key in reversed(keys[:-1]):
            line.append(next(child for child in self._model.children(state) if key_of(child[2]) == key))
            state = line[-1][2]
        return line

    def expand(self, depth: int) -> None:
        _, parent, state = heappop(self.queues[depth])
        if depth + 1 == len(self.queues):
            self.queues.append([])
        queue, parents, estimate = self.queues[depth + 1], self._parents, self._model.estimate
        for _, _, child in self._model.children(state):
            key = key_of(child)
            if key not in parents:
                parents[key] = parent
                heappush(queue, (estimate(child), key, child))
                if child[2] == WON:
                    self._win = key
