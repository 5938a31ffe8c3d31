import itertools

import pytest

from tests.scenes.monkey import rampage


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.slow
def test_thousands_of_random_inputs_break_nothing(seed, monkeypatch):
    # Solver slices by count rather than by the clock, so that a seed always plays the same.
    monkeypatch.setattr("game.jobs.perf_counter", itertools.count(step=0.0002).__next__)
    assert {"stock", "cell-a1", "swaps", "close", "klondike"} <= rampage(seed, 2000)
