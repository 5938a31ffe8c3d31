"""Finds a position's verdict. The real search finds wins, and *easier games* beside it prove losses sooner.

In an easier game only the first few stock cards keep their order, and the rest are always within reach. That can
only help the player, so if it is lost, the real game is lost too.
"""

from typing import NamedTuple

from game.klondike.solver.level_search import LevelSearch
from game.klondike.solver.model import Model, SolverStep
from game.search import Search, Verdict

_CARDS_IN_ORDER = {1: (0,), 3: (0, 6, 12, 18)}
"""By cards drawn: how many stock cards keep their order in each easier game."""
_HEAD_START = 1000
"""Most deals are won within this many states, before an easier game is worth starting."""


class Decision(NamedTuple):
    verdict: Verdict
    steps: list[SolverStep]
    """For a win: its steps, until nothing is left but to send the cards up."""
    states: int
    """How many were searched."""


def decide(model: Model, max_states: int) -> Search[Decision]:
    """An easier game that is won proves nothing, and gives way to a harder one."""
    stock = model.stock
    in_order = len(stock.order) if stock.draw > 1 or stock.limited else 0
    easier_games = [count for count in _CARDS_IN_ORDER[stock.draw] if count < in_order]
    real = LevelSearch(model, in_order)
    easier: LevelSearch | None = None
    spent_on_easier = 0
    verdict = Verdict.UNKNOWN

    while real.states + spent_on_easier < max_states:
        yield
        if easier is None and easier_games and real.states > _HEAD_START:
            easier = LevelSearch(model, easier_games.pop(0))
        if easier and spent_on_easier < real.states:
            states_before = easier.states
            outcome = easier.advance()
            spent_on_easier += easier.states - states_before
            if outcome is Verdict.WINNABLE:
                yield from easier.release()
                easier = None
                continue
        else:
            outcome = real.advance()
        if outcome is not Verdict.UNKNOWN:
            verdict = outcome
            break

    steps = real.winning_steps()
    yield from real.release()
    if easier:
        yield from easier.release()
    return Decision(verdict, steps, real.states + spent_on_easier)
