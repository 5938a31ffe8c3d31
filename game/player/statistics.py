"""Figures that are derived from results."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from game.catalogue import GRADES
from game.player.results import LOST, OPEN, WON, Result

UNGRADED, ALL = "ungraded", "all"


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

    @property
    def finished(self) -> int:
        return self.won + self.lost


class Averages(NamedTuple):
    """How many of some finished games were won, and the means of those wins."""

    finished: int
    won: int
    seconds: float | None
    effort: float | None
    stars: float | None


def summarise(played: Collection[Result]) -> Statistics:
    outcomes = [result.outcome for result in played]
    wins = [result for result in played if result.outcome == WON]
    # A game that was won on two devices is one win, but either device's win may hold a record.
    clean = [win for win in wins if win.clean] + [win for result in wins for win in result.other_wins if win.clean]
    streak, longest_run = len(current_run(played)), max([result.run for result in played], default=0)
    return Statistics(
        played=len(played),
        won=len(wins),
        clean=len({win.id for win in clean}),
        streak=streak,
        # A run may have included wins that have since been reset.
        best_streak=min(max(streak, longest_run), len(wins)),
        lost=outcomes.count(LOST),
        in_progress=outcomes.count(OPEN),
        best_time=min([win.seconds for win in clean], default=None),
        least_effort=min([win.moves for win in clean], default=None),
        best_scores={
            scoring: max(win.score for win in clean if win.scoring == scoring)
            for scoring in {win.scoring for win in clean}
        },
    )


def current_run(results: Collection[Result]) -> list[Result]:
    """The wins since the last loss on this device. A loss that was imported ends no run here."""
    last_loss = max([one.here_order for one in results if one.here == LOST and one.outcome != WON], default=-1)
    return [one for one in results if one.here_order > last_loss and one.here == WON]


def averages_by_grade(finished: Collection[Result]) -> dict[str, Averages]:
    """For each grade; then for the games that have none, if there are any; and then for them all."""
    groups = {grade: [result for result in finished if result.grade == grade] for grade in GRADES}
    if sum(map(len, groups.values())) < len(finished):
        groups[UNGRADED] = [result for result in finished if result.grade not in GRADES]
    return {name: _averages(results) for name, results in {**groups, ALL: finished}.items()}


def _averages(finished: Collection[Result]) -> Averages:
    wins = [result for result in finished if result.outcome == WON]
    return Averages(
        finished=len(finished),
        won=len(wins),
        seconds=mean([win.seconds for win in wins]),
        effort=mean([win.moves for win in wins]),
        stars=mean([win.stars for win in wins if win.stars]),
    )


def mean(values: Iterable[float]) -> float | None:
    listed = list(values)
    return sum(listed) / len(listed) if listed else None
