import pytest

from game.moves import Move, to_foundation, to_pile
from game.pat_hand import moves as pat_hand


@pytest.mark.parametrize(
    ("text", "card", "is_draw", "goes_up", "pile"),
    [
        ("draw", "", True, False, None),
        ("QS>3", "QS", False, False, 2),
        ("AH>F", "AH", False, True, None),
        ("QS>C", "QS", False, False, None),
    ],
)
def test_a_move_has_named_parts_and_is_written_as_it_was_read(text, card, is_draw, goes_up, pile):
    move = Move.parse(text)
    assert (move.card, move.is_draw, move.goes_up, move.pile, str(move)) == (card, is_draw, goes_up, pile, text)


def test_moves_are_written_in_the_public_notation():
    assert (to_pile("QS", 0), to_foundation("AH"), pat_hand.swap("b4", "e1")) == ("QS>1", "AH>F", "b4=e1")


@pytest.mark.parametrize(("text", "cells", "is_swap"), [("b4", ("b4",), False), ("b4=e1", ("b4", "e1"), True)])
def test_a_pat_hand_move_names_its_cells(text, cells, is_swap):
    move = pat_hand.Move.parse(text)
    assert (move.cells, move.is_swap, str(move)) == (cells, is_swap, text)
