"""Klondike's scores, derived from the moves and their times."""

from game.history import History, Step
from game.klondike.rules import DRAW, Position, is_won
from game.moves import Move

STANDARD, TIMED, VEGAS, NONE = SCORINGS = ("standard", "timed", "vegas", "none")
VEGAS_STAKE = 52
VEGAS_PER_CARD = 5


def move_points(before: Position, move: str, after: Position) -> int:
    if move == DRAW:
        if after.turnovers == before.turnovers:
            return 0
        if after.draw == 1:
            return -100
        return -20 if after.turnovers >= 4 else 0
    points = 5 if after.hidden != before.hidden else 0
    if Move.parse(move).goes_up:
        return points + 10
    if sum(after.foundations) < sum(before.foundations):
        return -15
    return points + 5 if len(after.waste) < len(before.waste) else points


def _after_waiting(points: int, since: int, until: int) -> int:
    return max(0, points - 2 * max(0, until // 10 - since // 10))


class Scorer:
    """Replays a history into a score, remembering the part that has not changed."""

    def __init__(self, history: History[Position], scoring: str) -> None:
        self._history = history
        self._scoring = scoring
        self._totals: list[tuple[Step, int]] = []

    def score(self, seconds: int) -> int | None:
        position = self._history.position
        if self._scoring == NONE:
            return None
        if self._scoring == VEGAS:
            return VEGAS_PER_CARD * sum(position.foundations) - VEGAS_STAKE
        points, scored_at = self._replay()
        if self._scoring == STANDARD:
            return points
        if is_won(position):
            return points + (700_000 // scored_at if scored_at > 30 else 0)
        return _after_waiting(points, scored_at, seconds)

    def _replay(self) -> tuple[int, int]:
        """The points after the last move, and its time."""
        history, totals = self._history, self._totals
        del totals[history.cursor :]
        while totals and totals[-1][0] is not history.steps[len(totals) - 1]:
            totals.pop()
        points, seconds = (totals[-1][1], totals[-1][0].seconds) if totals else (0, 0)
        for index in range(len(totals), history.cursor):
            step = history.steps[index]
            if self._scoring == TIMED:
                points = _after_waiting(points, seconds, step.seconds)
            gained = move_points(history.positions[index], step.move, history.positions[index + 1])
            points, seconds = max(0, points + gained), step.seconds
            totals.append((step, points))
        return points, seconds
