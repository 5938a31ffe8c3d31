"""Timed runs of hints and reviews. They need only the standard library, so they run in Pyodide too."""

from collections.abc import Sequence
from itertools import accumulate
from statistics import mean
from time import perf_counter
from typing import Any, NamedTuple

from game.cards import DECK, shuffled
from game.klondike.advice import Adviser
from game.klondike.coach.weights import read_weights, weights_file
from game.klondike.hints import HintFinder
from game.klondike.review import Review
from game.klondike.rules import DRAW, Position, deal, play
from game.moves import Move
from game.search import Search, T, Verdict, finish
from tools.simple_player import moves_played

FIRST_DEAL = 7_000_001
"""Far from the catalogues, and from the deals that the coach was tuned and calibrated on."""
MAX_MOVES = 1000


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


class Followed(NamedTuple):
    """One game, played by doing what each hint says."""

    moves: tuple[str, ...]
    cards_up: int
    was_winnable: bool
    """Whether a hint said so."""
    passed_over: int
    """How many different cards could have made an obvious move that a hint did not give."""

    @property
    def is_won(self) -> bool:
        return self.cards_up == len(DECK)


def follow_hints(position: Position, peek: bool, watch: Stopwatch | None = None) -> Followed:
    """The hints that are timed are those after a card has moved, while one is still face down."""
    finder, was_winnable = HintFinder(Adviser()), False
    moves: list[str] = []
    passed_over = set()
    while len(moves) < MAX_MOVES:
        search = finder.hint(position, peek)
        hint = watch.run(search) if watch and any(position.hidden) and moves[-1:] != [DRAW] else finish(search)
        was_winnable |= hint.verdict is Verdict.WINNABLE
        if hint.passed_over and any(position.hidden):
            passed_over.add(Move.parse(hint.passed_over.move).card)
        if not hint.move:
            return Followed(tuple(moves), sum(position.foundations), was_winnable, len(passed_over))
        moves.append(hint.move)
        position = play(position, hint.move)
    raise AssertionError("the hints go round in a circle")


def describe_wins(games: Sequence[Followed]) -> str:
    if not (wins := [game for game in games if game.is_won]):
        return "no game was won"
    moves, passed = mean(len(game.moves) for game in wins), mean(game.passed_over for game in wins)
    return (
        f"{len(wins)} of {len(games)} won; a win takes {moves:.0f} moves, and passes over {passed:.1f} playable cards"
    )


def hint_run(draw: int, count: int) -> dict[str, Any]:
    watch = Stopwatch()
    for position in deals(draw, count):
        follow_hints(position, peek=True, watch=watch)
    return watch.figures()


def review_run(draw: int, count: int) -> dict[str, dict[str, Any]]:
    """Reviews the simple player's games: as far as the move that decided each, and then in full."""
    stories, reviews = Stopwatch(), Stopwatch()
    for seed, position in enumerate(deals(draw, count)):
        review = Review(position, moves_played(position, seed))
        stories.run(_until_story(review))
        reviews.run(review.work())
        reviews.totals[-1] += stories.totals[-1]
    return {"stories": stories.figures(), "reviews": reviews.figures()}


def _until_story(review: Review) -> Search[None]:
    for _ in review.work():
        if review.has_story:
            return
        yield


def timings(draw: int, count: int) -> dict[str, dict[str, Any]]:
    loading = Stopwatch()
    loading.run(read_weights(weights_file(draw)))
    return {"weights": loading.figures(), "hints": hint_run(draw, count), **review_run(draw, count)}
