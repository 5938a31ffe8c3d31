"""An exact Klondike solver that sees every card. docs/solvers.md explains the method."""

from game.klondike.rules import Position, is_won
from game.klondike.solver.ladder import decide
from game.klondike.solver.spell import spell
from game.klondike.solver.table import Table
from game.klondike.solver.tidy import tidy
from game.search import Search, Solution, Verdict

DEFAULT_STATES = 130_000
"""About 3 seconds and 20 MB in a browser."""


def solve(position: Position, max_states: int = DEFAULT_STATES) -> Search[Solution]:
    """Whether a position can be won and, if so, the moves that put all 52 cards up."""
    table = Table(position)
    verdict, steps = yield from decide(table, max_states)
    if verdict is not Verdict.WINNABLE:
        return Solution(verdict)
    steps = yield from tidy(table, steps)
    moves, end = yield from spell(position, steps)
    if not is_won(end):
        raise AssertionError("the solver's line does not win")
    return Solution(verdict, moves)
