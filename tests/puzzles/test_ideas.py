from game.klondike import ideas as klondike
from game.pat_hand.ideas import COUNT_THE_SUITS, RAID_A_ROW, idea_of
from game.pat_hand.rules import Position
from tests.solvers.support import layout

CLUBS, SPADES, HEARTS = "KC 4C 8C 7C AC", "5S 8S 9S QS 2S", "TH KH 2H 9H 4H"


def grid(*rows):
    return Position(tuple(" ".join(rows).split()), ())


def test_leftovers_that_make_a_straight_count_the_suits():
    position = grid(HEARTS, SPADES, CLUBS, "6D QD 3D 5C 4D", "AD 2C 5D 7D 8D")
    assert idea_of(position, ["b4=b5"]) == COUNT_THE_SUITS


def test_taking_a_card_from_a_finished_hand_is_a_raid():
    position = grid(HEARTS, SPADES, CLUBS, "6D 3C 3D 6H 7H", "AD 2D 5D 7D 8D")
    assert idea_of(position, ["e4=a3"]) == RAID_A_ROW


def test_two_flushes_that_trade_their_strays_show_no_idea():
    position = grid(HEARTS, "6D 3C 3D 6H 6S", "AD 2D 5D 7D 8D", "KC 4C 8C 7C 2S", "5S 8S 9S QS AC")
    assert idea_of(position, ["e4=e5"]) is None


def test_emptying_a_pile_is_for_a_king_only_if_one_goes_there():
    position = layout("|QC", "9D|2S", "|AS", "8D|KH", "|5C", "|7C", "|9C", bury=True)
    assert klondike.idea_of(klondike.summary_of(position, ["AS>F", "2S>F"])) == klondike.SEND_IT_UP
    assert klondike.idea_of(klondike.summary_of(position, ["AS>F", "KH>3"])) == klondike.RIGHT_KING
