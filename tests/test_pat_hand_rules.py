from collections import Counter
from itertools import combinations

import pytest

from game.cards import DECK, IllegalMove, shuffled
from game.links import parse_link
from game.pat_hand.rules import CELLS, Hand, deal, is_won, pat_hand, play
from tests.deals import PAT_AS_DEALT


def test_every_five_card_hand_is_judged_rightly():
    counts = Counter(map(pat_hand, combinations(DECK, 5)))
    assert counts.pop(None) == 2_598_960 - 19_092
    assert counts == {Hand.FLUSH: 5108, Hand.STRAIGHT: 10_200, Hand.STRAIGHT_FLUSH: 40, Hand.FULL_HOUSE: 3744}


@pytest.mark.parametrize(
    ("cards", "hand"),
    [
        ("3H AS 2C 5D 4D", Hand.STRAIGHT),
        ("AS KC QD JD TH", Hand.STRAIGHT),
        ("QS KC AD 2D 3H", None),
        ("9C 9D 9H 9S 2C", None),
    ],
)
def test_aces_and_fours_of_a_kind(cards, hand):
    assert pat_hand(cards.split()) == hand


def test_an_occupied_cell_and_an_early_swap_are_refused():
    position = play(play(deal(shuffled(1)), "b4"), "e1")
    assert position.grid[16] == shuffled(1)[0]
    for move in ("b4", "b4=e1", "f1", "a1=a2=a3"):
        with pytest.raises(IllegalMove):
            play(position, move)


def test_the_game_can_be_won_on_the_last_card_and_unwon_by_a_swap():
    position = deal(parse_link(PAT_AS_DEALT).deal.cards)
    for cell in CELLS:
        assert not is_won(position)
        position = play(position, cell)
    assert is_won(position)
    swapped = play(position, "a1=a2")
    assert (is_won(swapped), swapped.swaps) == (False, 1)
