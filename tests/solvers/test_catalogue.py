from datetime import date, timedelta
from functools import reduce
from random import Random

import pytest

from game import catalogue
from game.cards import shuffled
from game.catalogue import GRADES, daily_deal, klondike_deals
from game.klondike.rules import deal, is_won
from game.klondike.solver import solve
from game.pat_hand import rules as pat_hand
from game.pat_hand import solver as pat_hand_solver
from game.search import finish
from tests.solvers.support import VEGAS_AND_FREE, after
from tools import catalogue as tool
from tools.bench.solver_checks import grade_check

DAILIES = [("klondike", 1), ("klondike", 3), ("pat-hand", 1)]


@pytest.mark.parametrize(("draw", "passes"), VEGAS_AND_FREE)
def test_the_grades_divide_a_full_catalogue(draw, passes):
    graded = [klondike_deals(draw, passes, grade) for grade in GRADES]
    everything = klondike_deals(draw, passes, None)
    assert len(everything) >= (500 if passes else 5000)
    assert sorted(number for numbers in graded for number in numbers) == list(everything)
    assert min(map(len, graded)) > len(everything) / 5


@pytest.mark.parametrize(("draw", "passes"), [*VEGAS_AND_FREE, (3, 1), (3, 2)])
@pytest.mark.parametrize("grade", GRADES)
def test_a_sample_is_won_and_has_its_grade(draw, passes, grade):
    for number in Random(1).sample(klondike_deals(draw, passes, grade), 4):
        position = deal(shuffled(number), draw, passes)
        assert is_won(after(position, finish(solve(position)).moves))
        assert tool.grade(position, number) == grade


@pytest.mark.parametrize(("draw", "passes"), VEGAS_AND_FREE)
def test_grades_hold_in_fresh_games(draw, passes):
    easy, medium, hard = (grade["mean_score"] for grade in grade_check(draw, passes, 20, games=5).values())
    assert easy > medium > hard


def test_pat_hand_grades_divide_the_catalogue_by_the_number_of_splits():
    graded = [catalogue.pat_hand_deals(grade) for grade in GRADES]
    assert sorted(number for numbers in graded for number in numbers) == list(catalogue.pat_hand_deals())
    assert min(map(len, graded)) > len(catalogue.pat_hand_deals()) / 4
    easy, medium, hard = (
        [finish(pat_hand_solver.count_splits(shuffled(number), 200)) for number in Random(1).sample(numbers, 10)]
        for numbers in graded
    )
    assert 0 < min(hard) <= max(hard) < 30 <= min(medium) <= max(medium) < 90 <= min(easy)


def test_a_sample_of_pat_hand_deals_is_won():
    for number in Random(1).sample(catalogue.pat_hand_deals(), 50):
        cards = shuffled(number)
        moves = finish(pat_hand_solver.solve(cards)).moves
        assert pat_hand.is_won(reduce(pat_hand.play, moves, pat_hand.deal(cards)))


def dailies(game, draw):
    days = (date(2026, 1, 1) + timedelta(count) for count in range(catalogue.DAILY_DEALS))
    return [daily_deal(game, draw, day) for day in days]


def test_daily_deals_never_change():
    assert [daily_deal(*daily, date(2027, 1, 1)) for daily in DAILIES] == [666, 3817, 4467]
    checksums = [sum(day * number for day, number in enumerate(dailies(*daily), 1)) for daily in DAILIES]
    assert checksums == [34262380622, 38498520189, 32016543606]


@pytest.mark.parametrize(("game", "draw"), DAILIES)
def test_daily_deals_are_catalogue_deals_and_do_not_repeat(game, draw):
    winnable = set(klondike_deals(draw, None, None) if game == "klondike" else catalogue.pat_hand_deals())
    assert len(set(dailies(game, draw)) & winnable) == catalogue.DAILY_DEALS
    assert {daily_deal(game, draw, date.min), daily_deal(game, draw, date.max)} <= winnable


def test_daily_deals_ignore_a_longer_catalogue(monkeypatch):
    before = dailies("klondike", 3)
    longer = (*klondike_deals(3, None, None), *range(10**6, 10**6 + 999))
    monkeypatch.setattr(catalogue, "klondike_deals", lambda *_: longer)
    assert dailies("klondike", 3) == before


def test_the_tool_resumes_and_remakes_what_is_shipped(tmp_path):
    path = tmp_path / catalogue.PAT_HAND_FILE
    tool.grow(path, tool.pat_hand_mark, 1)
    tool.grow(path, tool.pat_hand_mark, 150)
    assert path.read_text().split() == (catalogue.FOLDER / path.name).read_text().split()[:2]
