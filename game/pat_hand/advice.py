"""Hints for one game of Pat Hand."""

from collections.abc import Sequence
from functools import reduce

from game.cards import Card
from game.pat_hand.coach import place
from game.pat_hand.moves import Move
from game.pat_hand.rules import CELL_INDEX, SIDE, Hand, Position, pat_hand, play
from game.pat_hand.solver import shortest_swaps
from game.search import Search, Solution

MAX_REMEMBERED = 1000


def placing_hint(position: Position) -> str:
    """The coach's cell for the card on show. It knows nothing of the cards to come."""
    return place(position.grid, position.undealt[0]).cell


def swap_builds(position: Position, moves: Sequence[str]) -> tuple[int, Hand, bool]:
    """For a winning line's first swap: the row it serves best, from 0; that row's hand in the win; and
    whether this swap completes it."""
    after, won = play(position, moves[0]), reduce(play, moves, position)

    def in_place(reached: Position, row: int) -> int:
        return len(set(reached.row(row)) & set(won.row(row)))

    def usefulness(row: int) -> tuple[bool, bool, int]:
        # A row that is pat already is only lending a card to the other.
        return in_place(after, row) > in_place(position, row), not pat_hand(position.row(row)), in_place(after, row)

    row = max((CELL_INDEX[cell] // SIDE for cell in Move.parse(moves[0]).cells), key=usefulness)
    hand = pat_hand(won.row(row))
    if hand is None:
        raise ValueError("the line does not win")
    return row, hand, in_place(after, row) == SIDE


class Adviser:
    """Remembers shortest lines, so that hints keep to one of them."""

    def __init__(self) -> None:
        self._solutions: dict[tuple[Card | None, ...], Solution] = {}

    def known(self, position: Position) -> Solution | None:
        return self._solutions.get(position.grid)

    def shortest(self, position: Position) -> Search[Solution]:
        if known := self.known(position):
            return known
        solution = yield from shortest_swaps(position)
        if len(self._solutions) > MAX_REMEMBERED:
            self._solutions.clear()
        self._solutions[position.grid] = solution
        for done, move in enumerate(solution.moves, 1):
            position = play(position, move)
            self._solutions[position.grid] = solution._replace(moves=solution.moves[done:])
        return solution
