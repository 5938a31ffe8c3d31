"""Verdicts and winning lines, remembered so that hints keep to one line and no position is searched twice."""

from collections import Counter

from game.freecell.rules import Position, play
from game.freecell.solver import DEFAULT_STATES, solve
from game.search import Search, Solution

MAX_REMEMBERED = 5000


class Adviser:
    """Any of its searches may be closed midway."""

    def __init__(self, max_states: int = DEFAULT_STATES) -> None:
        self._max_states = max_states
        self._solutions: dict[Position, Solution] = {}
        self._searches: dict[Position, Search[None]] = {}
        self._askers: Counter[Position] = Counter()

    def known(self, position: Position) -> Solution | None:
        return self._solutions.get(position)

    def solve(self, position: Position) -> Search[Solution]:
        """A hint and the check for a loss often ask about one position at once. They then share one search."""
        self._askers[position] += 1
        try:
            while position not in self._solutions:
                if position not in self._searches:
                    self._searches[position] = self._search(position)
                if next(self._searches[position], True):
                    del self._searches[position]
                else:
                    yield
            return self._solutions[position]
        finally:
            self._askers[position] -= 1
            if not self._askers[position]:
                del self._askers[position]
                self._searches.pop(position, None)

    def _search(self, position: Position) -> Search[None]:
        """Every position on a line takes the rest of that line, so following hints can never go in a circle."""
        verdict, moves = yield from solve(position, self._max_states)
        if len(self._solutions) > MAX_REMEMBERED:
            self._solutions.clear()
        for index, move in enumerate(moves):
            self._solutions[position] = Solution(verdict, moves[index:])
            position = play(position, move)
        self._solutions[position] = Solution(verdict)
