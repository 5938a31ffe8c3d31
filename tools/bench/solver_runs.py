"""Timed solver runs. They import only what the site ships, so they run in a browser too.

A deal is a string: its number, or its cards in order. `expected` holds a verdict for each deal.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import reduce
from time import perf_counter, process_time
from typing import Any

from game.cards import DECK, parse_deal, shuffled
from game.history import History, Step
from game.klondike import rules as klondike
from game.klondike.analysis import ANALYSIS
from game.klondike.solver import solve as solve_klondike
from game.klondike.solver import solve_short
from game.pat_hand import rules as pat_hand
from game.pat_hand.advice import placing_hint
from game.pat_hand.solver import shortest_swaps
from game.pat_hand.solver import solve as solve_pat_hand
from game.search import Search, Solution, Verdict, finish, within

Figures = dict[str, Any]
Progress = Callable[[int, int], None]
"""Is told how many are done, and of how many."""

FIRST_DEAL = 3_000_001
"""Far from the catalogues, and from the deals that the search order was chosen on."""
_NO_STATE_LIMIT = 10**9
_PATIENCE = 60


def no_progress(done: int, total: int) -> None:
    pass


def numbered_deals(count: int) -> list[str]:
    return [str(number) for number in range(FIRST_DEAL, FIRST_DEAL + count)]


def klondike_run(
    deals: Sequence[str],
    draw: int,
    passes: int | None = None,
    expected: Sequence[str] | None = None,
    seconds: float = 1.0,
    progress: Progress = no_progress,
) -> Figures:
    """Under a pass limit, `expected` is still for unlimited passes, so only its losses bind."""
    tally = _Tally()
    for index, text in enumerate(deals):
        position = klondike.deal(parse_deal(text, len(DECK)), draw, passes)
        verdict, moves = tally.solve(seconds, solve_klondike(position, _NO_STATE_LIMIT))
        if verdict is Verdict.WINNABLE:
            tally.wrong += not klondike.is_won(reduce(klondike.play, moves, position))
        if expected and (passes is None or expected[index] == Verdict.UNWINNABLE):
            tally.wrong += verdict not in (Verdict.UNKNOWN, expected[index])
        progress(index + 1, len(deals))
    return tally.figures()


def short_run(
    deals: Sequence[str],
    draw: int,
    fewest: Sequence[int] | None = None,
    seconds: float = 2.0,
    progress: Progress = no_progress,
) -> Figures:
    """Short lines beside plain ones. Like `fewest`, the ratios do not count turning the waste over as a move."""
    tally = _Tally()
    lengths: dict[str, list[int]] = {"plain": [], "short": []}
    minimums = []
    for index, text in enumerate(deals):
        position = klondike.deal(parse_deal(text, len(DECK)), draw)
        short = tally.solve(seconds, solve_short(position)).moves
        if short:
            plain = finish(solve_klondike(position)).moves
            tally.wrong += len(short) > len(plain)
            for name, moves in (("plain", plain), ("short", short)):
                end = reduce(klondike.play, moves, position)
                tally.wrong += not klondike.is_won(end)
                lengths[name].append(len(moves) - end.turnovers)
            minimums += [fewest[index]] if fewest else []
        progress(index + 1, len(deals))
    figures = tally.figures()
    for name, counts in lengths.items():
        figures[f"{name}_moves"] = sum(counts) / len(counts)
        if fewest:
            ratios = sorted(count / least for count, least in zip(counts, minimums, strict=True))
            median = (ratios[len(ratios) // 2] + ratios[(len(ratios) - 1) // 2]) / 2
            figures |= {f"{name}_ratio": median, f"{name}_worst_ratio": ratios[-1]}
    return figures


def pat_hand_run(
    deals: Sequence[str], expected: Sequence[str] | None = None, progress: Progress = no_progress
) -> Figures:
    tally = _Tally()
    for index, text in enumerate(deals):
        cards = parse_deal(text, pat_hand.CARDS)
        verdict, moves = tally.solve(_PATIENCE, solve_pat_hand(cards))
        if verdict is Verdict.WINNABLE:
            tally.wrong += not pat_hand.is_won(reduce(pat_hand.play, moves, pat_hand.deal(cards)))
        if expected:
            tally.wrong += verdict not in (Verdict.UNKNOWN, expected[index])
        progress(index + 1, len(deals))
    return tally.figures()


def par_run(
    deals: Sequence[str], hinted: bool = False, seconds: float = 1.0, progress: Progress = no_progress
) -> Figures:
    """Par for cards laid out as they come, which is at random, or else where the hints put them."""
    tally = _Tally()
    for index, text in enumerate(deals):
        position = pat_hand.deal(parse_deal(text, pat_hand.CARDS))
        for cell in pat_hand.CELLS:
            position = pat_hand.play(position, placing_hint(position) if hinted else cell)
        verdict, moves = tally.solve(seconds, shortest_swaps(position))
        if verdict is Verdict.WINNABLE:
            tally.wrong += not pat_hand.is_won(reduce(pat_hand.play, moves, position))
        progress(index + 1, len(deals))
    return tally.figures()


def slice_run(deals: Sequence[str], draw: int, progress: Progress = no_progress) -> Figures:
    """How long the Klondike solver works between yields, at its default budget."""
    slices = []
    for index, text in enumerate(deals):
        started = perf_counter()
        for _ in solve_klondike(klondike.deal(parse_deal(text, len(DECK)), draw)):
            now = perf_counter()
            slices.append(now - started)
            started = now
        slices.append(perf_counter() - started)
        progress(index + 1, len(deals))
    return {"slices": len(slices), **timings(slices)}


def second_chance_run(games: Sequence[tuple[int, int, Sequence[str]]]) -> Figures:
    """Each game is a deal's number, the cards drawn and the moves made. The time includes finding the reason."""
    seconds, found = [], Counter[str]()
    for number, draw, moves in games:
        history = History(klondike.deal(shuffled(number), draw), klondike.play)
        for move in moves:
            history.play(Step(move, 0))
        started = perf_counter()
        chance = finish(ANALYSIS.second_chance(history))
        seconds.append(perf_counter() - started)
        found.update({chance.verdict.value: 1, "proved": chance.is_proved_last, "reasons": bool(chance.because)})
    return {**found, **timings(seconds)}


def timings(seconds: Sequence[float]) -> Figures:
    ordered = sorted(seconds)
    shares = {"median_ms": 0.5, "p95_ms": 0.95, "p99_ms": 0.99, "max_ms": 1}
    return {name: 1000 * ordered[round(share * (len(ordered) - 1))] for name, share in shares.items()}


class _Tally:
    def __init__(self) -> None:
        self.wrong = 0
        self._verdicts: Counter[Verdict] = Counter()
        self._seconds: list[float] = []
        self._moves = 0

    def solve(self, seconds: float, search: Search[Solution]) -> Solution:
        started = process_time()
        solution = within(seconds, search)
        self._seconds.append(process_time() - started)
        self._verdicts[solution.verdict] += 1
        self._moves += len(solution.moves)
        return solution

    def figures(self) -> Figures:
        return {
            "deals": len(self._seconds),
            **{verdict.value: self._verdicts[verdict] for verdict in Verdict},
            "decided_percent": 100 - 100 * self._verdicts[Verdict.UNKNOWN] / len(self._seconds),
            "wrong": self.wrong,
            "mean_moves": self._moves / max(self._verdicts[Verdict.WINNABLE], 1),
            **timings(self._seconds),
        }
