"""Slow, obvious searches over the real rules. They share nothing with the solvers they check.

That is why par is worked out again here.
"""

from collections.abc import Callable, Collection, Iterator
from functools import cache, partial
from itertools import combinations, permutations

from game.cards import Card
from game.klondike import rules as klondike
from game.pat_hand import rules as pat_hand
from game.pat_hand.moves import swap


def can_win(position: klondike.Position, max_positions: int | None = None, take_backs: bool = True) -> bool | None:
    """None if it takes more positions than this to tell."""
    return _can_reach(position, klondike.is_won, max_positions, take_backs)


def can_progress(position: klondike.Position) -> bool | None:
    return _can_reach(position, partial(is_progress, position), None)


def is_progress(start: klondike.Position, later: klondike.Position) -> bool:
    """Whether a card has turned up, or a foundation holds one that had not been there, or the game is won."""
    risen = {card for suit in range(4) for card in klondike.foundation_cards(later, suit)[start.foundations[suit] :]}
    return later.hidden != start.hidden or not risen <= start.taken_back or klondike.is_won(later)


def _can_reach(
    start: klondike.Position,
    is_goal: Callable[[klondike.Position], bool],
    max_positions: int | None,
    take_backs: bool = True,
) -> bool | None:
    def key_of(position: klondike.Position) -> object:
        piles = frozenset(zip(position.piles, position.hidden, strict=True))
        return piles, position.stock, position.waste, position.passes and position.turnovers

    seen = {key_of(start)}
    to_visit = [start]
    while to_visit:
        position = to_visit.pop()
        if is_goal(position):
            return True
        if max_positions and len(seen) > max_positions:
            return None
        following = [klondike.play(position, move) for move in klondike.legal_moves(position)]
        for later in sorted(following, key=lambda later: sum(later.foundations) - 2 * sum(later.hidden)):
            if (key := key_of(later)) not in seen and (take_backs or later.taken_back <= start.taken_back):
                seen.add(key)
                to_visit.append(later)
    return False


def wins_within(position: pat_hand.Position, swaps: int) -> bool:
    """Tries every sequence of swaps. Each changes two rows, which is all the pruning there is."""
    broken = pat_hand.row_hands(position).count(None)
    if broken == 0 or broken > 2 * swaps:
        return broken == 0
    return any(
        wins_within(pat_hand.play(position, swap(first, second)), swaps - 1)
        for first, second in combinations(pat_hand.CELLS, 2)
        if first[1] != second[1]
    )


def par_by_listing(position: pat_hand.Position, max_splits: int) -> int | None:
    """Par from every winning split in every order of rows; None if there are none, or too many."""
    row_of = {card: cell // pat_hand.SIDE for cell, card in enumerate(position.grid) if card}
    splits = []
    for split in each_split(row_of):
        splits.append(split)
        if len(splits) > max_splits:
            return None

    @cache
    def swaps(misplaced: tuple[tuple[int, int], ...]) -> int:
        """Send the first card home, in exchange for each misplaced card there in turn."""
        if not misplaced:
            return 0
        (row, goal), *rest = misplaced
        outcomes = [
            [*rest[:index], (row, other_goal), *rest[index + 1 :]]
            for index, (other_row, other_goal) in enumerate(rest)
            if other_row == goal
        ]
        return 1 + min(swaps(_misplaced(outcome)) for outcome in outcomes)

    return min(
        (
            swaps(_misplaced([(row_of[card], goal) for goal, hand in enumerate(order) for card in hand]))
            for split in splits
            for order in permutations(split)
        ),
        default=None,
    )


def each_split(cards: Collection[Card]) -> Iterator[list[frozenset[Card]]]:
    hands = [frozenset(five) for five in combinations(cards, pat_hand.SIDE) if pat_hand.pat_hand(five)]
    return _splits(frozenset(cards), hands)


def _misplaced(rows_and_goals: list[tuple[int, int]]) -> tuple[tuple[int, int], ...]:
    return tuple(sorted((row, goal) for row, goal in rows_and_goals if row != goal))


def _splits(cards: frozenset[Card], hands: list[frozenset[Card]]) -> Iterator[list[frozenset[Card]]]:
    if not cards:
        yield []
        return
    first = min(cards)
    for hand in hands:
        if first in hand:
            for rest in _splits(cards - hand, [other for other in hands if other.isdisjoint(hand)]):
                yield [hand, *rest]
