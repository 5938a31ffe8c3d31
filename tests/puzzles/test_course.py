import pytest

from game.cards import shuffled
from game.klondike import ideas
from game.klondike.ideas import COURSE
from game.klondike.rules import deal, is_won
from game.klondike.solver import solve
from game.klondike.solver.model import Model
from game.klondike.solver.notation import to_moves
from game.klondike.unknown import redeals
from game.search import finish
from tests.solvers.support import after, along, layout
from tools.bench.course import gain
from tools.course_player import Pupil, play_out


def plan(position, known):
    return finish(to_moves(position, Pupil(position, known).plan(position, Model(position).start)))[0]


def until(lesson):
    return COURSE[: COURSE.index(lesson)]


WAYS = {
    ideas.PURPOSE: layout("|QC", "TD|7S", "|8H", bury=True),
    ideas.LOOK_FIRST: layout("|QC", "TD|7S", "|9C", stock="8H", bury=True),
    ideas.LADDER: layout("|QC", "TD|7S", "|TH", stock="8H 9C", bury=True),
    ideas.REGROUP: layout("|QC", "TD|7S", "|9C", "|5S", stock="2D 8H 4H 3D", draw=3, bury=True),
    ideas.SEND_IT_UP: layout("|QC", "TD|7S", "|6S", heights=(0, 0, 0, 5), bury=True),
    ideas.RIGHT_KING: layout("|QC", "TD|KS", "|7S", "|8H", "|4C", "|4S", "|2C", bury=True),
    ideas.SPLIT_A_RUN: layout("|QC", "TD|7S 6H", "|7C", heights=(0, 0, 0, 6), bury=True),
    ideas.TAKE_BACK: layout("|QC", "TD|7S", "|9C", heights=(0, 0, 8, 0), bury=True),
}


@pytest.mark.parametrize("lesson", WAYS)
def test_the_player_sees_a_way_only_once_it_has_had_the_lesson(lesson):
    position = WAYS[lesson]
    assert not plan(position, until(lesson))
    assert after(position, plan(position, (*until(lesson), lesson))).hidden != position.hidden


def test_the_deepest_pile_is_a_choice_that_has_to_be_taught():
    for shallow, deep in (("7S", "7C"), ("7C", "7S")):
        position = layout("|QC", f"TD|{shallow}", f"2D 3D 4D|{deep}", "|8H", bury=True)
        assert plan(position, COURSE) == (f"{deep}>4",)
        assert plan(position, until(ideas.DEEPEST_PILE)) == ("7C>4",)


@pytest.mark.parametrize("draw", [1, 3])
def test_no_plan_depends_on_a_face_down_card(draw):
    start = deal(shuffled(7), draw)
    for position in along(start, play_out(start, COURSE, 7)[1])[:-1:6]:
        assert plan(position, COURSE) == plan(next(redeals(position)), COURSE)


@pytest.mark.parametrize("draw", [1, 3])
def test_the_course_wins_more_and_its_wins_are_real(draw):
    starts = [deal(shuffled(number), draw) for number in range(1, 31)]
    games = [play_out(start, COURSE, 1) for start in starts]
    assert sum(won for won, _ in games) > sum(play_out(start, (), 1)[0] for start in starts) + 4
    for start, (won, moves) in zip(starts, games, strict=True):
        end = after(start, moves)
        assert not won or (not any(end.hidden) and is_won(after(end, finish(solve(end)).moves)))


def test_a_gain_is_paired_deal_by_deal():
    before = [True, False] * 50
    assert gain(before, before) == (0, 0)
    assert gain(before, [True] * 20 + before[20:]) == pytest.approx((10, 3.015), abs=0.001)
