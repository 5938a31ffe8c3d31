"""Compares the solvers with plain searches. The tests run these small, and the benchmark large."""

from collections import Counter
from functools import reduce
from itertools import cycle
from random import Random
from time import perf_counter

from game import catalogue
from game.cards import MAX_DEAL, shuffled
from game.klondike.autoplay import finishing_moves
from game.klondike.progress import find_progress
from game.klondike.rules import deal, is_won, play
from game.klondike.solver import solve
from game.pat_hand import rules as pat_hand
from game.pat_hand.solver import shortest_swaps
from game.search import Verdict, finish
from tools.bench import plain_search
from tools.bench.positions import MODES, casual_game, open_ending, scrambled_win, small_position, wander
from tools.bench.solver_runs import Figures, Progress, no_progress, timings
from tools.simple_player import scores

_LATE_ONE_IN = 5
_MAX_SPLITS = 12


def midgame_check(count: int, max_positions: int, progress: Progress = no_progress) -> Figures:
    """Small and late positions in every mode. Those too big for the plain search are not counted."""
    rng = Random(count)
    tally: Counter[str] = Counter(compared=0, lost=0, skipped=0, disagreed=0)
    modes = cycle(MODES)
    while tally["compared"] < count:
        if rng.randrange(_LATE_ONE_IN):
            position = small_position(rng, *next(modes))
        else:
            position = rng.choice(casual_game(rng, *next(modes))[-25:])
        winnable = plain_search.can_win(position, max_positions)
        if winnable is None:
            tally["skipped"] += 1
            continue
        verdict, _ = finish(solve(position))
        tally.update(compared=1, lost=not winnable, disagreed=verdict is not _verdict(winnable))
        progress(tally["compared"], count)
    return dict(tally)


def loss_check(games: int, progress: Progress = no_progress) -> Figures:
    """Games played until stuck, and again after ten random moves. Timings span the whole game."""
    rng = Random(games)
    tally: Counter[str] = Counter(games=0, positions=0, lost=0, unsettled=0, disagreed=0)
    seconds = []
    modes = cycle(MODES[:4])
    while tally["games"] < games:
        game = casual_game(rng, *next(modes))
        if is_won(game[-1]):
            continue
        for position in game[::5]:
            started = perf_counter()
            finish(find_progress(position))
            seconds.append(perf_counter() - started)
        for position in (game[-1], wander(rng, game[-1], 10)):
            verdict, _ = finish(find_progress(position))
            tally.update(positions=1, lost=verdict is Verdict.UNWINNABLE, unsettled=verdict is Verdict.UNKNOWN)
            truth = _verdict(bool(plain_search.can_progress(position)))
            tally["disagreed"] += verdict not in (truth, Verdict.UNKNOWN)
        tally["games"] += 1
        progress(tally["games"], games)
    return {**tally, "settled_percent": 100 - 100 * tally["unsettled"] / tally["positions"], **timings(seconds)}


def finish_check(count: int, max_positions: int, progress: Progress = no_progress) -> Figures:
    """Finishes in both draw modes: could any line without a take-back turn the waste over less often?"""
    rng = Random(count)
    tally: Counter[str] = Counter(finishes=0, turning=0, skipped=0, disagreed=0)
    seconds = []
    while tally["finishes"] < count:
        position = open_ending(rng, *MODES[tally["finishes"] % 4])
        started = perf_counter()
        moves = finishing_moves(position)
        seconds.append(perf_counter() - started)
        if moves is None:
            continue
        end = reduce(play, moves, position)
        turning = end.turnovers > position.turnovers
        could_save = turning and plain_search.can_win(
            position._replace(passes=end.turnovers), max_positions, take_backs=False
        )
        tally.update(finishes=1, turning=turning, skipped=could_save is None)
        tally["disagreed"] += bool(could_save) or not is_won(end)
        progress(tally["finishes"], count)
    return {**tally, **timings(seconds)}


def par_check(near: int, far: int, progress: Progress = no_progress) -> Figures:
    """Grids near a win against every sequence of swaps, and random grids against every split."""
    rng = Random(near)
    compared = disagreed = 0
    while compared < near + far:
        if compared < near:
            position = scrambled_win(rng, 1 + compared % 3)
            par = next(swaps for swaps in range(4) if plain_search.wins_within(position, swaps))
        else:
            position = pat_hand.Position(shuffled(rng.randint(1, MAX_DEAL))[: pat_hand.CARDS], ())
            if (listed := plain_search.par_by_listing(position, _MAX_SPLITS)) is None:
                continue
            par = listed
        verdict, moves = finish(shortest_swaps(position))
        disagreed += verdict is not Verdict.WINNABLE or len(moves) != par
        compared += 1
        progress(compared, near + far)
    return {"compared": compared, "disagreed": disagreed}


def grade_check(draw: int, passes: int | None, deals: int, games: int = 20) -> dict[str, Figures]:
    """How the simple player fares on each grade, in other games than those that set the grades."""
    figures = {}
    for grade in catalogue.GRADES:
        numbers = catalogue.klondike_deals(draw, passes, grade)
        results = [
            score
            for number in numbers[:deals]
            for score in scores(deal(shuffled(number), draw, passes), games, MAX_DEAL + number)
        ]
        figures[grade] = {
            "deals": len(numbers),
            "won_percent": 100 * results.count(52) / len(results),
            "mean_score": sum(results) / len(results),
        }
    return figures


def _verdict(winnable: bool) -> Verdict:
    return Verdict.WINNABLE if winnable else Verdict.UNWINNABLE
