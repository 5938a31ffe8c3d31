"""An exact solver for FreeCell. docs/freecell.md describes the method."""

from collections.abc import Sequence
from contextlib import suppress

from game.freecell.lines import EMPTY_PILE, Step, spell_out
from game.freecell.rules import CELL, Position
from game.freecell.solver import weights
from game.freecell.solver.bits import CARD
from game.freecell.solver.model import TO_CELL, TO_EMPTY_PILE, TO_FOUNDATION, Child, Model
from game.freecell.solver.search import Sweeps
from game.freecell.solver.tidy import tidy
from game.moves import FOUNDATION
from game.search import OutOfTime, Search, Solution, Verdict

DEFAULT_STATES = 300_000
"""How many positions a search may hold. This many keep it well under 100 MB in a browser."""
MOST_STATES = 2_000_000
"""The most that any caller gets. This many keep a search under 1 GB."""
WIDTH = 3
"""Of the first sweep. A wider one takes longer, and finds a shorter line."""
WIDER = (12, 48, 192)
"""The widths of the searches that go on to look for a shorter line."""

_PLACES = CARD | {TO_EMPTY_PILE: EMPTY_PILE, TO_CELL: CELL, TO_FOUNDATION: FOUNDATION}


def decide(position: Position, max_states: int = DEFAULT_STATES) -> Search[Verdict]:
    """The verdict of `solve`, without the time that it takes to tidy a line."""
    verdict, steps = yield from _search(position, WIDTH, max_states)
    if verdict is Verdict.WINNABLE:
        spell_out(position, steps)
    return verdict


def solve(position: Position, max_states: int = DEFAULT_STATES, wider: Sequence[int] = ()) -> Search[Solution]:
    """The verdict, and a tidy line for a win. UNKNOWN means that the search met `max_states` positions first.

    After a win it searches again at each of the `wider` widths, and keeps the shortest line.
    """
    verdict, steps = yield from _search(position, WIDTH, max_states)
    if verdict is not Verdict.WINNABLE:
        return Solution(verdict)
    with suppress(OutOfTime):
        steps = yield from tidy(position, steps)
        for width in wider:
            _, other = yield from _search(position, width, min(max_states, DEFAULT_STATES))
            if other:
                steps = min(steps, (yield from tidy(position, other)), key=_effort)
    return Solution(verdict, spell_out(position, steps))


def step_to(child: Child) -> Step:
    card, onto, _ = child
    return Step(CARD[card], _PLACES[onto])


def _effort(steps: Sequence[Step]) -> int:
    return sum(step.onto != FOUNDATION for step in steps)


def _search(position: Position, width: int, max_states: int) -> Search[tuple[Verdict, list[Step]]]:
    sweeps = Sweeps(Model(position, weights.shipped()))
    verdict = yield from sweeps.run(width, max_states)
    line = sweeps.winning_line() if verdict is Verdict.WINNABLE else []
    return verdict, list(map(step_to, line))
