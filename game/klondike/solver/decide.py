"""Runs the real search, which finds wins, beside easier games, which prove losses sooner."""

from game.klondike.solver.level_search import LevelSearch
from game.klondike.solver.model import Model, SolverStep
from game.search import Search, Verdict

_RUNGS = {1: (0,), 3: (0, 6, 12, 18)}
"""By cards drawn: how many stock cards keep their order in each easier game."""
_HEAD_START = 1000
"""Most deals are won within this many states, before an easier game is worth starting."""


def decide(model: Model, max_states: int) -> Search[tuple[Verdict, list[SolverStep]]]:
    """The verdict and, for a win, its steps. An easier game that is won gives way to a harder one."""
    stock = model.stock
    in_order = len(stock.order) if stock.draw > 1 or stock.limited else 0
    rungs = [count for count in _RUNGS[stock.draw] if count < in_order]
    real = LevelSearch(model, in_order)
    easier: LevelSearch | None = None
    spent_on_rungs = 0
    verdict = Verdict.UNKNOWN

    while real.states + spent_on_rungs < max_states:
        yield
        if easier is None and rungs and real.states > _HEAD_START:
            easier = LevelSearch(model, rungs.pop(0))
        if easier and spent_on_rungs < real.states:
            states_before = easier.states
            outcome = easier.advance()
            spent_on_rungs += easier.states - states_before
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
    return verdict, steps
