"""The coach's measures that take too many games for Python, and so are played by the compiled twin."""

from collections.abc import Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from game.klondike.coach.policy import POLICIES
from game.klondike.coach.weights import load_weights, weights_file
from game.klondike.rules import Position
from game.klondike.solver.model import Model
from game.klondike.unknown import redeals
from game.search import finish
from tools.bench.coach_runs import along
from tools.train import export
from tools.train.compiled_search import CHANCE, state_in, workspace
from tools.train.games import Record, play_all

BANDS = 10


class Band(NamedTuple):
    stated: float
    won: float
    decisions: int


class CompiledCoach:
    def __init__(self, draw: int) -> None:
        self._draw = draw
        self._work = workspace(export.read(weights_file(draw)))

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

    def gain(self, position: Position, better: Sequence[str], played: Sequence[str], span: tuple[int, int]) -> float:
        """Both lines meet the same redeals, and the coach plays on from each, without looking ahead."""
        worlds = list(islice(redeals(position), *span))
        policy = POLICIES[self._draw]._replace(rivals=1)
        ends = ([along(world, line)[-1] for world in worlds] for line in (better, played))
        wins = [sum(won for won, _ in play_all(positions, policy, self._work)) for positions in ends]
        return (wins[0] - wins[1]) / len(worlds)


def same_game(record: Record, positions: Sequence[Position], won: bool) -> bool:
    """Whether the twin's stock, foundations and cursor were those of the real game as each card turned."""
    turns = [after for before, after in pairwise(positions) if before.hidden != after.hidden]
    states = [state_in(record.lines, turn) for turn in range(len(record.lines))]
    return record.won == won and len(turns) == len(states) and all(map(_matches, states, turns))


def _matches(state: tuple[int, ...], position: Position) -> bool:
    real = Model(position).start
    # The card that has just turned is still face down in the twin's state.
    return state[2:] == real[2:] and not state[0] & ~real[0] and (state[0] ^ real[0]).bit_count() == 1
