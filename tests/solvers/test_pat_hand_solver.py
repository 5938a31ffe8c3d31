from functools import reduce
from itertools import combinations
from random import Random

import pytest

from game.cards import SUITS, parse_cards, shuffled
from game.pat_hand.advice import Adviser, placing_hint
from game.pat_hand.hands import each_hand, members
from game.pat_hand.rules import Position, deal, is_won, pat_hand, play
from game.pat_hand.solver import count_splits, misfit, shortest_swaps, solve
from game.search import Verdict, finish
from tests.solvers.support import reference
from tools.bench import plain_search
from tools.bench.solver_checks import par_check
from tools.bench.solver_runs import numbered_deals, par_run


def by_suit(text):
    return tuple(rank + suit for suit, ranks in zip(SUITS, text.split("/"), strict=True) for rank in ranks)


def test_agrees_with_reference_verdicts():
    for text, expected in reference("pat-hand"):
        cards = parse_cards(text, 25)
        verdict, moves = finish(solve(cards))
        assert verdict == expected == finish(shortest_swaps(Position(cards, ()))).verdict
        assert is_won(reduce(play, moves, deal(cards))) == (verdict is Verdict.WINNABLE)


@pytest.mark.parametrize(
    ("text", "odd_one"),
    [
        ("23456789/23456789/23456789/J", "JS"),
        ("A34567JK/2369K/A23579JQ/568Q", None),
        ("A479T/A34679JQ/A2467TJ/267TQ", None),
    ],
)
def test_lost_deals(text, odd_one):
    assert finish(solve(by_suit(text))) == (Verdict.UNWINNABLE, ())
    assert misfit(by_suit(text)) == odd_one


@pytest.mark.parametrize("number", [1, 2, 3])
def test_lists_exactly_the_hands_that_the_rules_accept(number):
    cards = shuffled(number)[:25]
    listed = {tuple(cards[index] for index in members(hand)) for hand in each_hand(cards)}
    assert listed == set(filter(pat_hand, combinations(cards, 5)))


@pytest.mark.parametrize("number", [1, 2, 30])
def test_counts_the_splits_that_a_plain_search_lists(number):
    cards = shuffled(number)[:25]
    listed = sum(1 for _ in plain_search.each_split(cards))
    assert [finish(count_splits(cards, cap)) for cap in (10**6, 3)] == [listed, min(listed, 3)]


def test_par_equals_brute_force():
    assert par_check(near=15, far=1) == {"compared": 16, "disagreed": 0}


def test_par_is_zero_for_a_win_and_needs_a_full_grid():
    won = reduce(play, finish(solve(shuffled(1))).moves, deal(shuffled(1)))
    assert finish(shortest_swaps(won)) == (Verdict.WINNABLE, ())
    with pytest.raises(ValueError, match="full grid"):
        finish(shortest_swaps(deal(shuffled(1))))


def test_hints_follow_one_shortest_line():
    adviser, position = Adviser(), Position(shuffled(617)[:25], ())
    assert adviser.known(position) is None
    line = finish(adviser.shortest(position)).moves
    for done, move in enumerate(line):
        assert adviser.known(position).moves == line[done:]
        assert len(finish(shortest_swaps(position)).moves) == len(line) - done
        position = play(position, move)
    assert is_won(position)


def test_placing_hints_do_not_look_at_undealt_cards():
    chance, position = Random(1), deal(shuffled(617))
    while position.undealt:
        unseen = [card for card in shuffled(1) if card not in (*position.grid, position.undealt[0])]
        other = (position.undealt[0], *chance.sample(unseen, len(position.undealt) - 1))
        assert placing_hint(position) == placing_hint(position._replace(undealt=other))
        position = play(position, placing_hint(position))


def test_a_placing_hint_completes_a_hand():
    grid = (None,) * 10 + ("2H", "5H", None, "9H", "KH") + (None,) * 10
    assert placing_hint(Position(grid, ("7H",))) == "c3"


def test_placing_hints_save_swaps():
    hinted, unhinted = (par_run(numbered_deals(30), hinted, seconds=600) for hinted in (True, False))
    assert hinted["mean_moves"] < unhinted["mean_moves"] - 1
