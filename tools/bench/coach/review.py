"""Checks reviews against play-outs that they had no part in. The compiled coach plays those, so this needs numba.

A play-out redeals the face-down cards and lets the coach play to the end of the game.
"""

from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from random import Random
from statistics import mean, stdev
from typing import NamedTuple

from game.klondike.advice import Adviser
from game.klondike.autoplay import is_safe
from game.klondike.hints.plans import checked_plan
from game.klondike.review import Review
from game.klondike.review.moments import Moment, MomentKind
from game.klondike.rules import DRAW, Position
from game.klondike.solver import solve
from game.klondike.stock import is_draw_free
from game.search import Verdict, finish
from tools.bench.coach.compiled import CompiledCoach, compiled_coach
from tools.bench.coach.runs import along, deals
from tools.bench.positions import obvious_moves
from tools.bench.targets import Row, share
from tools.simple_player import moves_played

REDEALS = 200
SCREENS = ((20, 0.05), (60, 0.08))
"""A move is played out in full only if it costs this much on the first so many redeals."""
COSTLY = 0.15
WRONGLY_EXCUSED = 0.10
"""A move that is called bad luck must cost less than this."""
PLAYERS: dict[str, Callable[[Position, int], Sequence[str]]] = {
    "simple": moves_played,
    "obvious": lambda start, seed: obvious_moves(start, Random(seed)),
}


class Case(NamedTuple):
    review: Review
    moment: Moment


def games_of(starts: Sequence[Position]) -> list[tuple[Position, Sequence[str]]]:
    """The players take the deals in turn."""
    players = list(PLAYERS.values())
    return [(start, players[seed % len(players)](start, seed)) for seed, start in enumerate(starts)]


def rows(draw: int, count: int) -> Iterator[Row]:
    coach = compiled_coach(draw)
    reviews = [Review(*game) for game in games_of(deals(draw, count))]
    for review in reviews:
        finish(review.work())
    cases = [Case(review, moment) for review in reviews for moment in review.moments]
    mistakes = [case for case in cases if case.moment.kind is MomentKind.MISTAKE]
    fatal = [case for case in cases if case.moment.fatal and case.moment.kind is not MomentKind.MISSED_WAY]
    dropped = [one for review in reviews for one in review.unexplained if one.kind is MomentKind.MISTAKE]

    yield share("mistakes that have a reason", [bool(case.moment.because) for case in mistakes], least=90)
    yield share("  with those dropped for having none", [True] * len(mistakes) + [False] * len(dropped), least=90)
    yield share("moves that lost a game, with a reason", [bool(case.moment.because) for case in fatal], least=90)
    yield share("mistakes whose advice does no better", [_cost(coach, case) <= 0 for case in mistakes], most=5)
    excused = [case for case in fatal if case.moment.kind is MomentKind.BAD_LUCK]
    yield share("bad luck that cost 10 points", [_cost(coach, case) >= WRONGLY_EXCUSED for case in excused], most=5)
    yield share("lost games left unclear", [case.moment.kind is MomentKind.UNCLEAR for case in fatal], most=25)
    yield share("advice that loses the game", [_loses(case) for case in cases if case.moment.better], most=0)
    reported = [_is_reported(review, index) for review in reviews for index in costly_moves(coach, review)]
    yield share("moves that cost 15 points, reported", reported, least=85)
    lucks = [review.split.luck for review in reviews if review.split]
    luck, error = mean(lucks), stdev(lucks) / sqrt(len(lucks))
    yield Row("mean luck", f"{luck:+.3f} ± {2 * error:.3f}", "0", abs(luck) <= 2 * error)


def costly_moves(coach: CompiledCoach, review: Review) -> dict[int, float]:
    """What each costs, by its index. As in the review, moves that were made after the game was lost are left out."""
    adviser, costs = Adviser(), {}
    for index, move in enumerate(review.moves[: review.turning.index + 1] if review.turning else ()):
        position = review.positions[index]
        if not any(position.hidden) or (is_draw_free(position) if move == DRAW else is_safe(position, move)):
            continue
        plan = finish(checked_plan(position, adviser)).moves
        is_suspect = plan and plan[0] != move
        if is_suspect and all(coach.gain(position, plan, [move], count) >= least for count, least in SCREENS):
            costs[index] = coach.gain(position, plan, [move], REDEALS)
    return {index: cost for index, cost in costs.items() if cost >= COSTLY}


def _is_reported(review: Review, index: int) -> bool:
    """As a mistake or a risky move, alone or as part of one wrong idea."""
    return any(moment.is_error and index in (moment.index, *moment.repeats) for moment in review.moments)


def _cost(coach: CompiledCoach, case: Case) -> float:
    """Against the moment's advice or, if it gives none, the plan that a hint would give."""
    position, move = case.review.positions[case.moment.index], case.review.moves[case.moment.index]
    if not any(position.hidden):
        return float(case.moment.fatal)
    plan = case.moment.better or finish(checked_plan(position, Adviser())).moves
    return coach.gain(position, plan, [move], REDEALS)


def _loses(case: Case) -> bool:
    line = along(case.review.positions[case.moment.index], case.moment.better)
    return finish(solve(line[-1])).verdict is Verdict.UNWINNABLE and finish(solve(line[0])).verdict is Verdict.WINNABLE
