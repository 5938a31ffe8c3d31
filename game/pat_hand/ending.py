"""How a game of Pat Hand ends: when it is lost, and the stars of a win."""

from collections.abc import Mapping

from game.analysis import LossCheck, StarTarget
from game.history import History
from game.pat_hand import coach, solver
from game.pat_hand.rules import CARDS, Position
from game.search import Search, Verdict

PAR, TARGET = "par", "target"


def check_loss(history: History[Position]) -> Search[LossCheck]:
    """Until the grid is full, a loss would tell of cards that have not been seen."""
    cards = history.positions[0].undealt
    if history.position.undealt or (yield from solver.solve(cards)).verdict is Verdict.WINNABLE:
        return LossCheck()
    return LossCheck(is_lost=True, culprit=solver.misfit(cards))


def star_targets(history: History[Position]) -> list[StarTarget]:
    """Par belongs to the grid as it was filled."""
    par = [] if history.position.undealt else [StarTarget(PAR, _par, history.positions[CARDS])]
    return [*par, StarTarget(TARGET, coach.target, history.positions[0].undealt)]


def stars(swaps: int, targets: Mapping[str, int]) -> tuple[bool | None, ...]:
    return True, *(swaps <= targets[name] if name in targets else None for name in (PAR, TARGET))


def _par(grid: Position) -> Search[int | None]:
    verdict, swaps = yield from solver.shortest_swaps(grid)
    return len(swaps) if verdict is Verdict.WINNABLE else None
