"""Trains the coach from nothing and writes its weights: python -m tools.train --draw 3 [--games N]"""

import argparse
import sys
from pathlib import Path

import numpy as np

from game.klondike.coach.features import FEATURES
from game.klondike.coach.policy import POLICIES
from game.klondike.coach.weights import LANES, weights_file
from tools.train import export
from tools.train.compiled import Array
from tools.train.compiled_search import workspace
from tools.train.games import numbered_deals, play_all, train

GAMES = {1: 800_000, 3: 500_000}
STATES = {1: 40, 3: 100}
"""By draw: the size of the coach's search in training.

It is smaller than in the game, with no look-ahead, because the time is better spent on more games.
"""
ROUNDS = 20
FIRST_RATE, LAST_RATE = 1.0, 0.2
CALIBRATION_DEALS = 2_000_001, 10_000
"""The first deal and the number of deals used to calibrate the coach's chances. The benchmark uses other deals."""


def learn(draw: int, games: int, seed: int) -> Array:
    # The weights start at random, because hidden units that started equal would get equal updates and stay equal.
    work = workspace(np.random.default_rng(seed).normal(0, 1, (FEATURES, LANES)))
    squares = np.ones(FEATURES, np.float32)
    policy = POLICIES[draw]._replace(states=STATES[draw], rivals=1)
    size = max(games // ROUNDS, 1)
    for index, rate in enumerate(np.linspace(FIRST_RATE, LAST_RATE, ROUNDS)):
        wins = train(draw, size, seed * ROUNDS + index, rate, policy, work, squares)
        print(f"{(index + 1) * size} games: {wins / size:.1%} won, aimless steps and all", file=sys.stderr)
    # A feature that never occurred still has its random weights. Zeroing them makes the file compress better.
    work.weights[squares == 1] = 0
    return export.whole_numbers(work.weights)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description="Train the Klondike coach.")
    parser.add_argument("--draw", type=int, choices=POLICIES, required=True)
    parser.add_argument("--games", type=int, help="games of self-play (default: as shipped)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, metavar="FILE", help="default: the shipped file")
    args = parser.parse_args()
    path = args.output or weights_file(args.draw)
    try:
        weights = learn(args.draw, args.games or GAMES[args.draw], args.seed)
        records = play_all(numbered_deals(args.draw, *CALIBRATION_DEALS), POLICIES[args.draw], workspace(weights))
    except KeyboardInterrupt:
        return 130
    export.write(path, weights, export.fit_curve(records))
    print(f"{path.name}: {path.stat().st_size} bytes; {sum(won for won, _ in records)} of {len(records)} deals won")
    print("If these weights are to ship, run python -m tools.train.fair")
    return 0


if __name__ == "__main__":
    sys.exit(main())
