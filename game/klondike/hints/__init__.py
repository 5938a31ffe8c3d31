"""Hints that come as a plan: the coach's choice, checked by the exact solver."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from game.klondike.advice import Adviser
from game.klondike.coach import Plan, can_coach, rank_plans, view_of
from game.klondike.progress import find_progress
from game.klondike.rules import Position, play
from game.moves import Move
from game.search import Search, Verdict

FAVOURITE_STATES = 12_000
OTHER_STATES = 2000
"""What the exact solver may spend on checking the coach's best plan, and each of its others.

The adviser's budget must be no smaller: it has to find these wins again if the coach's next plans all lose.
"""


class PlanHint(NamedTuple):
    moves: tuple[str, ...]
    verdict: Verdict
    """On the position. UNKNOWN when not peeking."""
    overruled: bool = False
    """The coach's favourite is proved to lose, so this is another plan."""
    by_coach: bool = False
    chance: float | None = None


def first_stretch(position: Position, line: Sequence[str]) -> tuple[str, ...]:
    """The start of a line: until a card turns or, with none face down, until one goes to a foundation."""
    for count, move in enumerate(line, 1):
        hidden, position = position.hidden, play(position, move)
        if position.hidden != hidden or (not any(hidden) and Move.parse(move).goes_up):
            return tuple(line[:count])
    return tuple(line)


class HintFinder:
    """Keeps to a plan once it has given it, so that hints cannot cycle. Any search may be closed midway."""

    def __init__(self, adviser: Adviser) -> None:
        self._adviser = adviser
        self._ahead: dict[tuple[object, ...], PlanHint] = {}
        """For each position along the latest line, the rest of it."""

    def hint(self, position: Position, peek: bool = True) -> Search[PlanHint]:
        line = self._ahead.get(_key(position, peek))
        if line is None or not line.moves:
            # Whatever follows a lost position is lost, which spares the next hints a search.
            lost = line is not None and line.verdict is Verdict.UNWINNABLE
            line = yield from (self._checked_line(position, lost) if peek else _unchecked_line(position))
            yield from self._remember(position, peek, line)
        yield
        return line._replace(moves=first_stretch(position, line.moves))

    def _checked_line(self, position: Position, lost: bool) -> Search[PlanHint]:
        known = self._adviser.known(position)
        if lost or (known and known.verdict is Verdict.UNWINNABLE):
            return (yield from _unchecked_line(position, Verdict.UNWINNABLE))

        overruled = False
        plans = (yield from rank_plans(view_of(position))) if can_coach(position) and any(position.hidden) else []
        for rank, plan in enumerate(plans):
            after = reduce(play, plan.moves, position)
            verdict = yield from self._adviser.verdict(after, OTHER_STATES if rank else FAVOURITE_STATES)
            if verdict is Verdict.WINNABLE:
                return _from_plan(plan, verdict)._replace(overruled=overruled)
            overruled |= not rank and verdict is Verdict.UNWINNABLE

        solution = yield from self._adviser.solve(position)
        if solution.verdict is Verdict.WINNABLE:
            moves = first_stretch(position, solution.moves)
            return PlanHint(moves, Verdict.WINNABLE, overruled)
        if plans:
            return _from_plan(plans[0], solution.verdict)
        return (yield from _way_to_progress(position, solution.verdict))

    def _remember(self, position: Position, peek: bool, line: PlanHint) -> Search[None]:
        ahead = {_key(position, peek): line}
        for count, move in enumerate(line.moves, 1):
            position = play(position, move)
            ahead[_key(position, peek)] = line._replace(moves=line.moves[count:], overruled=False)
            yield
        self._ahead = ahead


def _unchecked_line(position: Position, verdict: Verdict = Verdict.UNKNOWN) -> Search[PlanHint]:
    if can_coach(position) and (plans := (yield from rank_plans(view_of(position), most=1))):
        return _from_plan(plans[0], verdict)
    return (yield from _way_to_progress(position, verdict))


def _way_to_progress(position: Position, verdict: Verdict) -> Search[PlanHint]:
    """This search stops at the first card turned, so it does not peek either."""
    progress = yield from find_progress(position)
    return PlanHint(progress.moves, verdict)


def _from_plan(plan: Plan, verdict: Verdict) -> PlanHint:
    return PlanHint(plan.moves, verdict, by_coach=True, chance=plan.chance)


def _key(position: Position, peek: bool) -> tuple[object, ...]:
    passes_left = None if position.passes is None else position.passes - position.turnovers
    return peek, position.piles, position.hidden, position.stock, position.waste, position.draw, passes_left
