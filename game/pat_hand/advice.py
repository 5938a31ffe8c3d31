"""Hints for one game of Pat Hand."""

from collections import Counter
from collections.abc import Sequence

from game.cards import RANK, Card
from game.pat_hand.rules import CELLS, SIDE, STRAIGHTS, Position, play
from game.pat_hand.solver import shortest_swaps
from game.search import Search, Solution

MAX_REMEMBERED = 1000


def placing_hint(position: Position) -> str:
    """A sensible cell for the card on show. It knows nothing of the cards to come."""
    card = position.undealt[0]

    def gain(cell: int) -> float:
        row = position.row(cell // SIDE)
        return _promise((*row, card)) - _promise(row)

    return CELLS[max((cell for cell, held in enumerate(position.grid) if not held), key=gain)]


def _promise(row: Sequence[Card]) -> float:
    """How far a row has come towards its likeliest pat hand, less a charge for cards that do not help."""
    if not row:
        return 0
    ranks = Counter(RANK[card] for card in row)
    most, second, *_ = [*sorted(ranks.values(), reverse=True), 0]
    # The weights reflect how many of the other cards can complete each kind of hand.
    useful, weight = max(
        (max(Counter(card[1] for card in row).values()), 1.0),
        (max(len(straight.intersection(ranks)) for straight in STRAIGHTS), 0.7),
        (min(most, 3) + (min(second, 2) if most > 1 else 0), 0.6),
        key=lambda hand: (hand[0] - 1) * hand[1],
    )
    return float(((useful - 1) * weight) ** 2 + useful - len(row))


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
