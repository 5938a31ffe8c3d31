"""Every nearest win from a Pat Hand grid, and how likely a fallible solver is to reach one.

The game's own search for par, pat_hand/par.py, is quicker because it stops at one nearest win. Grading needs them all.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, permutations
from random import Random

from game.cards import RANK, Card
from game.pat_hand.hands import HandIndex, list_hands, members
from game.pat_hand.rules import CARDS, SIDE, STRAIGHTS
from game.pat_hand.swaps import count_swaps, trips_of
from game.search import finish

Goals = dict[Card, int]
"""A win: the row where each card ends."""
Swap = tuple[int, int]
Appeal = Callable[[int, int, int, int], float]
"""How much a player likes a swap, given how many cards each of its two rows lacks before it, and then after it."""

_SWAPS = [(first, second) for first, second in combinations(range(CARDS), 2) if first // SIDE != second // SIDE]
_STRAIGHT_BITS = [sum(1 << rank for rank in ranks) for ranks in STRAIGHTS]


def splits_of(cards: Sequence[Card]) -> Iterator[list[list[Card]]]:
    """Every way to make five pat hands."""
    index = HandIndex(finish(list_hands(cards)), CARDS)
    finish(index.build())
    dead_ends: set[int] = set()

    def split(left: int, available: int) -> Iterator[list[list[Card]]]:
        if not left:
            yield []
        elif available and left not in dead_ends:
            dead_ends.add(left)
            for number in members(index.of_scarcest_card(left, available)):
                hand = index.hands[number]
                for rest in split(left ^ hand, index.apart_from(hand, available)):
                    dead_ends.discard(left)
                    yield [[cards[card] for card in members(hand)], *rest]

    return split((1 << CARDS) - 1, index.everything)


def nearest_wins(grid: Sequence[Card], splits: Sequence[list[list[Card]]], most: int) -> tuple[int, list[Goals]]:
    """The fewest swaps that win, and every win that takes that many. The list is empty if all take more than `most`."""
    row_of = {card: cell // SIDE for cell, card in enumerate(grid)}
    wins: list[Goals] = []
    for hands in splits:
        overlaps = [[rows.count(row) for row in range(SIDE)] for rows in ([row_of[c] for c in hand] for hand in hands)]
        # A swap moves only two cards, so skip a split that needs more than 2 * most cards to change rows.
        if sum(map(max, overlaps)) < CARDS - 2 * most:
            continue
        for rows in permutations(range(SIDE)):
            if sum(map(list.__getitem__, overlaps, rows)) >= CARDS - 2 * most:
                goals = {card: row for hand, row in zip(hands, rows, strict=True) for card in hand}
                if (swaps := _distance(grid, goals)) <= most:
                    most, wins = swaps, [*(wins if swaps == most else ()), goals]
    return most, wins


def good_swaps(grid: Sequence[Card], wins: Sequence[Goals], left: int) -> dict[Swap, list[Goals]]:
    """Maps each swap that brings a win nearer than `left` swaps to the wins that it does that for."""
    good: dict[Swap, list[Goals]] = {}
    for goals in wins:
        misplaced = [cell for cell, card in enumerate(grid) if goals[card] != cell // SIDE]
        for swap in combinations(misplaced, 2):
            if _distance(swapped(grid, swap), goals) < left:
                good.setdefault(swap, []).append(goals)
    return good


def swapped(grid: Sequence[Card], swap: Swap) -> list[Card]:
    cards, (first, second) = list(grid), swap
    cards[first], cards[second] = cards[second], cards[first]
    return cards


def chance_of(appeal: Appeal, grid: Sequence[Card], wins: Sequence[Goals], left: int, random: Random) -> float:
    """Estimates, without bias, the chance that a player with this `appeal` wins in `left` swaps.

    It follows one winning line at random, and multiplies the chances of choosing a good swap at each step.
    """
    if not left:
        return 1.0
    rows = [frozenset(grid[start : start + SIDE]) for start in range(0, CARDS, SIDE)]
    lacks = [lacking(row) for row in rows]
    rest = [rows[cell // SIDE] - {card} for cell, card in enumerate(grid)]
    appeals = {
        (a, b): appeal(lacks[a // SIDE], lacks[b // SIDE], lacking(rest[a] | {grid[b]}), lacking(rest[b] | {grid[a]}))
        for a, b in _SWAPS
    }
    good = good_swaps(grid, wins, left)
    weights = [appeals[swap] for swap in good]
    if not any(weights):
        return 0.0
    [swap] = random.choices(list(good), weights)
    return sum(weights) / sum(appeals.values()) * chance_of(appeal, swapped(grid, swap), good[swap], left - 1, random)


@lru_cache(maxsize=20_000)
def lacking(row: frozenset[Card]) -> int:
    """How many of a row's cards must change to make it a pat hand."""
    text = "".join(row)
    ranks = sum({1 << RANK[card] for card in row})
    most, next_most, *_ = sorted(map(text.count, set(text[::2])), reverse=True)
    in_straight = max([(ranks & straight).bit_count() for straight in _STRAIGHT_BITS])
    return SIDE - max(*map(text.count, "CDHS"), in_straight, min(most, 3) + min(next_most, 2))


def _distance(grid: Sequence[Card], goals: Goals) -> int:
    return count_swaps(trips_of([goals[card] for card in grid]))
