import random

import pytest

from game.cards import DECK, IllegalMove, InputError
from game.freecell import rules
from game.freecell.autoplay import is_safe, safe_move, sweep_moves, tap_move
from game.freecell.definition import FREECELL
from game.links import parse_link
from game.piles.rules import foundation_cards
from tests.freecell.support import after, dealt, position, tapped_at_random

RUN = "2C 9S 8H 7S 6H 5S"
FULL = ["TD", "KC", "KD", "KH", "KS", "QC", "QD"]


@pytest.mark.parametrize(
    ("number", "first_row"),
    [(1, "JD 2D 9H JC 5D 7H 7C 5H"), (617, "7D AD 5C 3S 5S 8C 2D AH"), (475813, "5S AC 2C AS 8C 6S 9S KD")],
)
def test_deals_are_microsofts(number, first_row):
    start = dealt(number)
    assert [pile[0] for pile in start.piles] == first_row.split()
    assert [len(pile) for pile in start.piles] == [7, 7, 7, 7, 6, 6, 6, 6]


def test_a_card_takes_the_first_empty_cell_and_leaves_the_others_where_they_are():
    now = after(position(["3C 9H 5S", "TS"], "- 2D -"), "5S>C 9H>C")
    assert now.cells == ("5S", "2D", "9H")
    assert after(now, "9H>2 5S>3").cells == (None, "2D", None)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("9S>2", "room to move only 2 cards"),
        ("6H>C", "holds one card"),
        ("3H>C", "in a free cell already"),
        ("2C>2", "cannot be moved"),
        ("AH>2", "cannot be moved"),
        ("5S>F", "not next for its foundation"),
        ("6H>F", "one at a time"),
        ("5S>2", "does not go on"),
        ("5S>9", "not a FreeCell move"),
        ("draw", "not a FreeCell move"),
    ],
)
def test_a_refusal_names_its_cause(move, cause):
    with pytest.raises(IllegalMove, match=cause):
        rules.play(position([RUN, *FULL], "3H -", (0, 0, 1, 0)), move)


def test_an_empty_pile_doubles_the_run_unless_the_run_goes_there():
    start = position([RUN, *FULL[:-1]], "- - 3H")
    assert after(start, "9S>2").piles[1] == ("TD", "9S", "8H", "7S", "6H", "5S")
    assert after(start, "7S>8").piles[7] == ("7S", "6H", "5S")
    with pytest.raises(IllegalMove, match="only 3 cards"):
        rules.play(start, "8H>8")


def test_the_listed_moves_are_exactly_those_that_play_and_no_card_is_ever_lost():
    rng = random.Random(1)
    for number in range(1, 13):
        start = dealt(number, 1 + number % 4)
        now = after(start, tapped_at_random(start, number, rng))
        playable = set()
        for move in (f"{card}>{place}" for card in DECK for place in "12345678CF"):
            try:
                child = rules.play(now, move)
            except IllegalMove:
                continue
            playable.add(move)
            up = [card for suit in range(4) for card in foundation_cards(child, suit)]
            assert sorted([*sum(child.piles, ()), *rules.held_cards(child), *up]) == sorted(DECK)
        assert playable == set(rules.legal_moves(now))


@pytest.mark.parametrize(
    ("heights", "safe"),
    [((4, 0, 4, 4), True), ((3, 2, 4, 3), True), ((3, 1, 4, 3), False), ((4, 4, 4, 2), False), ((9, 9, 3, 9), False)],
)
def test_the_five_of_hearts_is_safe_once_no_card_can_need_it(heights, safe):
    assert is_safe("5H", heights) is safe


def test_a_tap_prefers_a_safe_foundation_then_a_pile_then_a_cell():
    heights = (0, 0, 2, 0)
    assert tap_move(position(["KC 2H", "3S"], foundations=(0, 0, 1, 0)), "2H") == "2H>F"
    assert tap_move(position(["KC 3H", "", "4S"], foundations=heights), "3H") == "3H>3"
    assert tap_move(position(["2C 3H", *FULL], foundations=heights), "3H") == "3H>C"
    assert tap_move(position(["2C 3H", *FULL], "3C", heights), "3H") == "3H>F"
    assert tap_move(position(["KC"], "3H", heights), "3H") == "3H>F"
    assert tap_move(position(["KC 7H"]), "7H") == "7H>2"
    assert tap_move(position(["2C 7H", *FULL]), "7H") == "7H>C"
    assert tap_move(position(["2C 7H", *FULL], "3C"), "7H") is None


def test_only_safe_cards_go_up_by_themselves_and_finish_waits_for_a_sure_win():
    start = position(["3H 2H AH"])
    assert FREECELL.automatic_moves(start, {"freecell_auto_play": True}) == ["AH>F", "2H>F"]
    assert safe_move(after(start, "AH>F 2H>F")) is None
    assert sweep_moves(start) == ("AH>F", "2H>F", "3H>F")
    assert FREECELL.finishing_moves(position(["KS", "KH QS"], "KD", (13, 12, 12, 11)))
    assert FREECELL.finishing_moves(position(["QS KS", "KH"], "KD", (13, 12, 12, 11))) is None


def test_a_link_carries_the_cells_and_the_moves():
    request = parse_link("?game=FreeCell&cells=2&deal=617&moves=4h-c.JD-C")
    assert after(request.deal.start(), request.moves).cells == ("4H", "JD")
    assert parse_link(request.deal.link_after(request.moves)) == request
    assert parse_link("?game=freecell&deal=2147483647").deal.cells == 4


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ("cells=0", "cells must be a number from 1 to 4"),
        ("deal=2147483648", "runs from 1 to 2147483647"),
        ("cards=" + ",".join([*DECK[:51], "AC"]), "AC appears twice"),
        ("cells=1&deal=617&moves=4H-C.JD-C", "move 2 .* No free cell is empty"),
    ],
)
def test_a_bad_link_names_its_fault(fields, cause):
    with pytest.raises(InputError, match=cause):
        parse_link(f"?game=freecell&{fields}")
