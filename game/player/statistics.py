"""Figures derived from results."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from game.player.results import OPEN, SEEN, WON, Result


class Statistics(NamedTuple):
    played: int
    won: int
    clean: int
    streak: int
    best_streak: int
    best_time: int | None
    fewest_moves: int | None
    best_scores: dict[str, int]
    """By way of scoring."""
    ended: list[Result]
    """Oldest first."""


def summarise(results: Iterable[Result], mode: str) -> Statistics:
    games = (result for result in results if result.mode == mode and result.outcome != SEEN)
    played = sorted(games, key=lambda result: result.at)
    ended = [result for result in played if result.outcome != OPEN]
    streak = best_streak = 0
    for result in ended:
        streak = streak + 1 if result.outcome == WON else 0
        best_streak = max(best_streak, streak)
    wins = [result for result in ended if result.outcome == WON]
    clean = [result for result in wins if result.clean]
    return Statistics(
        played=len(played),
        won=len(wins),
        clean=len(clean),
        streak=streak,
        best_streak=best_streak,
        best_time=min((result.seconds for result in clean), default=None),
        fewest_moves=min((result.moves for result in clean), default=None),
        best_scores={result.scoring: result.score for result in sorted(clean, key=lambda win: win.score)},
        ended=ended,
    )


def daily_wins(results: Iterable[Result], mode: str) -> dict[date, Result]:
    """The first win of each day's deal."""
    wins = [result for result in results if result.daily and result.mode == mode and result.outcome == WON]
    return {date.fromisoformat(win.daily): win for win in sorted(wins, key=lambda win: -win.at)}


def daily_streak(won: Iterable[date], today: date) -> int:
    """Days in a row with the deal won, up to today; or to yesterday, while today's is still to win."""
    days = set(won)
    last = today if today in days else today - timedelta(days=1)
    streak = 0
    while last - timedelta(days=streak) in days:
        streak += 1
    return streak
