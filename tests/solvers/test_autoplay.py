from random import Random

import pytest

from game.cards import shuffled
from game.klondike.autoplay import finishing_moves, safe_move, sweep_moves, tap_move
from game.klondike.rules import DRAW, deal, is_won, legal_moves, play
from game.klondike.solver import solve
from game.search import Verdict, finish
from tests.solvers.support import after, layout
from tools.bench import plain_search
from tools.bench.positions import MODES, small_position
from tools.bench.solver_checks import finish_check


@pytest.mark.parametrize(("draw", "passes"), MODES)
def test_safe_moves_never_lose_a_winnable_game(draw, passes):
    chance, tried = Random(draw), 0
    for _ in range(150):
        start = position = small_position(chance, draw, passes)
        while move := safe_move(position):
            position = play(position, move)
        tried += position != start
        if position != start and finish(solve(position)).verdict is not Verdict.WINNABLE:
            assert not plain_search.can_win(start, 300)
    assert tried > 30


def test_an_ace_stays_in_the_waste_when_taking_it_would_regroup_the_stock():
    position = play(deal(shuffled(1162), 3), DRAW)
    assert finish(solve(position)).verdict is Verdict.WINNABLE
    assert finish(solve(play(position, "AS>F"))).verdict is Verdict.UNWINNABLE
    others = {"AC", "AD", "AH"}
    assert safe_move(position, leave=others) is None
    assert safe_move(position._replace(draw=1), leave=others) == "AS>F"
    assert safe_move(position._replace(passes=1), leave=others) == "AS>F"


def test_a_card_that_may_be_needed_as_a_host_stays():
    assert safe_move(layout("|5H", heights=(2, 4, 4, 3), bury=True)) is None
    assert safe_move(layout("|5H", heights=(3, 1, 4, 3), bury=True)) is None
    assert safe_move(layout("|5H", heights=(3, 2, 4, 3), bury=True)) == "5H>F"


def test_cards_to_leave_are_left():
    position = layout("|AH", waste="AS", bury=True)
    assert safe_move(position, leave={"AH"}) == "AS>F"
    assert safe_move(position, leave={"AH", "AS"}) is None


def test_finishes_with_the_needed_card_in_the_waste():
    position = layout("KS", waste="JS QS", heights=(13, 13, 13, 10))
    assert finishing_moves(position) == (DRAW, DRAW, "JS>F", DRAW, "QS>F", "KS>F")
    assert finishing_moves(position._replace(passes=1)) is None
    assert finishing_moves(position._replace(draw=3)) is None


@pytest.mark.parametrize(("draw", "stock"), [(1, "KD JH"), (3, "JH KD")])
def test_a_finish_parks_a_card_rather_than_turn_the_waste_over(draw, stock):
    position = layout("KS", "KH", waste="QD QH", stock=stock, heights=(13, 11, 10, 12), draw=draw)
    end = after(position, finishing_moves(position))
    assert (is_won(end), end.turnovers) == (True, 0)


def test_no_finish_turns_the_waste_over_more_often_than_it_must():
    check = finish_check(200, 1500)
    assert check["disagreed"] == 0
    assert check["turning"] > check["skipped"]


def test_a_sweep_sends_up_all_that_can_go_without_a_draw():
    position = layout("|9C", "3H|AH", "5S", stock="4H", waste="AD 2H", heights=(0, 0, 0, 4), bury=True)
    assert sweep_moves(position) == ("AH>F", "2H>F", "AD>F", "3H>F", "5S>F")
    assert sweep_moves(after(position, sweep_moves(position))) == ()


def test_no_finish_with_a_card_face_down_or_after_the_win():
    assert finishing_moves(layout("KS|QS", heights=(13, 13, 13, 11))) is None
    assert finishing_moves(layout(heights=(13, 13, 13, 13))) is None


def can_finish(position, seen):
    likeness = position._replace(turnovers=position.passes and position.turnovers)
    if likeness in seen:
        return False
    seen.add(likeness)
    moves = [move for move in legal_moves(position) if move == DRAW or move.endswith("F")]
    return is_won(position) or any(can_finish(play(position, move), seen) for move in moves)


@pytest.mark.parametrize(("draw", "passes"), MODES)
def test_a_finish_is_offered_exactly_when_there_is_one(draw, passes):
    chance, outcomes = Random(draw), set()
    for _ in range(60):
        cards = [rank + suit for rank in "TJQK" for suit in "CDHS"]
        piles = chance.choice([("KS QH JS",), ("KS QH", "KD QC JD TS"), ("KS QH JC", "KD QS", "JH TC", "KC")])
        stock = [card for card in cards if card not in " ".join(piles)]
        chance.shuffle(stock)
        position = layout(*piles, stock=" ".join(stock), heights=(9,) * 4, draw=draw, passes=passes)
        position = after(position, [DRAW] * chance.randint(0, 2))
        moves = finishing_moves(position)
        assert (moves is not None) == can_finish(position, set())
        assert moves is None or is_won(after(position, moves))
        outcomes.add(moves is not None)
    assert True in outcomes or passes == 1


def test_a_tap_prefers_the_foundation():
    assert tap_move(layout("|2H", "3S", heights=(0, 0, 1, 0), bury=True), "2H") == "2H>F"


def test_repeated_taps_visit_each_pile_in_turn():
    position = layout("|9C", "6C", "9S|5H 4S", "6S", bury=True)
    visited = []
    for _ in range(3):
        visited.append(tap_move(position, "5H"))
        position = play(position, visited[-1])
    assert visited == ["5H>4", "5H>2", "5H>4"]


def test_taps_that_move_nothing():
    position = layout("|2S", "KH QS", "AD|9C", stock="AC", heights=(0, 0, 1, 0), bury=True)
    for card in ("KH", "AH", "AD", "AC", "9C"):
        assert tap_move(position, card) is None


def test_a_tap_moves_a_king_to_a_space_and_takes_a_card_back():
    position = layout("|3S", "", "9C|KH", waste="KD", heights=(0, 0, 2, 0), bury=True)
    assert [tap_move(position, card) for card in ("KH", "KD", "2H")] == ["KH>4", "KD>2", "2H>1"]
