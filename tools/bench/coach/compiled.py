"""The measures that take too many games for Python, and so are played by the coach that the trainer compiles."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice, pairwise
from math import sqrt
from statistics import mean, stdev
from typing import NamedTuple

from game.klondike.coach import play_out
from game.klondike.coach.policy import POLICIES
from game.klondike.coach.weights import load_weights, weights_file
from game.klondike.fair import fair_deals
from game.klondike.rules import Position, is_won
from game.klondike.solver.model import Model
from game.klondike.unknown import redeals
from game.search import finish
from tools.bench.coach.runs import along, deals, describe_wins, follow_hints
from tools.bench.targets import Row, faults, note, share
from tools.train import export
from tools.train.compiled_search import CHANCE, state_in, workspace
from tools.train.games import Record, play_all

BANDS = 10
WIN_TARGETS = {1: 75, 3: 50}
NEVER_PEEK_TARGETS = {1: 73, 3: 49}
"""By cards drawn: the least share of deals to win, in percent."""


class Band(NamedTuple):
    stated: float
    won: float
    decisions: int


class CompiledCoach:
    def __init__(self, draw: int) -> None:
        self._draw = draw
        self._work = workspace(export.read(weights_file(draw)))
        self._played_out: dict[tuple[Position, tuple[str, ...]], list[bool]] = {}

    def play(self, positions: Sequence[Position]) -> list[Record]:
        return play_all(positions, POLICIES[self._draw], self._work)

    def calibration(self, records: Sequence[Record]) -> list[Band]:
        weights = finish(load_weights(self._draw))
        bands: list[list[tuple[float, bool]]] = [[] for _ in range(BANDS)]
        for won, lines in records:
            for stated in map(weights.calibrated, lines[:, CHANCE].tolist()):
                bands[min(int(stated * BANDS), BANDS - 1)].append((stated, won))
        return [
            Band(sum(stated for stated, _ in band) / len(band), sum(won for _, won in band) / len(band), len(band))
            for band in bands
            if band
        ]

    def gain(self, position: Position, better: Sequence[str], played: Sequence[str], count: int) -> float:
        """How much more often one line wins. Both meet the same redeals, and the coach plays on from each."""
        return (sum(self._wins(position, better, count)) - sum(self._wins(position, played, count))) / count

    def _wins(self, position: Position, line: Sequence[str], count: int) -> list[bool]:
        """To save time the coach does not look ahead, and no redeal is played twice."""
        wins = self._played_out.setdefault((position, tuple(line)), [])
        ends = [along(redeal, line)[-1] for redeal in islice(redeals(position), len(wins), max(count, len(wins)))]
        wins += [record.won for record in play_all(ends, POLICIES[self._draw]._replace(rivals=1), self._work)]
        return wins[:count]


compiled_coach = cache(CompiledCoach)


def wins(draw: int, count: int) -> Iterator[Row]:
    coach = compiled_coach(draw)
    records = coach.play(deals(draw, count))
    yield share("won by the coach", [record.won for record in records], least=WIN_TARGETS[draw])
    bands = coach.calibration(records)
    gap = 100 * max(abs(band.stated - band.won) for band in bands)
    yield Row("stated chance, worst band", f"{gap:.1f} points", "within 5", gap <= 5)
    note("stated/won: " + " ".join(f"{100 * band.stated:.0f}/{100 * band.won:.0f}" for band in bands))
    fair = len(fair_deals(draw, None))
    yield Row("deals that need no guessing", str(fair), "at least 2500", fair >= 2500)


def shipped(draw: int, count: int) -> Iterator[Row]:
    """Checks that the game's own Python plays as the compiled coach does."""
    starts = deals(draw, count)
    denied = different = 0
    for start, record in zip(starts, compiled_coach(draw).play(starts), strict=True):
        won, moves = finish(play_out(start))
        positions = along(start, moves)
        denied += won != is_won(positions[-1])
        different += not _is_same_game(record, positions, won)
    yield faults("results that the rules deny", denied, count)
    yield faults("games that differ when compiled", different, count)


def never_peek(draw: int, count: int) -> Iterator[Row]:
    """The coach plays the same deals. The difference between the two is known better than either share."""
    starts = deals(draw, count)
    games = [follow_hints(start, peek=False) for start in starts]
    yield share("won by hints that never peek", [game.is_won for game in games], least=NEVER_PEEK_TARGETS[draw])
    records = compiled_coach(draw).play(starts)
    gaps = [100 * (game.is_won - record.won) for game, record in zip(games, records, strict=True)]
    margin = 1.96 * stdev(gaps) / sqrt(count)
    note(f"the coach, which knows the stock, wins {sum(record.won for record in records)} of the same deals")
    note(f"the difference is {mean(gaps):+.1f} ± {margin:.1f} points; {describe_wins(games)}")


def _is_same_game(record: Record, positions: Sequence[Position], won: bool) -> bool:
    """Whether the compiled coach's stock, foundations and cursor were the real game's at each card uncovered."""
    turns = [after for before, after in pairwise(positions) if before.hidden != after.hidden]
    states = [state_in(record.lines, turn) for turn in range(len(record.lines))]
    return record.won == won and len(turns) == len(states) and all(map(_matches, states, turns))


def _matches(state: tuple[int, ...], position: Position) -> bool:
    real = Model(position).start
    # The card that has just been uncovered is still face down in the compiled coach's state.
    return state[2:] == real[2:] and not state[0] & ~real[0] and (state[0] ^ real[0]).bit_count() == 1
