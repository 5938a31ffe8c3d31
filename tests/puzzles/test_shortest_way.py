from random import Random

import pytest

from game.cards import shuffled
from game.klondike.definition import KLONDIKE
from game.klondike.rules import DRAW, deal, legal_moves, play
from game.pat_hand import rules as pat_hand
from game.pat_hand.coach import play_out
from game.pat_hand.definition import PAT_HAND
from game.search import finish
from tests.puzzles.plain import fewest_card_moves
from tests.solvers.support import after, layout


def card_moves(line):
    return [move for move in line if not KLONDIKE.puzzle_rules.is_free(move)]


def wandered(number, draw, passes):
    """Random play, which splits runs and takes cards back, until no card turns at once."""
    random, position = Random(number), deal(shuffled(number), draw, passes)
    for count in range(400):
        moves = list(legal_moves(position))
        if not moves or (count > 5 * number and fewest_card_moves(position, 1) is None):
            break
        position = play(position, random.choice(moves))
    return position


@pytest.mark.parametrize(("draw", "passes"), [(1, None), (3, None), (1, 1), (3, 3)])
def test_it_agrees_with_a_plain_search(draw, passes):
    lengths = set()
    for number in range(1, 25):
        position = wandered(number, draw, passes)
        line = finish(KLONDIKE.puzzle_rules.shortest_way(position, 4))
        length = line and len(card_moves(line))
        assert length == fewest_card_moves(position, 4), number
        assert not line or KLONDIKE.puzzle_rules.reaches_goal(position, after(position, line))
        lengths.add(length)
    assert {None, 2, 3} <= lengths


def test_a_hop_to_the_twin_is_a_move():
    position = layout("|QC", "9D|4S", "|3S 2H", "|3C", heights=(0, 0, 0, 2), bury=True)
    assert finish(KLONDIKE.puzzle_rules.shortest_way(position, 2)) is None
    assert finish(KLONDIKE.puzzle_rules.shortest_way(position, 3)) == ("2H>4", "3S>F", "4S>F")


def test_too_few_moves_and_nothing_left_to_turn():
    position = layout("|QC", "9D|AS", bury=True)
    assert finish(KLONDIKE.puzzle_rules.shortest_way(position, 1)) == ("AS>F",)
    assert finish(KLONDIKE.puzzle_rules.shortest_way(position, 0)) is None
    assert finish(KLONDIKE.puzzle_rules.shortest_way(layout("|KS", heights=(13, 13, 13, 12)), 8)) is None


def test_only_a_draw_is_free_and_only_a_turned_card_is_the_goal():
    start = layout("|QC", "9D|AS", "|AH", stock="5D", bury=True)
    reached = [move for move in (DRAW, "AH>F", "AS>F") if KLONDIKE.puzzle_rules.reaches_goal(start, play(start, move))]
    assert reached == ["AS>F"]
    assert (
        KLONDIKE.puzzle_rules.is_free(DRAW),
        KLONDIKE.puzzle_rules.is_free("AS>F"),
        PAT_HAND.puzzle_rules.is_free("a1=a2"),
    ) == (True, False, False)


def test_pat_hand_within_a_limit():
    _, moves = finish(play_out(shuffled(1)))
    position, par = pat_hand.deal(shuffled(1)), len(moves) - 25
    for move in moves[:25]:
        position = pat_hand.play(position, move)
    assert len(finish(PAT_HAND.puzzle_rules.shortest_way(position, par))) == par
    assert finish(PAT_HAND.puzzle_rules.shortest_way(position, par - 1)) is None
