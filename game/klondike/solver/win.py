"""Runs the searches, and turns what they find into moves."""

from contextlib import suppress

from game.cards import DECK
from game.klondike.rules import Position, is_won
from game.klondike.solver.decide import decide
from game.klondike.solver.model import Model, SolverStep
from game.klondike.solver.notation import to_moves
from game.klondike.solver.shorten import Shortener
from game.klondike.solver.tidy import completed, tidy
from game.search import OutOfTime, Search, Solution, Verdict


def first_win(position: Position, max_states: int, take_backs: bool = True) -> Search[Solution]:
    model = Model(position, take_backs)
    verdict, steps, _ = yield from decide(model, max_states)
    if verdict is not Verdict.WINNABLE:
        return Solution(verdict)
    steps = yield from tidy(model, completed(model, steps))
    return Solution(verdict, (yield from _winning_moves(position, steps)))


def shorter_win(position: Position, moves: tuple[str, ...], max_states: int) -> Search[tuple[str, ...]]:
    """The shortest line found before the states or the time run out. `moves` is a win to start from."""
    # Without a limit on passes, the branches take draws to be free. So set one that hardly binds.
    turnovers = max(len(position.stock + position.waste) - 1, 0)
    if position.passes is not None:
        turnovers = min(turnovers, position.passes - 1 - position.turnovers)
    model = Model(with_turnovers_left(position, turnovers))
    search = Shortener(model, len(moves) - (len(DECK) - sum(position.foundations)), max_states)
    with suppress(OutOfTime):
        while (steps := (yield from search.next_win())) is not None:
            steps = completed(model, steps)
            moves = min(moves, (yield from _winning_moves(position, steps)), key=len)
            # Tidying sometimes saves moves that the search missed, and often adds some.
            steps = yield from tidy(model, steps)
            moves = min(moves, (yield from _winning_moves(position, steps)), key=len)
    return moves


def with_turnovers_left(position: Position, count: int) -> Position:
    return position._replace(passes=position.turnovers + count + 1)


def _winning_moves(position: Position, steps: list[SolverStep]) -> Search[tuple[str, ...]]:
    moves, end = yield from to_moves(position, steps)
    if not is_won(end):
        raise AssertionError("the solver's line does not win")
    return moves
