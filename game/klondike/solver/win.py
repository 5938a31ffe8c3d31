"""Runs the searches, and turns what they find into moves."""

from contextlib import suppress

from game.cards import DECK
from game.klondike.rules import Position, is_won
from game.klondike.solver.ladder import decide
from game.klondike.solver.shorten import Shortener
from game.klondike.solver.spell import spell
from game.klondike.solver.table import SolverStep, Table
from game.klondike.solver.tidy import completed, tidy
from game.search import OutOfTime, Search, Solution, Verdict


def first_win(position: Position, max_states: int, take_backs: bool = True) -> Search[Solution]:
    table = Table(position, take_backs)
    verdict, steps = yield from decide(table, max_states)
    if verdict is not Verdict.WINNABLE:
        return Solution(verdict)
    steps = yield from tidy(table, completed(table, steps))
    return Solution(verdict, (yield from _winning_moves(position, steps)))


def shorter_win(position: Position, moves: tuple[str, ...], max_states: int) -> Search[tuple[str, ...]]:
    """The shortest line found before the states or the time run out. `moves` is a win to start from."""
    # Without a limit on passes, the branches take draws to be free. So set one that hardly binds.
    turnovers = max(len(position.stock + position.waste) - 1, 0)
    if position.passes is not None:
        turnovers = min(turnovers, position.passes - 1 - position.turnovers)
    table = Table(with_turnovers_left(position, turnovers))
    search = Shortener(table, len(moves) - (len(DECK) - sum(position.foundations)), max_states)
    with suppress(OutOfTime):
        while (steps := (yield from search.next_win())) is not None:
            steps = completed(table, steps)
            moves = min(moves, (yield from _winning_moves(position, steps)), key=len)
            # Tidying sometimes saves moves that the search missed, and often adds some.
            steps = yield from tidy(table, steps)
            moves = min(moves, (yield from _winning_moves(position, steps)), key=len)
    return moves


def with_turnovers_left(position: Position, count: int) -> Position:
    return position._replace(passes=position.turnovers + count + 1)


def _winning_moves(position: Position, steps: list[SolverStep]) -> Search[tuple[str, ...]]:
    moves, end = yield from spell(position, steps)
    if not is_won(end):
        raise AssertionError("the solver's line does not win")
    return moves
