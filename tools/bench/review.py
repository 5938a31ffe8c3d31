"""Judges reviews by play-outs that they had no part in. The compiled twin plays those, so this needs numba."""

from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from random import Random
from statistics import mean, stdev
from typing import NamedTuple

from game.klondike.coach import rank_plans, view_of
from game.klondike.review import Review
from game.klondike.review.moments import Moment, MomentKind
from game.klondike.rules import Position
from game.klondike.solver import solve
from game.search import Verdict, finish
from tools.bench.coach_checks import CompiledCoach
from tools.bench.coach_runs import along
from tools.bench.positions import obvious_moves
from tools.simple_player import moves_played

REDEALS = 200
WRONGLY_EXCUSED = 0.10
"""A move that is called bad luck must cost less than this."""
PLAYERS: dict[str, Callable[[Position, int], Sequence[str]]] = {
    "simple": moves_played,
    "obvious": lambda start, seed: obvious_moves(start, Random(seed)),
}


class Row(NamedTuple):
    name: str
    value: str
    target: str
    is_met: bool


def rows(twin: CompiledCoach, starts: Sequence[Position]) -> Iterator[Row]:
    """The players take the deals in turn."""
    reviews: list[Review] = []
    for number, (name, play) in enumerate(PLAYERS.items()):
        own = [Review(start, play(start, seed)) for seed, start in list(enumerate(starts))[number :: len(PLAYERS)]]
        for review in own:
            finish(review.work())
        lucks = [review.split.luck for review in own if review.split]
        luck, error = mean(lucks), stdev(lucks) / sqrt(len(lucks))
        yield Row(f"mean luck, {name} player", f"{luck:+.3f} ± {error:.3f}", "2 errors of 0", abs(luck) <= 2 * error)
        reviews += own

    moments = [(review, moment) for review in reviews for moment in review.moments]
    fatal = [(review, one) for review, one in moments if one.fatal and one.kind is not MomentKind.MISSED_WAY]
    mistakes = [(review, one) for review, one in moments if one.kind is MomentKind.MISTAKE]
    excused = [_cost(twin, review, one) >= WRONGLY_EXCUSED for review, one in fatal if one.kind is MomentKind.BAD_LUCK]
    yield _share("fatal bad luck that cost 10 points", excused, most=5)
    yield _share("mistakes confirmed by play-outs", [_cost(twin, *pair) > 0 for pair in mistakes], least=90)
    yield _share("fatal moves left unclear", [one.kind is MomentKind.UNCLEAR for _, one in fatal], most=25)
    yield _share("mistakes that name an idea", [one.idea is not None for _, one in mistakes], least=80)
    yield _share("advice that loses a winnable game", [_loses(*pair) for pair in moments if pair[1].better], most=0)


def _cost(twin: CompiledCoach, review: Review, moment: Moment) -> float:
    """Against the moment's advice or, with none, the coach's own plan."""
    position, played = review.positions[moment.index], review.moves[moment.index : moment.index + 1]
    plans = [moment.better] if moment.better else [plan.moves for plan in finish(rank_plans(view_of(position), 1))]
    return twin.gain(position, plans[0], played, (0, REDEALS)) if plans and plans[0][0] != played[0] else 0


def _loses(review: Review, moment: Moment) -> bool:
    line = along(review.positions[moment.index], moment.better)
    return finish(solve(line[-1])).verdict is Verdict.UNWINNABLE and finish(solve(line[0])).verdict is Verdict.WINNABLE


def _share(name: str, cases: Sequence[bool], least: int = 0, most: int = 100) -> Row:
    percent = 100 * sum(cases) / max(1, len(cases))
    target = f"at least {least}%" if least else f"at most {most}%"
    return Row(name, f"{sum(cases)} of {len(cases)}", target, least <= percent <= most)
