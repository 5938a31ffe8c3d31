"""The learned numbers, and the logit that they give to a set of features.

Each feature has a row of LANES signed bytes. The rows are added up. The first lane goes straight to
the logit; the rest are hidden units, which count when positive, alternately for and against.
"""

import struct
import zlib
from pathlib import Path
from typing import NamedTuple

from game.klondike.coach.features import FEATURES
from game.klondike.coach.policy import CERTAIN
from game.resources import ASSETS
from game.search import Search

FOLDER = ASSETS / "coach"
LANES = 16
ZERO = 128
"""The byte that stands for a weight of nothing."""
BANDS = 16
CURVE = struct.Struct(f"<{BANDS + 1}I")
"""A file is zlib data: the share of games won at evenly spaced raw chances, then the rows."""

_SUMS = struct.Struct(f"<{LANES}H")
_ROWS_PER_SLICE = 500


class Weights(NamedTuple):
    rows: list[int]
    """One integer holds a row, 16 bits to a lane, so that a single addition sums all the lanes."""
    curve: tuple[int, ...]

    def logit(self, features: list[int]) -> int:
        zero = ZERO * len(features)
        total = sum(map(self.rows.__getitem__, features))
        lanes: tuple[int, ...] = _SUMS.unpack(total.to_bytes(_SUMS.size, "little"))
        gains = sum([lane - zero for lane in lanes[2::2] if lane > zero])
        losses = sum([lane - zero for lane in lanes[1::2] if lane > zero])
        return 2 * (lanes[0] - zero) + gains - losses

    def calibrated(self, chance: int) -> float:
        """How often games are won from a raw chance, from 0 to 1."""
        band = min(chance * BANDS // CERTAIN, BANDS - 1)
        along: float = chance * BANDS / CERTAIN - band
        return (self.curve[band] * (1 - along) + self.curve[band + 1] * along) / CERTAIN


_loaded: dict[int, Weights] = {}


def weights_file(draw: int) -> Path:
    return FOLDER / f"klondike-draw-{draw}.bin"


def load_weights(draw: int) -> Search[Weights]:
    if draw not in _loaded:
        _loaded[draw] = yield from read_weights(weights_file(draw))
    return _loaded[draw]


def read_weights(path: Path) -> Search[Weights]:
    stream = zlib.decompressobj()
    curve = CURVE.unpack(stream.decompress(path.read_bytes(), CURVE.size))
    rows: list[int] = []
    while narrow := stream.decompress(stream.unconsumed_tail, _ROWS_PER_SLICE * LANES):
        wide = bytearray(2 * len(narrow))
        wide[::2] = narrow
        rows += [
            int.from_bytes(wide[start : start + _SUMS.size], "little") for start in range(0, len(wide), _SUMS.size)
        ]
        yield
    if len(rows) != FEATURES:
        raise ValueError(f"{path.name} has {len(rows)} rows, for {FEATURES} features")
    return Weights(rows, curve)
