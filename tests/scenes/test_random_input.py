import pytest

from tests.scenes.monkey import rampage


@pytest.mark.parametrize("seed", range(4))
def test_five_thousand_random_inputs_break_nothing(seed):
    assert {"stock", "cell-a1", "swaps", "close", "klondike"} <= rampage(seed, 5000)
