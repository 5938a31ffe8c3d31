"""Whether a player's plan is about as good as the coach's."""

from collections.abc import Sequence
from functools import reduce

from game.klondike.coach import view_of
from game.klondike.coach.redeals import Redeals
from game.klondike.coach.weights import load_weights
from game.klondike.progress import is_progress
from game.klondike.review.hindsight import VERDICT_STATES
from game.klondike.review.moments import MOST_BATCHES, TIERS, MomentKind, tier_of, weigh
from game.klondike.rules import Position, play
from game.klondike.solver.decide import decide
from game.klondike.solver.model import Model
from game.search import Search, Verdict


def judge_plan(start: Position, line: Sequence[str], better: Sequence[str]) -> Search[bool] | None:
    """None until the line has come to its point: a card turned or, where the coach's turns none, any progress."""
    end, goal = reduce(play, line, start), reduce(play, better, start)
    if goal.hidden != start.hidden:
        return _on_redeals(start, line, better) if end.hidden != start.hidden else None
    return _by_solver(end, goal) if is_progress(start, end) or end.piles == goal.piles != start.piles else None


def _on_redeals(start: Position, line: Sequence[str], better: Sequence[str]) -> Search[bool]:
    """A close call goes to the player."""
    if tuple(line) == tuple(better):
        return True
    redeals = Redeals(view_of(start), (yield from load_weights(start.draw)))
    comparison = yield from weigh(redeals, better, line, MOST_BATCHES[True])
    return tier_of(comparison) is None and comparison.cost < TIERS[MomentKind.MISTAKE].least


def _by_solver(end: Position, goal: Position) -> Search[bool]:
    theirs, _ = yield from decide(Model(end), VERDICT_STATES)
    coachs, _ = yield from decide(Model(goal), VERDICT_STATES)
    return not (theirs is Verdict.UNWINNABLE and coachs is Verdict.WINNABLE)
