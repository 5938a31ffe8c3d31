"""Turns trained weights into the file that the game ships, and back."""

import zlib
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path

import numpy as np

from game.klondike.coach.policy import CERTAIN
from game.klondike.coach.weights import BANDS, CURVE, LANES, ZERO
from tools.train.compiled import Array
from tools.train.compiled_search import CHANCE
from tools.train.games import Record


def whole_numbers(weights: Array) -> Array:
    return np.clip(np.rint(weights), -ZERO, ZERO - 1)


def fit_curve(records: Sequence[Record]) -> list[int]:
    """Fits the curve that turns the coach's raw chance into the share of games really won.

    It is a least-squares fit that is linear within each band of raw chance, and is then made never to fall.
    """
    along = np.concatenate([lines[:, CHANCE] for _, lines in records]) * BANDS / CERTAIN
    won = np.concatenate([np.full(len(lines), float(won)) for won, lines in records])
    shares = np.maximum(1 - np.abs(along[:, None] - np.arange(BANDS + 1)), 0)
    # Each knot also gets one imaginary game whose result equals its raw chance. That steadies bands with few games.
    knots = np.linalg.solve(shares.T @ shares + np.eye(BANDS + 1), shares.T @ won + np.linspace(0, 1, BANDS + 1))
    return list(accumulate((round(CERTAIN * min(max(knot, 0), 1)) for knot in knots), max))


def write(path: Path, weights: Array, curve: Sequence[int]) -> None:
    rows = (whole_numbers(weights) + ZERO).astype(np.uint8).tobytes()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(zlib.compress(CURVE.pack(*curve) + rows, 9))


def read(path: Path) -> Array:
    rows = np.frombuffer(zlib.decompress(path.read_bytes()), np.uint8, offset=CURVE.size)
    return rows.reshape(-1, LANES).astype(np.float32) - ZERO
