"""Timed runs of hints and reviews. They need only the standard library, so they run in Pyodide too."""

from collections.abc import Sequence
from itertools import accumulate
from random import Random
from time import perf_counter
from typing import Any

from game.cards import shuffled
from game.klondike.advice import Adviser
from game.klondike.coach import play_out
from game.klondike.coach.view import position_of, view_of
from game.klondike.coach.weights import read_weights, weights_file
from game.klondike.hints import HintFinder, PlanHint
from game.klondike.hints.following import caution_against
from game.klondike.review import Review
from game.klondike.rules import Position, deal, is_won, play
from game.search import Search, T, Verdict, finish
from tools.simple_player import moves_played

FIRST_DEAL = 4_000_001
"""Far from the catalogues, and from the deals that the coach was tuned and calibrated on."""
REVIEW_MOVES = 150


class Stopwatch:
    """By the wall clock, which is all that a browser has."""

    def __init__(self) -> None:
        self.totals: list[float] = []
        self.slices: list[float] = []

    def run(self, search: Search[T]) -> T:
        start = perf_counter()
        while True:
            resumed = perf_counter()
            try:
                next(search)
            except StopIteration as stop:
                self.totals.append(perf_counter() - start)
                answer: T = stop.value
                return answer
            finally:
                self.slices.append(perf_counter() - resumed)

    def figures(self) -> dict[str, float]:
        totals, slices = sorted(self.totals), sorted(self.slices)
        return {
            "count": len(totals),
            "median": totals[len(totals) // 2],
            "p95": totals[len(totals) * 95 // 100],
            "longest": totals[-1],
            "slice_median": slices[len(slices) // 2],
            "slice_p999": slices[len(slices) * 999 // 1000],
            "slice_longest": slices[-1],
        }


def deals(draw: int, count: int) -> list[Position]:
    return [deal(shuffled(number), draw) for number in range(FIRST_DEAL, FIRST_DEAL + count)]


def along(position: Position, moves: Sequence[str]) -> list[Position]:
    return list(accumulate(moves, play, initial=position))


def redealt(position: Position, chance: Random) -> Position:
    """The same position to look at, with its face-down cards shuffled."""
    view = view_of(position)
    shuffled_view = view._replace(face_down=tuple(chance.sample(view.face_down, len(view.face_down))))
    return position._replace(piles=position_of(shuffled_view).piles)


def _hint(finder: HintFinder, position: Position) -> Search[PlanHint]:
    """All that a player waits for."""
    hint = yield from finder.hint(position)
    if hint.by_coach and any(position.hidden) and hint.verdict is not Verdict.UNWINNABLE and not hint.overruled:
        yield from caution_against(position, hint.moves)
    return hint


def hint_run(draw: int, count: int) -> dict[str, Any]:
    """Follows hints to the end of each game. Only those given while a card is face down are timed."""
    watch = Stopwatch()
    promised = broken = overruled = 0
    for position in deals(draw, count):
        finder, winnable = HintFinder(Adviser()), False
        while (hint := (watch.run if any(position.hidden) else finish)(_hint(finder, position))).moves:
            winnable |= hint.verdict is Verdict.WINNABLE
            overruled += hint.overruled
            position = along(position, hint.moves)[-1]
        promised += winnable
        broken += winnable and not is_won(position)
    return {**watch.figures(), "promised": promised, "broken": broken, "overruled": overruled}


def review_run(draw: int, count: int) -> dict[str, dict[str, Any]]:
    """Reviews games of about REVIEW_MOVES moves: the simple player's, or the coach's where those are short."""
    charts, watch = Stopwatch(), Stopwatch()
    for seed, position in enumerate(deals(draw, 10 * count)):
        moves = moves_played(position, seed)
        if len(moves) < REVIEW_MOVES * 2 // 3:
            _, moves = finish(play_out(position))
        if len(moves) >= REVIEW_MOVES * 2 // 3:
            moves = moves[:REVIEW_MOVES]
            charts.run(Review(position, moves).estimates.chart())
            watch.run(Review(position, moves).work())
            for one in (charts, watch):
                one.totals[-1] *= REVIEW_MOVES / len(moves)
        if len(watch.totals) == count:
            break
    return {"charts": charts.figures(), "reviews": watch.figures()}


def timings(draw: int, count: int) -> dict[str, dict[str, Any]]:
    loading = Stopwatch()
    loading.run(read_weights(weights_file(draw)))
    return {"weights": loading.figures(), "hints": hint_run(draw, count), **review_run(draw, count)}
