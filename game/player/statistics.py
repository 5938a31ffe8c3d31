"""Figures derived from results."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.player.results import LOST, OPEN, WON, Result


class Statistics(NamedTuple):
    played: int
    """Those won, those lost and those in progress."""
    won: int
    clean: int
    streak: int
    best_streak: int
    lost: int
    in_progress: int
    best_time: int | None
    least_effort: int | None
    best_scores: dict[str, int]
    """By way of scoring."""
    mean_time: float | None
    mean_effort: float | None
    """Both of wins."""

    @property
    def finished(self) -> int:
        return self.won + self.lost


def summarise(played: Sequence[Result]) -> Statistics:
    """`played` is oldest first."""
    streak = best_streak = 0
    for result in played:
        streak = {WON: streak + 1, LOST: 0, OPEN: streak}[result.outcome]
        best_streak = max(best_streak, streak)
    wins = [result for result in played if result.outcome == WON]
    clean = [result for result in wins if result.clean]
    return Statistics(
        played=len(played),
        won=len(wins),
        clean=len(clean),
        streak=streak,
        best_streak=best_streak,
        lost=sum(result.outcome == LOST for result in played),
        in_progress=sum(result.outcome == OPEN for result in played),
        best_time=min((result.seconds for result in clean), default=None),
        least_effort=min((result.moves for result in clean), default=None),
        best_scores={result.scoring: result.score for result in sorted(clean, key=lambda win: win.score)},
        mean_time=mean(result.seconds for result in wins),
        mean_effort=mean(result.moves for result in wins),
    )


def mean(values: Iterable[float]) -> float | None:
    listed = list(values)
    return sum(listed) / len(listed) if listed else None
