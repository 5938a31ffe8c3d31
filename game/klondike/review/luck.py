"""The luck of an uncovered card: its worth, less the mean worth of the cards that it could have been."""

from game.klondike.coach.search import Planner
from game.klondike.coach.steps import turn_up
from game.klondike.coach.view import view_of
from game.klondike.coach.weights import load_weights
from game.klondike.rules import Position, pile_of, play
from game.klondike.solver.bits import BIT
from game.moves import Move
from game.search import Search

STATES = {1: 20, 3: 40}
"""Any estimate leaves luck at zero on average, so long as it values every card alike. A narrow search is quick."""


def luck_of(before: Position, move: str) -> Search[float]:
    """Of a move that uncovers a card."""
    view, pile = view_of(before), pile_of(before, Move.parse(move).card)
    if pile is None or len(view.face_down) == 1:
        return 0.0
    weights = yield from load_weights(view.draw)
    planner = Planner(view, weights)
    line = planner.line_of(move)
    worths = {}
    for card in view.face_down:
        state = turn_up(line.state, BIT[card], line.turning - 1, planner.context)
        reply = yield from planner.best_line(state, STATES[view.draw])
        worths[card] = weights.calibrated(reply.chance) if reply else 0.0
    return worths[play(before, move).piles[pile][-1]] - sum(worths.values()) / len(worths)
