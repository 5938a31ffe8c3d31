from collections import Counter
from functools import reduce
from itertools import combinations
from random import Random

import pytest

from game.cards import DECK, RANK, shuffled
from game.pat_hand.advice import swap_builds
from game.pat_hand.coach import Why, place, play_out, target
from game.pat_hand.hands import prospects
from game.pat_hand.rules import CELLS, Hand, Position, deal, is_won, pat_hand, play, row_hands
from game.pat_hand.solver import shortest_swaps
from game.search import finish
from tools.bench.positions import scrambled_win


def grid(*rows):
    padded = [[*row.split(), *[None] * 5][:5] for row in (*rows, *[""] * 5)[:5]]
    return tuple(card for row in padded for card in row)


@pytest.mark.parametrize(
    ("rows", "card", "placing"),
    [
        ((), "7H", ("a1", Why.OWN_ROW)),
        (("2S", "9H"), "7H", ("b2", Why.OWN_ROW)),
        (("5S 6D 8C 9S", "2H 4H JH KH"), "7H", ("e2", Why.OWN_ROW)),
        (("2H 4H 9H JH KH", "2S", "2C", "2D"), "7H", ("a5", Why.SPARE_ROW)),
        (("2H 4H 9H JH KH", "2S 4S 9S JS", "2C", "2D 4D 9D", "AH 3H 5H QH KS"), "7H", ("b3", Why.THINNEST_ROW)),
        (("KS QS 2D",), "7H", ("a2", Why.OWN_ROW)),
    ],
)
def test_placings(rows, card, placing):
    assert place(grid(*rows), card) == placing


def test_no_card_goes_astray_while_its_suit_has_room():
    for number in range(1, 41):
        position, seen = deal(shuffled(number)), Counter()
        while max(seen.values(), default=0) <= 5:
            assert all(len({card[1] for card in position.row(row)}) <= 1 for row in range(5))
            seen[position.undealt[0][1]] += 1
            position = play(position, place(position.grid, position.undealt[0]).cell)


def test_the_target_is_the_coachs_swaps():
    won, moves = finish(play_out(shuffled(1)))
    end = reduce(play, moves, deal(shuffled(1)))
    assert won and is_won(end)
    assert finish(target(shuffled(1))) == end.swaps == len(moves) - 25


def test_a_lost_deal_is_placed_and_has_no_target():
    won, moves = finish(play_out(shuffled(30)))
    assert (won, sorted(moves)) == (False, sorted(CELLS))
    assert finish(target(shuffled(30))) is None


def test_targets_are_the_same_for_everyone():
    targets = [finish(target(shuffled(number))) for number in range(1, 21)]
    assert targets == [4, 2, 7, 2, 4, 4, 3, 2, 2, 5, 2, 5, 1, 4, 4, 5, 4, 5, 4, 3]


def test_prospects_are_what_some_filling_makes():
    chance = Random(2)
    rows = [chance.sample([card for card in DECK if RANK[card] in (1, 2, 5, 10, 13)], 3 + n % 3) for n in range(90)]
    for row in (*rows, ["2C", "2D", "2H", "2S"], ["AH", "KH", "QH"], ["KS", "AH", "2D"]):
        fillings = combinations([card for card in DECK if card not in row], 5 - len(row))
        made = {pat_hand([*row, *filling]) for filling in fillings}
        made |= {Hand.STRAIGHT, Hand.FLUSH} if Hand.STRAIGHT_FLUSH in made else set()
        assert set(prospects(row)) == made - {None, Hand.STRAIGHT_FLUSH}
    assert prospects([]) == (Hand.FLUSH, Hand.STRAIGHT, Hand.FULL_HOUSE)


def test_a_swap_serves_the_broken_row_and_not_the_flush_that_lends_a_card():
    rows = ("2H 4H 7H JH KH", "2S 4S 8S JS KS", "2C 4C 9C JC KC", "2D 4D 9D JD KD", "5S 6D QH QS 9H")
    position = Position(grid(*rows), ())
    assert swap_builds(position, ("c1=c5", "c2=d5")) == (4, Hand.STRAIGHT, False)
    assert swap_builds(play(position, "c1=c5"), ("c2=d5",)) == (4, Hand.STRAIGHT, True)


def test_the_first_swap_completes_a_row_whenever_a_shortest_line_can():
    chance, outcomes = Random(3), set()
    grids = [scrambled_win(chance, 5) for _ in range(8)] + [Position(shuffled(n)[:25], ()) for n in range(1, 9)]
    for position in grids:
        moves = finish(shortest_swaps(position)).moves
        row, hand, completes = swap_builds(position, moves)
        assert row_hands(reduce(play, moves, position))[row] == hand
        outcomes.add(completes)
        if completes:
            assert row_hands(position)[row] is None
            assert row_hands(play(position, moves[0]))[row] == hand
            continue
        for first, second in combinations(CELLS, 2):
            after = play(position, f"{first}={second}")
            for mended, (was, now) in enumerate(zip(row_hands(position), row_hands(after), strict=True)):
                if now and not was and len(rest := finish(shortest_swaps(after)).moves) < len(moves):
                    assert set(reduce(play, rest, after).row(mended)) != set(after.row(mended))
    assert outcomes == {True, False}
