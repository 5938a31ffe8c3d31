"""An exact Klondike solver that sees every card. docs/solvers.md explains the method."""

from game.klondike.rules import Position
from game.klondike.solver.win import first_win, shorter_win
from game.search import Search, Solution, Verdict

DEFAULT_STATES = 130_000
"""About 3 seconds and 20 MB in a browser."""
_MAX_SHORTENING_STATES = 120_000
"""More would save less than a move."""


def solve(position: Position, max_states: int = DEFAULT_STATES) -> Search[Solution]:
    """Whether a position can be won and, if so, the moves that put all 52 cards up."""
    return first_win(position, max_states)


def solve_short(position: Position, max_states: int = DEFAULT_STATES) -> Search[Solution]:
    """The verdict of `solve`, with a line that is never longer and most often much shorter.

    Shortening takes a quarter as many states again. Under `search.within`, it gives the best line so far.
    """
    verdict, moves = yield from solve(position, max_states)
    if verdict is Verdict.WINNABLE:
        moves = yield from shorter_win(position, moves, min(max_states // 4, _MAX_SHORTENING_STATES))
    return Solution(verdict, moves)
