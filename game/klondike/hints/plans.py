"""Chooses the plan behind a hint: the moves that lead to the next card uncovered."""

from functools import reduce
from typing import NamedTuple

from game.klondike.advice import Adviser
from game.klondike.coach import can_coach, rank_plans, view_of
from game.klondike.progress import find_progress
from game.klondike.rules import DRAW, Position, play
from game.klondike.solver.win import with_turnovers_left
from game.klondike.steps import first_stretch
from game.klondike.stock import unseen
from game.search import Search, Verdict

FAVOURITE_STATES = 12_000
OTHER_STATES = 2000
"""What the exact solver may spend on checking the coach's best plan, and on any other plan or move.

The adviser's budget must be no smaller: it has to find these wins again if the coach's next plans all lose.
"""


class Plan(NamedTuple):
    moves: tuple[str, ...]
    verdict: Verdict = Verdict.UNKNOWN
    """On the position. If it is WINNABLE, the plan is proved to keep the win."""
    by_coach: bool = False


def checked_plan(position: Position, adviser: Adviser, is_lost: bool = False) -> Search[Plan]:
    """The coach's best plan that keeps the win, or else the start of the solver's own line."""
    known = adviser.known(position)
    if is_lost or (known and known.verdict is Verdict.UNWINNABLE):
        return (yield from _unchecked_plan(position))._replace(verdict=Verdict.UNWINNABLE)

    plans = (yield from rank_plans(view_of(position))) if can_coach(position) and any(position.hidden) else []
    for rank, plan in enumerate(plans):
        after = reduce(play, plan.moves, position)
        if (yield from adviser.verdict(after, OTHER_STATES if rank else FAVOURITE_STATES)) is Verdict.WINNABLE:
            return Plan(plan.moves, Verdict.WINNABLE, by_coach=True)

    verdict, line = yield from adviser.solve(position)
    if verdict is Verdict.WINNABLE:
        return Plan(first_stretch(position, line), verdict)
    if plans:
        return Plan(plans[0].moves, verdict, by_coach=True)
    return Plan((yield from _way_to_progress(position)), verdict)


def plan_from_seen_cards(position: Position) -> Search[Plan]:
    """The same plan wherever the cards lie that the player has not seen."""
    if not unseen(position):
        return (yield from _unchecked_plan(position))
    if can_coach(position):
        # The stock will come round again, so looking through it loses nothing.
        return Plan((DRAW,))
    without_stock = with_turnovers_left(position._replace(stock=()), 0)
    return Plan((yield from find_progress(without_stock)).moves or (DRAW,))


def _unchecked_plan(position: Position) -> Search[Plan]:
    if can_coach(position) and any(position.hidden) and (plans := (yield from rank_plans(view_of(position), most=1))):
        return Plan(plans[0].moves, by_coach=True)
    return Plan((yield from _way_to_progress(position)))


def _way_to_progress(position: Position) -> Search[tuple[str, ...]]:
    """It stops at the first card uncovered, so it sees no face-down card. It spends a pass only if it must."""
    if position.passes is not None and (moves := (yield from find_progress(with_turnovers_left(position, 0))).moves):
        return moves
    return (yield from find_progress(position)).moves
