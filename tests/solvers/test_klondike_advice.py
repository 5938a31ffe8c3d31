from itertools import islice
from random import Random

import pytest

from game.cards import shuffled
from game.klondike import advice
from game.klondike.advice import Adviser, Turning
from game.klondike.rules import DRAW, deal, is_won, play
from game.klondike.solver import solve
from game.search import Verdict, finish
from tests.solvers.support import VEGAS_AND_FREE, along, layout, won_games
from tools.bench.positions import wander

LOST_DEAL = deal(shuffled(21), 1)


def follow(adviser, position):
    """Make the first move of the adviser's line, again and again. Gives the moves made and where they end."""
    made = []
    while moves := finish(adviser.solve(position)).moves:
        made.append(moves[0])
        position = play(position, moves[0])
        assert len(made) < 1000
    return tuple(made), position


@pytest.mark.parametrize(("draw", "passes"), VEGAS_AND_FREE)
def test_the_adviser_keeps_to_one_line(draw, passes):
    for start, moves in won_games(draw, passes)[:2]:
        assert follow(Adviser(), start)[0] == moves


@pytest.mark.parametrize("remembered", [advice.MAX_REMEMBERED, 10])
def test_its_lines_still_win_after_the_player_strays(monkeypatch, remembered):
    monkeypatch.setattr(advice, "MAX_REMEMBERED", remembered)
    chance, adviser = Random(1), Adviser(3000)
    position, _ = won_games(1, None)[1]
    for _ in range(12):
        strayed = wander(chance, position, 2)
        if finish(adviser.solve(strayed)).verdict is Verdict.WINNABLE:
            position = strayed
        for _ in range(5):
            moves = finish(adviser.solve(position)).moves
            position = play(position, moves[0])
            assert len(adviser.known(position).moves) < len(moves)
    assert is_won(follow(adviser, position)[1])


def is_searched(search):
    return bool(list(search))


def test_a_verdict_is_searched_again_only_with_a_larger_budget_or_for_its_moves():
    adviser, (start, moves) = Adviser(), won_games(3, None)[0]
    assert finish(adviser.verdict(start, 5)) is Verdict.UNKNOWN
    assert not is_searched(adviser.verdict(start, 5)) and adviser.known(start) is None
    assert finish(adviser.verdict(start, 2000)) is Verdict.WINNABLE
    assert not is_searched(adviser.verdict(start)) and adviser.known(start) is None
    assert finish(adviser.solve(start)).moves == moves


def test_known_never_searches_and_ignores_free_turnovers():
    adviser, (start, _) = Adviser(), won_games(3, None)[0]
    assert adviser.known(start) is None
    solution = finish(adviser.solve(start))
    assert adviser.known(along(start, [DRAW] * 9)[-1]) == solution


def test_cancelling_at_any_point_leaves_nothing_false():
    start, _ = won_games(1, None)[0]
    slices = sum(1 for _ in Adviser().solve(start))
    for stop in range(1, slices, slices // 8):
        adviser = Adviser()
        search = adviser.solve(start)
        list(islice(search, stop))
        search.close()
        assert is_won(follow(adviser, start)[1])


def thrown_away():
    """Winning play, and then drawing to the end of the only pass."""
    start, moves = won_games(1, 1)[0]
    positions = along(start, moves[:40])
    return positions + along(positions[-1], [DRAW] * len(positions[-1].stock))[1:]


def test_finds_the_move_that_lost_the_game():
    positions = thrown_away()
    index, proved = finish(Adviser().last_winnable(positions))
    assert proved
    assert index >= 40
    assert finish(solve(positions[index])).verdict is Verdict.WINNABLE
    assert finish(solve(positions[index + 1])).verdict is Verdict.UNWINNABLE


def test_an_unknown_verdict_proves_no_turning_point():
    start, moves = won_games(1, None)[0]
    adviser = Adviser(max_states=0)
    positions = along(start, moves[:3])
    assert finish(adviser.last_winnable(positions)) is None
    adviser = Adviser(max_states=2000)
    assert finish(adviser.last_winnable([start, deal(shuffled(200018), 1)])) == Turning(0, proved=False)


def test_a_deal_that_was_never_winnable_has_no_turning_point():
    assert finish(Adviser().last_winnable(along(LOST_DEAL, [DRAW] * 5))) is None
    assert finish(Adviser().last_winnable([])) is None


def test_a_verdict_is_remembered_whatever_has_been_on_the_foundations():
    adviser, position = Adviser(), layout("KS", "KH QS", heights=(13, 13, 12, 11))
    solution = finish(adviser.solve(position))
    assert adviser.known(position._replace(taken_back=frozenset({"QS", "KS"}))) == solution
