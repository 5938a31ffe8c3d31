"""What there is to learn from a won game of Pat Hand: whether its grid could have been won in fewer swaps."""

from game.analysis import Findings, Slip, Study
from game.history import History
from game.pat_hand.ideas import idea_of
from game.pat_hand.rules import CARDS, Position
from game.pat_hand.solver import shortest_swaps
from game.search import Search

COST_OF_A_SWAP = 0.01
"""A needless swap loses no game. This only ranks the ideas that a player overlooks."""


class GridReview(Study):
    def __init__(self, history: History[Position]) -> None:
        self._placings = history.moves[:CARDS]
        self._grid = history.positions[CARDS]
        self._swaps = history.position.swaps
        self._shortest: tuple[str, ...] = ()

    def work(self, until_split: bool = False) -> Search[None]:
        if not until_split:
            self._shortest = (yield from shortest_swaps(self._grid)).moves

    def findings(self) -> Findings:
        over = self._swaps - len(self._shortest)
        slips = [grid_slip(self._placings, self._grid, self._shortest)] if over and self._shortest else []
        return Findings(over, {slip.idea: over * COST_OF_A_SWAP for slip in slips if slip.idea}, slips)


def grid_slip(placings: tuple[str, ...], grid: Position, shortest: tuple[str, ...]) -> Slip:
    return Slip(placings, "", shortest, idea_of(grid, shortest) or "", len(shortest))
