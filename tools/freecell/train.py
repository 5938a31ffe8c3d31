"""Fits the weights of FreeCell's estimate: python -m tools.freecell.train

Each round solves fresh deals with the weights so far. At every move of a winning line, the line's position should
look better than its rivals: the others that the search met after as many moves. The fit is a softmax over them,
on the examples of the last two rounds. It needs numpy, from requirements/train.txt, and takes about two minutes.
"""

import argparse
import json
import random
import sys
from collections.abc import Iterator, Sequence
from itertools import count, islice
from pathlib import Path
from typing import Any

import numpy as np

from game.freecell import rules
from game.freecell.solver import weights as weights_file
from game.freecell.solver.model import Model, State, key_of
from game.freecell.solver.pile import Pile
from game.freecell.solver.search import Sweeps
from game.freecell.solver.weights import Weights
from game.search import Verdict, finish

FIRST_DEAL = 2_000_001
"""Training starts at this deal number, far from the deals that the benchmark and the catalogue use."""
CELLS = (4, 4, 3, 2)
"""Training deals cycle through these numbers of free cells. Those with few cells supply cramped positions."""
ROUNDS = ((60, 8), (80, 16), (160, 24), (240, 40))
"""The number of deals in each round, and the width of its search."""
MAX_STATES = 40_000
RIVALS = 12
SCALE = 100
_SIZES = {"built_card": 3, "loose_card": 3, "runs_on_ready": 5, "room": 15, "cramped": 3}
_COUNT = sum(_SIZES.get(name, 1) for name in Weights._fields)
_FIELD_BYTES = 2


def as_weights(values: Sequence[int]) -> Weights:
    rest = iter(values)
    fields: list[Any] = [list(islice(rest, _SIZES[name])) if name in _SIZES else next(rest) for name in Weights._fields]
    return Weights(*fields)


COUNTING = as_weights([1 << 8 * _FIELD_BYTES * index for index in range(_COUNT)])
"""Weights that make the solver's estimate return the count of every feature, packed into one integer.

The estimate is a weighted sum of the counts, and each of these weights shifts its count into two bytes of its own.
"""
FIRST_GUESS = as_weights([0] * _COUNT)._replace(
    bottom_card=2,
    built_card=[1, 2, 2],
    loose_card=[2, 4, 4],
    card_on_ready=1,
    room=[4, 3, 2, 1, 0] * 3,
    cramped=[5] * 3,
)


class _Recorded(Sweeps):
    """The solver's search, which also records the positions that it expands at each depth, to serve as rivals."""

    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self.tried: dict[int, list[State]] = {}

    def expand(self, depth: int) -> None:
        self.tried.setdefault(depth, []).append(self.queues[depth][0][2])
        super().expand(depth)


def examples(position: rules.Position, weights: Weights, width: int, rng: random.Random) -> Iterator[bytes]:
    """Solves a deal, and yields a row for each move: the features of the position reached, then of its rivals."""
    model, counter = Model(position, weights), _Counter(position)
    sweeps = _Recorded(model)
    if finish(sweeps.run(width, MAX_STATES)) is not Verdict.WINNABLE:
        return
    before = model.start
    for depth, (_, _, state) in enumerate(sweeps.winning_line(), 1):
        groups = (
            [child for _, _, child in model.children(before)],
            sweeps.tried.get(depth, []),
            [waiting for _, _, waiting in sweeps.queues[depth]],
        )
        rivals = [[rival for rival in group if key_of(rival) != key_of(state)] for group in groups]
        if all(rivals):
            chosen = [rival for group in rivals for rival in rng.choices(group, k=RIVALS // len(groups))]
            yield b"".join(map(counter.features, [state, *chosen]))
        before = state


class _Counter:
    def __init__(self, position: rules.Position) -> None:
        self._model = Model(position, COUNTING)
        self._empty = Pile(COUNTING)

    def features(self, state: State) -> bytes:
        piles, held, ready = state
        counts = self._model.estimate(([self._copy(pile) for pile in piles], held, ready))
        return counts.to_bytes(_COUNT * _FIELD_BYTES, "little")

    def _copy(self, pile: Pile) -> Pile:
        return self._copy(pile.below).plus(pile.top) if pile.top else self._empty


def fit(rows: Sequence[bytes]) -> Weights:
    """Fits the softmax by Newton's method, with a small penalty on large weights."""
    counts = np.frombuffer(b"".join(rows), "<u2").reshape(len(rows), RIVALS + 1, _COUNT).astype(float)
    lead = counts[:, :1] - counts
    weights = np.zeros(_COUNT)
    for _ in range(12):
        scores = lead @ weights
        chances = np.exp(scores - scores.max(axis=1, keepdims=True))
        chances /= chances.sum(axis=1, keepdims=True)
        weighted = lead * chances[:, :, None]
        means = weighted.sum(axis=1)
        curvature = weighted.reshape(-1, _COUNT).T @ lead.reshape(-1, _COUNT) - means.T @ means + np.eye(_COUNT)
        weights -= 0.7 * np.linalg.solve(curvature, means.sum(axis=0) + weights)
    return as_weights([round(SCALE * weight) for weight in weights])


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.freecell.train", description="Fit the solver's weights.")
    parser.add_argument("--out", type=Path, default=weights_file.FILE)
    out = parser.parse_args().out
    weights, numbers, rng = FIRST_GUESS, count(FIRST_DEAL), random.Random(1)
    rounds: list[list[bytes]] = []
    for deals, width in ROUNDS:
        positions = [rules.deal(rules.shuffled(n), CELLS[n % len(CELLS)]) for n in islice(numbers, deals)]
        rounds.append([row for position in positions for row in examples(position, weights, width, rng)])
        weights = fit([row for rows in rounds[-2:] for row in rows])
        print(f"round {len(rounds)}: {len(rounds[-1])} moves from {deals} deals", file=sys.stderr)
        lines = (f"  {json.dumps(name)}: {json.dumps(value)}" for name, value in weights._asdict().items())
        out.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
