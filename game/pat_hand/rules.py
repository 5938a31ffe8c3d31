"""The rules of Pat Hand. Moves are in public notation: "b4" places, "b4=e1" swaps."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from game.cards import RANK, Card, IllegalMove
from game.language import tr
from game.pat_hand.moves import Move

SIDE = 5
CARDS = SIDE * SIDE
CELLS = tuple(column + row for row in "12345" for column in "abcde")
"""Cell names, row by row from the top left."""
CELL_INDEX = {name: index for index, name in enumerate(CELLS)}
STRAIGHTS = (*(frozenset(range(low, low + 5)) for low in range(1, 10)), frozenset((10, 11, 12, 13, 1)))


class Hand(StrEnum):
    STRAIGHT = "Straight"
    FLUSH = "Flush"
    FULL_HOUSE = "Full house"
    STRAIGHT_FLUSH = "Straight flush"


class Position(NamedTuple):
    grid: tuple[Card | None, ...]
    """In the order of CELLS."""
    undealt: tuple[Card, ...]
    """The first of them is the card on show."""
    swaps: int = 0

    def row(self, index: int) -> tuple[Card, ...]:
        return tuple(card for card in self.grid[index * SIDE : (index + 1) * SIDE] if card)


def deal(cards: Sequence[Card]) -> Position:
    return Position((None,) * CARDS, tuple(cards[:CARDS]))


def pat_hand(cards: Sequence[Card]) -> Hand | None:
    """The pat hand that these cards make, if any."""
    if len(cards) != SIDE:
        return None
    ranks = {RANK[card] for card in cards}
    if len(ranks) == 2:
        alike = sum(card[0] == cards[0][0] for card in cards)
        return Hand.FULL_HOUSE if alike in (2, 3) else None
    if len(ranks) < SIDE:
        return None
    flush = len({card[1] for card in cards}) == 1
    if ranks in STRAIGHTS:
        return Hand.STRAIGHT_FLUSH if flush else Hand.STRAIGHT
    return Hand.FLUSH if flush else None


def row_hands(position: Position) -> list[Hand | None]:
    return [pat_hand(position.row(index)) for index in range(SIDE)]


def is_won(position: Position) -> bool:
    return not position.undealt and all(row_hands(position))


def play(position: Position, move: str) -> Position:
    """The position after a move. Raises IllegalMove."""
    names = Move.parse(move).cells
    if any(name not in CELL_INDEX for name in names):
        raise IllegalMove(tr("That is not a Pat Hand move."))
    cells = [CELL_INDEX[name] for name in names]
    return _place(position, *cells) if len(cells) == 1 else _swap(position, *cells)


def reveals(before: Position, after: Position) -> bool:
    """Whether the move between two positions showed a card for the first time."""
    return 0 < len(after.undealt) < len(before.undealt)


def _place(position: Position, cell: int) -> Position:
    if position.grid[cell]:
        raise IllegalMove(tr("That cell is taken. Cards can be swapped once all 25 are down."))
    grid = (*position.grid[:cell], position.undealt[0], *position.grid[cell + 1 :])
    return Position(grid, position.undealt[1:])


def _swap(position: Position, first: int, second: int) -> Position:
    if position.undealt:
        raise IllegalMove(tr("Cards can be swapped once all 25 are down."))
    if first == second:
        raise IllegalMove(tr("A swap takes two different cards."))
    grid = list(position.grid)
    grid[first], grid[second] = grid[second], grid[first]
    return Position(tuple(grid), (), position.swaps + 1)
