from random import Random

import pytest

from game.cards import shuffled
from game.klondike.progress import find_progress, until_progress
from game.klondike.rules import DRAW, deal, play
from game.search import Verdict, finish
from tests.solvers.support import after, layout
from tools.bench import plain_search
from tools.bench.positions import MODES, small_position
from tools.bench.solver_checks import loss_check

BLOCKERS = ("KC", "KD", "KH", "KS")
LOST = (Verdict.UNWINNABLE, ())


@pytest.mark.slow
def test_stuck_games_agree_with_an_unbounded_search():
    check = loss_check(120)
    assert check["disagreed"] == 0
    assert check["settled_percent"] >= 99
    assert 0 < check["lost"] < check["positions"]


@pytest.mark.parametrize(("draw", "passes"), MODES)
def test_endings_agree_with_an_unbounded_search(draw, passes):
    chance = Random(draw)
    for _ in range(100):
        position = small_position(chance, draw, passes)
        verdict, moves = finish(find_progress(position))
        if verdict is Verdict.WINNABLE:
            assert plain_search.is_progress(position, after(position, moves))
            assert until_progress(position, (*moves, DRAW)) == moves
        else:
            assert verdict is Verdict.UNWINNABLE
            assert not plain_search.can_progress(position)


def test_splitting_a_run_is_progress():
    position = layout("|9C", "5H 4S", "5D", *BLOCKERS, heights=(0, 0, 4, 0), bury=True)
    assert finish(find_progress(position)) == (Verdict.WINNABLE, ("4S>3", "5H>F"))


def test_taking_a_card_back_is_progress():
    position = layout("|4S", "6C", "9C", *BLOCKERS, heights=(0, 0, 5, 0), bury=True)
    assert finish(find_progress(position)) == (Verdict.WINNABLE, ("5H>2", "4S>2"))


def test_putting_back_a_card_that_was_up_before_is_no_progress():
    position = layout("|9S", "6C", "9C", *BLOCKERS, heights=(0, 0, 5, 0), bury=True)
    taken_back = play(position, "5H>2")
    assert finish(find_progress(position)) == LOST
    assert finish(find_progress(taken_back)) == LOST
    assert finish(find_progress(taken_back._replace(taken_back=frozenset()))) == (Verdict.WINNABLE, ("5H>F",))
    assert play(taken_back, "5H>F") == position


def test_a_new_card_on_a_foundation_is_progress_even_if_the_foundations_have_held_as_many():
    line = (
        "JH>1 7D>3 TC>1 draw AS>F draw draw 8D>7 draw 9D>1 8S>1 draw draw 7S>7 draw 6H>7 5S>7 draw draw draw draw "
        "2S>F draw draw AC>F 2C>F 3C>F KC>2 draw draw draw TS>6 draw draw TD>3 9C>3 4H>3 draw draw 3S>F draw draw "
        "3S>3 2H>3"
    )
    position = after(deal(shuffled(85), 1, 1), line.split())
    verdict, moves = finish(find_progress(position))
    assert (verdict, moves[-1]) == (Verdict.WINNABLE, "4C>F")
    assert sum(after(position, moves).foundations) == sum(position.foundations) + len(position.taken_back)


def test_the_stock_counts_only_as_far_as_it_can_be_reached():
    def stuck(**stock):
        return finish(find_progress(layout("|9S", "6C", "9C", *BLOCKERS, bury=True, **stock)))

    assert stuck(stock="AH 3C 3S", draw=1) == (Verdict.WINNABLE, (DRAW, "AH>F"))
    assert stuck(stock="AH 3C 3S", draw=3) == LOST
    assert stuck(waste="AH 3C 3S", passes=2) == (Verdict.WINNABLE, (DRAW, DRAW, "AH>F"))
    assert stuck(waste="AH 3C 3S", passes=2, turnovers=1) == LOST


def test_a_spent_budget_raises_no_alarm():
    position = layout("|4S", "6C", "9C", *BLOCKERS, heights=(0, 0, 5, 0), bury=True)
    assert finish(find_progress(position, 0)).verdict is Verdict.UNKNOWN


def test_a_won_game_is_not_lost():
    won = layout(heights=(13, 13, 13, 13))
    assert finish(find_progress(won)) == (Verdict.WINNABLE, ())
    assert finish(find_progress(play(won, "KS>1"))) == (Verdict.WINNABLE, ("KS>F",))
