from itertools import islice
from random import Random

import pytest

from game.cards import shuffled
from game.klondike import advice
from game.klondike.advice import Adviser, Hint, Turning
from game.klondike.progress import find_progress
from game.klondike.rules import DRAW, deal, is_won, play
from game.klondike.solver import solve
from game.search import Verdict, finish
from tests.solvers.support import VEGAS_AND_FREE, along, layout, won_games
from tools.bench.positions import wander

LOST_DEAL = deal(shuffled(21), 1)


def follow(adviser, position):
    """The hints given, and the position where they run out."""
    hints, seen = [], set()
    while (hint := finish(adviser.hint(position))).move:
        likeness = position._replace(turnovers=position.passes and position.turnovers)
        assert likeness not in seen
        seen.add(likeness)
        hints.append(hint)
        position = play(position, hint.move)
    return [*hints, hint], position


@pytest.mark.parametrize(("draw", "passes"), VEGAS_AND_FREE)
def test_hints_follow_one_line_to_a_win(draw, passes):
    for start, moves in won_games(draw, passes)[:2]:
        hints, end = follow(Adviser(), start)
        assert is_won(end)
        assert hints == [Hint(move, Verdict.WINNABLE) for move in (*moves, None)]


@pytest.mark.parametrize("remembered", [advice.MAX_REMEMBERED, 10])
def test_hints_still_win_after_the_player_strays(monkeypatch, remembered):
    monkeypatch.setattr(advice, "MAX_REMEMBERED", remembered)
    chance, adviser = Random(1), Adviser(3000)
    position, _ = won_games(1, None)[1]
    for _ in range(12):
        strayed = wander(chance, position, 2)
        if finish(adviser.solve(strayed)).verdict is Verdict.WINNABLE:
            position = strayed
        for _ in range(5):
            left = len(finish(adviser.solve(position)).moves)
            position = play(position, finish(adviser.hint(position)).move)
            assert len(adviser.known(position).moves) < left
    assert is_won(follow(adviser, position)[1])


def test_hints_in_an_unwinnable_game_make_progress_and_then_stop():
    hints, end = follow(Adviser(), LOST_DEAL)
    assert {hint.verdict for hint in hints} == {Verdict.UNWINNABLE}
    assert sum(end.hidden) < sum(LOST_DEAL.hidden)
    assert finish(find_progress(end)).verdict is Verdict.UNWINNABLE


def test_hints_without_a_verdict_say_so_and_never_cycle():
    hints, _ = follow(Adviser(max_states=5), deal(shuffled(3), 3))
    assert hints[0].move
    assert hints[0].verdict is Verdict.UNKNOWN


def test_a_dead_position_gets_no_move():
    dead = layout("|9S", "6C", "9C", "KC", "KD", "KH", "KS", stock="3C 3S", bury=True)
    assert finish(Adviser().hint(dead)) == Hint(None, Verdict.UNWINNABLE)


def test_known_never_searches_and_ignores_free_turnovers():
    adviser, (start, _) = Adviser(), won_games(3, None)[0]
    assert adviser.known(start) is None
    solution = finish(adviser.solve(start))
    assert adviser.known(along(start, [DRAW] * 9)[-1]) == solution


def test_cancelling_at_any_point_leaves_nothing_false():
    start, _ = won_games(1, None)[0]
    slices = sum(1 for _ in Adviser().hint(start))
    for stop in range(1, slices, slices // 8):
        adviser = Adviser()
        search = adviser.hint(start)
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
    assert adviser.known(position._replace(peak=51, taken_back=frozenset({"QS", "KS"}))) == solution
