"""The third star of a win. The menu words it, and so needs it without the solver."""

from game.cards import DECK

SHORT = "short"
"""The name of the target: the number of moves in the solver's short line."""
STAR_ALLOWANCE = 1.5


def most_moves_for_star(moves: int, short_line: int) -> int:
    """Every win sends each card up once. For the other moves, a player may take half as many again as the solver.

    Where the solver found no line, the player has done better than it.
    """
    return len(DECK) + round(STAR_ALLOWANCE * (short_line - len(DECK))) if short_line else moves
