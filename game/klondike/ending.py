"""How a game of Klondike ends: when it is lost, and the stars of a win."""

from collections.abc import Mapping

from game.analysis import LossCheck, StarTarget
from game.history import History
from game.klondike.progress import find_progress
from game.klondike.rules import DRAW, Position
from game.klondike.solver import solve_short
from game.search import Search, Verdict

SHORT = "short"
SHORT_ENOUGH = 1.3
"""A win within this many times the solver's short line earns the third star."""
FEW_FACE_DOWN = 5
"""With so few cards face down, the search for that line starts, to be done before the win."""
LONGEST_PASS = 50
"""How far back to look for a whole pass through the stock. One takes 25 draws at most."""


def check_loss(history: History[Position]) -> Search[LossCheck]:
    position, is_stuck = history.position, _has_passed_without_a_move(history)
    verdict, moves = yield from find_progress(position)
    # Until the stock has been seen the player could not tell that the game is lost, and would not believe it.
    has_seen_stock = not position.stock or position.turnovers > 0
    return LossCheck(verdict is Verdict.UNWINNABLE, has_seen_stock, moves if is_stuck else ())


def star_targets(history: History[Position]) -> list[StarTarget]:
    is_due = sum(history.position.hidden) <= FEW_FACE_DOWN
    return [StarTarget(SHORT, _short_line, history.positions[0])] if is_due else []


def most_moves_for_star(moves: int, short_line: int) -> int:
    """Where the solver found no line, the player has done better than it."""
    return round(SHORT_ENOUGH * short_line) or moves


def stars(effort: int, is_clean: bool, targets: Mapping[str, int]) -> tuple[bool | None, ...]:
    return True, is_clean, effort <= most_moves_for_star(effort, targets[SHORT]) if SHORT in targets else None


def _short_line(start: Position) -> Search[int | None]:
    return len((yield from solve_short(start)).moves)


def _has_passed_without_a_move(history: History[Position]) -> bool:
    """Whether the draws since the last other move have gone from a full stock to an empty one."""
    emptied = False
    for index in range(history.cursor, max(-1, history.cursor - LONGEST_PASS), -1):
        position = history.positions[index]
        if emptied and not position.waste:
            return True
        emptied |= bool(position.waste) and not position.stock
        if index and history.steps[index - 1].move != DRAW:
            break
    return False
