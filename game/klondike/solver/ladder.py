"""Runs the true search, which finds wins, beside easier games, which prove losses sooner."""

from game.klondike.solver.sweep import Sweep
from game.klondike.solver.table import Step, Table
from game.search import Search, Verdict

_RUNGS = (0, 6, 12, 18)
"""How many stock cards keep their order in each easier game."""
_HEAD_START = 400
"""Most deals are won within this many states, before an easier game is worth starting."""


def decide(table: Table, max_states: int) -> Search[tuple[Verdict, list[Step]]]:
    stock = table.stock
    in_order = len(stock.order) if stock.draw > 1 or stock.limited else 0
    rungs = [count for count in _RUNGS if count < in_order]
    true = Sweep(table, in_order)
    true_run = true.run()
    easier: Sweep | None = None
    spent_on_easier = 0
    verdict, steps = Verdict.UNKNOWN, None

    while true.states + spent_on_easier + (easier.states if easier else 0) < max_states:
        yield
        if easier is None and rungs and true.states > _HEAD_START:
            easier = Sweep(table, rungs.pop(0))
            easier_run = easier.run()
        on_easier = easier is not None and spent_on_easier + easier.states < true.states
        try:
            next(easier_run if on_easier else true_run)
        except StopIteration as stop:
            steps = stop.value
            if steps is None:
                verdict = Verdict.UNWINNABLE
                break
            if easier is None or not on_easier:
                verdict = Verdict.WINNABLE
                break
            spent_on_easier += easier.states
            yield from easier.release()
            easier = None

    yield from true.release()
    if easier:
        yield from easier.release()
    return verdict, steps or []
