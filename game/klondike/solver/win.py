"""The first win that the search finds, as moves."""

from game.klondike.rules import Position, is_won
from game.klondike.solver.ladder import decide
from game.klondike.solver.spell import spell
from game.klondike.solver.table import SolverStep, Table
from game.klondike.solver.tidy import tidy
from game.search import Search, Solution, Verdict


def first_win(position: Position, max_states: int, take_backs: bool = True) -> Search[Solution]:
    table = Table(position, take_backs)
    verdict, steps = yield from decide(table, max_states)
    if verdict is not Verdict.WINNABLE:
        return Solution(verdict)
    return (yield from as_moves(position, table, steps))


def as_moves(position: Position, table: Table, steps: list[SolverStep]) -> Search[Solution]:
    """A search's winning steps, tidied and then played through the real rules."""
    steps = yield from tidy(table, steps)
    moves, end = yield from spell(position, steps)
    if not is_won(end):
        raise AssertionError("the solver's line does not win")
    return Solution(Verdict.WINNABLE, moves)


def with_turnovers_left(position: Position, count: int) -> Position:
    return position._replace(passes=position.turnovers + count + 1)
