import pytest

from game.klondike.advice import Adviser, Turning
from game.klondike.coach import view_of, win_chance
from game.klondike.fair import fair_deals
from game.klondike.hindsight import swapped
from game.klondike.hints import Hinter
from game.klondike.review import MAX_MOMENTS, THRESHOLDS, Kind, Review
from game.klondike.rules import DRAW
from game.klondike.solver import solve
from game.search import Verdict, finish
from tests.coach.support import casual_game, coach_game, numbered, reviewed, unfair_deals
from tests.solvers.support import after
from tools.bench.coach_runs import along


def test_a_textbook_move_that_loses_is_bad_luck():
    moves = ("TD>6", "JC>5", "5D>4")
    positions = along(numbered(4345), moves)
    review = reviewed(positions, moves)
    assert review.turning == Turning(2, proved=True)
    assert review.mistakes == 0
    (moment,) = [moment for moment in review.moments if moment.fatal]
    # The five of hearts needed the six that the five of diamonds took.
    assert (moment.index, moment.end, moment.kind, moment.hidden_card) == (2, 3, Kind.BAD_LUCK, "5H")
    swaps = (swapped(positions[3], "5H", other) for other in view_of(positions[3]).face_down)
    assert any(finish(solve(position, 1500)).verdict is Verdict.WINNABLE for position in swaps)


def test_the_moments_of_casual_games_hold_up():
    kinds = set()
    for number, draw in ((1, 1), (2, 1), (3, 1), (1, 3), (4, 3)):
        positions, moves = casual_game(number, draw)
        review = reviewed(positions, moves)
        assert review.done and all(0 <= chance <= 1 for chance in review.chances)
        assert len(review.moments) <= MAX_MOMENTS and review.moments == sorted(review.moments)
        assert review.mistakes >= sum(moment.kind is Kind.MISTAKE for moment in review.moments)
        if review.turning and review.turning.proved:
            assert [m for m in review.moments if m.fatal and m.index <= review.turning.index < m.end]
        for moment in review.moments:
            kinds.add(moment.kind)
            position, played = positions[moment.index], moves[moment.index : moment.end]
            if moment.kind is Kind.MISTAKE:
                assert moment.before - moment.after >= THRESHOLDS[draw].mistake
                assert moment.better[: len(played)] != played
                assert after(position, moment.better).hidden != position.hidden or not any(position.hidden)
            else:
                assert not moment.better
                assert moment.hidden_card in (None, *view_of(position).face_down)
    assert kinds == set(Kind)


@pytest.mark.parametrize("draw", [1, 3])
def test_the_coach_makes_no_mistakes_by_its_own_lights(draw):
    positions, moves = coach_game(unfair_deals(draw, 1)[0], draw)
    review = reviewed(positions, moves)
    assert review.mistakes == review.chances[-1] == 0
    assert [moment.kind for moment in review.moments if moment.fatal] == [Kind.BAD_LUCK]


def test_the_chart_comes_coarse_first_and_survives_cancelling():
    positions, moves = coach_game(fair_deals(1, None)[0], 1)
    review = Review(positions, moves, Adviser())
    work = review.work()
    while review.chances[0] is None:
        next(work)
    while all(chance is None for chance in review.chances[len(moves) // 2 : -1]):
        next(work)
    assert review.chances.count(None) > len(moves) // 2 and not review.done
    work.close()
    finish(review.work())
    assert review.chances == reviewed(positions, moves).chances
    for index in range(1, len(moves), 7):
        if moves[index - 1] != DRAW:
            assert review.chances[index] == finish(win_chance(view_of(positions[index])))


def test_under_a_pass_limit_there_is_only_the_turning_point():
    positions, moves = casual_game(2, 1, 1)
    review = reviewed(positions, moves)
    assert review.chances == [None] * len(positions) and not review.moments and review.done
    assert review.turning == finish(Adviser().last_winnable(positions))
    assert review.turning.proved


def test_a_game_with_no_moves():
    review = reviewed([numbered(1)], [])
    assert review.chances[0] is not None and review.moments == [] and review.turning == Turning(0, proved=False)


def test_a_move_that_keeps_a_win_which_the_coach_would_lose_is_no_mistake(monkeypatch):
    monkeypatch.setitem(THRESHOLDS, 3, THRESHOLDS[3]._replace(suspect=0.001, mistake=0.001))
    hinter, moves = Hinter(Adviser()), ()
    while hint := finish(hinter.hint(after(numbered(4, 3), moves))).moves:
        moves += hint
    positions = along(numbered(4, 3), moves)
    assert reviewed(positions, moves).mistakes == 0
