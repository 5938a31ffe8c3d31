from functools import cache
from itertools import islice

import pytest

from game.analysis import Because
from game.catalogue import klondike_deals
from game.klondike.advice import Adviser
from game.klondike.coach import rank_plans, view_of
from game.klondike.fair import fair_deals
from game.klondike.hints import HintFinder, PassedOver
from game.klondike.hints.warning import warning
from game.klondike.rules import DRAW, is_won, play
from game.klondike.solver import solve
from game.klondike.steps import obvious_steps
from game.klondike.stock import unseen
from game.klondike.unknown import redeals, unknown_cards
from game.moves import Move
from game.search import Verdict, finish
from tests.coach.support import CASES, casual_game, coach_game, numbered, unfair_deals
from tests.solvers.support import VEGAS_AND_FREE, after, layout


@cache
def follow(position, peek=True):
    """Every hint of a game in which each is taken, to the last."""
    finder, hints = HintFinder(Adviser()), []
    while len(hints) < 600:
        hints.append(finish(finder.hint(position, peek)))
        if not hints[-1].move:
            return hints
        position = play(position, hints[-1].move)
    raise AssertionError("the hints go round in a circle")


def hint_at(position, peek=True):
    return finish(HintFinder(Adviser()).hint(position, peek))


def hard_games():
    return [follow(numbered(number, draw)) for draw in (1, 3) for number in unfair_deals(draw, 1)]


def test_hints_win_deals_that_the_coach_alone_loses():
    for hints in hard_games():
        assert is_won(hints[-1].position) and all(hint.verdict is Verdict.WINNABLE for hint in hints)


@pytest.mark.parametrize(("draw", "passes"), [(1, 1), (3, 3)])
def test_hints_win_under_a_pass_limit_and_name_no_lesson(draw, passes):
    for number in klondike_deals(draw, passes, None)[:3]:
        hints = follow(numbered(number, draw, passes))
        assert is_won(hints[-1].position) and not any(hint.idea for hint in hints)


def test_an_obvious_move_is_preferred_to_a_long_plan_that_is_little_better():
    preferred = 0
    for hint in (hint for hints in hard_games() for hint in hints[:60] if hint.step_count == 1 and hint.move != DRAW):
        favourite = finish(rank_plans(view_of(hint.position), most=1))[0].moves
        preferred += favourite[0] == DRAW and hint.move in [step.move for step in obvious_steps(hint.position)]
    assert preferred >= 3


def test_a_hint_that_draws_past_an_obvious_move_names_it():
    drawing = [hint for hints in hard_games() for hint in hints if hint.move == DRAW and obvious_steps(hint.position)]
    assert drawing
    for hint in drawing:
        assert hint.passed_over.move in [step.move for step in obvious_steps(hint.position)]
        if hint.passed_over.loses:
            assert finish(solve(play(hint.position, hint.passed_over.move))).verdict is Verdict.UNWINNABLE


def test_the_move_that_would_lose_is_passed_over_with_its_reason():
    position = after(numbered(36), CASES[1, 36][:38])
    hint = hint_at(position)
    assert (hint.move, hint.frees) == ("7S>1", "7S")
    tempted = hint._replace(passed_over=PassedOver("7C>1"))
    assert finish(warning(tempted, Adviser())) == PassedOver("7C>1", Because("place-taken", "7S", covers=6), True)
    assert finish(warning(hint._replace(passed_over=None), Adviser())) is None


def test_a_plan_counts_its_steps_and_names_the_card_that_it_frees():
    position = layout("5S", "2D|3C", "KD", "KH", "KS", "KC", "8C|9S", stock="9H 4H 9D", bury=True)
    hints = follow(position._replace(turnovers=1), peek=False)[:4]
    assert [(hint.move, hint.step.card, hint.step_number, hint.step_count, hint.frees) for hint in hints] == [
        (DRAW, "4H", 1, 2, "3C"),
        (DRAW, "4H", 1, 2, "3C"),
        ("4H>1", "4H", 1, 2, "3C"),
        ("3C>1", "3C", 2, 2, "3C"),
    ]
    assert all(hint.serves_goal for hint in hints)


def test_a_plan_survives_a_draw_too_many_and_the_other_twin():
    position = layout("5S", "2D|3C", "5C", "KH", "KS", "KC", "KD", stock="9H 4H 9D", bury=True)._replace(turnovers=1)
    finder = HintFinder(Adviser())
    first = finish(finder.hint(position, peek=False))
    assert finish(finder.hint(after(position, [DRAW] * 3), peek=False)).plan == (DRAW, *first.plan)
    other = "3" if "4H>1" in first.plan else "1"
    hint = finish(finder.hint(after(position, [DRAW, DRAW, f"4H>{other}"]), peek=False))
    assert (hint.plan, hint.step_number, hint.step_count) == ((f"3C>{other}",), 2, 2)


@pytest.mark.parametrize("peek", [True, False])
def test_with_nothing_hidden_the_hints_win(peek):
    position = next(position for position in coach_game(fair_deals(1, None)[0], 1)[0] if not unknown_cards(position))
    hints = follow(position, peek)
    assert is_won(hints[-1].position) and not any(hint.frees for hint in hints)


@pytest.mark.parametrize(("draw", "passes"), VEGAS_AND_FREE)
def test_without_peeking_no_order_of_the_unseen_cards_changes_a_hint(draw, passes):
    positions = casual_game(3, draw, passes)[0][:70:4]
    assert sum(bool(unseen(position)) for position in positions) >= 3
    for position in positions:
        hint = hint_at(position, peek=False)
        assert not {Move.parse(move).card for move in hint.plan} & unknown_cards(position)
        for other in islice(redeals(position, with_stock=True), 5, 7):
            found = hint_at(other, peek=False)
            assert (found._replace(position=position), found.idea) == (hint, hint.idea)


def test_with_peeking_the_same_shuffles_do_change_hints():
    positions = casual_game(3, 3)[0][:24:4]
    assert any(hint_at(one).plan != hint_at(next(redeals(one, with_stock=True))).plan for one in positions)


def test_without_peeking_a_fair_deal_is_won_and_the_solver_is_not_asked():
    hints = follow(numbered(fair_deals(1, "easy")[0]), peek=False)
    assert is_won(hints[-1].position)
    assert {hint.verdict for hint in hints if unknown_cards(hint.position)} == {Verdict.UNKNOWN}


@pytest.mark.parametrize("peek", [True, False])
def test_on_the_only_pass_no_playable_card_is_left_for_later(peek):
    numbers = [number for number in range(1, 9) if number not in klondike_deals(1, 1, None)]
    hints = [hint for number in numbers for hint in follow(numbered(number, 1, 1), peek)]
    assert len(hints) > 100
    for hint in (hint for hint in hints if hint.move == DRAW and hint.passed_over):
        assert hint.step and hint.passed_over.because


def test_hints_in_a_lost_game_come_to_an_end():
    number = next(number for number in range(1, 40) if number not in klondike_deals(1, None, None))
    hints = follow(numbered(number))
    assert len(hints) > 1 and {hint.verdict for hint in hints} == {Verdict.UNWINNABLE}


def test_a_hint_can_be_cancelled_anywhere():
    position = numbered(7, 3)
    expected = hint_at(position)
    for slices in (1, 10, 60):
        finder = HintFinder(Adviser())
        search = finder.hint(position)
        for _ in range(slices):
            next(search, None)
        search.close()
        assert finish(finder.hint(position)) == expected
