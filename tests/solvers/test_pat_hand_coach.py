from collections import Counter
from functools import reduce
from itertools import combinations
from random import Random

import pytest

from game.cards import DECK, RANK, shuffled
from game.pat_hand.advice import prospects, swap_builds
from game.pat_hand.coach import Why, place, play_out, target
from game.pat_hand.rules import CELL_INDEX, CELLS, Hand, Position, deal, is_won, pat_hand, play, row_hands
from game.pat_hand.solver import shortest_swaps
from game.search import finish
from tools.bench.positions import scrambled_win
from tools.bench.solver_checks import placing_check


def grid(*rows):
    padded = [[*row.split(), *[None] * 5][:5] for row in (*rows, *[""] * 5)[:5]]
    return tuple(card for row in padded for card in row)


@pytest.mark.parametrize(
    ("rows", "card", "placing"),
    [
        ((), "7H", ("a1", Why.STARTS_SUIT, Hand.FLUSH)),
        (("2S", "9H"), "7H", ("b2", Why.JOINS_SUIT, Hand.FLUSH)),
        (("5S 6D 8C 9S",), "7H", ("e1", Why.COMPLETES, Hand.STRAIGHT)),
        (("2H", "7S 7D 9C 9S"), "7H", ("e2", Why.COMPLETES, Hand.FULL_HOUSE)),
        (("5S 6D 8C 9S", "2H 4H JH KH"), "7H", ("e2", Why.COMPLETES, Hand.FLUSH)),
        (("2H 4H 9H JH KH", "2S", "2C", "2D"), "7H", ("a5", Why.SPARE, None)),
        (("2H 4H 9H JH KH", "2S", "2C", "2D", "5H 6S"), "7H", ("c5", Why.BUILDS_STRAIGHT, Hand.STRAIGHT)),
        (("2H 4H 9H JH KH", "2S", "2C", "2D", "7D QS"), "7H", ("c5", Why.BUILDS_FULL_HOUSE, Hand.FULL_HOUSE)),
        (("2H 4H 9H JH KH", "2S 4S 9S JS", "2C", "2D 4D 9D", "AH 3H 5H QH KS"), "7H", ("b3", Why.LEAST_HARM, None)),
        (("KS QS 2D",), "7H", ("a2", Why.STARTS_SUIT, Hand.FLUSH)),
        (("KH QS 2D",), "7H", ("a2", Why.STARTS_SUIT, Hand.FLUSH)),
    ],
)
def test_placings(rows, card, placing):
    assert place(grid(*rows), card) == placing


def test_reasons_are_true_on_any_grid():
    chance, met = Random(1), Counter()
    for number in range(1, 61):
        position = deal(shuffled(number))
        while position.undealt:
            card = position.undealt[0]
            cell, why, hand = place(position.grid, card)
            rows = [position.row(index) for index in range(5)]
            row, new_row = (each.row(CELL_INDEX[cell] // 5) for each in (position, play(position, cell)))
            suit_has_a_row = any({held[1] for held in other} == {card[1]} for other in rows)
            has_choice = sum(len(other) < 5 for other in rows) > 1
            builds_nothing = hand is None and set(prospects(new_row)) <= ({Hand.FULL_HOUSE} if len(row) == 1 else set())
            assert {
                Why.COMPLETES: hand and pat_hand(new_row) == hand,
                Why.JOINS_SUIT: {held[1] for held in row} == {card[1]} and hand is Hand.FLUSH,
                Why.STARTS_SUIT: not row and not suit_has_a_row and hand is Hand.FLUSH,
                Why.BUILDS_STRAIGHT: hand is Hand.STRAIGHT and hand in prospects(new_row),
                Why.BUILDS_FULL_HOUSE: hand is Hand.FULL_HOUSE and hand in prospects(new_row),
                Why.SPARE: not row and suit_has_a_row and hand is None,
                Why.LAST_ROW: builds_nothing and not has_choice,
                Why.LEAST_HARM: builds_nothing and has_choice,
            }[why]
            met[why] += 1
            empty = [name for name, held in zip(CELLS, position.grid, strict=True) if not held]
            position = play(position, chance.choice(empty) if chance.randrange(60) < number - 20 else cell)
    assert set(met) == set(Why)


def test_the_coach_places_about_as_well_as_the_suit_rule():
    check = placing_check(range(1, 101))
    assert check["coach"] < check["suit_rule"] + 0.05 < 4


def test_the_target_is_the_coachs_swaps():
    won, moves = finish(play_out(shuffled(1)))
    end = reduce(play, moves, deal(shuffled(1)))
    assert won and is_won(end)
    assert finish(target(shuffled(1))) == end.swaps == len(moves) - 25


def test_a_lost_deal_is_placed_and_has_no_target():
    won, moves = finish(play_out(shuffled(30)))
    assert (won, sorted(moves)) == (False, sorted(CELLS))
    assert finish(target(shuffled(30))) is None


def test_targets_never_change():
    """Saved stars and shared results are measured against them."""
    targets = [finish(target(shuffled(number))) for number in range(1, 21)]
    assert targets == [4, 2, 7, 2, 5, 4, 3, 2, 2, 5, 2, 5, 1, 4, 4, 5, 4, 5, 4, 2]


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
