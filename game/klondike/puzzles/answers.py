"""Whether a player's plan is about as good as the coach's."""

from collections.abc import Sequence
from functools import reduce

from game.klondike.advice import Adviser
from game.klondike.coach import rank_plans, view_of
from game.klondike.coach.redeals import Redeals
from game.klondike.coach.weights import load_weights
from game.klondike.progress import find_progress, is_progress
from game.klondike.puzzles.shortest import can_uncover
from game.klondike.rules import Position, play
from game.search import Search, Solution, Verdict

_MOST_BATCHES = 5
_MAX_STATES = 20_000


def judge_plan(start: Position, line: Sequence[str], better: Sequence[str]) -> Search[bool] | None:
    """None while it is too soon to tell: until the line uncovers a card or, if the coach's does not, makes progress."""
    end, goal = reduce(play, line, start), reduce(play, better, start)
    if goal.hidden != start.hidden:
        return _on_redeals(start, line, better) if end.hidden != start.hidden else None
    return _by_solver(end, goal) if is_progress(start, end) or end.piles == goal.piles != start.piles else None


def continue_plan(start: Position, line: Sequence[str], better: Sequence[str]) -> Search[Solution]:
    """The coach's best plan from the end of the line, if the two together would pass."""
    end = reduce(play, line, start)
    if reduce(play, better, start).hidden != start.hidden:
        verdict = yield from can_uncover(end)
    else:
        verdict, _ = yield from find_progress(end)
    if verdict is Verdict.UNWINNABLE:
        return Solution(verdict)
    for plan in (yield from rank_plans(view_of(end), most=1)):
        judgement = judge_plan(start, [*line, *plan.moves], better)
        if judgement and (yield from judgement):
            return Solution(Verdict.WINNABLE, plan.moves)
    return Solution(Verdict.UNKNOWN)


def _on_redeals(start: Position, line: Sequence[str], better: Sequence[str]) -> Search[bool]:
    """A close call goes to the player."""
    if tuple(line) == tuple(better):
        return True
    redeals = Redeals(view_of(start), (yield from load_weights(start.draw)))
    comparison = yield from redeals.settle(better, line, _MOST_BATCHES)
    return not comparison.is_worse


def _by_solver(end: Position, goal: Position) -> Search[bool]:
    adviser = Adviser(_MAX_STATES)
    is_lost = (yield from adviser.verdict(end)) is Verdict.UNWINNABLE
    return not (is_lost and (yield from adviser.verdict(goal)) is Verdict.WINNABLE)
