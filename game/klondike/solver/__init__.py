"""An exact Klondike solver that sees every card. docs/solvers.md explains the method."""

from contextlib import suppress

from game.klondike.rules import Position
from game.klondike.solver.win import first_win, with_turnovers_left
from game.search import OutOfTime, Search, Solution, Verdict

DEFAULT_STATES = 130_000
"""About 3 seconds and 20 MB in a browser."""


def solve(position: Position, max_states: int = DEFAULT_STATES) -> Search[Solution]:
    """Whether a position can be won and, if so, the moves that put all 52 cards up."""
    return first_win(position, max_states)


def solve_short(position: Position, max_states: int = DEFAULT_STATES) -> Search[Solution]:
    """The verdict of `solve`, with a line that is no longer and most often much shorter."""
    best = yield from solve(position, max_states)
    if best.verdict is not Verdict.WINNABLE:
        return best
    with suppress(OutOfTime):
        for count in range(6 if position.passes is None else min(6, position.passes - position.turnovers - 1)):
            found = yield from solve(with_turnovers_left(position, count), min(max_states, 20_000))
            if found.verdict is Verdict.WINNABLE:
                return min(best, found, key=lambda solution: len(solution.moves))
    return best
