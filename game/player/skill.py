"""How well a player plays, whether that is changing, and which idea they overlook most."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from math import hypot, sqrt
from typing import NamedTuple

from game.analysis import LuckAndSkill
from game.player.result_log import ResultLog
from game.player.results import LOST, MILLE, WON

WINDOW = 30
"""The figure is of so many of the latest games."""
LEAST_GAMES = 3
LEAST_TO_COMPARE = 10
"""The later half of so many games is the least that is compared with the earlier half."""
MOST_STARS = 3
LEAST_SPREAD = 0.15
"""No player's games vary less, so a few that happen to agree prove nothing."""


class Sample(NamedTuple):
    given_away: float
    grade: str


class Change(Enum):
    BETTER = auto()
    WORSE = auto()
    UNCLEAR = auto()


class Estimate(NamedTuple):
    mean: float
    margin: float
    """Two standard errors."""


def samples(results: ResultLog, mode: str, most: int) -> list[Sample]:
    """The latest, oldest first. Only first tries with no help and no undo past a reveal count."""
    found: list[Sample] = []
    for result in reversed(results.counted(mode)):
        if result.start is not None and result.luck is not None and result.clean and result.outcome in (WON, LOST):
            split = LuckAndSkill(result.start / MILLE, result.luck / MILLE, result.outcome == WON)
            found.append(Sample(split.given_away, result.grade))
        if len(found) == most:
            break
    return found[::-1]


def estimate(values: Sequence[float]) -> Estimate:
    mean = sum(values) / len(values)
    variance = sum((value - mean) ** 2 for value in values) / (len(values) - 1)
    return Estimate(mean, 2 * max(sqrt(variance), LEAST_SPREAD) / sqrt(len(values)))


def trend(games: Sequence[Sample]) -> list[Estimate]:
    """What the player gave away in a game, as that stood after each game, from the first that gave a figure."""
    values = [game.given_away for game in games]
    return [estimate(values[max(0, end - WINDOW) : end]) for end in range(LEAST_GAMES, len(games) + 1)]


def star_scores(results: ResultLog, mode: str) -> list[float]:
    """The share of the stars that each of the latest games earned, oldest first. A loss earns none."""
    latest = results.finished(mode)[-2 * WINDOW :]
    return [max(1, result.stars) / MOST_STARS if result.outcome == WON else 0 for result in latest]


def change(scores: Sequence[float]) -> tuple[Change, int]:
    """How the latest games compare with as many before them, and how many that is. A higher score is better.

    A difference that is within its margin of error is no change.
    """
    count = min(len(scores) // 2, WINDOW)
    before, now = estimate(scores[-2 * count : -count]), estimate(scores[-count:])
    if abs(now.mean - before.mean) <= hypot(now.margin, before.margin):
        return Change.UNCLEAR, count
    return Change.BETTER if now.mean > before.mean else Change.WORSE, count


def costliest(results: ResultLog, mode: str) -> list[str]:
    """The ideas that the latest games overlooked, the one that cost most first."""
    totals: Counter[str] = sum((Counter(result.costs) for result in results.finished(mode)[-WINDOW:]), Counter())
    return [idea for idea, _ in totals.most_common()]
