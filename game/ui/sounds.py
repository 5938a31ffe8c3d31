"""Quiet sounds, synthesised as 16-bit mono samples."""

import math
import random
from array import array
from functools import cache

RATE = 22050


def _brush(seconds: float, smoothing: float, loudness: float) -> list[float]:
    """Card on cloth: a puff of filtered noise."""
    noise, count, level = random.Random(7), int(seconds * RATE), 0.0
    samples = []
    for index in range(count):
        level += (noise.random() * 2 - 1 - level) * smoothing
        samples.append(level * loudness * min(1, index / 60) * (1 - index / count) ** 3)
    return samples


def _chime(hertz: float, seconds: float, loudness: float) -> list[float]:
    count, turn = int(seconds * RATE), math.tau * hertz / RATE
    return [math.sin(turn * index) * loudness * min(1, index / 80) * (1 - index / count) ** 3 for index in range(count)]


def _mix(*parts: tuple[float, list[float]]) -> list[float]:
    """Each part is its start, in seconds, and its samples."""
    mixed = [0.0] * max(int(start * RATE) + len(samples) for start, samples in parts)
    for start, samples in parts:
        for index, sample in enumerate(samples, int(start * RATE)):
            mixed[index] += sample
    return mixed


def _riffle() -> list[float]:
    flick = _brush(0.04, 0.5, 0.14)
    return _mix(*((index * 0.05, flick) for index in range(9)))


def _fanfare() -> list[float]:
    notes = (523.25, 659.25, 783.99, 1046.5)
    return _mix(*((index * 0.11, _chime(hertz, 0.5, 0.11)) for index, hertz in enumerate(notes)))


RECIPES = {
    "place": lambda: _mix((0, _brush(0.06, 0.25, 0.3)), (0, _chime(170, 0.05, 0.12))),
    "draw": lambda: _brush(0.08, 0.55, 0.16),
    "home": lambda: _mix((0, _brush(0.05, 0.3, 0.2)), (0.01, _chime(880, 0.22, 0.07))),
    "undo": lambda: _brush(0.1, 0.15, 0.3),
    "refuse": lambda: _mix((0, _chime(196, 0.09, 0.15)), (0.08, _chime(165, 0.12, 0.15))),
    "deal": _riffle,
    "win": _fanfare,
}


@cache
def samples(name: str) -> "array[int]":
    return array("h", [int(sample * 32767) for sample in RECIPES[name]()])
