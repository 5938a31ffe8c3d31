from random import Random

import pytest

from game import search
from game.cards import shuffled
from game.klondike.rules import deal, is_won
from game.klondike.solver import solve, solve_short
from game.search import Verdict, finish, within
from tests.solvers.support import VEGAS_AND_FREE, after, layout, won_games
from tools.bench.positions import MODES, small_position


@pytest.mark.parametrize(("draw", "passes"), MODES)
def test_any_position_keeps_its_verdict_and_gets_no_longer_a_line(draw, passes):
    chance, verdicts = Random(draw), set()
    for _ in range(30):
        position = small_position(chance, draw, passes)
        plain, short = finish(solve(position, 2000)), finish(solve_short(position, 2000))
        assert short.verdict is plain.verdict
        assert len(short.moves) <= len(plain.moves)
        assert is_won(after(position, short.moves)) == (short.verdict is Verdict.WINNABLE)
        verdicts.add(short.verdict)
    assert verdicts >= {Verdict.WINNABLE, Verdict.UNWINNABLE}


@pytest.mark.parametrize(("draw", "passes"), VEGAS_AND_FREE)
def test_whole_games_get_shorter(draw, passes):
    plain = short = 0
    for position, moves in won_games(draw, passes)[:4]:
        shorter = finish(solve_short(position, 20_000)).moves
        assert is_won(after(position, shorter))
        plain, short = plain + len(moves), short + len(shorter)
    assert short < plain * (0.99 if passes else 0.9)


def test_a_won_game_needs_no_move():
    assert finish(solve_short(layout(heights=(13,) * 4))) == (Verdict.WINNABLE, ())


def test_running_out_of_time_gives_the_best_line_so_far(monkeypatch):
    position = deal(shuffled(3), 3)
    slices = sum(1 for _ in solve(position))

    def stopped_after(count):
        monkeypatch.setattr(search, "process_time", iter(range(10**6)).__next__)
        return within(count, solve_short(position))

    assert stopped_after(slices // 2).verdict is Verdict.UNKNOWN
    assert stopped_after(slices + 3) == finish(solve(position))
    later = stopped_after(slices + 2000).moves
    assert is_won(after(position, later))
    assert len(later) < len(finish(solve(position)).moves)
