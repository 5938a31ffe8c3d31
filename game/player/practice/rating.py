"""The puzzle rating, by Glickman's Glicko system. Each first try is one game against a puzzle of fixed strength."""

from collections.abc import Iterable
from math import log, sqrt
from typing import NamedTuple

LEVEL_ONE, POINTS_A_LEVEL = 800, 150
"""A puzzle's strength. From one level to the next, the odds of the model player that grades them fall by a little more
than half, which is about 150 points."""

MOST_DEVIATION, LEAST_DEVIATION = 250.0, 60.0
"""The floor keeps the rating moving, by about ten points a try, however long the player has practised."""
DRIFT_A_DAY = 13.0
"""The deviation grows back by this much, in quadrature: in a year without practice it is as large as a newcomer's."""
_Q = log(10) / 400

_AIM_BELOW = 190
"""A puzzle this much weaker than the player is solved three times in four."""
_LONGEST_RUN, _DARING = 5, 1.25
"""Each success of a run, up to the longest, aims higher by this share of what is unsure in the rating."""


class Rating(NamedTuple):
    value: float = 1000.0
    deviation: float = MOST_DEVIATION
    """How unsure the value is, as one standard deviation."""
    run: int = 0
    """How many tries in a row have succeeded."""

    def after(self, level: int, is_solved: bool, idle_days: int = 0) -> "Rating":
        variance = min(self.deviation**2 + DRIFT_A_DAY**2 * idle_days, MOST_DEVIATION**2)
        expected = 1 / (1 + 10 ** ((strength_of(level) - self.value) / 400))
        variance = 1 / (1 / variance + _Q**2 * expected * (1 - expected))
        change = _Q * variance * (is_solved - expected)
        # Every try moves the rating by at least a point, so that the player sees it count.
        change = max(change, 1) if is_solved else min(change, -1)
        return Rating(self.value + change, max(sqrt(variance), LEAST_DEVIATION), self.run + 1 if is_solved else 0)

    @property
    def level(self) -> float:
        """The level to set next. While the rating is unsure, a run of successes raises it fast."""
        daring = _DARING * (self.deviation - LEAST_DEVIATION) * min(self.run, _LONGEST_RUN)
        return 1 + (self.value - _AIM_BELOW + daring - LEVEL_ONE) / POINTS_A_LEVEL


class RatedTry(NamedTuple):
    day: int
    """The date's ordinal."""
    level: int
    is_solved: bool


class RatingHistory:
    def __init__(self, tries: Iterable[RatedTry]) -> None:
        self.rating = Rating()
        self.values = [round(self.rating.value)]
        """The rating at the start, and after each try."""
        self.days: list[int] = []
        for day, level, is_solved in tries:
            idle_days = max(day - self.days[-1], 0) if self.days else 0
            self.rating = self.rating.after(level, is_solved, idle_days)
            self.values.append(round(self.rating.value))
            self.days.append(day)

    def change_between(self, first_day: int, last_day: int) -> int:
        """What the tries of these days gained or lost together."""
        changes = zip(self.days, self.values, self.values[1:], strict=False)
        return sum(after - before for day, before, after in changes if first_day <= day <= last_day)


def strength_of(level: int) -> int:
    return LEVEL_ONE + POINTS_A_LEVEL * (level - 1)
