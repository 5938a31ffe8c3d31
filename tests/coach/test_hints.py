from functools import cache
from random import Random

import pytest

from game.catalogue import klondike_deals
from game.klondike.advice import Adviser
from game.klondike.coach import rank_plans, view_of
from game.klondike.fair import fair_deals
from game.klondike.hints import HintFinder
from game.klondike.rules import is_won
from game.klondike.solver import solve
from game.search import Verdict, finish
from tests.coach.support import casual_game, coach_game, numbered, unfair_deals
from tests.solvers.support import after
from tools.bench.coach_runs import redealt


@cache
def follow(position, peek=True, whole_plans=True, adviser=None):
    """Every position met with its hint, to the last."""
    finder = HintFinder(adviser or Adviser())
    met = []
    while len(met) < 600:
        hint = finish(finder.hint(position, peek))
        met.append((position, hint))
        if not hint.moves:
            return met
        position = after(position, hint.moves if whole_plans else hint.moves[:1])
    raise AssertionError("the hints go round in a circle")


@pytest.mark.parametrize("whole_plans", [True, False])
@pytest.mark.parametrize("draw", [1, 3])
def test_hints_win_deals_that_the_coach_alone_loses(draw, whole_plans):
    for number in unfair_deals(draw, 2):
        met = follow(numbered(number, draw), whole_plans=whole_plans)
        assert is_won(met[-1][0])
        assert all(hint.verdict is Verdict.WINNABLE for _, hint in met)


@pytest.mark.parametrize("draw", [1, 3])
def test_the_coach_is_overruled_only_on_proof(draw):
    overruled = 0
    for number in unfair_deals(draw, 2):
        for position, hint in follow(numbered(number, draw), whole_plans=True):
            if any(position.hidden) and hint.overruled:
                overruled += 1
                favourite = finish(rank_plans(view_of(position)))[0].moves
                assert hint.moves != favourite
                assert finish(solve(after(position, favourite))).verdict is Verdict.UNWINNABLE
    assert overruled


@pytest.mark.parametrize("whole_plans", [True, False])
@pytest.mark.parametrize(("draw", "passes"), [(1, 1), (3, 3)])
def test_under_a_pass_limit_the_solver_serves_alone(draw, passes, whole_plans):
    for number in klondike_deals(draw, passes, None)[:2]:
        met = follow(numbered(number, draw, passes), whole_plans=whole_plans)
        assert is_won(met[-1][0])
        assert not any(hint.by_coach or hint.overruled or hint.chance for _, hint in met)


@pytest.mark.parametrize("peek", [True, False])
def test_with_nothing_face_down_a_hint_sends_one_card_up(peek):
    position = next(position for position in coach_game(fair_deals(1, None)[0], 1)[0] if not any(position.hidden))
    met = follow(position, peek)
    assert is_won(met[-1][0])
    assert [sum(move.endswith(">F") for move in hint.moves) for _, hint in met[:-1]] == [1] * (len(met) - 1)


@pytest.mark.parametrize("whole_plans", [True, False])
def test_without_peeking_hints_are_the_coachs_own_game(whole_plans):
    (number,) = unfair_deals(3, 1)
    met = follow(numbered(number, 3), peek=False, whole_plans=whole_plans, adviser=object())
    assert coach_game(number, 3)[0][-1] in [position for position, _ in met]
    assert all(hint.verdict is Verdict.UNKNOWN and not hint.overruled for _, hint in met)


@pytest.mark.parametrize(("draw", "passes"), [(1, None), (3, None), (3, 3)])
def test_without_peeking_a_redeal_changes_no_hint(draw, passes):
    for position in casual_game(3, draw, passes)[0][::10]:
        one, other = (HintFinder(Adviser()).hint(each, peek=False) for each in (position, redealt(position, Random(1))))
        assert finish(one) == finish(other)


def test_hints_in_a_lost_game_come_to_an_end():
    numbers = [number for number in range(1, 40) if number not in klondike_deals(1, None, None)]
    for number in numbers[:2]:
        met = follow(numbered(number), whole_plans=False)
        assert {hint.verdict for _, hint in met} == {Verdict.UNWINNABLE}
        assert met[0][1].by_coach and not any(hint.overruled for _, hint in met)


def test_a_hint_can_be_cancelled_anywhere():
    position = numbered(7, 3)
    expected = finish(HintFinder(Adviser()).hint(position))
    for slices in (1, 10, 60):
        finder = HintFinder(Adviser())
        search = finder.hint(position)
        for _ in range(slices):
            next(search, None)
        search.close()
        assert finish(finder.hint(position)) == expected
